// Publishing the built site under other names, and following a browser from one to the next.

import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { builtFiles } from "./site.js";

/** @typedef {import("./phone.js").Tab} Tab */

/** @param {Map<string, Buffer>} files */
function versionOf(files) {
  const [version = ""] = [...files.keys()].find((path) => path.endsWith(".wasm"))?.split("/") ?? [];
  return version;
}

/**
 * Fills a folder with the same site, as another build would have named it.
 * @param {string} folder
 * @param {string} version
 */
export function publish(folder, version) {
  const files = builtFiles();
  const rename = (/** @type {string} */ text) => text.replaceAll(versionOf(files), version);
  rmSync(folder, { recursive: true });
  mkdirSync(join(folder, version), { recursive: true });
  for (const [path, body] of files) {
    writeFileSync(join(folder, rename(path)), /\.(html|js)$/.test(path) ? rename(body.toString()) : body);
  }
}

/** @param {Tab} tab */
export async function runningVersion(tab) {
  return (await tab.page.locator("script").getAttribute("src"))?.split("/")[0];
}

/** @param {Tab} tab */
export async function offlineReady(tab) {
  await tab.page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
}

/**
 * Has the browser look for a new version, and waits until that has taken over or failed.
 * @param {Tab} tab
 */
export function lookForUpdate(tab) {
  return tab.page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker && !["activated", "redundant"].includes(worker.state)) {
      await new Promise((wake) => setTimeout(wake, 50));
    }
  });
}
