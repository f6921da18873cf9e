// The page's way in, and its connection. Nothing else touches the network or the token.

import { Line, randomHex } from "./line.js";
import { Outbox } from "./outbox.js";

/**
 * What can be said with no connection, in the browser's language.
 * @type {Record<string, string>}
 */
export const words = JSON.parse(document.getElementById("words")?.textContent ?? "{}");
export const language = document.documentElement.lang;

const TOKEN_KEY = "parlour-token";
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 2000;
const QUIET_RETRY_MS = 2000;

/**
 * @typedef {object} State
 * @property {"connecting" | "outside" | "asking" | "inside" | "offline" | "elsewhere"} name
 * @property {string} reason
 * @property {string} text A sentence that says what has happened and what to do, or "".
 * @property {string} number To show the host, while asking.
 */
/** @typedef {{code: string, name: string, someoneElse: boolean}} Application */

/** @param {string} reason */
function sentence(reason) {
  return words[`door_${reason}`] ?? "";
}

/** A browser may refuse storage. The token then lasts as long as the tab. */
const storage = {
  get() {
    try {
      return localStorage.getItem(TOKEN_KEY);
    } catch {
      return null;
    }
  },
  /** @param {string | null} token */
  set(token) {
    try {
      if (token) localStorage.setItem(TOKEN_KEY, token);
      else localStorage.removeItem(TOKEN_KEY);
    } catch {
      return;
    }
  },
};

export class Channel {
  /** @param {{onState: (state: State) => void, onMessage: (message: any) => void}} listener */
  constructor(listener) {
    this.listener = listener;
    /** @type {State} */
    this.state = { name: "connecting", reason: "", text: "", number: "" };
    this.tab = { tab: randomHex(16), language: language.replace("-", "_") };
    this.token = storage.get();
    /** @type {Application | null} */
    this.application = null;
    this.unattended = false; // whether a try to resume is the page's idea, and not the user's
    this.line = new Line();
    /** @type {Line | null} The last on which we were let in. */
    this.welcomed = null;
    this.outbox = new Outbox(sentence);
    this.mailbox = "";
    this.seen = 0;
    this.failures = 0;
    this.retry = 0;
  }

  start() {
    const wake = () => {
      if (!document.hidden && ["inside", "offline", "asking"].includes(this.state.name))
        this.connect();
    };
    document.addEventListener("visibilitychange", wake);
    addEventListener("pageshow", (event) => event.persisted && wake());
    addEventListener("online", wake);
    addEventListener("offline", wake);
    if (this.token) this.useHere();
    else this.enter("outside");
  }

  /**
   * The host's name, or "" unless the code is right.
   * @param {string} code
   */
  async host(code) {
    const line = new Line();
    try {
      await line.open();
      return String((await line.ask({ type: "greet", proof: line.proof(code) })).name ?? "");
    } catch {
      return "";
    }
  }

  /** @param {string} code @param {string} name @param {{someoneElse?: boolean}} [options] */
  join(code, name, options) {
    const someoneElse = options?.someoneElse ?? false;
    this.application = { code, name, someoneElse };
    this.enter("connecting");
    if (someoneElse) this.withdraw();
    this.connect();
  }

  /** Stops waiting to be readmitted. */
  cancel() {
    this.withdraw();
    this.stop("outside", "");
  }

  /** Takes the game over from any other tab. */
  useHere() {
    this.token = storage.get() ?? this.token;
    this.unattended = false;
    this.enter("connecting");
    this.connect();
  }

  /**
   * It waits while there is no connection.
   * @param {object} message @returns {Promise<any>}
   */
  send(message) {
    const answer = this.outbox.add(message);
    this.flush();
    return answer;
  }

  /** With no connection this device still forgets, which is what its next user needs. */
  async forget() {
    if (!this.token) return;
    const resume = { type: "resume", token: this.token, ...this.tab };
    this.dropToken();
    this.stop("connecting", "");
    const line = new Line();
    const answer = await line
      .open()
      .then(() => line.ask(resume))
      .then((first) => (first.type === "welcome" ? line.ask({ type: "forget" }) : first))
      .catch(() => ({}));
    const isErased = answer.reason === "forgotten" || answer.reason === "removed";
    this.enter("outside", isErased ? "forgotten" : "forgotten_here");
  }

  /** @private @param {State["name"]} name */
  enter(name, reason = "", number = "") {
    this.state = { name, reason, text: sentence(reason), number };
    this.listener.onState(this.state);
  }

  /** @private */
  withdraw() {
    const asking = this.line;
    this.line = new Line();
    asking.ask({ type: "cancel" }).then(
      () => asking.close(),
      () => asking.close()
    );
  }

  /**
   * Another tab may have stored a newer one.
   * @private
   */
  dropToken() {
    if (storage.get() === this.token) storage.set(null);
    this.token = null;
  }

  /**
   * Stays quiet until the user acts.
   * @private @param {State["name"]} name @param {string} why
   */
  stop(name, why) {
    clearTimeout(this.retry);
    this.line.close();
    this.application = null;
    this.mailbox = "";
    this.outbox.giveUpAll(sentence(why) || sentence("unsure"));
    this.enter(name, why);
  }

  /** @private */
  connect() {
    clearTimeout(this.retry);
    this.line.close();
    const line = (this.line = new Line());
    this.converse(line).then(
      (reason) => this.onEnd(line, reason),
      () => this.onEnd(line, "unreachable")
    );
  }

  /**
   * Gets in, and takes mail until it is refused.
   * @private @param {Line} line
   */
  async converse(line) {
    await line.open();
    let answer = await line.ask(this.introduction(line));
    if (answer.type === "asking" && line === this.line)
      this.enter("asking", "asking", answer.number);
    while (answer.type === "asking" || answer.type === "nothing")
      answer = await line.ask({ type: "poll" });
    if (answer.type === "welcome" && line === this.line) this.onWelcome(answer);
    while (answer.type !== "refused" && line === this.line) {
      answer = await line.ask({ type: "poll", seen: this.seen });
      if (answer.type === "mail") this.onMail(answer);
    }
    return answer.reason;
  }

  /** @private @param {Line} line */
  introduction(line) {
    if (!this.application)
      return { type: "resume", token: this.token, unattended: this.unattended, ...this.tab };
    const { code, name, someoneElse } = this.application;
    return { type: "join", proof: line.proof(code), name, someone_else: someoneElse, ...this.tab };
  }

  /** @private @param {{token?: string, mailbox: string}} welcome */
  onWelcome({ token, mailbox }) {
    clearTimeout(this.retry);
    if (token) storage.set((this.token = token));
    if (mailbox !== this.mailbox) {
      this.outbox.giveUpSent();
      this.mailbox = mailbox;
      this.seen = 0;
    }
    this.application = null;
    this.unattended = true;
    this.welcomed = this.line;
    this.tell(() => this.enter("inside"));
    this.flush();
  }

  /** @private @param {{last: number, messages: any[]}} mail */
  onMail({ last, messages }) {
    this.seen = last;
    this.failures = 0;
    for (const message of messages) {
      if ("id" in message) this.outbox.settle(message);
      else this.tell(() => this.listener.onMessage(message));
    }
  }

  /**
   * A fault in drawing is reported as one, and is no broken line.
   * @private @param {() => void} f
   */
  tell(f) {
    Promise.resolve().then(f);
  }

  /** @private */
  flush() {
    const { line } = this;
    if (line === this.welcomed && !line.closed)
      this.outbox.flush(line).catch(() => this.onEnd(line, "unreachable"));
  }

  /** @private @param {Line} line @param {string} reason */
  onEnd(line, reason) {
    if (line !== this.line || line.closed) return;
    const isPassing = reason === "unreachable" || reason === "again";
    if (reason === "elsewhere") {
      this.stop("elsewhere", reason);
    } else if (reason === "removed") {
      this.dropToken();
      this.stop("outside", reason);
    } else if (this.application && isPassing && this.state.name === "asking") {
      this.tryAgain();
    } else if (this.application) {
      this.stop("outside", isPassing ? "unreachable" : reason === "malformed" ? "name" : reason);
    } else {
      // One lost request is not worth a word, if the next try soon gets through.
      if (this.failures > 0 || !isPassing) this.enter("offline", isPassing ? "offline" : reason);
      this.tryAgain();
    }
  }

  /** @private */
  tryAgain() {
    clearTimeout(this.retry);
    this.line.close();
    const pause = Math.min(FIRST_RETRY_MS * this.failures++, LONGEST_RETRY_MS);
    this.retry = setTimeout(() => {
      this.connect();
      this.retry = setTimeout(() => {
        if (this.state.name === "inside") this.enter("offline", "offline");
      }, QUIET_RETRY_MS);
    }, pause);
  }
}
