// What is wrong: a fault in a saved file, a lost connection, or something that needs saying once.

import { byId, html, openDialog } from "./dom.js";
import { say, sayCount } from "./words.js";

/** The cause and the fix are the tools' own messages, which are always English. */
function entry({ place, cause, fix, is_warning: isWarning }) {
  return html(
    "p",
    { class: isWarning ? "warning" : "error" },
    html("mark", {}, isWarning ? say("Warning") : say("Error")),
    " ",
    html("span", { lang: "en" }, html("code", {}, place), ` ${cause} `, html("b", {}, "Fix: "), fix),
  );
}

/** `isDesigned`: the files are the browser's own, so there is nothing to save in an editor. */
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
  const dismiss = html("button", { type: "button" }, say("Close"));
  dismiss.addEventListener("click", () => showFaults([]));
  byId("faults").hidden = !faults.length;
  byId("faults").className = errors.length ? "" : "only-warnings";
  byId("faults").replaceChildren(dismiss, html("h2", {}, heading), ...errors, ...rest);
}

const notices = byId("notices");

/** Behind a dialog, a notice could be neither seen nor closed. */
export const raiseNotices = () => (openDialog() ?? document.body).append(notices);
document.addEventListener("close", raiseNotices, true);

/** Gives the notice, which stays until it is closed. `offer` is a second button: its words, and what it does. */
export function notify(text, offer) {
  const notice = html("p", {}, html("span", {}, text));
  for (const { words, act } of [...(offer ? [offer] : []), { words: say("Close") }]) {
    notice.appendChild(html("button", { type: "button" }, words)).addEventListener("click", () => {
      notice.remove();
      act?.();
    });
  }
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
