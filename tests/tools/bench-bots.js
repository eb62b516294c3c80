// Compares the bot in Chromium with the native release build, in turns in one run, and times cancelling.
import { chromium } from "@playwright/test";
import { LONG_THOUGHTS, cancelEach, nativeBench, openBuild, wasmBench } from "../support/bot.js";
import { LAUNCH } from "../support/browser.js";
import { median } from "../support/measure.js";
import { startSite } from "../support/site.js";

const NODES = 500_000;
const ROUNDS = 3;
const CANCELS_EACH = 10;

const site = await startSite();
const browser = await chromium.launch(LAUNCH);
const page = await browser.newPage();
const folder = await openBuild(page, site.url);

const builds = {
  native: () => nativeBench(NODES, "release", "128"),
  widest: () => nativeBench(NODES, "release"),
  simd128: () => wasmBench(page, folder, "ai-worker", NODES),
  scalar: () => wasmBench(page, folder, "ai-worker-scalar", NODES),
};
const runs = { native: [], widest: [], simd128: [], scalar: [] };
for (let round = 0; round < ROUNDS; round++) {
  for (const [name, run] of Object.entries(builds)) runs[name].push(await run());
}
const speed = (name) => median(runs[name].map((run) => run.nodes_per_second));
for (const name of Object.keys(builds)) {
  const ratio = (speed(name) / speed("native")).toFixed(2);
  console.log(`${name}: ${speed(name)} nodes/s, ${ratio} of native with 128-bit vectors, fingerprint ${runs[name][0].fingerprint}`);
}
console.log(`Memory after every kind of search: ${(await wasmBench(page, folder, "ai-worker", NODES, LONG_THOUGHTS)).megabytes} MB`);

const cancels = await cancelEach(page, Array.from({ length: CANCELS_EACH }, () => LONG_THOUGHTS).flat());
const times = cancels.map((cancel) => cancel.ms);
const [usual, worst] = [median(times), Math.max(...times)].map(Math.round);
console.log(`Cancel, and answer another job: median ${usual} ms, worst ${worst} ms, n = ${times.length}`);

await browser.close();
site.stop();
