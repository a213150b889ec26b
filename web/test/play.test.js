// The game itself, played by touch at the size of a phone.

import assert from "node:assert/strict";
import { test } from "node:test";

import { findBoard, isDark, largestPatch, winAndReload } from "./board.js";
import { PORTRAIT, Tab, newPhone } from "./phone.js";
import { cellsWith, generateNatively } from "./puzzles.js";
import { serve } from "./site.js";
import { eventually } from "./tab.js";

const CREEK = "creek/5/5/gci85636ch606ch77b";
const LARGE_CREEK = generateNatively("creek/20x20/easy/1").puzzle;

/**
 * @param {import("node:test").TestContext} t
 * @param {string} query
 */
async function open(t, query) {
  return Tab.open(await newPhone(t), `${(await serve(t)).url}?${query}`);
}

for (const genre of ["cave", "creek"]) {
  test(`a ${genre} puzzle is solved by touch, and stays solved`, async (t) => {
    const solution = generateNatively(`${genre}/5x5/easy/1`);
    await winAndReload(await open(t, solution.puzzle), solution, genre);
  });
}

test("a drag paints, a long press erases, and marks outlast rotating and reloading", async (t) => {
  const tab = await open(t, CREEK);
  let cell = await findBoard(tab, 5);
  await tab.slide([cell(1, 0), cell(1, 3)]);
  await tab.stores(CREEK, "?????/####?/?????/?????/?????");

  await tab.touch("touchStart", cell(1, 1));
  await tab.page.waitForTimeout(1000);
  await tab.frames(3);
  await tab.touch("touchEnd");
  await tab.stores(CREEK, "?????/#?##?/?????/?????/?????");

  await tab.touch("touchStart", cell(3, 0));
  await tab.touch("touchMove", cell(3, 2));
  await tab.touch("touchCancel");

  await tab.page.setViewportSize({ width: PORTRAIT.height, height: PORTRAIT.width });
  await tab.frames(5);
  cell = await findBoard(tab, 5);
  await tab.screenshot("landscape");
  await tab.tap(cell(4, 4));
  await tab.stores(CREEK, "?????/#?##?/?????/?????/????#");

  await tab.reload();
  cell = await findBoard(tab, 5);
  await tab.tap(cell(1, 0));
  await tab.stores(CREEK, "?????/.?##?/?????/?????/????#");
});

test("a pinch zooms in and marks nothing", async (t) => {
  const tab = await open(t, LARGE_CREEK);
  const cell = await findBoard(tab, 20);
  await tab.slide([cell(10, 8), cell(10, 2)], [cell(10, 12), cell(10, 18)]);
  await tab.screenshot("pinched");
  await tab.steady();
  // The fingers spread fourfold, so what is now at column 18 was at column 12.
  await tab.tap(cell(10, 18));
  await eventually(async () => {
    const board = (await tab.games()).get(LARGE_CREEK)?.board ?? "";
    const columns = cellsWith(board, "#").map(([, column]) => column);
    assert.deepEqual([columns, cellsWith(board, ".")], [[12], []]);
  });
});

test("a trackpad's pinch zooms in, and its scroll pans", async (t) => {
  const tab = await open(t, LARGE_CREEK);
  const cell = await findBoard(tab, 20);
  const fingers = { type: /** @type {const} */ ("mouseWheel"), ...cell(10, 10), deltaX: 0 };
  await tab.page.mouse.move(fingers.x, fingers.y);
  const CTRL = 2;
  for (let step = 0; step < 7; step++) {
    await tab.devTools.send("Input.dispatchMouseEvent", { ...fingers, deltaY: -20, modifiers: CTRL });
  }
  await tab.steady();
  // Three cells, now that each is 72 points wide.
  await tab.devTools.send("Input.dispatchMouseEvent", { ...fingers, deltaX: 216, deltaY: 0 });
  await tab.steady();
  await tab.tap(cell(10, 10));
  await eventually(async () => {
    assert.deepEqual(cellsWith((await tab.games()).get(LARGE_CREEK)?.board ?? "", "#"), [[10, 13]]);
  });
});

test("the board keeps out of the unsafe areas and follows the system's theme", async (t) => {
  const tab = await open(t, CREEK);
  await tab.page.setViewportSize({ width: PORTRAIT.height, height: PORTRAIT.width });
  await tab.devTools.send("Emulation.setSafeAreaInsetsOverride", { insets: { left: 180 } });
  await tab.page.emulateMedia({ colorScheme: "dark" });
  await eventually(async () => {
    const picture = await tab.screenshot("dark-with-insets");
    assert.ok(isDark(picture, 0, 0), "the page is still light");
    assert.ok(largestPatch(picture).left >= 180);
  });
});

test("the address follows a pasted puzzle, and the browser's Back stays in the game", async (t) => {
  const tab = await open(t, LARGE_CREEK);
  await tab.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  const message = `Try this one (https://puzz.link/p?${CREEK})!`;
  await tab.page.evaluate((text) => navigator.clipboard.writeText(text), message);
  await tab.page.keyboard.press("Control+v");
  await tab.isAt(new RegExp(CREEK));
  await tab.tap((await findBoard(tab, 5))(0, 0));
  await tab.stores(CREEK, "#????/?????/?????/?????/?????");
  assert.equal(new URL(tab.page.url()).search, `?${CREEK}`);

  const board = largestPatch(await tab.screenshot());
  await tab.page.evaluate(() => history.back());
  await tab.isAt();
  await eventually(async () => {
    assert.notDeepEqual(largestPatch(await tab.screenshot("after-back")), board);
  });
  assert.ok(await tab.page.locator("canvas").isVisible());
  assert.equal(new URL(tab.page.url()).search, "");
});

test("a dropped file opens, Ctrl+C copies its link, and a mark is heard and felt", async (t) => {
  const tab = await open(t, "");
  await tab.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await tab.page.evaluate((link) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([link], "puzzle.txt"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
    Reflect.deleteProperty(Navigator.prototype, "share");
    const { dataset } = document.body;
    AudioBufferSourceNode.prototype.start = () => void (dataset.heard = "");
    navigator.vibrate = () => (dataset.felt = "") === "";
  }, CREEK);
  await tab.frames(5);
  await tab.tap((await findBoard(tab, 5))(0, 0));
  await tab.page.locator("body[data-heard][data-felt]").waitFor({ state: "attached" });
  await tab.page.keyboard.press("Control+c");
  await eventually(async () => {
    const copied = await tab.page.evaluate(() => navigator.clipboard.readText());
    assert.equal(copied, `https://puzz.link/p?${CREEK}`);
  });
});

test("a wake lock that needs a tap, as Safari's does, is taken at the first one", async (t) => {
  const phone = await newPhone(t);
  await phone.addInitScript(() => {
    let hasTapped = false;
    addEventListener("pointerup", () => (hasTapped = true), { capture: true });
    WakeLock.prototype.request = async () => {
      const { dataset } = document.body;
      dataset.lock = hasTapped ? "held" : "refused";
      if (!hasTapped) throw new DOMException("Permission was denied", "NotAllowedError");
      return /** @type {WakeLockSentinel} */ ({ release: async () => void (dataset.lock = "released") });
    };
  });
  const tab = await Tab.open(phone, `${(await serve(t)).url}?${CREEK}`);
  const lockIs = (/** @type {string} */ state) =>
    tab.page.locator(`body[data-lock=${state}]`).waitFor({ state: "attached" });
  await lockIs("refused");
  await tab.tap((await findBoard(tab, 5))(0, 0));
  await lockIs("held");
  await tab.keys("Escape");
  await lockIs("released");
});
