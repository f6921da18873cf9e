/* Two ends of a link, and a network between them that stalls and then delivers all at once. */
#include "src/common/limits.h"
#include "src/link/transport/pace.h"

enum { RUNS = 12, MESSAGES = 2500, TICK_MS = 250 };

static json_t *read_text(char *text)
{
    json_t *message = json_read_object(text, strlen(text), NULL);
    g_free(text);
    return message;
}

static void deliver(Pace *receiver, GQueue *wire, GQueue *back, Milliseconds now, int *count)
{
    for (json_t *message; (message = g_queue_pop_head(wire)); json_decref(message)) {
        g_assert_cmpint(json_get_number(message, "number", MESSAGES), ==, (*count)++);
        g_assert_true(pace_receive(receiver, message, now));
        g_assert_true(pace_charge(receiver, (int)json_get_number(message, "extra", 99), now));
    }
    json_t *more = pace_grant(receiver, now);
    if (more)
        g_queue_push_tail(back, more);
}

static void run(gboolean agreed, GRand *random)
{
    Milliseconds now = 0;
    Pace sender = pace_new(now), receiver = pace_new(now);
    GQueue wire = G_QUEUE_INIT, back = G_QUEUE_INIT;
    sender.agreed = receiver.agreed = agreed;
    for (int number = 0; number < MESSAGES; number++) {
        gboolean costly = g_rand_int_range(random, 0, 8) == 0;
        /* Where pace is agreed, the sender need not know the price. */
        int extra = agreed ? g_rand_int_range(random, 0, 30) : COSTLY_MESSAGE_TOKENS - 1;
        g_autoptr(json_t) message = json_pack("{ss si si}", "type", costly ? "sync" : "status",
                                              "number", number, "extra", costly ? extra : 0);
        g_assert_true(pace_push(&sender, message, now));
    }

    Milliseconds stalled_until = 0;
    for (int count = 0; count < MESSAGES; now += TICK_MS) {
        for (char *text; (text = pace_pop(&sender, now));)
            g_queue_push_tail(&wire, read_text(text));
        if (now < stalled_until)
            continue;
        deliver(&receiver, &wire, &back, now, &count);
        for (json_t *more; (more = g_queue_pop_head(&back)); json_decref(more))
            g_assert_true(pace_receive(&sender, more, now));
        if (g_rand_int_range(random, 0, 10) == 0)
            stalled_until = now + g_rand_int_range(random, 0, LINK_TIMEOUT_MS);
        g_assert_cmpint(now, <, 3600000);
    }
}

static void test_nothing_floods_and_all_arrives_in_order(gconstpointer agreed)
{
    for (guint32 seed = 0; seed < RUNS; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        run(agreed != NULL, random);
    }
}

static void test_what_waits_is_bounded(void)
{
    Pace pace = pace_new(0);
    g_autofree char *text = g_strnfill(10000, 'x');
    g_autoptr(json_t) message = json_pack("{ss ss}", "type", "chat", "text", text);
    int count = 0;
    while (pace_push(&pace, message, 0) && count < MESSAGES)
        count++;
    g_assert_cmpint(count, ==, 209);
    g_assert_cmpint(pace_stalled_for(&pace, 700), ==, 700);
    pace_drop_waiting(&pace);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_data_func("/pace/agreed", "", test_nothing_floods_and_all_arrives_in_order);
    g_test_add_data_func("/pace/not-agreed", NULL, test_nothing_floods_and_all_arrives_in_order);
    g_test_add_func("/pace/what-waits-is-bounded", test_what_waits_is_bounded);
    return g_test_run();
}
