#include "engine/formats/tree.h"

#include "engine/formats/formats.h"

#include <glib/gi18n.h>

static const char *const field_names[FIELDS] = {"pb", "pw", "ev", "dt"};

static Span take_name(Span *text)
{
    Span name = {text->at, text->at};
    while (name.end < text->end && g_ascii_isalnum(*name.end))
        name.end++;
    text->at = name.end;
    return name;
}

/* The name of the property that follows "(;", or empty for an empty node; NULL if it is no tree. */
static Span first_name(Span text)
{
    if (!span_take_byte(&text, '(') || !span_take_byte(&text, ';'))
        return (Span){NULL, NULL};
    span_skip_space(&text);
    Span name = take_name(&text);
    span_skip_space(&text);
    gboolean sound = span_count(span_take(&text, 1), span_is_empty(name) ? ";()" : "[");
    return sound ? name : (Span){NULL, NULL};
}

Span tree_find(Span text, gsize limit)
{
    for (gsize i = 0; i < limit && !span_is_empty(text); i++, text.at++)
        if (*text.at == '(' && first_name(text).at)
            return text;
    return (Span){text.end, text.end};
}

/* Takes what follows a "[", up to and with its "]". */
static Span take_value(Span *text)
{
    Span value = {text->at, text->at};
    while (value.end < text->end && *value.end != ']')
        value.end += *value.end == '\\' && value.end + 1 < text->end ? 2 : 1;
    text->at = value.end;
    span_take(text, 1);
    return value;
}

static void keep(GArray *line, Property property, Draft *draft)
{
    if (line->len == TREE_MAX_VALUES)
        draft_fail(draft, _("it has more than %d properties"), TREE_MAX_VALUES);
    else if (span_is_empty(property.name))
        draft_fail(draft, "%s", _("a value in square brackets has no name before it"));
    else
        g_array_append_val(line, property);
}

/* Takes properties up to the next round bracket, into `line` unless that is NULL. */
static void take_nodes(Span *text, GArray *line, Draft *draft)
{
    Span name = {NULL, NULL};
    gboolean value_due = FALSE;
    while (!span_is_empty(*text) && *text->at != '(' && *text->at != ')') {
        char next = *text->at;
        if (next == '[') {
            text->at++;
            Span value = take_value(text);
            value_due = FALSE;
            if (line)
                keep(line, (Property){name, value}, draft);
        } else if (g_ascii_isalnum(next) && !value_due) {
            name = take_name(text);
            value_due = TRUE;
        } else {
            if (line && !g_ascii_isspace(next) && (next != ';' || value_due))
                draft_fail(draft, "%s", _("it has stray text outside square brackets"));
            name = next == ';' ? (Span){NULL, NULL} : name;
            text->at++;
        }
    }
}

/* The main line is everything before the first closing bracket, so no stack is needed. */
static void take_tree(Span *text, GArray *line, Draft *draft)
{
    gsize depth = 0;
    do {
        /* A second root means that the game before it was never closed. */
        if (span_is_empty(*text) || (depth > 0 && span_is(first_name(*text), "gm"))) {
            draft_cut_short(draft);
            return;
        }
        if (*text->at++ == ')') {
            line = NULL;
            depth--;
        } else if (++depth == GAMEFILE_MAX_DEPTH + 1) {
            draft_fail(draft, _("its variations are nested more than %d deep"), GAMEFILE_MAX_DEPTH);
        }
        if (depth > 0)
            take_nodes(text, line, draft);
    } while (depth > 0);
}

void tree_read_all(Span text, TreeReader read, Draft *draft)
{
    g_autoptr(GArray) line = g_array_new(FALSE, FALSE, sizeof(Property));
    for (text = tree_find(text, G_MAXSIZE); !span_is_empty(text) && !draft_is_full(draft);) {
        g_array_set_size(line, 0);
        take_tree(&text, line, draft);

        /* Moves between two trees have lost a bracket, and were part of one of them. */
        Span next = tree_find(text, G_MAXSIZE), between = {text.at, next.at};
        if (span_after(between, "b[").at || span_after(between, "w[").at)
            draft_fail(draft, "%s", _("moves follow its closing bracket"));
        if (!draft->fault)
            read((const Property *)(gpointer)line->data, line->len, draft);
        draft_finish(draft);
        text = next;
    }
}

gboolean property_is(const Property *property, const char *name)
{
    Span given = property->name;
    if (span_is(given, name))
        return TRUE;
    if (span_length(given) <= 2)
        return FALSE;
    for (; !span_is_empty(given); given.at++)
        if (!g_ascii_islower(*given.at) && g_ascii_tolower(*given.at) != *name++)
            return FALSE;
    return *name == '\0';
}

Colour property_mover(const Property *property)
{
    return property_is(property, "b")   ? COLOUR_BLACK
           : property_is(property, "w") ? COLOUR_WHITE
                                        : COLOUR_NONE;
}

Span property_find(const Property *properties, guint count, const char *name)
{
    for (guint i = 0; i < count; i++)
        if (span_length(properties[i].name) > 1 && property_is(&properties[i], name))
            return span_trim(properties[i].value);
    return (Span){NULL, NULL};
}

void tree_read_fields(const Property *properties, guint count, Draft *draft)
{
    for (Field field = 0; field < FIELDS; field++)
        draft_set_field(draft, field, property_find(properties, count, field_names[field]), TRUE);
}

void tree_append_fields(GString *text, const GameFacts *facts)
{
    const char *values[FIELDS] = {facts->names[0], facts->names[1], facts->event, facts->date};
    for (Field field = 0; field < FIELDS; field++) {
        if (!*values[field])
            continue;
        for (const char *letter = field_names[field]; *letter; letter++)
            g_string_append_c(text, g_ascii_toupper(*letter));
        g_string_append_c(text, '[');
        writer_escape(text, values[field], ']');
        g_string_append_c(text, ']');
    }
}
