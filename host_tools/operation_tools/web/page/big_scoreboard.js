// The whole window as the scoreboard of a real board that runs its own game.

import { NEWS } from "./coach.js";
import { byId, html } from "./dom.js";
import { bestRows, showClock, verdict, who } from "./scoreboard.js";
import { troubleWith } from "./serial_words.js";
import { say } from "./words.js";

const LONG_NAME = 24; // letters
const COLUMNS = { 1: 1, 2: 2, 3: 3, 4: 2, 5: 3, 6: 3, 9: 3 }; // for so many players

function card({ game, showing }) {
  const lines = (above, name) => [
    html("p", {}, above),
    html("h2", { class: name.length > LONG_NAME ? "long" : "" }, name),
  ];
  if (game.card)
    return [html("div", {}, ...lines(who(game), game.card.name)), html("strong", {}, game.card.worth)];
  if (game.phase === "over") return [html("div", {}, ...lines(say("Game over"), verdict(game)))];
  const advice = showing === "menu" ? say("Choose a game on the board.") : say("Follow the board’s screen.");
  return [html("div", {}, ...lines(advice, say("Have you a steady hand?")))];
}

function player(game, number) {
  const mark = game.card?.player === number ? "turn" : game.winners.includes(number) ? "winner" : "";
  const name = game.scores.length > 1 ? say("Player {player}", { player: number }) : say("Score");
  const score = html("strong", {}, game.scores[number - 1]);
  score.style.setProperty("--letters", Math.max(4, ...game.scores.map((each) => each.length)));
  return html("li", { class: mark }, html("h3", {}, name), score);
}

/** The page's own alert is hidden behind the scoreboard. */
const trouble = (real) => (byId("offline").hidden ? troubleWith(real) : byId("offline").textContent);

function headline({ game, showing }) {
  if (showing === "initials") return say("You are on the table!");
  if (game.phase === "running") return say("Don’t touch the edge!");
  return game.news ? say(NEWS[game.news]) : game.title;
}

export class BigScoreboard {
  #headline = html("p", { id: "big-news", role: "status" });
  #buttons = ["big-connection", "big-screen", "big-close"].map((id) =>
    html("button", { id, type: "button" }),
  );
  #card = html("section", { id: "big-card" });
  #clock = html("p", { id: "big-clock", role: "timer" });
  #players = html("ol", { id: "big-players" });
  #best = html("table", { id: "big-best" });
  #nose = html("i", { id: "big-nose", "aria-hidden": true });
  #dialog = html(
    "dialog",
    { id: "big", tabindex: -1, autofocus: "" },
    html("div", { id: "big-top" }, this.#nose, this.#headline, ...this.#buttons),
    this.#card,
    html("div", { id: "big-scores" }, this.#players, this.#best),
  );
  #isWanted = false;

  constructor(openConnection, disconnect) {
    const acts = [openConnection, toggleFullScreen, disconnect];
    for (const [i, button] of this.#buttons.entries()) button.addEventListener("click", acts[i]);
    // Escape is how people leave the full screen, and it must not take the scores away as well.
    this.#dialog.addEventListener("cancel", (event) => event.preventDefault());
    this.#dialog.addEventListener("close", () => this.#isWanted && this.#dialog.showModal());
    document.body.append(this.#dialog);
  }

  show(real) {
    this.#isWanted = Boolean(real.mirror);
    if (!real.mirror) return this.#dialog.close();
    const { game, clock, best, limit_s: seconds } = real.mirror;
    const labels = [say("Connect"), say("Full screen"), say("Disconnect")];
    for (const [i, button] of this.#buttons.entries()) button.textContent = labels[i];
    this.#buttons[0].hidden = real.status === "connected";
    // A screen reader reads the line out whenever it is written.
    const words = trouble(real) || headline(real.mirror);
    if (this.#headline.textContent !== words) this.#headline.textContent = words;
    this.#headline.className = trouble(real) ? "trouble" : (game.news ?? "");
    this.#nose.classList.toggle("lit", real.closed.length > 0);
    showClock(clock, this.#clock);
    this.#card.className = game.card?.role === "specialist" ? "specialist" : game.phase;
    this.#card.replaceChildren(...card(real.mirror), this.#clock);
    const count = game.scores.length;
    this.#players.hidden = !count;
    this.#players.style.setProperty("--columns", COLUMNS[count] ?? 4);
    this.#players.replaceChildren(...game.scores.map((_, i) => player(game, i + 1)));
    this.#best.hidden = !best.length;
    const caption = seconds ? say("Best scores in {seconds} s", { seconds }) : say("Best scores");
    this.#best.replaceChildren(html("caption", {}, caption), html("tbody", {}, ...bestRows(best)));
    this.#dialog.ariaLabel = say("Scoreboard");
    if (!this.#dialog.open) this.#dialog.showModal();
  }
}

async function toggleFullScreen() {
  if (document.fullscreenElement) return document.exitFullscreen();
  await document.documentElement.requestFullscreen();
  byId("big").close(); // the page has just been put on top of it, so it opens again
}
