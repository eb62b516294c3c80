// A crowd in the lobby, for bench-online.js. It has a process of its own, so that reading its frames holds up no move's stopwatch.
import { once } from "node:events";
import { get } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";

import { withCalls } from "../support/edge.js";
import { connect } from "../support/live.js";

const [port, viewers, seconds] = process.argv.slice(2).map(Number);
const edge = withCalls({ port, url: `http://127.0.0.1:${port}/` });
const SIGNED_IN_SHARE = 4;
const NEW_WAIT_MS = 500;
const WAIT_MS = 5000;
const PING_MS = 5000;
/** More than are waited for at once, so that nobody is paired. */
const MODES = ["classic", "grid-6", "grid-9", "gomoku-13", "gomoku-pro", "gomoku-swap2", "renju", "caro", "pente", "ultimate", "quantum",
  "connect-four"];

/** By tag: when each wait began, and which viewers have seen it. */
const waits = new Map();
let bytes = 0;

/** A short text frame, under a mask of zeros. */
function frame(text) {
  const length = text.length < 126 ? [0x80 | text.length] : [0x80 | 126, text.length >> 8, text.length & 0xff];
  return Buffer.concat([Buffer.from([0x81, ...length, 0, 0, 0, 0]), Buffer.from(text)]);
}

/** A viewer only looks for tags in the bytes that it is sent. Whole WebSocket clients would take a third of a core from the server. */
async function enter(number) {
  const token = number % SIGNED_IN_SHARE ? null : await edge.newAccount();
  const headers = { connection: "upgrade", upgrade: "websocket", "sec-websocket-version": 13, "sec-websocket-key": "A".repeat(22) + "==" };
  const [, socket] = await once(get(`${edge.url}api/v1/live/lobby/${token?.split(".")[0] ?? number}`, { headers }), "upgrade");
  socket.write(frame(JSON.stringify({ type: "hello", version: 1, token })));
  await once(socket, "data");
  setInterval(() => socket.write(frame("ping")), PING_MS);
  socket.on("data", (data) => {
    bytes += data.length;
    for (const [tag, wait] of waits) {
      if (!wait.seen.has(number) && data.includes(tag)) wait.seen.set(number, performance.now() - wait.beganAt);
    }
  });
}

async function newSeeker() {
  const token = await edge.newAccount();
  return { token, tag: (await edge.call("inbox", { read: [] }, { token })).player.tag };
}

/** From opening its socket until the last viewer has it, or null if one never does. */
async function waitOnce({ token, tag }, turn) {
  await sleep(NEW_WAIT_MS * (turn + Math.random()));
  const wait = { beganAt: performance.now(), seen: new Map() };
  waits.set(tag, wait);
  const { socket } = connect(edge, `casual/${MODES[turn % MODES.length]}`, token);
  await sleep(WAIT_MS);
  socket.close();
  waits.delete(tag);
  return wait.seen.size === viewers ? Math.max(0, ...wait.seen.values()) : null;
}

let next = 0;
await Promise.all(Array.from({ length: 16 }, async () => {
  while (next < viewers) await enter(next++);
}));
const seekers = [];
while (seekers.length < seconds * 1000 / NEW_WAIT_MS) seekers.push(await newSeeker());
process.on("message", async () => {
  const began = performance.now();
  bytes = 0;
  const times = await Promise.all(seekers.map(waitOnce));
  process.send({ times, kilobytesASecond: bytes / viewers / (performance.now() - began) });
});
process.on("disconnect", () => process.exit());
process.send("ready");
