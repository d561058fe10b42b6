// The dialog that Print and Load a Pico each open.

import { html, useStyles } from "./dom.js";
import { Refusal } from "./link.js";
import { say } from "./words.js";

await useStyles(new URL("tool_window.css", import.meta.url));

export function button(attributes, words, onclick) {
  return Object.assign(html("button", { type: "button", ...attributes }, words), { onclick });
}

export class ToolWindow {
  #status = html("p", { class: "status", role: "status" });

  /** It is built afresh each time, so it is always in the deck's language. */
  constructor(id, title, ...content) {
    const close = button({ class: "close" }, say("Close"), () => this.node.close());
    const heading = html("div", { class: "heading" }, html("h2", { id: `${id}-title` }, title), close);
    const attributes = { id, class: "tool", "aria-labelledby": `${id}-title` };
    this.node = html("dialog", attributes, heading, this.#status, ...content);
    this.node.addEventListener("close", () => this.node.remove());
    document.body.append(this.node);
    this.node.showModal();
  }

  /** Shows `words` until there is an answer. After a refusal, shows that and resolves to null. */
  async waitFor(words, answer) {
    this.#status.className = "status";
    this.#status.replaceChildren(html("progress", { "aria-hidden": true }), words);
    try {
      const result = await answer;
      this.#status.replaceChildren();
      return result;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#status.className = "status refused";
      this.#status.replaceChildren(html("b", {}, error.cause), error.fix);
      return null;
    }
  }
}
