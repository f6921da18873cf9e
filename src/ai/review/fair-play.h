/* Keeps the computer's help away from games between people that are not over. */
#pragma once

#include "engine/formats/saved.h"

/* Where such a game stands. */
typedef struct {
    Position position;
    int ply;
} UnfinishedPosition;

/* Fails if `game` ends in that position, turned or mirrored as may be, or passes through it. Many
 * games share their first moves, so passing through an early one is no bar. */
gboolean fair_play_allows(const SavedGame *game, const UnfinishedPosition *unfinished,
                          GError **error);
