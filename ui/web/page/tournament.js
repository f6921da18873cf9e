// The Tournament page: entering and leaving, the standings and the pairings.

import { h } from "./dom.js";
import { button, card, chips, emptyPage } from "./parts.js";

/** @typedef {import("./types.js").Button} Button */
/**
 * @typedef {object} Table
 * @property {{kind: string, title: string, meaning: string | null}[]} columns
 * @property {number} [columns_shown]
 * @property {{id: number, own: boolean, open?: Button,
 *   cells: {text: string | null, note: string | null}[]}[]} rows
 */
/**
 * @typedef {object} Tournament
 * @property {Parameters<typeof emptyPage>[0]} [none] Then there is nothing else.
 * @property {{title: string, summary: string, caption: string | null, time: string | null}} heading
 * @property {Button | null} join
 * @property {Button | null} leave
 * @property {import("./types.js").Card | null} advice
 * @property {import("./parts.js").Tab[]} tabs
 * @property {Table} table
 */

/** @param {Table} table */
function tableView({ columns: all, columns_shown, rows }) {
  const columns = all.slice(0, columns_shown);
  const last = columns.length - 1;
  const body = rows.map(({ id, own, open, cells }) => h("tr", { key: id, class: own && "own" },
    columns.map(({ kind }, at) => h(`td.${kind}`, { title: cells[at].note },
      cells[at].text, " ", at === last && button(open ?? null)))));
  return [
    h("div.panel.wide", { tabindex: 0 }, h("table", null,
      h("thead", null, h("tr", null,
        columns.map(({ kind, title }) => h(`th.${kind}`, { scope: "col" }, title)))),
      h("tbody", null, body))),
    columns.map(({ title, meaning }) =>
      meaning && h("p.dim", null, h("strong", null, title), ` · ${meaning}`)),
  ];
}

/** @param {Tournament} tournament */
export function tournamentScreen({ none, heading, join, leave, advice, tabs, table }) {
  if (none) return emptyPage(none);
  const asks = advice?.kind === "confirm";
  const ref = (/** @type {HTMLElement} */ question) => {
    if (question.dataset.asked) return;
    question.dataset.asked = "yes";
    question.querySelector("button")?.focus();
  };
  return h("div.scroll.tournament", null,
    h("div.row.heading", null,
      h("div.lines", null, h("h2", null, heading.title), h("span.dim", null, heading.summary)),
      heading.time && h("div.lines.countdown", null,
        h("span.dim", null, heading.caption), h("strong", null, heading.time))),
    h("div.advice", null,
      button(join, { class: "large" }),
      advice && !asks && card(advice)),
    chips(tabs),
    tableView(table),
    button(leave),
    asks && h("div.question", { ref }, card(advice)));
}
