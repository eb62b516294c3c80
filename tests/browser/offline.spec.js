import { cpSync, readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { createHash } from "node:crypto";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { LAUNCH, offlineReady } from "../support/browser.js";
import { board, button, cell, finishBotGame, link, marks, playLine, playWords, status } from "../support/game.js";
import { DIST } from "../support/site.js";
import { expect, test } from "../support/test.js";

const [BUILD_A] = readdirSync(join(DIST, "build"));
const BUILD_B = "b".repeat(BUILD_A.length);
/** The screens that are not named after the first part of their route. */
const SCREENS = {
  "": "home",
  new: "new-game",
  custom: "new-game",
  analysis: "replay",
  "puzzles/daily": "drill",
  "puzzles/rush": "rush",
  "arcade/run": "run",
  join: "online",
  "online/casual": "casual",
  "online/inbox": "inbox",
  "online/ladder": "ladder",
  "online/mail": "mail",
  "online/report": "report",
  "online/room": "room",
  "online/watch": "watch",
  friends: "message",
  "tournaments/new": "new-bracket",
  "nodespace/board": "missing",
  "nodespace/briefing": "briefing",
  "nodespace/chain": "missing",
  "nodespace/debrief": "missing",
  "nodespace/doctrines": "doctrines",
  "nodespace/lock": "missing",
  "nodespace/study": "shelf",
  "nodespace/summary": "summary",
};
const runningBuild = (page) => page.evaluate(() => document.documentElement.dataset.assets.split("/")[1]);
const cachedBuilds = (page) => page.evaluate(async () => (await caches.keys()).map((name) => name.split(" ")[1]));
const lookForUpdate = (page) => page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));

/** The same site under another build id, with none of the first one's addresses. */
function secondBuild(folder) {
  const hash = (text) => createHash("sha256").update(text).digest("hex");
  cpSync(DIST, folder, { recursive: true });
  renameSync(join(folder, "build", BUILD_A), join(folder, "build", BUILD_B));
  let worker = readFileSync(join(folder, "sw.js"), "utf8").replaceAll(BUILD_A, BUILD_B);
  for (const path of readdirSync(folder, { recursive: true }).filter((name) => /\.(html|webmanifest)$/.test(name))) {
    const before = readFileSync(join(folder, path), "utf8");
    const after = before.replaceAll(BUILD_A, BUILD_B);
    writeFileSync(join(folder, path), after);
    worker = worker.replace(hash(before), hash(after));
  }
  writeFileSync(join(folder, "sw.js"), worker);
  return folder;
}

test("a bot game is finished after the server stops and the browser restarts", async ({ site }, info) => {
  const launch = () => chromium.launchPersistentContext(info.outputPath("profile"), LAUNCH);
  let browser = await launch();
  let page = await browser.newPage();
  await page.goto(`${site.url}play/grid-6?vs=bot&level=3`);
  await cell(page, "c3").click();
  await expect(marks(page)).toHaveCount(2);
  await offlineReady(page);
  site.stop();
  await browser.close();

  browser = await launch();
  page = await browser.newPage();
  await page.goto(site.url);
  await page.getByRole("button", { name: /^Resume Grid 6/ }).click();
  await expect(cell(page, "c3")).toHaveAttribute("data-mark", "x");
  await finishBotGame(page);
  await page.goto(`${site.url}history`);
  await expect(page.getByRole("link", { name: /^Grid 6 Medium bot/ })).toBeVisible();
  await browser.close();
});

for (const sitePrefix of ["/", "/games/in-a-row/"]) {
  test.describe(`under ${sitePrefix}`, () => {
    test.use({ sitePrefix });

    test("after one visit, every route works offline", async ({ page, site }) => {
      test.slow();
      await page.goto(site.url);
      await offlineReady(page);
      site.stop();
      const failed = [];
      page.on("requestfailed", (request) => request.failure().errorText.includes("ABORTED") || failed.push(request.url()));
      const pages = readdirSync(DIST, { recursive: true }).filter((path) => path.endsWith("index.html"));
      expect(pages.length).toBeGreaterThan(60);
      for (const route of pages.map((path) => path.replace(/\/?index\.html$/, ""))) {
        await page.goto(site.url + route);
        const [section] = route.split("/");
        await expect(page.locator("main")).toHaveAttribute("data-screen", SCREENS[route] ?? SCREENS[section] ?? section);
      }
      await page.goto(`${site.url}play/quantum?vs=bot&level=6&seat=2`);
      await expect(status(page)).toContainText("Your turn");
      // Only online play asks for the server.
      expect(failed.filter((url) => !url.endsWith("server.txt"))).toEqual([]);
    });

    test.describe("without a service worker", () => {
      test.use({ serviceWorkers: "block" });

      test("deep links open from a plain file server", async ({ page, site }) => {
        await playLine(page, site.url, "classic a1 a2 b1 b2 c1");
        await link(page, "New game").click();
        await expect(page).toHaveURL(`${site.url}modes`);
        await page.goto(`${site.url}no/such/page`);
        await expect(page.getByRole("heading", { name: "There is no such page" })).toBeVisible();
        await link(page, "Home").click();
        await expect(page).toHaveURL(site.url);
      });

      test("a host that adds no trailing slash works too", async ({ page, site }) => {
        site.intercept = (request) => void (request.url = request.url.replace("/classic?", "/classic/?"));
        await playLine(page, site.url, "classic b2");
        await expect(marks(page)).toHaveCount(1);
      });
    });
  });
}

test("a new build is offered between games, and one whole build always runs", async ({ page, context, site }, info) => {
  await playLine(page, site.url, "classic a1 a2");
  await offlineReady(page);
  const other = await context.newPage();
  await playLine(other, site.url, "grid-6", "vs=bot&level=1");
  site.folder = secondBuild(info.outputPath("second"));
  await lookForUpdate(page);
  await expect(button(other, "Update")).toBeVisible();
  await expect(button(page, "Update")).toHaveCount(0);

  await context.setOffline(true);
  await page.reload();
  await playWords(page, "b1 b2 c1");
  expect(await runningBuild(page)).toBe(BUILD_A);
  await context.setOffline(false);
  await Promise.all([page.waitForEvent("load"), button(page, "Update").click()]);
  await expect(board(page)).toHaveAttribute("data-result", "1");
  expect(await runningBuild(page)).toBe(BUILD_B);

  // The other tab is still the first build, whose bot the host no longer has.
  await other.locator("[data-cell=c3]").click();
  await expect(marks(other)).toHaveCount(2);
  expect(await runningBuild(other)).toBe(BUILD_A);
  await other.close();
  await expect(async () => {
    await page.goto(`${site.url}history`);
    await expect.poll(() => cachedBuilds(page), { timeout: 2000 }).toEqual([BUILD_B]);
  }).toPass();
  await expect(page.getByRole("link", { name: /^Classic/ })).toBeVisible();
});

test("a build with a file that the host answers with HTML is never installed", async ({ page, site }, info) => {
  await page.goto(site.url);
  await offlineReady(page);
  site.folder = secondBuild(info.outputPath("second"));
  site.intercept = (request, response) => request.url.endsWith("ai-worker_bg.wasm") && response.end("<!doctype html>");
  const state = await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (installing?.state === "installing") await new Promise((resolve) => setTimeout(resolve, 50));
    return installing?.state ?? "redundant";
  });
  expect(state).toBe("redundant");
  await page.goto(`${site.url}play/classic?vs=bot&seat=2`);
  await expect(marks(page)).toHaveCount(1);
  expect(await runningBuild(page)).toBe(BUILD_A);
});

test("Chromium finds the app installable, and its offer is passed on", async ({ site }, info) => {
  const browser = await chromium.launchPersistentContext(info.outputPath("profile"), LAUNCH);
  const page = await browser.newPage();
  await page.goto(site.url);
  await offlineReady(page);
  const devtools = await browser.newCDPSession(page);
  expect((await devtools.send("Page.getInstallabilityErrors")).installabilityErrors).toEqual([]);
  const { icons, shortcuts } = JSON.parse((await devtools.send("Page.getAppManifest")).data);
  expect(icons.map(({ purpose }) => purpose)).toContain("maskable");
  for (const { src } of icons) expect((await fetch(site.url + src)).headers.get("content-type")).toBe("image/png");
  await page.evaluate(() => {
    dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt: () => (window.prompted = true) }));
  });
  await button(page, "Install").click();
  expect(await page.evaluate(() => window.prompted)).toBe(true);
  await page.goto(site.url + shortcuts[0].url);
  await expect(board(page)).toBeVisible();
  await browser.close();
});

test.describe("on an iPhone", () => {
  test.use({ userAgent: "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Safari/604.1" });

  test("the home screen explains how to install", async ({ page, site }) => {
    await page.goto(site.url);
    await button(page, "Show me how").click();
    await expect(page.getByRole("dialog")).toContainText("Add to Home Screen");
  });
});
