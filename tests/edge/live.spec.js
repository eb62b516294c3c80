import { globSync } from "node:fs";
import { request } from "node:http";
import { DatabaseSync } from "node:sqlite";
import { SAMPLES } from "../support/game.js";
import { askCommand } from "../support/command.js";
import { begin, connect, openRoom, playSeen, sitDown, untilSilenceIsNoticed } from "../support/live.js";
import { paceFrames } from "../support/pace.js";
import { expect, test } from "../support/test.js";

test.use({ edgeVariables: { SIGN_UPS_PER_HOUR: "100" } });

test("a game is finished in every mode", async ({ edge }) => {
  let pairs = [];
  for (const key of askCommand(["modes"])) pairs.push(await openRoom(edge, key, { seconds: 600, increment: 0 }));
  expect(pairs).toHaveLength(SAMPLES.length);
  const tokens = pairs.map(([one]) => one.token);
  while (pairs.length) {
    const lines = pairs.map(([one]) => one.state.game);
    const answers = askCommand(["best", "--level", "2"], lines).map((answer) => JSON.parse(answer).move);
    await Promise.all([paceFrames(), ...pairs.map((pair, index) => playSeen(pair, Number(pair[0].state.running), answers[index]))]);
    pairs = pairs.filter(([one]) => one.state.phase === "playing");
  }
  const lastLine = async (token) => (await edge.call("online/record", { cursor: 0 }, { token })).finished[0]?.game;
  await expect.poll(async () => (await Promise.all(tokens.map(lastLine))).filter(Boolean).length).toBe(SAMPLES.length);
  const lines = await Promise.all(tokens.map(lastLine));
  expect(askCommand(["state"], lines).filter((answer) => JSON.parse(answer).result === null)).toEqual([]);
  expect([lines.filter((line) => /resign|timeout/.test(line)), edge.log]).toEqual([[], ""]);
});

test("a ranked game outlives a killed server with the right clocks, and is rated", async ({ edge }) => {
  const tokens = [await edge.newAccount(), await edge.newAccount()];
  const found = tokens.map((token) => connect(edge, "ranked/grid-6", token).until(({ type }) => type === "go"));
  const [{ code }] = await Promise.all(found);
  let pair = await sitDown(edge, code, tokens);
  for (const [ply, word] of ["a1", "b1", "a2"].entries()) await playSeen(pair, 1 + (ply % 2), word);
  const before = pair[0].state.seats.map((seat) => seat.clock_ms);
  // Twice is 20 s by the server's clock, which is the longest time between heartbeats, and this clock's come sooner.
  await untilSilenceIsNoticed(edge);
  await untilSilenceIsNoticed(edge);
  await edge.kill();
  await edge.start();

  const waiter = connect(edge, `match/${code}`, pair[0].token);
  const stopped = await waiter.until(({ type }) => type === "state");
  expect([stopped.game, stopped.running, stopped.seats[0].clock_ms]).toEqual(["grid-6,opening=swap a1 b1 a2", null, before[0]]);
  // The mover is charged up to the last heartbeat, and their clock stands still until they are back.
  expect(stopped.seats[1].clock_ms).toBeLessThan(before[1]);
  const resumed = await connect(edge, `match/${code}`, pair[1].token).until(({ type }) => type === "state");
  expect([resumed.running, resumed.seats[1].clock_ms]).toEqual(["2", stopped.seats[1].clock_ms]);
  pair = await sitDown(edge, code, tokens);
  for (const [index, word] of ["b2", "a3", "b3", "a4"].entries()) await playSeen(pair, 2 - (index % 2), word);
  const rated = await pair[0].until((frame) => frame.seats?.[0].rated);
  expect(rated.seats.map((seat) => seat.rated)).toEqual([1362, 1038]);
});

test("a season's end runs on the real database", async ({ edge }) => {
  const ladder = (season = null) => edge.call("online/ladder", { mode: "ultimate", season, page: 0 });
  const { season } = await ladder();
  await edge.kill();
  const database = new DatabaseSync(globSync(`${edge.data}/ladders/*.sqlite`).find((path) => !path.includes("metadata")));
  const player = JSON.stringify({ tag: "ab", name: "Ada", avatar: "", rating: null, is_provisional: false, bot: null });
  database.prepare("INSERT INTO ratings VALUES ('a', ?, 1600000000, 70000000, 60000, ?, 9, ?)").run(player, Date.now(), Date.now() + 1e9);
  database.prepare("UPDATE seasons SET ends_at = ?").run(Date.now());
  database.close();
  await edge.start();
  expect(await ladder()).toMatchObject({ season: { number: season.number + 1 }, players: [] });
  expect((await ladder(season.number)).players).toMatchObject([{ name: "Ada", rating: 1600 }]);
});

test("a foreign origin, a binary frame, an unknown game and a socket that never greets are turned away", async ({ edge }) => {
  const upgrade = (origin) =>
    new Promise((resolve) => {
      const key = { "sec-websocket-key": "dGhyb3VnaGxpbmUtdGVzdA==", "sec-websocket-version": "13" };
      const headers = { connection: "upgrade", upgrade: "websocket", origin, ...key };
      const answered = ({ statusCode, socket }) => (socket.destroy(), resolve(statusCode));
      request(`${edge.url}api/v1/live/casual/classic`, { headers }).on("response", answered).on("upgrade", answered).end();
    });
  expect([await upgrade("https://example.com"), await upgrade(edge.url.slice(0, -1))]).toEqual([403, 101]);

  const farewell = async (client) => (await client.until(({ type }) => type === "bye")).reason;
  const silent = connect(edge, "casual/classic");
  silent.socket.onopen = null;
  const [one, two] = await openRoom(edge, "classic");
  await begin([one, two]);
  one.socket.send(new Uint8Array(4));
  expect([await farewell(one), await farewell(connect(edge, "match/AAAA-AAAA"))]).toEqual(["bad_frame", "no_such_game"]);
  expect((await two.until(({ seats }) => !seats[0].is_present)).seats[0].grace_ms).toBeGreaterThan(40_000);
  expect(await farewell(silent)).toBe("silent");
});

test("pings keep a waiting room's socket through hibernation", async ({ edge }) => {
  const tokens = [await edge.newAccount(), await edge.newAccount()];
  const { code } = await edge.call("online/room", { setup: "classic", timing: null }, { token: tokens[0] });
  const host = connect(edge, `match/${code}`, tokens[0]);
  await host.until(({ phase }) => phase === "waiting");
  // A later room, whose host sends no pings, shows when the server has dropped what is silent.
  const token = await edge.newAccount();
  const other = await edge.call("online/room", { setup: "classic", timing: null }, { token });
  const silent = connect(edge, `match/${other.code}`, token);
  silent.stopPinging();
  await silent.until(({ reason }) => reason === "silent");
  connect(edge, `match/${code}`, tokens[1]);
  expect((await host.until(({ phase }) => phase === "playing")).seats.map((seat) => seat.is_present)).toEqual([true, true]);
});
