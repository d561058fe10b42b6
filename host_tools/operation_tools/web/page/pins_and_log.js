// The Inside panel: each pin's level, and the firmware's console.

import { byId, html } from "./dom.js";

const LOG_LINES = 200;

export function showPins(pins, levels) {
  const rows = pins.map(({ name, use, idle }, i) =>
    html(
      "li",
      { class: levels[i] === idle ? "" : "active" },
      html("code", {}, name),
      html("span", {}, use),
      html("b", {}, levels[i]),
    ),
  );
  byId("pins").replaceChildren(...rows);
}

/** The newest line goes on top. */
export function log(lines) {
  const list = byId("log");
  for (const line of lines) list.prepend(html("li", {}, line));
  while (list.children.length > LOG_LINES) list.lastChild.remove();
}
