/* What the Tournament page asks before a step that matters. A button asks by the local request
 * "tournament.ask", whose arguments are the name and arguments of the step's command, or none to
 * take the question away. */
#pragma once

#include "engine/rules/game.h"
#include "src/view/card.h"

typedef struct Tournament Tournament;

/* It is enabled if the step's command is. */
Button question_button(Pool *pool, const char *label, Request step);

/* Adds nothing, and returns FALSE, once the step would change nothing. */
gboolean question_add(Pool *pool, Cards *cards, const Tournament *tournament, const Request *step);

Request question_ruling(Pool *pool, const Tournament *tournament, guint game_number, Winner winner);
