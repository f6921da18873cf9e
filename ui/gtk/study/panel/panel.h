/* What stands beside a study's board: the players, the review, the moves, and what can be done. */
#pragma once

#include "ui/gtk/study/panel/comment-box.h"
#include "ui/gtk/study/panel/move-card.h"
#include "ui/gtk/study/panel/review-box.h"

#define PARLOUR_TYPE_PANEL (panel_get_type())
G_DECLARE_FINAL_TYPE(Panel, panel, PARLOUR, PANEL, GtkBox)

/* Its focus goes to the moves. */
Panel *panel_new(void);

/* While the study has a line, and after study_actions_update. */
void panel_update(Panel *self, const Study *study, const StudyView *view, Headroom room);

MoveCard *panel_card(Panel *self);
CommentBox *panel_comment(Panel *self);
