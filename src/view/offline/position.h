/* A position as the options of a command line name it, and what there is to say of it. */
#pragma once

#include "engine/rules/game.h"
#include "src/common/json.h"

typedef struct {
    char *game, *size, *opening, *fouls, *moves, *stones[2], *turn;
} PositionOptions;

gboolean position_options_read(const PositionOptions *options, Position *position, GError **error);
void position_options_clear(PositionOptions *options);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PositionOptions, position_options_clear)

/* Who is to move, the legal and forbidden points, and any result. */
json_t *position_state_json(const Position *position);
