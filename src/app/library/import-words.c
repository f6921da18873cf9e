#include "src/app/library/import-words.h"

#include "src/common/text.h"

#include <glib/gi18n.h>

/* The sentence has a place for the count, and is left out if that is 0. */
static void add_count(GString *text, const char *sentence, guint count)
{
    if (count == 0)
        return;
    g_string_append(text, text->len ? " " : "");
    g_string_append_printf(text, sentence, count);
}

char *import_describe(const ImportTally *tally)
{
    GString *text = g_string_new(NULL);
    if (tally->added || !tally->duplicates)
        g_string_printf(text,
                        ngettext("%u game was added to the library.",
                                 "%u games were added to the library.", tally->added),
                        tally->added);
    add_count(text,
              ngettext("%u game was in the library already.",
                       "%u games were in the library already.", tally->duplicates),
              tally->duplicates);
    add_count(text,
              ngettext("Names, details or notes were filled in for %u game.",
                       "Names, details or notes were filled in for %u games.", tally->filled),
              tally->filled);
    add_count(text,
              ngettext("In %u game, details that contradict the library’s were left out.",
                       "In %u games, details that contradict the library’s were left out.",
                       tally->differing),
              tally->differing);
    return g_string_free(text, FALSE);
}

char *import_describe_undo(const ImportUndo *undo)
{
    GString *text = g_string_new(NULL);
    g_autofree char *title = text_clean(undo->title);
    if (undo->removed || undo->reverted || undo->kept)
        g_string_printf(text, _("The import of “%s” was undone."), title);
    else
        g_string_printf(text, _("The import of “%s” had changed nothing."), title);
    add_count(text, ngettext("%u game was removed.", "%u games were removed.", undo->removed),
              undo->removed);
    add_count(text,
              ngettext("%u game is as it was before.", "%u games are as they were before.",
                       undo->reverted),
              undo->reverted);
    add_count(text,
              ngettext("%u game keeps its notes, since you have worked on it.",
                       "%u games keep their notes, since you have worked on them.", undo->kept),
              undo->kept);
    return g_string_free(text, FALSE);
}

char *import_title(char **paths)
{
    guint count = g_strv_length(paths);
    g_autofree char *name = count == 1
                                ? g_filename_display_basename(paths[0])
                                : g_strdup_printf(ngettext("%u file", "%u files", count), count);
    return text_clean(name);
}
