// The WebGL context that src/platform/graphics/web.rs draws with.

import { say } from "./language.js";
import { canvas, showProblem } from "./page.js";

/** The same one at every call, or null where the browser has none to give. */
export function context() {
  // egui smooths its own shapes, and paints every pixel.
  const flat = { alpha: false, antialias: false, depth: false };
  return canvas.getContext("webgl2", { ...flat, powerPreference: "low-power" });
}

/** @param {string} reason in a programmer's words */
export function reportFailure(reason) {
  console.error(reason);
  showProblem(say("web-cannot-draw"));
}

// Phones take the GPU from hidden pages, and every texture goes with it.
canvas.addEventListener("webglcontextlost", (event) => {
  // Otherwise the browser never offers it back.
  event.preventDefault();
  showProblem(say("web-graphics-lost"));
  if (document.hidden) document.addEventListener("visibilitychange", () => location.reload());
});
canvas.addEventListener("webglcontextrestored", () => location.reload());
