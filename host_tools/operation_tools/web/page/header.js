// The switches above the screen, and the Help that one of them opens.

import { byId, openDialog } from "./dom.js";
import { recall, remember } from "./memory.js";
import { say } from "./words.js";

export class Header {
  #state;
  #buzzer;

  /** `hooks` has send(message), remark(words) and interrupt(). */
  constructor(state, buzzer, hooks) {
    this.#state = state;
    this.#buzzer = buzzer;
    this.hooks = hooks;
    buzzer.mute(recall("muted") ?? false);
    byId("power").addEventListener("click", () => hooks.send({ power: !state.powered }));
    byId("sound").addEventListener("click", () => this.toggleSound());
    byId("open-inside").addEventListener("click", toggleInside);
    byId("open-help").addEventListener("click", () => byId("help").showModal());
    new MutationObserver((changes) => {
      if (!changes.some(({ target }) => target.matches("dialog"))) return;
      if (openDialog()) hooks.interrupt();
      this.sendPause();
    }).observe(document.body, { subtree: true, attributeFilter: ["open"] });
  }

  /** A try's clock stands still behind Help, and behind any other dialog. */
  sendPause() {
    this.hooks.send({ paused: Boolean(openDialog()) });
  }

  /** The switch mutes the page. It cannot undo the game's own setting, so it says where that is. */
  toggleSound() {
    const isSilenced = this.#state.volume === "off";
    this.#buzzer.mute(!isSilenced && !this.#buzzer.muted);
    remember("muted", this.#buzzer.muted);
    this.show();
    if (!isSilenced) return;
    this.hooks.remark(
      hasMenu(this.#state.scene)
        ? say("The sound is off in the game’s menu.")
        : say("The sound is off in the board file."),
    );
  }

  show() {
    byId("power").setAttribute("aria-checked", this.#state.powered);
    byId("sound").setAttribute("aria-checked", !this.#buzzer.muted && this.#state.volume !== "off");
  }
}

function toggleInside() {
  const open = byId("inside").hidden;
  byId("inside").hidden = !open;
  byId("scoreboard").hidden = open;
  byId("open-inside").setAttribute("aria-expanded", open);
}

export const hasMenu = (scene) => scene.has_screen && scene.buttons.includes("ok");

/** Hides whatever is about something that this build lacks. */
export function fitHelp(scene) {
  const has = new Set(scene.patient.sites.map((site) => site.kind));
  // On a build with no BACK, the last button is the one to hold.
  if (hasMenu(scene))
    for (const name of ["menu", ...scene.buttons, `hold-${scene.buttons.at(-1)}`]) has.add(name);
  for (const node of document.querySelectorAll("[data-needs]")) node.hidden = !has.has(node.dataset.needs);
}
