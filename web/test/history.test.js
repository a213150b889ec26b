// The browser's Back, Forward and reload.

import assert from "node:assert/strict";
import { test } from "node:test";

import { findBoard } from "./board.js";
import { Tab, newPhone } from "./phone.js";
import { serve } from "./site.js";

const FREE_PLAY_TILE = { x: 195, y: 785 };
const PLAY_BUTTON = { x: 195, y: 806 };
const [FREE_PLAY, PUZZLE, MENU] = [/FreePlay/, /Puzzle/, /closable/];

/**
 * @param {Tab} tab
 * @param {number} entries
 */
function travel(tab, entries) {
  return tab.page.evaluate((entries) => history.go(entries), entries);
}

test("each screen is an entry, which Back, Forward and a reload return to", async (t) => {
  const tab = await Tab.open(await newPhone(t), (await serve(t)).url);
  await tab.isAt();
  await tab.tap(FREE_PLAY_TILE);
  await tab.isAt(FREE_PLAY);
  await tab.reload();
  await tab.isAt(FREE_PLAY);
  await tab.tap(PLAY_BUTTON);
  await tab.isAt(FREE_PLAY, PUZZLE);
  const address = tab.page.url();
  const [puzzle] = (await tab.games()).keys();
  assert.equal(new URL(address).search, `?${puzzle}`);

  await tab.keys("m");
  await tab.isAt(FREE_PLAY, PUZZLE, MENU);
  for (const places of [[FREE_PLAY, PUZZLE], [FREE_PLAY], []]) {
    await travel(tab, -1);
    await tab.isAt(...places);
  }
  await travel(tab, 3);
  await findBoard(tab, 7);
  await tab.isAt(FREE_PLAY, PUZZLE);

  await tab.reload();
  await findBoard(tab, 7);
  assert.equal(tab.page.url(), address);
  await tab.keys("Escape");
  await tab.isAt(FREE_PLAY);
  const stored = await tab.page.evaluate(() => Object.values(localStorage).join());
  assert.doesNotMatch(stored, /opened:true/);
  assert.deepEqual(tab.errors, []);
});

test("a refused link leaves the address, and Back from Home leaves the site", async (t) => {
  const tab = await Tab.open(await newPhone(t), `${(await serve(t)).url}?nurikabe/3/3/2m3`);
  await tab.isAt();
  assert.equal(new URL(tab.page.url()).search, "");
  await tab.keys("Tab", "Tab", "Enter");
  await tab.isAt(/Statistics/);
  await travel(tab, -1);
  await tab.isAt();
  await tab.page.goBack();
  assert.equal(tab.page.url(), "about:blank");
});
