// The board as a control: a picture, under a grid of named points. A mouse or a key plays at once;
// a finger aims first, since it covers more than one point and a move cannot be taken back.

import { draw, h } from "../dom.js";
import { isOnline, redraw, send } from "../link.js";
import { announce } from "../messages.js";
import {
  CELL, Pieces, crossHairs, ghost, ground, overStones, svgElement, underStones,
} from "./picture.js";

/** @typedef {import("./types.js").Board} Board */
/** @typedef {import("./types.js").Turn} Turn */

const NONE = -1;
/** A smaller board of lines gives all its room to the points. */
const PIXELS_FOR_MARGIN = 440;
const MARGIN_CELLS = 0.45;
/** A click this soon after a pointer is lifted is that pointer's, and has been dealt with. */
const CLICK_MS = 700;
/** @type {Record<string, (row: number, column: number, last: number) => number[]>} */
const KEYS = {
  ArrowLeft: (row, column) => [row, column - 1],
  ArrowRight: (row, column) => [row, column + 1],
  ArrowUp: (row, column) => [row - 1, column],
  ArrowDown: (row, column) => [row + 1, column],
  Home: (row) => [row, 0],
  End: (row, _, last) => [row, last],
  PageUp: (_, column) => [0, column],
  PageDown: (_, column, last) => [last, column],
};

/** How the board will look once the host has the move.
 * @param {Board} board @param {Turn} turn @param {number} point @returns {Board} */
function afterMove(board, turn, point) {
  const after = { ...board, turn: null, marks: "" };
  if (turn.offers) return { ...after, offers: [...board.offers, point] };
  const stones = [...board.stones];
  stones[point] = turn.stone;
  for (const [changed, stone] of turn.changes[point] ?? []) stones[changed] = stone;
  return { ...after, stones: stones.join(""), last: [point], offers: [], region: null };
}

export class BoardControl {
  /** @param {() => void} [onRefused] Called when it is pointed at, and no move is due. */
  constructor(onRefused = () => {}) {
    this.onRefused = onRefused;
    /** As the host last sent it, and as it is shown.
     * @type {Board | null} */
    this.sent = null;
    /** @type {Board | null} */
    this.board = null;
    /** The moment of a move that is shown, and that no snapshot has yet. */
    this.awaited = "";
    this.aimed = this.hovered = this.cursor = NONE;
    /** The pointer that is down.
     * @type {{id: number, plays: number} | null} */
    this.press = null;
    this.liftedAt = -Infinity;
    this.side = 0;

    this.element = document.createElement("div");
    this.element.className = "board-room";
    const layer = () => svgElement("svg");
    this.layers =
      { ground: layer(), under: layer(), stones: layer(), over: layer(), guides: layer() };
    this.pieces = new Pieces(this.layers.stones);
    /** @type {HTMLButtonElement[]} */
    this.cells = [];
    this.points = document.createElement("div");
    this.points.className = "points";
    this.points.setAttribute("role", "grid");
    this.listen();
    new ResizeObserver(([{ contentRect }]) => {
      const side = Math.floor(Math.min(contentRect.width, contentRect.height));
      if (side === 0 || side === this.side) return;
      this.side = side;
      this.drawGround();
    }).observe(this.element);
  }

  listen() {
    const { points } = this;
    points.onpointerdown = (event) => this.onDown(event);
    points.onpointermove = (event) => this.onMove(event);
    points.onpointerup = (event) => this.onUp(event);
    points.onpointercancel = () => { this.press = null; };
    points.onpointerleave = () => this.hover(NONE);
    points.onclick = (event) => this.onClick(event);
    points.onkeydown = (event) => this.onKey(event);
    points.addEventListener("focusin", (event) => this.onFocus(event));
    points.addEventListener("focusout", () => this.hover(NONE));
  }

  /** @param {Board} board */
  show(board) {
    const { sent } = this;
    if (board === sent) return;
    this.sent = board;
    if (board.id !== sent?.id) this.board = null;
    if (board.turn?.moment !== sent?.turn?.moment) this.aimed = NONE;
    if (board.turn?.moment === this.awaited) return;
    this.awaited = "";
    this.display(board);
  }

  /** @param {Board} board */
  display(board) {
    const shown = this.board;
    this.board = board;
    if (!shown) this.setUp(board);
    draw(this.layers.under, underStones(board));
    this.pieces.show(board);
    draw(this.layers.over, overStones(board));
    this.drawGuides();
    this.points.setAttribute("aria-readonly", String(!board.turn));
    board.names.forEach((name, point) => {
      if (name !== shown?.names[point]) this.cells[point].setAttribute("aria-label", name);
    });
  }

  /** @param {Board} board */
  setUp(board) {
    const { label, rows, columns, size } = board;
    this.drawGround();
    this.pieces.reset(board);
    this.points.setAttribute("aria-label", label);
    draw(this.points, rows.map((_, row) => h("div", { role: "row" }, columns.map((_, column) =>
      h("button", { role: "gridcell", type: "button", value: row * size + column })))));
    this.cells = [...this.points.querySelectorAll("button")];
    for (const cell of this.cells) cell.tabIndex = -1;
    this.cursor = this.hovered = NONE;
    this.moveCursor(Math.floor(size / 2) * (size + 1));
  }

  drawGround() {
    const { board, side } = this;
    if (!board) return;
    const hasMargin = board.style === "lines" && side >= PIXELS_FOR_MARGIN;
    const margin = hasMargin ? MARGIN_CELLS * CELL : 0;
    const whole = board.size * CELL + 2 * margin;
    const vars = { "--side": `${side}px`, "--margin": `${(100 * margin) / whole}%` };
    const layers = Object.values(this.layers);
    for (const layer of layers)
      layer.setAttribute("viewBox", `${-margin} ${-margin} ${whole} ${whole}`);
    draw(this.layers.ground, ground(board, hasMargin || board.style === "squares"));
    draw(this.element, h(`div.board.on-${board.style}`, { vars },
      h("div.picture", { "aria-hidden": "true" }, layers), this.points));
  }

  drawGuides() {
    const { board, aimed, hovered } = this;
    draw(this.layers.guides, board?.turn && (aimed === NONE
      ? ghost(board, hovered) : [crossHairs(board, aimed), ghost(board, aimed)]));
  }

  /** Tab reaches only this point.
   * @param {number} point */
  moveCursor(point) {
    if (this.cursor !== NONE) this.cells[this.cursor].tabIndex = -1;
    this.cursor = point;
    this.cells[point].tabIndex = 0;
  }

  focus() {
    this.cells[this.cursor]?.focus({ preventScroll: true });
  }

  /** @param {number} point */
  coordinate(point) {
    const { columns, rows, size } = /** @type {Board} */ (this.board);
    return columns[point % size] + rows[Math.floor(point / size)];
  }

  /** "Play h8" while a legal move is aimed at; else null. */
  aimLabel() {
    const turn = this.board?.turn;
    return turn?.legal[this.aimed] === "y"
      ? turn.label.replace("%s", this.coordinate(this.aimed)) : null;
  }

  /** An illegal move is sent too, for the host to say what is wrong with it.
   * @param {number} point */
  async play(point) {
    const { board } = this;
    if (!board || this.awaited || !isOnline()) return;
    const { turn } = board;
    if (!turn) return this.onRefused();
    const answer = send({
      command: turn.command, arguments: [turn.prefix + this.coordinate(point), turn.moment] });
    if (turn.legal[point] !== "y") return;
    this.awaited = turn.moment;
    this.hovered = NONE;
    this.aim(NONE);
    this.display(afterMove(board, turn, point));
    // A move that is accepted stays until the snapshot that has it takes its place.
    if ((await answer) !== undefined || this.awaited !== turn.moment) return;
    this.awaited = "";
    if (this.sent) this.display(this.sent);
    redraw();
  }

  /** @param {number} point */
  aim(point) {
    if (point === this.aimed || !this.board?.turn) return;
    this.aimed = point;
    this.drawGuides();
    redraw();
  }

  /** @param {number} point */
  hover(point) {
    if (point === this.hovered) return;
    this.hovered = point;
    this.drawGuides();
  }

  /** @param {PointerEvent} event */
  pointUnder({ clientX, clientY }) {
    const size = this.board?.size ?? 0;
    const box = this.points.getBoundingClientRect();
    const column = Math.floor(((clientX - box.left) / box.width) * size);
    const row = Math.floor(((clientY - box.top) / box.height) * size);
    return Math.min(column, row) >= 0 && Math.max(column, row) < size ? row * size + column : NONE;
  }

  /** @param {PointerEvent} event */
  onDown(event) {
    if (!event.isPrimary || event.button !== 0) return;
    const point = this.pointUnder(event);
    const finger = event.pointerType !== "mouse";
    this.press = { id: event.pointerId, plays: !finger || point === this.aimed ? point : NONE };
    this.aim(finger ? point : NONE);
  }

  /** @param {PointerEvent} event */
  onMove(event) {
    const point = this.pointUnder(event);
    if (event.pointerType === "mouse") return this.hover(point);
    if (event.pointerId !== this.press?.id || point === NONE) return;
    if (point !== this.press.plays) this.press.plays = NONE;
    this.aim(point);
  }

  /** @param {PointerEvent} event */
  onUp(event) {
    const { press } = this;
    if (event.pointerId !== press?.id) return;
    this.press = null;
    this.liftedAt = event.timeStamp;
    const point = this.pointUnder(event);
    if (point === NONE) return;
    if (point === press.plays || !this.board?.turn) this.play(point);
    else if (this.aimed !== NONE) announce(this.aimLabel() ?? this.board.names[point]);
  }

  /** From a key or a screen reader.
   * @param {MouseEvent} event */
  onClick(event) {
    const pointers = event.detail > 0 && event.timeStamp - this.liftedAt < CLICK_MS;
    if (!pointers && event.target instanceof HTMLButtonElement)
      this.play(Number(event.target.value));
  }

  /** @param {FocusEvent} event */
  onFocus({ target }) {
    if (target instanceof HTMLButtonElement) this.moveCursor(Number(target.value));
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const step = KEYS[event.key];
    if (!step || !this.board || event.altKey || event.metaKey) return;
    event.preventDefault();
    const { size } = this.board;
    const [row, column] = step(Math.floor(this.cursor / size), this.cursor % size, size - 1);
    if (Math.min(row, column) < 0 || Math.max(row, column) >= size) return;
    this.moveCursor(row * size + column);
    this.focus();
    this.aim(NONE);
    this.hover(this.cursor);
  }
}
