#include "src/ai/child.h"

#include "src/ai/fault.h"
#include "src/ai/lines.h"
#include "src/ai/opponent.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <unistd.h>

enum { CHUNK = 4096, LEAVING_MICROSECONDS = 300000 };

typedef enum { CHILD_STARTING, CHILD_RUNNING, CHILD_GONE } ChildState;

struct Child {
    char *title;
    char **words;
    GSubprocessLauncher *launcher;
    pid_t parent;

    GThread *keeper;
    GMutex lock;
    GCond changed;
    ChildState state;
    GSubprocess *process;
    GError *start_error;

    /* Sockets rather than pipes, since they can be written to without the risk of SIGPIPE. */
    int talk, complaints;
    GString *unsent;
    char chunk[CHUNK];
    Span unread;
    LineBuffer line, complaint;
    char *last_complaint;

    double allowed, deadline;
    gsize bytes_left;
    GCancellable *cancellable;
};

static void in_child(gpointer data)
{
    const Child *child = data;
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (getppid() != child->parent)
        _exit(1);
}

static void set_state(Child *child, ChildState state)
{
    g_mutex_lock(&child->lock);
    child->state = state;
    g_cond_broadcast(&child->changed);
    g_mutex_unlock(&child->lock);
}

static gboolean await_state(Child *child, ChildState state, gint64 until)
{
    g_mutex_lock(&child->lock);
    while (child->state < state && g_cond_wait_until(&child->changed, &child->lock, until))
        continue;
    gboolean reached = child->state >= state;
    g_mutex_unlock(&child->lock);
    return reached;
}

static gboolean await_exit(Child *child)
{
    return await_state(child, CHILD_GONE, g_get_monotonic_time() + LEAVING_MICROSECONDS);
}

/* The kernel sends the death signal when the *thread* that forked ends, and a caller's thread may
 * be a pool's. So each child has a thread that lasts as long as it does. */
static gpointer keep(gpointer data)
{
    Child *child = data;
    child->process = g_subprocess_launcher_spawnv(
        child->launcher, (const char *const *)child->words, &child->start_error);
    g_clear_object(&child->launcher); /* and with it our copies of the child's sockets */
    if (child->process) {
        const char *id = g_subprocess_get_identifier(child->process);
        pid_t group = id ? (pid_t)g_ascii_strtoll(id, NULL, 10) : 0;
        set_state(child, CHILD_RUNNING);
        g_subprocess_wait(child->process, NULL, NULL);
        if (group > 1)
            kill(-group, SIGKILL);
    }
    set_state(child, CHILD_GONE);
    return NULL;
}

static gboolean open_sockets(Child *child, GError **error)
{
    int talk[2], complaints[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, talk) == 0) {
        child->talk = talk[0];
        g_subprocess_launcher_take_stdin_fd(child->launcher, talk[1]);
        g_subprocess_launcher_take_stdout_fd(child->launcher, fcntl(talk[1], F_DUPFD_CLOEXEC, 3));
        if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, complaints) == 0) {
            child->complaints = complaints[0];
            g_subprocess_launcher_take_stderr_fd(child->launcher, complaints[1]);
            return TRUE;
        }
    }
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_FAILED, g_strerror(errno));
    return FALSE;
}

static gboolean launch(Child *child, const char *command, GError **error)
{
    if (!g_shell_parse_argv(command, NULL, &child->words, error))
        return FALSE;
    child->launcher = g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_NONE);
    g_subprocess_launcher_set_child_setup(child->launcher, in_child, child, NULL);
    if (strchr(child->words[0], '/')) {
        g_autofree char *given = child->words[0];
        child->words[0] = g_str_has_prefix(given, "~/")
                              ? g_build_filename(g_get_home_dir(), given + 1, NULL)
                              : g_canonicalize_filename(given, NULL);
        g_autofree char *folder = g_path_get_dirname(child->words[0]);
        g_subprocess_launcher_set_cwd(child->launcher, folder);
    }
    if (!open_sockets(child, error))
        return FALSE;

    child->keeper = g_thread_new("outside engine", keep, child);
    await_state(child, CHILD_RUNNING, G_MAXINT64);
    if (!child->process)
        g_propagate_error(error, g_steal_pointer(&child->start_error));
    return child->process != NULL;
}

Child *child_start(const char *command, const char *title, GError **error)
{
    Child *child = g_new0(Child, 1);
    child->title = g_strdup(title);
    child->parent = getpid();
    child->talk = child->complaints = -1;
    child->unsent = g_string_new(NULL);
    g_mutex_init(&child->lock);
    g_cond_init(&child->changed);

    g_autoptr(GError) cause = NULL;
    if (launch(child, command, &cause))
        return child;
    fault_set(error, FAULT_CRASH, _("%s could not be started: %s."), title, cause->message);
    child_end(child, NULL);
    return NULL;
}

/* A failure shows when reading: the program's last words may say more than the failed write. */
static void send_some(Child *child)
{
    gssize sent =
        send(child->talk, child->unsent->str, child->unsent->len, MSG_NOSIGNAL | MSG_DONTWAIT);
    if (sent >= 0 || (errno != EAGAIN && errno != EINTR))
        g_string_erase(child->unsent, 0, sent);
}

void child_end(Child *child, const char *farewell)
{
    if (child->process && farewell) {
        child_say(child, "%s", farewell);
        send_some(child);
        await_exit(child);
    }
    if (child->process)
        g_subprocess_force_exit(child->process);
    if (child->keeper)
        g_thread_join(child->keeper);
    if (child->talk >= 0)
        close(child->talk);
    if (child->complaints >= 0)
        close(child->complaints);
    g_clear_object(&child->process);
    g_clear_object(&child->launcher);
    g_mutex_clear(&child->lock);
    g_cond_clear(&child->changed);
    g_string_free(child->unsent, TRUE);
    g_strfreev(child->words);
    g_free(child->last_complaint);
    g_free(child->title);
    g_free(child);
}

void child_allow(Child *child, double seconds, GCancellable *cancellable)
{
    child->allowed = seconds;
    child->deadline = search_now() + seconds;
    child->bytes_left = MAX_ANSWER_BYTES;
    child->cancellable = cancellable;
}

void child_say(Child *child, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_string_append_vprintf(child->unsent, format, arguments);
    va_end(arguments);
    g_string_append_c(child->unsent, '\n');
}

/* How many bytes came: 0 at the end of the stream, and -1 if there are none yet. */
static gssize receive(int socket, char chunk[CHUNK])
{
    gssize count = recv(socket, chunk, CHUNK, MSG_DONTWAIT);
    return count < 0 && errno != EAGAIN && errno != EINTR ? 0 : count;
}

/* Of its standard error, only the last line is kept, to explain a death. */
static gboolean hear_complaints(Child *child)
{
    char chunk[CHUNK];
    gssize count = child->complaints >= 0 ? receive(child->complaints, chunk) : -1;
    if (count == 0) {
        close(child->complaints);
        child->complaints = -1;
    }
    for (Span bytes = {chunk, chunk + MAX(count, 0)};
         line_buffer_fill(&child->complaint, &bytes);) {
        g_free(child->last_complaint);
        child->last_complaint = g_strdup(child->complaint.text);
    }
    return count > 0;
}

static gboolean report_death(Child *child, GError **error)
{
    g_autofree char *how = NULL;
    if (!await_exit(child))
        how = g_strdup(_("it closed its output"));
    else if (g_subprocess_get_if_signaled(child->process))
        how = g_strdup(g_strsignal(g_subprocess_get_term_sig(child->process)));
    else
        how = g_strdup_printf(_("exit status %d"), g_subprocess_get_exit_status(child->process));

    for (int i = 0; i < MAX_ANSWER_BYTES / CHUNK && hear_complaints(child); i++)
        continue;
    if (!child->last_complaint)
        return fault(error, FAULT_CRASH, _("%s has stopped (%s)."), child->title, how);
    g_autofree char *words = fault_quote(span_of(child->last_complaint));
    return fault(error, FAULT_CRASH, _("%s has stopped (%s), after saying “%s”."), child->title,
                 how, words);
}

static void await_traffic(Child *child)
{
    GPollFD watched[3] = {{child->talk, G_IO_IN | (child->unsent->len ? G_IO_OUT : 0)},
                          {child->complaints, G_IO_IN}};
    gboolean cancellable = g_cancellable_make_pollfd(child->cancellable, &watched[2]);
    double seconds = CLAMP(child->deadline - search_now(), 0, 60);
    g_poll(watched, cancellable ? 3 : 2, (int)(seconds * 1000) + 1);
    if (cancellable)
        g_cancellable_release_fd(child->cancellable);
}

static gboolean read_more(Child *child, GError **error)
{
    if (child->unsent->len)
        send_some(child);
    await_traffic(child);
    if (g_cancellable_set_error_if_cancelled(child->cancellable, error))
        return FALSE;
    hear_complaints(child);

    gssize count = receive(child->talk, child->chunk);
    if (count == 0)
        return report_death(child, error);
    if (search_now() > child->deadline)
        return fault(error, FAULT_TIME, _("%s did not answer within %.3g s."), child->title,
                     child->allowed);
    if (count > (gssize)child->bytes_left)
        return fault(error, FAULT_CRASH, _("%s printed more than %d MiB without answering."),
                     child->title, MAX_ANSWER_BYTES >> 20);
    child->unread = (Span){child->chunk, child->chunk + MAX(count, 0)};
    child->bytes_left -= span_length(child->unread);
    return TRUE;
}

gboolean child_read(Child *child, Span *line, GError **error)
{
    while (!line_buffer_fill(&child->line, &child->unread) && !child->line.too_long)
        if (!read_more(child, error))
            return FALSE;
    if (child->line.too_long)
        return fault(error, FAULT_CRASH, _("%s printed a line of more than %d KiB."), child->title,
                     MAX_LINE_BYTES >> 10);
    *line = span_trim(span_of(child->line.text));
    return TRUE;
}
