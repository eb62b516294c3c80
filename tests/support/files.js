// A plain static file server, with no knowledge of the app.
import { readFile, stat } from "node:fs/promises";
import { extname, join, normalize } from "node:path";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".jpg": "image/jpeg",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
  ".woff2": "font/woff2",
};

/**
 * @param {string} folder
 * @param {string} prefix The path that the folder is served under, with a slash at each end.
 * @param {import("node:http").IncomingMessage} request
 * @param {import("node:http").ServerResponse} response
 */
export async function serveFile(folder, prefix, request, response) {
  /** @type {(status: number, file: string) => Promise<void>} */
  const send = async (status, file) => {
    const body = await readFile(file);
    const type = TYPES[extname(file)] ?? "application/octet-stream";
    response.writeHead(status, { "content-type": type, "cache-control": "no-cache" }).end(body);
  };
  try {
    const { pathname, search } = new URL(`http://host${request.url}`);
    const path = normalize(decodeURIComponent(pathname));
    if (!`${path}/`.startsWith(prefix)) throw new Error("outside the site");
    const file = join(folder, path.slice(prefix.length));
    if (!(await stat(file)).isDirectory()) await send(200, file);
    else if (path.endsWith("/")) await send(200, join(file, "index.html"));
    else response.writeHead(301, { location: `${encodeURI(path)}/${search}` }).end();
  } catch {
    await send(404, join(folder, "404.html")).catch(() => response.writeHead(404).end());
  }
}
