// Keeps the browser's history the same as the game's route.
//
// The home screen is one entry, and each place beyond it another. Every entry's state lists all the
// places up to its own, so that Back, Forward and a reload each know the whole way there.

/** @type {{ places: string[], address: string }} */
let wanted = { places: [], address: location.href };
/** Whether the next `popstate` is one that was asked for here. */
let travelling = false;

/**
 * The places of the present entry, or nothing if the game has not been here before.
 * @returns {string[] | undefined}
 */
export function placesHere() {
  return history.state?.places;
}

/** @param {(places: string[]) => void} arrive */
export function followHistory(arrive) {
  addEventListener("popstate", () => {
    const [ours, places] = [travelling, placesHere()];
    travelling = false;
    if (places && !ours) arrive(places);
    else catchUp();
  });
  const reloaded = placesHere();
  if (reloaded) arrive(reloaded);
}

/**
 * @param {string[]} places
 * @param {string | undefined} puzzle
 */
export function showHistory(places, puzzle) {
  wanted = { places, address: puzzle ? `?${puzzle}` : location.pathname };
  if (!travelling) catchUp();
}

function catchUp() {
  const [here, { places, address }] = [placesHere() ?? [], wanted];
  const parting = places.findIndex((place, index) => place !== here[index]);
  // The first entry that differs is rewritten where it stands.
  const kept = Math.min(here.length, parting < 0 ? places.length : parting + 1);
  if (kept < here.length) {
    travelling = true;
    return history.go(kept - here.length);
  }
  for (let depth = kept; depth <= places.length; depth++) {
    const state = { places: places.slice(0, depth) };
    const url = depth === places.length ? address : location.pathname;
    try {
      history[depth === kept ? "replaceState" : "pushState"](state, "", url);
    } catch (error) {
      // Safari throws at a page that does this too often. The next change makes it good.
      return console.warn(error);
    }
  }
}
