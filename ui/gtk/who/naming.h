/* What every field for this player's name does with what was typed. */
#pragma once

#include "ui/gtk/widgets/widget.h"

/* Renames the player or, if the name may be the next person's, asks which is meant. */
gboolean naming_submit(gpointer field, App *app, const char *name, GError **error);
