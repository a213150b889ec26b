// Checks the browser and loads the game.

import start from "./karst.js";
import { canvas, progress, showProblem } from "./page.js";

const STOPPED = "Karst has stopped. Reload the page to carry on from your last move.";

function hasWebGl2() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null;
}

/** The game's code, moving the progress bar as it is read. */
async function download() {
  const response = await fetch(new URL("karst_bg.wasm", import.meta.url));
  if (!response.ok || !response.body) throw new TypeError(`HTTP status ${response.status}`);
  const counter = new TransformStream({
    transform(chunk, output) {
      progress.value += chunk.length;
      output.enqueue(chunk);
    },
  });
  const headers = { "Content-Type": "application/wasm" };
  return new Response(response.body.pipeThrough(counter), { headers });
}

/** Phones take the GPU from hidden pages, and only a fresh start gets it back. */
function restartWhenSeen() {
  showProblem(STOPPED);
  if (document.hidden) document.addEventListener("visibilitychange", () => location.reload());
  canvas.addEventListener("webglcontextrestored", () => location.reload());
}

async function main() {
  if (typeof WebAssembly !== "object") {
    return showProblem("Karst needs WebAssembly, which this browser lacks or has turned off.");
  }
  if (!hasWebGl2()) {
    return showProblem("Karst needs WebGL2, which this browser lacks or has turned off.");
  }

  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError) showProblem(STOPPED);
  });
  canvas.addEventListener("webglcontextlost", (event) => {
    event.preventDefault();
    restartWhenSeen();
  });
  try {
    await start({ module_or_path: download() });
  } catch (error) {
    console.error(error);
    return showProblem("Karst could not be loaded. Check your connection, then reload the page.");
  }
  // Last, so that the worker finds the game in the browser's cache instead of fetching it again.
  // There are no workers over plain HTTP or where storage is blocked, and the game needs none.
  await navigator.serviceWorker?.register("service-worker.js");
}

main().catch(console.warn);
