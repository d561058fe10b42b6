// The switches above the screen, and the Help that one of them opens.

import { byId } from "./dom.js";
import { say } from "./words.js";

export const hasMenu = (scene) => scene.has_screen && scene.buttons.includes("ok");

export function showSwitches({ powered, volume }, buzzer) {
  byId("power").setAttribute("aria-checked", powered);
  byId("sound").setAttribute("aria-checked", !buzzer.muted && volume !== "off");
}

/** The switch mutes the page. It cannot undo the game's own setting, so it says where that is. */
export function toggleSound(state, buzzer, tell) {
  buzzer.mute(state.volume !== "off" && !buzzer.muted);
  showSwitches(state, buzzer);
  if (state.volume !== "off") return;
  if (hasMenu(state.scene)) tell(say("The sound is off in the game’s menu."));
  else tell(say("The sound is off in the board file."));
}

/** Hides whatever is about something that this build lacks. */
export function fitHelp(scene) {
  const has = new Set(scene.patient.sites.map((site) => site.kind));
  // On a build with no BACK, the last button is the one to hold.
  if (hasMenu(scene))
    for (const name of ["menu", ...scene.buttons, `hold-${scene.buttons.at(-1)}`]) has.add(name);
  if (scene.has_lead) has.add("lead");
  has.add(`buttons-to-${scene.buttons_to}`);
  for (const node of document.querySelectorAll("[data-needs]")) node.hidden = !has.has(node.dataset.needs);
}

byId("open-help").addEventListener("click", () => byId("help").showModal());
byId("open-inside").addEventListener("click", () => {
  const isClosed = byId("inside").toggleAttribute("hidden");
  byId("scoreboard").hidden = !isClosed;
  byId("open-inside").setAttribute("aria-expanded", !isClosed);
});
