/* The Tournament page: one tournament's tables, and the buttons of its players and organiser. */
#pragma once

#include "ui/gtk/widgets/widget.h"

#define PARLOUR_TYPE_TOURNAMENT_PAGE (tournament_page_get_type())
G_DECLARE_FINAL_TYPE(TournamentPage, tournament_page, PARLOUR, TOURNAMENT_PAGE, GtkBox)

TournamentPage *tournament_page_new(App *app, const Hash *id);

/* Shows a question such as "Finish the tournament?". `step` is a command's name and arguments; with
 * no name, the question goes. */
void tournament_page_ask(TournamentPage *self, const char *const *step);

/* Offers the organiser the results that a game can be given. */
void tournament_page_decide(TournamentPage *self, guint game_number);

void tournament_page_rename(TournamentPage *self, const char *player, const char *name);
