// The page's language, and the packs that give the game any but English.
// src/platform/host/web_language.rs declares the exports that it uses.

import sentences from "./sentences.js";

const ENGLISH = "en";

/** The languages that the game has. */
const loaded = new Set([ENGLISH]);
let wanted = savedLanguage() ?? browserLanguages().map(known).find(Boolean) ?? ENGLISH;

/** @type {{ load: (code: string, pack: Uint8Array) => boolean, failed: (code: string) => void }} */
let game;
/** @type {Uint8Array | undefined} */
let firstPack;

/** @param {string} id a `web-` message */
export function say(id) {
  return sentences[document.documentElement.lang]?.[id] ?? id;
}

export function browserLanguages() {
  return [...navigator.languages];
}

/**
 * The code of a tag's language, found as by `Language::from_tag`.
 * @param {string} tag
 * @returns {string | undefined}
 */
function known(tag) {
  const code = Object.keys(sentences).find((code) => code.toLowerCase() === tag.toLowerCase());
  const wider = tag.replace(/[-_][^-_]*$/, "");
  return code ?? (wider === tag ? undefined : known(wider));
}

function savedLanguage() {
  try {
    // RON, within a JSON string.
    const settings = JSON.parse(localStorage.getItem("karst.save/settings") ?? '""');
    return known(/language:Some\("(.*?)"\)/.exec(settings)?.[1] ?? "");
  } catch {
    // Storage is blocked or damaged, which the game reports.
    return undefined;
  }
}

/** @param {string} code */
async function download(code) {
  try {
    const response = await fetch(new URL(`${code}.pack`, import.meta.url));
    return response.ok ? new Uint8Array(await response.arrayBuffer()) : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {string} code
 * @param {Uint8Array | undefined} pack
 */
function load(code, pack) {
  if (!pack || !game.load(code, pack)) return;
  loaded.add(code);
  // On a first visit the worker sees none of the page's requests.
  navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage(code), console.warn);
}

/** The game waits for this, so that it never shows English first. */
export async function downloadFirstPack() {
  if (!loaded.has(wanted)) firstPack = await download(wanted);
}

/**
 * Called once, before the game's first frame. If it gets no pack, it asks again.
 * @param {typeof game.load} loadPack
 * @param {typeof game.failed} failed
 */
export function followPacks(loadPack, failed) {
  game = { load: loadPack, failed };
  load(wanted, firstPack);
  if (!loaded.has(wanted)) document.documentElement.lang = ENGLISH;
  addEventListener("online", () => wantLanguage(wanted));
}

/** @param {string} code */
export async function wantLanguage(code) {
  wanted = code;
  if (!loaded.has(code)) load(code, await download(code));
  // The player may have chosen another meanwhile.
  if (code !== wanted) return;
  if (loaded.has(code)) document.documentElement.lang = code;
  else game.failed(code);
}

document.documentElement.lang = wanted;
