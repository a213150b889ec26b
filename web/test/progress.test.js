// Progress in the browser's storage: tabs, faults, export and import.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";

import { findBoard, isDark } from "./board.js";
import { Tab, eventually, newPhone } from "./phone.js";
import { serve } from "./site.js";

const CREEK = "creek/5/5/gci85636ch606ch77b";
const EXPORTED = new URL("../../tests/fixtures/save-v1.ron", import.meta.url).pathname;

test("a second tab takes up the first one's marks instead of overwriting them", async (t) => {
  const first = await Tab.open(await newPhone(t), `${(await serve(t)).url}?${CREEK}`);
  const cell = await findBoard(first, 5);
  const second = await Tab.open(first.page.context(), first.page.url());
  await first.page.bringToFront();
  await first.tap(cell(0, 0));
  await first.tap(cell(0, 4));
  await first.stores(CREEK, "#???#/?????/?????/?????/?????");

  await second.page.bringToFront();
  await second.tap(cell(4, 4));
  await eventually(async () => {
    const { x, y } = cell(0, 4);
    assert.ok(isDark(await second.screenshot("second-tab"), x, y), "the second tab is behind");
  });
  await second.tap(cell(2, 2));
  await eventually(async () => {
    assert.match((await first.games()).get(CREEK)?.board, /^#...#\/.....\/..#/);
  });
  assert.deepEqual(second.errors, []);
});

const STORAGE_FAULTS = {
  blocked() {
    const refuse = () => {
      throw new DOMException("Access is denied for this document.", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get: refuse });
    Object.defineProperty(navigator, "serviceWorker", { get: refuse });
  },
  full() {
    Storage.prototype.setItem = () => {
      throw new DOMException("The quota has been exceeded.", "QuotaExceededError");
    };
  },
};

for (const [fault, arrange] of Object.entries(STORAGE_FAULTS)) {
  test(`with storage ${fault} the game can still be played`, async (t) => {
    const phone = await newPhone(t);
    await phone.addInitScript(`({ ${arrange} }).${fault}()`);
    const tab = await Tab.open(phone, `${(await serve(t)).url}?${CREEK}`);
    const { x, y } = (await findBoard(tab, 5))(2, 2);
    assert.ok(!isDark(await tab.screenshot(), x, y));
    await tab.tap({ x, y });
    await eventually(async () => assert.ok(isDark(await tab.screenshot(`storage-${fault}`), x, y)));
    assert.deepEqual(tab.errors, []);
  });
}

test("progress is imported from a file and exported to one", async (t) => {
  const tab = await Tab.open(await newPhone(t), (await serve(t)).url);
  // Settings is the home screen's third control, and Export and Import are its own last two.
  await tab.keys("Tab", "Tab", "Tab", "Enter");
  const choosing = tab.page.waitForEvent("filechooser");
  await tab.keys("Shift+Tab", "Enter");
  await (await choosing).setFiles(EXPORTED);
  await eventually(async () => assert.equal((await tab.games()).size, 4));

  const downloading = tab.page.waitForEvent("download");
  await tab.keys("Shift+Tab", "Enter");
  const text = await readFile(await (await downloading).path(), "utf8");
  for (const puzzle of (await tab.games()).keys()) assert.ok(text.includes(puzzle), puzzle);
});
