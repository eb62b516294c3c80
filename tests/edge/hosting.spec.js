// The operator's commands, as they are run.
import { execFile, spawnSync } from "node:child_process";
import { appendFileSync, existsSync, mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { OPERATE, environment, fakeChange, operate, startEdge, workerdsOf } from "../support/edge.js";
import { openRoom, playSeen, pliesOf, sitDown } from "../support/live.js";
import { paceFrames } from "../support/pace.js";
import { expect, test } from "../support/test.js";

async function host({ DATA_DIR, ...settings }, script) {
  const server = await startEdge(DATA_DIR, { SIGN_UPS_PER_HOUR: "100000", ...settings }, script);
  return Object.assign(server, { stop: server.kill });
}

const health = async (edge) => {
  const answer = await fetch(`${edge.url}api/health`, { headers: { connection: "close" } });
  return { status: answer.status, ...(await answer.json()) };
};

test("a backup taken under load restores into an empty folder with every account and game", async () => {
  const [DATA_DIR, BACKUP_DIR, restored] = ["data", "backups", "restored"].map((name) => test.info().outputPath(name));
  const server = await host({ DATA_DIR, BACKUP_DIR });
  const [accounts, games, load] = [[], await Promise.all(Array.from({ length: 8 }, () => openRoom(server, "gomoku-15"))), { isOn: true }];
  const signUp = async () => {
    while (load.isOn) {
      const [token, change] = [await server.newAccount(), fakeChange("d")];
      await server.call("sync", { cursor: 0, push: [change] }, { token });
      accounts.push({ token, change });
    }
  };
  // Along the rows, marks alternate. Every second pair of rows is shifted, so that no line forms.
  const word = (ply, row = Math.floor(ply / 14)) => `${"abcdefghijklmno"[(ply % 14) + (Math.floor(row / 2) % 2)]}${row + 1}`;
  const play = async (pair) => {
    for (let ply = 0; load.isOn && ply < 200; ply++) {
      await playSeen(pair, 1 + (ply % 2), word(ply));
      await paceFrames();
    }
  };
  const busy = Promise.all([signUp(), signUp(), ...games.map(play)]);
  await expect.poll(() => accounts.length > 30 && games.every(([{ state }]) => pliesOf(state) > 4), { timeout: 60_000 }).toBe(true);
  const [acknowledged, seen] = [[...accounts], games.map(([{ state }]) => state.game)];
  expect(await operate({ DATA_DIR, BACKUP_DIR }, "backup")).toMatch(/^Backed up \d+ files to .* paused for \d+ ms$/);
  expect(accounts.length).toBeGreaterThan(acknowledged.length);
  load.isOn = false;
  await busy;
  expect(await operate({ DATA_DIR, BACKUP_DIR }, "restore")).toContain("stop the server");
  expect(await operate({ DATA_DIR, BACKUP_DIR }, "host")).toContain("a server is running");
  await server.stop();

  expect(await operate({ DATA_DIR, BACKUP_DIR }, "restore")).toContain("Restore into an empty folder");
  expect(await operate({ DATA_DIR: restored, BACKUP_DIR }, "restore")).toMatch(/^Restored/);
  const again = await host({ DATA_DIR: restored });
  for (const { token, change } of acknowledged) {
    expect((await again.call("sync/document", { doc: "d", cursor: 0 }, { token })).changes).toEqual([change]);
  }
  for (const [index, pair] of games.entries()) {
    const back = await sitDown(again, pair[0].state.code, pair.map(({ token }) => token));
    const plies = pliesOf(back[0].state);
    expect([back[0].state.game.startsWith(seen[index]), pair[0].state.game.startsWith(back[0].state.game)]).toEqual([true, true]);
    await playSeen(back, 1 + (plies % 2), word(plies));
  }
  await again.stop();
});

test("backups come on a schedule, the latest are kept, and a damaged one restores nothing", async () => {
  const [DATA_DIR, BACKUP_DIR, restored] = ["data", "backups", "restored"].map((name) => test.info().outputPath(name));
  expect(await operate({ DATA_DIR, BACKUP_DIR }, "backup")).toContain("there is no data folder");
  expect(await operate({ DATA_DIR, BACKUPS_KEPT: "none" }, "host")).toContain("BACKUPS_KEPT must be a number");
  const [server, ever] = [await host({ DATA_DIR, BACKUP_DIR, BACKUP_HOURS: "0.0002", BACKUPS_KEPT: "2" }), new Set()];
  await server.newAccount();
  const present = () => (existsSync(BACKUP_DIR) ? readdirSync(BACKUP_DIR).filter((name) => !name.startsWith(".")) : []);
  await expect.poll(() => present().reduce((all, name) => all.add(name), ever).size, { timeout: 60_000 }).toBeGreaterThan(3);
  await server.stop();
  const [, latest] = /to (.*)$/.exec(await operate({ DATA_DIR, BACKUP_DIR, BACKUPS_KEPT: "2" }, "backup"));
  expect(present()).toHaveLength(2);

  const [file] = Object.keys(JSON.parse(readFileSync(join(latest, "manifest.json"))).files).slice(-1);
  appendFileSync(join(latest, file), "x");
  expect(await operate({ DATA_DIR: restored }, "restore", latest)).toContain(`is damaged at ${file}`);
  expect(await operate({ DATA_DIR: restored }, "restore", DATA_DIR)).toContain("is not a backup");
  expect(existsSync(restored)).toBe(false);
});

test("a setting that cannot be read stops the server from starting", async () => {
  const refusal = (settings) => operate({ DATA_DIR: test.info().outputPath("data"), ...settings }, "host");
  expect(await refusal({ SEASON_DAYS: "-1" })).toContain("SEASON_DAYS must be a whole number");
  expect(await refusal({ ARENA_MINUTES: "30", ARENA_EVERY_MINUTES: "2" })).toContain("cannot be more than");
  expect(await refusal({ PUSH_PUBLIC_KEY: "x", PUSH_PRIVATE_KEY: "y" })).toContain("must be a pair");
  expect(await refusal({ TRUSTED_PROXIES: "10.0.0.0/8, proxy.example.org" })).toContain("proxy.example.org is neither");
  expect(await refusal({ ALLOWED_ORIGINS: "example.org" })).toContain("ALLOWED_ORIGINS must list origins");
  expect(await refusal({ PORT: "80.5" })).toContain("PORT must be a whole number");
  expect(await refusal({ RESERVED_BYTES: "1 GB" })).toContain("RESERVED_BYTES must be a number");
  const keys = Object.fromEntries((await operate({}, "push-keys")).split("\n").map((line) => line.split("=")));
  expect(await refusal({ ...keys, PUSH_CONTACT: "me@example.org" })).toContain("must begin with mailto:");
});

test("too low a limit on open files stops the server from starting, by name", () => {
  const env = environment({ DATA_DIR: test.info().outputPath("data") });
  const { status, stderr } = spawnSync("sh", ["-c", 'ulimit -n 1024 && exec node "$0" host', OPERATE], { env, encoding: "utf8" });
  expect([status, stderr]).toEqual([1, expect.stringContaining("the limit on open files (ulimit -n) is 1024")]);
});

test("workerd and its helpers are started again when they die, and die with the host", async ({ edge }) => {
  const token = await edge.newAccount();
  await edge.call("account/name", { name: "Ada", password: "correct horse" }, { token });
  const signIn = () => edge.call("sign-in", { name: "Ada", password: "correct horse", device: "" }).catch(() => ({}));
  for (const config of ["workerd.capnp", "helper.capnp"]) {
    const [pid] = workerdsOf(edge, config);
    process.kill(pid, "SIGKILL");
    await expect.poll(async () => (await signIn()).status).toBe(200);
    expect(workerdsOf(edge, config)).toHaveLength(1);
    expect(workerdsOf(edge, config)).not.toContain(pid);
  }
  expect(edge.log).toContain("workerd stopped (SIGKILL), and is being started again");
  await edge.killHost();
  await edge.start();
  expect((await signIn()).status).toBe(200);
});

test("moves go on while the process that hashes passwords stands still", async ({ edge }) => {
  const [pair, token, [hasher]] = [await openRoom(edge, "classic"), await edge.newAccount(), workerdsOf(edge, "helper.capnp")];
  process.kill(hasher, "SIGSTOP");
  let isNamed = false;
  const naming = edge.call("account/name", { name: "Ada", password: "correct horse" }, { token }).then(() => (isNamed = true));
  for (const [ply, word] of ["a1", "a2", "b1", "b2", "c1"].entries()) await playSeen(pair, 1 + (ply % 2), word);
  expect(isNamed).toBe(false);
  process.kill(hasher, "SIGCONT");
  await naming;
});

test("a backup that fails leaves nothing behind, and health shows it until one succeeds", async ({ edge }) => {
  await edge.newAccount();
  expect(await health(edge)).toMatchObject({ status: 200, ok: true, last_backup_at: null, free_bytes: expect.any(Number) });
  const unreadable = join(edge.data, "accounts/folder.sqlite");
  mkdirSync(unreadable);
  expect(await edge.operate("backup")).toContain("the backup failed");
  expect(readdirSync(edge.backups)).toEqual([]);
  expect(await health(edge)).toMatchObject({ status: 503, ok: false, problems: ["backup_failed"] });
  rmSync(unreadable, { recursive: true });
  expect(await edge.operate("backup")).toMatch(/^Backed up/);
  expect(await health(edge)).toMatchObject({ status: 200, ok: true, last_backup_at: expect.any(Number), problems: [] });
});

test("a backup's pause does not touch idle accounts", async ({ edge }) => {
  await edge.newAccount();
  for (let number = 0; number < 1000; number++) writeFileSync(join(edge.data, `accounts/idle-${number}.sqlite`), "");
  const [, all, again] = /^Backed up (\d+) files .* again the (\d+) that/.exec(await edge.operate("backup"));
  expect([all > 1000, again < 20]).toEqual([true, true]);
});

test.describe("with only the reserve left on the disk", () => {
  test.use({ edgeVariables: { RESERVED_BYTES: "1e18" } });

  test("new data and backups are refused, and health says why", async ({ edge }) => {
    expect(await edge.call("accounts", { device: "" })).toEqual({ status: 507, error: "server_full" });
    expect(await health(edge)).toMatchObject({ status: 503, ok: false, problems: ["disk_full"] });
    expect(await edge.operate("backup")).toContain("has 0 MB to spare");
  });
});

test("the package serves the site and the API from outside the checkout", async () => {
  const [cwd, run] = [mkdtempSync(join(tmpdir(), "throughline-package-")), promisify(execFile)];
  await run(fileURLToPath(new URL("../../dev", import.meta.url)), ["package"], { cwd });
  await run("tar", ["-xzf", "throughline.tar.gz"], { cwd });
  const server = await host({ DATA_DIR: join(cwd, "data"), WORKERD_CONFIG: "" }, join(cwd, "throughline/sync-worker/operate.js"));
  try {
    const [, assets] = /data-assets="([^"]+)"/.exec(await (await fetch(`${server.url}play/classic`)).text());
    expect(WebAssembly.validate(await (await fetch(`${server.url}${assets}ui_bg.wasm`)).arrayBuffer())).toBe(true);
    const [token, change] = [await server.newAccount(), fakeChange("d")];
    await server.call("sync", { cursor: 0, push: [change] }, { token });
    expect((await server.call("sync/document", { doc: "d", cursor: 0 }, { token })).changes).toMatchObject([change]);
  } finally {
    await server.stop();
    rmSync(cwd, { recursive: true });
  }
});
