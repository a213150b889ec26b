// The form for a puzzle's title and author. It is the page's own, so every keyboard works in it.

import { canvas, naming } from "./page.js";

addEventListener("popstate", () => naming.close());
naming.querySelector("[type=button]")?.addEventListener("click", () => naming.close());

/**
 * @param {string[]} words the heading, the fields' names and the buttons', in the page's order
 * @param {string[]} values
 * @param {number} longest
 * @param {(title?: string, author?: string) => void} answer called with nothing if it is cancelled
 */
export function askForCredits(words, values, longest, answer) {
  const fields = [...naming.querySelectorAll("input")];
  naming.querySelectorAll("h2, span, button").forEach((element, index) => {
    element.textContent = words[index] ?? "";
  });
  fields.forEach((field, index) => Object.assign(field, { value: values[index], maxLength: longest }));
  const closed = () => {
    canvas.focus();
    answer(...(naming.returnValue === "save" ? fields.map((field) => field.value) : []));
  };
  naming.addEventListener("close", closed, { once: true });
  naming.returnValue = "";
  naming.showModal();
  fields[0]?.select();
}
