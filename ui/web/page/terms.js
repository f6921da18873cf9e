// The form that chooses a game and its options.

import { h } from "./dom.js";
import { local, press } from "./link.js";
import { button, helpText, toggle } from "./parts.js";

/** @typedef {{label: string, value: string, chosen: boolean, on_felt?: boolean}} Option */
/** @typedef {{name: string, title: string, note: string | null, options: Option[]}} Field */
/** @typedef {{name: string, title: string, value: number, least: number, most: number}} Amount */
/**
 * @typedef {object} Form
 * @property {Field} games
 * @property {Field | null} levels
 * @property {Field | null} sizes
 * @property {Field | null} openings
 * @property {Field} colours
 * @property {Field} clocks
 * @property {Amount[]} custom_clock
 * @property {import("./parts.js").Switch[]} switches
 * @property {import("./parts.js").Help} help
 * @property {string} summary
 * @property {import("./types.js").Button} start
 */

/** @param {{target: HTMLInputElement}} event */
function onchange({ target }) {
  if (target.checkValidity()) local("terms.set", target.name, target.value);
}

/** @param {Option} option */
function emblem({ on_felt }) {
  return h("svg.emblem", { viewBox: "0 0 24 24", class: on_felt && "felt", "aria-hidden": "true" },
    h("rect", { width: 24, height: 24, rx: 5 }),
    h("path", { d: on_felt ? "M12 0v24M0 12h24" : "M7 0v24M17 0v24M0 7h24M0 17h24" }),
    [[7, 7], [17, 17]].map(([cx, cy]) => h("circle.black", { cx, cy, r: 4.2 })),
    h("circle.white", { cx: 17, cy: 7, r: 4.2 }),
    on_felt && h("circle.white", { cx: 7, cy: 17, r: 4.2 }));
}

/** @param {Field | null} field */
function choices(field) {
  return field && h("fieldset", { key: field.name, class: `choice-of-${field.name}` },
    h("legend", null, field.title, field.note && h("span.dim", null, ` · ${field.note}`)),
    h("div.choices", null, field.options.map((option) => h("label", null,
      h("input", {
        type: "radio",
        name: field.name,
        value: option.value,
        onchange,
        ref: (/** @type {HTMLInputElement} */ radio) => (radio.checked = option.chosen),
      }),
      h("span", null, option.on_felt !== undefined && emblem(option), option.label)))));
}

/** @param {Field | null} field @param {Field} games */
function menu(field, games) {
  if (!field) return null;
  const { name, title, options } = field;
  const chosen = (/** @type {Option[]} */ all) => all.find((one) => one.chosen)?.value ?? "";
  const ref = (/** @type {HTMLSelectElement} */ select) => {
    if (select !== document.activeElement) select.value = chosen(options);
  };
  return h("div.field", { key: `${name} ${chosen(games.options)}` },
    h("label", { for: name }, title),
    h("select", { id: name, name, onchange, ref },
      options.map(({ label, value }) => h("option", { value }, label))));
}

/** @param {Amount} amount */
function number({ name, title, value, least, most }) {
  return h("div.field", { key: name },
    h("label", { for: name }, title),
    h("input", {
      id: name, name, value, onchange, min: least, max: most,
      type: "number", inputmode: "numeric", required: true,
    }));
}

/** @param {Form} form */
export function termsSheet(form) {
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    press(form.start);
  };
  return h("form.terms", { onsubmit },
    h("div.scroll", null,
      choices(form.games),
      choices(form.levels),
      choices(form.clocks),
      form.custom_clock.length > 0 &&
        h("div.pair", { key: "clock" }, form.custom_clock.map(number)),
      choices(form.colours),
      (form.sizes || form.openings) &&
        h("div.pair", null, menu(form.sizes, form.games), menu(form.openings, form.games)),
      form.openings && h("p.dim", null, form.openings.note),
      form.switches.length > 0 && h("div.panel.list", null, form.switches.map(toggle)),
      h("details.panel", null, h("summary", null, form.help.title), helpText(form.help))),
    h("div.foot", null,
      h("p.dim", null, form.summary),
      button(form.start, { class: "large", type: "submit", onclick: null })));
}
