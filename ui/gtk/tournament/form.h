/* The form that creates a tournament. It starts from the last one that this player created. */
#pragma once

#include "ui/gtk/widgets/widget.h"

#define PARLOUR_TYPE_TOURNAMENT_FORM (tournament_form_get_type())
G_DECLARE_FINAL_TYPE(TournamentForm, tournament_form, PARLOUR, TOURNAMENT_FORM, GtkPopover)

void tournament_form_open(gpointer anchor, App *app);
