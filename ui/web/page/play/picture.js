// Describes a board in SVG, in layers. A cell is CELL wide, and the first begins at the origin.

import { draw, h } from "../dom.js";

/** @typedef {import("./types.js").Board} Board */
/** @typedef {import("./types.js").Thumbnail} Thumbnail */

export const CELL = 100;
const RIPPLE_STEP_MS = 50;
const ROW_STEP_MS = 90;
const LINES_FOR_SIDE_STARS = 17;

/** @param {number} length */
const upTo = (length) => Array.from({ length }, (_, index) => index);

/** @param {string} tag */
export function svgElement(tag) {
  return document.createElementNS("http://www.w3.org/2000/svg", tag);
}

/** @param {Thumbnail} board @param {number} point */
function centre({ size }, point) {
  return { cx: ((point % size) + 0.5) * CELL, cy: (Math.floor(point / size) + 0.5) * CELL };
}

/** @param {Thumbnail} board @param {number} point @param {string} kind @param {number} r */
function circle(board, point, kind, r) {
  return h(`circle.${kind}`, { key: `${kind}${point}`, ...centre(board, point), r });
}

/** @param {Thumbnail} board @param {number} point @param {string} kind @param {number} number */
function numeral(board, point, kind, number) {
  const { cx, cy } = centre(board, point);
  return h(`text.numeral.${kind}`, { x: cx, y: cy, dy: "0.35em" }, number);
}

/** @param {Thumbnail} board @param {number} point @param {string} kind */
function square(board, point, kind) {
  const { cx, cy } = centre(board, point);
  return h(`rect.${kind}`, { x: cx - CELL / 2, y: cy - CELL / 2, width: CELL, height: CELL });
}

/** @param {Thumbnail} board */
function grid({ style, size }) {
  const [from, to] = style === "lines" ? [CELL / 2, (size - 0.5) * CELL] : [0, size * CELL];
  const places = upTo(size).map((index) => from + index * CELL).filter((place) => place > 0);
  return h("path.rulings", { d: places.map((at) => `M${from} ${at}H${to}M${at} ${from}V${to}`)
    .join("") });
}

/** @param {Thumbnail} board */
function stars({ style, size }) {
  const inset = style === "squares" ? 2 : size < 13 ? 2.5 : 3.5;
  const places = [inset, size - inset];
  if (size % 2 && size >= LINES_FOR_SIDE_STARS) places.push(size / 2);
  const spots = places.flatMap((x) => places.map((y) => [x, y]));
  if (size % 2) spots.push([size / 2, size / 2]);
  const r = style === "squares" ? 5 : 10;
  return spots.map(([x, y]) => h("circle.star", { cx: x * CELL, cy: y * CELL, r }));
}

/** In the corners of the outer squares, or in the margin.
 * @param {Board} board */
function coordinates({ style, size, columns, rows }) {
  const inside = style === "squares";
  return h("g.coordinates", null,
    columns.map((name, index) => h("text", {
      x: (index + (inside ? 0.89 : 0.5)) * CELL, y: inside ? 19 : size * CELL + 26 }, name)),
    rows.map((name, index) => h("text", {
      x: inside ? 10 : -16, y: (index + (inside ? 0.94 : 0.62)) * CELL }, name)));
}

/** @param {string} id */
function shading(id) {
  return h("radialGradient", { id, key: id, cx: "36%", cy: "30%", r: "75%" },
    [0, 0.45, 1].map((offset) => h("stop", { offset })));
}

/** What never changes in a game.
 * @param {Board} board @param {boolean} labelled */
export function ground(board, labelled) {
  return [h("defs", null, shading("shading-b"), shading("shading-w")), grid(board), stars(board),
    labelled && coordinates(board)];
}

/**
 * @param {Thumbnail} board @param {number} point @param {string} stone
 * @param {string} [kind] @param {number} [delay]
 */
function piece(board, point, stone, kind = "", delay = 0) {
  const { cx, cy } = centre(board, point);
  const r = board.style === "squares" ? 41 : 47;
  return h(`g.piece.${stone}`,
    { key: `${point}${stone}`, class: kind, vars: { "--delay": `${delay}ms` } },
    h("circle.under", { cx, cy: cy + 4, r }), h("circle.face", { cx, cy, r }));
}

/** @param {Board} board @param {number} point */
function rippleDelay({ size, last }, point) {
  const from = last[0] ?? point;
  const columns = Math.abs((point % size) - (from % size));
  const rows = Math.abs(Math.floor(point / size) - Math.floor(from / size));
  return RIPPLE_STEP_MS * Math.max(0, Math.max(columns, rows) - 1);
}

/** The stones. Few of some hundreds change at a move, so each has an element to itself. */
export class Pieces {
  /** @param {Element} layer */
  constructor(layer) {
    this.layer = layer;
    /** @type {{element: Element, state: string}[]} */
    this.places = [];
    this.stones = "";
    this.before = "";
  }

  /** @param {Board} board */
  reset(board) {
    this.layer.textContent = "";
    this.places = [];
    this.stones = this.before = board.stones;
  }

  /** @param {Board} board */
  show(board) {
    if (board.stones !== this.stones) [this.before, this.stones] = [this.stones, board.stones];
    const placed = board.last.some((point) => this.before[point] === ".");
    for (let point = 0; point < this.stones.length; point++) {
      const [stone, was] = [this.stones[point], this.before[point]];
      const place = board.winning.indexOf(point);
      if (stone === ".") this.put(board, point, placed ? was : ".", "captive", 0);
      else if (was !== "." && was !== stone)
        this.put(board, point, stone, "flipping", rippleDelay(board, point));
      else this.put(board, point, stone, place < 0 ? "" : "wins", Math.max(place, 0) * ROW_STEP_MS);
    }
  }

  /**
   * @param {Board} board @param {number} point @param {string} stone
   * @param {string} kind @param {number} delay
   */
  put(board, point, stone, kind, delay) {
    const state = stone === "." ? "" : stone + kind;
    if (state === (this.places[point]?.state ?? "")) return;
    const element = this.places[point]?.element ?? this.layer.appendChild(svgElement("g"));
    this.places[point] = { element, state };
    draw(element, state && piece(board, point, stone, kind, delay));
  }
}

/** Dims where the opening allows no stone.
 * @param {Board} board */
function region(board) {
  if (!board.region) return null;
  const { cx, cy } = centre(board, board.region.centre);
  /** @param {number} cells */
  const outline = (cells) => {
    const side = cells * CELL;
    return cells ? `M${cx - side / 2} ${cy - side / 2}h${side}v${side}h${-side}z` : "";
  };
  const squares = outline(board.region.within) + outline(board.region.outside);
  const beyond = board.region.within ? outline(board.size * 3) : "";
  return [h("path.barred", { d: beyond + squares }), h("path.allowed", { d: squares })];
}

/** @param {Board} board @param {number} point @param {number} number */
function offer(board, point, number) {
  return h("g.offer", null, circle(board, point, "ring", 44), circle(board, point, "disc", 33),
    numeral(board, point, "on-b", number));
}

/** @param {Board} board @param {string} mark @param {number} point */
function pointMark(board, mark, point) {
  if (mark === "l") return circle(board, point, "legal", board.style === "squares" ? 9 : 14);
  const { cx, cy } = centre(board, point);
  return h("g.forbidden", null, h("circle", { cx, cy, r: 27 }),
    h("path", { d: `M${cx - 19} ${cy - 19}l38 38` }));
}

/** @param {Board} board */
function winningRow(board) {
  if (board.winning.length === 0) return null;
  const ends = [board.winning[0], board.winning[board.winning.length - 1]];
  const [from, to] = ends.map((point) => centre(board, point));
  return h("path.winning-row", { d: `M${from.cx} ${from.cy}L${to.cx} ${to.cy}`, pathLength: 1 });
}

/** @param {Board} board */
export function underStones(board) {
  return [region(board),
    board.style === "squares" && board.last.map((point) => square(board, point, "last-square"))];
}

/** @param {Board} board */
export function overStones(board) {
  return [
    [...board.marks.matchAll(/[^.]/g)].map((mark) => pointMark(board, mark[0], mark.index ?? 0)),
    board.offers.map((point, index) => offer(board, point, index + 1)),
    board.style === "lines" && board.last.map((point) => board.numbers?.[point]
      ? circle(board, point, "last-ring", 44) : circle(board, point, "last-dot", 13)),
    winningRow(board),
    board.numbers?.map((number, point) => number > 0 && board.stones[point] !== "." &&
      numeral(board, point, `on-${board.stones[point]}`, number)),
  ];
}

/** A move that is being thought of, and what it would change.
 * @param {Board} board @param {number} point */
export function ghost(board, point) {
  const { turn } = board;
  if (turn?.legal[point] !== "y") return null;
  return h("g.ghost", null,
    turn.offers ? offer(board, point, board.offers.length + 1) : piece(board, point, turn.stone),
    turn.changes[point]?.map(([changed, stone]) => stone === "."
      ? circle(board, changed, "would-go", 34) : circle(board, changed, `would-be-${stone}`, 14)));
}

/** @param {Board} board @param {number} point */
export function crossHairs(board, point) {
  const { cx, cy } = centre(board, point);
  const [gap, far] = [CELL / 2, (board.size + 1) * CELL];
  const d = `M${-CELL} ${cy}H${cx - gap}M${cx + gap} ${cy}H${far}` +
    `M${cx} ${-CELL}V${cy - gap}M${cx} ${cy + gap}V${far}`;
  return h("g.cross-hairs", { class: board.turn?.legal[point] === "y" ? "" : "refused" },
    h("path", { d }), h("circle", { cx, cy, r: gap }));
}

/** @param {Thumbnail} board */
export function thumbnail(board) {
  const viewBox = `0 0 ${board.size * CELL} ${board.size * CELL}`;
  return h(`svg.thumbnail.on-${board.style}`, { viewBox, "aria-hidden": "true" },
    ["b", "w"].map((colour) => h(`path.${colour}`, { d: [...board.stones].map((stone, point) => {
      const { cx, cy } = centre(board, point);
      return stone === colour ? `M${cx} ${cy}h0` : "";
    }).join("") })));
}
