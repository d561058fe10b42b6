// The screen and the three buttons.

import { byId } from "./dom.js";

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

/** For a screen reader, which cannot read pixels. */
export function describeScreen({ text }) {
  byId("screen").setAttribute("aria-label", text);
}

export class Buttons {
  #fitted = [];

  /** `mayPress(name)` can hold a press back. */
  constructor(send, mayPress) {
    this.send = send;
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

  fit(names) {
    this.#fitted = names;
    for (const button of byId("buttons").children) button.hidden = !names.includes(button.id);
    byId("buttons").hidden = !names.length;
  }

  set(name, down) {
    if (!this.#fitted.includes(name)) return;
    byId(name).classList.toggle("down", down);
    if (!down || this.mayPress(name)) this.send({ button: name, down });
  }

  #tap(name) {
    this.set(name, true);
    this.set(name, false);
  }
}
