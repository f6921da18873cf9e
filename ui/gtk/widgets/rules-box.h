/* Chooses among the rules that one game has: the board, the opening, and how fouls are dealt with.
 * Emits "changed". */
#pragma once

#include "src/common/terms.h"
#include "ui/gtk/widgets/widget.h"

#define PARLOUR_TYPE_RULES_BOX (rules_box_get_type())
G_DECLARE_FINAL_TYPE(RulesBox, rules_box, PARLOUR, RULES_BOX, GtkBox)

/* Whether there is anything to choose. */
gboolean rules_box_applies(const Game *game);

RulesBox *rules_box_new(const Terms *terms);
Terms rules_box_terms(RulesBox *self);
