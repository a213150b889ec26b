// Chromium as a phone: real touch events in, pixels and localStorage out.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";

import { AnyTab, PATIENCE_MS } from "./tab.js";

export const PORTRAIT = { width: 390, height: 844 };
export const DENSITY = 2;

export const CHROMIUM = {
  executablePath:
    process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", `--force-device-scale-factor=${DENSITY}`],
};
export const AS_PHONE = { viewport: PORTRAIT, deviceScaleFactor: DENSITY, hasTouch: true, isMobile: true };

/** @typedef {import("./tab.js").Point} Point */
/** @typedef {import("node:test").TestContext} TestContext */

/**
 * A new phone with nothing stored, which lasts as long as the test.
 * @param {TestContext} test
 * @param {string[]} flags more arguments for Chromium
 * @param {string} locale the browser's language
 */
export async function newPhone(test, flags = [], locale = "en-US") {
  // Compositing is quicker in plain software than through a software GPU.
  const args = [...CHROMIUM.args, "--disable-gpu-compositing", ...flags];
  // On a temporary profile, since a private window cannot install a site.
  const phone = await chromium.launchPersistentContext("", { ...CHROMIUM, ...AS_PHONE, args, locale });
  test.after(() => phone.close());
  phone.setDefaultTimeout(PATIENCE_MS);
  return phone;
}

export class Tab extends AnyTab {
  /** @param {import("playwright-core").BrowserContext} phone */
  static async blank(phone) {
    const page = await phone.newPage();
    return new Tab(page, await phone.newCDPSession(page));
  }

  /**
   * Opens the game in a new tab, and waits until it has drawn.
   * @param {import("playwright-core").BrowserContext} phone
   * @param {string} url
   */
  static async open(phone, url) {
    const tab = await Tab.blank(phone);
    await tab.page.goto(url);
    await tab.started();
    return tab;
  }

  /**
   * @param {import("playwright-core").Page} page
   * @param {import("playwright-core").CDPSession} devTools
   */
  constructor(page, devTools) {
    super({
      evaluate: (script, value) => page.evaluate(script, value),
      keyDown: (key) => page.keyboard.down(key),
      keyUp: (key) => page.keyboard.up(key),
      reload: () => page.reload(),
      screenshot: () => page.screenshot({ scale: "css" }),
    });
    this.page = page;
    this.devTools = devTools;
    /** Uncaught errors, Rust's panics among them. @type {Error[]} */
    this.errors = [];
    page.on("pageerror", (error) => this.errors.push(error));
  }

  async started() {
    await super.started();
    assert.deepEqual(this.errors, []);
  }

  /**
   * @param {"touchStart" | "touchMove" | "touchEnd" | "touchCancel"} type
   * @param {Point[]} fingers
   */
  touch(type, ...fingers) {
    const touchPoints = fingers.map((finger, id) => ({ ...finger, id }));
    return this.devTools.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  /** @param {Point} point */
  async tap(point) {
    // Sent together, so that a slow frame cannot stretch the tap into a long press.
    await Promise.all([this.touch("touchStart", point), this.touch("touchEnd")]);
    await this.frames(2);
  }

  /**
   * Puts fingers down one by one, slides them, and lifts them.
   * @param {[Point, Point][]} paths where each finger starts and ends
   */
  async slide(...paths) {
    const steps = 4;
    const at = (/** @type {number} */ share) =>
      paths.map(([from, to]) => ({
        x: from.x + (to.x - from.x) * share,
        y: from.y + (to.y - from.y) * share,
      }));
    const landings = paths.map((_, last) => this.touch("touchStart", ...at(0).slice(0, last + 1)));
    await Promise.all([...landings, this.touch("touchMove", ...at(1 / steps))]);
    for (let step = 2; step <= steps; step++) await this.touch("touchMove", ...at(step / steps));
    await this.touch("touchEnd");
    await this.frames(2);
  }
}
