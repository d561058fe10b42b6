// The Settings panel: the board, its screen and wires, the language, the money and the players' names.

import { byId } from "../dom.js";
import { say } from "../words.js";
import { setOptions, setValue } from "./fields.js";

/** In that language itself, so that someone who is lost in another can find their own. */
function nameOf(code) {
  const name = new Intl.DisplayNames(code, { type: "language" }).of(code);
  return name[0].toLocaleUpperCase(code) + name.slice(1);
}

export class Settings {
  #controls = [...byId("design-settings").elements];

  constructor({ work }) {
    for (const control of this.#controls) {
      control.addEventListener("input", () => {
        const value = control.matches("textarea") ? control.value.split("\n") : control.value;
        work.editSoon(control, { kind: control.name, value });
      });
    }
  }

  show({ settings, choices }) {
    for (const control of this.#controls) {
      const value = settings[control.name];
      let lines = choices[control.name];
      if (control.name === "language") lines = lines.map(([code]) => [code, nameOf(code)]);
      if (!lines) setValue(control, value);
      else if (lines.some((line) => line[0] === value)) setOptions(control, lines, value);
      else {
        setOptions(control, [[value, say("As in the text")], ...lines], value);
        control.options[0].disabled = true;
      }
    }
  }
}
