// What a tab keeps through a reload, or with "localStorage" what all tabs keep. A browser may refuse to store it,
// and the game must still work.

export function recall(name, storage = "sessionStorage") {
  try {
    return JSON.parse(window[storage].getItem(name));
  } catch {
    return null;
  }
}

/** Returns whether it was stored. */
export function remember(name, value, storage = "sessionStorage") {
  try {
    window[storage].setItem(name, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
