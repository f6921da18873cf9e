// One sealed channel to the host's server: docs/reference/guest-protocol.md.

import "./nacl.js";

const nacl = /** @type {any} */ (self).nacl;

const PROTOCOL = 1;
const ID_SIZE = 16;
const COUNTER_SIZE = 8;
const TOO_FAST = 429;
/** Longer than the server holds a poll. */
const PATIENCE_MS = 8000;

/** @param {string} text */
export function utf8(text) {
  return new TextEncoder().encode(text);
}

/** @param {...ArrayLike<number>} parts */
function joined(...parts) {
  const all = new Uint8Array(parts.reduce((size, part) => size + part.length, 0));
  let at = 0;
  for (const part of parts) {
    all.set(part, at);
    at += part.length;
  }
  return all;
}

/** @param {string} purpose @param {...Uint8Array} parts @returns {Uint8Array} */
function digest(purpose, ...parts) {
  return nacl.hash(joined(utf8(`parlour-guest-${PROTOCOL}-${purpose}`), ...parts)).slice(0, 32);
}

/** @param {Uint8Array} bytes */
function hex(bytes) {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {number} size in bytes */
export function randomHex(size) {
  return hex(nacl.randomBytes(size));
}

/** Any method rejects if the network or the server fails it, and after `close`. */
export class Line {
  constructor() {
    this.closed = false;
    /** @type {Set<AbortController>} */
    this.requests = new Set();
    this.counter = 0;
    this.id = this.up = this.down = this.binding = new Uint8Array();
  }

  close() {
    this.closed = true;
    for (const request of this.requests) request.abort();
  }

  /**
   * Null if the server says to slow down.
   * @param {string} path @param {Uint8Array} body
   */
  async post(path, body) {
    if (this.closed) throw new Error("closed");
    const request = new AbortController();
    const timer = setTimeout(() => request.abort(), PATIENCE_MS);
    this.requests.add(request);
    try {
      // With no referrer at all, some browsers would send "null" for the Origin.
      const options = { method: "POST", body, signal: request.signal };
      const response = await fetch(path, { ...options, referrerPolicy: "same-origin" });
      const bytes = new Uint8Array(await response.arrayBuffer());
      // The server has already made this request wait, so the next may follow at once.
      if (response.status === TOO_FAST) return null;
      if (!response.ok || this.closed) throw new Error(`status ${response.status}`);
      return bytes;
    } finally {
      clearTimeout(timer);
      this.requests.delete(request);
    }
  }

  async open() {
    const own = nacl.box.keyPair();
    let answer = null;
    while (!answer) answer = await this.post("/hello", joined([PROTOCOL], own.publicKey));
    const theirs = answer.slice(ID_SIZE);
    const exchange = [nacl.box.before(theirs, own.secretKey), own.publicKey, theirs];
    this.id = answer.slice(0, ID_SIZE);
    this.up = digest("up", ...exchange);
    this.down = digest("down", ...exchange);
    this.binding = digest("binding", ...exchange);
  }

  /** @param {string} code */
  proof(code) {
    const letters = code.normalize("NFKD").toLowerCase().replace(/[^a-z0-9]/g, "");
    return hex(digest("code", this.binding, utf8(letters)));
  }

  /** @param {object} message @returns {Promise<any>} */
  async ask(message) {
    const plain = utf8(JSON.stringify(message));
    for (;;) {
      const nonce = new Uint8Array(nacl.secretbox.nonceLength);
      const view = new DataView(nonce.buffer);
      view.setUint32(0, Math.floor(++this.counter / 2 ** 32));
      view.setUint32(4, this.counter);
      const box = nacl.secretbox(plain, nonce, this.up);
      const answer = await this.post("/sealed", joined(this.id, nonce.slice(0, COUNTER_SIZE), box));
      if (!answer) continue;
      const opened = nacl.secretbox.open(answer, nonce, this.down);
      if (!opened) throw new Error("forged");
      return JSON.parse(new TextDecoder().decode(opened));
    }
  }
}
