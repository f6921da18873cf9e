/* The computer player for Gomoku, Standard Gomoku and Renju, once the opening protocol is over.
 * Its score is the log-odds of a win. docs/gomoku-engine.md describes it. */
#pragma once

#include "engine/search/five/levels.h"
#include "engine/search/search.h"

extern const Engine engine_five;

/* As the engine's `search`, with a level of the caller's making instead of the request's. */
void five_search_as(void *searcher, const Level *level, const Position *position,
                    const SearchRequest *request, SearchResult *result);
