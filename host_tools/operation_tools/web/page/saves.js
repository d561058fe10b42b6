// Keeps each design's game in progress, settings and records in the browser.
//
// Tabs on one design share them. A tab that has fallen behind writes nothing, and loads the newer saves before it
// is played with. So no tab can undo what another has saved.

import { notify } from "./alerts.js";
import { FOLDER } from "./design_store.js";
import { link } from "./link.js";
import { recall, remember } from "./memory.js";
import { say } from "./words.js";

const SITES_FIRST_DESIGN = "site";
const keyOf = (id) => `operation-saves ${FOLDER}${id === SITES_FIRST_DESIGN ? "" : ` ${id}`}`;

/** For each design that this tab has opened: its saves, and what was stored when they were last in step. */
const opened = new Map();
let openId;
let hasWarned = false;

const stored = (id) => JSON.stringify(recall(keyOf(id), "localStorage"));
const isBehind = () => opened.get(openId)?.known !== stored(openId);

/** From now on, this design's are kept. Gives the firmware's files for the back end, or null if it has none. */
export function openSaves(id) {
  openId = id;
  if (isBehind()) {
    const { viruses, ...files } = JSON.parse(stored(id)) ?? {};
    opened.set(id, { files, viruses, known: stored(id) });
  }
  const { files } = opened.get(id);
  return Object.keys(files).length ? files : null;
}

function keep(change) {
  if (isBehind()) return;
  const saves = Object.assign(opened.get(openId), change);
  if (remember(keyOf(openId), { ...saves.files, viruses: saves.viruses }, "localStorage")) {
    saves.known = stored(openId);
  } else if (!hasWarned) {
    notify(say("This browser’s storage is full or switched off. Play goes on, unsaved."));
    hasWarned = true;
  }
}

export const keptViruses = () => opened.get(openId)?.viruses;
export const keepViruses = (viruses) => keep({ viruses });

export function removeSaves(id) {
  opened.delete(id);
  if (recall(keyOf(id), "localStorage")) localStorage.removeItem(keyOf(id));
}

function catchUp() {
  if (!openId || !isBehind()) return;
  link.send({ to: "files", do: "restore", design: openId, saves: openSaves(openId) ?? {} });
}

link.on("saves", ({ design, files }) => design === openId && keep({ files }));
for (const name of ["focus", "pointerdown", "keydown"]) addEventListener(name, catchUp, true);
