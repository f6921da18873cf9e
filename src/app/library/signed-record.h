/* The proof of a game in this player's library. */
#pragma once

#include "src/profile/settings.h"

/* See record_write. It fails for a game that was imported, or is damaged. */
char *signed_record_of_row(Settings *settings, gint64 row, GError **error);
