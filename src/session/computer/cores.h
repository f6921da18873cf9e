/* Shares this computer's processor among programs that know the same folder: together they run at
 * most one search for each core. The kernel gives a core back however its holder ends. */
#pragma once

#include <gio/gio.h>

enum { NO_CORE = -1 };

/* Blocks until one of `count` is free. NO_CORE, and the reason, if it is cancelled first or the
 * folder cannot be used. */
int core_take(const char *folder, guint count, GCancellable *cancellable, GError **error);
void core_give_back(int core);
