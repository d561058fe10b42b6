// Where each path's virus was left. The firmware cannot know that, so the page keeps it with the saved game.

import { keepViruses, keptViruses } from "./saves.js";

/** Paths go by their numbers, since their names change with the language. */
export class VirusPlaces {
  #deckId;

  /** Each deck has its own, so that a game that was set aside comes back as it was. */
  constructor(deckId) {
    this.#deckId = deckId;
  }

  of(path) {
    return this.#kept().now[path] ?? null;
  }

  leave(path, point) {
    this.#keep({ now: { ...this.#kept().now, [path]: point } });
  }

  hear({ event, outcome }, path) {
    const { now, beforeTry, beforeResult } = this.#kept();
    if (event === "start") this.#keep({ now: {} });
    if (event === "card") this.#keep({ beforeTry: now });
    if (event === "result") this.#keep({ beforeResult: beforeTry });
    if (event === "undo") this.#keep({ now: beforeResult });
    if (outcome === "success") this.leave(path, null);
  }

  #kept() {
    return { now: {}, beforeTry: {}, beforeResult: {}, ...keptViruses()?.[this.#deckId] };
  }

  #keep(change) {
    keepViruses({ ...keptViruses(), [this.#deckId]: { ...this.#kept(), ...change } });
  }
}
