// The sheets about another player, about the guest, and about the rules.

import { h } from "./dom.js";
import { forget, press, redraw } from "./link.js";
import { toast } from "./messages.js";
import { avatar, button, card, chips, helpText, toggle } from "./parts.js";

/** @typedef {import("./types.js").Button} Button */
/** @typedef {import("./parts.js").Switch} Switch */
/**
 * @typedef {object} Player
 * @property {string} key
 * @property {string} name
 * @property {string} doing
 * @property {string} ratings
 * @property {string | null} warning
 * @property {Button | null} write
 * @property {Switch} mute
 * @property {Button | null} block
 * @property {{title: string, fingerprints: {title: string, words: string}[], advice: string,
 *   verified: Switch}} proof
 */
/**
 * @typedef {object} Profile
 * @property {string} ratings
 * @property {Switch[]} switches
 * @property {string} blocked_title
 * @property {import("./types.js").Card[]} blocked
 * @property {string} fingerprint_title
 * @property {string} fingerprint
 * @property {{ask: string, title: string, detail: string, no: string, yes: string}} leaving
 */

let asksToLeave = false;

export function dropQuestion() {
  asksToLeave = false;
}

/**
 * For a step whose effect is out of sight.
 * @param {Button} source
 */
async function pressAndTell(source) {
  const reply = await press(source);
  if (reply) toast(reply);
}

/** @param {Player} player */
export function playerSheet({ key, name, doing, ratings, warning, write, mute, block, proof }) {
  return h("div.scroll", null,
    h("div.row", null, avatar(key, name),
      h("div.lines", null, h("span", null, doing), ratings && h("span.dim.prose", null, ratings))),
    warning && h("p.panel.warning", null, warning),
    button(write, { key: "write", class: "large" }),
    h("div.panel.list", null, toggle(mute)),
    h("details.panel", null,
      h("summary", null, proof.title),
      proof.fingerprints.map(({ title, words }) =>
        [h("h3", null, title), h("p.fingerprint", null, words)]),
      h("p.dim", null, proof.advice),
      toggle(proof.verified)),
    block && button(block, { onclick: () => pressAndTell(block) }));
}

/**
 * The question comes below its button, so a double tap cannot answer it.
 * @param {Profile["leaving"]} leaving
 */
function wayOut({ ask, title, detail, no, yes }) {
  const turn = () => {
    asksToLeave = !asksToLeave;
    redraw();
    document.getElementById(asksToLeave ? "stay" : "leave")?.focus();
    document.getElementById("stay")?.parentElement?.scrollIntoView({ block: "nearest" });
  };
  const props = { id: "leave", onclick: turn, "aria-expanded": String(asksToLeave) };
  return [
    h("button.button.destructive", props, ask),
    asksToLeave && h("div.card.panel.confirm", { role: "alertdialog", "aria-label": title },
      h("div.lines", null, h("strong", null, title), h("span.prose", null, detail)),
      h("div.buttons", null,
        h("button.button", { id: "stay", onclick: turn }, no),
        h("button.button.destructive", { onclick: forget }, yes))),
  ];
}

/** @param {Profile} profile */
export function profileSheet(profile) {
  return h("div.scroll", null,
    profile.ratings && h("p.dim.prose", null, profile.ratings),
    h("div.panel.list", null, profile.switches.map(toggle)),
    profile.blocked.length > 0 && h("h3", null, profile.blocked_title),
    profile.blocked.map(card),
    h("details.panel", null,
      h("summary", null, profile.fingerprint_title),
      h("p.fingerprint", null, profile.fingerprint)),
    wayOut(profile.leaving));
}

/** @param {{games: import("./parts.js").Tab[], help: import("./parts.js").Help}} rules */
export function rulesSheet({ games, help }) {
  return h("div.scroll.rules", null,
    chips(games),
    h("div.panel", null, h("h3", null, help.title), helpText(help)));
}
