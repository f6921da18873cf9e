#include "src/session/computer/cores.h"

#include <stdatomic.h>

enum { CORES = 2, SEARCHERS = 6, SEARCHES = 5 };

typedef struct {
    atomic_int running, done;
} Tally;

static gpointer search(gpointer data)
{
    Tally *tally = data;
    for (int i = 0; i < SEARCHES; i++) {
        int core = core_take(g_get_user_data_dir(), CORES, NULL, NULL);
        g_assert_cmpint(core, !=, NO_CORE);
        g_assert_cmpint(++tally->running, <=, CORES);
        g_usleep(1000); /* the search itself */
        tally->running--;
        tally->done++;
        core_give_back(core);
    }
    return NULL;
}

static void test_no_more_search_than_there_are_cores(void)
{
    g_mkdir_with_parents(g_get_user_data_dir(), 0700);
    Tally tally = {0};
    GThread *threads[SEARCHERS];
    for (int i = 0; i < SEARCHERS; i++)
        threads[i] = g_thread_new(NULL, search, &tally);
    for (int i = 0; i < SEARCHERS; i++)
        g_thread_join(threads[i]);
    g_assert_cmpint(tally.done, ==, (gint64)SEARCHERS * SEARCHES);
}

static gpointer wait_in_vain(gpointer cancellable)
{
    g_autoptr(GError) error = NULL;
    g_assert_cmpint(core_take(g_get_user_data_dir(), CORES, cancellable, &error), ==, NO_CORE);
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    return NULL;
}

static void test_a_wait_can_be_cancelled(void)
{
    g_mkdir_with_parents(g_get_user_data_dir(), 0700);
    int held[CORES];
    for (int i = 0; i < CORES; i++)
        held[i] = core_take(g_get_user_data_dir(), CORES, NULL, NULL);
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    GThread *thread = g_thread_new(NULL, wait_in_vain, cancellable);
    g_cancellable_cancel(cancellable);
    g_thread_join(thread);
    for (int i = 0; i < CORES; i++)
        core_give_back(held[i]);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/cores/one-search-each", test_no_more_search_than_there_are_cores);
    g_test_add_func("/cores/cancelled", test_a_wait_can_be_cancelled);
    return g_test_run();
}
