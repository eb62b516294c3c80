// Starts workerd with the site and the edge worker.
import { spawn } from "node:child_process";
import { mkdirSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";

/** @type {string} */
const WORKERD = createRequire(import.meta.url)("workerd").default;
const CONFIG = fileURLToPath(new URL("workerd.capnp", import.meta.url));

/**
 * @typedef {object} Options
 * @property {string} site
 * @property {string} data
 * @property {number} port 0 takes any free one
 * @property {string} [address]
 * @property {string} [config]
 * @property {Record<string, string>} [variables]
 * @property {(text: string) => void} log
 */

/**
 * Resolves once it is listening.
 * @param {Options} options
 * @returns {Promise<{ port: number, child: import("node:child_process").ChildProcess }>}
 */
export function startWorkerd({ site, data, port, address = "127.0.0.1", config = CONFIG, variables, log }) {
  mkdirSync(data, { recursive: true });
  const flags = [`--socket-addr=http=${address}:${port}`, "--control-fd=3"];
  flags.push(`--directory-path=site=${resolve(site)}`, `--directory-path=data=${resolve(data)}`);
  const env = { ...process.env, ...variables };
  const child = spawn(WORKERD, ["serve", config, ...flags], { env, stdio: ["ignore", "pipe", "pipe", "pipe"] });
  for (const output of [child.stdout, child.stderr]) output?.on("data", (text) => log(String(text)));
  return new Promise((listening, failed) => {
    child.stdio[3]?.once("data", (event) => listening({ port: JSON.parse(String(event).split("\n")[0]).port, child }));
    child.once("error", failed).once("exit", () => failed(new Error("workerd stopped before it was listening")));
  });
}
