// The Play screen. Everything has room kept for it, so that the board never moves.

import { chatPane } from "../chat.js";
import { h } from "../dom.js";
import { isOnline, local } from "../link.js";
import { toast } from "../messages.js";
import { button, icon } from "../parts.js";
import { BoardControl } from "./board.js";
import { Menu } from "./menu.js";
import { phrases } from "./phrases.js";
import { Clock, seatCard } from "./seat.js";
import { playSound } from "./sound.js";

/** @typedef {import("../types.js").Button} Button */
/** @typedef {import("../types.js").Card} Card */
/** @typedef {import("./types.js").Seat} Seat */
/**
 * @typedef {object} Play
 * @property {import("./types.js").Board} board
 * @property {Card[]} cards
 * @property {{title: string, near: Seat, far: Seat, controls: Button[]}} panel
 * @property {import("./types.js").MoveLine[]} moves
 * @property {Button} rules
 * @property {{button: Button, on: boolean} | null} keep_playing
 * @property {boolean} over
 * @property {boolean} won
 * @property {string | null} winning_sound
 * @property {string | null} why_not
 * @property {{aim: string, menu: string, moves: string}} words
 */

/** Where play.css has room for the moves and the chat. */
const WIDE = matchMedia("(orientation: landscape) and (min-width: 900px) and (min-height: 500px)");
const CONFETTI = 36;
const CELEBRATION_MS = 2500;

/** As it was last drawn.
 * @type {Play | null} */
let shown = null;
let wonAt = -Infinity;
const board = new BoardControl(() => shown?.why_not && toast(shown.why_not, "refusal"));
const clocks = { near: new Clock(), far: new Clock() };
const menu = new Menu();

/** A button of another request is a new element, which ignores a tap meant for the last.
 * @param {Button} one */
function freshButton(one) {
  return button(one, { key: JSON.stringify(one.request) });
}

/** @param {Card} card */
function gameCard({ kind, id, title, detail, note, buttons, choices }) {
  const props = { key: `${kind}${id}`, "data-kind": kind, role: "group", "aria-label": title };
  return h("div.game-card", props,
    h("div.says", null, h("b", null, title), detail && phrases(detail),
      note && h("small", null, note)),
    buttons.length > 0 && h("div.answers", null, buttons.map(freshButton)),
    choices.length > 0 && h("div.answers.options", null, choices.map(freshButton)));
}

/** @param {Play} play */
function playButton({ words, cards: [card] }) {
  const label = board.aimLabel();
  // Its room is kept between turns, unless a card needs it.
  if (!board.board?.turn)
    return card.buttons.length + card.choices.length === 0 && !card.note && h("div.plays");
  return h("button.button.plays", {
    type: "button", class: label && "accent", disabled: !label || !isOnline(),
    onclick: () => board.play(board.aimed),
  }, label ?? words.aim);
}

/** The end of the game's chat, where a phone has room for it. It leads to the rest.
 * @param {Card[]} cards @param {import("../chat.js").Chat} chat */
function chatter([card, challenge], { tabs, lines, prompt, send }) {
  const isGames = tabs.some(({ chosen, show }) => chosen && show.request.arguments[0] === "game");
  const crowded = challenge || card.note || card.buttons.length + card.choices.length > 0;
  if (!isGames || !send.enabled || crowded) return null;
  return h("button.chatter", { type: "button", onclick: () => local("page", "chat") },
    icon("chat"),
    h("span.lines", null, lines.length === 0 ? prompt : lines.slice(-2).map(({ writer, text }) =>
      h("span", null, h("b", null, writer), " ", text))));
}

/** @param {import("./types.js").MoveLine} line */
function moveLine(line) {
  if (typeof line === "string") return h("li.note", null, line);
  const [number, black, white, latest] = line;
  return h("li.turns", null,
    h("span", null, number || ""),
    h("span", { class: latest === "black" && "latest" }, black),
    h("span", { class: latest === "white" && "latest" }, white));
}

/** @param {Play} play */
function record({ panel, moves, rules, words }) {
  return h("div.record", null,
    h("div.record-title", null, h("b", null, panel.title), button(rules)),
    h("div.moves", { role: "group", "aria-label": words.moves, tabindex: 0 },
      h("ol", null, moves.map(moveLine))));
}

/** @param {Play} play */
function controls({ panel, keep_playing: keep }) {
  return h("div.controls", null,
    panel.controls.map((control) => button(control, { key: control.label })),
    keep && button(keep.button, { key: "keep", role: "switch", "aria-checked": String(keep.on) }));
}

function confetti() {
  return h("div.confetti", { "aria-hidden": "true" }, Array.from({ length: CONFETTI }, (_, n) =>
    h("i", { vars: { "--across": (n * 37) % 100, "--hue": n * 47, "--wait": (n * 13) % 17 } })));
}

/** Gives the keyboard to what is asked, unless it is in use elsewhere.
 * @param {HTMLElement} screen @param {Card} card */
function guideFocus(screen, card) {
  const active = document.activeElement;
  const lost = !active || active === document.body;
  const asks = card.kind === "confirm" || card.choices.length > 0;
  if (!lost && !(asks && active.closest(".points, .extras, .opens-extras"))) return;
  const answer = asks && screen.querySelector(".game-card button");
  if (answer instanceof HTMLElement) answer.focus({ preventScroll: true });
  else board.focus();
}

/** What the cards are about, apart from whose turn it is.
 * @param {Play | null} play */
function matter(play) {
  return play?.cards.map(({ kind, id }) => kind.endsWith("-turn") ? "" : `${kind} ${id}`).join();
}

/** @param {Play} play @param {import("../types.js").Snapshot} snapshot */
export function playScreen(play, snapshot) {
  const before = shown;
  const sameGame = before?.board.id === play.board.id;
  shown = play;
  board.show(play.board);
  if (!sameGame || (matter(play) && matter(play) !== matter(before))) menu.open = false;
  if (sameGame && play.won && !before?.over) {
    wonAt = performance.now();
    playSound(play.winning_sound);
  }
  const [card] = play.cards;
  const isNew = !sameGame || JSON.stringify(card) !== JSON.stringify(before?.cards[0]);
  const { near, far } = play.panel;
  return h("div.at-board.playing", {
    class: play.won && "won",
    ref: (/** @type {HTMLElement} */ screen) => isNew && guideFocus(screen, card),
  },
  seatCard("far", far, clocks.far.show(snapshot.clocks?.far)),
  board.element,
  seatCard("near", near, clocks.near.show(snapshot.clocks?.near)),
  h("div.desk", null,
    h("div.game-cards", { tabindex: 0 }, play.cards.map(gameCard)),
    chatter(play.cards, snapshot.chat),
    playButton(play)),
  menu.button(play.words.menu, "•••"),
  menu.sheet((menu.open || WIDE.matches) && [controls(play), record(play)]),
  WIDE.matches && h("div.talk", null, chatPane(snapshot)),
  play.won && performance.now() - wonAt < CELEBRATION_MS && confetti());
}
