// What the browser does for the player's own puzzles: files in, a form, and a PDF out.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { Listener } from "./reader.js";
import { eventually } from "./tab.js";

test("a file is opened, named in the page's form, and printed", async (t) => {
  const player = await Listener.open(t);
  const { page, tab } = player;
  const tap = async (/** @type {string | RegExp} */ name) => {
    await tab.steady();
    const { x, y, width, height } = (await player.find("button", name).boundingBox()) ?? assert.fail(`${name}`);
    await tab.tap({ x: x + width / 2, y: y + height / 2 });
  };
  await tap("My puzzles");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), tap("Open a file")]);
  await chooser.setFiles({ name: "cave.csv", mimeType: "text/csv", buffer: Buffer.from("3,,,5\n6,,,\n,3,,\n,,,4\n") });
  await tab.isAt(/Opened/, /cave\/4\/4/);

  const title = "<img src=x> Zoë";
  for (const name of ["Back", /^More for/, "Rename"]) await tap(name);
  await page.getByRole("textbox", { name: "Title" }).pressSequentially(title);
  await tab.screenshot("rename");
  await page.keyboard.press("Enter");
  await player.find("button", title).waitFor();
  for (const name of [/^More for/, "Rename"]) await tap(name);
  await page.getByRole("textbox", { name: "Title" }).fill("Never mind");
  await page.getByRole("button", { name: "Cancel" }).tap();
  await eventually(async () => assert.equal(await page.getByRole("dialog").count(), 0));

  for (const name of [`More for ${title}`, "Print"]) await tap(name);
  const [download] = await Promise.all([page.waitForEvent("download"), tap("Save PDF")]);
  assert.equal(download.suggestedFilename(), "karst-cave-4x4.pdf");
  assert.match(readFileSync(await download.path(), "latin1"), /^%PDF-[^]*%%EOF\s*$/);
  assert.deepEqual(tab.errors, []);
});
