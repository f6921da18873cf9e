#include "engine/formats/types/brackets.h"

#include "engine/formats/dates.h"
#include "engine/formats/types/formats.h"
#include "engine/formats/types/writing.h"

#include <glib/gi18n.h>

static const char *const field_names[FIELDS] = {"PB", "PW", "EV", "DT"};

static Span take_name(Span *text)
{
    Span name = {text->at, text->at};
    while (name.end < text->end && g_ascii_isalnum(*name.end))
        name.end++;
    text->at = name.end;
    return name;
}

static PropertyName name_of(Span given)
{
    PropertyName name = {{0}};
    gboolean has_capital = FALSE;
    for (gsize i = 0; span_length(given) > 2 && i < span_length(given); i++)
        has_capital |= g_ascii_isupper(given.at[i]);
    for (gsize length = 0; !span_is_empty(given) && length < sizeof name.text - 1; given.at++) {
        gboolean small = g_ascii_islower(*given.at);
        if (!small || !has_capital)
            name.text[length++] = (char)(small ? *given.at - 'a' + 'A' : *given.at);
    }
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
    char next = span_peek(text, 0);
    gboolean sound = span_is_empty(name) ? next == ';' || next == '(' || next == ')' : next == '[';
    return sound ? name : (Span){NULL, NULL};
}

Span brackets_find(Span text, gsize limit)
{
    for (gsize i = 0; i < limit && !span_is_empty(text); i++, text.at++)
        if (*text.at == '(' && first_name(text).at)
            return text;
    return (Span){text.end, text.end};
}

/* Whether what follows a "]" goes on as a record does. */
static gboolean ends_value(Span text)
{
    span_skip_space(&text);
    char next = span_peek(text, 0);
    if (next == ';' || next == '(' || next == ')')
        return TRUE;
    take_name(&text);
    return span_take_byte(&text, '[');
}

/* In Shift_JIS, Big5 and GBK, the second byte of a character may be "\" or "]". Where such text was
 * read as something else, only what follows can tell whether the value ends. */
static const char *garbled_value_end(Span text)
{
    const char *at = text.at;
    while (at < text.end && *at != ']') {
        gboolean high = *at & 0x80;
        at += *at == '\\' && at + 1 < text.end ? 2 : 1;
        Span rest = {at, text.end};
        if (high && span_starts(rest, "\\]") && ends_value((Span){at + 2, text.end}))
            return at + 1;
        if (high && span_starts(rest, "]") && !ends_value((Span){at + 1, text.end}))
            at++;
    }
    return at;
}

/* Takes what follows a "[", up to and with its "]". */
static Span take_value(Span *text, gboolean garbled)
{
    Span value = {text->at, garbled ? garbled_value_end(*text) : text->at};
    while (value.end < text->end && *value.end != ']')
        value.end += *value.end == '\\' && value.end + 1 < text->end ? 2 : 1;
    text->at = value.end;
    span_take(text, 1);
    return value;
}

PartKind brackets_next(Scanner *scanner, Part *part)
{
    Span *text = &scanner->rest;
    gboolean value_due = FALSE;
    while (!span_is_empty(*text)) {
        char next = *text->at;
        if (next == '[') {
            text->at++;
            *part = (Part){PART_VALUE, scanner->new_node, scanner->name,
                           take_value(text, scanner->garbled)};
            scanner->new_node = FALSE;
            return PART_VALUE;
        }
        if (g_ascii_isalnum(next) && !value_due) {
            scanner->name = name_of(take_name(text));
            value_due = TRUE;
            continue;
        }
        text->at++;
        if (g_ascii_isspace(next))
            continue;
        scanner->name = (PropertyName){{0}};
        scanner->new_node |= next == ';';
        if (next != ';' || value_due) {
            *part = (Part){next == '(' ? PART_OPEN : next == ')' ? PART_CLOSE : PART_STRAY};
            return part->kind;
        }
    }
    return PART_END;
}

static void keep(GArray *line, const Part *part, Draft *draft)
{
    if (line->len > BRACKETS_MAX_VALUES)
        draft_fail(draft, _("it has more than %d properties"), BRACKETS_MAX_VALUES);
    else if (part->kind == PART_STRAY)
        draft_fail(draft, "%s", _("it has stray text outside square brackets"));
    else if (part->kind == PART_VALUE && !*part->name.text)
        draft_fail(draft, "%s", _("a value in square brackets has no name before it"));
    else
        g_array_append_vals(line, part, 1);
}

static gboolean is_game_info(const Part *part)
{
    return part_is(part, "PB") || part_is(part, "PW") || part_is(part, "RE");
}

/* Takes the rest of a tree whose bracket is open. The main line is everything before the first
 * closing bracket, so no stack is needed. Gives whether a variation has players or a result. */
static gboolean take_tree(Scanner *scanner, GArray *line, Scanner *rest, Draft *draft)
{
    gboolean on_main = TRUE, has_games = FALSE;
    for (gsize depth = 1; depth > 0;) {
        Part part;
        PartKind kind = brackets_next(scanner, &part);
        /* A second root means that the game before it was never closed. */
        Span bracket = {scanner->rest.at - 1, scanner->rest.end};
        if (kind == PART_END || (kind == PART_OPEN && span_is(first_name(bracket), "gm"))) {
            scanner->rest = kind == PART_OPEN ? bracket : scanner->rest;
            draft_cut_short(draft);
            return FALSE;
        }
        if (kind == PART_OPEN && ++depth == GAMEFILE_MAX_DEPTH + 1)
            draft_fail(draft, _("its variations are nested more than %d deep"), GAMEFILE_MAX_DEPTH);
        if (kind == PART_CLOSE && on_main)
            *rest = (Scanner){bracket, scanner->garbled};
        on_main &= kind != PART_CLOSE;
        depth -= kind == PART_CLOSE;
        if (on_main)
            keep(line, &part, draft);
        else
            has_games |= is_game_info(&part);
    }
    rest->rest.end = scanner->rest.at;
    return has_games;
}

static void read_game(const GArray *line, Scanner rest, RecordReader read, Draft *draft)
{
    if (!draft->fault)
        read(&(Record){(const Part *)(gpointer)line->data, line->len, rest}, draft);
    draft_finish(draft);
}

/* Whether the players or the result come before the first fork. */
static gboolean is_one_game(const GArray *line)
{
    for (guint i = 1; i < line->len && g_array_index(line, Part, i).kind != PART_OPEN; i++)
        if (is_game_info(&g_array_index(line, Part, i)))
            return TRUE;
    return FALSE;
}

typedef struct {
    guint parts;
    gsize bytes;
} Shared;

/* Each branch that has players or a result, and each other line, is a game with all that leads to
 * it. What they share is read again for each, so there is a limit to that. */
static void read_collection(Scanner scanner, GArray *line, RecordReader read, Draft *draft)
{
    enum { MOST_REPEATS = 100 };
    Shared forks[GAMEFILE_MAX_DEPTH + 1] = {{0}};
    gsize depth = 0, bytes = 0, budget = MOST_REPEATS * span_length(scanner.rest);
    gboolean in_line = FALSE;
    Scanner before = scanner;
    for (Part part; brackets_next(&scanner, &part) != PART_END && !draft_is_full(draft);
         before = scanner) {
        if (part.kind == PART_OPEN && depth < GAMEFILE_MAX_DEPTH) {
            forks[depth++] = (Shared){line->len, bytes};
            in_line = TRUE;
        }
        if (part.kind != PART_CLOSE && !is_game_info(&part)) {
            keep(line, &part, draft);
            bytes += span_length(part.value) + 1;
            continue;
        }
        if (in_line && bytes > budget) {
            draft_fail(draft, "%s", _("too much of it is shared with the games before it"));
            draft_finish(draft);
            return;
        }
        if (in_line) {
            Scanner rest = {0};
            scanner = before;
            budget -= bytes;
            take_tree(&scanner, line, &rest, draft);
            read_game(line, rest, read, draft);
        }
        in_line = FALSE;
        depth -= depth > 0;
        g_array_set_size(line, forks[depth].parts);
        bytes = forks[depth].bytes;
    }
}

void brackets_read_all(Span text, RecordReader read, Draft *draft)
{
    g_autoptr(GArray) line = g_array_new(FALSE, FALSE, sizeof(Part));
    for (text = brackets_find(text, G_MAXSIZE); !span_is_empty(text) && !draft_is_full(draft);) {
        Scanner scanner = {text, draft->garbled}, rest = {0};
        scanner.rest.at++;
        keep(g_array_set_size(line, 0), &(Part){PART_OPEN}, draft);
        gboolean has_games = take_tree(&scanner, line, &rest, draft);

        /* Moves between two trees have lost a bracket, and were part of one of them. */
        Span next = brackets_find(scanner.rest, G_MAXSIZE), between = {scanner.rest.at, next.at};
        if (span_after(between, "b[").at || span_after(between, "w[").at)
            draft_fail(draft, "%s", _("moves follow its closing bracket"));
        if (has_games && !draft->fault && !is_one_game(line))
            read_collection((Scanner){{text.at, between.at}, draft->garbled},
                            g_array_set_size(line, 0), read, draft);
        else
            read_game(line, rest, read, draft);
        text = next;
    }
}

gboolean name_is_plain(const char *name)
{
    return strlen(name) < sizeof(PropertyName) &&
           strspn(name, "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789") == strlen(name);
}

Span record_find(const Record *record, const char *name)
{
    for (guint i = 0; i < record->count; i++)
        if (part_is(&record->parts[i], name))
            return span_trim(record->parts[i].value);
    return (Span){NULL, NULL};
}

void brackets_read_fields(const Record *record, Draft *draft)
{
    for (Field field = 0; field < FIELDS; field++) {
        Span fuller = field == FIELD_DATE ? record_find(record, "DATE") : (Span){NULL, NULL};
        draft_set_field(draft, field, fuller.at ? fuller : record_find(record, field_names[field]),
                        TRUE);
    }
}

void brackets_append(GString *text, const char *name, const char *value)
{
    g_string_append_c(g_string_append(text, name), '[');
    writer_escape(text, value, "]");
    g_string_append_c(text, ']');
}

void brackets_append_fields(GString *text, const GameFacts *facts, const char *day)
{
    const char *values[FIELDS] = {facts->names[0], facts->names[1], facts->event, day};
    for (Field field = 0; field < FIELDS; field++)
        if (*values[field])
            brackets_append(text, field_names[field], values[field]);
    if (strcmp(day, facts->date) != 0 && !date_read(facts->date).whole)
        brackets_append(text, "DATE", facts->date);
}

void brackets_append_wrapped(GString *text, const char *wrapper, const Note *note)
{
    g_string_append_printf(text, "%s[%s:", wrapper, note->name);
    writer_escape(text, note->value, "]:");
    g_string_append_c(text, ']');
}

char *brackets_unwrap(Span *value)
{
    enum { LONGEST = 80 };
    Span name = span_take(value, span_count_until(*value, ":"));
    span_take(value, 1);
    return g_strndup(name.at, MIN(span_length(name), LONGEST));
}
