// Draws what does not move: holes and their foil, labels, the tray and the way out.

import { disc, linePath, svg } from "./dom.js";
import { between } from "./geometry.js";

export const FOIL_MM = 1.6;

/** The foil is a wide stroke whose inner half the hole covers, so overlapping polygons look like one. */
export function holes(polygons) {
  const layer = (name, width) =>
    svg(
      "g",
      { class: name, "stroke-width": width },
      ...polygons.map((points) => svg("path", { d: `${linePath(points)}Z` })),
    );
  return svg("g", {}, layer("foil-rim", 2 * FOIL_MM + 0.7), layer("foil", 2 * FOIL_MM), layer("hollow", 0));
}

export function label({ x, y, lines, size, width, height }) {
  const texts = lines.map((line, i) =>
    svg("text", { x, y: y + size * (1.1 * (i - (lines.length - 1) / 2) + 0.35), "font-size": size }, line),
  );
  const plate = svg("rect", { x: x - width / 2, y: y - height / 2, width, height, rx: 2.4 });
  return svg("g", { class: "label" }, plate, ...texts);
}

export function tray({ x, y, width, height }, name) {
  const plateMm = Math.max(22, 3 * name.length);
  return svg(
    "g",
    { class: "tray" },
    svg("rect", { x, y, width, height, rx: 7 }),
    svg("rect", {
      class: "tray-floor",
      x: x + 2.4,
      y: y + 2.4,
      width: width - 4.8,
      height: height - 4.8,
      rx: 5,
    }),
    label({ x: x + width / 2, y: y + height + 1.4, lines: [name], size: 4.4, width: plateMm, height: 6.4 }),
  );
}

/** Arrowheads along a route, and a ring at its end. */
export function guide(route, goal, word) {
  const arrows = [];
  for (let i = 4; i < route.length - 3; i += 4) {
    const [from, to] = [route[i - 1], route[i]];
    const turn = (Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI;
    const transform = `translate(${between(from, to, 0.5)}) rotate(${turn})`;
    arrows.push(svg("path", { class: "arrow", d: "M-0.7 -1.3L0.7 0L-0.7 1.3", transform }));
  }
  const size = Math.min(3.7, 13 / word.length); // a longer word than OUT must still fit the ring
  const text = svg("text", { x: goal.x, y: goal.y + 0.35 * size, "font-size": size }, word);
  return svg("g", { class: "guide" }, ...arrows, disc(goal, word ? "goal filled" : "goal"), text);
}

/** Tweezers whose tips are at (0, 0). */
export function tweezers() {
  const d = "M-1 -0.6L6 -15L19 -33L23 -30L12 -11L1 0.6L9.6 -12.6L17 -26L8 -14Z";
  return svg("path", { class: "tweezers", d });
}
