/* What stands beside a study's board: the players, the review, the moves, and what can be done. */
#pragma once

#include "ui/gtk/study/comment-box.h"
#include "ui/gtk/study/move-card.h"
#include "ui/gtk/study/review-box.h"

#define PARLOUR_TYPE_PANEL (panel_get_type())
G_DECLARE_FINAL_TYPE(Panel, panel, PARLOUR, PANEL, GtkBox)

/* Its focus goes to the moves. */
Panel *panel_new(Study *study);

/* While the study has a line, and after commands_update. */
void panel_update(Panel *self, Headroom room);

MoveCard *panel_card(Panel *self);
CommentBox *panel_comment(Panel *self);
