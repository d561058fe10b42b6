// Print: the kit's own pages, which the back end lays out, put on paper at true size.

import { byId, html } from "./dom.js";
import { link } from "./link.js";
import { recall, remember } from "./memory.js";
import { waitFor } from "./waiting.js";
import { say, sayCount } from "./words.js";

// The language alone would not tell: browsers all over the world are set to American English.
const USES_LETTER =
  /-(US|CA|MX)$/.test(navigator.language) &&
  Intl.DateTimeFormat().resolvedOptions().timeZone.startsWith("America/");

const dialog = byId("printing");
const settings = dialog.querySelector("fieldset");
const [paper, percent] = [byId("paper"), byId("percent")];
const sheets = html("div", { id: "sheets" }); // what goes on the paper
let papers; // the width and height of each, in mm

const pageCount = (count) => sayCount(count, "{count} page", "{count} pages");
const boxes = () => [...byId("chapters").querySelectorAll("input")];
const ticked = () => boxes().filter((box) => box.checked);

/** As an image, an SVG can run no script. */
function picture({ svg, is_wide: isWide }) {
  const src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  return html("img", { src, alt: "", class: isWide ? "wide" : "" });
}

export async function open() {
  settings.hidden = true;
  byId("chapters").replaceChildren();
  dialog.showModal();
  const choices = await waitFor(dialog, say("Laying out the pages…"), link.ask("kit", "choices"));
  if (!choices) return;
  papers = choices.papers;
  const { format } = new Intl.NumberFormat(document.documentElement.lang, { style: "percent" });
  const paperOption = (name) => new Option(name[0].toUpperCase() + name.slice(1), name);
  percent.replaceChildren(...choices.percents.map((value) => new Option(format(value / 100), value)));
  paper.replaceChildren(...Object.keys(papers).map(paperOption));
  paper.value = recall("paper") ?? (USES_LETTER ? "letter" : "a4");
  await showChapters();
}

async function ask(action, values = {}) {
  const focused = document.activeElement;
  settings.disabled = true;
  const asked = link.ask("kit", action, { paper: paper.value, percent: Number(percent.value), ...values });
  const answer = await waitFor(dialog, say("Laying out the pages…"), asked);
  settings.disabled = false;
  focused.focus();
  return answer;
}

async function showChapters() {
  remember("paper", paper.value);
  const chapters = await ask("contents");
  settings.hidden = !chapters;
  byId("chapters").replaceChildren(...(chapters ?? []).map(tile));
  showTotal();
}

/** Its tick outlasts a change of paper or size. */
function tile({ name, title, count, first, is_usual: isUsual }) {
  const box = html("input", { type: "checkbox", name, "data-pages": count });
  box.checked = boxes().find((old) => old.name === name)?.checked ?? isUsual;
  const words = [html("b", {}, title), html("br"), html("small", {}, pageCount(count))];
  return html("label", { class: "choice" }, picture(first), box, ...words);
}

function tickAll(isTicked) {
  for (const box of boxes()) box.checked = isTicked;
  showTotal();
}

function showTotal() {
  const total = ticked().reduce((sum, box) => sum + Number(box.dataset.pages), 0);
  dialog.querySelector("output").value = pageCount(total);
  byId("print").disabled = total === 0;
}

async function printTicked() {
  const pages = await ask("pages", { pages: ticked().map((box) => box.name) });
  if (!pages) return;
  const [width, height] = papers[paper.value];
  document.adoptedStyleSheets = [new CSSStyleSheet()];
  document.adoptedStyleSheets[0].replaceSync(
    `@page { size: ${width}mm ${height}mm; margin: 0 } #sheets { --width: ${width}mm; --height: ${height}mm }`,
  );
  const images = pages.map(picture);
  sheets.replaceChildren(...images.map((image) => html("div", {}, image)));
  document.body.append(sheets);
  await Promise.all(images.map((image) => image.decode()));
  print();
}

for (const list of [paper, percent]) list.addEventListener("change", showChapters);
byId("chapters").addEventListener("change", showTotal);
byId("all-pages").addEventListener("click", () => tickAll(true));
byId("no-pages").addEventListener("click", () => tickAll(false));
byId("print").addEventListener("click", printTicked);
dialog.addEventListener("keydown", (event) => {
  if (event.key !== "p" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  if (!settings.hidden) byId("print").click();
});
dialog.addEventListener("close", () => {
  sheets.remove();
  document.adoptedStyleSheets = [];
});
