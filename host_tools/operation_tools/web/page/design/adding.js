// Adds designs to the list, each under a name of its own. Each function resolves to the new design's id.

import { files, titleOf } from "../files.js";
import { link } from "../link.js";
import { say } from "../words.js";
import { nameOf } from "./pictures.js";

export const LONGEST_TITLE = 60;

/** With null for `content`, it has the starting files. */
export async function addDesign(content, wanted = "") {
  const taken = (await files.list()).map(titleOf);
  const stem = [...wanted].slice(0, LONGEST_TITLE).join("");
  for (let number = stem ? 1 : taken.length + 1; ; number++) {
    const title = !stem ? say("Design {number}", { number }) : number > 1 ? `${stem} (${number})` : stem;
    if (!taken.includes(title)) return files.add(content, title);
  }
}

/** A blank sheet or a picture, with a few cards, for the same board as the open design. */
export async function addNewDesign(picture) {
  const patient = picture ? nameOf(picture, 1) : "blank";
  const texts = Object.entries(await link.ask("design", "new", { patient }));
  return addDesign(picture ? [...texts, [patient, picture]] : texts);
}
