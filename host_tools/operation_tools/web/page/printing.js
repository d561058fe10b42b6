// Print: the kit's own pages, which the back end lays out, put on paper at true size.

import { html } from "./dom.js";
import { link } from "./link.js";
import { recall, remember } from "./memory.js";
import { button, ToolWindow } from "./tool_window.js";
import { say, sayCount } from "./words.js";

// The language alone would not tell: browsers all over the world are set to American English.
const USES_LETTER =
  /-(US|CA|MX)$/.test(navigator.language) &&
  Intl.DateTimeFormat().resolvedOptions().timeZone.startsWith("America/");

const pageCount = (count) => sayCount(count, "{count} page", "{count} pages");

/** As an image, an SVG can run no script. */
function picture({ svg, is_wide: isWide }) {
  const src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  return html("img", { src, alt: "", class: isWide ? "wide" : "" });
}

class Printer {
  #paper = html("select", { id: "paper" });
  #percent = html("select", { id: "percent" });
  #chapters = html("div", { id: "chapters" });
  #total = html("output");
  #go = button({ id: "print", class: "go" }, say("Print"), () => this.#print());
  #settings = html("fieldset", { hidden: "" });
  #tool = new ToolWindow("printing", say("Print the kit"), this.#settings);
  #sheets = html("div", { id: "sheets" }); // what goes on the paper
  #ticked = new Map(); // what the visitor has changed, which outlasts a change of paper
  #contents = [];
  #papers;

  async start() {
    this.#tool.node.addEventListener("close", () => {
      this.#sheets.remove();
      document.adoptedStyleSheets = [];
    });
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

  #buildSettings(percents) {
    const asPercent = new Intl.NumberFormat(document.documentElement.lang, { style: "percent" });
    for (const percent of percents) this.#percent.add(new Option(asPercent.format(percent / 100), percent));
    for (const name in this.#papers) this.#paper.add(new Option(name[0].toUpperCase() + name.slice(1), name));
    this.#paper.value = recall("paper") ?? (USES_LETTER ? "letter" : "a4");
    this.#paper.onchange = this.#percent.onchange = () => this.#showContents();
    const choices = [
      html("label", {}, say("Paper"), this.#paper),
      html("label", {}, say("Size of the patient"), this.#percent),
      button({ id: "all-pages" }, say("All"), () => this.#tick(this.#contents, true)),
      button({ id: "no-pages" }, say("None"), () => this.#tick(this.#contents, false)),
    ];
    const advice = say(
      "In the print window, keep the scale at 100% and print on one side. Then check the ruler.",
    );
    this.#settings.append(
      html("div", { class: "row" }, ...choices),
      this.#chapters,
      html("div", { class: "row" }, html("p", {}, advice), this.#total, this.#go),
    );
  }

  async #ask(action, values = {}) {
    const focused = document.activeElement;
    this.#settings.disabled = true;
    const size = { paper: this.#paper.value, percent: Number(this.#percent.value) };
    const asked = link.ask("kit", action, { ...size, ...values });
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
    this.#chapters.replaceChildren(...this.#contents.map((chapter) => this.#tile(chapter)));
    this.#showChosen();
  }

  #tile({ name, title, count, first }) {
    const box = html("input", { type: "checkbox", name });
    box.addEventListener("change", () => this.#tick([box], box.checked));
    return html("label", {}, picture(first), box, html("b", {}, title), html("small", {}, pageCount(count)));
  }

  #tick(chapters, isTicked) {
    for (const { name } of chapters) this.#ticked.set(name, isTicked);
    this.#showChosen();
  }

  #chosen() {
    return this.#contents.filter((chapter) => this.#ticked.get(chapter.name) ?? chapter.is_usual);
  }

  #showChosen() {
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
    document.adoptedStyleSheets = [new CSSStyleSheet()];
    document.adoptedStyleSheets[0].replaceSync(
      `@page { size: ${width}mm ${height}mm; margin: 0 } #sheets { --width: ${width}mm; --height: ${height}mm }`,
    );
    const images = pages.map(picture);
    this.#sheets.replaceChildren(...images.map((image) => html("div", {}, image)));
    document.body.append(this.#sheets);
    await Promise.all(images.map((image) => image.decode()));
    print();
  }
}

export const open = () => new Printer().start();
