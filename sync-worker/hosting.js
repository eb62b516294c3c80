// A self-hosted server: workerd, its backups on a schedule, and a socket in its data folder by which a command asks for one.
import { once } from "node:events";
import { mkdirSync, rmSync, statSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { backUp, listBackups } from "./backups.js";
import { startWorkerd } from "./workerd.js";

/** From the data folder, since a socket's whole path can be only about 100 bytes. */
const CONTROL = "control.sock";
const HOUR_MS = 3_600_000;
const CHECK_MS = 60_000;

/**
 * @typedef {object} Settings
 * @property {string} data
 * @property {string} backups
 * @property {number} kept
 * @property {number} hours between two backups; 0 makes none
 */

/** `undefined` if no server is running on this folder. @param {string} data @param {"backup" | "ping"} request */
export async function askServer(data, request) {
  process.chdir(data);
  const socket = connect(CONTROL);
  try {
    await once(socket, "connect");
  } catch (error) {
    if (["ENOENT", "ECONNREFUSED"].includes(/** @type {NodeJS.ErrnoException} */ (error).code ?? "")) return undefined;
    throw error;
  }
  socket.end(request);
  const { error, report } = JSON.parse(await text(socket));
  if (error) throw new Error(error);
  return String(report);
}

/** @param {Settings} settings @param {number} [pid] */
export async function makeBackup(settings, pid) {
  const { folder, files, pausedMs } = await backUp({ ...settings, pid });
  return `Backed up ${files} files to ${folder}${pid ? `, with the server paused for ${pausedMs} ms` : ""}`;
}

/** Going by the latest one's age, a restart neither skips a backup nor makes an extra one. @param {Settings} settings */
function isBackupDue({ backups, hours }) {
  const latest = listBackups(backups).at(-1);
  return hours > 0 && (!latest || Date.now() - statSync(join(backups, latest)).mtimeMs >= hours * HOUR_MS);
}

/** Runs until it is stopped. @param {Settings} settings @param {{ site: string, port: number, address: string, config?: string }} place */
export async function host(settings, place) {
  const { data } = settings;
  mkdirSync(data, { recursive: true, mode: 0o700 });
  if ((await askServer(data, "ping")) !== undefined) throw new Error(`a server is running on ${data} already`);
  const { port, child } = await startWorkerd({ ...place, data, log: (line) => process.stderr.write(line) }).catch((error) => {
    throw new Error(`${error.message}. If port ${place.port} is in use, set PORT to another.`);
  });
  // What it has acknowledged is on disk already, and a gentler signal would wait for open connections.
  process.on("exit", () => child.kill("SIGKILL"));
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => child.kill("SIGKILL"));
  child.on("exit", (code) => process.exit(code ?? (child.killed ? 0 : 1)));

  let latest = Promise.resolve("");
  const backUpInTurn = () => (latest = latest.catch(() => "").then(() => makeBackup(settings, child.pid)));
  rmSync(CONTROL, { force: true });
  const control = createServer({ allowHalfOpen: true }, (socket) => {
    socket.on("error", () => {});
    socket.once("data", async (request) => {
      const work = String(request) === "backup" ? backUpInTurn() : Promise.resolve("");
      socket.end(JSON.stringify(await work.then((report) => ({ report }), (error) => ({ error: error.message }))));
    });
  });
  await once(control.listen(CONTROL), "listening");
  const check = async () => {
    if (isBackupDue(settings)) await backUpInTurn().then(console.log, (error) => console.error(`The backup failed: ${error.message}`));
    setTimeout(check, Math.min(CHECK_MS, settings.hours * HOUR_MS || CHECK_MS));
  };
  console.log(`\nThroughline is at http://${place.address}:${port}/ with its data in ${data} (Ctrl-C stops it)`);
  await check();
}
