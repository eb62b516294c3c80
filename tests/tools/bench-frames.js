// Frame times through a win on 15×15, in each style on High, at phone size with the CPU slowed four times.
import { chromium } from "@playwright/test";
import { LAUNCH, PHONE, offlineReady } from "../support/browser.js";
import { cell, playLine } from "../support/game.js";
import { STYLES, presetSettings } from "../support/look.js";
import { startSite } from "../support/site.js";

const BEFORE = "gomoku-15 h8 h9 i9 g7 i8 j8 i7 i6 g9 f10 i10 j6";
const WINNING = "i11";
/** The slow move, the line, the particles and the buttons that follow. */
const SCENE_MS = 2000;
const WINS = 3;

/** The time from each frame to the next, from the one before the click. */
function watchFrames(sceneMs) {
  window.frameTimes = new Promise((resolve) => {
    const times = [];
    let [last, end] = [undefined, Infinity];
    addEventListener("click", () => (end = performance.now() + sceneMs), { capture: true, once: true });
    requestAnimationFrame(function tick(now) {
      if (end < Infinity) times.push(now - last);
      last = now;
      if (now < end) requestAnimationFrame(tick);
      else resolve(times);
    });
  });
}

const site = await startSite();
const browser = await chromium.launch(LAUNCH);
for (const art of STYLES) {
  const page = await browser.newPage({ viewport: PHONE });
  await presetSettings(page, { art, graphics: "high" });
  const devtools = await page.context().newCDPSession(page);
  const times = [];
  for (let win = 0; win < WINS; win++) {
    await page.goto(site.url);
    await playLine(page, site.url, BEFORE, "vs=friend");
    await offlineReady(page);
    await cell(page, WINNING).hover();
    await page.waitForTimeout(1000);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await page.evaluate(watchFrames, SCENE_MS);
    await page.waitForTimeout(200);
    await page.mouse.down();
    await page.mouse.up();
    times.push(...(await page.evaluate(() => window.frameTimes)));
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
    if (!(await page.locator("[data-result]").count())) throw new Error("the move did not win");
  }
  times.sort((a, b) => a - b);
  const at = (share) => times[Math.ceil(share * times.length) - 1].toFixed(1);
  console.log(`${art}: median ${at(0.5)} ms, p95 ${at(0.95)} ms, worst ${at(1)} ms, ${times.length} frames (target: p95 under 20 ms)`);
  await page.close();
}
await browser.close();
site.stop();
