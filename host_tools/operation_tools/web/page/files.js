// The design that is open in this tab. The browser keeps it (see shelf.js), and the back end is sent a copy.

import { notify } from "./alerts.js";
import { filesFrom } from "./downloads.js";
import { link, Refusal } from "./link.js";
import { recall, remember } from "./memory.js";
import { openSaves, removeSaves } from "./saves.js";
import * as shelf from "./shelf.js";
import { say } from "./words.js";

export const [BOARD, DECK] = ["board.py", "deck.py"];

const MOST_BYTES = 26 * 1024 * 1024; // a larger message would cost the connection

export const titleOf = ({ title, hasFiles, files }) =>
  title?.trim() || (hasFiles || files ? say("My design") : say("The starting files"));

function asBlobs(files) {
  const blobs = [...files].map(([name, content]) => [
    name,
    content instanceof Blob ? content : new Blob([content]),
  ]);
  for (const [name, { size }] of blobs) {
    if (size > MOST_BYTES)
      throw new Refusal({ cause: say("{name} is over 25 MB.", { name }), fix: say("Save a smaller copy.") });
  }
  return new Map(blobs);
}

const warnOfFullStorage = () =>
  notify(say("This browser’s storage is full or switched off. Download your design, or it will be lost."));

class Files {
  #start; // which files the back end starts from: their `place` and `version`
  #starting = null;
  #design;
  #sent = null; // what the back end is known to hold
  #hasWarned = false; // that the open design's changes are not stored
  #tabs = new BroadcastChannel(`operation-designs ${shelf.FOLDER}`);
  #listeners = [];
  #turn = Promise.resolve();

  constructor() {
    this.#tabs.onmessage = ({ data }) => this.#inTurn(() => this.#follow(data));
  }

  get id() {
    return this.#design.id;
  }

  get title() {
    return titleOf(this.#design);
  }

  /** On each connection, and when the starting files change. Resolves once the design is on its way. */
  begin(start) {
    return this.#inTurn(async () => {
      const [before, isSamePlace] = [this.#start, this.#start?.place === start.place];
      const isNew = !isSamePlace || before.version !== start.version;
      [this.#start, this.#sent] = [start, null];
      if (isNew) this.#starting = null;
      let design = isSamePlace ? this.#design : await this.#lastOpened();
      if (design.files && design.version !== start.version) {
        this.#offerBack(design.id);
        design = await this.#unchanged();
      }
      this.#use(design).catch((refusal) => refusal.isLost || notify(refusal.message));
      if (isNew && before) this.#announce();
    });
  }

  /** The files of the open design, or of another. */
  all(id) {
    return this.#inTurn(async () =>
      this.#filesOf(id && id !== this.id ? await shelf.read(id) : this.#design),
    );
  }

  /** Each change is a string, a Blob, or null to remove that file. Resolves to the faults. */
  change(changes) {
    return this.#inTurn(async () => {
      const files = new Map([...(await this.#filesOf(this.#design)), ...Object.entries(changes)]);
      return this.#adopt([...files].filter(([, content]) => content !== null));
    });
  }

  replace(files) {
    return this.#inTurn(() => this.#adopt(files));
  }

  /** The details of each design. One that only follows other starting files has nothing to show here. */
  async list() {
    return (await shelf.list()).filter(({ hasFiles, place }) => hasFiles || place === this.#start.place);
  }

  /** Resolves to the new design's id. With null for `files`, it has the starting files. */
  add(files, title) {
    return this.#inTurn(async () => {
      const design = { ...shelf.newcomer(), ...this.#start, title, files: files && asBlobs(files) };
      if (!(await shelf.write(design))) warnOfFullStorage();
      this.#tabs.postMessage({ id: design.id });
      return design.id;
    });
  }

  open(id) {
    return this.#inTurn(() => this.#open(id));
  }

  rename(id, title) {
    return this.#inTurn(async () => {
      if (id === this.id) this.#design = { ...this.#design, title };
      await shelf.amend(id, { title }).catch(warnOfFullStorage);
      this.#tabs.postMessage({ id, title });
    });
  }

  remove(id) {
    return this.#inTurn(async () => {
      const ids = (await this.list()).map((design) => design.id);
      await shelf.remove(id);
      removeSaves(id);
      this.#tabs.postMessage({ id });
      if (id !== this.id) return;
      const neighbour = ids[ids.indexOf(id) + 1] ?? ids[ids.indexOf(id) - 1];
      await this.#open(neighbour);
    });
  }

  /** For a change that came from another tab, or from the disk. It is told whether the open files changed. */
  onChange(listener) {
    this.#listeners.push(listener);
  }

  #inTurn(work) {
    const done = this.#turn.then(work);
    this.#turn = done.catch(() => {}); // its caller hears of it
    return done;
  }

  #announce(haveFilesChanged = true) {
    for (const listener of this.#listeners) listener(haveFilesChanged);
  }

  async #filesOf(design) {
    if (!design?.files) this.#starting ??= filesFrom(await link.ask("files", "start"));
    return new Map(design?.files ?? this.#starting);
  }

  get #lastOpenedKey() {
    return `operation-open ${shelf.FOLDER} ${this.#start.place}`;
  }

  /** This tab's, or else any tab's, or else the first one that these starting files had. */
  async #lastOpened() {
    const firstId = String(this.#start.place);
    const id = recall(this.#lastOpenedKey) ?? recall(this.#lastOpenedKey, "localStorage") ?? firstId;
    try {
      const design = await shelf.read(id);
      if (design || id !== firstId) return design ?? (await this.#unchanged());
      return await this.#fromTheStart({ id });
    } catch {
      return this.#fromTheStart(shelf.newcomer()); // a new id, since what cannot be read must not be replaced
    }
  }

  /** If there is no such design, the starting files are opened. */
  async #open(id) {
    const design = (id && (await shelf.read(id))) ?? (await this.#unchanged());
    // It was asked for, so the files on the disk no longer win over it.
    if (design.version !== this.#start.version)
      await shelf.amend(design.id, this.#start).catch(warnOfFullStorage);
    return this.#use({ ...design, ...this.#start });
  }

  /** A design that still has the starting files. */
  async #unchanged() {
    const listed = (await this.list()).find(({ hasFiles }) => !hasFiles);
    return (listed && (await shelf.read(listed.id))) ?? this.#fromTheStart(shelf.newcomer());
  }

  async #fromTheStart(details) {
    const design = { ...details, ...this.#start, files: null };
    await shelf.write(design); // a failure can wait until there is something to lose
    return design;
  }

  #use(design) {
    this.#design = design;
    this.#hasWarned = false;
    for (const storage of ["sessionStorage", "localStorage"])
      remember(this.#lastOpenedKey, design.id, storage);
    return this.#upload(openSaves(design.id));
  }

  async #adopt(files) {
    // Kept first, so that a reload during the checks loses nothing.
    const before = this.#design.files;
    await this.#keep(asBlobs(files));
    try {
      return await this.#upload();
    } catch (refusal) {
      if (!refusal.isLost) await this.#keep(before).then(() => this.#upload());
      throw refusal;
    }
  }

  async #keep(files) {
    const before = this.#design.files;
    this.#design = { ...this.#design, ...this.#start, files, thumbnail: undefined };
    const isStored = await shelf.write(this.#design, before);
    if (isStored) this.#tabs.postMessage({ id: this.id });
    else if (!this.#hasWarned) warnOfFullStorage();
    this.#hasWarned = !isStored;
  }

  /** Sends everything at once, so that the order is certain before any answer has come. */
  async #upload(saves = null) {
    const files = this.#design.files ?? new Map();
    const asked = [
      link.ask("files", "keep", { names: [...files.keys()] }),
      ...shelf.changed(this.#sent, files).map((name) => link.ask("files", "put", { name }, files.get(name))),
      link.ask("files", "use", { design: this.id, is_own: files.size > 0, saves }),
    ];
    this.#sent = null;
    const faults = (await Promise.all(asked)).at(-1);
    this.#sent = files;
    return faults;
  }

  /** Another tab has added, changed, renamed or deleted a design. */
  async #follow({ id, title }) {
    if (!this.#design) return;
    const isRenamed = title !== undefined;
    const haveFilesChanged = id === this.id && !isRenamed;
    if (!isRenamed) shelf.keepApart(id);
    else if (id === this.id) this.#design = { ...this.#design, title };
    if (haveFilesChanged) {
      const name = this.title;
      await this.#open(id).catch(() => {}); // the other tab hears of a refusal, and takes the change back
      if (id !== this.id) notify(say("{name} was deleted in another tab.", { name }));
    }
    this.#announce(haveFilesChanged);
  }

  #offerBack(id) {
    notify(say("The files on the disk have changed, so they are used. Your design is still in the list."), {
      words: say("Use my design"),
      act: () => this.open(id).then(() => this.#announce()),
    });
  }
}

export const files = new Files();
