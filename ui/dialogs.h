/* The few things that get a window of their own. None of them blocks the main loop. */
#pragma once

#include "ui/widget.h"

typedef enum { RESPONSE_RESIGN, RESPONSE_FINISH_LATER } LeaveResponse;

/* Asks what is to become of the live game. Its response is a LeaveResponse, or else negative. */
GtkWidget *dialog_leave_game(GtkWindow *parent);

/* Says why Parlour cannot start. */
GtkWidget *dialog_failure(const GError *error);

void dialog_about(GtkWindow *parent);
