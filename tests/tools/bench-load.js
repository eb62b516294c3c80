// Measures loading and memory on the production build: a first visit, an offline launch, a long sitting, and Lighthouse.
// An argument picks the parts whose names match it.
import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { chromium, expect } from "@playwright/test";
import { expectGames } from "../support/account.js";
import { storeGames } from "../support/backup.js";
import { LAUNCH, PHONE, offlineReady } from "../support/browser.js";
import { startEdge } from "../support/edge.js";
import { board, button, finishBotGame } from "../support/game.js";
import { hop } from "../support/look.js";
import { median, watchLaunch } from "../support/measure.js";
import { startSite } from "../support/site.js";

const RUNS = 7;
const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
const GAME = "play/gomoku-15?vs=bot&level=3";

const scratch = mkdtempSync(join(tmpdir(), "throughline-bench-"));
const spread = (times) => `median ${median(times).toFixed(0)} ms, worst ${Math.max(...times).toFixed(0)}`;

/** The times to the first paint with content, and to a board that takes moves. */
async function timeLaunch(context, url, network) {
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await page.addInitScript(watchLaunch);
  // The browser's own start-up competes for the processor at first.
  await page.waitForTimeout(2000);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  if (network) await devtools.send("Network.enable").then(() => devtools.send("Network.emulateNetworkConditions", network));
  await page.goto(url, { waitUntil: "commit" });
  const playable = await page.evaluate(() => window.playable);
  await page.waitForTimeout(500);
  const painted = await page.evaluate(() => performance.getEntriesByName("first-contentful-paint")[0].startTime);
  await context.close();
  return { painted, playable };
}

async function firstVisit(edge) {
  for (const locale of ["en", "fa"]) {
    const runs = [];
    for (let run = 0; run < RUNS; run++) {
      const context = await chromium.launchPersistentContext("", { ...LAUNCH, viewport: PHONE, locale });
      runs.push(await timeLaunch(context, edge.url + GAME, SLOW_NETWORK));
    }
    console.log(`First visit (${locale}), first paint: ${spread(runs.map(({ painted }) => painted))} (target 1000)`);
    console.log(`First visit (${locale}), playable: ${spread(runs.map(({ playable }) => playable))} (target 4000)`);
  }
}

async function offlineLaunch() {
  const launch = () => chromium.launchPersistentContext(join(scratch, "profile"), { ...LAUNCH, viewport: PHONE });
  const [site, context, times] = [await startSite(), await launch(), []];
  await storeGames(await context.newPage(), site.url, 10_000);
  await context.close();
  site.stop();
  for (let run = 0; run < RUNS; run++) times.push((await timeLaunch(await launch(), site.url + GAME)).playable);
  console.log(`Offline launch with 10,000 games, playable: ${spread(times)} (target 1000)`);
}

/** In megabytes: the browser's count of scripts' heaps and the DOM after collecting garbage, which leaves out wasm, and then that. */
async function memoryOf(page) {
  const heaps = await page.evaluate(async () => (await performance.measureUserAgentSpecificMemory()).bytes);
  const ownWasm = async () => {
    const bindings = await import(`${document.baseURI}${document.documentElement.dataset.assets}ui.js`);
    return (await bindings.default()).memory.buffer.byteLength;
  };
  const sizes = [page.evaluate(ownWasm)];
  sizes.push(...page.workers().map((worker) => worker.evaluate("wasm_bindgen().then(({ memory }) => memory.buffer.byteLength)")));
  const wasm = await Promise.all(sizes);
  const [total, ...parts] = [wasm.reduce((sum, size) => sum + size, heaps), heaps, ...wasm].map((bytes) => bytes / 1e6);
  console.log(`  heaps and DOM, then the wasm of the page and each worker: ${parts.map((size) => size.toFixed(1)).join(", ")} MB`);
  return total;
}

async function memory() {
  const site = await startSite();
  // It counts only for an isolated page.
  const isolation = new Map([["cross-origin-opener-policy", "same-origin"], ["cross-origin-embedder-policy", "require-corp"]]);
  site.intercept = (_, response) => void response.setHeaders(isolation);
  const browser = await chromium.launch({ ...LAUNCH, args: [...LAUNCH.args, "--enable-blink-features=ForceEagerMeasureMemory"] });
  const [page, sizes] = [await browser.newPage({ viewport: PHONE }), []];
  await page.goto(site.url);
  await offlineReady(page);
  await page.reload();
  for (let played = 1; played <= 200; played++) {
    if (played % 5 === 1) await hop(page, `${site.url}play/${["classic", "misere"][played % 2]}?vs=bot&level=2`);
    else await button(page, "Rematch").click();
    await expect(board(page)).not.toHaveAttribute("data-result");
    await finishBotGame(page);
    if (played !== 20 && played !== 200) continue;
    await page.waitForTimeout(6000);
    sizes.push(await memoryOf(page));
  }
  await expectGames(page, site.url, 200);
  const [early, late] = sizes.map((size) => size.toFixed(1));
  console.log(`Memory: ${early} MB after 20 games, ${late} MB after 200: ${(sizes[1] / sizes[0]).toFixed(2)} times (target 1.10)`);
  await browser.close();
  site.stop();
}

async function lighthouseReport(url, triesLeft = 3) {
  const flags = ["--output=json", "--quiet", "--no-enable-error-reporting", "--chrome-flags=--headless --no-sandbox --disable-gpu"];
  const options = { env: { ...process.env, CHROME_PATH: process.env.CHROMIUM }, maxBuffer: 2 ** 28 };
  const { stdout, stderr, code } = await promisify(execFile)("lighthouse", [url, ...flags], options).catch((error) => error);
  if (!code) return JSON.parse(stdout);
  // Now and then its trace misses the start of the navigation.
  if (triesLeft > 1 && stderr.includes("NO_NAVSTART")) return lighthouseReport(url, triesLeft - 1);
  throw new Error(`Lighthouse failed: ${stderr}`);
}

async function lighthouse(edge) {
  for (const route of ["", GAME]) {
    const reports = [];
    while (reports.length < 5) reports.push(await lighthouseReport(edge.url + route));
    const [{ categories, audits }] = reports;
    const scoresIn = (id) => reports.map((report) => Math.round(report.categories[id].score * 100));
    const scores = Object.keys(categories).map((id) => `${id} ${median(scoresIn(id))}`);
    console.log(`Lighthouse on /${route}: ${scores.join(", ")} (targets 95, and 100 in the rest)`);
    console.log(`  performance in each run: ${scoresIn("performance").join(", ")}`);
    const weighed = Object.values(categories).flatMap(({ auditRefs }) => auditRefs.filter(({ weight }) => weight > 0));
    for (const { id, score, displayValue = "" } of weighed.map(({ id }) => audits[id])) {
      if (score !== null && score < 1) console.log(`  short of full marks in the first: ${id} ${displayValue}`);
    }
  }
}

const edge = await startEdge(join(scratch, "data"));
try {
  for (const part of [firstVisit, offlineLaunch, memory, lighthouse]) {
    if (new RegExp(process.argv[2] ?? "", "i").test(part.name)) await part(edge);
  }
} finally {
  await edge.kill();
  rmSync(scratch, { recursive: true });
}
