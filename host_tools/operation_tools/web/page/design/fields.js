// Fills in form fields, without disturbing someone who is using one.

import { html } from "../dom.js";

let typedIn = null;
document.addEventListener("input", ({ target }) => {
  typedIn = target.matches("input, textarea") ? target : null;
});
document.addEventListener("focusout", () => forgetTyping());

export function forgetTyping() {
  typedIn = null;
}

/** What is being typed stays as typed: "07" must not turn into "7" under the caret. */
export function fill(field, value) {
  if (field !== typedIn && field.value !== String(value)) field.value = value;
}

const offered = new WeakMap();

/** `lines` are [value, words]. A list that is open would close if its lines were made again. */
export function offer(list, lines, value) {
  if (offered.get(list) !== JSON.stringify(lines)) {
    offered.set(list, JSON.stringify(lines));
    list.replaceChildren(...lines.map(([value, words]) => html("option", { value }, words)));
  }
  if (value !== undefined) fill(list, value);
}

/** Unlike `disabled`, this lets a button keep the focus. */
export function allow(button, isAllowed) {
  button.ariaDisabled = String(!isAllowed);
}

/** For what must not happen twice by a double click, or by a key that is held down. */
export function onSinglePress(button, act) {
  button.addEventListener(
    "keydown",
    (event) => event.repeat && event.key === "Enter" && event.preventDefault(),
  );
  return onPress(button, (event) => event.detail < 2 && act());
}

export function onPress(button, act) {
  button.addEventListener("click", (event) => button.ariaDisabled !== "true" && act(event));
  return button;
}
