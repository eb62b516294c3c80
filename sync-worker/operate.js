// An operator's commands: `node operate.js host | backup | restore [BACKUP] | push-keys`. docs/operators/settings.md has their settings.
import { generateKeyPairSync } from "node:crypto";
import { existsSync, mkdirSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { backUp, checkBackup, copyBack, listBackups } from "./backups.js";
import { askServer } from "./control.js";
import { Deletions } from "./deletions.js";
import { Mutex, databaseFiles } from "./files.js";
import { Server } from "./hosting.js";
import { Scrubber } from "./scrubber.js";

const MAX_PORT = 65_535;

/** @param {string} name */
const variable = (name) => process.env[name]?.trim() || undefined;

/** @param {string} name @param {number} least */
function number(name, least) {
  const text = variable(name);
  if (text === undefined) return undefined;
  const value = Number(text);
  if (!Number.isFinite(value) || value < least) throw new Error(`${name} must be a number, and at least ${least}`);
  return value;
}

/** @returns {import("./hosting.js").Settings} */
function readSettings() {
  const data = resolve(variable("DATA_DIR") ?? join(variable("XDG_DATA_HOME") ?? join(homedir(), ".local/share"), "throughline"));
  const backups = resolve(variable("BACKUP_DIR") ?? `${data}-backups`);
  if (`${backups}/`.startsWith(`${data}/`)) throw new Error("BACKUP_DIR must be outside DATA_DIR");
  const config = resolve(variable("WORKERD_CONFIG") ?? fileURLToPath(new URL("workerd.capnp", import.meta.url)));
  if (!existsSync(config)) throw new Error(`WORKERD_CONFIG names ${config}, and there is no such file`);
  return {
    site: fileURLToPath(new URL("../dist", import.meta.url)),
    config,
    data,
    backups,
    hours: number("BACKUP_HOURS", 0) ?? 24,
    kept: Math.floor(number("BACKUPS_KEPT", 1) ?? 14),
    reserve: number("RESERVED_BYTES", 0),
  };
}

function readAddress() {
  const [address, port] = [variable("ADDRESS") ?? "127.0.0.1", number("PORT", 0) ?? 8787];
  if (!Number.isInteger(port) || port > MAX_PORT) throw new Error(`PORT must be a whole number up to ${MAX_PORT}`);
  if (!/^([\w.*-]+|\[[\da-f:.]+\])$/i.test(address)) throw new Error("ADDRESS must be a name, an IPv4 address or an IPv6 one in brackets");
  return { address, port };
}

function mentionWhatIsOff() {
  const [token, push] = [variable("ADMIN_TOKEN"), ["PUSH_PUBLIC_KEY", "PUSH_PRIVATE_KEY", "PUSH_CONTACT"]];
  if (token && token.length < 24) console.error("ADMIN_TOKEN has under 24 characters, so there is no admin page.");
  if (push.some(variable) && !push.every(variable)) console.error(`Push is off, since it needs all of ${push.join(", ")}.`);
}

/** @type {Record<string, (argument?: string) => Promise<string | void>>} */
const COMMANDS = {
  async host() {
    const [settings, { address, port }] = [readSettings(), readAddress()];
    mentionWhatIsOff();
    const server = new Server(settings);
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => server.stop().then(() => process.exit(0)));
    await server.prepare();
    const chosenPort = await server.listen(address, port);
    console.log(`\nThroughline is at http://${address}:${chosenPort}/ with its data in ${settings.data} (Ctrl-C stops it)`);
    await server.maintain();
  },

  async backup() {
    const settings = readSettings();
    const { data, backups } = settings;
    if (!existsSync(data)) throw new Error(`there is no data folder at ${data}`);
    const madeByServer = await askServer(data, "backup");
    if (madeByServer) return madeByServer;
    const scrubber = new Scrubber(data, new Mutex());
    await scrubber.scrubAllOnce().finally(() => scrubber.stop());
    const report = await backUp(settings);
    new Deletions(data, backups).copyToBackups();
    return report;
  },

  async restore(chosen) {
    const settings = readSettings();
    const { data, backups } = settings;
    const latest = listBackups(backups).at(-1);
    const backup = chosen ? resolve(chosen) : latest && join(backups, latest);
    if (!backup) throw new Error(`there is no backup in ${backups}`);
    if (existsSync(data)) {
      if ((await askServer(data, "status")) !== undefined) throw new Error(`stop the server on ${data} first`);
      if ((await databaseFiles(data)).length) throw new Error(`${data} holds data already. Restore into an empty folder.`);
    }
    const files = await checkBackup(backup);
    mkdirSync(data, { recursive: true, mode: 0o700 });
    // The list comes first, so that even a restore that is cut short brings nobody back.
    new Deletions(data, backups).learnFrom(backup);
    Scrubber.markUnscrubbed(data);
    await copyBack(backup, data, files);
    const server = new Server(settings);
    await server.prepare().finally(() => server.stop());
    return `Restored ${files.length} files from ${backup} to ${data}`;
  },

  async "push-keys"() {
    const { x = "", y = "", d } = generateKeyPairSync("ec", { namedCurve: "P-256" }).privateKey.export({ format: "jwk" });
    const point = Buffer.concat([Buffer.from([4]), Buffer.from(x, "base64url"), Buffer.from(y, "base64url")]);
    return `PUSH_PUBLIC_KEY=${point.toString("base64url")}\nPUSH_PRIVATE_KEY=${d}`;
  },
};

try {
  const [command, argument] = process.argv.slice(2);
  if (!Object.hasOwn(COMMANDS, command)) throw new Error(`the commands are ${Object.keys(COMMANDS).join(", ")}`);
  const report = await COMMANDS[command](argument);
  if (report) console.log(report);
} catch (error) {
  console.error(`throughline: ${error instanceof Error ? error.message : error}`);
  process.exit(1);
}
