// The operator's commands, as they are run.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, existsSync, mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { CONFIG, fakeChange, withCalls } from "../support/edge.js";
import { openRoom, playSeen, pliesOf, sitDown } from "../support/live.js";
import { OPERATE } from "../support/push.js";
import { expect, test } from "../support/test.js";

const environment = (settings) => ({ ...process.env, PORT: "0", WORKERD_CONFIG: CONFIG, BACKUP_HOURS: "0", ...settings });

async function operate(settings, ...command) {
  const run = promisify(execFile)("node", [OPERATE, ...command], { env: environment(settings) });
  const { stdout, stderr } = await run.catch((error) => error);
  return (stdout + stderr).trim();
}

async function host(settings, script = OPERATE) {
  const child = spawn("node", [script, "host"], { env: environment({ SIGN_UPS_PER_HOUR: "100000", ...settings }) });
  const [, url, port] = /(http:[^ ]+:(\d+)\/)/.exec(String(await once(child.stdout, "data")));
  return withCalls({ url, port, stop: () => Promise.all([once(child, "exit"), child.kill()]) });
}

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
      await new Promise((resolve) => setTimeout(resolve, 200));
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

test("a setting that the worker would pass over stops the server from starting", async () => {
  const refusal = (settings) => operate({ DATA_DIR: test.info().outputPath("data"), ...settings }, "host");
  expect(await refusal({ SEASON_DAYS: "-1" })).toContain("SEASON_DAYS must be a whole number");
  expect(await refusal({ ARENA_MINUTES: "30", ARENA_EVERY_MINUTES: "2" })).toContain("cannot be more than");
  expect(await refusal({ PUSH_PUBLIC_KEY: "x", PUSH_PRIVATE_KEY: "y" })).toContain("must be a pair");
  const keys = Object.fromEntries((await operate({}, "push-keys")).split("\n").map((line) => line.split("=")));
  expect(await refusal({ ...keys, PUSH_CONTACT: "me@example.org" })).toContain("must begin with mailto:");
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
