// Holds more and more games at a move a second each, on workerd over loopback, until the target is missed.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { startEdge } from "../support/edge.js";
import { openRoom, pliesOf } from "../support/live.js";

const LOADS = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [100, 200, 300, 400, 600, 800];
const SECONDS = 20;
const TARGET_MS = 150;
/** A move that has not reached the opponent by then counts as lost. */
const PATIENCE_MS = 10_000;

/** Fills every other row, so that no line is ever made. */
const wordAt = (ply) => `${String.fromCharCode(97 + (ply % 20))}${Math.floor(ply / 20) * 2 + 1}`;

/** Each move's time from being sent to reaching the opponent. */
async function playFor(pair) {
  const [times, start] = [[], performance.now() + Math.random() * 1000];
  for (let second = 0; second < SECONDS && times.at(-1) !== Infinity; second++) {
    await sleep(Math.max(0, start + 1000 * second - performance.now()));
    const ply = Math.max(...pair.map((client) => pliesOf(client.state)));
    const sent = performance.now();
    pair[ply % 2].play(wordAt(ply));
    const arrival = pair[1 - (ply % 2)].until((frame) => pliesOf(frame) > ply).then(() => performance.now() - sent, () => Infinity);
    times.push(await Promise.race([arrival, sleep(PATIENCE_MS, Infinity, { ref: false })]));
  }
  return times;
}

const data = mkdtempSync(join(tmpdir(), "throughline-load-"));
const edge = await startEdge(data, { SIGN_UPS_PER_HOUR: "100000", SOCKETS_PER_MINUTE: "100000" });
const pairs = [];
try {
  for (const load of LOADS) {
    while (pairs.length < load) pairs.push(await openRoom(edge, "gomoku-15,size=20,run=6", { seconds: 7200, increment: 0 }));
    await sleep(2000);
    const times = (await Promise.all(pairs.map(playFor))).flat().sort((a, b) => a - b);
    const at = (share) => times[Math.floor(share * (times.length - 1))];
    const lost = times.filter((time) => time === Infinity).length;
    console.log(`${load} games: ${times.length} moves, ${lost} lost; median ${at(0.5).toFixed(1)} ms, p99 ${at(0.99).toFixed(1)} ms`);
    if (load >= 200 && (lost || at(0.99) > TARGET_MS)) break;
  }
} finally {
  await edge.kill();
  rmSync(data, { recursive: true });
}
