// Checks the browser and loads the game.

import { stopIfTrapped, watchForCrashes } from "./crashes.js";
import { context } from "./graphics.js";
import start from "./karst.js";
import { downloadFirstPack, say } from "./language.js";
import { progress, showProblem } from "./page.js";
import { prepareSound } from "./sound.js";

/** The game's code. Its own response, which the browser needs to keep the compiled form. */
async function download() {
  const response = await fetch(new URL("karst_bg.wasm", import.meta.url));
  if (!response.ok) throw new TypeError(`HTTP status ${response.status}`);
  /** @type {WritableStream<Uint8Array>} */
  const bar = new WritableStream({ write: (chunk) => void (progress.value += chunk.length) });
  response.clone().body?.pipeTo(bar).catch(console.warn);
  return response;
}

async function main() {
  if (typeof WebAssembly !== "object") {
    return showProblem(say("web-needs-webassembly"));
  }
  // First, so that the GPU and the sound output open while it arrives.
  const [code, pack] = [download(), downloadFirstPack()];
  if (!context()) {
    return showProblem(say("web-needs-webgl"));
  }
  prepareSound();

  watchForCrashes();
  try {
    await Promise.all([code, pack]);
    await start({ module_or_path: code });
  } catch (error) {
    console.error(error);
    stopIfTrapped(error);
    return showProblem(say("web-not-loaded"));
  }
  // Last, so that the worker finds the game in the browser's cache instead of fetching it again.
  // There are no workers over plain HTTP or where storage is blocked, and the game needs none.
  await navigator.serviceWorker?.register("service-worker.js");
}

main().catch(console.warn);
