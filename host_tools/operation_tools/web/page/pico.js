// Load a Pico: one UF2 file, with MicroPython, the game and the design in it.

import { byId } from "./dom.js";
import { download, fromBase64 } from "./downloads.js";
import { files } from "./files.js";
import { link } from "./link.js";
import { waitFor } from "./waiting.js";
import { listed, say } from "./words.js";

export async function open() {
  byId("pico-ready").hidden = true;
  byId("pico").showModal();
  const made = await waitFor(byId("pico"), say("Making your file…"), link.ask("uf2", "make"));
  if (!made) return;
  const name = `${files.title}.uf2`;
  byId("pico-model").textContent = say("This file is for the {model}.", { model: made.model });
  byId("pico-cards").textContent = say("Its cards: {names}.", { names: listed(made.cards) });
  byId("pico-drag").textContent = say("A drive called RPI-RP2 or RP2350 appears. Drag {name} onto it.", {
    name,
  });
  byId("pico-ready").hidden = false;
  byId("download-uf2").onclick = () => download(name, fromBase64(made.uf2, "application/octet-stream"));
  byId("download-uf2").focus();
}
