// What is on the disk after a deletion, a restore, an upgrade, and requests for things that never were.
import { cpSync, existsSync, globSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { fakeChange, filesHolding, filesUnder } from "../support/edge.js";
import { connect, openRoom, playSeen, sitDown } from "../support/live.js";
import { ADMIN_TOKEN, SOCIAL_SETTINGS, newPlayer } from "../support/social.js";
import { expect, test } from "../support/test.js";

const NAME = "Zebulon";
const WORDS = "Meet me by the old oak";
const PASSWORD = "correct horse";
const RELEASED = new URL("../fixtures/e35c802/", import.meta.url);

test.use({ edgeVariables: { ...SOCIAL_SETTINGS, SOCKETS_PER_MINUTE: "10000" } });

const databasesOf = (edge, kind) => globSync(`${edge.data}/${kind}/*.sqlite`).filter((path) => !path.endsWith("metadata.sqlite"));
const backUp = async (edge) => /to (\S+?),? /.exec(`${await edge.operate("backup")} `)[1];

function passwordHash(edge, name) {
  for (const path of databasesOf(edge, "accounts")) {
    const database = new DatabaseSync(path, { readOnly: true });
    const row = database.prepare("SELECT password_hash FROM account WHERE name = ?").get(name);
    database.close();
    if (row) return row.password_hash;
  }
}

/** Gives the player, and the bytes that must go with them. */
async function leaveTracesEverywhere(edge, friend) {
  const [leaver, change] = [await newPlayer(edge, NAME), fakeChange("facts.a.0")];
  await leaver.call("sync", { cursor: 0, push: [change] });
  await leaver.befriend(friend.code);
  await friend.befriend(leaver.code);
  const tokens = [leaver.token, friend.token];
  const [{ code }] = await Promise.all(tokens.map((token) => connect(edge, "ranked/grid-6", token).until(({ type }) => type === "go")));
  const pair = await sitDown(edge, code, tokens);
  for (const [ply, word] of "a1 b1 a2 b2 a3 b3 a4".split(" ").entries()) await playSeen(pair, 1 + (ply % 2), word);
  await pair[0].until((frame) => frame.seats?.[0].rated);
  await leaver.call("online/room", { setup: "classic", days: 1, friend: friend.code });
  await leaver.call("tournaments/enter", { id: (await edge.call("tournaments", {})).arenas[1].id, intent: "enter" });
  await friend.call("players/report", { whom: { code: leaver.code }, complaint: "name", text: "" });
  await leaver.call("chat/send", { whom: { code: friend.code }, text: WORDS, key: 1 });
  await friend.call("players/report", { whom: { code: leaver.code }, complaint: "conduct", text: "" });
  return { leaver, marks: [NAME, NAME.toLowerCase(), WORDS, passwordHash(edge, NAME), Buffer.from(change.bytes, "base64")] };
}

test("a deleted account is in no file of the data and in no new backup, and everybody else's still works", async ({ edge }) => {
  const friend = await newPlayer(edge, "Bo");
  const listening = connect(edge, `inbox/${friend.token.split(".")[0]}`, friend.token);
  const { leaver, marks } = await leaveTracesEverywhere(edge, friend);
  const kinds = new Set(filesHolding(edge.data, marks).map((path) => path.split("/")[0]));
  expect([...kinds].sort()).toEqual(
    ["accounts", "directory", "galleries", "inboxes", "ladders", "matches", "office", "queues", "referees", "roster", "tournaments"],
  );
  expect((await leaver.call("account/delete", { password: PASSWORD })).status).toBe(200);
  await expect.poll(() => filesHolding(edge.data, marks), { timeout: 60_000 }).toEqual([]);
  expect(filesHolding(await backUp(edge), marks)).toEqual([]);

  await (await newPlayer(edge, "Cy")).befriend(friend.code);
  await listening.until(({ contacts }) => contacts?.length === 1 && contacts[0].player.name === "Cy");
  expect((await friend.call("online/record", { cursor: 0 })).finished).toMatchObject([{ opponent: { is_former: true } }]);
  expect([(await edge.call("admin/queue", {}, { token: ADMIN_TOKEN })).cases, edge.log]).toEqual([[], ""]);
});

test("an expired match leaves no byte, and then no file", async ({ edge }) => {
  const pair = await openRoom(edge, "pente");
  for (const [ply, word] of ["g7", "h8"].entries()) await playSeen(pair, 1 + ply, word);
  pair[0].send({ type: "resign" });
  await pair[1].until(({ phase }) => phase === "over");
  const [path] = databasesOf(edge, "matches");
  const database = new DatabaseSync(path);
  await expect.poll(() => database.prepare("SELECT 1 FROM outbox").all()).toEqual([]);
  await edge.kill();
  database.exec("UPDATE bout SET state = json_set(state, '$.idle_since', 0)");
  database.close();
  await edge.start();
  expect(await connect(edge, `match/${pair[0].state.code}`, pair[0].token).until(() => true)).toMatchObject({ reason: "no_such_game" });
  await expect.poll(() => filesHolding(join(edge.data, "matches"), ["g7 h8"])).toEqual([]);
  await expect.poll(() => existsSync(path), { timeout: 180_000 }).toBe(false);
});

for (const isCarriedOff of [false, true]) {
  test(`a deletion outlives the restore of an earlier backup${isCarriedOff ? " that is all that is left" : ""}`, async ({ edge }, info) => {
    const friend = await newPlayer(edge, "Bo");
    const { leaver, marks } = await leaveTracesEverywhere(edge, friend);
    const backup = await backUp(edge);
    expect(filesHolding(backup, marks)).not.toEqual([]);
    await leaver.call("account/delete", { password: PASSWORD });
    await edge.kill();
    rmSync(edge.data, { recursive: true });
    if (isCarriedOff) {
      cpSync(backup, info.outputPath("elsewhere"), { recursive: true });
      rmSync(edge.backups, { recursive: true });
    }
    expect(await edge.operate("restore", ...(isCarriedOff ? [info.outputPath("elsewhere")] : []))).toMatch(/^Restored/);
    await edge.start();
    expect(await leaver.call("account")).toEqual({ status: 401, error: "signed_out" });
    expect((await edge.call("sign-in", { name: NAME, password: PASSWORD, device: "" })).status).toBe(403);
    await expect.poll(() => filesHolding(edge.data, marks), { timeout: 60_000 }).toEqual([]);
    expect((await friend.call("inbox", { read: [] })).contacts).toEqual([]);
  });
}

test("made-up tokens and codes leave no file", async ({ edge }) => {
  const player = await newPlayer(edge);
  const files = () => filesUnder(edge.data).filter((path) => path.endsWith(".sqlite") && !path.startsWith("throttle/"));
  const before = files();
  for (let number = 1000; number < 1050; number++) {
    const [id, code] = [String(number).repeat(8), `AAAA-${number}`];
    expect((await edge.call("sync", { cursor: 0, push: [] }, { token: `${id}.x` })).status).toBe(401);
    expect((await player.call("online/act", { code, frame: { type: "resign" } })).status).toBe(404);
    for (const path of [`match/${code}`, `tournament/${code}`, `inbox/${id}`]) {
      expect((await connect(edge, path, `${id}.x`).until(() => true)).type).toBe("bye");
    }
  }
  expect([files(), edge.log]).toEqual([before, ""]);
});

/** The fixture's room and link code were made long ago. */
function keepFromExpiring(edge) {
  for (const [kind, table, change] of [
    ["matches", "bout", "state = json_set(state, '$.idle_since', unixepoch() * 1000)"],
    ["accounts", "account", "link_expires_at = link_expires_at * 2"],
    ["directory", "entries", "expires_at = expires_at * 2"],
  ]) {
    for (const path of databasesOf(edge, kind)) {
      const database = new DatabaseSync(path);
      if (database.prepare("SELECT 1 FROM sqlite_master WHERE name = ?").get(table)) database.exec(`UPDATE ${table} SET ${change}`);
      database.close();
    }
  }
}

test("data, tokens and codes from release e35c802 work, and what it had deleted goes", async ({ edge }) => {
  const { ada, bo, guest, room, change, deletedName } = JSON.parse(readFileSync(new URL("secrets.json", RELEASED)));
  await edge.kill();
  rmSync(edge.data, { recursive: true });
  cpSync(new URL("data", RELEASED), edge.data, { recursive: true });
  expect(filesHolding(edge.data, [deletedName])).not.toEqual([]);
  keepFromExpiring(edge);
  await edge.start();
  const as = ({ token }, path, call = {}) => edge.call(path, call, { token });
  expect((await as(ada, "sync/document", { doc: change.doc, cursor: 0 })).changes).toEqual([change]);
  expect(await as(guest, "sync", { cursor: 0, push: [] })).toMatchObject({ name: null, is_left_behind: true });
  expect((await as(ada, "online/record", { cursor: 0 })).finished).toHaveLength(1);
  expect((await as(ada, "players/search", { text: bo.code })).players).toMatchObject([{ player: { name: "Bo" }, tie: "friend" }]);
  expect(await connect(edge, `match/${room}`, ada.token).until(() => true)).toMatchObject({ code: room, game: "pente" });
  const { tag } = (await as(ada, "inbox", { read: [] })).player;
  expect(await as(bo, "players/page", { tag })).toMatchObject({ player: { name: "Ada" }, records: [[expect.any(String), {}]] });
  expect(await as(guest, "players/name", { name: "Аdа" })).toEqual({ status: 409, error: "name_taken" });
  expect((await as(ada, "chat/send", { whom: { code: bo.code }, text: WORDS, key: 1 })).messages).toHaveLength(1);
  expect((await edge.call("link", { code: ada.linkCode, device: "" })).name).toBe("Ada");
  expect((await edge.call("sign-in", { name: "ada", password: PASSWORD, device: "" })).name).toBe("Ada");
  expect((await edge.call("recover", { name: "Bo", code: bo.recoveryCode, password: PASSWORD, device: "" })).name).toBe("Bo");
  await expect.poll(() => filesHolding(edge.data, [deletedName, deletedName.toLowerCase()])).toEqual([]);
  expect(edge.log).toBe("");
});
