// Load a Pico: one UF2 file, with MicroPython, the game and the design in it.

import { html } from "./dom.js";
import { download, fromBase64 } from "./downloads.js";
import { files } from "./files.js";
import { link } from "./link.js";
import { button, ToolWindow } from "./tool_window.js";
import { listed, say } from "./words.js";

export async function open() {
  const tool = new ToolWindow("pico", say("Load a Pico"));
  const made = await tool.waitFor(say("Making your file…"), link.ask("uf2", "make"));
  if (!made) return;
  const name = `${files.title}.uf2`;
  const save = () => download(name, fromBase64(made.uf2, "application/octet-stream"));
  const steps = [
    button({ id: "download-uf2", class: "go" }, say("Download the file"), save),
    say("Hold the board’s BOOTSEL (or BOOT) button down while you plug in its USB cable."),
    say("A drive called RPI-RP2 or RP2350 appears. Drag {name} onto it.", { name }),
    say("The drive goes away, and the game starts."),
  ];
  tool.node.append(
    html("p", {}, html("b", {}, say("This file is for the {model}.", { model: made.model }))),
    html("p", { class: "cards" }, say("Its cards: {names}.", { names: listed(made.cards) })),
    html("ol", {}, ...steps.map((step) => html("li", {}, step))),
    html("p", {}, say("It replaces all the files on the board, saved games and records too.")),
  );
  steps[0].focus();
}
