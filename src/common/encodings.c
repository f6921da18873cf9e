#include "src/common/encodings.h"

#include <glib/gi18n.h>

/* Where Windows extends a character set, its version is the one that files have. A language that is
 * in no row is taken to be Western. */
/* Untranslated: the codes of languages. */
static const Encoding encodings[] = {
    {"windows-1252", N_("Western"), "C"},
    {"GB18030", N_("Chinese, Simplified"), "zh"},
    {"Big5", N_("Chinese, Traditional"), "zh_TW zh_HK zh_MO zh"},
    {"Windows-31J", N_("Japanese"), "ja"},
    {"EUC-JP", N_("Japanese"), "ja"},
    {"CP949", N_("Korean"), "ko"},
    {"windows-1251", N_("Cyrillic"), "ru uk be bg sr mk kk ky mn"},
    {"KOI8-R", N_("Cyrillic"), "ru"},
    {"windows-1250", N_("Central European"), "pl cs sk hu sl hr bs ro sq sr@latin"},
    {"windows-1257", N_("Baltic"), "et lv lt"},
    {"windows-1253", N_("Greek"), "el"},
    {"windows-1254", N_("Turkish"), "tr az"},
    {"windows-1255", N_("Hebrew"), "he"},
    {"windows-1256", N_("Arabic"), "ar fa ur"},
    {"windows-1258", N_("Vietnamese"), "vi"},
    {"windows-874", N_("Thai"), "th"},
};

static void add_once(GPtrArray *list, const Encoding *encoding)
{
    if (!g_ptr_array_find(list, encoding, NULL))
        g_ptr_array_add(list, (gpointer)encoding);
}

GPtrArray *encodings_by_likelihood(const char *const *languages)
{
    GPtrArray *list = g_ptr_array_new();
    for (; *languages; languages++) {
        for (gsize i = 0; i < G_N_ELEMENTS(encodings); i++) {
            g_auto(GStrv) readers = g_strsplit(encodings[i].languages, " ", -1);
            if (g_strv_contains((const char *const *)readers, *languages))
                add_once(list, &encodings[i]);
        }
    }
    for (gsize i = 0; i < G_N_ELEMENTS(encodings); i++)
        add_once(list, &encodings[i]);
    return list;
}
