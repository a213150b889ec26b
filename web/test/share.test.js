// A win that is shared, and the friend who follows its link.

import assert from "node:assert/strict";
import { test } from "node:test";

import { findBoard, win } from "./board.js";
import { Tab, newPhone } from "./phone.js";
import { generateNatively } from "./puzzles.js";
import { serve } from "./site.js";
import { eventually } from "./tab.js";

const SOLUTION = generateNatively("creek/5x5/easy/1");
const ONE_BANK = "#????/?????/?????/?????/?????";
/** A card's buttons come last in the order of focus. */
const SHARE = ["Shift+Tab", "Shift+Tab", "Enter"];
const LEARN_THE_RULES = ["Shift+Tab", "Enter"];

/**
 * Waits until the stored game has this time to beat, in seconds.
 * @param {Tab} tab
 * @param {string | undefined} seconds
 */
function storesTime(tab, seconds) {
  return eventually(async () => {
    const stored = await tab.page.evaluate(() => Object.entries(localStorage));
    const [, game] = stored.find(([key]) => key.endsWith(`game/${SOLUTION.puzzle}`)) ?? [];
    assert.ok(game, "the game is not stored");
    assert.equal(/to_beat_s: ?(\d+)/.exec(game)?.[1], seconds);
  });
}

test("a shared win links to this site, and gives a friend the puzzle and the time", async (t) => {
  const { url } = await serve(t);
  const phone = await newPhone(t);
  await phone.grantPermissions(["clipboard-read", "clipboard-write"]);
  await phone.addInitScript(() => {
    Navigator.prototype.share = async (data) => void (document.body.dataset.shared = data?.text);
  });
  const sender = await Tab.open(phone, `${url}?${SOLUTION.puzzle}`);
  // A solve of under a second sets no time.
  await sender.page.waitForTimeout(1500);
  await win(sender, SOLUTION);
  await sender.keys(...SHARE);
  const line = (await sender.page.locator("body[data-shared]").getAttribute("data-shared")) ?? "";
  const [, link = "", seconds] = /solved in [\d:]+ with no hints.* (\S+&beat=(\d+))$/.exec(line) ?? [];
  assert.equal(link, `${url}?${SOLUTION.puzzle}&beat=${seconds}`, line);

  // With no share sheet, the same button copies the line.
  await sender.page.evaluate(() => Reflect.deleteProperty(Navigator.prototype, "share"));
  await sender.keys("Enter");
  await eventually(async () => {
    assert.equal(await sender.page.evaluate(() => navigator.clipboard.readText()), line);
  });
  assert.deepEqual(sender.errors, []);
  await sender.page.close();

  const friend = await Tab.open(await newPhone(t), link);
  await friend.isAt(new RegExp(SOLUTION.puzzle));
  await storesTime(friend, seconds);
  await friend.tap((await findBoard(friend, 5))(0, 0));
  await friend.stores(SOLUTION.puzzle, ONE_BANK);
  await friend.screenshot("time-to-beat");

  await friend.page.goto(`${url}?${SOLUTION.puzzle}&beat=4000`);
  await friend.started();
  await storesTime(friend, "4000");
  await friend.stores(SOLUTION.puzzle, ONE_BANK);
});

test("a newcomer's link leads by way of the rules to the puzzle, and a bad time is dropped", async (t) => {
  const link = `${(await serve(t)).url}?${SOLUTION.puzzle}&beat=<img src=x onerror=document.write(1)>`;
  const tab = await Tab.open(await newPhone(t), link);
  const puzzle = new RegExp(SOLUTION.puzzle);
  await tab.isAt(puzzle);
  await storesTime(tab, undefined);
  assert.equal(new URL(tab.page.url()).search, `?${SOLUTION.puzzle}`);
  await tab.screenshot("newcomer");

  await tab.keys(...LEARN_THE_RULES);
  await tab.isAt(puzzle, /Lesson/);
  await tab.reload();
  await tab.isAt(puzzle, /Lesson/);
  await tab.page.evaluate(() => history.back());
  await tab.isAt(puzzle);
  await tab.tap((await findBoard(tab, 5))(0, 0));
  await tab.stores(SOLUTION.puzzle, ONE_BANK);
  assert.deepEqual(tab.errors, []);
});
