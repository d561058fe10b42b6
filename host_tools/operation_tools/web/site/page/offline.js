// Has service-worker.js keep a copy of the site, and moves to a newer site when there is one.

import { notify } from "./alerts.js";
import { say } from "./words.js";

let isInUse = false;
for (const name of ["pointerdown", "keydown"]) addEventListener(name, () => (isInUse = true), true);

function moveOn() {
  if (!isInUse) location.reload();
  else
    notify(say("There is a new version of this page."), {
      words: say("Reload"),
      act: () => location.reload(),
    });
}

// Only HTTPS and localhost have service workers, and a browser may refuse them. The site then needs its server.
const workers = (() => {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
})();
let hasCopy = Boolean(workers?.controller);
workers?.addEventListener("controllerchange", () => {
  if (hasCopy) moveOn();
  hasCopy = true;
});

/** Call it once the game has started, so that the copy does not hold that up. */
export async function useOfflineCopy() {
  try {
    await (await workers.register("service-worker.js")).update();
  } catch {
    // Offline, or refused.
  }
}
