/* What every field for this player's name does with what was typed. */
#pragma once

#include "ui/widget.h"

/* Renames the player or, if the name may be the next person's, asks which is meant. */
gboolean naming_submit(gpointer field, Lobby *lobby, const char *name, GError **error);
