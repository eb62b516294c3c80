// Master's large networks: when they are downloaded and kept, and a review's use of more cores.
import { readFileSync } from "node:fs";
import { offlineReady } from "../support/browser.js";
import { button, cell, marks, playLine } from "../support/game.js";
import { analysisOf } from "../support/look.js";
import { holdBack } from "../support/site.js";
import { OFFLINE, expect, test } from "../support/test.js";

const GAME = "gomoku-15 a11 i8 h9 i7 j8 h7 i6 j6 h8 k7 j7 i5 h4 j9 k10 k5 k8 l4";
const networksAmong = (urls) => urls.filter((url) => url.includes("/networks/")).map((url) => url.split("/").at(-1));

const keptFiles = (page) =>
  page.evaluate(async () => (await (await caches.open((await caches.keys())[0])).keys()).map(({ url }) => url));
const keptNetworks = async (page) => networksAmong(await keptFiles(page));

async function reviewedGraph(page, site) {
  await page.goto(site.url + analysisOf(GAME));
  await button(page, "Review").click();
  const graph = page.locator(".graph-share");
  await expect(graph).toHaveAttribute("d", /^M0 /, { timeout: 60_000 });
  return graph.getAttribute("d");
}

async function finishAndSeeAccuracy(page, site) {
  await playLine(page, site.url, "gomoku-15 h8 h9 i9 g7 i8 j8 i7 i6 g9 f10 i10 j6 i11", "vs=friend");
  await expect(page.getByRole("link", { name: /^Accuracy/ })).toBeVisible({ timeout: 60_000 });
}

test("Master replies while its network is still on the way, and other levels never ask for it", async ({ page, site }) => {
  holdBack(site, "large-gomoku.bin");
  await page.goto(`${site.url}play/gomoku-15?vs=bot&level=5&seat=2`);
  await expect(marks(page)).toHaveCount(1);
  expect(networksAmong(site.asked)).toEqual([]);

  await page.goto(`${site.url}play/gomoku-15?vs=bot&level=6&seat=2`);
  await expect(marks(page)).toHaveCount(1);
  await cell(page, "a1").click();
  await expect(marks(page)).toHaveCount(3);
  expect(networksAmong(site.asked)).toEqual(["large-gomoku.bin"]);
});

test("a review is whole without its network", async ({ page, site }) => {
  site.intercept = (request, response) => request.url.includes("/networks/") && response.end("<!doctype html>");
  await reviewedGraph(page, site);
});

test("the review behind a result downloads no network", async ({ page, site }) => {
  holdBack(site, "large-gomoku.bin");
  await finishAndSeeAccuracy(page, site);
  expect(networksAmong(site.asked)).toEqual([]);
});

test("the review behind a result uses a network that is already kept", OFFLINE, async ({ page, site }) => {
  await page.goto(`${site.url}settings`);
  await offlineReady(page);
  await page.reload();
  await expect.poll(async () => (await keptNetworks(page)).length).toBe(4);

  const read = [];
  page.on("request", (request) => read.push(request.url()));
  await finishAndSeeAccuracy(page, site);
  expect(networksAmong(read)).toContain("large-gomoku.bin");
});

test("an install goes without the networks, and keeps each once it is wanted or at the next start", OFFLINE, async ({ page, site }) => {
  await page.goto(`${site.url}settings`);
  await offlineReady(page);
  expect(await keptNetworks(page)).toEqual([]);

  const worker = (await keptFiles(page)).find((url) => url.endsWith("/worker.js"));
  await page.evaluate(async (url) => (await fetch(url)).ok, new URL("networks/large-renju.bin", worker).href);
  expect(await keptNetworks(page)).toEqual(["large-renju.bin"]);

  await page.reload();
  await expect.poll(async () => (await keptNetworks(page)).length).toBe(4);
});

test("a review takes a helper for each other core, and finds the same if they fail", async ({ page, secondPage, site }) => {
  const graphs = [];
  // Two devices, since one would open its saved review.
  for (const [device, helpersRun] of [[page, true], [secondPage, false]]) {
    let started = 0;
    site.intercept = (request, response) => {
      if (!request.url.endsWith("/ai-worker.js")) return false;
      const fails = ++started > 1 && !helpersRun;
      // Three cores, and no end to the wait for the network, so that both reviews have it from their first move.
      const machine = `Object.defineProperty(WorkerNavigator.prototype, "hardwareConcurrency", { value: 3 }); self.setTimeout = () => 0;`;
      response.writeHead(200, { "content-type": "text/javascript", "cache-control": "no-store" });
      return response.end(`${readFileSync(site.folder + request.url)}\n${fails ? "throw new Error('no helper');" : machine}`);
    };
    graphs.push(await reviewedGraph(device, site));
    expect(started).toBe(3);
  }
  expect(graphs[1]).toBe(graphs[0]);
});
