#include "ui/web/server/processes.h"

#include "src/common/line-pipe.h"
#include "src/common/program.h"
#include "ui/web/server/logic/limits.h"

#include <signal.h>

struct Process {
    Processes *processes;
    char *id;
    GPid pid;       /* 0 once it has ended */
    LinePipe *pipe; /* NULL once all that it said has been heard */
    guint deadline;
};

static void free_if_over(Process *process)
{
    if (process->pid || process->pipe)
        return;
    g_clear_handle_id(&process->deadline, g_source_remove);
    process->processes->count--;
    process->processes->hear(process->id, NULL, process->processes->data);
    g_free(process->id);
    g_free(process);
}

static gboolean on_deadline(gpointer data)
{
    Process *process = data;
    process->deadline = 0;
    if (process->pid)
        kill(process->pid, SIGKILL);
    return G_SOURCE_REMOVE;
}

static void set_deadline(Process *process)
{
    if (!process->deadline)
        process->deadline = g_timeout_add(PLAYER_END_MS, on_deadline, process);
}

static void on_message(json_t *message, gpointer data)
{
    Process *process = data;
    if (message) {
        process->processes->hear(process->id, message, process->processes->data);
        return;
    }
    g_clear_pointer(&process->pipe, line_pipe_free);
    set_deadline(process);
    free_if_over(process);
}

static void on_exited(GPid pid, int status, gpointer data)
{
    Process *process = data;
    process->pid = 0;
    free_if_over(process);
}

Process *process_start(Processes *processes, const char *id, GError **error)
{
    g_autofree char *program = program_find("parlour-guest", PKGLIBEXECDIR "/parlour-guest");
    char *arguments[] = {program, NULL};
    GPid pid;
    int to_it, from_it;
    if (!g_spawn_async_with_pipes(NULL, arguments, NULL, G_SPAWN_DO_NOT_REAP_CHILD, NULL, NULL,
                                  &pid, &to_it, &from_it, NULL, error))
        return NULL;

    Process *process = g_new(Process, 1);
    *process =
        (Process){processes, g_strdup(id), pid, line_pipe_new(from_it, to_it, on_message, process)};
    g_child_watch_add(pid, on_exited, process);
    processes->count++;
    return process;
}

void process_tell(Process *process, json_t *message)
{
    if (process->pipe)
        line_pipe_send(process->pipe, message);
    else
        json_decref(message);
}

void process_end(Process *process, json_t *last)
{
    if (last)
        process_tell(process, last);
    else if (process->pipe)
        line_pipe_finish(process->pipe);
    set_deadline(process);
}
