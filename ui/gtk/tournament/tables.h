/* Each brings a sheet up to date with a tournament. */
#pragma once

#include "src/app/tournaments/tournaments.h"
#include "ui/gtk/tournament/sheet.h"

typedef void TableFunc(Sheet *sheet, App *app, const Tournament *tournament);

/* A row's id is the player. */
TableFunc table_fill_standings, table_fill_crosstable;

/* A row's id is the game. The latest round comes first. */
TableFunc table_fill_pairings;
