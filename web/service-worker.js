// Keeps one whole version of the site for use offline. web/build fills in the version and files.
//
// A new version downloads in the background and serves the next visit. The code of each version
// has a folder of its own, so a page that is already open is not disturbed.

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
  // Made anew, so that the order of the caches is the order of the versions.
  await caches.delete(CACHE);
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES);
  await cache.put("./", page);
  worker.skipWaiting();
}

async function dropOlderVersions() {
  const ours = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  const older = ours.slice(0, Math.max(ours.indexOf(CACHE), 0));
  await Promise.all(older.map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function respond(request) {
  // The query names a puzzle, not another page.
  const url = request.url.replace(/(index\.html)?(\?.*|#.*)?$/, "");
  const current = await caches.match(url, { cacheName: CACHE });
  // A page that began loading before this version took over still needs the older one.
  return current ?? (await caches.match(url)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("fetch", (event) => {
  event.respondWith(respond(event.request));
  if (event.request.mode === "navigate") event.waitUntil(dropOlderVersions());
});
