#include "ui/web/server/logic/book.h"

#include "src/common/error.h"
#include "src/common/json.h"
#include "src/common/limits.h"
#include "src/common/text.h"
#include "src/common/textfile.h"
#include "src/common/time.h"

#include <errno.h>
#include <ftw.h>
#include <glib/gi18n.h>
#include <sodium.h>
#include <stdio.h>
#include <string.h>

enum { OPEN_FOLDERS = 8, PRIVATE_FILE = 0600 };

static char *entry_path(const char *folder, const char *id)
{
    return g_strdup_printf("%s/%s.json", folder, id);
}

BookEntry book_entry_new(const char *name, const char *typed)
{
    BookEntry entry = {.name = g_strdup(name), .typed = g_strdup(typed)};
    guint8 id[GUEST_ID_SIZE];
    randombytes_buf(id, sizeof id);
    sodium_bin2hex(entry.id, sizeof entry.id, id, sizeof id);
    return entry;
}

static gboolean read_entry(const char *path, BookEntry *entry)
{
    g_autofree char *text = textfile_read(path, MAX_SETTINGS_FILE, NULL);
    g_autoptr(json_t) json = text ? json_read_object(text, strlen(text), NULL) : NULL;
    const char *name = json_get_text(json, "name"), *typed = json_get_text(json, "typed");
    if (!name || !typed || !json_get_hex(json, "token_hash", &entry->token_hash, HASH_SIZE))
        return FALSE;
    entry->name = text_force_name(name);
    entry->typed = text_force_name(typed);
    entry->played = json_get_flag(json, "played");
    entry->seen = json_get_number(json, "seen", YEAR_10000);
    entry->inside = json_get_flag(json, "inside");
    entry->renamed = json_get_flag(json, "renamed");
    entry->readmitted = json_get_flag(json, "readmitted");
    return TRUE;
}

GArray *book_load(const char *folder, GPtrArray *damaged)
{
    GArray *entries = g_array_new(FALSE, FALSE, sizeof(BookEntry));
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *file; listing && (file = g_dir_read_name(listing));) {
        BookEntry entry = {0};
        guint8 id[GUEST_ID_SIZE];
        g_strlcpy(entry.id, file, sizeof entry.id);
        if (!hex_decode(entry.id, id, sizeof id))
            continue;

        const char *ending = file + strlen(entry.id);
        g_autofree char *path = entry_path(folder, entry.id);
        if (!*ending && !g_file_test(path, G_FILE_TEST_EXISTS))
            book_erase_profile(folder, entry.id, NULL);
        if (!g_str_equal(ending, ".json"))
            continue;
        if (read_entry(path, &entry))
            g_array_append_val(entries, entry);
        else
            g_ptr_array_add(damaged, g_filename_display_name(path));
    }
    return entries;
}

gboolean book_save(const char *folder, const BookEntry *entry, GError **error)
{
    g_autoptr(json_t) json =
        json_pack("{ss ss sb so sI sb sb sb}", "name", entry->name, "typed", entry->typed, "played",
                  entry->played, "token_hash", json_hex(&entry->token_hash, HASH_SIZE), "seen",
                  (json_int_t)entry->seen, "inside", entry->inside, "renamed", entry->renamed,
                  "readmitted", entry->readmitted);
    g_autofree char *text = json_write(json, JSON_COMPACT), *path = entry_path(folder, entry->id);
    return g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, PRIVATE_FILE,
                                    error);
}

static int remove_one(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    return remove(path);
}

static gboolean erase(const char *path, GError **error)
{
    if (nftw(path, remove_one, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS) == 0 || errno == ENOENT)
        return TRUE;
    const char *cause = g_strerror(errno);
    g_autofree char *shown = g_filename_display_name(path);
    return fail(error, _("Cannot change %s: %s."), shown, cause);
}

gboolean book_erase_entry(const char *folder, const char *id, GError **error)
{
    g_autofree char *path = entry_path(folder, id);
    return erase(path, error);
}

gboolean book_erase_profile(const char *folder, const char *id, GError **error)
{
    g_autofree char *path = g_build_filename(folder, id, NULL);
    return erase(path, error);
}
