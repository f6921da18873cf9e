// What surrounds the pages: the bar, the tabs, the sheet, and whatever floats over them.

import { chatPane } from "./chat.js";
import { h } from "./dom.js";
import { forget, isOnline, local } from "./link.js";
import { forgetOrder, lobbyScreen } from "./lobby.js";
import { avatar, card, emptyPage, icon } from "./parts.js";
import { pastGamesScreen } from "./play/past-games.js";
import { playScreen } from "./play/play.js";
import { dropQuestion, playerSheet, profileSheet, rulesSheet } from "./sheets.js";
import { termsSheet } from "./terms.js";
import { tournamentScreen } from "./tournament.js";

/** @typedef {import("./types.js").Snapshot} Snapshot */
/** @typedef {(section: any, snapshot: Snapshot) => import("./dom.js").Content} Screen */
/** @typedef {{page: string, label: string, call: string | null}} Tab */
/**
 * @typedef {object} Frame
 * @property {string} page
 * @property {string | null} sheet
 * @property {Tab[]} tabs
 * @property {string} key
 * @property {string} name
 * @property {string} label
 * @property {string} spoken
 * @property {boolean} do_not_disturb
 * @property {string} nearby
 * @property {string} close
 * @property {string} forget
 * @property {import("./types.js").Card[]} notices
 * @property {Parameters<typeof emptyPage>[0] | null} no_game
 */

/**
 * Each draws the section of its name.
 * @type {Record<string, Screen>}
 */
const SCREENS = {
  lobby: lobbyScreen,
  play: playScreen,
  games: pastGamesScreen,
  tournament: tournamentScreen,
  chat: (_, snapshot) => chatPane(snapshot),
  terms: termsSheet,
  player: playerSheet,
  profile: profileSheet,
  rules: rulesSheet,
};

/** The pages that leave room for the chat, on a wide screen. */
const BESIDE_CHAT = ["lobby", "tournament"];

/** @type {Pick<Frame, "page" | "sheet">} */
let place = { page: "", sheet: null };

/**
 * What had the focus before the sheet did.
 * @type {any}
 */
let opener = null;

/** Whether the browser's Back has a step to take within the page. */
let hasStepBack = false;

// Back shuts a sheet, or leads to the lobby. A new invitation in the address is no step back.
addEventListener("popstate", () => {
  if (location.hash || !hasStepBack || !isOnline()) return;
  hasStepBack = false;
  if (place.sheet) local("close");
  else local("page", "lobby");
});

function offerStepBack() {
  if (hasStepBack || (place.page === "lobby" && !place.sheet)) return;
  hasStepBack = true;
  history.pushState(null, "");
}

/** @param {string} name @param {Snapshot} snapshot */
function screen(name, snapshot) {
  return snapshot[name] && SCREENS[name]?.(snapshot[name], snapshot);
}

/** @param {Frame} frame */
function bar(frame) {
  const onclick = () => local(frame.sheet === "profile" ? "close" : "profile");
  const expanded = String(frame.sheet === "profile");
  return h("header.row", null,
    h("button.row.who", { onclick, "aria-label": frame.spoken, "aria-expanded": expanded },
      h("span.presence", { class: frame.do_not_disturb && "is-dnd" },
        avatar(frame.key, frame.name)),
      h("strong", null, frame.label),
      icon("down")),
    h("span.dim", null, frame.nearby));
}

/** @param {Frame} frame */
function tabs(frame) {
  return h("nav", null, frame.tabs.map(({ page, label, call }) => h(`button.tab.to-${page}`, {
    key: page,
    class: call && "calls",
    "aria-label": call,
    "aria-current": page === frame.page && "page",
    onclick: () => local("page", page),
  }, icon(page), h("span", null, label))));
}

/**
 * A shared device can be left even if its host has gone.
 * @param {string} trouble @param {Frame} frame
 */
function troubleBanner(trouble, frame) {
  return h("details", null,
    h("summary", null, trouble),
    h("p", null, h("button.button.destructive", { onclick: forget }, frame.forget)));
}

/** @param {string} name @param {Snapshot} snapshot */
function sheet(name, snapshot) {
  const close = () => local("close");
  const props = {
    key: name,
    id: "sheet",
    role: "dialog",
    tabindex: -1,
    "aria-labelledby": "sheet-title",
    onkeydown: (/** @type {KeyboardEvent} */ event) => {
      if (event.key === "Escape") close();
    },
  };
  return h("section.sheet", props,
    h("div.row.heading", null,
      h("h2", { id: "sheet-title" }, snapshot[name].title),
      h("button.button.round", { onclick: close, "aria-label": snapshot.frame.close },
        icon("close"))),
    screen(name, snapshot));
}

/**
 * The focus follows a sheet in and out, and is otherwise moved only if it has nowhere to be.
 * @param {typeof place} before
 */
function guideFocus(before) {
  const lost = () => document.activeElement === document.body;
  if (place.sheet && place.sheet !== before.sheet) document.getElementById("sheet")?.focus();
  if (!place.sheet && before.sheet && lost()) opener?.focus();
  if ((place.page !== before.page || before.sheet) && lost())
    document.querySelector("main")?.focus();
}

/** @param {Snapshot} snapshot @param {string | null} trouble Why there is no connection. */
export function insideScreen(snapshot, trouble) {
  /** @type {Frame} */
  const frame = snapshot.frame;
  const { page } = frame;
  const before = place;
  place = { page, sheet: frame.sheet };
  if (page !== before.page) forgetOrder();
  if (frame.sheet !== before.sheet) dropQuestion();
  if (page !== before.page || frame.sheet !== before.sheet) offerStepBack();
  if (frame.sheet && !before.sheet) opener = document.activeElement;

  const vacant = page === "play" && frame.no_game;
  const besideChat = BESIDE_CHAT.includes(page);
  const props = {
    "data-page": vacant ? "no-game" : page,
    class: [frame.sheet && "has-sheet", trouble && "offline"].filter(Boolean).join(" "),
    ref: () => guideFocus(before),
  };
  return h("div.frame", props,
    h("div.trouble", { role: "alert" }, trouble && troubleBanner(trouble, frame)),
    bar(frame),
    tabs(frame),
    h("div.notices", null, frame.notices.map(card)),
    h("main", { tabindex: -1, "aria-label": frame.tabs.find((tab) => tab.page === page)?.label },
      vacant ? emptyPage(vacant) : screen(page, snapshot)),
    besideChat && h("aside", null, chatPane(snapshot)),
    frame.sheet && sheet(frame.sheet, snapshot));
}
