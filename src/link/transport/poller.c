#include "src/link/transport/poller.h"

#include <errno.h>
#include <glib-unix.h>
#include <sys/epoll.h>
#include <unistd.h>

enum { EVENTS_PER_ROUND = 64 };

struct Poller {
    int descriptor;
    guint source;
};

static gboolean on_ready(int descriptor, GIOCondition condition, gpointer data)
{
    struct epoll_event events[EVENTS_PER_ROUND];
    int count = epoll_wait(descriptor, events, EVENTS_PER_ROUND, 0);
    for (int i = 0; i < count; i++) {
        const Watch *watch = events[i].data.ptr;
        watch->ready((events[i].events & ~EPOLLOUT) != 0, (events[i].events & EPOLLOUT) != 0,
                     watch->data);
    }
    return G_SOURCE_CONTINUE;
}

Poller *poller_new(void)
{
    Poller *poller = g_new(Poller, 1);
    poller->descriptor = epoll_create1(EPOLL_CLOEXEC);
    if (poller->descriptor < 0)
        g_error("cannot watch sockets: %s", g_strerror(errno));
    poller->source = g_unix_fd_add(poller->descriptor, G_IO_IN, on_ready, NULL);
    return poller;
}

void poller_free(Poller *poller)
{
    g_source_remove(poller->source);
    close(poller->descriptor);
    g_free(poller);
}

static gboolean control(const Poller *poller, int operation, Watch *watch)
{
    struct epoll_event event = {EPOLLIN | (watch->wants_to_write ? EPOLLOUT : 0), {.ptr = watch}};
    return epoll_ctl(poller->descriptor, operation, watch->descriptor, &event) == 0;
}

gboolean poller_add(Poller *poller, Watch *watch)
{
    return control(poller, EPOLL_CTL_ADD, watch);
}

void poller_remove(Poller *poller, const Watch *watch)
{
    epoll_ctl(poller->descriptor, EPOLL_CTL_DEL, watch->descriptor, NULL);
}

void poller_want_to_write(Poller *poller, Watch *watch, gboolean wanted)
{
    if (watch->wants_to_write != wanted) {
        watch->wants_to_write = wanted;
        control(poller, EPOLL_CTL_MOD, watch);
    }
}
