/* What stands beside a study's board: the players, the review, the moves, and what can be done. */
#pragma once

#include "ui/study/note.h"
#include "ui/study/review-box.h"

#define PARLOUR_TYPE_PANEL (panel_get_type())
G_DECLARE_FINAL_TYPE(Panel, panel, PARLOUR, PANEL, GtkBox)

/* Its focus goes to the moves. */
Panel *panel_new(Study *study);

/* While the study has a line, and after commands_update. */
void panel_update(Panel *self, Headroom room);

Note *panel_note(Panel *self);
