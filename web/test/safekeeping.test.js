// The warning that the browser may erase progress, and the offer to install.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";

import { win } from "./board.js";
import { Tab, newPhone } from "./phone.js";
import { generateNatively } from "./puzzles.js";
import { serve } from "./site.js";

const SOLUTION = generateNatively("cave/4x4/easy/1");
/** On a won board: past the menu, Back and the review. */
const WARNING = ["Tab", "Tab", "Tab", "Tab", "Enter"];

/** @param {Tab} tab */
function storedSettings(tab) {
  return tab.page.evaluate(() => localStorage.getItem("karst.save/settings") ?? "");
}

test("the first win warns that progress may be erased, and leads to an export", async (t) => {
  const tab = await Tab.open(await newPhone(t), `${(await serve(t)).url}?${SOLUTION.puzzle}`);
  assert.doesNotMatch(await storedSettings(tab), /storage_warning/);
  await win(tab, SOLUTION);
  assert.match(await storedSettings(tab), /storage_warning/);
  await tab.screenshot("storage-warning");
  await tab.keys(...WARNING);
  await tab.isAt(/Puzzle/, /Safekeeping/);
  await tab.screenshot("safekeeping");

  const downloading = tab.page.waitForEvent("download");
  await tab.keys("Tab", "Tab", "Enter");
  assert.ok((await readFile(await (await downloading).path(), "utf8")).includes(SOLUTION.answer));
});

test("a browser that keeps progress brings no warning", async (t) => {
  const phone = await newPhone(t);
  await phone.addInitScript(() => void (StorageManager.prototype.persist = async () => true));
  const tab = await Tab.open(phone, `${(await serve(t)).url}?${SOLUTION.puzzle}`);
  await win(tab, SOLUTION);
  assert.doesNotMatch(await storedSettings(tab), /storage_warning/);
});

test("the browser's offer to install is held back until the player presses Install", async (t) => {
  const phone = await newPhone(t);
  await phone.addInitScript(() => {
    addEventListener("beforeinstallprompt", (event) => {
      const { dataset } = document.body;
      const offer = /** @type {Event & { userChoice: Promise<unknown> }} */ (event);
      setTimeout(() => (dataset.offer = offer.defaultPrevented ? "held" : "shown"));
      // With no window, Chromium's dialog dismisses itself.
      offer.userChoice.then(() => (dataset.answered = ""));
    });
  });
  const tab = await Tab.open(phone, `${(await serve(t)).url}?${SOLUTION.puzzle}`);
  const body = tab.page.locator("body[data-offer]");
  assert.equal(await body.getAttribute("data-offer"), "held");
  await win(tab, SOLUTION);
  await tab.keys(...WARNING);
  await tab.isAt(/Puzzle/, /Safekeeping/);
  await tab.screenshot("install");
  assert.equal(await body.getAttribute("data-answered"), null);
  await tab.keys("Shift+Tab", "Enter");
  await tab.page.locator("body[data-answered]").waitFor({ state: "attached" });
});
