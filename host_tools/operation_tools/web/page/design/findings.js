// Faults and warnings: in a list, and marked on whatever they concern. Their own words are always English.

import { byId, html } from "../dom.js";
import { say, sayCount } from "../words.js";
import { onPress } from "./fields.js";

const kindOf = (finding) => (finding.is_warning ? "warning" : "fault");
const sentence = (text) => `${text[0].toUpperCase()}${text.slice(1)}.`;
const wordsOf = ({ cause, fix }) =>
  html("span", { lang: "en" }, html("b", {}, sentence(cause)), " ", sentence(fix));

export const faultsOf = (view) => view.findings.filter((finding) => !finding.is_warning);

function verdict(faults, warnings) {
  if (faults) return sayCount(faults, "{count} fault to mend.", "{count} faults to mend.");
  if (warnings)
    return sayCount(warnings, "It works, with {count} warning.", "It works, with {count} warnings.");
  return say("Ready to play.");
}

function entry(finding, goTo) {
  const tag = html("mark", {}, finding.is_warning ? say("Warning") : say("Error"));
  const place = html("small", {}, say("{file}, line {line}", finding));
  const button = html(
    "button",
    { type: "button", class: kindOf(finding) },
    tag,
    " ",
    wordsOf(finding),
    " ",
    place,
  );
  return html(
    "li",
    {},
    onPress(button, () => goTo(finding)),
  );
}

function mark(node, findings) {
  if (findings.length) node.dataset.finding = kindOf(findings[0]);
  else delete node.dataset.finding;
  node.ariaInvalid = node.dataset.finding === "fault" ? "true" : null;
  node.ariaDescription = findings.map((finding) => wordsOf(finding).textContent).join(" ") || null;
}

/** `goTo(finding)` is called when one is chosen from the list. */
export function showFindings(view, goTo) {
  const faults = faultsOf(view);
  const findings = [...faults, ...view.findings.filter((finding) => finding.is_warning)];
  const words = verdict(faults.length, findings.length);
  if (byId("design-verdict").textContent !== words) byId("design-verdict").textContent = words; // or it is read out again
  byId("design-findings").className = findings.length ? kindOf(findings[0]) : "";
  byId("design-findings").lastElementChild.replaceChildren(...findings.map((one) => entry(one, goTo)));

  const about = (isMeant) => (view.is_locked ? [] : findings.filter((finding) => finding.at.some(isMeant)));
  for (const node of byId("design").querySelectorAll("[data-at]")) {
    mark(
      node,
      about((at) => at === node.dataset.at),
    );
  }
  for (const node of byId("design").querySelectorAll("[data-remarks]")) {
    const remarks = about((at) => at.startsWith(node.dataset.remarks));
    node.replaceChildren(
      ...remarks.map((finding) => html("p", { class: kindOf(finding) }, wordsOf(finding))),
    );
    node.parentElement.hidden = !remarks.length;
  }
}
