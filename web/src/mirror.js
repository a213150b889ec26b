// Unseen elements over the canvas, through which a screen reader reads and works the game.
// src/platform/reader/mirror.rs says what they are. No pointer ever reaches them.

import { canvas, mirror } from "./page.js";

/**
 * @typedef {object} Part
 * @property {string} id
 * @property {[string, string][]} attributes
 * @property {string | null} text
 * @property {number[] | null} place in the screen's own pixels
 * @property {Part[] | null} children nothing if they are as they were
 */

/** Until a reader has acted, the focus is left where a sighted player has it. */
let isInUse = false;
let isMovingFocus = false;

/** @param {(id: string, isClick: boolean) => void} ask */
export function followReader(ask) {
  /** @param {Event} event */
  const pass = ({ target, type }) => {
    if (isMovingFocus || !(target instanceof HTMLElement) || !target.dataset.id) return;
    isInUse = true;
    ask(target.dataset.id, type === "click");
  };
  mirror.addEventListener("click", pass);
  mirror.addEventListener("focusin", pass);
  for (const type of /** @type {const} */ (["keydown", "keyup"])) mirror.addEventListener(type, passKey);
  for (const type of /** @type {const} */ (["focus", "blur"])) addEventListener(type, passFocus, { capture: true });
}

/**
 * The game hears only the canvas's keys.
 * @param {KeyboardEvent} event
 */
function passKey(event) {
  if (!canvas.dispatchEvent(new KeyboardEvent(event.type, event))) event.preventDefault();
}

/**
 * To the game, the mirror's focus is the canvas's. Otherwise it would stop the clock.
 * @param {FocusEvent} event
 */
function passFocus(event) {
  /** @param {EventTarget | null} target */
  const isOurs = (target) => target === canvas || (target instanceof Node && mirror.contains(target));
  if (!event.isTrusted || !isOurs(event.target)) return;
  if (isOurs(event.relatedTarget)) event.stopPropagation();
  else if (event.target !== canvas) canvas.dispatchEvent(new FocusEvent(event.type));
}

let lastFocus = "";

/** @param {string} json */
export function describe(json) {
  /** @type {{ elements: Part[], focus: string, keyed: boolean }} */
  const { elements, focus, keyed } = JSON.parse(json);
  const holdsFocus = mirror.contains(document.activeElement);
  /** @type {Element[]} */
  const gone = [];
  fill(mirror, elements, [0, 0], gone);
  const mustMove = focus !== lastFocus || gone.some((element) => element.contains(document.activeElement));
  lastFocus = focus;
  // Before the element that has the focus goes, or the page would lose it.
  if (mustMove && (isInUse || keyed || holdsFocus)) {
    const elements = [...mirror.querySelectorAll(`[data-id="${focus}"]`)];
    const target = elements.find((element) => !gone.some((old) => old.contains(element)));
    isMovingFocus = true;
    (target instanceof HTMLElement ? target : canvas).focus({ preventScroll: true });
    isMovingFocus = false;
  }
  for (const element of gone) element.remove();
}

/**
 * Elements are kept and never moved, so that a reader keeps its place.
 * @param {HTMLElement} parent
 * @param {Part[]} parts
 * @param {number[]} origin
 * @param {Element[]} gone gathers those that are to be removed
 */
function fill(parent, parts, origin, gone) {
  const old = [...parent.children];
  const ids = old.map((element) => element.getAttribute("data-id"));
  let next = 0;
  for (const part of parts) {
    const index = ids.indexOf(part.id, next);
    const kept = old[index];
    const element = kept instanceof HTMLElement ? kept : document.createElement("div");
    if (kept) {
      gone.push(...old.slice(next, index));
      next = index + 1;
    } else {
      parent.insertBefore(element, old[next] ?? null);
    }
    show(element, part, origin);
    if (part.children && part.text === null) fill(element, part.children, part.place ?? origin, gone);
  }
  gone.push(...old.slice(next));
}

/**
 * Changes only what differs, since a reader may speak of any change.
 * @param {HTMLElement} element
 * @param {Part} part
 * @param {number[]} origin
 */
function show(element, { id, attributes, text, place }, origin) {
  const wanted = new Map([...attributes, ["data-id", id], ["tabindex", "-1"]]);
  if (place) {
    const [left, top, width, height] = place.map((length, side) => (length - (side < 2 ? (origin[side] ?? 0) : 0)) / devicePixelRatio);
    wanted.set("style", `position:absolute;left:${left}px;top:${top}px;width:${width}px;height:${height}px`);
  }
  for (const name of element.getAttributeNames()) if (!wanted.has(name)) element.removeAttribute(name);
  for (const [name, value] of wanted) if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  if (text !== null && element.textContent !== text) element.textContent = text;
}
