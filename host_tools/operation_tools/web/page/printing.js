// Print: the kit's own pages, which the back end lays out, put on paper at true size.

import { html } from "./dom.js";
import { link } from "./link.js";
import { recall, remember } from "./memory.js";
import { ToolWindow } from "./tool_window.js";
import { say, sayCount } from "./words.js";

// The language alone would not tell: browsers all over the world are set to American English.
const USES_LETTER =
  /-(US|CA|MX)$/.test(navigator.language) &&
  Intl.DateTimeFormat().resolvedOptions().timeZone.startsWith("America/");

const pageCount = (count) => sayCount(count, "{count} page", "{count} pages");
const button = (id, words) => html("button", { id, type: "button" }, words);

/** As an image, a page can do nothing but be looked at. */
function picture({ svg, is_wide: isWide }) {
  const src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  return html("img", { src, alt: "", class: isWide ? "wide" : "" });
}

function refill(parent, children = []) {
  for (const image of parent.querySelectorAll("img")) URL.revokeObjectURL(image.src);
  parent.replaceChildren(...children);
}

function menu(id, options, chosen) {
  const select = html("select", { id }, ...options.map(([value, words]) => html("option", { value }, words)));
  select.value = chosen;
  return select;
}

class Printer {
  #chapters = html("div", { id: "chapters" });
  #sheets = html("div", { id: "sheets" });
  #total = html("output");
  #go = button("print", say("Print"));
  #settings = html("fieldset", { hidden: "" });
  #paperRule = new CSSStyleSheet();
  #ticked = new Map(); // what the visitor has changed, which outlasts a change of paper
  #contents = [];
  #tool = new ToolWindow("printing", say("Print the kit"), this.#settings);
  #papers;
  #paper;
  #percent;

  async start() {
    this.#tool.node.addEventListener("close", () => this.#clearAway());
    const choices = await this.#tool.waitFor(say("Laying out the pages…"), link.ask("kit", "choices"));
    if (!choices) return;
    this.#papers = choices.papers;
    this.#buildSettings(choices.percents);
    this.#tool.node.addEventListener("keydown", (event) => {
      if (event.key !== "p" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      this.#go.click();
    });
    await this.#showContents();
  }

  #buildSettings(steps) {
    const papers = Object.keys(this.#papers).map((name) => [name, name[0].toUpperCase() + name.slice(1)]);
    const usualPaper = USES_LETTER ? "letter" : "a4";
    const asPercent = new Intl.NumberFormat(document.documentElement.lang, { style: "percent" });
    const percents = steps.map((percent) => [percent, asPercent.format(percent / 100)]);
    this.#paper = menu("paper", papers, recall("paper") ?? usualPaper);
    this.#percent = menu("percent", percents, steps[0]);
    for (const select of [this.#paper, this.#percent])
      select.addEventListener("change", () => this.#showContents());
    const [all, none] = [button("all-pages", say("All")), button("no-pages", say("None"))];
    all.addEventListener("click", () => this.#tickAll(true));
    none.addEventListener("click", () => this.#tickAll(false));
    this.#go.className = "go";
    this.#go.addEventListener("click", () => this.#print());
    const advice = say(
      "In the print window, keep the scale at 100% and print on one side. Then check the ruler.",
    );
    this.#settings.append(
      html(
        "div",
        { class: "row" },
        html("label", {}, say("Paper"), this.#paper),
        html("label", {}, say("Size of the patient"), this.#percent),
        all,
        none,
      ),
      this.#chapters,
      html("div", { class: "row" }, html("p", {}, advice), this.#total, this.#go),
    );
  }

  async #ask(action, values = {}) {
    const focused = document.activeElement;
    this.#settings.disabled = true;
    const asked = link.ask("kit", action, {
      paper: this.#paper.value,
      percent: +this.#percent.value,
      ...values,
    });
    const answer = await this.#tool.waitFor(say("Laying out the pages…"), asked);
    this.#settings.disabled = false;
    focused.focus();
    return this.#tool.node.open && answer;
  }

  async #showContents() {
    remember("paper", this.#paper.value);
    const contents = await this.#ask("contents");
    this.#settings.hidden = !contents;
    this.#contents = contents || [];
    refill(
      this.#chapters,
      this.#contents.map((chapter) => this.#tile(chapter)),
    );
    this.#count();
  }

  #tile({ name, title, count, first }) {
    const box = html("input", { type: "checkbox", name });
    box.addEventListener("change", () => {
      this.#ticked.set(name, box.checked);
      this.#count();
    });
    return html("label", {}, picture(first), box, html("b", {}, title), html("small", {}, pageCount(count)));
  }

  #tickAll(isTicked) {
    for (const { name } of this.#contents) this.#ticked.set(name, isTicked);
    this.#count();
  }

  #chosen() {
    return this.#contents.filter((chapter) => this.#ticked.get(chapter.name) ?? chapter.is_usual);
  }

  #count() {
    const chosen = this.#chosen();
    for (const box of this.#chapters.querySelectorAll("input")) {
      box.checked = chosen.some(({ name }) => name === box.name);
    }
    this.#total.value = pageCount(chosen.reduce((sum, { count }) => sum + count, 0));
    this.#go.disabled = !chosen.length;
  }

  async #print() {
    const pages = await this.#ask("pages", { pages: this.#chosen().map(({ name }) => name) });
    if (!pages) return;
    const [width, height] = this.#papers[this.#paper.value];
    this.#paperRule.replaceSync(
      `@page { size: ${width}mm ${height}mm; margin: 0 } #sheets { --width: ${width}mm; --height: ${height}mm }`,
    );
    document.adoptedStyleSheets = [this.#paperRule];
    const images = pages.map(picture);
    refill(
      this.#sheets,
      images.map((image) => html("div", {}, image)),
    );
    document.body.append(this.#sheets);
    await Promise.all(images.map((image) => image.decode()));
    print();
  }

  #clearAway() {
    refill(this.#chapters);
    refill(this.#sheets);
    this.#sheets.remove();
    document.adoptedStyleSheets = [];
  }
}

export const open = () => new Printer().start();
