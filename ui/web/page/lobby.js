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
 * The players' keys as they were last shown.
 * @type {string[]}
 */
let order = [];
let shownAt = 0;
let stirredAt = 0;
let timer = 0;

/** The next list is in the player's own order again. */
export function forgetOrder() {
  order = [];
}

/**
 * Nobody's row moves while a finger may be on its way to it. Newcomers go last, and whoever leaves
 * leaves a gap until the list has been still for a while.
 * @param {Player[]} players @returns {[string, Player | undefined][]}
 */
function steadied(players) {
  const now = performance.now();
  const here = new Map(players.map((player) => [player.key, player]));
  if (order.length === 0) shownAt = now;
  if (now - shownAt < ARRIVING_MS && stirredAt < shownAt) order = [];
  order = [...new Set([...order, ...here.keys()])];
  while (order.length > 0 && !here.has(order[order.length - 1])) order.pop();
  if (order.length > here.size && !timer) timer = setTimeout(closeGaps, GAP_MS, here);
  return order.map((key) => [key, here.get(key)]);
}

/** @param {Map<string, Player>} here */
function closeGaps(here) {
  timer = 0;
  if (performance.now() - stirredAt > GAP_MS) order = order.filter((key) => here.has(key));
  redraw();
}

/** @param {[string, Player | undefined]} row */
function playerRow([key, player]) {
  if (!player) return h("li.gap", { key, "aria-hidden": "true" });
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
