// The card in play, the clock and the scores. `root` is the panel beside the patient, or the big scoreboard.

import { drawing, html, svg } from "./dom.js";
import { extent } from "./geometry.js";
import { listed, phrase, say, sayCount } from "./words.js";

const LONG_NAME = 25; // letters
const INITIALS = 3;
const SHORT_S = 5;
const MARKS = { "*": phrase("resumed after a power cut"), "+": phrase("with spare touches") };

function icon(site) {
  const half = 1 + extent(site.shape);
  const viewBox = `${-half} ${-half} ${2 * half} ${2 * half}`;
  return svg("svg", { class: "icon", viewBox, "aria-hidden": true }, drawing(site.artwork));
}

export const nameOf = (game, player) => game.names[player - 1] ?? say("Player {player}", { player });

export function sparesLeft({ spares_left: left }) {
  if (!left) return say("No spare touches left.");
  return sayCount(left, "{count} spare touch left.", "{count} spare touches left.");
}

function who({ card: { player, role, title }, ...game }) {
  const name = nameOf(game, player);
  if (game.scores.length === 1) return game.title;
  if (role === "specialist" && title) return say("{name} · Specialist: {title}", { name, title });
  if (role === "specialist") return say("{name} · Specialist", { name });
  return game.specialists.length ? say("{name} · Doctor", { name }) : name;
}

function verdict(game) {
  const { scores, winners, names } = game;
  if (game.one_run) return say("A clean run!");
  if (scores.length === 1) return say("You earned {amount}!", { amount: scores[0] });
  if (winners.length === 1) return say("{name} wins!", { name: nameOf(game, winners[0]) });
  if (winners[0] > names.length) return say("Players {players} share the win!", { players: listed(winners) });
  return say("{names} share the win!", { names: listed(winners.map((player) => nameOf(game, player))) });
}

/** A dot for each spare touch, which empties when it is used. */
function spares(game) {
  const dots = Array.from({ length: game.spares }, (_, i) => (i < game.spares_left ? "●" : "○"));
  return html(
    "small",
    { class: "spares" },
    html("b", { "aria-hidden": true }, ...dots),
    " ",
    sparesLeft(game),
  );
}

export function showCard(root, { kind = "", picture = "", above, name, below = "", worth }) {
  const card = root.querySelector(".card");
  const heading = html("h2", { class: name.length > LONG_NAME ? "long" : "" }, name);
  const [lines, clock] = [
    html("div", {}, html("p", {}, above), heading, below),
    card.querySelector(".clock"),
  ];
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
    html("h3", {}, game.scores.length > 1 ? nameOf(game, number) : say("Score")),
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
      below: game.spares ? spares(game) : "",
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

/** After the initials come any marks, and " <" on this go's row. `signing` is its initials so far. */
export function showBest(root, best, signing = "") {
  const rows = best.map(([place, initials, amount]) => {
    const isNew = initials.endsWith(" <");
    const marked = initials.replace(" <", "");
    const cells = [place, isNew && signing ? signing + marked.slice(INITIALS) : marked, amount];
    return html("tr", { class: isNew ? "new" : "" }, ...cells.map((cell) => html("td", {}, cell)));
  });
  const table = root.querySelector(".best");
  table.hidden = !rows.length;
  table.tBodies[0].replaceChildren(...rows);
  const used = Object.keys(MARKS).filter((mark) =>
    best.some(([, initials]) => initials.includes(mark, INITIALS)),
  );
  const key = used.map((mark) => html("span", {}, `${mark} ${say(MARKS[mark])}`));
  table.createTFoot().replaceChildren(html("tr", {}, html("th", { colspan: 3 }, ...key)));
  table.querySelector(".new")?.scrollIntoView({ block: "nearest" });
}
