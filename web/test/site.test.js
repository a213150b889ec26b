// The page round the game: its size, installing, starting offline and updating.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { Tab, newPhone } from "./phone.js";
import { builtFiles, serve } from "./site.js";
import { lookForUpdate, offlineReady, publish, runningVersion } from "./versions.js";

const CREEK = "creek/5/5/gci85636ch606ch77b";

test("a first load is at most 4 MB gzipped, in any language", (t) => {
  const files = [...builtFiles()].map(([path, body]) => ({ path, bytes: gzipSync(body).length }));
  const packs = files.filter(({ path }) => path.endsWith(".pack"));
  const english = files.filter((file) => !packs.includes(file)).reduce((sum, { bytes }) => sum + bytes, 0);
  assert.ok(packs.length > 0);
  for (const { path, bytes } of [{ path: "no pack", bytes: 0 }, ...packs]) {
    t.diagnostic(`${((english + bytes) / 1e6).toFixed(2)} MB with ${path}`);
    assert.ok(english + bytes <= 4e6, path);
  }
});

test("it can be installed, and then opens a link with no network", async (t) => {
  const site = await serve(t);
  const phone = await newPhone(t);
  const first = await Tab.open(phone, site.url);
  await offlineReady(first);
  await first.screenshot("home");
  const { installabilityErrors } = await first.devTools.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors, []);
  await first.page.close();

  site.stop();
  const tab = await Tab.open(phone, `${site.url}index.html?${CREEK}`);
  await tab.page.keyboard.press("Home");
  await tab.page.keyboard.press("x");
  await tab.stores(CREEK, "#????/?????/?????/?????/?????");
});

test("an update waits for the next visit, and a half-published one is ignored", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "karst-"));
  t.after(() => rmSync(folder, { recursive: true }));
  publish(folder, "old");
  const site = await serve(t, folder);
  const tab = await Tab.open(await newPhone(t), `${site.url}?${CREEK}`);
  await offlineReady(tab);
  await tab.page.keyboard.press("Home");
  await tab.page.keyboard.press("x");
  await tab.stores(CREEK, "#????/?????/?????/?????/?????");

  publish(folder, "broken");
  rmSync(join(folder, "broken/karst_bg.wasm"));
  await lookForUpdate(tab);
  await tab.reload();
  assert.equal(await runningVersion(tab), "old");

  publish(folder, "newer");
  await lookForUpdate(tab);
  assert.equal(await runningVersion(tab), "old");

  site.stop();
  await tab.reload();
  assert.equal(await runningVersion(tab), "newer");
  await tab.stores(CREEK, "#????/?????/?????/?????/?????");
  const caches = await tab.page.evaluate(() => self.caches.keys());
  assert.deepEqual(caches, [`karst ${site.url} newer`]);
});
