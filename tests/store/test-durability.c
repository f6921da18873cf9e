/* What is written is not lost: to a power cut, to another program's lock, or to a second start. */
#include "src/store/chat.h"
#include "src/store/sql/query.h"

#include <glib/gstdio.h>
#include <sys/syscall.h>
#include <unistd.h>

static const Key bo = {{1}};
/* NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables) */
static GAsyncQueue *flushed; /* the names of files, while a test listens */

/* It takes the place of the C library's. */
int fdatasync(int file) /* NOLINT(readability-inconsistent-declaration-parameter-name) */
{
    g_autofree char *link = g_strdup_printf("/proc/self/fd/%d", file);
    GAsyncQueue *queue = g_atomic_pointer_get(&flushed);
    if (queue)
        g_async_queue_push(queue, g_file_read_link(link, NULL));
    return (int)syscall(SYS_fdatasync, file);
}

/* NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables) */
static char *folder;

static char *new_path(void)
{
    static int count;
    return g_strdup_printf("%s/%d.db", folder, ++count);
}

static void remove_folder(void)
{
    g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
    for (const char *name; (name = g_dir_read_name(files));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_remove(path);
    }
    g_rmdir(folder);
}

static void say(Store *store, const char *text)
{
    store_save_chat(store, &(StoredLine){bo, .text = text}, NULL);
}

static void add_text(const StoredLine *line, gpointer all)
{
    g_string_append(all, line->text);
}

static void assert_file_holds(const char *path, const char *wanted)
{
    g_autoptr(Store) reader = store_open_read_only(path, NULL);
    g_autoptr(GString) all = g_string_new(NULL);
    store_read_chat(reader, &bo, 100, add_text, all);
    g_assert_cmpstr(all->str, ==, wanted);
}

static void test_a_commit_reaches_the_disk_unasked(void)
{
    g_autofree char *path = new_path();
    store_close(store_open(path, NULL));
    g_autoptr(GAsyncQueue) names = g_async_queue_new_full(g_free);
    g_autoptr(Store) store = store_open(path, NULL);
    say(store, "SQLite flushes a new log by itself");
    g_atomic_pointer_set(&flushed, names);
    for (int i = 0; i < 2; i++) {
        say(store, "but not what follows");
        g_autofree char *name = g_async_queue_timeout_pop(names, 30 * G_TIME_SPAN_SECOND);
        g_assert_nonnull(name);
        g_assert_true(g_str_has_suffix(name, ".db-wal"));
    }
    g_clear_pointer(&store, store_close);
    g_atomic_pointer_set(&flushed, NULL);
}

static void test_chat_outwaits_a_long_write(void)
{
    g_autofree char *path = new_path();
    g_autoptr(Store) store = store_open(path, NULL);
    g_autoptr(Store) other = store_open(path, NULL);
    g_assert_true(query_begin(other));
    say(store, "a");
    say(store, "b");
    g_autoptr(GError) error = NULL;
    g_assert_false(store_check_saved(store, &error));
    g_assert_nonnull(strstr(error->message, "another program has locked it"));

    g_assert_true(query_commit(other, TRUE));
    say(store, "c");
    while (query_has_backlog(store))
        g_main_context_iteration(NULL, TRUE);
    g_assert_true(store_check_saved(store, NULL));
    assert_file_holds(path, "abc");
}

static gpointer start_once(gpointer path)
{
    g_autoptr(GError) error = NULL;
    G_GNUC_UNUSED g_autoptr(Store) store = store_open(path, &error);
    g_assert_no_error(error);
    return NULL;
}

static void test_first_starts_at_once_all_succeed(void)
{
    for (int round = 0; round < 10; round++) {
        g_autofree char *path = new_path();
        GThread *threads[4];
        for (gsize i = 0; i < G_N_ELEMENTS(threads); i++)
            threads[i] = g_thread_new("start", start_once, path);
        for (gsize i = 0; i < G_N_ELEMENTS(threads); i++)
            g_thread_join(threads[i]);
    }
}

static void test_a_cleared_conversation_leaves_no_trace(void)
{
    g_autofree char *path = new_path(), *log = g_strconcat(path, "-wal", NULL);
    g_autoptr(Store) store = store_open(path, NULL);
    say(store, "our secret");
    store_clear_chat(store, &bo);
    const char *const files[] = {path, log};
    for (gsize i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autofree char *bytes = NULL;
        gsize size;
        g_assert_true(g_file_get_contents(files[i], &bytes, &size, NULL));
        g_assert_null(memmem(bytes, size, "secret", strlen("secret")));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    folder = g_dir_make_tmp("parlour-XXXXXX", NULL);
    g_test_add_func("/durability/flush", test_a_commit_reaches_the_disk_unasked);
    g_test_add_func("/durability/long-write", test_chat_outwaits_a_long_write);
    g_test_add_func("/durability/first-starts", test_first_starts_at_once_all_succeed);
    g_test_add_func("/durability/clear", test_a_cleared_conversation_leaves_no_trace);
    int status = g_test_run();
    remove_folder();
    return status;
}
