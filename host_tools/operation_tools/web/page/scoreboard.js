// The card in play and everyone's score, large enough for a projector.

import { byId, drawing, html, svg } from "./dom.js";
import { extent } from "./geometry.js";
import { listed, say } from "./words.js";

const LONG_NAME = 26; // letters
const SHORT_S = 5;

const cardsClock = html("p", { id: "clock", role: "timer" });

function icon(site) {
  const half = 1 + extent(site.shape);
  const viewBox = `${-half} ${-half} ${2 * half} ${2 * half}`;
  return svg("svg", { class: `icon ${site.kind}`, viewBox, "aria-hidden": true }, drawing(site.artwork));
}

export function who({ card, title, scores, specialists }) {
  const { player } = card;
  if (scores.length === 1) return title;
  if (card.role === "specialist" && !card.title) return say("Player {player} · Specialist", { player });
  if (card.role === "specialist")
    return say("Player {player} · Specialist: {title}", { player, title: card.title });
  return specialists.length
    ? say("Player {player} · Doctor", { player })
    : say("Player {player}", { player });
}

function card(game, sites) {
  const { name, worth } = game.card;
  return [
    icon(sites.find((site) => site.name === name)),
    html(
      "div",
      {},
      html("p", {}, who(game)),
      html("h2", { class: name.length > LONG_NAME ? "long" : "" }, name),
    ),
    html("strong", {}, worth),
  ];
}

export function verdict({ is_run: isRun, scores, winners }) {
  if (isRun) return say("A clean run!");
  if (scores.length === 1) return say("You earned {amount}!", { amount: scores[0] });
  if (winners.length > 1) return say("Players {players} share the win!", { players: listed(winners) });
  return say("Player {player} wins!", { player: winners[0] });
}

function ending(game) {
  const star = html("span", { class: "icon", "aria-hidden": true }, "★");
  return [star, html("div", {}, html("p", {}, say("Game over")), html("h2", {}, verdict(game)))];
}

function player(number, game, sites) {
  const holders = new Map(game.specialists);
  const held = sites.filter((site) => game.is_run || holders.get(site.name) === number);
  const cards = held.map((site) => {
    const spent = game.done.includes(site.name) ? "spent" : "";
    return html("li", { class: spent }, icon(site), html("span", {}, site.name));
  });
  const leading = game.card?.player === number ? "turn" : game.winners.includes(number) ? "winner" : "";
  return html(
    "li",
    { class: leading },
    html("h3", {}, game.scores.length > 1 ? say("Player {player}", { player: number }) : say("Score")),
    html("strong", {}, game.scores[number - 1]),
    html("ul", { "aria-label": game.is_run ? say("Operations") : say("Specialist cards") }, ...cards),
  );
}

export function showScoreboard(game, sites) {
  const playing = Boolean(game.card) || game.phase === "over";
  byId("welcome").hidden = playing;
  byId("card").hidden = byId("players").hidden = !playing;
  if (!playing) return;
  byId("card").className = game.card?.role ?? "over";
  byId("card").replaceChildren(...(game.card ? card(game, sites) : ending(game)), cardsClock);
  const count = game.scores.length;
  byId("players").className = count > 6 ? "crowd" : count > 2 ? "several" : "few";
  byId("players").replaceChildren(...game.scores.map((_, i) => player(i + 1, game, sites)));
}

export function showClock(time, clock = cardsClock) {
  clock.hidden = !time;
  if (!time) return;
  const seconds = time.seconds.toLocaleString(document.documentElement.lang);
  clock.classList.toggle("short", time.counts_down && time.seconds <= SHORT_S);
  clock.replaceChildren(
    html("small", {}, time.counts_down ? say("Time left") : say("Time")),
    html("b", {}, say("{seconds} s", { seconds })),
  );
}

/** The firmware marks this go's row with " <". `signing` is its initials so far. */
export function bestRows(best, signing = "") {
  return best.map(([place, initials, amount]) => {
    const isNew = initials.endsWith(" <");
    const cells = [place, (isNew && signing) || initials.replace(" <", ""), amount];
    return html("tr", { class: isNew ? "new" : "" }, ...cells.map((cell) => html("td", {}, cell)));
  });
}

export function showBest({ best, showing, view }) {
  const rows = bestRows(best, showing === "initials" ? view.large : "");
  byId("best").hidden = !rows.length;
  byId("best").tBodies[0].replaceChildren(...rows);
  byId("best").querySelector(".new")?.scrollIntoView({ block: "nearest" });
}

export function celebrate() {
  const scraps = Array.from({ length: 60 }, (_, i) => {
    const scrap = html("i");
    scrap.style.left = `${Math.random() * 100}%`;
    scrap.style.background = `hsl(${i * 47} 90% 60%)`;
    scrap.style.animationDelay = `${Math.random() * 1.5}s`;
    scrap.addEventListener("animationend", () => scrap.remove());
    return scrap;
  });
  byId("confetti").replaceChildren(...scraps);
}
