// Uses the history with 10,000 games stored, in Chromium at phone size, with the page's CPU slowed four times.
import { chromium } from "@playwright/test";
import { storeGames } from "../support/backup.js";
import { LAUNCH, PHONE } from "../support/browser.js";
import { button } from "../support/game.js";
import { median } from "../support/measure.js";
import { startSite } from "../support/site.js";

const GAMES = 10_000;
const PRESSES = 9;

/** From the next click to the first frame after the list's range has changed. */
function watchPress() {
  const range = document.querySelector(".paging p");
  window.pressed = new Promise((resolve) => {
    const begin = ({ timeStamp: start }) => {
      const shown = () => requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
      new MutationObserver(shown).observe(range, { subtree: true, childList: true, characterData: true });
    };
    addEventListener("click", begin, { capture: true, once: true });
  });
}

async function scrollFrames() {
  const frames = [];
  let last = await new Promise(requestAnimationFrame);
  while (frames.length < 120) {
    scrollBy(0, frames.length < 60 ? 40 : -40);
    const now = await new Promise(requestAnimationFrame);
    frames.push(now - last);
    last = now;
  }
  return frames.toSorted((a, b) => a - b);
}

async function timePresses(page, pick) {
  const times = [];
  for (let press = 0; press < PRESSES; press++) {
    await page.evaluate(watchPress);
    await pick(press).click();
    times.push(await page.evaluate(() => window.pressed));
    await page.waitForTimeout(1000);
  }
  return Math.round(median(times));
}

const site = await startSite();
const browser = await chromium.launch(LAUNCH);
const page = await browser.newPage({ viewport: PHONE });
await storeGames(page, site.url, GAMES);
await page.goto(`${site.url}history`);
await page.getByText("Filter").click();
await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
const turning = await timePresses(page, () => page.locator(".paging button").last());
const filtering = await timePresses(page, (press) => button(page, press % 2 ? "Lost" : "Won"));
const frames = await page.evaluate(scrollFrames);
console.log(`Turning a page ${turning} ms, changing a filter ${filtering} ms`);
console.log(`Scrolling: median frame ${median(frames).toFixed(1)} ms, p95 ${frames[114].toFixed(1)} ms`);
await browser.close();
site.stop();
