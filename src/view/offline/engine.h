/* Our computer player's work for the command line, with no app. Calls block. */
#pragma once

#include "engine/search/search.h"
#include "src/common/json.h"

#include <stdio.h>

typedef struct {
    SearchResult result;
    double seconds;
    gboolean win; /* whether the player who is to act is proven to win */
} Finding;

gboolean offline_analyse(const Position *position, const SearchRequest *request, Finding *finding,
                         GError **error);
json_t *finding_json(const Finding *finding, const Position *position);

typedef struct {
    guint line;       /* of the file */
    const char *move; /* NULL if the game is over */
    long score;
    uint64_t nodes;
    double seconds;
} Solution;

typedef struct {
    void (*solved)(const Solution *solution);
    void (*skipped)(const GError *why); /* for the first few lines that are no position */
} SolveHandlers;

/* Solves each position of an OBF file. A bad line fails it, once the others are done. */
gboolean offline_solve(const char *path, const char *encoding, const SearchRequest *request,
                       const SolveHandlers *handlers, GError **error);
json_t *solution_json(const Solution *solution);

/* Is an engine for another program, until that says to end or `input` does. `protocol` is a name,
 * or NULL. Of `limits`, the level, threads and seconds count. */
gboolean offline_serve(const char *protocol, const SearchRequest *limits, int input, FILE *replies,
                       GError **error);
