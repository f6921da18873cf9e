/* A game's review at each stage: the button that asks for it, its progress, and then each player's
 * count of faults above the graph. */
#pragma once

#include "ui/gtk/study/action-button.h"

typedef enum { HEADROOM_TIGHT, HEADROOM_FAIR, HEADROOM_AMPLE } Headroom;

#define PARLOUR_TYPE_REVIEW_BOX (review_box_get_type())
G_DECLARE_FINAL_TYPE(ReviewBox, review_box, PARLOUR, REVIEW_BOX, GtkBox)

ReviewBox *review_box_new(void);

/* With more room the graph is taller, and with ample room the counts are in words. */
void review_box_update(ReviewBox *self, const Study *study, const ReviewView *view, Headroom room);
