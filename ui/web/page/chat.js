// The conversations, the lines of one, and the field to write in.

import { draw, h } from "./dom.js";
import { isOnline, local, press, redraw, send } from "./link.js";
import { button, chips, iconButton } from "./parts.js";

/** @typedef {import("./types.js").Button} Button */
/**
 * @typedef {object} Line
 * @property {number} serial
 * @property {string | null} writer
 * @property {string} text
 * @property {string} when
 * @property {string | null} remark
 * @property {boolean} mine
 */
/**
 * @typedef {object} Chat
 * @property {import("./parts.js").Tab[]} tabs
 * @property {string} title
 * @property {Line[]} lines
 * @property {string} prompt
 * @property {Button} send
 * @property {Button | null} more
 * @property {Button | null} close
 * @property {import("./types.js").Request | null} mark_read
 */

const NEAR_END_PX = 40;

// These two go with the guest from page to page.
const input = document.createElement("input");
const log = document.createElement("div");
input.autocomplete = "off";
input.enterKeyHint = "send";
input.oninput = () => hold(input.value !== "");
Object.assign(log, { className: "log scroll", tabIndex: 0 });
log.setAttribute("role", "group");

/**
 * What is half typed in the conversations that are not on show.
 * @type {Map<string, string>}
 */
const drafts = new Map();
let shown = "";
let followsEnd = true;
let isMarking = false;

/**
 * What the player was last told; null if it may think otherwise.
 * @type {boolean | null}
 */
let held = null;

log.onscroll = () => {
  followsEnd = log.scrollHeight - log.scrollTop - log.clientHeight < NEAR_END_PX;
};
new ResizeObserver(keepEndInView).observe(log);

function keepEndInView() {
  if (followsEnd) log.scrollTop = log.scrollHeight;
}

/**
 * Keeps the conversation from changing under a half-typed line.
 * @param {boolean} wanted
 */
function hold(wanted) {
  if (!isOnline()) held = null;
  if (wanted === held || !isOnline()) return;
  held = wanted;
  local("chat.hold", wanted ? "on" : "off");
}

/** Nothing that was typed stays for the next guest at this device. */
export function forgetChat() {
  drafts.clear();
  log.textContent = input.value = shown = "";
  held = null;
}

/** @param {string} id */
function changeTo(id) {
  drafts.set(shown, input.value);
  input.value = drafts.get(id) ?? "";
  shown = id;
  followsEnd = true;
}

/** @param {string} text @param {string} id */
function giveBack(text, id) {
  if (id === shown) input.value = text + input.value;
  else drafts.set(id, text);
}

/** @param {Button} say */
async function submit(say) {
  const [text, from] = [input.value, shown];
  if (text.trim() === "") return;
  input.value = "";
  followsEnd = true;
  const request = { ...say.request, arguments: [...say.request.arguments, text] };
  const refused = (await press({ ...say, request })) === undefined;
  if (refused) giveBack(text, from);
  redraw();
}

export function isChatInSight() {
  return !document.hidden && log.offsetParent !== null &&
    getComputedStyle(log).visibility !== "hidden";
}

/** @param {Chat} chat */
function markRead({ mark_read }) {
  if (!mark_read || isMarking || !isOnline() || !isChatInSight()) return;
  isMarking = true;
  send(mark_read).then((answer) => {
    isMarking = false;
    if (answer !== undefined) redraw();
  });
}

/** @param {Line} line @param {number} index @param {Line[]} all */
function lineView({ serial, writer, text, when, remark, mine }, index, all) {
  const continues = all[index - 1]?.writer === writer && all[index - 1]?.when === when;
  return h("div.line", { key: serial, class: mine && "mine" },
    writer && h("p.writer", { class: continues && "spoken" },
      h("strong", null, writer), " ", h("span.dim", null, when)),
    h("p.said", { dir: "auto" }, text),
    remark && h("p.dim", null, remark));
}

/** @param {Chat} chat @param {boolean} wasTyping */
function update(chat, wasTyping) {
  const id = chat.tabs.find((tab) => tab.chosen)?.id ?? "";
  if (id !== shown) changeTo(id);
  input.placeholder = chat.send.why_not ?? chat.prompt;
  input.readOnly = !chat.send.enabled;
  input.setAttribute("aria-label", chat.prompt);
  log.setAttribute("aria-label", chat.title);
  draw(log, [button(chat.more), chat.lines.map(lineView)]);
  keepEndInView();
  if (wasTyping) input.focus();
  hold(input.value !== "");
  markRead(chat);
}

/** @param {import("./types.js").Snapshot} snapshot */
export function chatPane(snapshot) {
  /** @type {Chat} */
  const chat = snapshot.chat;
  const wasTyping = document.activeElement === input && input.value !== "";
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    submit(chat.send);
  };
  // A tap on the button would put a phone's keyboard away.
  const onmousedown = (/** @type {Event} */ event) => event.preventDefault();
  return h("div.chat.panel", { ref: () => update(chat, wasTyping) },
    h("div.row", null, chips(chat.tabs), iconButton(chat.close, "close")),
    log,
    h("form.row", { onsubmit }, input,
      iconButton(chat.send, "send", { type: "submit", onclick: null, onmousedown })));
}
