// What does not fit beside a phone's board, behind a button. A wide screen may show it all along.

import { h } from "../dom.js";
import { redraw } from "../link.js";

export class Menu {
  constructor() {
    this.open = false;
    /** @type {HTMLElement | null} */
    this.opener = null;
    addEventListener("keydown", ({ key }) => key === "Escape" && this.set(false));
  }

  /** @param {boolean} open */
  set(open) {
    if (open === this.open) return;
    this.open = open;
    if (!open && document.activeElement?.closest(".extras")) this.opener?.focus();
    redraw();
  }

  /** @param {string} label @param {import("../dom.js").Content} face */
  button(label, face) {
    return h("button.button.opens-extras", {
      type: "button", "aria-label": label, title: label, "aria-expanded": String(this.open),
      onclick: () => this.set(!this.open),
      ref: (/** @type {HTMLElement} */ element) => { this.opener = element; },
    }, face);
  }

  /** Any of its buttons shuts it.
   * @param {...import("../dom.js").Content} content */
  sheet(...content) {
    return [
      this.open && h("div.extras-shade", { onclick: () => this.set(false) }),
      h("div.extras", {
        class: this.open && "open",
        onclick: (/** @type {Event} */ { target }) => {
          if (target instanceof Element && target.closest("button")) this.set(false);
        },
      }, content),
    ];
  }
}
