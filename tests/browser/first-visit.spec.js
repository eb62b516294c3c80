import { readFileSync } from "node:fs";
import { join } from "node:path";
import { appShown, offlineReady } from "../support/browser.js";
import { board, button, cell, marks, status } from "../support/game.js";
import { ROUTES, changeSettings, presetSettings } from "../support/look.js";
import { DIST, holdBack } from "../support/site.js";
import { OFFLINE, expect, test } from "../support/test.js";

test.use({ hasTouch: true });

const prerendered = (page) => page.locator("[data-prerendered]");

/** Opens a route whose wasm comes only when the returned function is called. */
async function openEarly(page, site, route) {
  const [release] = holdBack(site, "ui_bg.wasm");
  await page.goto(site.url + route, { waitUntil: "commit" });
  await page.waitForLoadState();
  return () => (release(), appShown(page));
}

test("a board is there before the wasm, keeps a finger's taps, and does not move when the app takes over", async ({ page, site }) => {
  const start = await openEarly(page, site, "play/gomoku-15?vs=bot&level=3&utm_source=mail");
  const place = await board(page).boundingBox();
  for (const name of ["g7", "h8", "h8"]) await cell(page, name).tap();
  await expect(cell(page, "h8")).toHaveAttribute("data-kept");
  await expect(marks(page)).toHaveCount(0);
  await start();
  await expect(cell(page, "h8")).toHaveAttribute("data-mark", "x");
  await expect(marks(page)).toHaveCount(2);
  expect(await board(page).boundingBox()).toEqual(place);
});

test("early clicks and keys are played in order, and a double click once", async ({ page, site }) => {
  const start = await openEarly(page, site, "play/connect-four?vs=friend");
  await cell(page, "a3").dblclick();
  await cell(page, "d3").click();
  for (const key of ["ArrowRight", "Enter"]) await page.keyboard.press(key);
  await start();
  await expect(marks(page)).toHaveCount(3);
  for (const [name, mark] of [["a1", "x"], ["d1", "o"], ["e1", "x"]]) await expect(cell(page, name)).toHaveAttribute("data-mark", mark);
  await expect(cell(page, "e3")).toBeFocused();
});

test("a press that the wasm arrives in the middle of is played", async ({ page, site }) => {
  const start = await openEarly(page, site, "play/classic?vs=friend");
  await cell(page, "b2").hover();
  await page.mouse.down();
  const started = page.waitForEvent("worker");
  const shown = start();
  await started;
  await expect(prerendered(page)).toHaveCount(1);
  await page.mouse.up();
  await shown;
  await expect(cell(page, "b2")).toHaveAttribute("data-mark", "x");
});

for (const [locale, play] of [["en-GB", /^Play /], ["de-DE", /^Spielen /]]) {
  test.describe(`in ${locale}`, () => {
    test.use({ locale });

    test("Home can be read before the wasm, and its button leads on afterwards", async ({ page, site }) => {
      const start = await openEarly(page, site, "");
      await page.getByRole("button", { name: play }).first().tap();
      await expect(prerendered(page)).toHaveCount(1);
      await start();
      await expect(board(page)).toBeVisible();
    });
  });
}

test("an early tap goes to the very control that was tapped, among several of one name", async ({ page, site }) => {
  const start = await openEarly(page, site, "nodespace");
  const second = page.getByRole("link", { name: /^Territorial Control/ }).nth(1);
  const address = await second.evaluate((link) => link.href);
  await second.tap();
  await start();
  await expect(page).toHaveURL(address);
});

test("nothing is shown early that the app would not show", async ({ page, site }) => {
  for (const route of ["play/gomoku-15?size=13", "play/classic?vs=bot&seat=2", "play/obstacles", "puzzles/daily"]) {
    await openEarly(page, site, route);
    await expect(page.locator(".shell-progress"), route).toBeVisible();
  }
  await presetSettings(page, { art: "neon" });
  await openEarly(page, site, "play/classic");
  await expect(page.locator(".shell-progress")).toBeVisible();
});

test("the fixed routes have a first screen, except where it depends on the visit", () => {
  const hasNone = (route) => !readFileSync(join(DIST, route, "index.html"), "utf8").includes("<template data-first-screen");
  expect(ROUTES.filter(hasNone).sort()).toEqual(["arcade", "nodespace/lock", "play/obstacles", "puzzles", "puzzles/daily", "resume"]);
});

test("downloads come in order: the page, the bot, the store, and then the rest", OFFLINE, async ({ page, site }) => {
  const [releaseBot, releaseStore] = holdBack(site, "lines.bin", "store-worker_bg.wasm");
  const asked = (pattern) => site.asked.filter((url) => pattern.test(url)).map((url) => url.split("/").at(-1));
  // Otherwise the page would run out of patience on a slow machine.
  await page.addInitScript(() => {
    const { setTimeout: schedule } = window;
    window.setTimeout = (work, delay) => (delay >= 15_000 ? 0 : schedule(work, delay));
  });
  await page.goto(`${site.url}play/gomoku-15?vs=bot&level=1`);
  await expect.poll(() => asked(/\.bin$/)).toEqual(["lines.bin"]);
  await cell(page, "h8").click();
  await expect(marks(page)).toHaveCount(1);
  expect(asked(/\.(wasm|css|ftl)$|sw\.js/).sort()).toEqual(["ai-worker_bg.wasm", "app.css", "style-pastel.css", "ui_bg.wasm"]);
  releaseBot();
  await expect(marks(page)).toHaveCount(2);
  await expect.poll(() => asked(/store-worker_bg/)).toHaveLength(1);
  expect(asked(/sw\.js/)).toEqual([]);
  releaseStore();
  await offlineReady(page);
});

test("a bot that never arrives does not keep progress from being saved", async ({ page, site }) => {
  holdBack(site, "ai-worker_bg.wasm");
  await page.goto(site.url);
  await expect.poll(() => site.asked.some((url) => url.endsWith("store-worker_bg.wasm")), { timeout: 60_000 }).toBe(true);
});

test("weights that the host answers with HTML are refused, and the bot can be tried again", async ({ page, site }) => {
  site.intercept = (request, response) => request.url.endsWith(".bin") && response.end("<!doctype html>");
  await page.goto(`${site.url}play/pente?vs=bot&level=3&seat=2`);
  await expect(button(page, "Try again")).toBeVisible();
  site.intercept = () => false;
  await button(page, "Try again").click();
  await expect(status(page)).toContainText("Your turn");
});

test("a style that is chosen elsewhere is worn once its sheet has come", async ({ page, site }) => {
  const [release] = holdBack(site, "styles.css");
  await page.goto(`${site.url}play/classic`);
  await changeSettings(page, { art: "ink", scheme: "dark" });
  await expect(page.locator("html")).toHaveAttribute("data-scheme", "dark");
  await expect(page.locator("html")).toHaveAttribute("data-style", "pastel");
  release();
  await expect(page.locator("html")).toHaveAttribute("data-style", "ink");
});
