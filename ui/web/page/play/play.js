// The Play screen. Everything has room kept for it, so that the board never moves.

import { chatPane } from "../chat.js";
import { h } from "../dom.js";
import { isOnline } from "../link.js";
import { toast } from "../messages.js";
import { button } from "../parts.js";
import { BoardControl } from "./board.js";
import { Menu } from "./menu.js";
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
 * @property {string | null} why_not
 * @property {{aim: string, menu: string, moves: string}} words
 */

const CONFETTI = 36;
const CELEBRATION_MS = 2500;

/** As it was last drawn. @type {Play | null} */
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
    h("div.says", null, h("b", null, title), detail && h("span", null, detail),
      note && h("small", null, note)),
    buttons.length > 0 && h("div.answers", null, buttons.map(freshButton)),
    choices.length > 0 && h("div.answers.options", null, choices.map(freshButton)));
}

/** @param {Play} play */
function playButton({ words }) {
  const label = board.aimLabel();
  return board.board?.turn && h("button.button.plays", {
    type: "button", class: label && "accent", disabled: !label || !isOnline(),
    onclick: () => board.play(board.aimed),
  }, label ?? words.aim);
}

/** Keeps a list at its end as it grows. @param {unknown} contents */
function following(contents) {
  return (/** @type {HTMLElement} */ element) => {
    const state = `${contents} ${menu.open}`;
    if (element.dataset.follows === state) return;
    element.dataset.follows = state;
    requestAnimationFrame(() => { element.scrollTop = element.scrollHeight; });
  };
}

/** @param {Play} play */
function record({ panel, moves, rules, words }) {
  return h("div.record", null,
    h("div.record-title", null, h("b", null, panel.title), button(rules)),
    h("ol.moves", { "aria-label": words.moves, tabindex: 0, ref: following(moves.length) },
      moves.map(({ number, black, white, note, last }) => note ? h("li.note", null, note)
        : h("li.turns", null, h("span", null, number || ""),
          h("span", { class: last === "black" && "latest" }, black),
          h("span", { class: last === "white" && "latest" }, white)))));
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

/** @param {Play} play @param {import("../types.js").Snapshot} snapshot */
export function playScreen(play, snapshot) {
  const before = shown;
  const sameGame = before?.board.id === play.board.id;
  shown = play;
  board.show(play.board);
  if (!sameGame) menu.open = false;
  if (sameGame && play.won && !before?.over) {
    wonAt = performance.now();
    playSound("won");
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
    h("div.game-cards", { tabindex: 0, ref: play.cards.length > 1 && following(play.cards[1].id) },
      play.cards.map(gameCard)),
    playButton(play)),
  menu.button(play.words.menu, "•••"),
  menu.sheet(controls(play), record(play)),
  h("div.talk", null, chatPane(snapshot)),
  play.won && performance.now() - wonAt < CELEBRATION_MS && confetti());
}
