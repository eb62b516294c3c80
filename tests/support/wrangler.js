import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";

const CONFIG = fileURLToPath(new URL("../../sync-worker/wrangler.toml", import.meta.url));
/** Otherwise it calls home. */
const QUIET = { WRANGLER_SEND_METRICS: "false", CLOUDFLARE_CF_FETCH_ENABLED: "false", WRANGLER_HIDE_BANNER: "true" };

/** Cloudflare's own handling of the site's files and the worker, on a free loopback port. */
export async function startWrangler(state) {
  const flags = ["--config", CONFIG, "--local", "--ip=127.0.0.1", "--port=0", "--inspector-port=0", "--persist-to", state];
  const env = { ...process.env, ...QUIET };
  const child = spawn("wrangler", ["dev", ...flags], { env, stdio: ["ignore", "pipe", "inherit", "ipc"], detached: true });
  const exited = once(child, "exit");
  child.stdout.resume();
  const [ready] = await Promise.race([once(child, "message"), exited.then(() => Promise.reject(new Error("wrangler stopped")))]);
  // Its own children are in its process group.
  return { url: `http://127.0.0.1:${JSON.parse(ready).port}/`, stop: () => Promise.all([exited, process.kill(-child.pid)]) };
}
