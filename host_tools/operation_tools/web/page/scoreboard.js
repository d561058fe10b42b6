// The card in play, the clock and the scores. `root` is the panel beside the patient, or the big scoreboard.

import { drawing, html, svg } from "./dom.js";
import { extent } from "./geometry.js";
import { listed, say } from "./words.js";

const LONG_NAME = 25; // letters
const SHORT_S = 5;

function icon(site) {
  const half = 1 + extent(site.shape);
  const viewBox = `${-half} ${-half} ${2 * half} ${2 * half}`;
  return svg("svg", { class: "icon", viewBox, "aria-hidden": true }, drawing(site.artwork));
}

function who({ card: { player, role, title }, ...game }) {
  if (game.scores.length === 1) return game.title;
  if (role === "specialist" && title) return say("Player {player} · Specialist: {title}", { player, title });
  if (role === "specialist") return say("Player {player} · Specialist", { player });
  if (game.specialists.length) return say("Player {player} · Doctor", { player });
  return say("Player {player}", { player });
}

function verdict({ one_run: isOneRun, scores, winners }) {
  if (isOneRun) return say("A clean run!");
  if (scores.length === 1) return say("You earned {amount}!", { amount: scores[0] });
  if (winners.length > 1) return say("Players {players} share the win!", { players: listed(winners) });
  return say("Player {player} wins!", { player: winners[0] });
}

export function showCard(root, { kind = "", picture = "", above, name, worth }) {
  const card = root.querySelector(".card");
  const heading = html("h2", { class: name.length > LONG_NAME ? "long" : "" }, name);
  const [lines, clock] = [html("div", {}, html("p", {}, above), heading), card.querySelector(".clock")];
  card.className = `card ${kind}`;
  card.replaceChildren(picture, lines, worth ? html("strong", {}, worth) : "", clock);
}

function player(number, game, sites) {
  const holders = new Map(game.specialists);
  const held = sites.filter((site) => game.one_run || holders.get(site.name) === number);
  const cards = held.map((site) => {
    const spent = game.done.includes(site.name) ? "spent" : "";
    return html("li", { class: spent }, icon(site), html("span", {}, site.name));
  });
  const mark = game.card?.player === number ? "turn" : game.winners.includes(number) ? "winner" : "";
  return html(
    "li",
    { class: mark },
    html("h3", {}, game.scores.length > 1 ? say("Player {player}", { player: number }) : say("Score")),
    html("strong", {}, game.scores[number - 1]),
    html("ul", { "aria-label": game.one_run ? say("Operations") : say("Specialist cards") }, ...cards),
  );
}

/** `sites` gives the cards their pictures. A maker's own game may have cards that are not among them. */
export function showScores(root, game, sites = []) {
  if (game.card) {
    const { name, role, worth } = game.card;
    const site = sites.find((each) => each.name === name);
    showCard(root, {
      kind: `${role} ${game.phase}`,
      picture: site && icon(site),
      above: who(game),
      name,
      worth,
    });
  } else if (game.phase === "over") {
    const picture = sites.length ? html("span", { class: "icon", "aria-hidden": true }, "★") : "";
    showCard(root, { kind: "over", picture, above: say("Game over"), name: verdict(game) });
  }
  const [players, count] = [root.querySelector(".players"), game.scores.length];
  players.hidden = !count;
  players.className = `players ${count > 6 ? "crowd" : count > 2 ? "several" : "few"}`;
  players.replaceChildren(...game.scores.map((_, i) => player(i + 1, game, sites)));
}

export function showClock(root, time) {
  const clock = root.querySelector(".clock");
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
export function showBest(root, best, signing = "") {
  const rows = best.map(([place, initials, amount]) => {
    const isNew = initials.endsWith(" <");
    const cells = [place, (isNew && signing) || initials.replace(" <", ""), amount];
    return html("tr", { class: isNew ? "new" : "" }, ...cells.map((cell) => html("td", {}, cell)));
  });
  const table = root.querySelector(".best");
  table.hidden = !rows.length;
  table.tBodies[0].replaceChildren(...rows);
  table.querySelector(".new")?.scrollIntoView({ block: "nearest" });
}
