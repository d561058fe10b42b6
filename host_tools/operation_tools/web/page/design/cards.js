// The table of cards. Rows are kept from one view to the next, so that the focus and the caret stay put.

import { button, byId, html, onPress } from "../dom.js";
import { say } from "../words.js";
import { onSinglePress, setEnabled, setOptions, setValue } from "./fields.js";
import { choosePicture } from "./transfer.js";

const NEW_PICTURE = "/"; // no part or file has this name
const FIELDS = [{}, {}, { list: "design-verbs" }, { inputmode: "numeric" }, { inputmode: "numeric" }];

class Row {
  constructor(screen, card, rows) {
    const { work } = screen;
    this.card = card;
    this.fields = FIELDS.map((attributes, field) => {
      const input = html("input", { ...attributes, autocomplete: "off", "data-at": `cell-${card}-${field}` });
      input.addEventListener("input", () => {
        screen.view.cards[card].cells[field] = input.value;
        work.editSoon(input, { kind: "cell", card, field, value: input.value });
      });
      return input;
    });
    this.part = html("select", { "data-at": `cell-${card}-${FIELDS.length}` });
    this.part.addEventListener("change", () => {
      const [value, shown] = [this.part.value, screen.view.cards[card]];
      if (value === NEW_PICTURE) {
        this.part.value = shown.part;
        choosePicture(work, { kind: "part", card });
      } else {
        shown.part = value;
        work.editSoon(this.part, { kind: "part", card, value });
      }
    });
    const move = (by, which) => {
      screen.moveCard(card, card + by);
      rows[card + by][which].focus();
    };
    this.up = onPress(button({ class: "quiet" }, "↑"), () => move(-1, "up"));
    this.down = onPress(button({ class: "quiet" }, "↓"), () => move(1, "down"));
    this.remove = onSinglePress(button({ class: "quiet" }, "✕"), () => {
      screen.removeCard(card);
      rows[Math.min(card, rows.length - 1)].remove.focus();
    });
    const cells = [...this.fields, this.part].map((control) => html("td", {}, control));
    const number = html("th", { scope: "row" }, String(card + 1));
    const buttons = html("td", {}, this.up, this.down, this.remove);
    const remarks = html("td", { colspan: cells.length + 1, "data-remarks": `cell-${card}` });
    this.node = html(
      "tbody",
      {},
      html("tr", {}, number, ...cells, buttons),
      html("tr", {}, html("td"), remarks),
    );
    this.node.addEventListener("focusin", () => screen.patient.select(card));
  }

  show({ cards }, parts, columns) {
    const number = this.card + 1;
    for (const [field, input] of this.fields.entries()) setValue(input, cards[this.card].cells[field]);
    setOptions(this.part, parts, cards[this.card].part);
    for (const [field, control] of [...this.fields, this.part].entries()) {
      control.ariaLabel = say("Card {number}: {column}", { number, column: columns[field] });
    }
    this.up.ariaLabel = say("Move card {number} up", { number });
    this.down.ariaLabel = say("Move card {number} down", { number });
    this.remove.ariaLabel = say("Remove card {number}", { number });
    setEnabled(this.up, number > 1);
    setEnabled(this.down, number < cards.length);
    setEnabled(this.remove, cards.length > 1);
  }
}

export class Cards {
  #screen;
  #table = byId("design-cards").querySelector("table");
  #rows = [];

  constructor(screen) {
    this.#screen = screen;
    onPress(byId("add-card"), async () => {
      await screen.addCard();
      if (document.activeElement === byId("add-card")) this.#rows.at(-1).fields[0].select();
    });
  }

  show(view) {
    const rows = this.#rows;
    while (rows.length > view.cards.length) rows.pop().node.remove();
    while (rows.length < view.cards.length) {
      rows.push(new Row(this.#screen, rows.length, rows));
      this.#table.append(rows.at(-1).node);
    }
    const columns = [...this.#table.tHead.querySelectorAll("th")].map((heading) => heading.textContent);
    const parts = partsOf(view);
    for (const row of rows) row.show(view, parts, columns);
    setOptions(
      byId("design-verbs"),
      view.verbs.map((verb) => [verb, verb]),
    );
    setEnabled(byId("add-card"), rows.length < view.most_cards);
  }
}

function partsOf({ choices, cards, pictures }) {
  const ours = choices.part.toSorted((a, b) => a[1].localeCompare(b[1], document.documentElement.lang));
  const lines = new Map([["", say("Draw it by hand")], ...ours]);
  for (const name of [...pictures.keys(), ...cards.map(({ part }) => part)]) {
    if (!lines.has(name)) lines.set(name, name);
  }
  return [...lines, [NEW_PICTURE, say("My picture…")]];
}
