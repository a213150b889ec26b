// Which language the game starts in, and which packs it fetches and keeps.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

import { Tab, newPhone } from "./phone.js";
import { serve } from "./site.js";
import { eventually } from "./tab.js";
import { lookForUpdate, offlineReady, publish, runningVersion } from "./versions.js";

/**
 * Once the game has started, this is the language whose pack it has taken.
 * @param {Tab} tab
 */
function language(tab) {
  return tab.page.locator("html").getAttribute("lang");
}

/**
 * The names of the packs that the page has asked for, and of those that the worker has kept.
 * @param {Tab} tab
 */
function packs(tab) {
  return tab.page.evaluate(async () => {
    const names = (/** @type {string[]} */ urls) => urls.flatMap((url) => /[^/]+\.pack$/.exec(url) ?? []);
    const kept = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return {
      fetched: names(performance.getEntriesByType("resource").map(({ name }) => name)),
      kept: names(kept.flat().map(({ url }) => url)),
    };
  });
}

/** @param {import("node:test").TestContext} t */
function publishedFolder(t) {
  const folder = mkdtempSync(join(tmpdir(), "karst-"));
  t.after(() => rmSync(folder, { recursive: true }));
  publish(folder, "old");
  return folder;
}

test("an English visitor fetches no pack until choosing a language, which the next visit starts in", async (t) => {
  const site = await serve(t);
  const phone = await newPhone(t);
  // An offer to install would add a control to Settings.
  await phone.addInitScript(() => addEventListener("beforeinstallprompt", (event) => event.stopImmediatePropagation()));
  const tab = await Tab.open(phone, site.url);
  await offlineReady(tab);
  assert.equal(await language(tab), "en");
  assert.deepEqual(await packs(tab), { fetched: [], kept: [] });

  // Settings ends with the last language, keeping progress, Export and Import.
  await tab.keys("Tab", "Tab", "Tab", "Enter");
  await tab.isAt(/Settings/);
  await tab.keys(...Array(4).fill("Shift+Tab"), "Enter");
  await eventually(async () => assert.deepEqual(await packs(tab), { fetched: ["ja.pack"], kept: ["ja.pack"] }));
  assert.equal(await language(tab), "ja");
  await tab.screenshot("settings-ja");

  site.stop();
  await tab.reload();
  assert.equal(await tab.page.locator("#message").textContent(), "Karstを読み込み中");
  assert.equal(await language(tab), "ja");
});

test("a Japanese browser starts in Japanese, and does so offline after an update", async (t) => {
  const folder = publishedFolder(t);
  const site = await serve(t, folder);
  const tab = await Tab.open(await newPhone(t, [], "ja-JP"), site.url);
  assert.equal(await language(tab), "ja");
  await tab.screenshot("home-ja");
  await eventually(async () => assert.deepEqual(await packs(tab), { fetched: ["ja.pack"], kept: ["ja.pack"] }));

  publish(folder, "newer");
  await lookForUpdate(tab);
  site.stop();
  await tab.reload();
  assert.deepEqual([await runningVersion(tab), await language(tab)], ["newer", "ja"]);
});

test("a pack that is missing or damaged leaves the game in English", async (t) => {
  const folder = publishedFolder(t);
  rmSync(join(folder, "old/de.pack"));
  writeFileSync(join(folder, "old/ja.pack"), "<!doctype html>");
  const site = await serve(t, folder);
  for (const locale of ["de-DE", "ja-JP"]) {
    const tab = await Tab.open(await newPhone(t, [], locale), site.url);
    await offlineReady(tab);
    assert.equal(await language(tab), "en");
    assert.deepEqual([(await packs(tab)).kept, tab.errors], [[], []]);
  }
});
