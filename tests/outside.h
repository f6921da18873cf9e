/* Finds the test data that is kept outside the repository. */
#pragma once

#include <glib.h>

/* Marks the test as skipped, and returns NULL, if the file is absent. */
static inline char *outside_data(const char *name)
{
    const char *data = g_getenv("PARLOUR_TEST_DATA");
    g_autofree char *usual = g_test_build_filename(G_TEST_DIST, "..", "shared", "data", NULL);
    g_autofree char *path = g_build_filename(data ? data : usual, name, NULL);
    if (g_file_test(path, G_FILE_TEST_EXISTS))
        return g_steal_pointer(&path);
    g_test_skip_printf("%s is absent", path);
    return NULL;
}
