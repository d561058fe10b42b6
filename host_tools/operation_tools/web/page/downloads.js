// Files from the back end, which sends them as Base64, and files for the user's disk.

import { html } from "./dom.js";

const DOWNLOAD_MS = 60_000;

export const fromBase64 = (text, type = "") =>
  new Blob([Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0))], { type });

/** From an object of names and Base64, to a Map of names and Blobs. */
export const filesFrom = (texts) =>
  new Map(Object.entries(texts).map(([name, text]) => [name, fromBase64(text)]));

/** The browser replaces whatever a file's name cannot hold. */
export function download(name, blob) {
  const href = URL.createObjectURL(blob);
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}
