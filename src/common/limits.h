/* Every limit and time-out that a peer, a file or a user can run into. docs/reference/protocol.md
 * and docs/reference/security.md state them for other programs and for people. */
#pragma once

enum {
    /* Listening */
    PORT_FIRST = 7465,
    PORT_LAST = 7544,

    /* Sizes, in bytes unless named otherwise */
    MAX_FRAME = 16384,
    MAX_HANDSHAKE_FRAME = 2048,
    MAX_JSON_DEPTH = 8,
    MAX_SEND_QUEUE = 2 * 1024 * 1024,
    MAX_NAME_CHARACTERS = 48,
    MAX_CHAT_CHARACTERS = 1000,
    MAX_PASSPHRASE_CHARACTERS = 200,
    MAX_STACKED_MARKS = 4, /* accents on one letter; more would spill over other lines */
    MAX_INPUT_LINE = 8192,
    MAX_SETTINGS_FILE = 64 * 1024,
    MAX_RECORD_FILE = 4 * 1024 * 1024,
    MAX_STORE_BACKLOG = 64 * 1024 * 1024, /* of writes that wait for room on the disk */

    /* Counts */
    MAX_PEERS = 256,
    MAX_QUICK_LINKS = 32, /* with more than these, idle links are pinged less often */
    MAX_PENDING_HANDSHAKES = 128,
    MAX_PENDING_PER_ADDRESS = 80, /* a host and all its guests may dial at once */
    MAX_STRANGERS = 8,            /* waiting for consent */
    MAX_STRANGERS_PER_ADDRESS = 4,
    MAX_DIALS = 32,
    MAX_CONTACTS = 512,
    MAX_ADDRESSES_PER_CONTACT = 16,
    MAX_INTRODUCTIONS = 128,
    INTRODUCTIONS_PER_SECOND = 10,
    MAX_TYPED_ADDRESSES = 16,
    MAX_LOG_ENTRIES = 2048,
    MAX_CLAIMS = 16,
    MAX_RECENT_OFFERS = 3,
    OFFER_WINDOW_STEPS = 12,
    MAX_OPEN_GAMES_PER_PEER = 32,
    MAX_CHAT_LINES = 500,          /* shown for each conversation */
    MAX_STORED_CHAT_LINES = 10000, /* kept for each player */
    MAX_HELD_CHAT_LINES = 100,
    MAX_WAITING_CHAT_LINES = 1000, /* for one player */
    CHAT_WINDOW = 32,              /* lines sent to one player and not yet acknowledged */
    MAX_MISSED_CHALLENGES = 8,
    MAX_NETWORK_LOG_LINES = 200,
    MAX_LESSONS = 100000, /* moves of lost games that the computer remembers */
    MAX_ENGINES = 32,

    /* A guest's player */
    GUEST_LEVEL_MAX = 6,
    MAX_GUEST_DATABASE = 8 * 1024 * 1024, /* past this, no new game and no private chat */
    MAX_GUEST_CHAT = 1024 * 1024,
    MAX_GUEST_FILE = 16 * 1024 * 1024,
    PORTS_BEFORE_GUESTS = 10, /* the first of the usual range are left to other programs */

    /* Tournaments */
    MAX_ENTRANTS = 128,
    MAX_TIMES_ENTERED = 16,
    MAX_RENAMES = 32, /* of one player, who may make half of them */
    MAX_COUNTDOWN_SECONDS = 60,
    MAX_ROUNDS = 127,
    MAX_ARENA_MINUTES = 720,
    MAX_TOURNAMENT_GAMES = 8500, /* enough for a round robin of MAX_ENTRANTS */
    MAX_LEDGER_LENGTH = 20000,   /* entries */
    MAX_LEDGER_BYTES = 32 * 1024 * 1024,
    MAX_LEDGER_ENTRY = 11500, /* bytes, so that one fits in a frame */
    MAX_TOURNAMENTS = 16,     /* followed at once, besides this player's own */
    MAX_TOURNAMENTS_PER_PEER = 4,

    /* Guests, as docs/reference/guest-protocol.md states them */
    GUEST_PORT = 7464,
    MAX_GUESTS = 64, /* inside at once */
    MAX_KEPT_GUESTS = 256,

    /* Rates. We send well below what we accept, so that a busy script is refused, not dropped. */
    RECEIVE_BURST = 1000,
    RECEIVE_PER_SECOND = 100,
    COSTLY_MESSAGE_TOKENS = 10, /* for a message whose answer is much larger than itself */
    ENTRY_REFUND = 2,           /* so that programs may play as fast as they like */
    FETCH_TOKENS = 5,           /* for a request for part of a tournament's log */
    FETCH_BURST = 60,
    FETCHES_PER_SECOND = 10,
    SEND_BURST = 250,
    SEND_PER_SECOND = 20,
    CONNECTION_BURST = 400,
    CONNECTION_PER_SECOND = 100,

    /* Times, in milliseconds */
    DIAL_STAGGER_MS = 30,
    DIAL_TIMEOUT_MS = 4000,
    DIAL_COURTESY_MS = 400,  /* how long the higher key leaves the lower to dial */
    CROWD_COURTESY_MS = 100, /* and longer for each other player whom it has yet to reach */
    LONGEST_COURTESY_MS = 8000,
    NEWCOMER_MS = 900, /* until its own announcement is out */
    REDIAL_FIRST_MS = 500,
    REDIAL_LONGEST_MS = 15000,
    HANDSHAKE_TIMEOUT_MS = 10000,
    PING_IDLE_MS = 3000,
    PING_SLOWEST_MS = 45000,
    PING_OPPONENT_MS = 1000,
    SILENCE_MS = 2000,
    LINK_TIMEOUT_MS = 10000,
    KEY_IN_USE_MS = 5000, /* a run that was heard this lately keeps its key from another */
    SEND_STALL_MS = 15000,
    RETIRED_LINK_MS = 5000,
    GOODBYE_MS = 1000,
    BAN_MS = 30000,
    CHAT_LATE_MS = 1500,    /* until the writer is told that a line has not arrived */
    CHAT_WAIT_MS = 120000,  /* for a reader who has dropped out, unless it is private */
    RECOVERY_PAUSE_MS = 20, /* between requests for finished games */
    CHALLENGE_MS = 60000,
    SETUP_MS = 15000,
    ABSENCE_MS = 60000,
    LAG_ALLOWANCE_MS = 1000,
    CLAIM_GRACE_MS = 2000,
    KEEP_PLAYING_PAUSE_MS = 3000,
    NO_SHOW_MS = 120000,
};
