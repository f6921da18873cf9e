/* Which games the engine protocols carry, and how they name them. */
#pragma once

#include "engine/formats/span.h"
#include "engine/rules/game.h"

typedef enum { PROTOCOL_GTP, PROTOCOL_NBOARD, PROTOCOL_GOMOCUP, PROTOCOL_NONE } Protocol;

/* As GTP's `set_game` takes it. */
extern const char gtp_game_name[];

/* Names are in lower case, and are found in either. */
const char *protocol_name(Protocol protocol);
Protocol protocol_find(Span name);

/* A rule is the number of Gomocup's `INFO rule`, and 0 in the other protocols. These give -1 and
 * NULL for what the protocol does not carry. */
int protocol_rule(Protocol protocol, const Game *game);
const Game *protocol_game(Protocol protocol, int rule);

/* Gomocup's "x,y". Reading takes it from the text, and gives REFUSAL_UNREADABLE for another shape.
 */
Refusal pair_take(Span *text, int size, int *point);
Token pair_token(int size, int point);
