#include "engine/search/search.h"

#include "engine/rules/opening.h"
#include "engine/search/five/five.h"
#include "engine/search/grid/engine.h"
#include "engine/search/openings.h"
#include "engine/search/reversi/engine.h"

const Engine *engine_for(const Game *game)
{
    static const struct {
        const Game *game;
        const Engine *engine;
    } engines[] = {
        {&game_gomoku, &engine_five}, {&game_gomoku_standard, &engine_five},
        {&game_renju, &engine_five},  {&game_connect6, &engine_connect6},
        {&game_pente, &engine_pente}, {&game_reversi, &engine_reversi},
    };
    for (size_t i = 0; i < sizeof engines / sizeof *engines; i++)
        if (engines[i].game == game)
            return engines[i].engine;
    return NULL;
}

void engine_think(const Engine *engine, void *searcher, const Position *position,
                  const SearchRequest *request, SearchResult *result)
{
    Action action;
    if (opening_dictates(position, &action)) {
        *result = (SearchResult){action, .chance = 0.5, .proven = WINNER_NONE, .line = {action}, 1};
    } else if (position->foul != REFUSAL_NONE) {
        action = (Action){ACTION_CLAIM, POINT_NONE};
        *result = (SearchResult){action, .chance = 1, .proven = (Winner)position->turn,
                                 .line = {action}, 1};
    } else if (opening_stage(position)) {
        openings_search(engine, searcher, position, request, result);
    } else {
        engine->search(searcher, position, request, result);
    }
}
