/* The comment on the move on show, to read and to write. It is hidden while there is none, until it
 * is given the focus. What is typed goes to the study at once. */
#pragma once

#include "ui/gtk/study/panel/review-box.h"

#define PARLOUR_TYPE_COMMENT_BOX (comment_box_get_type())
G_DECLARE_FINAL_TYPE(CommentBox, comment_box, PARLOUR, COMMENT_BOX, GtkScrolledWindow)

CommentBox *comment_box_new(void);
void comment_box_update(CommentBox *self, const StudyView *view, Headroom room);
