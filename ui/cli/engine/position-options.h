/* The options that name a position, for the subcommands that take one. */
#pragma once

#include "src/view/offline/position.h"

void position_options_add(PositionOptions *options, GOptionContext *context);
