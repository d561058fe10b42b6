// The whole window as the scoreboard of a real board that runs its own game.

import { latestNews, leadAdvice } from "./advice.js";
import { byId, setText } from "./dom.js";
import { showBest, showCard, showClock, showScores } from "./scoreboard.js";
import { troubleWith } from "./serial_status.js";
import { say } from "./words.js";

const COLUMNS = { 1: 1, 2: 2, 3: 3, 4: 2, 5: 3, 6: 3, 9: 3 }; // for so many players

const dialog = byId("big");
let isWanted = false;

function headline({ game, showing }) {
  if (showing === "initials") return say("You are on the table!");
  return game.phase === "running" ? say("Don’t touch the edge!") : game.title;
}

export function showBigScoreboard(real) {
  isWanted = Boolean(real.mirror);
  if (!isWanted) return dialog.close();
  const { game, showing, clock, best, limit_s: seconds } = real.mirror;
  // The page's own alert is hidden behind the scoreboard.
  const lost = byId("offline").hidden ? troubleWith(real) : byId("offline").textContent;
  const trouble = lost || (real.lead_open && leadAdvice(true).join(" "));
  const news = latestNews(real.mirror);
  setText(byId("big-news"), trouble || news || headline(real.mirror));
  byId("big-news").className = trouble ? "trouble" : news && game.news;
  byId("big-connection").hidden = real.status === "connected";
  byId("big-nose").classList.toggle("lit", real.closed.length > 0);
  if (!game.scores.length) {
    const above = showing === "menu" ? say("Choose a game on the board.") : say("Follow the board’s screen.");
    showCard(dialog, { above, name: say("Have you a steady hand?") });
  }
  showScores(dialog, game);
  showClock(dialog, clock);
  showBest(dialog, best);
  const caption = seconds ? say("Best scores in {seconds} s", { seconds }) : say("Best scores");
  byId("big-best").caption.textContent = caption;
  dialog.style.setProperty("--columns", COLUMNS[game.scores.length] ?? 4);
  dialog.style.setProperty("--letters", Math.max(4, ...game.scores.map((score) => score.length)));
  dialog.style.setProperty("--name-letters", 2 + Math.max(0, ...game.names.map((name) => name.length)));
  if (!dialog.open) dialog.showModal();
}

dialog.autofocus = true; // or a button would get the focus, and a stray key would press it
// Escape is how people leave the full screen, and it must not take the scores away as well.
dialog.addEventListener("cancel", (event) => event.preventDefault());
dialog.addEventListener("close", () => isWanted && dialog.showModal());
byId("big-screen").addEventListener("click", async () => {
  if (document.fullscreenElement) return document.exitFullscreen();
  await document.documentElement.requestFullscreen();
  dialog.close(); // the page has just been put on top of it, so it opens again
});
