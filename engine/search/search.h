/* The computer players, behind one interface. A searcher does no I/O: callers hand in its weights
 * and what it has learned. One thread uses a searcher at a time; it starts its own workers. */
#pragma once

#include "engine/rules/game.h"

#include <stdatomic.h>
#include <stddef.h>

enum { LEVEL_MIN = 1, LEVEL_DEFAULT = 3, LEVEL_MAX = 8, SEARCH_MAX_LINE = 128 };

/* The score of a win, where scores are log-odds. */
enum { DECIDED_ODDS = 12 };

typedef struct {
    int level;      /* below LEVEL_MAX, a level limits the search and errs as people do */
    double seconds; /* of real time, never overrun; 0 for no limit */
    int depth;      /* in plies; 0 for no limit */
    /* What an ordinary move should take, within `seconds`. An easy one takes less, and a hard one
     * more. 0 to use all of `seconds`. */
    double usual_seconds;
    /* About the most to visit; 0 for no limit. A forced move then gets them all, for its value.
     * With one thread and no `seconds`, a new searcher answers alike on every run and machine. */
    uint64_t nodes;
    int threads;
    uint64_t seed; /* varies the choice among moves that are about as good; 0 for the best */

    /* Moves from this position that lost before. Another is played, unless all others are clearly
     * worse. */
    const Action *avoid;
    int avoid_count;

    const atomic_bool *stop; /* set by another thread to get an answer at once; may be NULL */
} SearchRequest;

/* Values are for the player whose action is due. */
typedef struct {
    Action action; /* always legal, however early the search was stopped */
    double score;  /* discs in Reversi, and elsewhere the log-odds of a win */
    double chance; /* of winning, from 0 to 1, with a draw as half */
    Winner proven; /* the colour that wins with best play; WINNER_NONE unless that is proven */
    bool exact;    /* `score` is the final result with best play */
    int depth;     /* the last that was finished, counted as a request counts it */
    uint64_t nodes;
    Action line[SEARCH_MAX_LINE]; /* legal from the position, and starts with `action` */
    int line_length;
} SearchResult;

/* Whether the player whose action is due in `position` has a proven win. */
static inline bool search_proves_win(const SearchResult *result, const Position *position)
{
    return result->proven == (Winner)position_holder(position, position_actor(position));
}

typedef struct {
    const void *bytes; /* aligned to 64 bytes; they outlive the searcher */
    size_t size;
} Weights;

typedef struct {
    const char *weights; /* the name of its file in data/weights/; NULL if it needs none */

    /* `memory` is the most that it may allocate, in bytes. NULL if the weights do not fit it. */
    void *(*open)(const Game *game, Weights weights, size_t memory);
    void (*close)(void *searcher);

    /* For free play on any board, with no foul to claim. Callers use engine_think. */
    void (*search)(void *searcher, const Position *position, const SearchRequest *request,
                   SearchResult *result);

    /* About how many nodes one fast core visits in a second of the middle game. */
    uint64_t pace;
} Engine;

/* NULL for a game that no engine plays. */
const Engine *engine_for(const Game *game);

/* For any position that is not over, in any phase. */
void engine_think(const Engine *engine, void *searcher, const Position *position,
                  const SearchRequest *request, SearchResult *result);

/* Monotonic seconds. */
double search_now(void);

/* The next of a seeded sequence; any state will do. */
uint64_t search_random(uint64_t *state);
