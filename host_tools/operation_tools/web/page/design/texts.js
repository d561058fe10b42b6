// The Files panel: the two files as text, with numbered lines.

import { kindOf } from "../alerts.js";
import { button, byId, html, onPress } from "../dom.js";
import { BOARD, DECK } from "../files.js";
import { setValue } from "./fields.js";
import { downloadOne } from "./transfer.js";

class Editor {
  #numbers = html("div", { class: "numbers", "aria-hidden": "true" });
  #marks = new Map();

  constructor(name, work) {
    const id = `text-${name.split(".")[0]}`;
    const plain = { spellcheck: "false", autocapitalize: "off", autocorrect: "off", wrap: "off" };
    this.text = html("textarea", { id, ...plain });
    this.text.addEventListener("input", () => {
      work.typeSoon(name, this.text.value);
      this.#number();
    });
    this.text.addEventListener("scroll", () => this.#scroll());
    this.node = html("div", {}, html("label", { for: id }, name), this.#numbers, this.text);
  }

  show(text, findings) {
    setValue(this.text, text);
    // On a line that has both, the fault comes last and wins.
    const ranked = findings.toSorted((a, b) => b.is_warning - a.is_warning);
    this.#marks = new Map(ranked.map((finding) => [finding.line, kindOf(finding)]));
    this.#number();
  }

  goTo(line) {
    const lines = this.text.value.split("\n");
    const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
    this.text.focus();
    this.text.setSelectionRange(start, start);
    this.text.scrollTo(0, ((line - 4) * this.text.scrollHeight) / lines.length);
  }

  #number() {
    const number = (_, i) => html("div", { class: this.#marks.get(i + 1) ?? "" }, String(i + 1));
    this.#numbers.replaceChildren(html("div", {}, ...this.text.value.split("\n").map(number)));
    this.#scroll();
  }

  #scroll() {
    this.#numbers.firstChild.style.translate = `0 ${-this.text.scrollTop}px`;
  }
}

export class Texts {
  #editors;

  constructor({ work }) {
    this.#editors = new Map([DECK, BOARD].map((name) => [name, new Editor(name, work)]));
    byId("design-texts").append(...[...this.#editors.values()].map((editor) => editor.node));
    this.work = work;
  }

  show({ texts, findings, used }) {
    const names = [BOARD, DECK, ...used];
    for (const [name, editor] of this.#editors) {
      editor.show(
        texts[name],
        findings.filter((finding) => finding.file === name),
      );
    }
    const shown = [...byId("design-loose").children].map((button) => button.textContent);
    if (shown.join("\n") !== names.join("\n")) {
      byId("design-loose").replaceChildren(...names.map((name) => this.#downloader(name)));
    }
  }

  /** Typing in text that is about to be replaced would undo the change that is on its way. */
  hold(isHeld) {
    for (const { text } of this.#editors.values()) text.readOnly = isHeld;
  }

  goTo(name, line) {
    this.#editors.get(name).goTo(line);
  }

  #downloader(name) {
    return onPress(button({}, name), () => downloadOne(this.work, name));
  }
}
