#include "engine/formats/notes.h"

#include "engine/formats/span.h"

enum { LONGEST_NAME = 64 };

gboolean notes_next(Notes *notes, Note *note)
{
    if (!*notes || !**notes)
        return FALSE;
    note->name = *notes;
    note->value = note->name + strlen(note->name) + 1;
    *notes = note->value + strlen(note->value) + 1;
    return TRUE;
}

const char *notes_find(Notes notes, const char *name)
{
    for (Note note; notes_next(&notes, &note);)
        if (strcmp(note.name, name) == 0)
            return note.value;
    return NULL;
}

gboolean name_is_among(const char *name, const char *names)
{
    gsize length = strlen(name);
    for (const char *at = names; length > 0 && (at = strstr(at + 1, name));)
        if (at[-1] == ' ' && at[length] == ' ')
            return TRUE;
    return FALSE;
}

gsize notes_size(Notes notes)
{
    Notes rest = notes;
    for (Note note; notes_next(&rest, &note);)
        continue;
    return notes ? (gsize)(rest - notes) : 0;
}

static void append_value(GString *list, const char *value)
{
    g_autofree char *mended =
        g_utf8_validate(value, -1, NULL) ? NULL : g_utf8_make_valid(value, -1);
    for (const char *p = mended ? mended : value; *p; p = g_utf8_next_char(p)) {
        if (g_ascii_isprint(*p) || *p == '\n' || *p == '\t')
            g_string_append_c(list, *p);
        else if (*p == '\r')
            g_string_append(list, p[1] == '\n' ? "" : "\n");
        else
            g_string_append_unichar(
                list, g_unichar_iscntrl(g_utf8_get_char(p)) ? ' ' : g_utf8_get_char(p));
    }
}

void notes_add(GString *list, const char *name, const char *value)
{
    for (int i = 0; i == 0 || (i < LONGEST_NAME && *name && name[i]); i++)
        g_string_append_c(list, g_ascii_isalnum(name[i]) ? name[i] : '_');
    g_string_append_c(list, '\0');
    append_value(list, value);
    g_string_append_c(list, '\0');
}

void notes_format_seconds(gint64 milliseconds, char text[G_ASCII_DTOSTR_BUF_SIZE])
{
    g_ascii_formatd(text, G_ASCII_DTOSTR_BUF_SIZE, "%.13g", (double)milliseconds / 1000);
}

gint64 notes_read_seconds(const char *text)
{
    static const double longest = 1e9;
    char *end = NULL;
    if (!text || !g_ascii_isdigit(*text))
        return -1;
    double seconds = g_ascii_strtod(text, &end);
    return seconds < longest && !*end ? (gint64)(seconds * 1000 + 0.5) : -1;
}

const char *note_label(const Note *note, int size, int *point)
{
    Span value = span_of(note->value);
    if (strcmp(note->name, NOTE_LABEL) != 0 || span_peek(value, 2) != ':')
        return NULL;
    int column = g_ascii_tolower(value.at[0]) - 'a', row = g_ascii_tolower(value.at[1]) - 'a';
    if (MIN(column, row) < 0 || MAX(column, row) >= size)
        return NULL;
    *point = row * size + column;
    return value.at + 3;
}
