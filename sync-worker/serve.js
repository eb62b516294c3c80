// Starts workerd with the site and the edge worker: `node serve.js SITE DATA`.
import { spawn } from "node:child_process";
import { mkdirSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

/** @type {string} */
const WORKERD = createRequire(import.meta.url)("workerd").default;
const CONFIG = fileURLToPath(new URL("workerd.capnp", import.meta.url));

/**
 * Resolves once it is listening on loopback. Port 0 takes any free one.
 * @param {{ site: string, data: string, port: number, variables?: Record<string, string>, log: (text: string) => void }} options
 * @returns {Promise<{ port: number, child: import("node:child_process").ChildProcess }>}
 */
export function startWorkerd({ site, data, port, variables, log }) {
  mkdirSync(data, { recursive: true });
  const flags = [`--socket-addr=http=127.0.0.1:${port}`, "--control-fd=3"];
  flags.push(`--directory-path=site=${resolve(site)}`, `--directory-path=data=${resolve(data)}`);
  const env = { ...process.env, ...variables };
  const child = spawn(WORKERD, ["serve", CONFIG, ...flags], { env, stdio: ["ignore", "pipe", "pipe", "pipe"] });
  for (const output of [child.stdout, child.stderr]) output?.on("data", (text) => log(String(text)));
  return new Promise((listening, failed) => {
    child.stdio[3]?.once("data", (event) => listening({ port: JSON.parse(String(event).split("\n")[0]).port, child }));
    child.once("error", failed).once("exit", () => failed(new Error("workerd stopped before it was listening")));
  });
}

if (import.meta.url === pathToFileURL(process.argv[1]).href) {
  const [site, data] = process.argv.slice(2);
  const wanted = Number(process.env.PORT ?? 8787);
  try {
    const { port, child } = await startWorkerd({ site, data, port: wanted, log: (text) => process.stderr.write(text) });
    console.log(`\nThroughline is at http://127.0.0.1:${port}/ with its data in ${data} (Ctrl-C stops it)`);
    // What it has acknowledged is on disk already, and a gentler signal would wait for open connections.
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => child.kill("SIGKILL"));
    child.on("exit", (code) => process.exit(code ?? 0));
  } catch (error) {
    console.error(`${error}. If port ${wanted} is in use, set PORT to another.`);
    process.exit(1);
  }
}
