/* Plays many actions in a row. It gives what position_apply gives, but keeps a Reversi board as
 * bitboards from one move to the next, which is many times faster. */
#pragma once

#include "engine/rules/position.h"

typedef struct {
    Position position; /* its cells and outcome are right only after line_position */
    uint64_t discs[2]; /* by colour */
    bool ahead;        /* whether the discs have changed since the cells did */
} Line;

void line_start(Line *line, const Position *start);
Refusal line_apply(Line *line, Action action);
Refusal line_replay(Line *line, Action action); /* as position_apply_or_foul */
bool line_must_pass(Line *line);
const Position *line_position(Line *line);
