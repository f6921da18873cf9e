// A player's card, with a clock that counts down between the host's readings.

import { h } from "../dom.js";
import { avatar } from "../parts.js";

/** @typedef {import("./types.js").Reading} Reading */

/** A reading that differs by less is late, and would only make the seconds stutter. */
const TOLERANCE_MS = 300;

/** @param {number} left */
function format(left) {
  const seconds = Math.ceil(Math.max(left, 0) / 1000);
  const parts = [Math.floor(seconds / 60) % 60, seconds % 60];
  if (seconds >= 3600) parts.unshift(Math.floor(seconds / 3600));
  return parts.map((part, index) => String(part).padStart(index ? 2 : 1, "0")).join(":");
}

export class Clock {
  constructor() {
    this.element = document.createElement("span");
    this.element.setAttribute("role", "timer");
    /** @type {Reading | null} */
    this.reading = null;
    this.endsAt = 0;
    this.timer = 0;
  }

  /** @param {Reading | undefined} reading @returns {Element | null} */
  show(reading) {
    if (reading && reading !== this.reading) {
      const endsAt = performance.now() + reading.left;
      if (!this.reading?.running || Math.abs(endsAt - this.endsAt) > TOLERANCE_MS)
        this.endsAt = endsAt;
      this.reading = reading;
      this.element.className = `clock${reading.low ? " low" : ""}`;
      this.tick(reading);
    }
    return reading ? this.element : null;
  }

  /** @param {Reading} reading */
  tick(reading) {
    const left = reading.running ? this.endsAt - performance.now() : reading.left;
    this.element.textContent = format(left);
    clearTimeout(this.timer);
    if (reading.running && left > 0)
      this.timer = setTimeout(() => this.tick(reading), (left % 1000) + 1);
  }
}

/**
 * @param {"near" | "far"} side
 * @param {import("./types.js").Seat} seat
 * @param {Element | null} [clock]
 */
export function seatCard(side, seat, clock) {
  const { colour, name, key, rating, detail, captures, count, mine } = seat;
  const state = [colour, seat.on_move && "on-move", mine && "mine"].filter(Boolean).join(" ");
  return h("div.seat", { key: side, class: `${side} ${state}`, role: "group", "aria-label": name },
    key && avatar(key, name),
    h("div.sitter", null,
      h("div.sitter-name", null, h("b", { dir: "auto" }, name),
        rating && h("span.rated", { title: rating.meaning }, rating.text)),
      h("div.doing", null, [detail, captures].filter(Boolean).join(" · "))),
    h("span.held", null, count),
    clock);
}
