// The page's elements, and the cover that shows whenever the game does not.

import { say } from "./language.js";

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`The page has no #${id}.`);
  return found;
}

export const canvas = element("karst", HTMLCanvasElement);
export const progress = element("progress", HTMLProgressElement);
export const safeArea = element("safe-area", HTMLDivElement);
export const naming = element("naming", HTMLDialogElement);
export const mirror = element("mirror", HTMLDivElement);
const cover = element("cover", HTMLDivElement);
const reload = element("reload", HTMLButtonElement);
const message = element("message", HTMLParagraphElement);

message.textContent = say("web-loading");

// An installed app has no reload control of its own.
reload.addEventListener("click", () => location.reload());

let hasFailed = false;

export function showGame() {
  if (hasFailed) return;
  cover.hidden = true;
  canvas.focus();
}

/**
 * Only the first is shown, since any other follows from it.
 * @param {string} sentence
 */
export function showProblem(sentence) {
  if (hasFailed) return;
  hasFailed = true;
  message.textContent = sentence;
  progress.hidden = true;
  cover.hidden = false;
  reload.textContent = say("web-reload");
  reload.hidden = false;
  reload.focus({ focusVisible: false });
}
