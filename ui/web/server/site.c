#include "ui/web/server/site.h"

#include "src/common/key.h"
#include "ui/web/server/words.h"

#include <gio/gio.h>
#include <locale.h>
#include <string.h>

#define ROOT "/parlour/page"
#define WRONG_ADDRESS "/wrong-address"

/* Untranslated: its words are filled in. */
static const char wrong_address[] =
    "<!DOCTYPE html><html lang='{{language}}'><meta name='viewport' content='width=device-width'>"
    "<title>Parlour</title><p>{{wrongAddress}}";

struct Site {
    GHashTable *files; /* of SiteFile, by path; pages with words, by language */
};

static const char *type_of(const char *path)
{
    static const struct {
        const char *ending, *type;
    } types[] = {
        {".js", "text/javascript;charset=utf-8"},
        {".css", "text/css;charset=utf-8"},
        {".svg", "image/svg+xml"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(types); i++)
        if (g_str_has_suffix(path, types[i].ending))
            return types[i].type;
    return "text/html;charset=utf-8";
}

static GBytes *gzip(GBytes *plain)
{
    g_autoptr(GZlibCompressor) zlib = g_zlib_compressor_new(G_ZLIB_COMPRESSOR_FORMAT_GZIP, 9);
    g_autoptr(GOutputStream) memory = g_memory_output_stream_new_resizable();
    g_autoptr(GOutputStream) stream = g_converter_output_stream_new(memory, G_CONVERTER(zlib));
    g_output_stream_write_all(stream, g_bytes_get_data(plain, NULL), g_bytes_get_size(plain), NULL,
                              NULL, NULL);
    g_output_stream_close(stream, NULL, NULL);
    return g_memory_output_stream_steal_as_bytes(G_MEMORY_OUTPUT_STREAM(memory));
}

static void add(Site *site, const char *name, GBytes *plain)
{
    Hash hash = hash_of_bytes(plain);
    SiteFile *file = g_new(SiteFile, 1);
    *file = (SiteFile){type_of(name), g_strdup_printf("W/\"%.16s\"", hash_hex(&hash).text), plain,
                       gzip(plain)};
    g_hash_table_insert(site->files, g_strdup(name), file);
}

static void file_free(gpointer data)
{
    SiteFile *file = data;
    g_free(file->version);
    g_bytes_unref(file->plain);
    g_bytes_unref(file->gzipped);
    g_free(file);
}

/* The host is still spoken to in their own language afterwards. */
static void add_page(Site *site, GBytes *html)
{
    g_autofree char *own_language = g_strdup(g_getenv("LANGUAGE"));
    g_autofree char *own_locale = g_strdup(setlocale(LC_MESSAGES, NULL));
    g_autoptr(GBytes) advice = g_bytes_new_static(wrong_address, strlen(wrong_address));
    for (const char *const *language = page_languages; *language; language++) {
        g_autofree char *name = g_strconcat(*language, WRONG_ADDRESS, NULL);
        add(site, *language, words_fill(html, *language));
        add(site, name, words_fill(advice, *language));
    }
    g_setenv("LANGUAGE", own_language ? own_language : "", TRUE);
    setlocale(LC_MESSAGES, own_locale);
}

static void add_folder(Site *site, const char *folder)
{
    g_auto(GStrv) names = g_resources_enumerate_children(folder, 0, NULL);
    for (char **name = names; name && *name; name++) {
        g_autofree char *path = g_strconcat(folder, *name, NULL);
        g_autoptr(GBytes) bytes = g_resources_lookup_data(path, 0, NULL);
        if (g_str_has_suffix(path, "/"))
            add_folder(site, path);
        else if (g_str_equal(path, ROOT "/index.html"))
            add_page(site, bytes);
        else
            add(site, path + strlen(ROOT), g_steal_pointer(&bytes));
    }
}

Site *site_new(void)
{
    Site *site = g_new(Site, 1);
    site->files = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, file_free);
    add_folder(site, ROOT "/");
    return site;
}

void site_free(Site *site)
{
    g_hash_table_unref(site->files);
    g_free(site);
}

const SiteFile *site_find(const Site *site, const char *path, const char *accepted)
{
    if (!g_str_equal(path, "/"))
        return *path == '/' ? g_hash_table_lookup(site->files, path) : NULL;
    return g_hash_table_lookup(site->files, words_choose_language(accepted));
}

const SiteFile *site_wrong_address(const Site *site, const char *accepted)
{
    g_autofree char *name = g_strconcat(words_choose_language(accepted), WRONG_ADDRESS, NULL);
    return g_hash_table_lookup(site->files, name);
}
