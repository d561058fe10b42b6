// What is wrong: a fault in a saved file, a lost connection, or something that needs saying once.

import { button, byId, html, onPress, topDialog } from "./dom.js";
import { say, sayCount } from "./words.js";

/** The class that gives a fault its colour. */
export const kindOf = (fault) => (fault.is_warning ? "warning" : "fault");
export const tagOf = (fault) => html("mark", {}, fault.is_warning ? say("Warning") : say("Error"));

/** The cause and the fix are the tools' own messages, which are always English. */
function entry(fault) {
  const words = [html("b", {}, fault.place), ` ${fault.cause} `, html("b", {}, "Fix: "), fault.fix];
  return html("p", { class: kindOf(fault) }, tagOf(fault), " ", html("span", { lang: "en" }, ...words));
}

/** `isDesigned`: the files are the browser's own, and Design words their errors for its forms. */
export function showFaults(faults, isDesigned) {
  const errors = faults.filter((fault) => !fault.is_warning).map(entry);
  const warnings = faults.filter((fault) => fault.is_warning).map(entry);
  const mend = isDesigned
    ? say("Something needs mending. Press Design to see where.")
    : say("Something needs mending. Save the file to try again.");
  const heading = errors.length ? mend : say("It works, but take care:");
  // Warnings can wait until the errors are mended, so they are folded away.
  const summary = html("summary", {}, sayCount(warnings.length, "{count} warning", "{count} warnings"));
  const rest = errors.length && warnings.length ? [html("details", {}, summary, ...warnings)] : warnings;
  const dismiss = onPress(button({}, say("Close")), () => showFaults([]));
  byId("faults").hidden = !faults.length;
  byId("faults").className = errors.length ? "alert fault" : "alert warning";
  const details = isDesigned && errors.length ? [] : [...errors, ...rest];
  byId("faults").replaceChildren(dismiss, html("h2", {}, heading), ...details);
}

const notices = byId("notices");

/** Behind a dialog, a notice could be neither seen nor closed. */
export const raiseNotices = () => (topDialog() ?? document.body).append(notices);
document.addEventListener("close", raiseNotices, true);

/** Gives the notice, which stays until it is closed. `offer` is a second button: its words, and what it does. */
export function notify(text, offer) {
  const notice = html("p", { class: "alert warning row" }, html("span", { class: "grows" }, text));
  if (offer) notice.append(onPress(button({}, offer.words), offer.act));
  notice.append(button({}, say("Close")));
  for (const each of notice.querySelectorAll("button")) onPress(each, () => notice.remove());
  [...notices.children].find((other) => other.firstChild.textContent === text)?.remove();
  notices.append(notice);
  raiseNotices();
  return notice;
}

export function showOffline(reason) {
  byId("offline").hidden = false;
  byId("offline").textContent =
    reason || say("The connection is lost. Trying again… Is “operation play” still running?");
}
