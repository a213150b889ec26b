// Keeps one whole version of the site for use offline. web/build fills in the version and files.
//
// A new version downloads in the background and then waits, so that no game is interrupted.
// The next visit tells it to take over.

const VERSION = "@VERSION@";
const FILES = "@FILES@".split(" ");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Caches belong to the whole origin, which other sites may share.
const PREFIX = `karst ${worker.registration.scope} `;
const CACHE = PREFIX + VERSION;

async function install() {
  const page = await fetch("./", { cache: "no-cache" });
  if (!(await page.clone().text()).includes(VERSION)) {
    throw new Error("The site is still being published.");
  }
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES);
  await cache.put("./", page);
}

async function dropOldVersions() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function respond(request) {
  // The query names a puzzle, not another page.
  const url = request.url.replace(/(index\.html)?(\?.*|#.*)?$/, "");
  return (await caches.match(url, { cacheName: CACHE })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOldVersions()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
