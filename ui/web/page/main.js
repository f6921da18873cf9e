// Joins the channel to the screens: keeps the latest snapshot, and draws it.

import { Channel } from "./channel.js";
import { forgetChat, isChatInSight } from "./chat.js";
import { draw } from "./dom.js";
import { insideScreen } from "./frame.js";
import { followState, outsideScreen, readInvitation } from "./joining.js";
import { attach } from "./link.js";
import { announce, dropMessages, dropRefusals, toast } from "./messages.js";
import { playSound, unlockSound } from "./play/sound.js";

const LONGEST_PRESS_MS = 1000;

const root = /** @type {HTMLElement} */ (document.getElementById("page"));
const channel = new Channel({ onState, onMessage });

/** @type {import("./channel.js").State} */
let state = channel.state;
/** @type {import("./types.js").Snapshot} */
let snapshot = {};

/** While a button is held down nothing is drawn, so it stays what and where it was. */
let pressTimer = 0;

function redraw() {
  if (pressTimer) return;
  const frame = snapshot.frame;
  const trouble = state.name === "inside" ? null : state.text;
  draw(root, frame ? insideScreen(snapshot, trouble) : outsideScreen(channel, state));
  document.title = frame?.title ?? "Parlour";
  document.body.dataset.accent = (frame?.page === "play" && frame.accent_at_board) ||
    frame?.accent || "";
}

/** @param {typeof state} next */
function onState(next) {
  state = next;
  if (state.name !== "inside" && state.name !== "offline") {
    snapshot = {};
    forgetChat();
    dropMessages();
  }
  followState(state);
  redraw();
}

/** @param {import("./types.js").Cue} cue */
function onCue(cue) {
  if (cue.sound) playSound(cue.sound);
  if (cue.outdates_refusal) dropRefusals();
  const news = cue.chat && !isChatInSight() ? cue.chat : cue.news;
  for (const text of cue.spoken) if (text !== news) announce(text);
  if (news) toast(news);
  // Anywhere else, these stand as cards.
  const problem = cue.failure ?? cue.warning;
  if (problem && snapshot.play) toast(problem, "refusal");
  else if (problem) announce(problem);
}

/** @param {{snapshot?: import("./types.js").Snapshot, cue?: import("./types.js").Cue}} message */
function onMessage(message) {
  if (message.snapshot) {
    snapshot = { ...snapshot, ...message.snapshot };
    redraw();
  }
  if (message.cue) onCue(message.cue);
}

/** @param {number} delay */
function endPressIn(delay) {
  clearTimeout(pressTimer);
  pressTimer = setTimeout(() => {
    pressTimer = 0;
    redraw();
  }, delay);
}

function watchPresses() {
  addEventListener("pointerdown", ({ target }) => {
    // On the board, a press aims.
    if (target instanceof Element && target.closest("button:not([role=gridcell])"))
      endPressIn(LONGEST_PRESS_MS);
  }, true);
  addEventListener("pointercancel", () => pressTimer && endPressIn(0), true);
  addEventListener("click", () => {
    if (!pressTimer) return;
    clearTimeout(pressTimer);
    pressTimer = 0;
    setTimeout(redraw);
  }, true);
}

attach({
  // What was tapped long ago must not happen when the connection returns.
  ask: (message) =>
    state.name === "offline" ? Promise.reject(new Error(state.text)) : channel.send(message),
  forget: () => channel.forget(),
  isOnline: () => state.name === "inside",
  redraw,
});
watchPresses();
for (const kind of ["click", "keydown"]) addEventListener(kind, unlockSound, true);
addEventListener("hashchange", () => readInvitation(channel));
addEventListener("resize", redraw);
document.addEventListener("visibilitychange", redraw);
document.getElementById("old-browser")?.remove();
channel.start();
readInvitation(channel);
redraw();
