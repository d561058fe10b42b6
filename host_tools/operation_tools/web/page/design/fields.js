// Fills in form fields, without disturbing someone who is using one.

import { html, onPress } from "../dom.js";

let typedIn = null;
document.addEventListener("input", ({ target }) => {
  typedIn = target.matches("input, textarea") ? target : null;
});
document.addEventListener("focusout", forgetTyping);

export function forgetTyping() {
  typedIn = null;
}

/** What is being typed stays as typed: "07" must not turn into "7" under the caret. */
export function setValue(field, value) {
  if (field !== typedIn && field.value !== String(value)) field.value = value;
}

const offered = new WeakMap();

/** `lines` are [value, words]. A list that is open would close if its lines were made again. */
export function setOptions(list, lines, value) {
  if (offered.get(list) !== JSON.stringify(lines)) {
    offered.set(list, JSON.stringify(lines));
    list.replaceChildren(...lines.map(([value, words]) => html("option", { value }, words)));
  }
  if (value !== undefined) setValue(list, value);
}

/** Unlike `disabled`, this lets a button keep the focus. */
export function setEnabled(button, isEnabled) {
  button.ariaDisabled = String(!isEnabled);
}

/** For what must not happen twice by a double click, or by a key that is held down. */
export function onSinglePress(button, act) {
  button.addEventListener(
    "keydown",
    (event) => event.repeat && event.key === "Enter" && event.preventDefault(),
  );
  return onPress(button, (event) => event.detail < 2 && act());
}
