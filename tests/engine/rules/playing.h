/* Plays move lists for the tests of the rules. */
#pragma once

#include "engine/formats/moves.h"
#include "engine/rules/game.h"

static inline void play(Position *position, const char *moves)
{
    g_auto(GStrv) tokens = moves_split(moves);
    for (char **token = tokens; *token; token++)
        if (moves_play(position, *token) != REFUSAL_NONE)
            g_error("%s of \"%s\": %s", *token, moves, refusal_text(moves_play(position, *token)));
}

static inline Position after(const Game *game, const char *moves)
{
    Position position = position_start(game, game->size);
    play(&position, moves);
    return position;
}

static inline Position opened(const Game *game, const char *opening, const char *moves)
{
    Position position = position_start(game, game->size);
    position.opening = game_find_opening(game, opening);
    g_assert_nonnull(position.opening);
    play(&position, moves);
    return position;
}

static inline int point_of(const Position *position, const char *token)
{
    Action action;
    g_assert_cmpint(action_parse(position, token, &action), ==, REFUSAL_NONE);
    return action.point;
}

#define assert_refused(position, token, refusal)                                                   \
    g_assert_cmpstr(refusal_text(moves_play(position, token)), ==, refusal_text(refusal))
