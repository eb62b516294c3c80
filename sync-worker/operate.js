// An operator's commands: `node operate.js host | backup | restore [BACKUP] | push-keys`. docs/hosting.md has their settings.
import { createECDH, generateKeyPairSync } from "node:crypto";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { listBackups, restore } from "./backups.js";
import { askServer, host, makeBackup } from "./hosting.js";

const WHOLE_NUMBERS = [
  "QUOTA_BYTES", "SIGN_UPS_PER_HOUR", "SOCKETS_PER_MINUTE", "GRACE_SECONDS",
  "BACKFILL_SECONDS", "SEASON_DAYS", "ARENA_MINUTES", "ARENA_EVERY_MINUTES",
];

/** @param {string} name */
const variable = (name) => process.env[name] || undefined;

/** @param {string} name @param {number} usual @param {number} least */
function number(name, usual, least) {
  const value = Number(variable(name) ?? usual);
  if (!(value >= least)) throw new Error(`${name} must be a number, and at least ${least}`);
  return value;
}

function settings() {
  const data = resolve(variable("DATA_DIR") ?? join(variable("XDG_DATA_HOME") ?? join(homedir(), ".local/share"), "throughline"));
  const backups = resolve(variable("BACKUP_DIR") ?? `${data}-backups`);
  if (`${backups}/`.startsWith(`${data}/`)) throw new Error("BACKUP_DIR must be outside DATA_DIR");
  return { data, backups, hours: number("BACKUP_HOURS", 24, 0), kept: Math.floor(number("BACKUPS_KEPT", 14, 1)) };
}

/** @param {string} publicKey @param {string} privateKey */
function isKeyPair(publicKey, privateKey) {
  try {
    const pair = createECDH("prime256v1");
    pair.setPrivateKey(privateKey, "base64url");
    return pair.getPublicKey("base64url") === publicKey;
  } catch {
    return false;
  }
}

/** The worker has nobody to tell, so it would pass over these mistakes in silence. */
function checkWorkerSettings() {
  const wrong = WHOLE_NUMBERS.find((name) => !/^\d{1,18}$/.test(variable(name)?.trim() ?? "0"));
  if (wrong) throw new Error(`${wrong} must be a whole number`);
  if (number("ARENA_MINUTES", 1, 1) > number("ARENA_EVERY_MINUTES", 180, 1)) {
    throw new Error("ARENA_MINUTES cannot be more than ARENA_EVERY_MINUTES");
  }
  const [token, push] = [variable("ADMIN_TOKEN"), ["PUSH_PUBLIC_KEY", "PUSH_PRIVATE_KEY", "PUSH_CONTACT"]];
  const [publicKey, privateKey, contact] = push.map((name) => variable(name)?.trim());
  if (publicKey && privateKey && !isKeyPair(publicKey, privateKey)) throw new Error("the push keys must be a pair from push-keys");
  if (contact && !/^(mailto|https):/.test(contact)) throw new Error("PUSH_CONTACT must begin with mailto: or https:");
  if (token && token.trim().length < 24) console.error("ADMIN_TOKEN has under 24 characters, so there is no admin page.");
  if (push.some(variable) && !push.every(variable)) console.error(`Push is off, since it needs all of ${push.join(", ")}.`);
}

/** @type {Record<string, (argument?: string) => Promise<string | void>>} */
const COMMANDS = {
  host() {
    checkWorkerSettings();
    const [site, config] = [fileURLToPath(new URL("../dist", import.meta.url)), variable("WORKERD_CONFIG")];
    const [port, address] = [number("PORT", 8787, 0), variable("ADDRESS") ?? "127.0.0.1"];
    return host(settings(), { site, port, address, config: config && resolve(config) });
  },

  async backup() {
    const own = settings();
    return (existsSync(own.data) ? await askServer(own.data, "backup") : undefined) ?? makeBackup(own);
  },

  async restore(chosen) {
    const { data, backups } = settings();
    const latest = listBackups(backups).at(-1);
    const backup = chosen ? resolve(chosen) : latest && join(backups, latest);
    if (!backup) throw new Error(`there is no backup in ${backups}`);
    if (existsSync(data) && (await askServer(data, "ping")) !== undefined) throw new Error(`stop the server on ${data} first`);
    return `Restored ${await restore(backup, data)} files from ${backup} to ${data}`;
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
