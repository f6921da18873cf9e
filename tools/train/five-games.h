/* The games that the five-in-a-row network learns from. A file of them is an array of records. */
#pragma once

#include "engine/search/five/network.h"

#include <stdio.h>

enum { RECORD_MOVES = 124 };

typedef struct {
    uint16_t rule, size;
    uint16_t opening; /* how many of the moves were random */
    uint16_t length;
    uint16_t points[RECORD_MOVES];
    int16_t scores[RECORD_MOVES]; /* for the side that moved */
} Record;

const Game *game_of_rule(Rule rule);

/* Writes `games` games of self-play with `nodes` nodes a move. */
bool play_games(Weights weights, int games, int nodes, uint64_t seed, FILE *out);

/* Whether the record is a legal game. */
bool record_is_sound(const Record *record);
