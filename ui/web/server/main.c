/* parlour-door: the guests' server, which Parlour starts when it invites guests. It hears from its
 * host on standard input, and runs until that closes. It holds no player's key. */
#include "src/common/line-pipe.h"
#include "src/common/program.h"
#include "ui/web/server/http.h"
#include "ui/web/server/listener.h"
#include "ui/web/server/logic/limits.h"
#include "ui/web/server/processes.h"

#include <glib-unix.h>
#include <glib/gi18n.h>
#include <sys/resource.h>
#include <unistd.h>

enum { TICK_MS = 250, LOADED_NEWS_MS = 1000 };

typedef struct {
    World world;
    LinePipe *host;
    Processes players;
    Door *door;
    Http *http;
    Milliseconds loaded_at[2]; /* by another computer, and by this */
    gboolean done;
    ExitStatus status;
} Server;

static Milliseconds now(gpointer data)
{
    return time_now();
}

static void tell_host(json_t *message, gpointer data)
{
    const Server *server = data;
    line_pipe_send(server->host, message);
}

static Process *start_player(const char *id, gpointer data, GError **error)
{
    Server *server = data;
    return process_start(&server->players, id, error);
}

static void on_player(const char *id, json_t *message, gpointer data)
{
    const Server *server = data;
    door_hear_player(server->door, id, message);
}

static void on_loaded(gboolean own, gpointer data)
{
    Server *server = data;
    if (time_now() - server->loaded_at[own] < LOADED_NEWS_MS)
        return;
    server->loaded_at[own] = time_now();
    tell_host(json_pack("{ss sb}", "type", "loaded", "own", own), server);
}

static gboolean start(Server *server, const json_t *order, GError **error)
{
    const char *folder = json_get_text(order, "folder");
    guint16 port;
    if (!listener_claim_folder(folder ? folder : "", error))
        return FALSE;
    g_autoptr(GSocket) socket = listener_open(folder, json_get_text(order, "listen"), &port, error);
    if (!socket)
        return FALSE;
    server->door = door_new(&server->world, folder);
    server->http = http_new(socket, server->door, on_loaded, server, error);
    if (server->http)
        tell_host(json_pack("{ss si}", "type", "listening", "port", port), server);
    return server->http != NULL;
}

static void on_host(json_t *message, gpointer data)
{
    Server *server = data;
    g_autoptr(GError) error = NULL;
    if (!message || server->done) {
        server->done = TRUE;
    } else if (server->http || start(server, message, &error)) {
        door_hear_host(server->door, message);
    } else {
        g_autofree char *sentence = g_utf8_make_valid(error->message, -1);
        tell_host(json_pack("{ss ss}", "type", "failed", "error", sentence), server);
        server->status = EXIT_FAILED;
        server->done = TRUE;
    }
}

static gboolean on_tick(gpointer data)
{
    const Server *server = data;
    if (server->door && !server->done)
        door_tick(server->door);
    return G_SOURCE_CONTINUE;
}

static gboolean on_terminate(gpointer data)
{
    Server *server = data;
    server->done = TRUE;
    return G_SOURCE_CONTINUE;
}

static void prepare_process(void)
{
    /* The terminal sends the first three to Parlour too, which ends us in its own time. */
    signal(SIGINT, SIG_IGN);
    signal(SIGHUP, SIG_IGN);
    signal(SIGQUIT, SIG_IGN);
    signal(SIGPIPE, SIG_IGN);

    struct rlimit files;
    if (getrlimit(RLIMIT_NOFILE, &files) == 0) {
        files.rlim_cur = MIN(files.rlim_max, MAX(files.rlim_cur, 2 * MAX_CONNECTIONS));
        setrlimit(RLIMIT_NOFILE, &files);
    }
}

static void finish(Server *server)
{
    if (server->http)
        http_stop(server->http);
    if (server->door)
        door_end_players(server->door);
    while (server->players.count > 0)
        g_main_context_iteration(NULL, TRUE);
    g_clear_pointer(&server->door, door_free);
    g_clear_pointer(&server->http, http_free);
    line_pipe_free(server->host);
}

int main(int argc, char **argv)
{
    program_init();
    if (argc > 1 || isatty(STDIN_FILENO)) {
        g_printerr(_("%s is part of Parlour, which starts it when it is needed.\n"),
                   "parlour-door");
        return EXIT_USAGE;
    }
    prepare_process();

    Server server = {
        .world = {now, http_respond, tell_host, start_player, process_tell, process_end, &server},
        .host = line_pipe_new(STDIN_FILENO, STDOUT_FILENO, on_host, &server),
        .players = {on_player, &server},
    };
    g_timeout_add(TICK_MS, on_tick, &server);
    g_unix_signal_add(SIGTERM, on_terminate, &server);
    while (!server.done) {
        if (server.door)
            door_settle(server.door);
        g_main_context_iteration(NULL, TRUE);
    }
    finish(&server);
    return server.status;
}
