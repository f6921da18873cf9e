// How a screen asks for things. A refusal is shown here, and gives undefined for an answer.

import { dropRefusals, toast } from "./messages.js";

/**
 * @typedef {object} Link
 * @property {(message: object) => Promise<any>} ask It rejects with an Error that can be shown.
 * @property {() => Promise<unknown>} forget
 * @property {() => void} redraw
 * @property {() => boolean} isOnline
 */

/** @type {Link} */
let link;

/** @param {Link} to */
export function attach(to) {
  link = to;
}

/** For a change in a screen's own state. */
export function redraw() {
  link.redraw();
}

export function isOnline() {
  return link.isOnline();
}

/** @param {Promise<any>} answer @returns {Promise<any>} */
async function outcome(answer) {
  try {
    return (await answer) ?? null;
  } catch (error) {
    toast(/** @type {Error} */ (error).message, "refusal");
    return undefined;
  }
}

/** @param {import("./types.js").Request} request */
export function send(request) {
  return outcome(link.ask(request));
}

/** @param {string} name @param {...string} values */
export function local(name, ...values) {
  return outcome(link.ask({ local: name, arguments: values }));
}

/** Leaves for good. */
export function forget() {
  return outcome(link.forget());
}

/** @param {import("./types.js").Button} button @returns {Promise<any>} */
export async function press({ enabled, why_not, local: isLocal, request }) {
  dropRefusals();
  if (enabled) return isLocal ? local(request.command, ...request.arguments) : send(request);
  if (why_not) toast(why_not, "refusal");
  return undefined;
}
