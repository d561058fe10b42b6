// Changes the design one step at a time, and remembers each step for undo. The back end makes every edit.

import { notify } from "../alerts.js";
import { files } from "../files.js";
import { link, Refusal } from "../link.js";
import { say } from "../words.js";
import { askAbout, picturesIn } from "./pictures.js";

const PAUSE_MS = 450; // in typing or nudging, before it counts as one change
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
  #turn = Promise.resolve();
  #waiting = 0;
  #paused = null;
  #past = [];
  #future = [];
  #outsideChanges = 0;
  #refusals = []; // the notices of what the last step could not do

  /** `screen` has show(view), busy(isTyping), switching(), settled() and tell(news). */
  constructor(screen) {
    this.#screen = screen;
    addEventListener("beforeunload", (event) => (this.#paused || this.#waiting) && event.preventDefault());
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /** Resolves once all that was asked for is done, and shown. */
  refresh() {
    return this.#inTurn(async () => {});
  }

  /** Once other files are open, an undo or a late edit would bring old ones back over them. */
  forget() {
    this.#outsideChanges++;
    clearTimeout(this.#paused?.timer);
    this.#paused = null;
    [this.#past, this.#future] = [[], []];
  }

  /** `change` may make several changes to the files. One undo takes them all back. */
  step(change, isTyping = false) {
    for (const notice of this.#refusals.splice(0)) notice.remove();
    this.tell("");
    return this.#inTurn(async () => {
      const [before, id] = [await files.all(), files.id];
      try {
        await change();
      } finally {
        if (files.id !== id) this.forget();
        else if (!isSame(before, await files.all())) {
          [this.#past, this.#future] = [[...this.#past, before].slice(-MOST_STEPS), []];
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
    this.#soon(key, () => this.edit(edit), false);
  }

  typeSoon(name, text) {
    this.#soon(name, () => this.step(() => files.change({ [name]: text }), true), true);
  }

  tell(news) {
    this.#screen.tell(news);
  }

  undo() {
    return this.#inTurn(() => this.#travel(this.#past, this.#future, say("Undone.")));
  }

  redo() {
    return this.#inTurn(() => this.#travel(this.#future, this.#past, say("Redone.")));
  }

  async #travel(from, to, news) {
    if (!from.length) return;
    to.push(await files.all());
    await files.replace(from.pop());
    this.tell(news);
  }

  #soon(key, start, isTyping) {
    if (this.#paused?.key !== key) this.#endPause();
    clearTimeout(this.#paused?.timer);
    this.#paused = { key, start, timer: setTimeout(() => this.#endPause(), PAUSE_MS) };
    this.#screen.busy(isTyping);
  }

  #endPause() {
    const paused = this.#paused;
    this.#paused = null;
    clearTimeout(paused?.timer);
    paused?.start();
  }

  /** Checks are slow, so the design is looked at only when nothing else waits, and a stale view is dropped. */
  #inTurn(job, isTyping = false) {
    this.#endPause();
    this.#waiting++;
    this.#screen.busy(isTyping);
    const report = (error) => this.report(error);
    const isLast = () => this.#waiting === 1 && !this.#paused;
    this.#turn = this.#turn.then(async () => {
      await job().catch(report);
      if (isLast()) {
        await look()
          .then((view) => isLast() && this.#screen.show(view))
          .catch(report);
      }
      if (isLast()) this.#screen.settled();
      this.#waiting--;
    });
    return this.#turn;
  }

  report(error) {
    this.#refusals.push(notify(error.message));
    if (!(error instanceof Refusal)) reportError(error);
  }
}
