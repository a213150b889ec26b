// The game by roles and names alone, and what that costs everyone else.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Listener } from "./reader.js";

/**
 * The places in a spoken list, as [row, column].
 * @param {string} list
 */
function places(list = "") {
  return [...list.matchAll(/row (\d+), column (\d+)/g)].map(([, row, column]) => [Number(row), Number(column)]);
}

/**
 * Follows the hints, which is all that it takes to win.
 * @param {Listener} player
 */
async function winByHints(player) {
  const [won, onward] = [player.find("heading", /^Solved in/), /^(Hint|Tell me why|Show the move|Another hint)$/];
  await player.press("Hint");
  await player.hears(/The \d+ is at (the \w+ \w+ corner of )?row \d, column \d/);
  await player.audit(/ · 1–1$/);
  while (!(await won.isVisible())) {
    await player.find("button", onward).dispatchEvent("click", {}, { timeout: 500 }).catch(() => {});
    await player.tab.frames(3);
  }
  await player.hears(/Solved in/);
  await player.audit(/^Solved in/);
}

test("the first lesson is taken, and a level of Cave is won", async (t) => {
  const player = await Listener.open(t);
  await player.press(/^Start/);
  await player.isOn("Cave · Lesson 1");
  await player.find("gridcell", "Row 2, column 2: number 5. Sees 1, could see 5.").waitFor();
  await player.audit("Numbers see");
  const onward = player.find("button", /^(Next|Play the level)$/);
  // How often each page's cells are tapped, as its words ask: twice for cave, once for wall.
  for (const taps of [2, 1, 2, 2, 1]) {
    const [, outlined] = await player.hears(/The outlined cells? (?:is|are) ([^.]+)\./);
    for (const [row = 0, column = 0] of places(outlined)) {
      for (let tap = 0; tap < taps; tap++) await player.mark(row, column);
    }
    await onward.dispatchEvent("click");
  }
  await player.isOn("Cave · 1–1");
  await winByHints(player);
});

test("a level of Creek is won, after an error that is announced", async (t) => {
  const player = await Listener.open(t);
  for (const name of ["Creek", /^Level 1–1/, "Skip"]) await player.press(name);
  const cells = await player.page.getByRole("grid").getByRole("gridcell").allTextContents();
  const [, row, column] = cells.map((cell) => /^Row (\d), column (\d): blank.* 4\b/.exec(cell)).find(Boolean) ?? [];
  for (let tap = 0; tap < 2; tap++) await player.mark(Number(row), Number(column));
  await player.hears(new RegExp(`Now the 4 can have only 3 banks.*At row ${row}, column ${column}`));
  await player.mark(Number(row), Number(column));
  await winByHints(player);
});

test("every screen passes axe-core, and takes the focus to its heading", async (t) => {
  const player = await Listener.open(t);
  await player.audit("Karst");
  /** @type {[string | RegExp, string | RegExp][][]} */
  const tours = [
    [["How to play", "How to play"]],
    [["Statistics", "Statistics"]],
    [["Settings", "Settings"]],
    [["Daily", "Daily"]],
    [["Cave", "Cave"]],
    [["Techniques", "Techniques"], [/^Full view/, "Full view"], [/^Practise/, "Find the move"]],
    [["Techniques", "Techniques"], [/^Field notes/, "Field notes"]],
    [["Free play", "Free play"], ["Print", "Print new puzzles"]],
    [["My puzzles", "My puzzles"], ["Enter a puzzle", "Enter a puzzle"], ["Begin", /10×10/], ["Menu", /10×10/]],
  ];
  for (const tour of tours) {
    for (const [button, heading] of tour) {
      await player.press(button);
      await player.audit(heading);
      assert.equal(await player.page.evaluate(() => document.activeElement?.role), "heading");
    }
    while (!(await player.find("heading", "Karst").isVisible())) {
      await player.tab.keys("Escape");
      await player.tab.steady();
    }
  }
});

test("a touch goes through the mirror and marks once, and an idle page changes nothing", async (t) => {
  const player = await Listener.open(t, "?creek/5/5/gci85636ch606ch77b");
  const cell = player.find("gridcell", /^Row 1, column 2:/);
  await player.tab.steady();
  const { x, y, width, height } = (await cell.boundingBox()) ?? assert.fail("the cell has no place");
  await player.tab.tap({ x: x + width / 2, y: y + height / 2 });
  await player.tab.stores("creek/5/5/gci85636ch606ch77b", "?#???/?????/?????/?????/?????");
  assert.equal(await player.page.evaluate(() => document.activeElement?.id), "karst");

  await player.press("Back");
  await player.find("heading", "Karst").waitFor();
  await player.tab.steady();
  const changes = await player.page.evaluate(async () => {
    let count = 0;
    new MutationObserver(() => count++).observe(document.body, { attributes: true, childList: true, subtree: true });
    await new Promise((resolve) => setTimeout(resolve, 2500));
    return count;
  });
  assert.equal(changes, 0);
});
