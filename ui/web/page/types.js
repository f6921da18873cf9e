// The shapes of what src/view sends, where more than one file needs them.

/** @typedef {{command: string, arguments: string[]}} Request */
/**
 * @typedef {object} Button
 * @property {string} label
 * @property {Request} request
 * @property {boolean} local
 * @property {boolean} enabled
 * @property {string | null} why_not
 * @property {"plain" | "accent" | "destructive"} style
 */
/**
 * @typedef {object} Card
 * @property {string} kind
 * @property {string | null} id
 * @property {string | null} key
 * @property {string | null} name
 * @property {string | null} title
 * @property {string | null} detail
 * @property {string | null} note
 * @property {Button[]} buttons
 * @property {Button[]} choices
 */
/**
 * @typedef {object} Cue
 * @property {string | null} sound
 * @property {string | null} news
 * @property {string} [chat] A line, with its writer. It is also among the spoken.
 * @property {string | null} warning
 * @property {string | null} failure
 * @property {boolean} outdates_refusal
 * @property {string[]} spoken
 */
/** @typedef {Record<string, any>} Snapshot Its sections by name. Each screen knows its own. */

export {};
