// Measures the production build in Chromium, at phone size with the CPU slowed four times.
import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { LAUNCH, PHONE, offlineReady } from "../support/browser.js";
import { SAMPLES, button, cell, keyOf, playLine } from "../support/game.js";
import { median } from "../support/measure.js";
import { startSite } from "../support/site.js";

/** Chromium's throttling rate. The slowdown that it really gives is measured and printed. */
const SLOWDOWN = Number(process.env.SLOWDOWN ?? 4);
/** About as long as a quick tap lasts. */
const FINGER_DOWN_MS = 80;
const GAMES = 4;
const LINE = SAMPLES.find((line) => keyOf(line) === "gomoku-15");

const profile = mkdtempSync(join(tmpdir(), "throughline-bench-"));
const launch = () => chromium.launchPersistentContext(profile, { ...LAUNCH, viewport: PHONE, hasTouch: true });

async function slowPage(browser) {
  const page = await browser.newPage();
  await (await browser.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  return page;
}

function report(name, times, target) {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share) => sorted[Math.ceil(share * sorted.length) - 1].toFixed(0);
  console.log(`${name}: median ${at(0.5)} ms, p95 ${at(0.95)} ms, worst ${at(1)} ms, n = ${times.length} (target: ${target})`);
}

/** From the finger lifting to the end of the main thread's work on the first frame that shows the change. */
function watchTaps() {
  window.taps = [];
  let lifted;
  addEventListener("pointerup", (event) => (lifted = event.timeStamp), true);
  new MutationObserver(() => {
    if (lifted === undefined) return;
    const from = lifted;
    lifted = undefined;
    requestAnimationFrame(() => {
      const channel = new MessageChannel();
      channel.port1.onmessage = () => window.taps.push(performance.now() - from);
      channel.port2.postMessage(null);
    });
  }).observe(document.querySelector("[role=grid]"), { subtree: true, childList: true, attributeFilter: ["class"] });
}

async function tapToPaint(site) {
  const browser = await launch();
  const page = await slowPage(browser);
  await playLine(page, site.url, "gomoku-15");
  await offlineReady(page);
  const devtools = await browser.newCDPSession(page);
  await page.evaluate(watchTaps);
  const [aiming, placing] = [[], []];
  for (let game = 0; game < GAMES; game++) {
    if (game > 0) {
      await button(page, "Restart").click();
      await page.getByRole("dialog").getByRole("button", { name: "Restart" }).click();
    }
    for (const name of LINE.split(" ").slice(1)) {
      const box = await cell(page, name).boundingBox();
      for (const times of [aiming, placing]) {
        await page.evaluate(() => (window.taps = []));
        const touchPoints = [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }];
        await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
        await page.waitForTimeout(FINGER_DOWN_MS);
        await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
        await page.waitForTimeout(350);
        const taps = await page.evaluate(() => window.taps);
        if (taps.length !== 1) throw new Error(`the tap on ${name} was not painted`);
        times.push(taps[0]);
      }
    }
  }
  report("Tap to paint on 15×15, placing a stone", placing, "p95 under 50 ms");
  report("Tap to paint on 15×15, aiming", aiming, "p95 under 50 ms");
  await browser.close();
}

/** Times the same fixed work with and without throttling. */
async function realSlowdown() {
  const browser = await launch();
  const work = () => {
    const started = performance.now();
    for (let round = 0; round < 300; round++) JSON.parse(JSON.stringify(Array.from({ length: 2000 }, (_, n) => ({ n }))));
    return performance.now() - started;
  };
  const times = [];
  for (const open of [() => browser.newPage(), () => slowPage(browser)]) {
    const page = await open();
    const runs = [];
    for (let run = 0; run < 7; run++) runs.push(await page.evaluate(work));
    times.push(median(runs));
    await page.close();
  }
  await browser.close();
  return (times[1] / times[0]).toFixed(1);
}

const site = await startSite();
console.log(`${cpus().length} × ${cpus()[0].model}, throttling rate ${SLOWDOWN}, measured as ${await realSlowdown()} times slower`);
await tapToPaint(site);
site.stop();
rmSync(profile, { recursive: true });
