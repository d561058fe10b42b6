// Changes the design one step at a time, and remembers each step for undo. The back end makes every edit.

import { notify } from "../alerts.js";
import { byId } from "../dom.js";
import { files } from "../files.js";
import { link, Refusal } from "../link.js";
import { say } from "../words.js";
import { askAbout, picturesIn } from "./pictures.js";

const DEBOUNCE_MS = 450; // in typing or nudging, before it counts as one change
const MOST_STEPS = 200;

const isSame = (one, other) =>
  one.size === other.size && [...one].every(([name, blob]) => other.get(name) === blob);

async function look() {
  const all = await files.all();
  const pictures = new Map(picturesIn(all).map((name) => [name, all.get(name)]));
  const [view, usage] = await Promise.all([link.ask("design", "look"), askAbout(all, "pictures")]);
  return { ...view, ...usage, pictures, designs: await files.list() };
}

export class Work {
  #screen;
  #queue = Promise.resolve();
  #waiting = 0; // jobs in the queue
  #delayed = null; // a change that waits for a pause in the typing
  #undos = [];
  #redos = [];
  #outsideChanges = 0;
  #refusals = []; // the notices of what the last step could not do

  /** `screen` has show(view), busy(isTyping), switching() and settled(canUndo, canRedo). */
  constructor(screen) {
    this.#screen = screen;
    addEventListener("beforeunload", (event) => (this.#delayed || this.#waiting) && event.preventDefault());
  }

  /** Resolves once all that was asked for is done, and shown. */
  refresh() {
    return this.#enqueue(async () => {});
  }

  /** Once other files are open, an undo or a late edit would bring old ones back over them. */
  forget() {
    this.#outsideChanges++;
    clearTimeout(this.#delayed?.timer);
    this.#delayed = null;
    [this.#undos, this.#redos] = [[], []];
  }

  /** `change` may make several changes to the files. One undo takes them all back. */
  step(change, isTyping = false) {
    for (const notice of this.#refusals.splice(0)) notice.remove();
    this.tell("");
    return this.#enqueue(async () => {
      const [before, id] = [await files.all(), files.id];
      try {
        await change();
      } finally {
        if (files.id !== id) this.forget();
        else if (!isSame(before, await files.all())) {
          [this.#undos, this.#redos] = [[...this.#undos, before].slice(-MOST_STEPS), []];
        }
      }
    }, isTyping);
  }

  /** A step that may open another design. Until that shows, nothing can be edited. */
  switchTo(change) {
    this.#screen.switching();
    return this.step(change);
  }

  edit(edit, news = "") {
    return this.step(() => this.apply(edit, news));
  }

  /** Inside a step. `pictures` are added with it. */
  async apply(edit, news = "", pictures = {}) {
    const outsideChanges = this.#outsideChanges;
    const { texts, note } = await link.ask("design", "edit", { edit });
    if (outsideChanges !== this.#outsideChanges) return;
    const changes = { ...texts, ...pictures };
    if (Object.keys(changes).length) await files.change(changes);
    this.tell(note || news);
  }

  /** Waits for a pause, so that the next call with the same key can take its place. */
  editSoon(key, edit) {
    this.#debounce(key, () => this.edit(edit), false);
  }

  typeSoon(name, text) {
    this.#debounce(name, () => this.step(() => files.change({ [name]: text }), true), true);
  }

  tell(news) {
    byId("design-news").textContent = news;
  }

  undo() {
    return this.#enqueue(() => this.#restore(this.#undos, this.#redos, say("Undone.")));
  }

  redo() {
    return this.#enqueue(() => this.#restore(this.#redos, this.#undos, say("Redone.")));
  }

  async #restore(from, to, news) {
    if (!from.length) return;
    to.push(await files.all());
    await files.replace(from.pop());
    this.tell(news);
  }

  #debounce(key, start, isTyping) {
    if (this.#delayed?.key !== key) this.#startDelayed();
    clearTimeout(this.#delayed?.timer);
    this.#delayed = { key, start, timer: setTimeout(() => this.#startDelayed(), DEBOUNCE_MS) };
    this.#screen.busy(isTyping);
  }

  #startDelayed() {
    const delayed = this.#delayed;
    this.#delayed = null;
    clearTimeout(delayed?.timer);
    delayed?.start();
  }

  /** Checks are slow, so the design is looked at only when nothing else waits, and a stale view is dropped. */
  #enqueue(job, isTyping = false) {
    this.#startDelayed();
    this.#waiting++;
    this.#screen.busy(isTyping);
    const report = (error) => this.report(error);
    const isLast = () => this.#waiting === 1 && !this.#delayed;
    this.#queue = this.#queue.then(async () => {
      await job().catch(report);
      if (isLast()) {
        await look()
          .then((view) => isLast() && this.#screen.show(view))
          .catch(report);
      }
      if (isLast()) this.#screen.settled(this.#undos.length > 0, this.#redos.length > 0);
      this.#waiting--;
    });
    return this.#queue;
  }

  report(error) {
    this.#refusals.push(notify(error.message));
    if (!(error instanceof Refusal)) reportError(error);
  }
}
