// Remakes each picture on its way into or out of a design. Only its pixels are copied, so none of a photo's tags
// can follow, and neither does its file's name.

import { notify } from "../alerts.js";
import { alphaOf, decoded } from "../canvas.js";
import { fromBase64 } from "../downloads.js";
import { BOARD, DECK } from "../files.js";
import { link, Refusal } from "../link.js";
import { say } from "../words.js";

const JPEG_QUALITY = 0.92;
const OUR_NAME = /^picture-\d+\.(jpg|png)$/;

export const picturesIn = (files) => [...files.keys()].filter((name) => name !== BOARD && name !== DECK);

/** Asks the back end about a design's deck and pictures. */
export const askAbout = (files, action) =>
  link.ask("design", action, { names: picturesIn(files) }, files.get(DECK));

/** 0 if it is no picture. An <img> reads only the header: decoding a huge picture could crash the tab. */
export function pixelsOf(blob) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(blob) });
  return new Promise((resolve) => {
    image.onload = image.onerror = () => resolve(image.naturalWidth * image.naturalHeight);
  }).finally(() => URL.revokeObjectURL(image.src));
}

/** A PNG if its name says so or it has clear parts, and otherwise a JPEG. */
export async function remade(name, blob) {
  const limits = await link.ask("files", "limits");
  if ((await pixelsOf(blob)) > limits.most_pixels) {
    const cause = say("{name} has over {most} megapixels.", {
      name,
      most: Math.floor(limits.most_pixels / 1e6),
    });
    throw new Refusal({ cause, fix: say("Save a smaller copy.") });
  }
  const canvas = await decoded(blob, limits.longest_px).catch(() => {
    throw new Refusal({
      cause: say("{name} is damaged, or is not a picture that this browser can read.", { name }),
      fix: say("Export it as a PNG or JPEG, and choose that."),
    });
  });
  const isPng = /\.png$/i.test(name) || alphaOf(canvas).some((alpha) => alpha < 255);
  return canvas.convertToBlob({ type: isPng ? "image/png" : "image/jpeg", quality: JPEG_QUALITY });
}

export const nameOf = (picture, number) =>
  `picture-${number}.${picture.type === "image/png" ? "png" : "jpg"}`;

/** A number that neither a file nor the deck has yet. */
export async function freeName(picture, files) {
  const taken = [...files.keys(), await files.get(DECK).text()].join().toLowerCase();
  let number = 1;
  while (taken.includes(`picture-${number}.`)) number++;
  return nameOf(picture, number);
}

/** The files, with these pictures remade and the deck changed to match. One that fails is named and left out. */
export async function withRemade(files, names) {
  const [result, newNames] = [new Map(files), {}];
  const canRename = (await askAbout(files, "pictures")).is_readable;
  for (const name of names) {
    try {
      const picture = await remade(name, files.get(name));
      if (canRename && !OUR_NAME.test(name)) newNames[name] = await freeName(picture, result);
      result.set(newNames[name] ?? name, picture);
    } catch (refusal) {
      if (refusal.isLost) throw refusal; // which is no fault of the picture's
      notify(refusal.message);
      result.delete(name);
    }
  }
  for (const name of Object.keys(newNames)) result.delete(name);
  const deck = await link.ask("design", "rename", { names: newNames }, files.get(DECK));
  return result.set(DECK, fromBase64(deck));
}

/** The board file, the deck file and the pictures that the deck names. */
export async function usedFiles(files) {
  const { used } = await askAbout(files, "pictures");
  return new Map([...files].filter(([name]) => [BOARD, DECK, ...used].includes(name)));
}
