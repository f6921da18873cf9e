// The guest's own games: a list, and one of them to step through and download.

import { h } from "../dom.js";
import { local, press } from "../link.js";
import { toast } from "../messages.js";
import { button } from "../parts.js";
import { BoardControl } from "./board.js";
import { Menu } from "./menu.js";
import { phrases } from "./phrases.js";
import { thumbnail } from "./picture.js";
import { seatCard } from "./seat.js";

/** @typedef {import("../types.js").Button} Button */
/**
 * @typedef {object} Row
 * @property {string} row
 * @property {string} [damage] In place of the rest.
 * @property {import("./types.js").Thumbnail} board
 * @property {string} players
 * @property {string} result
 * @property {string} setting
 */
/** @typedef {{title: string, detail: string | null, rows: Row[], pages: Button[]}} List */
/**
 * @typedef {object} Replay
 * @property {import("./types.js").Board} board
 * @property {import("./types.js").Seat} near
 * @property {import("./types.js").Seat} far
 * @property {string} move
 * @property {string} detail
 * @property {number} ply
 * @property {number} length
 * @property {Button[]} downloads
 * @property {Record<string, string>} words
 */

/** A dragged slider or a held key asks no more often than this. */
const STEP_MS = 80;
const DOWNLOAD_MS = 60000;
const ARROWS = {
  first: "M6 5v14M18 5l-8 7 8 7",
  previous: "M15 5l-8 7 8 7",
  next: "M9 5l8 7-8 7",
  last: "M18 5v14M6 5l8 7-8 7",
};
const DOWNLOAD_ARROW = "M12 4v11M7 10l5 5 5-5M5 20h14";

const board = new BoardControl();
const menu = new Menu();
/** The ply that is being gone to.
 * @type {number | null} */
let wanted = null;

/** @param {number} ply */
async function goTo(ply) {
  const underWay = wanted !== null;
  wanted = ply;
  if (underWay) return;
  for (let asked = null; asked !== wanted;) {
    asked = wanted;
    const pause = new Promise((resolve) => setTimeout(resolve, STEP_MS));
    await Promise.all([local("games.step", String(asked)), pause]);
  }
  wanted = null;
}

/** @param {Replay} replay @param {string} way */
function step({ ply, length }, way) {
  const from = wanted ?? ply;
  const to = { first: 0, previous: from - 1, next: from + 1, last: length }[way] ?? from;
  if (to >= 0 && to <= length) goTo(to);
}

/** @param {Button} format */
async function download(format) {
  const file = await press(format);
  if (!file) return;
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([file.text], { type: "application/octet-stream" }));
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MS);
  if (file.left_out) toast(file.left_out);
}

/** @param {string} d */
function arrow(d) {
  return h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": "true" }, h("path", { d }));
}

/** @param {Replay} replay */
function stepper(replay) {
  const { ply, length, move, words } = replay;
  const buttons = Object.entries(ARROWS).map(([way, d], index) => h("button.button", {
    type: "button", "aria-label": words[way], title: words[way],
    "aria-disabled": ply === (index < 2 ? 0 : length) && "true", onclick: () => step(replay, way),
  }, arrow(d)));
  const slider = h("input", {
    type: "range", min: 0, max: length, "aria-label": words.slider, "aria-valuetext": move,
    oninput: (/** @type {any} */ event) => goTo(event.target.valueAsNumber),
    ref: (/** @type {HTMLInputElement} */ input) => { input.valueAsNumber = wanted ?? ply; },
  });
  return h("div.stepper", null, buttons.slice(0, 2), slider, buttons.slice(2));
}

/** @param {Replay} replay */
function replayScreen(replay) {
  const { words } = replay;
  board.show(replay.board);
  return h("div.at-board.replaying", {
    onkeydown: (/** @type {KeyboardEvent} */ event) => {
      const way = { ArrowLeft: "previous", ArrowRight: "next" }[event.key];
      if (way && event.target instanceof Element && !event.target.closest(".points, input"))
        step(replay, way);
    },
    ref: (/** @type {HTMLElement} */ screen) => {
      if (document.activeElement === document.body)
        screen.querySelector("input")?.focus({ preventScroll: true });
    },
  },
  seatCard("far", replay.far),
  board.element,
  seatCard("near", replay.near),
  h("div.desk", null,
    h("div.game-cards", null, h("div.game-card", null,
      h("div.says", null, h("b", { role: "status" }, replay.move), phrases(replay.detail)),
      h("div.answers", null,
        h("button.button", { type: "button", onclick: () => local("games.close") }, words.close)))),
    stepper(replay)),
  menu.button(words.download, arrow(DOWNLOAD_ARROW)),
  menu.sheet(h("div.controls.formats", null,
    replay.downloads.map((format) => button(format, { onclick: () => download(format) })))));
}

/** @param {Row} game */
function gameRow({ row, damage, board: last, players, result, setting }) {
  return h("li", { key: row }, damage ? h("p.dim", null, damage)
    : h("button.past-game", {
      type: "button", "aria-label": [players, result, setting].join(", "),
      onclick: () => local("games.open", row),
    }, thumbnail(last), h("span.about", null,
      h("b", null, players), h("span", null, result), h("span.dim", null, phrases(setting)))));
}

/** @param {List} list */
function listScreen({ title, detail, rows, pages }) {
  menu.open = false;
  return h("div.past-games", { key: rows[0]?.row, class: rows.length === 0 && "none" },
    h("h2", null, title),
    detail && h("p.dim", null, detail),
    rows.length > 0 && h("ul", null, rows.map(gameRow)),
    h("div.controls", null, pages.map((page) => button(page))));
}

/** @param {{list: List, replay?: Replay}} games */
export function pastGamesScreen({ list, replay }) {
  return replay ? replayScreen(replay) : listScreen(list);
}
