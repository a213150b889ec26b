// A player with a screen reader, who knows the page only by roles and names.

import assert from "node:assert/strict";
import axe from "axe-core";

import { Tab, newPhone } from "./phone.js";
import { serve } from "./site.js";
import { eventually } from "./tab.js";

/** @typedef {Parameters<import("playwright-core").Page["getByRole"]>[0]} Role */

export class Listener {
  /**
   * @param {import("node:test").TestContext} test
   * @param {string} query
   */
  static async open(test, query = "") {
    const tab = await Tab.open(await newPhone(test), (await serve(test)).url + query);
    await tab.page.evaluate(() => {
      const note = (/** @type {MutationRecord[]} */ changes) => {
        const regions = changes.map(({ target }) => /** @type {Element} */ (target));
        const said = regions.filter((region) => region.role === "status").map((region) => region.textContent);
        document.body.dataset.heard = [document.body.dataset.heard, ...said].join(" ");
      };
      new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
    });
    return new Listener(tab);
  }

  /** @param {Tab} tab */
  constructor(tab) {
    this.tab = tab;
    this.page = tab.page;
  }

  /**
   * @param {Role} role
   * @param {string | RegExp} name
   */
  find(role, name) {
    return this.page.locator("main").getByRole(role, { name, exact: true }).first();
  }

  /**
   * As a reader's double tap does, with no pointer.
   * @param {string | RegExp} name
   * @param {Role} role
   */
  async press(name, role = "button") {
    await this.find(role, name).dispatchEvent("click");
    await this.tab.steady();
  }

  /**
   * Taps a cell, counted from 1, and waits until its name has changed.
   * @param {number} row
   * @param {number} column
   */
  async mark(row, column) {
    const cell = this.find("gridcell", new RegExp(`^Row ${row}, column ${column}:`));
    const before = await cell.textContent();
    await cell.dispatchEvent("click");
    await eventually(async () => assert.notEqual(await cell.textContent(), before));
  }

  /**
   * Waits for the live region to say this, and forgets all that it has said.
   * @param {RegExp} words
   */
  async hears(words) {
    const heard = () => this.page.evaluate(() => document.body.dataset.heard ?? "");
    await eventually(async () => assert.match(await heard(), words));
    const match = words.exec(await heard()) ?? [];
    await this.page.evaluate(() => delete document.body.dataset.heard);
    return match;
  }

  /** @param {string} text */
  isOn(text) {
    return eventually(async () => assert.equal(await this.page.evaluate(() => document.activeElement?.textContent), text));
  }

  /**
   * Waits for a screen's heading, and checks the screen with axe-core.
   * @param {string | RegExp} heading
   */
  async audit(heading) {
    await this.find("heading", heading).waitFor();
    await this.page.evaluate(axe.source);
    /** @type {axe.AxeResults} */
    const { violations, passes } = await this.page.evaluate("axe.run()");
    const faults = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${heading}: ${id}: ${html}`));
    assert.deepEqual(faults, []);
    assert.ok(passes.some(({ id }) => id === "aria-command-name"), "axe-core saw no button");
    assert.deepEqual(this.tab.errors, []);
  }
}
