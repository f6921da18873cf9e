/* The limits and time-outs of the guests' server, which docs/reference/guest-protocol.md states.
 * A whole class may share one address, so what one address is allowed is enough for a class. */
#pragma once

#include "src/common/limits.h"

enum {
    /* Sizes, in bytes */
    MAX_REQUEST_BODY = 10 * 1024,
    MAX_CONNECTION_MEMORY = 16 * 1024, /* for a request's headers */
    MAX_MAILBOX = 512 * 1024,
    BYTES_PER_TOKEN = 8 * 1024, /* of a response, which then counts as another request */

    /* Counts */
    MAX_CONNECTIONS = 2048,
    MAX_CONNECTIONS_PER_ADDRESS = 400,
    MAX_CALLERS = 1024, /* channels of browsers that are not inside */
    MAX_CALLERS_PER_ADDRESS = 128,
    MAX_THROTTLED_ADDRESSES = 1024,
    MAX_UNANSWERED = 32,

    /* Rates for an address: files, and whatever does not come from a guest */
    ADDRESS_BURST = 6000,
    ADDRESS_PER_SECOND = 200,
    HELLO_TOKENS = 10,
    ADMISSION_BURST = MAX_GUESTS,
    ADMISSIONS_PER_SECOND = 1,

    /* Wrong codes */
    GUESS_TOKENS = 2,
    GUESS_BURST = 20,
    GUESS_PER_SECOND = 1,
    ALL_GUESSES_BURST = 60,
    ALL_GUESSES_PER_SECOND = 2,
    GUESS_MEMORY_MS = 60000,

    /* Rates for a guest */
    COMMAND_BURST = 60,
    COMMANDS_PER_SECOND = 20,
    POLL_BURST = 400,
    POLLS_PER_SECOND = 200,
    RESUME_TOKENS = 20, /* of a command's, since the whole screen is sent again */

    /* Times, in milliseconds */
    POLL_HOLD_MS = 5000,
    BROWSER_SILENCE_MS = 8000,
    CALLER_TIMEOUT_MS = 60000,
    CONNECTION_TIMEOUT_MS = 15000,
    SLOW_DOWN_MS = 500, /* for which a request that is over a rate is held */
    GUEST_IDLE_MS = 30 * 60 * 1000,
    MAKE_ROOM_MS = 2 * 60 * 1000, /* the same, when the house is full */
    SAVE_NAME_MS = 5000,
    PLAYER_RESTART_MS = 2000,
    PLAYER_END_MS = 3000,
};
