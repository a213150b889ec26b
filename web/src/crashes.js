// The game cannot go on once anything has been thrown through it, so the cover must come back.

import { say } from "./language.js";
import { showProblem } from "./page.js";

/** How the addresses of the module and of its bindings begin. */
const GAME = new URL("karst", import.meta.url).href;

function stop() {
  showProblem(say("web-stopped"));
}

/** @param {unknown} error a panic is a trap */
export function stopIfTrapped(error) {
  if (error instanceof WebAssembly.RuntimeError) stop();
}

/** @param {ErrorEvent} event */
function stopIfThrownThroughGame({ error, filename }) {
  stopIfTrapped(error);
  // An extension's errors are harmless.
  if (`${filename} ${error?.stack}`.includes(GAME)) stop();
}

/** winit runs its timed frames as these tasks, and discards whatever they throw. */
function reportErrorsOfTasks() {
  if (!globalThis.scheduler) return;
  const postTask = scheduler.postTask.bind(scheduler);
  scheduler.postTask = (task, options) =>
    postTask(() => {
      try {
        return task();
      } catch (error) {
        reportError(error);
      }
    }, options);
}

export function watchForCrashes() {
  addEventListener("error", stopIfThrownThroughGame);
  addEventListener("unhandledrejection", ({ reason }) => stopIfTrapped(reason));
  reportErrorsOfTasks();
}
