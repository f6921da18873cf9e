/* The lobby's events, printed for scripts or for people. */
#pragma once

#include "src/cli/console.h"
#include "src/lobby/lobby.h"

void events_print_json(Lobby *lobby, const Event *event);
void events_print_text(Lobby *lobby, const Event *event, Console *console);
