import { createHash, randomBytes } from "node:crypto";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { startWorkerd } from "../../sync-worker/workerd.js";
import { DIST } from "./site.js";

export const CONFIG = fileURLToPath(new URL("workerd.capnp", import.meta.url));

/** The real edge worker on workerd, with the site beside it, on a free loopback port. */
export async function startEdge(data, variables = {}) {
  const edge = { data, log: "", port: 0 };
  let child;
  edge.start = async () => {
    const log = (text) => (edge.log += text);
    ({ port: edge.port, child } = await startWorkerd({ site: DIST, data, port: edge.port, config: CONFIG, variables, log }));
    edge.url = `http://127.0.0.1:${edge.port}/`;
  };
  edge.kill = async () => {
    if (child.exitCode === null && child.signalCode === null) await Promise.all([once(child, "exit"), child.kill("SIGKILL")]);
  };
  await edge.start();
  return withCalls(edge);
}

/** Adds the API's calls to a server that has a `url`. */
export function withCalls(edge) {
  edge.send = (path, body, { token, headers } = {}) =>
    fetch(`${edge.url}api/v1/${path}`, {
      method: "POST",
      headers: { connection: "close", ...(token && { authorization: `Bearer ${token}` }), ...headers },
      body,
    });
  edge.call = async (path, call, options) => {
    const answer = await edge.send(path, JSON.stringify(call), options);
    return { status: answer.status, ...(await answer.json()) };
  };
  edge.newAccount = async () => (await edge.call("accounts", { device: "test" })).token;
  return edge;
}

/** Random bytes in a sound envelope, which is all that the server looks at. */
export function fakeChange(doc, size = 300) {
  const body = Buffer.concat([Buffer.from([1]), randomBytes(size - 9)]);
  const checksum = createHash("sha256").update(body).digest().subarray(0, 4);
  return { doc, bytes: Buffer.concat([Buffer.from("856f4a83", "hex"), checksum, body]).toString("base64") };
}
