/* Plays the opening protocols with any engine, by asking it how the stones would stand in free
 * play. */
#pragma once

#include "engine/search/search.h"

/* For a position that is in a stage of its opening. */
void openings_search(const Engine *engine, void *searcher, const Position *position,
                     const SearchRequest *request, SearchResult *result);
