/* Buchholz and Sonneborn-Berger. Only the standings use this. */
#pragma once

#include "src/tournament/standings.h"

/* `places` is by player, and has their points. */
void tie_breaks_add(const Tournament *tournament, Place *places);
