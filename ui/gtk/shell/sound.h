/* Plays sounds from the desktop's theme. It touches no device until the first is wanted, and gives
 * up at the first failure. */
#pragma once

#include <glib.h>

typedef struct Speaker Speaker;

Speaker *speaker_new(void);
void speaker_free(Speaker *speaker);

/* `sound` is a name from the freedesktop.org sound naming specification. */
void speaker_play(Speaker *speaker, const char *sound);
gboolean speaker_has_failed(const Speaker *speaker);
