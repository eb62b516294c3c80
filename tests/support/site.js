import { once } from "node:events";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { serveFile } from "./files.js";

export const DIST = fileURLToPath(new URL("../../dist", import.meta.url));

/**
 * A static host on a free loopback port. Set `folder` to deploy another build, and `intercept` to answer some
 * requests differently: it returns true for those that it takes.
 */
export async function startSite({ folder = DIST, prefix = "/" } = {}) {
  const site = { folder, isStatic: true, intercept: () => false };
  const server = createServer(async (request, response) => {
    if (!(await site.intercept(request, response))) await serveFile(site.folder, prefix, request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  site.url = `http://127.0.0.1:${server.address().port}${prefix}`;
  site.stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return site;
}

/** Holds back each of the files whose names end so, until its function is called. `site.asked` lists every request. */
export function holdBack(site, ...endings) {
  const holds = endings.map((ending) => ({ ending, ...Promise.withResolvers() }));
  site.asked = [];
  site.intercept = ({ url }) => {
    site.asked.push(url);
    return holds.find(({ ending }) => url.endsWith(ending))?.promise;
  };
  return holds.map(({ resolve }) => () => resolve(false));
}
