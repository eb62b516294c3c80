import { cpSync, readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { createHash } from "node:crypto";
import { join } from "node:path";
import { offlineReady } from "../support/browser.js";
import { board, button, marks, playLine, playWords } from "../support/game.js";
import { DIST } from "../support/site.js";
import { expect, test } from "../support/test.js";

test.use({ serviceWorkers: "allow" });

const [BUILD_A] = readdirSync(join(DIST, "build"));
const BUILD_B = "b".repeat(BUILD_A.length);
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
    while (installing?.state === "installing") await new Promise((resolve) => (installing.onstatechange = resolve));
    return installing?.state ?? "redundant";
  });
  expect(state).toBe("redundant");
  await page.goto(`${site.url}play/classic?vs=bot&seat=2`);
  await expect(marks(page)).toHaveCount(1);
  expect(await runningBuild(page)).toBe(BUILD_A);
});

test("a download that breaks off halfway leaves the first build running, and is finished later", async ({ page, site }, info) => {
  await playLine(page, site.url, "classic a1 a2");
  await offlineReady(page);
  site.folder = secondBuild(info.outputPath("second"));
  const stalled = [];
  site.intercept = (request, response) => {
    if (!request.url.endsWith("ui_bg.wasm")) return false;
    const whole = readFileSync(join(site.folder, request.url));
    response.writeHead(200, { "content-length": whole.length }).write(whole.subarray(0, whole.length / 2));
    return stalled.push(response);
  };
  const isInstalling = () => page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).installing));
  const filesOfB = () => page.evaluate(async (name) => (await (await caches.open(name)).keys()).length, `${site.url} ${BUILD_B}`);
  await lookForUpdate(page);
  await expect.poll(async () => stalled.length > 0 && (await filesOfB()) > 10).toBe(true);
  await page.reload();
  await playWords(page, "b1");
  expect([await runningBuild(page), await isInstalling()]).toEqual([BUILD_A, true]);

  site.intercept = (request, response) => request.url.endsWith("ui_bg.wasm") && response.destroy();
  for (const response of stalled) response.destroy();
  await expect.poll(isInstalling).toBe(false);
  await page.reload();
  await playWords(page, "b2 c1");
  await expect(board(page)).toHaveAttribute("data-result", "1");
  await expect(button(page, "Update")).toHaveCount(0);
  expect(await runningBuild(page)).toBe(BUILD_A);

  site.intercept = () => false;
  await expect(async () => {
    await lookForUpdate(page);
    await expect(button(page, "Update")).toBeVisible({ timeout: 5_000 });
  }).toPass();
  await Promise.all([page.waitForEvent("load"), button(page, "Update").click()]);
  await expect(marks(page)).toHaveCount(5);
  expect(await runningBuild(page)).toBe(BUILD_B);
});
