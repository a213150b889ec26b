// Keeps one whole version of the site for use offline. web/build fills in the version and files.
//
// A new version downloads in the background and serves the next visit. The code of each version
// has a folder of its own, so a page that is already open is not disturbed. A language's pack
// is kept only once the player has used it.

const VERSION = "@VERSION@";
const FILES = "@FILES@".split(" ");
const PACKS = "@PACKS@".split(" ");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Caches belong to the whole origin, which other sites may share.
const PREFIX = `karst ${worker.registration.scope} `;
const CACHE = PREFIX + VERSION;

async function versions() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

/** This version's packs, for the languages that any version has kept. */
async function packsInUse() {
  const kept = await Promise.all((await versions()).map(async (name) => (await caches.open(name)).keys()));
  const urls = kept.flat().map(({ url }) => url);
  return PACKS.filter((pack) => urls.some((url) => url.endsWith(pack.slice(VERSION.length))));
}

/** @param {string} code */
async function keepPack(code) {
  const [pack, cache] = [`${VERSION}/${code}.pack`, await caches.open(CACHE)];
  if (PACKS.includes(pack) && !(await cache.match(pack))) await cache.add(pack);
}

async function install() {
  const page = await fetch("./", { cache: "no-cache" });
  if (!(await page.clone().text()).includes(VERSION)) {
    throw new Error("The site is still being published.");
  }
  const packs = await packsInUse();
  // Made anew, so that the order of the caches is the order of the versions.
  await caches.delete(CACHE);
  const cache = await caches.open(CACHE);
  await cache.addAll([...FILES, ...packs]);
  await cache.put("./", page);
  worker.skipWaiting();
}

async function dropOlderVersions() {
  const ours = await versions();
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
worker.addEventListener("message", (event) => event.waitUntil(keepPack(event.data)));
worker.addEventListener("fetch", (event) => {
  event.respondWith(respond(event.request));
  if (event.request.mode === "navigate") event.waitUntil(dropOlderVersions());
});
