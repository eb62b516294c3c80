// Holds more and more games at a move a second each, on a real server over loopback, until the target is missed.
// Sign-ins, games against the server's bots and a crowd in the lobby run beside them.
import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { startEdge } from "../support/edge.js";
import { connect, openRoom, pliesOf, sitDown } from "../support/live.js";

const LOADS = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [100, 200, 300, 400, 600, 800];
const SECONDS = 20;
const WARM_UP_SECONDS = 4;
const TARGET_MS = 150;
/** A move that has not reached the opponent by then counts as lost. */
const PATIENCE_MS = 10_000;
const SIGN_INS_A_SECOND = 2;
const BOT_GAMES = 20;
const VIEWERS = Number(process.env.LOBBY_VIEWERS ?? 2000);
/** Expert, the strongest that the server plays. */
const BOT_LEVEL = 5;
const CREDENTIALS = { name: "Ada", password: "correct horse" };

/** Fills every other row, so that no line is ever made. */
const wordAt = (ply) => `${String.fromCharCode(97 + (ply % 20))}${Math.floor(ply / 20) * 2 + 1}`;

/** Each move's time from being sent to reaching the opponent. */
async function playFor(pair, seconds) {
  const [times, start] = [[], performance.now() + Math.random() * 1000];
  for (let second = 0; second < seconds && times.at(-1) !== Infinity; second++) {
    await sleep(Math.max(0, start + 1000 * second - performance.now()));
    const ply = Math.max(...pair.map((client) => pliesOf(client.state)));
    const sent = performance.now();
    pair[ply % 2].play(wordAt(ply));
    const arrival = pair[1 - (ply % 2)].until((frame) => pliesOf(frame) > ply).then(() => performance.now() - sent, () => Infinity);
    times.push(await Promise.race([arrival, sleep(PATIENCE_MS, Infinity, { ref: false })]));
  }
  return times;
}

/** Each sign-in's time. They start on schedule, whether or not the last has been answered. */
function signInFor(edge) {
  const signIn = async (_, index) => {
    await sleep((1000 * index) / SIGN_INS_A_SECOND);
    const sent = performance.now();
    const { status } = await edge.call("sign-in", { ...CREDENTIALS, device: "bench" });
    return status === 200 ? performance.now() - sent : Infinity;
  };
  return Promise.all(Array.from({ length: SECONDS * SIGN_INS_A_SECOND }, signIn));
}

async function sitDownWithBot(edge) {
  const token = await edge.newAccount();
  const search = connect(edge, "casual/gomoku-15", token, { level: BOT_LEVEL });
  await search.until(({ type }) => type === "bot_offer");
  search.send({ type: "take_bot" });
  const { code } = await search.until(({ type }) => type === "go");
  search.socket.close();
  return (await sitDown(edge, code, [token]))[0];
}

/** Answers the bot within a second, near the centre so that it has to think, with rematches. Gives the time of each reply. */
async function playBotFor(client) {
  const [times, end] = [[], performance.now() + 1000 * SECONDS];
  const isOwnTurn = ({ phase, running, you }) => phase !== "playing" || running === you;
  const cells = [..."efghijk"].flatMap((column) => [5, 6, 7, 8, 9, 10, 11].map((row) => `${column}${row}`));
  while (performance.now() < end) {
    await sleep(1000 * Math.random());
    const { phase, game, revision } = client.state;
    const free = cells.filter((cell) => !game.split(" ").includes(cell));
    const [sent, isMove] = [performance.now(), phase === "playing" && isOwnTurn(client.state)];
    if (isMove) client.play(free[Math.floor(Math.random() * free.length)]);
    if (phase !== "playing") client.send({ type: "rematch" });
    await client.until((frame) => frame.revision > revision && isOwnTurn(frame));
    if (isMove) times.push(performance.now() - sent);
  }
  return times;
}

function describe(name, times) {
  times.sort((a, b) => a - b);
  const at = (share) => times[Math.floor(share * (times.length - 1))];
  const lost = times.filter((time) => time === Infinity).length;
  const text = `${times.length} ${name}, ${lost} lost; median ${at(0.5).toFixed(1)} ms, p99 ${at(0.99).toFixed(1)} ms`;
  return { lost, p99: at(0.99), text };
}

const folder = mkdtempSync(join(tmpdir(), "throughline-load-"));
const edge = await startEdge(join(folder, "data"), { SIGN_UPS_PER_HOUR: "100000", SOCKETS_PER_MINUTE: "100000", BACKFILL_SECONDS: "0" });
const [pairs, botGames] = [[], []];
const crowd = fork(new URL("lobby-crowd.js", import.meta.url), [edge.port, VIEWERS, SECONDS]);
try {
  await once(crowd, "message");
  await edge.call("account/name", CREDENTIALS, { token: await edge.newAccount() });
  for (const load of LOADS) {
    while (pairs.length < load) pairs.push(await openRoom(edge, "gomoku-15,size=20,run=6", { seconds: 7200, increment: 0 }));
    while (botGames.length < BOT_GAMES) botGames.push(await sitDownWithBot(edge));
    // Real games do not all wake and begin in one second, so the first moves are not timed.
    await Promise.all(pairs.map((pair) => playFor(pair, WARM_UP_SECONDS)));
    crowd.send("go");
    const [moves, signIns, replies, [lobby]] = await Promise.all([
      Promise.all(pairs.map((pair) => playFor(pair, SECONDS))),
      signInFor(edge),
      Promise.all(botGames.map(playBotFor)),
      once(crowd, "message"),
    ]);
    const { lost, p99, text } = describe("moves", moves.flat());
    console.log(`${load} games: ${text}`);
    console.log(`  beside ${describe("sign-ins", signIns).text}`);
    const sightings = lobby.times.map((time) => time ?? Infinity);
    console.log(`  ${describe(`new waits, each until all ${VIEWERS} in the lobby saw it`, sightings).text}`);
    console.log(`  each viewer was sent ${lobby.kilobytesASecond.toFixed(1)} KB a second`);
    console.log(`  and ${describe("bot replies, each after a pause of 500 ms", replies.flat()).text}`);
    if (load >= 200 && (lost || p99 > TARGET_MS)) break;
  }
} finally {
  crowd.disconnect();
  await edge.kill();
  rmSync(folder, { recursive: true });
}
