// What the game asks of the browser. src/platform/host/web.rs declares each export.

import { placesHere } from "./history.js";
import { say } from "./language.js";
import { naming, safeArea, showGame } from "./page.js";

export { play } from "./sound.js";

/** The limit on exported progress, the largest file that the game reads. */
const MAX_FILE_BYTES = 128 << 20;

const dark = matchMedia("(prefers-color-scheme: dark)");
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const insets = getComputedStyle(safeArea);

/** @typedef {(bytes: Uint8Array) => void} Receiver */
/** @typedef {"link-copied" | "copied" | "clipboard-empty" | "file-too-large" | "file-unreadable"} Notice */

/** @type {{ puzzle: Receiver, progress: Receiver, notice: (id: Notice) => void }} */
let game;

/** The link after the `?`, or whatever another app shared with the installed game. */
export function launchPuzzle() {
  // After a reload the history says where the player was, and the address opens nothing anew.
  if (placesHere()) return null;
  const shared = new URLSearchParams(location.search);
  if (shared.has("text") || shared.has("url")) return shared.get("url") || shared.get("text");
  // A query with no slash, such as a tracking tag, is not meant for the game.
  const [query = ""] = location.search.slice(1).split("&");
  return /^[^=]*(\/|%2f)/i.test(query) ? location.search.slice(1) : null;
}

/**
 * Called once, in the game's first frame.
 * @param {Receiver} puzzle
 * @param {Receiver} progress
 * @param {(id: Notice) => void} notice
 * @param {() => void} wake
 */
export function connect(puzzle, progress, notice, wake) {
  game = { puzzle, progress, notice };
  dark.addEventListener("change", wake);
  reducedMotion.addEventListener("change", wake);
  document.addEventListener("visibilitychange", () => keepAwake(wantedAwake));
  addEventListener("pointerup", () => refusedAwake && keepAwake(wantedAwake), { capture: true });
  addEventListener("keydown", () => refusedAwake && keepAwake(wantedAwake), { capture: true });
  addEventListener("wheel", (event) => pinched(event) && wake(), { capture: true, passive: false });
  addEventListener("keydown", leaveShortcutsToBrowser, { capture: true });
  addEventListener("paste", (event) => naming.open || pasted(event.clipboardData?.getData("text") ?? ""));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", dropped);
  requestAnimationFrame(showGame);
}

/** @param {string} side */
export function inset(side) {
  return parseFloat(insets.getPropertyValue(`padding-${side}`));
}

export function prefersDark() {
  return dark.matches;
}

export function prefersReducedMotion() {
  return reducedMotion.matches;
}

/** @param {Uint32Array} milliseconds */
export function vibrate(milliseconds) {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.([...milliseconds]);
}

let wantedAwake = false;
/** Safari refuses until the player has just tapped, and any browser may to save its battery. */
let refusedAwake = false;
/** @type {Promise<WakeLockSentinel | void> | undefined} */
let wakeLock;

/** @param {boolean} awake */
export function keepAwake(awake) {
  [wantedAwake, refusedAwake] = [awake, false];
  wakeLock?.then((lock) => lock?.release());
  const request = awake && !document.hidden ? navigator.wakeLock?.request() : undefined;
  wakeLock = request?.catch(() => void (refusedAwake = true));
}

/** The logarithm of how much a trackpad has zoomed since the game last asked. */
let pinch = 0;

/**
 * A trackpad's pinch comes as a wheel with Ctrl, but with no press of the key for the game to see.
 * @param {WheelEvent} event
 */
function pinched(event) {
  if (!event.ctrlKey) return false;
  event.preventDefault();
  event.stopPropagation();
  // A mouse's notch is ten times a pinch's step.
  pinch -= Math.max(-20, Math.min(event.deltaY, 20)) / 100;
  return true;
}

export function takePinch() {
  const taken = pinch;
  pinch = 0;
  return taken;
}

/**
 * winit would swallow every key, reload, paste and Back among them.
 * @param {KeyboardEvent} event
 */
function leaveShortcutsToBrowser(event) {
  const command = event.ctrlKey || event.metaKey;
  const letter = /^[ -~]$/.test(event.key) ? event.key : event.code.replace("Key", "");
  const navigates = /^(F\d+|Browser\w+)$/.test(event.key) || (event.altKey && event.key.startsWith("Arrow"));
  if (navigates || (command && /^[lrv[\]]$/i.test(letter))) event.stopPropagation();
}

export function siteAddress() {
  return location.origin + location.pathname;
}

/** @param {string} link */
export function copyLink(link) {
  return copy(link, "link-copied");
}

/**
 * The link is part of the text, since many apps take only one of `text` and `url`.
 * @param {string} text
 */
export async function share(text) {
  const hasSheet = matchMedia("(pointer: coarse)").matches && "share" in navigator;
  try {
    if (hasSheet) return await navigator.share({ text });
  } catch (error) {
    // The player closed the sheet, or it is open already.
    if (error instanceof DOMException && /^(Abort|InvalidState)Error$/.test(error.name)) return;
  }
  await copy(text, "copied");
}

/**
 * @param {string} text
 * @param {Notice} success
 */
async function copy(text, success) {
  try {
    await navigator.clipboard.writeText(text);
    game.notice(success);
  } catch {
    prompt(say("web-copy"), text);
  }
}

export async function paste() {
  try {
    pasted(await navigator.clipboard.readText());
  } catch {
    const text = prompt(say("web-paste"));
    if (text) pasted(text);
  }
}

/** @param {string} text */
function pasted(text) {
  if (text) game.puzzle(new TextEncoder().encode(text));
  else game.notice("clipboard-empty");
}

/** @param {DragEvent} event */
function dropped(event) {
  event.preventDefault();
  const file = event.dataTransfer?.files[0];
  const text = event.dataTransfer?.getData("text");
  if (file) read(file, game.puzzle);
  else if (text) pasted(text);
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @param {string} type
 */
export function saveFile(name, bytes, type) {
  const href = URL.createObjectURL(new Blob([bytes], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @type {"puzzle" | "progress"} */
let picking = "puzzle";
const picker = Object.assign(document.createElement("input"), { type: "file" });
picker.addEventListener("change", () => {
  const file = picker.files?.[0];
  if (file) read(file, game[picking]);
  picker.value = "";
});

/** @param {typeof picking} receiver */
export function pickFile(receiver) {
  picking = receiver;
  try {
    // The game asks a frame after the tap, by when WebKit ignores `click()`.
    picker.showPicker();
  } catch {
    // Safari 15 has nothing else.
    picker.click();
  }
}

/**
 * @param {File} file
 * @param {Receiver} receive
 */
async function read(file, receive) {
  if (file.size > MAX_FILE_BYTES) return game.notice("file-too-large");
  const bytes = await file.arrayBuffer().catch(() => game.notice("file-unreadable"));
  if (bytes) receive(new Uint8Array(bytes));
}
