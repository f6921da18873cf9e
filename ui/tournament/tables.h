/* Each brings a sheet up to date with a tournament. */
#pragma once

#include "src/lobby/tournaments.h"
#include "ui/tournament/sheet.h"

typedef void TableFunc(Sheet *sheet, Lobby *lobby, const Tournament *tournament);

/* A row's id is the player. */
TableFunc table_fill_standings, table_fill_crosstable;

/* A row's id is the bout. The latest round comes first. */
TableFunc table_fill_pairings;
