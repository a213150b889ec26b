// Serves web/dist on the loopback address, below a folder, as a static host would.

import { once } from "node:events";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".png": "image/png",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/**
 * Every file of the built site, by its path.
 * @returns {Map<string, Buffer>}
 */
export function builtFiles() {
  const dist = new URL("../dist/", import.meta.url);
  const paths = readdirSync(dist, { recursive: true, encoding: "utf8" });
  const files = paths.filter((path) => statSync(new URL(path, dist)).isFile());
  return new Map(files.map((path) => [path, readFileSync(new URL(path, dist))]));
}

/**
 * Starts a server that lasts as long as the test. Changing `files` publishes a new site.
 * @param {import("node:test").TestContext} test
 */
export async function serve(test) {
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url ?? "", site.url);
    const path = pathname.replace(/^\/games\/karst\//, "") || "index.html";
    const body = site.files.get(path);
    response.writeHead(body ? 200 : 404, { "Content-Type": TYPES[extname(path)] ?? "text/plain" });
    response.end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const site = {
    url: `http://127.0.0.1:${port}/games/karst/`,
    files: builtFiles(),
    stop: () => void server.close().closeAllConnections(),
  };
  test.after(site.stop);
  return site;
}
