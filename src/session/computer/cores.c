#include "src/session/computer/cores.h"

#include "src/common/error.h"

#include <fcntl.h>
#include <glib/gi18n.h>
#include <sys/file.h>
#include <unistd.h>

enum { LOOK_AGAIN_MICROSECONDS = 10000, PRIVATE_FILE = 0600 };

/* A lock cannot be waited for together with others, or with a cancellable. */
static int take_any(const char *folder, guint first, guint last, GCancellable *cancellable,
                    GError **error)
{
    while (!g_cancellable_set_error_if_cancelled(cancellable, error)) {
        for (guint number = first; number <= last; number++) {
            g_autofree char *path = g_strdup_printf("%s/.search-%u", folder, number);
            int lock = open(path, O_RDWR | O_CREAT | O_CLOEXEC, PRIVATE_FILE);
            if (lock < 0) {
                error_set(error, PARLOUR_ERROR_FAILED, _("The computer cannot play just now."));
                return NO_CORE;
            }
            if (flock(lock, LOCK_EX | LOCK_NB) == 0)
                return lock;
            close(lock);
        }
        g_usleep(LOOK_AGAIN_MICROSECONDS);
    }
    return NO_CORE;
}

/* Lock 0 is the head of the queue, so that whoever has just searched cannot go first again. */
int core_take(const char *folder, guint count, GCancellable *cancellable, GError **error)
{
    int head = take_any(folder, 0, 0, cancellable, error);
    int core = head == NO_CORE ? NO_CORE : take_any(folder, 1, count, cancellable, error);
    core_give_back(head);
    return core;
}

void core_give_back(int core)
{
    if (core != NO_CORE)
        close(core);
}
