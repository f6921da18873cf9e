#include "engine/formats/protocols.h"

/* Untranslated: what the protocols call the games. */
const char gtp_game_name[] = "Othello";

static const char *const names[] = {"gtp", "nboard", "gomocup"};

/* A game's first row has the number that is sent. */
static const struct {
    Protocol protocol;
    int rule;
    const Game *game;
} rules[] = {
    {PROTOCOL_GTP, 0, &game_reversi},
    {PROTOCOL_NBOARD, 0, &game_reversi},
    {PROTOCOL_GOMOCUP, 0, &game_gomoku},
    {PROTOCOL_GOMOCUP, 1, &game_gomoku_standard},
    {PROTOCOL_GOMOCUP, 4, &game_renju},
    {PROTOCOL_GOMOCUP, 5, &game_renju}, /* with the bit for exactly five */
    {PROTOCOL_GOMOCUP, 2, &game_renju}, /* as Yixin-Board sends it */
};

const char *protocol_name(Protocol protocol)
{
    return names[protocol];
}

Protocol protocol_find(Span name)
{
    Protocol protocol = PROTOCOL_GTP;
    while (protocol < PROTOCOL_NONE && !span_is(name, names[protocol]))
        protocol++;
    return protocol;
}

int protocol_rule(Protocol protocol, const Game *game)
{
    for (gsize i = 0; i < G_N_ELEMENTS(rules); i++)
        if (rules[i].protocol == protocol && rules[i].game == game)
            return rules[i].rule;
    return -1;
}

const Game *protocol_game(Protocol protocol, int rule)
{
    for (gsize i = 0; i < G_N_ELEMENTS(rules); i++)
        if (rules[i].protocol == protocol && rules[i].rule == rule)
            return rules[i].game;
    return NULL;
}

Refusal pair_take(Span *text, int size, int *point)
{
    gboolean negative = span_take_byte(text, '-');
    int x = span_take_number(text);
    if (x < 0 || !span_take_byte(text, ','))
        return REFUSAL_UNREADABLE;
    negative |= span_take_byte(text, '-');
    int y = span_take_number(text);
    if (y < 0)
        return REFUSAL_UNREADABLE;
    if (negative || x >= size || y >= size)
        return REFUSAL_OFF_BOARD;
    *point = y * size + x;
    return REFUSAL_NONE;
}

Token pair_token(int size, int point)
{
    Token token;
    g_snprintf(token.text, sizeof token.text, "%d,%d", point % size, point / size);
    return token;
}
