/* What the tests of the five-in-a-row engine share. */
#pragma once

#include "engine/search/five/five.h"
#include "src/ai/weights.h"
#include "tests/engine/rules/playing.h"

static inline void *open_five(const Game *game)
{
    void *searcher = engine_five.open(game, weights_for(&engine_five), 8 << 20);
    g_assert_nonnull(searcher);
    return searcher;
}

/* Searches, and checks what holds for every answer. */
static inline SearchResult ask(void *searcher, const Position *position, SearchRequest request)
{
    SearchResult result;
    engine_five.search(searcher, position, &request, &result);
    g_assert_true(result.chance >= 0 && result.chance <= 1);
    g_assert_cmpint(result.line_length, >, 0);
    g_assert_true(action_equal(result.action, result.line[0]));
    Position end = *position;
    for (int i = 0; i < result.line_length; i++) {
        g_assert_cmpint(position_apply(&end, result.line[i]), ==, REFUSAL_NONE);
        g_assert_cmpint(end.foul, ==, REFUSAL_NONE);
    }
    return result;
}

static inline SearchResult ask_once(const Position *position, SearchRequest request)
{
    void *searcher = open_five(position->game);
    SearchResult result = ask(searcher, position, request);
    engine_five.close(searcher);
    return result;
}

static inline Position set_up(const Game *game, const char *black, const char *white, Colour turn)
{
    Position position = position_empty(game, game->size);
    for (Colour colour = COLOUR_BLACK; colour <= COLOUR_WHITE; colour++) {
        g_auto(GStrv) tokens = moves_split(colour == COLOUR_BLACK ? black : white);
        for (char **token = tokens; *token; token++, position.stones++)
            position.cells[point_of(&position, *token)] = colour;
    }
    position.turn = turn;
    return position;
}
