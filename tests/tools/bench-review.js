// Reviews a game of forty moves between bots, in Chromium at phone size.
import { chromium } from "@playwright/test";
import { LAUNCH, PHONE, offlineReady } from "../support/browser.js";
import { button } from "../support/game.js";
import { analysisOf } from "../support/look.js";
import { median } from "../support/measure.js";
import { startSite } from "../support/site.js";

const GAME =
  "gomoku-15 a11 i8 h9 i7 j8 h7 i6 j6 h8 k7 j7 i5 h4 j9 k10 k5 k8 l4 m3 h5 " +
  "j5 k3 l9 m10 j4 k4 k6 k2 k1 j2 m5 i2 l2 g6 f5 j3 i4 l5 m8 m6";
const RUNS = 3;

/** From the click: the first point of the graph, the summary, and the longest wait between two frames. */
function watchReview() {
  window.review = new Promise((resolve) => {
    const begin = ({ timeStamp: start }) => {
      let [first, longest, last] = [undefined, 0, performance.now()];
      requestAnimationFrame(function tick() {
        const now = performance.now();
        [longest, last] = [Math.max(longest, now - last), now];
        first ??= document.querySelector(".graph") ? now - start : undefined;
        const isWhole = document.querySelector(".graph-share")?.getAttribute("d").startsWith("M0 ");
        if (isWhole) resolve({ first, whole: now - start, longest });
        else requestAnimationFrame(tick);
      });
    };
    addEventListener("click", begin, { capture: true, once: true });
  });
}

const site = await startSite();
const browser = await chromium.launch(LAUNCH);
const runs = [];
for (let run = 0; run < RUNS; run++) {
  // A new device each time, since the last would open its saved review.
  const page = await browser.newPage({ viewport: PHONE });
  await page.goto(site.url + analysisOf(GAME));
  await offlineReady(page);
  await page.waitForTimeout(1000);
  await page.evaluate(watchReview);
  await button(page, "Review").click();
  runs.push(await page.evaluate(() => window.review));
  await page.close();
}
const [first, whole, longest] = ["first", "whole", "longest"].map((name) => Math.round(median(runs.map((run) => run[name]))));
console.log(`First result ${first} ms (target 500), whole review ${whole} ms (target 10,000), longest frame ${longest} ms`);
await browser.close();
site.stop();
