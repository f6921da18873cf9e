/* RenjuNet's database: XML that lists rules, players and tournaments, and then games that refer to
 * them by number. */
#include "engine/formats/draft/results.h"
#include "engine/formats/memory.h"
#include "engine/formats/moves.h"
#include "engine/formats/types/formats.h"

#include <glib/gi18n.h>

/* The parser keeps an element's text and attributes whole, the latter on the stack. */
enum { CHUNK = 16 * 1024, LONGEST_ELEMENT = 256 * 1024, DEEPEST = 32, MOST_ENTRIES = 1000000 };

/* Untranslated: the format's own words, of which these are read. */
static const char game_attributes[] = " black white bresult tournament rule round opening ",
                  entry_attributes[] = " id name surname category start year city rule ",
                  entry_elements[] = " rule player tournament city opening ";

typedef struct {
    Draft *draft;
    GHashTable *entries; /* from "player 12" to its attributes, as Notes */
    gsize unchecked;     /* bytes of them since memory was last asked for */
    gsize quiet;         /* bytes since the parser last found anything */
    guint depth;
    gboolean in_game;
} Reading;

static const char *look_up(const Reading *reading, const char *kind, Notes from, const char *name)
{
    const char *id = notes_find(from, name);
    g_autofree char *key = id ? g_strconcat(kind, " ", id, NULL) : NULL;
    return key ? g_hash_table_lookup(reading->entries, key) : NULL;
}

static Span value_of(Notes attributes, const char *name)
{
    const char *value = notes_find(attributes, name);
    return span_of(value ? value : "");
}

static void read_player(const Reading *reading, Notes game, const char *colour, Field field)
{
    Notes player = look_up(reading, "player", game, colour);
    g_autofree char *name =
        g_strconcat(value_of(player, "name").at, " ", value_of(player, "surname").at, NULL);
    draft_set_field(reading->draft, field, span_of(name), FALSE);
}

static void begin_game(Reading *reading, Notes game)
{
    Draft *draft = reading->draft;
    Notes event = look_up(reading, "tournament", game, "tournament");
    Notes rule = look_up(reading, "rule", notes_find(game, "rule") ? game : event, "rule");
    gboolean gomoku =
        span_is(value_of(rule, "category"), "2") || span_after(value_of(rule, "name"), "gomoku").at;
    draft_board(draft, gomoku ? &game_gomoku_standard : &game_renju, game_renju.size);
    read_player(reading, game, "black", FIELD_BLACK);
    read_player(reading, game, "white", FIELD_WHITE);
    draft_set_field(draft, FIELD_EVENT, value_of(event, "name"), FALSE);
    Span day = value_of(event, "start"), points = value_of(game, "bresult");
    draft_set_field(draft, FIELD_DATE, span_is_empty(day) ? value_of(event, "year") : day, FALSE);
    draft->winner = span_is(points, "1")     ? WINNER_BLACK
                    : span_is(points, "0")   ? WINNER_WHITE
                    : span_is(points, "0.5") ? WINNER_DRAW
                                             : WINNER_NONE;

    draft_tag(draft, TAG_RULES, value_of(rule, "name"), FALSE);
    draft_tag(draft, TAG_ROUND, value_of(game, "round"), FALSE);
    draft_tag(draft, TAG_SITE, value_of(look_up(reading, "city", event, "city"), "name"), FALSE);
    draft_tag(draft, "ON", value_of(look_up(reading, "opening", game, "opening"), "name"), FALSE);
    for (Note attribute; notes_next(&game, &attribute);)
        if (!name_is_among(attribute.name, game_attributes))
            draft_tag(draft, attribute.name, span_of(attribute.value), FALSE);
    reading->in_game = TRUE;
}

static void keep_entry(Reading *reading, const char *kind, const GString *attributes,
                       GError **error)
{
    enum { BATCH = 4 * 1024 * 1024, OVERHEAD = 200 };
    const char *id = notes_find(attributes->str, "id");
    guint count = g_hash_table_size(reading->entries);
    reading->unchecked = (reading->unchecked + 2 * attributes->len + OVERHEAD) % BATCH;
    gboolean due = reading->unchecked < 2 * attributes->len + OVERHEAD;
    if (count == MOST_ENTRIES || (due && !memory_allows(BATCH + (gsize)count * OVERHEAD / 4)))
        g_set_error_literal(error, G_MARKUP_ERROR, G_MARKUP_ERROR_INVALID_CONTENT, "");
    else if (id)
        g_hash_table_insert(reading->entries, g_strconcat(kind, " ", id, NULL),
                            g_memdup2(attributes->str, attributes->len + 1));
}

static void on_start(GMarkupParseContext *context, const char *element, const char **names,
                     const char **values, gpointer data, GError **error)
{
    enum { LONGEST_VALUE = 2 * SAVED_MAX_TEXT };
    Reading *reading = data;
    reading->quiet = 0;
    gboolean game = strcmp(element, "game") == 0;
    if (++reading->depth > DEEPEST || (game && reading->in_game)) {
        g_set_error_literal(error, G_MARKUP_ERROR, G_MARKUP_ERROR_INVALID_CONTENT, "");
        return;
    }
    g_autoptr(GString) attributes = g_string_new(NULL);
    for (; *names; names++, values++)
        if ((game || name_is_among(*names, entry_attributes)) && strlen(*values) <= LONGEST_VALUE)
            notes_add(attributes, *names, *values);
    if (game)
        begin_game(reading, attributes->str);
    else if (name_is_among(element, entry_elements))
        keep_entry(reading, element, attributes, error);
}

static void on_end(GMarkupParseContext *context, const char *element, gpointer data, GError **error)
{
    Reading *reading = data;
    reading->quiet = 0;
    reading->depth--;
    if (strcmp(element, "game") == 0) {
        reading->in_game = FALSE;
        draft_finish(reading->draft);
    }
}

static void on_text(GMarkupParseContext *context, const char *text, gsize length, gpointer data,
                    GError **error)
{
    Reading *reading = data;
    const char *element = g_markup_parse_context_get_element(context);
    Span rest = span_trim((Span){text, text + length}), word;
    if (!reading->in_game || span_is_empty(rest))
        return;
    if (strcmp(element, "info") == 0)
        draft_note(reading->draft, NOTE_COMMENT, rest, FALSE);
    while (strcmp(element, "move") == 0 && moves_next(&rest, &word) != WORD_END)
        draft_add_word(reading->draft, word, COLOUR_NONE);
}

static gboolean recognises(Span text)
{
    Span head = span_trim(span_take(&text, MAX_PREAMBLE));
    return span_starts(head, "<") && span_after(head, "<database").at;
}

static Span declared_charset(Span bytes)
{
    Span heading = span_take(&bytes, span_count_until(bytes, ">"));
    Span name = span_after(heading, "encoding");
    span_take(&name, span_count(name, "=\"' "));
    return span_take(&name, span_count_until(name, "\"'"));
}

static void read_file(Span text, Draft *draft)
{
    static const GMarkupParser parser = {on_start, on_end, on_text};
    g_autoptr(GHashTable) entries = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    Reading reading = {draft, entries};
    g_autoptr(GMarkupParseContext) context =
        g_markup_parse_context_new(&parser, G_MARKUP_TREAT_CDATA_AS_TEXT, &reading, NULL);
    gboolean sound = TRUE;
    while (sound && !span_is_empty(text) && !draft_is_full(draft)) {
        Span chunk = span_take(&text, CHUNK);
        reading.quiet += CHUNK;
        sound = reading.quiet <= LONGEST_ELEMENT &&
                g_markup_parse_context_parse(context, chunk.at, (gssize)span_length(chunk), NULL);
    }
    if (sound && g_markup_parse_context_end_parse(context, NULL))
        return;
    int line;
    g_markup_parse_context_get_position(context, &line, NULL);
    draft_fail(draft, _("at line %d the XML is damaged or too large, and reading stopped"), line);
    draft_finish(draft);
}

const FileReader reader_rif = {
    .recognises = recognises, .read = read_file, .declared = declared_charset, .charset = "UTF-8"};
