#include "src/app/guests/door-process.h"

#include "src/common/error.h"
#include "src/common/line-pipe.h"
#include "src/common/program.h"

#include <glib.h>
#include <glib/gi18n.h>
#include <signal.h>
#include <unistd.h>

/* It gives its players less than this to save and say goodbye. */
enum { PATIENCE_SECONDS = 10 };

struct DoorProcess {
    GPid process;
    LinePipe *pipe; /* NULL once the other end has closed */
    gboolean ending;
    guint deadline;
    const DoorHandlers *handlers;
    gpointer data;
    gboolean gone;
};

static gboolean on_deadline(gpointer data)
{
    DoorProcess *door = data;
    door->deadline = 0;
    kill(door->process, SIGKILL);
    return G_SOURCE_REMOVE;
}

static void set_deadline(DoorProcess *door)
{
    if (!door->deadline && !door->gone)
        door->deadline = g_timeout_add_seconds(PATIENCE_SECONDS, on_deadline, door);
}

/* Its last words may be read after its end is known, or before. */
static void tell_if_ended(DoorProcess *door)
{
    if (door->gone && !door->pipe)
        door->handlers->ended(door->ending, door->data);
}

static void on_message(json_t *message, gpointer data)
{
    DoorProcess *door = data;
    if (!message) {
        g_clear_pointer(&door->pipe, line_pipe_free);
        set_deadline(door);
        tell_if_ended(door);
    } else if (!door->ending) {
        door->handlers->message(message, door->data);
    }
}

static void on_exit_status(GPid process, int status, gpointer data)
{
    DoorProcess *door = data;
    door->gone = TRUE;
    g_clear_handle_id(&door->deadline, g_source_remove);
    tell_if_ended(door);
}

/* Or Ctrl+C in a terminal would end it and its players before we could. */
static void leave_terminal(gpointer data)
{
    setsid();
}

DoorProcess *door_process_start(const DoorHandlers *handlers, gpointer data, GError **error)
{
    g_autofree char *program = program_find("parlour-door", PKGLIBEXECDIR "/parlour-door");
    g_autoptr(GError) cause = NULL;
    GPid process;
    int input, output;
    if (!g_spawn_async_with_pipes(NULL, (char *[]){program, NULL}, NULL,
                                  G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_CLOEXEC_PIPES, leave_terminal,
                                  NULL, &process, &output, &input, NULL, &cause))
        return fail_null(error, _("Cannot start the guests’ server: %s"), cause->message);

    DoorProcess *door = g_new(DoorProcess, 1);
    *door = (DoorProcess){process, line_pipe_new(input, output, on_message, door),
                          .handlers = handlers, .data = data};
    g_child_watch_add(process, on_exit_status, door);
    return door;
}

void door_process_free(DoorProcess *door)
{
    g_free(door);
}

void door_process_send(DoorProcess *door, json_t *message)
{
    if (door && door->pipe && !door->ending)
        line_pipe_send(door->pipe, message);
    else
        json_decref(message);
}

void door_process_end(DoorProcess *door)
{
    if (!door || door->ending)
        return;
    door->ending = TRUE;
    if (door->pipe)
        line_pipe_finish(door->pipe);
    set_deadline(door);
}
