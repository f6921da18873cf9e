/* Plays sounds from the desktop's theme. It touches no device until the first is wanted, and gives
 * up at the first failure. */
#pragma once

#include <glib.h>

typedef struct Sound Sound;

Sound *sound_new(void);
void sound_free(Sound *sound);

/* `name` is from the freedesktop.org sound naming specification. */
void sound_play(Sound *sound, const char *name);
gboolean sound_has_failed(const Sound *sound);
