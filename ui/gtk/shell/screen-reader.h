/* Tells a screen reader of moves, turns, challenges, offers, messages and results. Toasts and
 * errors announce themselves. */
#pragma once

#include "ui/gtk/widgets/widget.h"

typedef struct Announcer Announcer;

Announcer *announcer_new(GtkWindow *window, App *app);
void announcer_free(Announcer *announcer);

/* What a move did to the other stones, as in "2 discs flip: d4, e5."; NULL if nothing. */
char *describe_turnover(const Position *before, const Position *after);
