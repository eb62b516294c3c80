// Imports a large RenLib tree and many games, and uses them: at the usual size, and at ten times that.
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { storeGames } from "../support/backup.js";
import { offlineReady } from "../support/browser.js";
import { button, link } from "../support/game.js";
import { median } from "../support/measure.js";
import { centreOf, openPhone, timeTap, watchPaints } from "../support/phone.js";
import { chooseRecord, renLib, sgfGames } from "../support/records.js";
import { startSite } from "../support/site.js";

const MOVES = 1_200_000;
const GAMES = 10_000;
const STEPS = 9;
const PATIENCE = { timeout: 300_000 };

const site = await startSite();
const folder = mkdtempSync(join(tmpdir(), "bench-library-"));

/** The most that any of a browser's page processes has held, workers and all, in megabytes. It needs Linux. */
function peakMemory(profile) {
  const peak = (id) => {
    try {
      const command = readFileSync(`/proc/${id}/cmdline`, "utf8");
      if (!command.includes("--type=renderer") || !command.includes(profile)) return 0;
      return readFileSync(`/proc/${id}/status`, "utf8").match(/VmHWM:\s*(\d+)/)[1] / 1000;
    } catch {
      return 0;
    }
  };
  return Math.round(Math.max(...readdirSync("/proc").map(peak)));
}

/** In a browser that has just been started on this profile. */
async function inBrowser(profile, work) {
  const phone = await openPhone(profile);
  await phone.page.addInitScript(watchPaints);
  const said = await work(phone, phone.page);
  console.log(`  ${said}; ${peakMemory(profile)} MB`);
  await phone.close();
}

/** Returns the address that the import leads to. */
async function timeImport(profile, bytes) {
  const path = join(folder, "record");
  writeFileSync(path, bytes);
  let address;
  await inBrowser(profile, async (_, page) => {
    await page.goto(`${site.url}import`);
    await offlineReady(page);
    await page.evaluate(() => {
      window.shown = new Set();
      const note = () => window.shown.add(document.querySelector(".import-progress")?.textContent);
      new MutationObserver(note).observe(document, { subtree: true, childList: true, characterData: true });
    });
    const started = performance.now();
    await chooseRecord(page, path);
    address = site.url + (await link(page, "Open").getAttribute("href", PATIENCE));
    const [seconds, steps] = [(performance.now() - started) / 1000, await page.evaluate(() => window.shown.size - 1)];
    return `importing ${(bytes.length / 1e6).toFixed(1)} MB: ${seconds.toFixed(1)} s, with ${steps} steps of progress shown`;
  });
  return address;
}

/** Runs in the page: from the next lifted finger to the frame that shows the explorer's answer. */
function watchExplorer() {
  window.explored = new Promise((resolve) => {
    const begin = async ({ timeStamp }) => {
      await window.painted(".explorer[aria-busy=true]");
      const isDone = document.querySelector(".explorer[aria-busy=false]");
      resolve((isDone ? performance.now() : await window.painted(".explorer[aria-busy=false]")) - timeStamp);
    };
    addEventListener("pointerup", begin, { capture: true, once: true });
  });
}

async function timeExplorer({ page, tap }, control) {
  await page.evaluate(watchExplorer);
  await tap(await centreOf(button(page, control)));
  await page.waitForTimeout(400);
  return Math.round(await page.evaluate(() => window.explored));
}

async function benchTree(moves) {
  console.log(`A tree of ${moves.toLocaleString("en")} moves`);
  const profile = join(folder, `tree-${moves}`);
  const address = await timeImport(profile, renLib(moves));
  await inBrowser(profile, async (phone, page) => {
    await page.addInitScript(() => (window.opened = window.painted(".tree-fold")));
    await page.goto(address);
    const opening = Math.round(await page.evaluate(() => window.opened));
    const steps = [];
    for (let step = 0; step < STEPS; step++) steps.push(await timeTap(phone, await centreOf(button(page, "Next")), ".tree"));
    const [usual, worst] = [median(steps), Math.max(...steps)].map(Math.round);
    return `opening it from a cold start: ${opening} ms (target 2,000); a step: ${usual} ms, at worst ${worst} (target 50)`;
  });
}

async function benchGames(games) {
  console.log(`${games.toLocaleString("en")} imported games, and ${GAMES.toLocaleString("en")} in the history`);
  const profile = join(folder, `games-${games}`);
  const bytes = sgfGames(games);
  await timeImport(profile, bytes);
  const phone = await openPhone(profile);
  await storeGames(phone.page, site.url, GAMES);
  await phone.close();
  const cells = [...bytes.toString("latin1", 0, 400).matchAll(/;[BW]\[(.)(.)\]/g)].slice(0, STEPS + 1);
  const line = cells.map(([, column, row]) => column + (15 - (row.charCodeAt(0) - 97))).join("+");
  await inBrowser(profile, async (phone, page) => {
    await page.goto(`${site.url}analysis?game=gomoku-15+${line}&ply=0`);
    await page.waitForTimeout(3000);
    const first = await timeExplorer(phone, "Explorer");
    const steps = [];
    for (let step = 0; step < STEPS; step++) steps.push(await timeExplorer(phone, "Next"));
    return `the explorer: ${median(steps)} ms, at worst ${Math.max(...steps)} (target 100); its first answer after a launch: ${first} ms`;
  });
}

for (const scale of [1, 10]) {
  await benchTree(scale * MOVES);
  await benchGames(scale * GAMES);
}
rmSync(folder, { recursive: true });
site.stop();
