/* The form that sets up a position. */
#pragma once

#include "engine/rules/game.h"
#include "src/view/snapshot.h"

typedef struct {
    const Game *game;
    int size;
    const int *sizes; /* that the game has */
    guint size_count;
    Colour turn;
    Colour stone;      /* that choosing a point puts there; COLOUR_NONE erases */
    int most_captures; /* 0 in a game without them */
    int captures[2];
    const char *state; /* what to do, or that the game is over here */
} EditorView;

const EditorView *editor_view(Pool *pool, const Position *position, Colour stone);
json_t *editor_json(const EditorView *view);

/* Stones stay through a change of rules, and keep their place from the centre on a new size. */
Position editor_carry_over(const Position *old, const Game *game, int size);

/* "d3, black". */
char *editor_describe_point(const Position *position, int point);
