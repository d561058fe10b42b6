// Joins the virtual hardware to the firmware, which runs in the back end. The rules are all over there.

import { showFaults, showOffline } from "./alerts.js";
import { Board } from "./board.js";
import { coach } from "./coach.js";
import { Buttons, describeScreen, showScreen } from "./device.js";
import { byId, openDialog, pause } from "./dom.js";
import { fitHelp, Header } from "./header.js";
import { log, showPins } from "./inside.js";
import { useKeyboard } from "./keyboard.js";
import { link } from "./link.js";
import { recall } from "./memory.js";
import { usePointer } from "./pointer.js";
import { celebrate, showBest, showClock, showScoreboard } from "./scoreboard.js";
import { Buzzer } from "./sound.js";
import { useTools } from "./tools.js";
import { Tweezers } from "./tweezers.js";
import { VirusPlaces } from "./viruses.js";
import { say, speak } from "./words.js";

const NOSE_FIRST_MS = 60;

/** The latest of everything that the back end sends. Each message holds only what changed. */
const state = {};
let remark = "";
let redraws = Promise.resolve();

const send = (message) => link.send(message);
const viruses = () => (state.game.has_paths ? new VirusPlaces(state.game.deck_id) : null);
const buzzer = new Buzzer();
const buttons = new Buttons(send, mayPress);
const header = new Header(state, buzzer, { send, remark: tell, interrupt: () => tweezers.withdraw() });
const tweezers = new Tweezers({
  setContact: (contact, closed) => send({ contact, closed }),
  mayPick,
  mustWait: () => tweezers.board.due && state.showing !== "try",
  delivered,
  left: (piece) => viruses()?.leave(tweezers.board.pieces.indexOf(piece), piece.leftAt),
  changed: handMoved,
});

function tell(words) {
  remark = words;
  showHands();
}

/** The tweezers are real, so the page cannot see where a part is. */
const isLent = () => state.real?.role === "lending";

function mayPress(button) {
  if (state.showing !== "try") return true;
  const warning = say("Your try has begun, so NEXT gives up the whole run. Press it again to do that.");
  if (button === "next" && state.game.is_run && remark !== warning) {
    tell(warning);
    return false;
  }
  if (button === "ok" && tweezers.board.due.place === "in" && !isLent()) tell(say("Not yet!"));
  return true;
}

function mayPick(piece) {
  const { due } = tweezers.board;
  if (isLent()) return false;
  if (!byId("offline").hidden || state.showing === "leaving" || (due && !state.powered)) return false;
  const isHome = piece.place === "home";
  const mayChoose = state.game.is_run && state.showing !== "try" && state.scene.buttons.includes("next");
  const isWrong = due && piece !== due && (isHome || !mayChoose);
  // With no card in play, pressing an empty hole puts its part back.
  if (isHome && !due && state.game.phase !== "over") piece.fall();
  tell(isWrong ? say("Not that one!") : "");
  return !isWrong && !isHome;
}

function delivered(piece) {
  const { board } = tweezers;
  piece.deliver(board.slot(board.due ? state.game.done.length : board.pieces.indexOf(piece)));
}

/** The back end presses the buttons to match: OK to begin a try, and again when the piece is home. */
function handMoved(piece) {
  send({ piece: tweezers.board.pieces.indexOf(piece), held: piece === tweezers.held, place: piece.place });
  tell("");
}

function showHands() {
  const { board, held, out } = tweezers;
  const isAwaited = state.showing === "try" && board.due?.place !== "home" && !isLent();
  board.open(held ?? board.loose ?? (isAwaited ? board.due : null));
  byId("board").className = out ? "holding carrying" : held ? "holding" : "";
  document.body.dataset.phase = state.powered ? state.game.phase : "off";
  document.body.dataset.showing = state.showing;
  document.body.toggleAttribute("data-deaf", state.deaf);
  coach(state, tweezers, remark);
}

function showGame() {
  const sheet = state.game.has_paths ? state.scene.virus : state.scene.patient;
  // The only change that a held piece outlasts is the start of its own try.
  if (state.game.phase !== "running" || tweezers.board?.sheet !== sheet) tweezers.withdraw();
  if (tweezers.board?.sheet !== sheet) tweezers.board = new Board(sheet);
  for (const event of state.events.splice(0)) {
    const path = sheet.sites.findIndex(({ name }) => name === event.name);
    viruses()?.hear(event, path);
    if (event.event === "over") celebrate();
  }
  for (const [path, piece] of tweezers.board.pieces.entries()) piece.leftAt = viruses()?.of(path);
  tweezers.board.follow(state.game, tweezers.held);
  showScoreboard(state.game, sheet.sites);
}

function showHardware(scene) {
  byId("screen").hidden = !scene.has_screen;
  byId("no-screen").hidden = scene.has_screen;
  buttons.fit(scene.buttons);
  fitHelp(scene);
}

/** The nose and buzzer answer at once. The rest waits, so that redrawing it cannot hold the nose up. */
function receive(message) {
  if ("nose" in message) byId("nose").classList.toggle("lit", message.nose);
  if ("tone_hz" in message) byId("note").classList.toggle("sounding", message.tone_hz > 0);
  buzzer.play(message.tone_hz, message.volume);
  redraws = redraws
    .then(() => message.nose && pause(NOSE_FIRST_MS))
    .then(() => show(message))
    .catch(reportError);
  return redraws;
}

function show(message) {
  const has = (...names) => names.some((name) => name in message);
  const wasKeptWaiting = state.deaf;
  Object.assign(state, message);
  if (has("words")) speak(state.words);
  if (has("toy")) connected();
  if (has("scene")) showHardware(state.scene);
  if (has("screen")) showScreen(state.screen);
  if (has("view")) describeScreen(state.view);
  if (has("clock")) showClock(state.clock);
  if (has("best", "view")) showBest(state);
  if (has("levels")) showPins(state.scene.pins, state.levels);
  if (has("log")) log(state.log);
  if (has("faults")) showFaults(state.faults, state.is_designed);
  if (has("powered", "volume")) header.show();
  if (has("game")) showGame();
  if (message.showing === "leaving" || message.powered === false) tweezers.withdraw();
  if (tweezers.waiting && state.showing === "try") tweezers.go(!wasKeptWaiting);
  if (has("game", "showing") || (has("view") && state.showing !== "try")) remark = "";
  if (has("game", "showing", "view", "powered", "asleep", "deaf", "real")) showHands();
}

function connected() {
  byId("offline").hidden = true;
  byId("log").replaceChildren();
  byId("loading").hidden = true;
  if (openDialog()) header.sendPause();
}

function lost(reason) {
  tweezers.withdraw();
  buzzer.play(0, "off");
  byId("nose").classList.remove("lit");
  showOffline(reason);
}

link.serve(receive, lost);
useTools();
// A real board comes with `operation play --connect`, or from before a reload.
link.first(recall("serial") ? "toy" : "real").then(() => import("./serial.js"));
usePointer(tweezers);
useKeyboard(tweezers, buttons, () => header.toggleSound());
// A clicked button must not take the focus, or Enter would press it again in place of OK.
document.addEventListener("mousedown", (event) => {
  if (!openDialog() && event.target.closest("button, summary")) event.preventDefault();
});
