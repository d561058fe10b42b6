// What the maker's own code is doing, under `operation play --extra`: its pins and lights, and its faults.

import { byId, html, setText } from "./dom.js";

// An LED looks bright at a small part of its full current, and a screen's pixel does not.
const asSeen = (value) => Math.round(255 * (value / 255) ** 0.2);

function lamp(colour) {
  const node = html("i", { class: "lamp" });
  if (colour.some(Boolean)) node.style.setProperty("--light", `rgb(${colour.map(asSeen)})`);
  return node;
}

function lamps({ kind, colours, level, duty, playing }) {
  if (kind === "strip") return colours.map(lamp);
  const amount = level ?? duty ?? playing;
  return amount === undefined ? [] : [lamp([255 * amount, 140 * amount, 0])];
}

function part(standIn) {
  const { kind, name, text } = standIn;
  const lights = html("span", { class: "lamps", role: "img", "aria-label": text }, ...lamps(standIn));
  return html("li", {}, html("b", {}, name), lights, kind === "strip" ? "" : html("span", {}, text));
}

export function showOwnCode({ parts, faults }) {
  byId("own-parts").hidden = !parts.length;
  byId("own-parts").replaceChildren(...parts.map(part));
  byId("own-faults").hidden = !faults.length;
  setText(byId("own-causes"), faults.join("\n"));
}
