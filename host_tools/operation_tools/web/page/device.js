// The screen, the three buttons and the tweezers' lead.

import { byId } from "./dom.js";
import { link } from "./link.js";
import { say } from "./words.js";

// `scale` is canvas pixels to a dot. An LCD's dots have gaps between them, and show faintly when they are off.
const LOOKS = {
  oled: { scale: 1, dot: 1, on: "#bef0ff", isFaint: () => false },
  lcd: { scale: 8, dot: 7, on: "#14240a", isFaint: (x, y) => x % 6 < 5 && y % 9 < 8 },
};
const FAINT = "#00000014";

/** The dots come as an OLED holds them: in pages 8 dots high, with bit 0 of each byte on top. */
export function showScreen({ kind, size: [width, height], backlight, dots }) {
  const { scale, dot, on, isFaint } = LOOKS[kind];
  const canvas = Object.assign(byId("screen"), { width: width * scale, height: height * scale });
  const [memory, pen] = [atob(dots), canvas.getContext("2d")];
  canvas.className = backlight ? `${kind} backlit` : kind;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const isOn = (memory.charCodeAt((y >> 3) * width + x) >> (y & 7)) & 1;
      if (!isOn && !isFaint(x, y)) continue;
      pen.fillStyle = isOn ? on : FAINT;
      pen.fillRect(x * scale, y * scale, dot, dot);
    }
  }
}

/** Hides the parts that this build lacks. */
export function fitDevice({ has_screen: hasScreen, buttons }) {
  byId("screen").hidden = !hasScreen;
  byId("no-screen").hidden = hasScreen;
  for (const button of byId("buttons").children) button.hidden = !buttons.includes(button.id);
  byId("buttons").hidden = !buttons.length;
}

export function showLead(canUnplug, isOpen) {
  byId("lead").hidden = !canUnplug;
  byId("lead").classList.toggle("go", isOpen);
  byId("lead").textContent = isOpen ? say("Plug the tweezers in") : say("Unplug the tweezers");
}

export class Buttons {
  /** `mayPress(name)` can hold a press back. */
  constructor(mayPress) {
    this.mayPress = mayPress;
    for (const button of byId("buttons").children) {
      button.addEventListener("pointerdown", (event) => {
        if (event.button !== 0) return;
        button.setPointerCapture(event.pointerId);
        this.set(button.id, true);
      });
      button.addEventListener("lostpointercapture", () => this.set(button.id, false));
      button.addEventListener("contextmenu", (event) => event.preventDefault());
      // A screen reader or a switch sends a click and nothing else.
      button.addEventListener("click", (event) => event.pointerType || event.detail || this.#tap(button.id));
    }
  }

  set(name, down) {
    if (byId(name).hidden) return;
    byId(name).classList.toggle("down", down);
    if (!down || this.mayPress(name)) link.send({ button: name, down });
  }

  #tap(name) {
    this.set(name, true);
    this.set(name, false);
  }
}
