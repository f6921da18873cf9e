/* The options that name a position, for the subcommands that take one. */
#pragma once

#include "engine/rules/position.h"

#include <glib.h>

typedef struct {
    char *game, *size, *opening, *fouls, *moves, *stones[2], *turn;
} PositionOptions;

void position_options_add(PositionOptions *options, GOptionContext *context);
gboolean position_options_read(const PositionOptions *options, Position *position, GError **error);
void position_options_clear(PositionOptions *options);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PositionOptions, position_options_clear)
