/* The menus of the Tournament page. Their items are "tournament" actions. */
#pragma once

#include "src/app/tournaments/tournaments.h"
#include "ui/gtk/widgets/widget.h"

void menu_open_past(gpointer anchor, App *app);
void menu_open_bots(gpointer anchor, App *app, const Tournament *tournament);
void menu_open_entrants(gpointer anchor, const Tournament *tournament);
void menu_open_names(gpointer anchor, const Tournament *tournament);
void menu_open_rulings(gpointer anchor, const Tournament *tournament, const PairedGame *paired);
void menu_open_reports(gpointer anchor);
