// Connect: a real board on a USB cable lends its contacts to this page, or is mirrored on the big scoreboard.

import { BigScoreboard } from "./big_scoreboard.js";
import { byId, html, openDialog, useStyles } from "./dom.js";
import { link } from "./link.js";
import { choosePort, closePort, hasWebSerial } from "./serial_port.js";
import { troubleWith } from "./serial_words.js";
import { phrase, say } from "./words.js";

await useStyles(new URL("serial.css", import.meta.url));

/** The latest from web/real_board/feature.py. `port` is the one that `operation play --connect` holds, if any. */
let real = { status: "off", port: null, role: null };
let noneChosen = false;

const dialog = document.body.appendChild(html("dialog", { id: "real", "aria-labelledby": "real-title" }));
const status = html("p", { id: "real-status", role: "status" });
const badge = byId("board").appendChild(html("p", { id: "real-badge", hidden: "" }));
const steps = [
  phrase("Hold the real tweezers in one hand. The other presses Space for OK."),
  phrase("Press it to begin a try, and again when the part is out."),
].map((words) => [words, byId("first-step").parentNode.appendChild(html("li", { class: "lent" }))]);
const scoreboard = new BigScoreboard(open, disconnect);

export function open() {
  showDialog();
  if (!dialog.open) dialog.showModal();
}

function button(id, words, act) {
  const node = html("button", { id, type: "button" }, words);
  node.addEventListener("click", act);
  return node;
}

async function connect() {
  if (real.port) link.send({ to: "real", do: "connect" });
  else noneChosen = !(await choosePort());
  showDialog();
}

async function disconnect() {
  await closePort();
  link.send({ to: "real", do: "disconnect" });
}

function statusWords() {
  if (!real.port && !hasWebSerial) {
    return say(
      "This browser has no Web Serial, so it cannot reach a board. Open this page in Chrome or Edge on a computer, by https or on localhost. Or run “operation play --connect auto”, which works in any browser.",
    );
  }
  if (real.status === "off" && noneChosen) {
    return say("No board was chosen. If yours was not in the list, try another cable: some only charge.");
  }
  if (real.status === "off") return say("Plug the board in by USB, and close Thonny.");
  if (real.status !== "connected") return troubleWith(real);
  return real.role === "lending"
    ? say("Connected. This page plays the game, on the real patient.")
    : say("Connected. The board plays the game, and this page shows it.");
}

function buzzSwitch() {
  const box = Object.assign(html("input", { id: "real-buzz", type: "checkbox" }), {
    checked: real.buzzes_too,
  });
  box.addEventListener("change", () => link.send({ to: "real", do: "buzz", too: box.checked }));
  return html("label", {}, box, say("Buzz on this computer too"));
}

function showDialog() {
  const focused = document.activeElement?.id;
  const mayConnect = real.port ? ["off", "elsewhere"].includes(real.status) : hasWebSerial;
  const route = (title, words) => [html("dt", {}, title), html("dd", {}, words)];
  status.textContent = statusWords();
  status.className = real.status;
  dialog.replaceChildren(
    html("h2", { id: "real-title" }, say("A real patient on the big screen")),
    html(
      "dl",
      {},
      ...route(
        say("A board with no screen"),
        say(
          "It buzzes by itself, and this page deals, times and scores. Your free hand presses Space for OK.",
        ),
      ),
      ...route(
        say("A board with its own screen"),
        say("This page becomes its scoreboard, with the best scores."),
      ),
    ),
    status,
    real.role === "lending" ? buzzSwitch() : "",
    html(
      "div",
      {},
      mayConnect ? button("real-connect", real.port ? say("Connect") : say("Choose the board"), connect) : "",
      real.status === "off" ? "" : button("real-disconnect", say("Disconnect"), disconnect),
      button("real-close", say("Close"), () => dialog.close()),
    ),
  );
  if (dialog.open) (dialog.querySelector(`[id="${focused}"]`) ?? byId("real-close")).focus();
}

function showWords() {
  badge.textContent = real.status === "connected" ? say("Real patient") : say("Not connected");
  for (const [words, step] of steps) step.textContent = say(words);
}

function show(now) {
  const before = real;
  real = now;
  const isLent = real.role === "lending";
  byId("table").toggleAttribute("data-lent", isLent);
  byId("pieces").toggleAttribute("inert", isLent);
  badge.hidden = !isLent;
  badge.className = real.status;
  showWords();
  scoreboard.show(real);
  if (real.status === before.status && real.role === before.role) return;
  if (real.status === "connected") {
    dialog.close();
    document.activeElement?.blur(); // or Space would press Connect again
  } else if (dialog.open || !(real.role || ["off", "opening", "asking"].includes(real.status))) {
    open(); // with no role yet, there is nowhere else to say what is wrong
  }
}

// The hand without the tweezers gets the largest key, or the whole patient.
function pressOk(event, down) {
  if (real.role !== "lending" || openDialog()) return;
  event.preventDefault();
  event.stopPropagation();
  byId("ok").classList.toggle("down", down);
  if (!event.repeat) link.send({ button: "ok", down });
}

const isSpace = (event) => event.key === " " && !event.target.matches("button:not(#ok), summary");
addEventListener("keydown", (event) => isSpace(event) && pressOk(event, true), true);
addEventListener("keyup", (event) => isSpace(event) && pressOk(event, false), true);
addEventListener("blur", (event) => pressOk(event, false));
byId("table").addEventListener("pointerdown", (event) => event.button === 0 && pressOk(event, true), true);
for (const type of ["pointerup", "pointerleave"]) {
  byId("table").addEventListener(type, (event) => pressOk(event, false));
}
link.on("real", show);
link.on("words", showWords);
new MutationObserver(() => scoreboard.show(real)).observe(byId("offline"), { attributeFilter: ["hidden"] });
