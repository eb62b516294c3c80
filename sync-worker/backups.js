// Backups of a self-hosted server. Each is its data folder as of one instant, with a manifest of every file's hash.
//
// No transaction spans two objects, so copying one database at a time would not be consistent. The files are copied while
// workerd runs, and then it is paused while those that have changed are copied again. What that gives is what a kill would
// have left, which SQLite's logs and the objects' outboxes recover from.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { dirname, join, relative } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const MANIFEST = "manifest.json";
const FORMAT = 1;
const NAME = /^\d{4}-\d\d-\d\dT[\d-]+Z$/;
const PARTIAL = ".partial";
/** A file's time is no finer than this on any file system. */
const CLOCK_SLACK_MS = 2000;

/** SQLite rebuilds its `-shm` files. @param {string} folder */
function filesIn(folder) {
  const files = fs.readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map((entry) => relative(folder, join(entry.parentPath, entry.name)));
  return paths.filter((path) => /\.sqlite(-wal|-journal)?$/.test(path)).sort();
}

/** @param {string} from @param {string} to @param {string} path */
function copy(from, to, path) {
  fs.mkdirSync(dirname(join(to, path)), { recursive: true, mode: 0o700 });
  fs.copyFileSync(join(from, path), join(to, path), fs.constants.COPYFILE_FICLONE);
}

/** @param {string} path */
async function hashOf(path) {
  const hash = createHash("sha256");
  for await (const chunk of fs.createReadStream(path)) hash.update(chunk);
  return hash.digest("hex");
}

/** @param {string} path */
function flush(path) {
  const file = fs.openSync(path, "r");
  fs.fsyncSync(file);
  fs.closeSync(file);
}

/** A signal takes a moment to arrive. @param {number} pid */
function isPaused(pid) {
  const stat = `/proc/${pid}/stat`;
  if (fs.existsSync(stat)) return /\) T /.test(fs.readFileSync(stat, "utf8"));
  return execFileSync("ps", ["-o", "stat=", "-p", String(pid)], { encoding: "utf8" }).trim().startsWith("T");
}

/** Gives the time at which each file's copy began. @param {string} data @param {string} folder */
function copyWhileRunning(data, folder) {
  /** @type {Map<string, number>} */
  const copied = new Map();
  for (const path of filesIn(data)) {
    try {
      const time = Date.now();
      copy(data, folder, path);
      copied.set(path, time);
    } catch (error) {
      // A log comes and goes with its object.
      if (/** @type {NodeJS.ErrnoException} */ (error).code !== "ENOENT") throw error;
    }
  }
  return copied;
}

/** @param {string} data @param {string} folder @param {Map<string, number>} copied */
function copyChanges(data, folder, copied) {
  const present = new Set(filesIn(data));
  for (const path of present) {
    if (fs.statSync(join(data, path)).mtimeMs > (copied.get(path) ?? 0) - CLOCK_SLACK_MS) copy(data, folder, path);
  }
  return present;
}

/** The whole ones, the oldest first. @param {string} backups */
export function listBackups(backups) {
  return fs.existsSync(backups) ? fs.readdirSync(backups).filter((name) => NAME.test(name)).sort() : [];
}

/**
 * Makes one, and then removes all but the latest `kept`. `pid` is workerd's, if it is running.
 * @param {{ data: string, backups: string, kept: number, pid?: number }} options
 */
export async function backUp({ data, backups, kept, pid }) {
  if (!fs.existsSync(data)) throw new Error(`there is no data folder at ${data}`);
  const partial = join(backups, PARTIAL);
  fs.rmSync(partial, { recursive: true, force: true });
  fs.mkdirSync(partial, { recursive: true, mode: 0o700 });
  const [copied, pausedAt] = [copyWhileRunning(data, partial), Date.now()];
  let present;
  try {
    if (pid) process.kill(pid, "SIGSTOP");
    while (pid && !isPaused(pid)) await sleep(1);
    present = copyChanges(data, partial, copied);
  } finally {
    if (pid) process.kill(pid, "SIGCONT");
  }
  const pausedMs = pid ? Date.now() - pausedAt : 0;
  for (const path of copied.keys()) if (!present.has(path)) fs.rmSync(join(partial, path));
  /** @type {Record<string, string>} */
  const files = {};
  for (const path of present) {
    flush(join(partial, path));
    files[path] = await hashOf(join(partial, path));
  }
  fs.writeFileSync(join(partial, MANIFEST), JSON.stringify({ format: FORMAT, files }, null, 1), { flush: true });
  const folder = join(backups, new Date(pausedAt).toISOString().replace(/[:.]/g, "-"));
  fs.renameSync(partial, folder);
  flush(backups);
  for (const name of listBackups(backups).slice(0, -kept)) fs.rmSync(join(backups, name), { recursive: true });
  return { folder, files: present.size, pausedMs };
}

/** @param {string} backup @returns {{ format?: number, files?: Record<string, string> } | undefined} */
function readManifest(backup) {
  try {
    return JSON.parse(fs.readFileSync(join(backup, MANIFEST), "utf8"));
  } catch {
    return undefined;
  }
}

/** Checks the whole backup before it writes anything. @param {string} backup @param {string} data */
export async function restore(backup, data) {
  if (fs.existsSync(data) && filesIn(data).length) throw new Error(`${data} holds data already. Restore into an empty folder.`);
  const manifest = readManifest(backup);
  if (!manifest?.files) throw new Error(`${backup} is not a backup: it has no readable ${MANIFEST}`);
  if (manifest.format !== FORMAT) throw new Error(`${backup} was made by a later release`);
  const present = new Set(filesIn(backup));
  for (const [path, hash] of Object.entries(manifest.files)) {
    if (!present.has(path) || (await hashOf(join(backup, path))) !== hash) throw new Error(`${backup} is damaged at ${path}`);
  }
  fs.mkdirSync(data, { recursive: true, mode: 0o700 });
  for (const path of Object.keys(manifest.files)) copy(backup, data, path);
  return Object.keys(manifest.files).length;
}
