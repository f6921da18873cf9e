// Commands on their way to the guest's player. They go one at a time, in order, and are sent again
// on a new line until the server has taken them; it runs each id once.

import { randomHex, utf8 } from "./line.js";

const MOST_WAITING = 64;
const MOST_BYTES = 8192;

/**
 * @typedef {object} Command
 * @property {object} message
 * @property {"new" | "sent" | "taken"} stage
 * @property {(answer: any) => void} resolve
 * @property {(error: Error) => void} reject
 */

/** Half an emoji, or a zero, would make the server refuse the whole message. */
function sound(/** @type {string} */ _key, /** @type {unknown} */ value) {
  if (typeof value !== "string") return value;
  return new TextDecoder().decode(utf8(value)).split("\0").join("");
}

export class Outbox {
  /** @param {(reason: string) => string} sentence */
  constructor(sentence) {
    this.sentence = sentence;
    /** @type {Map<number, Command>} */
    this.commands = new Map();
    // So that a late answer to another tab is not taken for one of ours.
    this.lastId = parseInt(randomHex(6), 16);
    /** @type {import("./line.js").Line | null} The one on which a command is on its way. */
    this.busyOn = null;
  }

  /** @param {object} message @returns {Promise<any>} */
  add(message) {
    return new Promise((resolve, reject) => {
      const text = JSON.stringify(message, sound);
      if (utf8(text).length > MOST_BYTES) throw new Error(this.sentence("malformed"));
      if (this.commands.size >= MOST_WAITING) throw new Error(this.sentence("waiting"));
      message = JSON.parse(text);
      this.commands.set(++this.lastId, { message, stage: "new", resolve, reject });
    });
  }

  /** @param {import("./line.js").Line} line */
  async flush(line) {
    if (this.busyOn === line) return;
    this.busyOn = line;
    try {
      for (const [id, command] of this.commands) {
        if (command.stage === "taken") continue;
        command.stage = "sent";
        const { type, reason } = await line.ask({ type: "send", id, message: command.message });
        if (type === "taken") command.stage = "taken";
        else if (reason === "malformed") this.settle({ id, error: this.sentence(reason) });
        else return; // We are no longer inside, as the poll will learn.
      }
    } finally {
      if (this.busyOn === line) this.busyOn = null;
    }
  }

  /** @param {{id: number, answer?: unknown, error?: string}} answer */
  settle({ id, answer, error }) {
    const command = this.commands.get(id);
    this.commands.delete(id);
    if (error === undefined) command?.resolve(answer);
    else command?.reject(new Error(error));
  }

  /** The server no longer knows what it has run, so nothing may be sent twice. */
  giveUpSent() {
    for (const [id, { stage }] of this.commands)
      if (stage !== "new") this.settle({ id, error: this.sentence("unsure") });
  }

  /** @param {string} error */
  giveUpAll(error) {
    for (const id of this.commands.keys()) this.settle({ id, error });
  }
}
