/* The levels below full strength, which judge a position by counting windows. */
#pragma once

#include "engine/search/grid/tree.h"
#include "engine/search/search.h"

/* The tree's table must be set. The request's level is below LEVEL_MAX. */
void counting_search(Tree *tree, const Tactics *tactics, const Position *position,
                     const SearchRequest *request, SearchResult *result);
