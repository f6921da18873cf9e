/* The input is a backup without its checksum, which anyone can add. One that is accepted must open
 * or be refused with a reason, as any database is. */
#include "src/store/backup.h"
#include "src/store/contents.h"
#include "tests/fuzz/fuzz.h"

#include <glib/gstdio.h>
#include <sodium.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_assert(sodium_init() >= 0);
    g_autofree char *folder = g_dir_make_tmp("parlour-XXXXXX", NULL);
    g_autofree char *path = g_build_filename(folder, "backup", NULL);
    g_autofree char *database = g_build_filename(folder, "database", NULL);
    Hash sum, secret;
    crypto_generichash(sum.bytes, sizeof sum, data, size, NULL, 0);
    g_autoptr(GString) file = g_string_new_len((const char *)data, (gssize)size);
    g_string_append_len(file, (const char *)sum.bytes, sizeof sum);
    g_assert(g_file_set_contents_full(path, file->str, (gssize)file->len, G_FILE_SET_CONTENTS_NONE,
                                      S_IRUSR | S_IWUSR, NULL));

    g_autoptr(GError) error = NULL;
    g_autofree char *settings = backup_unpack(path, database, &secret, &error);
    Store *store = settings ? store_open(database, &error) : NULL;
    g_assert(!store != !error);
    if (store) {
        store_contents(store);
        store_close(store);
    }

    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name; (name = g_dir_read_name(listing));) {
        g_autofree char *left = g_build_filename(folder, name, NULL);
        g_unlink(left);
    }
    g_rmdir(folder);
    return 0;
}
