/* A player's badge. Its colour and pattern come from the key, so namesakes look different. */
#pragma once

#include "src/app/roster/player.h"
#include "src/draw/paint.h"
#include "ui/gtk/widgets/widget.h"

#define PARLOUR_TYPE_AVATAR (avatar_get_type())
G_DECLARE_FINAL_TYPE(Avatar, avatar, PARLOUR, AVATAR, GtkWidget)

void avatar_set(Avatar *self, const Key *key, const char *name);

/* Adds a dot in the corner. */
void avatar_set_status(Avatar *self, Status status);

/* The main colour of a key's badge, which reads on light and dark backgrounds. */
Rgb avatar_colour(const Key *key);
