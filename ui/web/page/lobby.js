// The lobby: what waits for the guest, ways to start a game, and who is nearby.

import { h } from "./dom.js";
import { press, redraw } from "./link.js";
import { avatar, button, card } from "./parts.js";

/** @typedef {import("./types.js").Button} Button */
/** @typedef {import("./types.js").Card} Card */
/**
 * @typedef {object} Player
 * @property {string} key
 * @property {string} name
 * @property {string} label
 * @property {string} status
 * @property {string} doing
 * @property {string} remark
 * @property {{text: string, meaning: string} | null} rating
 * @property {Button | null} meet
 * @property {Button} details
 */
/**
 * @typedef {object} Lobby
 * @property {Card[]} waiting
 * @property {string} greeting
 * @property {string} advice
 * @property {Button[]} starters
 * @property {string} title
 * @property {Player[]} players
 * @property {string} nobody
 * @property {Card[]} unfinished
 */

const ARRIVING_MS = 1500;
const GAP_MS = 5000;

/**
 * The rows as they were last shown, by key, and those whose players have since left.
 * @type {Map<string, Player>}
 */
const listed = new Map();
/** @type {Set<string>} */
let gone = new Set();
let shownAt = 0;
let stirredAt = 0;
let timer = 0;

/** The next list is in the player's own order again. */
export function forgetOrder() {
  listed.clear();
}

/**
 * Nobody's row moves while a finger may be on its way to it. Newcomers go last, and the row of
 * someone who leaves stays, faded, until the list has been still for a while.
 * @param {Player[]} players
 */
function steadied(players) {
  const now = performance.now();
  if (listed.size === 0) shownAt = now;
  if (now - shownAt < ARRIVING_MS && stirredAt < shownAt) listed.clear();
  gone = new Set(listed.keys());
  for (const player of players) {
    listed.set(player.key, player);
    gone.delete(player.key);
  }
  if (gone.size > 0 && !timer) timer = setTimeout(closeGaps, GAP_MS);
  return [...listed.values()];
}

function closeGaps() {
  timer = 0;
  if (performance.now() - stirredAt > GAP_MS) gone.forEach((key) => listed.delete(key));
  redraw();
}

/** @param {Player} player */
function playerRow(player) {
  const { key } = player;
  if (gone.has(key)) {
    return h("li.row.gone", { key, "aria-hidden": "true", "data-name": player.label },
      avatar(key, player.name));
  }
  const { label, rating, remark, meet } = player;
  const spoken = [label, rating?.meaning, remark, player.doing].filter(Boolean).join(", ");
  return h("li.row", { key, class: `is-${player.status}` },
    h("button.row.who", { "aria-label": spoken, onclick: () => press(player.details) },
      h(`span.presence.is-${player.status}`, null, avatar(key, player.name)),
      h("span.lines", null,
        h("span.name", null,
          h("strong", null, label),
          rating && h("span.dim", { title: rating.meaning }, ` ${rating.text}`),
          remark && h("span.dim", null, ` · ${remark}`)),
        h("span.dim", null, player.doing))),
    meet && button(meet, { key: meet.label, "aria-label": `${meet.label}: ${label}` }));
}

/** @param {Lobby} lobby */
export function lobbyScreen(lobby) {
  const stir = () => (stirredAt = performance.now());
  const rows = steadied(lobby.players).map(playerRow);
  const hello = h("div.hello", null,
    h("h2", null, lobby.greeting),
    h("p.dim", null, lobby.advice));
  // A new card at the front is the most urgent, and makes a new strip, scrolled to its start.
  const strip = { key: `${lobby.waiting[0]?.kind} ${lobby.waiting[0]?.id}` };
  return h("div.lobby", null,
    h("div.waiting", strip, lobby.waiting.length > 0 ? lobby.waiting.map(card) : hello),
    h("div.scroll", { onpointermove: stir, onpointerdown: stir, onscroll: stir, onkeydown: stir },
      h("div.buttons", null, lobby.starters.map((one) => button(one))),
      rows.length > 0
        ? h("ul.players.panel", { "aria-label": lobby.title }, rows)
        : h("p.nobody.panel.dim", null, lobby.nobody),
      lobby.unfinished.map(card)));
}
