/* Events, printed for people. */
#pragma once

#include "src/app/app.h"
#include "ui/cli/join/console.h"

void events_print_text(App *app, const Event *event, Console *console);
