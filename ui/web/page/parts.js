// The small things that screens are made of.

import { h } from "./dom.js";
import { press } from "./link.js";

/** @typedef {import("./types.js").Button} Button */
/** @typedef {import("./dom.js").Props} Props */
/** @typedef {{flip: Button, on: boolean, detail: string | null}} Switch */
/** @typedef {{show: Button, chosen: boolean, call?: string | null, id?: string}} Tab */
/** @typedef {{title: string, blocks: {style: string, text: string}[]}} Help */

// The window's hues, in its order, dark enough for a white initial.
const AVATAR_COLOURS = ["#2469c0", "#bf5200", "#1c7d50", "#c72f3a", "#9448b1", "#8f633e",
  "#107888", "#bd3680", "#5c60cf", "#5d7816", "#946700", "#547087"];

/**
 * Strokes on a grid of 24.
 * @type {Record<string, string>}
 */
const ICONS = {
  lobby: "M5.5 8a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0M2.5 20a6.5 6 0 0 1 13 0" +
    "M16 4.7a3.5 3.5 0 0 1 0 6.6M18 14.6a6.5 6 0 0 1 3.5 5.4",
  play: "M6 3.5h12a2.5 2.5 0 0 1 2.5 2.5v12a2.5 2.5 0 0 1-2.5 2.5H6" +
    "a2.5 2.5 0 0 1-2.5-2.5V6A2.5 2.5 0 0 1 6 3.5M12 4v16M4 12h16",
  tournament: "M7 4h10v5a5 5 0 0 1-10 0zM7 6H3.5c0 3 1.5 4.5 4 5M17 6h3.5c0 3-1.5 " +
    "4.5-4 5M12 14v6M8 20h8",
  games: "M4 12a8 8 0 1 0 2.5-5.8L4 8.5M4 4v4.5h4.5M12 8v4.5l3 2",
  chat: "M6 4h12a3 3 0 0 1 3 3v7a3 3 0 0 1-3 3h-6l-5 4v-4H6a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3",
  close: "M6 6l12 12M18 6L6 18",
  down: "M7 10l5 5l5-5",
  send: "M12 19V5M6 11l6-6l6 6",
};

/** @param {string} name */
export function icon(name) {
  return h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": "true" },
    h("path", { d: ICONS[name] }));
}

/** @param {string | null} key @param {string | null} name */
export function avatar(key, name) {
  if (!key) return null;
  const colour = AVATAR_COLOURS[parseInt(key.slice(0, 2), 16) % AVATAR_COLOURS.length];
  const [initial = ""] = name ?? "";
  return h("span.avatar", {
    "aria-hidden": "true",
    "data-initial": initial.toLocaleUpperCase(),
    vars: { "--avatar": colour },
  });
}

/**
 * One that is not enabled keeps the focus, and says why when it is pressed.
 * @param {Button | null} source @param {Props} [props] @param {import("./dom.js").Content} [face]
 */
export function button(source, props, face) {
  return source && h(`button.button.${source.style}`, {
    type: "button",
    "aria-disabled": !source.enabled && "true",
    title: source.why_not,
    onclick: () => press(source),
    ...props,
  }, face ?? source.label);
}

/** @param {Button | null} source @param {string} name @param {Props} [props] */
export function iconButton(source, name, props) {
  return source && button(source, { class: "round", "aria-label": source.label, ...props },
    icon(name));
}

/** @param {import("./types.js").Card} source */
export function card(source) {
  const buttons = [...source.buttons, ...source.choices];
  const key = `${source.kind} ${source.id}`;
  return h(`div.card.panel.${source.kind}`, { key, role: "group", "aria-label": source.title },
    h("div.row", null,
      avatar(source.key, source.name),
      h("div.lines", null,
        h("strong", null, source.title),
        source.detail && h("span.dim", null, source.detail),
        source.note && h("span.dim", null, source.note))),
    buttons.length > 0 && h("div.buttons", null, buttons.map((one) => button(one))));
}

/** @param {Switch} source */
export function toggle({ flip, on, detail }) {
  const props = { key: flip.label, type: "button", role: "switch", "aria-checked": String(on) };
  return h("button.toggle.row", { ...props, onclick: () => press(flip) },
    h("span.lines", null, h("span", null, flip.label), detail && h("span.dim", null, detail)),
    h("span.knob"));
}

/**
 * A row of buttons, of which one is chosen.
 * @param {Tab[]} all
 */
export function chips(all) {
  return h("div.chips", null, all.map(({ show, chosen, call, id }) => h("button.chip", {
    key: id ?? show.label,
    type: "button",
    class: call && "calls",
    "aria-label": call,
    "aria-pressed": String(chosen),
    onclick: () => press(show),
  }, show.label)));
}

/** @param {Help} help */
export function helpText(help) {
  /** @type {Record<string, string>} */
  const tags = { paragraph: "p", heading: "h3", subheading: "h4" };
  return h("div.help", null, help.blocks.map(({ style, text }) => h(tags[style], null, text)));
}

/**
 * A page with nothing on it.
 * @param {{title: string, detail: string, buttons: Button[]}} source
 */
export function emptyPage({ title, detail, buttons }) {
  return h("div.empty", null,
    h("img", { src: "icon.svg", alt: "", width: 72, height: 72 }),
    h("h2", null, title),
    h("p.dim", null, detail),
    h("div.buttons", null, buttons.map((one) => button(one))));
}
