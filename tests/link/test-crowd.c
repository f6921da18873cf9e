/* Four apps, each on a machine of its own, that take themselves to be in a lobby of a hundred. The
 * test turns the clock, GLib's too, and pulls cables. */
#include "src/app/network/network.h"
#include "src/app/roster/roster.h"
#include "src/common/limits.h"
#include "tests/app/rig.h"

#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

enum { ADA, BO, CY, DI, SEATS };
enum { OTHERS = 96, STEP_MS = 50, PROMPT_MS = 12000, LATE_MS = 25000 };

typedef struct {
    Seat *seats[SEATS];
    GSocket *sockets[SEATS][SEATS]; /* from one to another */
    gboolean unplugged[SEATS];
    int packets[SEATS];
} Lobby;

/* The functions that stand in for the system's take no pointer of ours. */
/* NOLINTBEGIN(cppcoreguidelines-avoid-non-const-global-variables) */
static Lobby *current;
static Milliseconds clock_ms = 1000000;
/* NOLINTEND(cppcoreguidelines-avoid-non-const-global-variables) */

int clock_gettime(clockid_t clock_id, struct timespec *tp)
{
    if (clock_id != CLOCK_MONOTONIC && clock_id != CLOCK_BOOTTIME)
        return (int)syscall(SYS_clock_gettime, clock_id, tp);
    *tp = (struct timespec){clock_ms / 1000, clock_ms % 1000 * 1000000};
    return 0;
}

Milliseconds __real_keepalive_wish(guint links);
Milliseconds __wrap_keepalive_wish(guint links);
Hash __wrap_machine_secret(void);
gssize __real_g_socket_send(GSocket *socket, const char *bytes, gsize size, GCancellable *cancel,
                            GError **error);
gssize __wrap_g_socket_send(GSocket *socket, const char *bytes, gsize size, GCancellable *cancel,
                            GError **error);
gboolean __real_g_socket_close(GSocket *socket, GError **error);
gboolean __wrap_g_socket_close(GSocket *socket, GError **error);

Milliseconds __wrap_keepalive_wish(guint links)
{
    return __real_keepalive_wish(links + OTHERS);
}

Hash __wrap_machine_secret(void)
{
    return hash_random();
}

/* Counts a packet, and returns whether it gets through. */
static gboolean carry(const GSocket *socket)
{
    for (int from = 0; from < SEATS; from++) {
        for (int to = 0; to < SEATS; to++) {
            if (current->sockets[from][to] == socket) {
                current->packets[from]++;
                return !current->unplugged[from] && !current->unplugged[to];
            }
        }
    }
    return TRUE;
}

gssize __wrap_g_socket_send(GSocket *socket, const char *bytes, gsize size, GCancellable *cancel,
                            GError **error)
{
    return carry(socket) ? __real_g_socket_send(socket, bytes, size, cancel, error) : (gssize)size;
}

gboolean __wrap_g_socket_close(GSocket *socket, GError **error)
{
    return !carry(socket) || __real_g_socket_close(socket, error);
}

static void pass(Milliseconds time)
{
    for (Milliseconds until = clock_ms + time; clock_ms < until; rig_settle())
        clock_ms += STEP_MS;
}

static void meet(Lobby *lobby, int first, int second)
{
    rig_meet(lobby->seats[first], lobby->seats[second]);
    g_set_object(&lobby->sockets[first][second], lobby->seats[first]->socket);
    g_set_object(&lobby->sockets[second][first], lobby->seats[second]->socket);
}

static void set_up(Lobby *lobby, gconstpointer data)
{
    static const char *const names[SEATS] = {"Ada", "Bo", "Cy", "Di"};
    current = lobby;
    for (int i = 0; i < SEATS; i++) {
        lobby->seats[i] = seat_new(names[i]);
        for (int other = 0; other < i; other++)
            meet(lobby, other, i);
    }
    pass(LATE_MS);
}

static void tear_down(Lobby *lobby, gconstpointer data)
{
    /* Leaving waits for every link to end, and here no time passes by itself. */
    memset(lobby->unplugged, 0, sizeof lobby->unplugged);
    for (int from = 0; from < SEATS; from++)
        for (int to = 0; to < SEATS; to++)
            if (from != to)
                g_socket_shutdown(lobby->sockets[from][to], TRUE, TRUE, NULL);
    rig_settle();
    for (int i = 0; i < SEATS; i++)
        seat_free(lobby->seats[i]);
    for (int from = 0; from < SEATS; from++)
        for (int to = 0; to < SEATS; to++)
            g_clear_object(&lobby->sockets[from][to]);
}

static gboolean sees(const Lobby *lobby, int who, int whom)
{
    return roster_player(lobby->seats[who]->app->roster, &lobby->seats[whom]->key) != NULL;
}

static gboolean was_told(const Lobby *lobby, int who, const char *text)
{
    return strstr(lobby->seats[who]->said->str, text) != NULL;
}

/* At the worst moment: everyone has just heard from that player, and that player from everyone. */
static void unplug(Lobby *lobby, int who)
{
    rig_type(lobby->seats[who], "Anyone there?");
    lobby->unplugged[who] = TRUE;
}

static void start_game(const Lobby *lobby)
{
    rig_type(lobby->seats[ADA], "/challenge Bo gomoku");
    rig_type(lobby->seats[BO], "/accept");
}

static void test_idle_links_slow_down(Lobby *lobby, gconstpointer data)
{
    lobby->packets[ADA] = 0;
    pass(10 * __wrap_keepalive_wish(SEATS - 1));
    g_assert_cmpint(lobby->packets[ADA], ==, 10 * (gint64)(SEATS - 1));
    g_assert_false(was_told(lobby, ADA, "left"));

    unplug(lobby, BO);
    pass(PROMPT_MS);
    g_assert_true(sees(lobby, ADA, BO));
    pass(LATE_MS - PROMPT_MS);
    g_assert_false(sees(lobby, ADA, BO));
}

static void test_opponents_and_watchers_notice_promptly(Lobby *lobby, gconstpointer data)
{
    start_game(lobby);
    rig_type(lobby->seats[CY], "/watch Ada");
    pass(LATE_MS);
    unplug(lobby, BO);
    pass(PROMPT_MS);
    g_assert_false(sees(lobby, ADA, BO) || sees(lobby, CY, BO));
    g_assert_true(sees(lobby, DI, BO));
    g_assert_false(was_told(lobby, ADA, "You are offline"));

    unplug(lobby, CY);
    pass(PROMPT_MS);
    g_assert_false(sees(lobby, ADA, CY));
}

static void test_a_player_who_is_cut_off_finds_out(Lobby *lobby, gconstpointer data)
{
    start_game(lobby);
    pass(LATE_MS);
    unplug(lobby, ADA);
    pass(PROMPT_MS + 1000);
    g_assert_true(was_told(lobby, ADA, "You are offline"));
}

static void test_an_organiser_notices_promptly(Lobby *lobby, gconstpointer data)
{
    rig_type(lobby->seats[ADA], "/tournament create Cup gomoku format=swiss rounds=2");
    pass(2000);
    rig_type(lobby->seats[BO], "/tournament join Cup");
    pass(LATE_MS);
    unplug(lobby, BO);
    pass(PROMPT_MS);
    g_assert_false(sees(lobby, ADA, BO) || sees(lobby, BO, ADA));
    g_assert_true(sees(lobby, CY, BO));
}

static void test_links_slow_down_again_after_a_game(Lobby *lobby, gconstpointer data)
{
    start_game(lobby);
    rig_type(lobby->seats[CY], "/watch Ada");
    pass(LATE_MS);
    rig_type(lobby->seats[ADA], "/resign");
    pass(2 * (Milliseconds)LATE_MS);
    lobby->packets[ADA] = 0;
    pass(2 * __wrap_keepalive_wish(SEATS - 1));
    g_assert_cmpint(lobby->packets[ADA], ==, 2 * (gint64)(SEATS - 1));
}

static void test_what_is_sent_into_a_cut_is_no_offence(Lobby *lobby, gconstpointer data)
{
    unplug(lobby, BO);
    rig_type(lobby->seats[ADA], "Are you back?");
    for (int i = 0; i < 2 * PACE_WINDOW; i++)
        network_send(lobby->seats[ADA]->app->network, &lobby->seats[BO]->key,
                     json_pack("{ss}", "type", "filler"));
    pass(LATE_MS);
    g_assert_false(sees(lobby, ADA, BO) || was_told(lobby, ADA, "Dropped"));

    lobby->unplugged[BO] = FALSE;
    meet(lobby, ADA, BO);
    g_assert_true(was_told(lobby, BO, "Are you back?"));
}

static void add(const char *path, void (*test)(Lobby *, gconstpointer))
{
    g_test_add(path, Lobby, NULL, set_up, test, tear_down);
}

int main(int argc, char **argv)
{
    rig_init(&argc, &argv);
    add("/crowd/idle-links-slow-down", test_idle_links_slow_down);
    add("/crowd/opponents-and-watchers-notice-promptly",
        test_opponents_and_watchers_notice_promptly);
    add("/crowd/a-player-who-is-cut-off-finds-out", test_a_player_who_is_cut_off_finds_out);
    add("/crowd/an-organiser-notices-promptly", test_an_organiser_notices_promptly);
    add("/crowd/links-slow-down-again-after-a-game", test_links_slow_down_again_after_a_game);
    add("/crowd/what-is-sent-into-a-cut-is-no-offence", test_what_is_sent_into_a_cut_is_no_offence);
    return g_test_run();
}
