// The screens outside the door: the joining form, waiting to be readmitted, and another tab.

import { words } from "./channel.js";
import { h } from "./dom.js";
import { redraw } from "./link.js";

/** @typedef {import("./channel.js").Channel} Channel */
/** @typedef {import("./channel.js").State} State */

const form = { code: "", name: "", host: "", asksCode: true, codeIsUsed: false, sent: false };

/**
 * Takes the code from the address, where a QR code puts it.
 * @param {Channel} channel
 */
export function readInvitation(channel) {
  const code = new URLSearchParams(`code=${location.hash.slice(1)}`).get("code");
  if (!code) return;
  Object.assign(form, { code, asksCode: false, codeIsUsed: false });
  if (channel.state.name === "inside") followState(channel.state);
  redraw();
  channel.host(code).then((host) => {
    if (form.code === code) form.host = host;
    redraw();
  });
}

/** @param {State} state */
export function followState({ name, reason }) {
  if (name === "inside") {
    Object.assign(form, { name: "", codeIsUsed: true });
    history.replaceState(null, "", location.pathname);
  }
  if (reason === "removed" && form.codeIsUsed) Object.assign(form, { code: "", asksCode: true });
  if (reason === "code") form.asksCode = true;
  if (name !== "connecting") form.sent = false;
}

/** @param {"code" | "name"} id @param {string} label @param {import("./dom.js").Props} props */
function field(id, label, props) {
  return h("div.field", { key: id },
    h("label", { for: id }, label),
    h("input", {
      id,
      required: true,
      spellcheck: "false",
      autocomplete: "off",
      autocorrect: "off",
      oninput: (/** @type {{target: HTMLInputElement}} */ { target }) => (form[id] = target.value),
      ref: (/** @type {HTMLInputElement} */ input) => {
        if (input.value !== form[id]) input.value = form[id];
      },
      ...props,
    }));
}

/** @param {Channel} channel @param {State} state */
function joiningForm(channel, { text, reason }) {
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    if (form.sent) return;
    form.sent = true;
    channel.join(form.code, form.name);
  };
  const isOutdated = !form.asksCode && (reason === "code" || reason === "removed");
  const isNews = form.sent || reason === "forgotten";
  return [
    h("div.welcome", null,
      emblem(),
      h("h1", null, form.host ? words.invites.replace("%s", () => form.host) : words.welcome),
      h("p", null, words.tagline)),
    h("form", { onsubmit },
      form.asksCode && field("code", words.code, {
        autocapitalize: "none",
        placeholder: words.codeHelp,
        "aria-invalid": reason === "code" && "true",
      }),
      field("name", words.yourName, { autocapitalize: "words", enterkeyhint: "go" }),
      h("button.button.accent.large", { "aria-disabled": form.sent && "true" }, words.join),
      h("p.verdict", { role: "alert", class: !isNews && "refusal" }, !isOutdated && text),
      h("p.dim.privacy", null, words.privacy)),
  ];
}

function emblem() {
  return h("img", { src: "icon.svg", alt: "", width: 96, height: 96 });
}

/** @param {string} label @param {string} style @param {() => void} onclick */
function action(label, style, onclick) {
  return h(`button.button.large.${style}`, { onclick }, label);
}

/** @param {Channel} channel @param {State} state */
function notice(channel, { name, text, number }) {
  const joinAnew = () => channel.join(form.code, form.name, { someoneElse: true });
  return h("div.notice", { key: name },
    name !== "asking" && emblem(),
    h("h1", { class: name !== "asking" && "spoken" }, name === "asking" ? form.name : "Parlour"),
    h("div", { role: "status" },
      name === "asking" && h("p.number", null, number),
      h("p", null, text)),
    name === "asking" && h("div.buttons", null,
      action(words.cancel, "plain", () => channel.cancel()),
      action(words.someoneElse, "plain", joinAnew)),
    name === "elsewhere" && action(words.useThisTab, "accent", () => channel.useHere()));
}

/** @param {Channel} channel @param {State} state */
export function outsideScreen(channel, state) {
  const showsForm = state.name === "outside" || form.sent;
  return h("main.outside", { tabindex: -1 },
    showsForm ? joiningForm(channel, state) : notice(channel, state));
}
