// The shapes of src/view/play's snapshots. A point is `row * size + column`, from the top left.

/**
 * @typedef {object} Thumbnail
 * @property {"squares" | "lines"} style
 * @property {number} size
 * @property {string} stones For each point: "b", "w" or ".".
 */
/**
 * @typedef {object} Turn What pointing at the board would do.
 * @property {string} command
 * @property {string} prefix It comes before a coordinate, in the command's first argument.
 * @property {string} moment The second.
 * @property {string} stone
 * @property {boolean} offers A point is offered, and gets no stone.
 * @property {string} legal For each point: "y" or ".".
 * @property {Record<number, [number, string][]>} changes The stones that a move changes.
 * @property {string} label With "%s" for a coordinate.
 */
/**
 * @typedef {object} Details
 * @property {string} id
 * @property {string} label
 * @property {string} marks For each point: "l" for legal, "f" for forbidden, or ".".
 * @property {string[]} names
 * @property {string[]} columns
 * @property {string[]} rows
 * @property {number[]} last
 * @property {number[]} winning
 * @property {number[]} offers
 * @property {number[] | null} numbers
 * @property {{centre: number, within: number, outside: number} | null} region
 * @property {Turn | null} turn
 */
/** @typedef {Thumbnail & Details} Board */
/**
 * @typedef {object} Seat
 * @property {"black" | "white"} colour
 * @property {string} name
 * @property {string | null} key
 * @property {{text: string, meaning: string} | null} rating
 * @property {string | null} detail
 * @property {string | null} count
 * @property {string | null} captures
 * @property {boolean} mine
 * @property {boolean} on_move
 */
/** @typedef {{left: number, running: boolean, low: boolean}} Reading A clock, in milliseconds. */
/**
 * A note; or a number, Black's turn, White's, and perhaps which of them was played last.
 * @typedef {string | [number, string, string, string?]} MoveLine
 */

export {};
