// Has service-worker.js keep a copy of the site, and moves to a newer site when there is one.

import { notify } from "./alerts.js";
import { link } from "./link.js";
import { say } from "./words.js";

function moveToNewSite() {
  const reload = () => location.reload();
  if (navigator.userActivation?.hasBeenActive === false) reload();
  else notify(say("There is a new version of this page."), { words: say("Reload"), act: reload });
}

/** Rejects when offline, and where there are no service workers: only HTTPS and localhost have them. */
export async function keepOfflineCopy() {
  const workers = navigator.serviceWorker;
  let hasCopy = Boolean(workers.controller);
  workers.addEventListener("controllerchange", () => {
    if (hasCopy) moveToNewSite();
    hasCopy = true;
  });
  await link.first("scene"); // so that making the copy does not hold up the game
  await (await workers.register("service-worker.js")).update();
}
