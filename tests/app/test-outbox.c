#include "src/app/chat/outbox.h"
#include "src/common/limits.h"

#include <sodium.h>

static const Key bo = {{1}};

typedef struct {
    Outbox *outbox;
    GQueue wire;   /* of json_t: sent to Bo, and not read yet */
    GString *told; /* what the writer has been told */
    Milliseconds now;
} Rig;

static void on_send(const Key *reader, const json_t *message, gpointer data)
{
    Rig *rig = data;
    g_queue_push_tail(&rig->wire, json_deep_copy(message));
}

static void on_changed(const Letter *letter, gboolean first, gpointer data)
{
    Rig *rig = data;
    const char *state = letter->waiting->len ? "waits" : letter->missed->len ? "missed" : "came";
    if (letter->late && (first || letter->waiting->len == 0))
        g_string_append_printf(rig->told, "%" G_GINT64_FORMAT " %s;", letter->id, state);
}

static void lose_wire(Rig *rig)
{
    g_queue_clear_full(&rig->wire, (GDestroyNotify)json_decref);
}

static void set_up(Rig *rig, gconstpointer data)
{
    *rig = (Rig){outbox_new(&(OutboxHandlers){on_send, on_changed, rig}), G_QUEUE_INIT,
                 g_string_new(NULL), 1};
    outbox_linked(rig->outbox, &bo, TRUE);
}

static void tear_down(Rig *rig, gconstpointer data)
{
    lose_wire(rig);
    outbox_free(rig->outbox);
    g_string_free(rig->told, TRUE);
}

static void post(Rig *rig, gint64 id, gboolean lasting)
{
    g_autoptr(GArray) readers = g_array_new(FALSE, FALSE, sizeof(Key));
    if (lasting || outbox_expects(rig->outbox, &bo))
        g_array_append_val(readers, bo);
    outbox_post(rig->outbox, id, json_object(), readers, lasting, rig->now);
}

static void pass_time(Rig *rig, Milliseconds time)
{
    outbox_tick(rig->outbox, rig->now += time);
}

/* Bo reads the next line. Returns its id. */
static gint64 read_line(Rig *rig, gboolean answer_arrives)
{
    g_autoptr(json_t) message = g_queue_pop_head(&rig->wire);
    g_autoptr(json_t) receipt = outbox_receipt(outbox_id_of(message), TRUE);
    if (answer_arrives)
        outbox_acknowledge(rig->outbox, &bo, receipt);
    return outbox_id_of(message);
}

static void test_a_prompt_line_is_not_remarked_on(Rig *rig, gconstpointer data)
{
    post(rig, 1, FALSE);
    pass_time(rig, CHAT_LATE_MS - 1);
    g_assert_cmpint(read_line(rig, TRUE), ==, 1);
    pass_time(rig, CHAT_WAIT_MS);
    g_assert_cmpstr(rig->told->str, ==, "");
    g_assert_null(outbox_find(rig->outbox, 1));
}

static void test_only_private_lines_outwait_a_long_absence(Rig *rig, gconstpointer data)
{
    post(rig, 1, FALSE);
    pass_time(rig, LINK_TIMEOUT_MS);
    lose_wire(rig);
    outbox_unlinked(rig->outbox, &bo, FALSE, rig->now);
    post(rig, 2, TRUE);
    pass_time(rig, CHAT_WAIT_MS);
    post(rig, 3, FALSE); /* he was not there for this one */
    outbox_linked(rig->outbox, &bo, TRUE);
    g_assert_cmpint(read_line(rig, TRUE), ==, 2);
    g_assert_true(g_queue_is_empty(&rig->wire));
    g_assert_cmpstr(rig->told->str, ==, "1 waits;2 waits;1 missed;2 came;");
}

static void test_a_reader_who_never_answers_costs_a_bounded_amount(Rig *rig, gconstpointer data)
{
    for (gint64 id = 1; id <= MAX_WAITING_CHAT_LINES + 1; id++)
        post(rig, id, FALSE);
    g_assert_cmpuint(rig->wire.length, ==, CHAT_WINDOW);
    g_assert_cmpstr(rig->told->str, ==, "1001 missed;");
}

/* Links break at random, with lines and answers in flight. */
static void test_every_line_comes_in_order(Rig *rig, gconstpointer data)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(13);
    gint64 posted = 0, read = 0;
    gboolean answers_arrive = TRUE;
    for (int step = 0; step < 20000 || read < posted; step++) {
        int roll = g_rand_int_range(random, 0, 100);
        if (roll < 30 && step < 20000) {
            post(rig, ++posted, roll % 2);
        } else if (roll < 94 && rig->wire.length > 0) {
            gint64 id = read_line(rig, answers_arrive);
            /* A repeat is among those that the reader remembers. */
            g_assert_cmpint(id, <=, read + 1);
            g_assert_cmpint(id, >, read - CHAT_WINDOW);
            read = MAX(read, id);
        } else if (roll == 94) {
            answers_arrive = FALSE;
        } else if (roll > 94) {
            lose_wire(rig);
            if (roll > 97)
                outbox_unlinked(rig->outbox, &bo, FALSE, rig->now);
            pass_time(rig, g_rand_int_range(random, 0, CHAT_WAIT_MS));
            outbox_linked(rig->outbox, &bo, answers_arrive = TRUE);
        }
    }
    g_assert_null(strstr(rig->told->str, "missed"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_assert_cmpint(sodium_init(), >=, 0);
#define ADD(path, test) g_test_add("/outbox/" path, Rig, NULL, set_up, test, tear_down)
    ADD("prompt", test_a_prompt_line_is_not_remarked_on);
    ADD("long-absence", test_only_private_lines_outwait_a_long_absence);
    ADD("bounded", test_a_reader_who_never_answers_costs_a_bounded_amount);
    ADD("in-order", test_every_line_comes_in_order);
    return g_test_run();
}
