/* The two ends of a link's keepalive, with a delay between them. */
#include "src/common/limits.h"
#include "src/link/transport/keepalive.h"

enum { STEP_MS = 250, TICK_MS = 1000, LONGEST_DELAY_MS = 2000, SLOW_MS = 16000 };

typedef struct {
    Milliseconds arrives_at;
    json_t *message;
} Packet;

typedef struct {
    Keepalive keepalive;
    Milliseconds wish, sent_at;
    GQueue on_the_way; /* of Packet, from this end */
    int pings;
} End;

typedef struct {
    End ends[2];
    Milliseconds now, delay;
    gboolean is_cut;
} Wire;

static void packet_free(gpointer data)
{
    Packet *packet = data;
    json_decref(packet->message);
    g_free(packet);
}

static void set_up(Wire *wire, gconstpointer data)
{
    for (int i = 0; i < 2; i++)
        wire->ends[i] = (End){keepalive_new(0), SLOW_MS};
}

static void tear_down(Wire *wire, gconstpointer data)
{
    for (int i = 0; i < 2; i++)
        g_queue_clear_full(&wire->ends[i].on_the_way, packet_free);
}

static void put(const Wire *wire, End *from, json_t *message)
{
    Packet packet = {wire->now + wire->delay, message};
    g_queue_push_tail(&from->on_the_way, g_memdup2(&packet, sizeof packet));
    from->sent_at = wire->now;
}

static void step(Wire *wire)
{
    wire->now += STEP_MS;
    for (int i = 0; i < 2; i++) {
        End *end = &wire->ends[i];
        if (wire->now % TICK_MS == 0 &&
            keepalive_calls_for_ping(&end->keepalive, end->wish, wire->now - end->sent_at)) {
            put(wire, end, keepalive_ping(&end->keepalive, end->wish, wire->now));
            end->pings++;
        }
        for (const Packet *first; !wire->is_cut && (first = g_queue_peek_head(&end->on_the_way)) &&
                                  first->arrives_at <= wire->now;) {
            keepalive_hear(&wire->ends[!i].keepalive, first->message, wire->now);
            packet_free(g_queue_pop_head(&end->on_the_way));
        }
    }
}

static gboolean gives_up(const Wire *wire, int side)
{
    return keepalive_is_silent(&wire->ends[side].keepalive, LINK_TIMEOUT_MS, wire->now);
}

static void stay_linked_for(Wire *wire, Milliseconds time)
{
    for (Milliseconds until = wire->now + time; wire->now < until; step(wire))
        g_assert_false(gives_up(wire, 0) || gives_up(wire, 1));
}

static Milliseconds time_to_give_up(Wire *wire)
{
    Milliseconds from = wire->now;
    while (!gives_up(wire, 0))
        step(wire);
    return wire->now - from;
}

static void test_no_lobby_costs_more_than_a_trickle(Wire *wire, gconstpointer data)
{
    g_assert_cmpint(keepalive_wish(30), ==, PING_IDLE_MS);
    for (guint links = MAX_QUICK_LINKS + 1; links <= MAX_PEERS; links++)
        g_assert_cmpfloat(2.0 * links * 1000 / (double)keepalive_wish(links), <=, 12.5);
}

static void test_the_shorter_wish_holds(Wire *wire, gconstpointer data)
{
    wire->ends[1].wish = SLOW_MS / 2;
    stay_linked_for(wire, SLOW_MS);
    wire->ends[0].pings = wire->ends[1].pings = 0;
    stay_linked_for(wire, 5 * (Milliseconds)SLOW_MS);
    g_assert_cmpint(wire->ends[0].pings, ==, 10);
    g_assert_cmpint(wire->ends[1].pings, ==, 10);
}

static void test_a_ping_without_a_sound_wish_keeps_it_quick(Wire *wire, gconstpointer data)
{
    static const char *const wishes[] = {"null", "0", "-1", "45001", "\"8000\"", "8000.5"};
    for (gsize i = 0; i < G_N_ELEMENTS(wishes); i++) {
        stay_linked_for(wire, 2 * (Milliseconds)SLOW_MS);
        g_assert_cmpint(keepalive_interval(&wire->ends[0].keepalive), ==, SLOW_MS);
        g_autoptr(json_t) ping = json_pack("{ss so}", "type", "ping", "idle",
                                           json_loads(wishes[i], JSON_DECODE_ANY, NULL));
        Keepalive told = wire->ends[0].keepalive;
        keepalive_hear(&told, ping, wire->now);
        g_assert_cmpint(keepalive_interval(&told), ==, PING_IDLE_MS);
    }
}

static void test_changing_wishes_never_end_a_sound_link(Wire *wire, gconstpointer data)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int round = 0; round < 5000; round++) {
        End *end = &wire->ends[g_rand_boolean(random)];
        int links = g_rand_boolean(random) ? 1 : g_rand_int_range(random, 1, MAX_PEERS + 1);
        end->wish = keepalive_wish((guint)links);
        wire->delay = g_rand_int_range(random, 0, LONGEST_DELAY_MS);
        if (g_rand_boolean(random))
            put(wire, &wire->ends[g_rand_boolean(random)], json_pack("{ss}", "type", "chat"));
        stay_linked_for(wire, g_rand_int_range(random, 0, g_rand_boolean(random) ? 2000 : 50000));
    }
}

static void test_a_cut_is_noticed_after_the_interval(Wire *wire, gconstpointer data)
{
    stay_linked_for(wire, SLOW_MS);
    put(wire, &wire->ends[1], json_pack("{ss}", "type", "chat"));
    step(wire);
    wire->is_cut = TRUE;
    g_assert_cmpint(time_to_give_up(wire), ==, SLOW_MS + LINK_TIMEOUT_MS - PING_IDLE_MS);
}

static void test_a_quick_wish_finds_a_cut_even_if_it_lapses(Wire *wire, gconstpointer data)
{
    stay_linked_for(wire, 4000);
    wire->is_cut = TRUE;
    wire->ends[0].wish = PING_IDLE_MS;
    stay_linked_for(wire, 7000);
    wire->ends[0].wish = SLOW_MS;
    g_assert_cmpint(7000 + time_to_give_up(wire), ==, LINK_TIMEOUT_MS + TICK_MS);
}

static void add(const char *path, void (*test)(Wire *, gconstpointer))
{
    g_test_add(path, Wire, NULL, set_up, test, tear_down);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add("/keepalive/no-lobby-costs-more-than-a-trickle", test_no_lobby_costs_more_than_a_trickle);
    add("/keepalive/the-shorter-wish-holds", test_the_shorter_wish_holds);
    add("/keepalive/a-ping-without-a-sound-wish-keeps-it-quick",
        test_a_ping_without_a_sound_wish_keeps_it_quick);
    add("/keepalive/changing-wishes-never-end-a-sound-link",
        test_changing_wishes_never_end_a_sound_link);
    add("/keepalive/a-cut-is-noticed-after-the-interval", test_a_cut_is_noticed_after_the_interval);
    add("/keepalive/a-quick-wish-finds-a-cut-even-if-it-lapses",
        test_a_quick_wish_finds_a_cut_even_if_it_lapses);
    return g_test_run();
}
