/* parlour-guest: the player of one guest. The door starts it, and speaks to it in JSON lines on its
 * standard input and output. It ends when its input does. */
#include "src/common/limits.h"
#include "src/common/program.h"
#include "ui/web/player/player.h"

#include <glib-unix.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

typedef struct {
    LinePipe *door;
    GuestPlayer *player;
    gboolean ending;
    GError *error;
} Program;

static void on_message(json_t *message, gpointer data)
{
    Program *program = data;
    if (!message || program->ending) {
        program->ending = TRUE;
    } else if (program->player) {
        program->ending = !guest_player_receive(program->player, message, &program->error);
    } else {
        program->player = guest_player_new(message, program->door, &program->error);
        program->ending = !program->player;
    }
}

static gboolean on_signal(gpointer data)
{
    Program *program = data;
    program->ending = TRUE;
    return G_SOURCE_CONTINUE;
}

int main(void)
{
    program_init();
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){MAX_GUEST_FILE, MAX_GUEST_FILE});
    signal(SIGPIPE, SIG_IGN);
    /* The terminal sends these to the host too, which decides what becomes of its guests. */
    signal(SIGINT, SIG_IGN);
    signal(SIGHUP, SIG_IGN);

    Program program = {0};
    program.door = line_pipe_new(STDIN_FILENO, STDOUT_FILENO, on_message, &program);
    guint watch = g_unix_signal_add(SIGTERM, on_signal, &program);
    while (!program.ending && !(program.player && guest_player_is_done(program.player)))
        g_main_context_iteration(NULL, TRUE);

    program.ending = TRUE;
    ExitStatus status = program.error ? EXIT_FAILED : EXIT_DONE;
    if (program.error)
        line_pipe_send(program.door,
                       json_pack("{ss ss}", "type", "failed", "error", program.error->message));
    g_clear_pointer(&program.player, guest_player_free);
    g_source_remove(watch);
    line_pipe_free(program.door);
    g_clear_error(&program.error);
    return status;
}
