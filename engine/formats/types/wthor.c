/* The WTHOR database of Reversi games, whose names are in two files beside it. */
#include "engine/formats/draft/results.h"
#include "engine/formats/load.h"
#include "engine/formats/types/formats.h"

#include <glib/gi18n.h>

enum { HEADER = 16, RECORD = 68, PLAYER_WIDTH = 20, EVENT_WIDTH = 26, MAX_NAMES = 65536 };
enum { AT_GAMES = 4, AT_NAMES = 8, AT_YEAR = 10, AT_SIZE = 12, AT_KIND = 13 };
enum { AT_EVENT = 0, AT_BLACK = 2, AT_WHITE = 4, AT_SCORE = 6, AT_MOVES = 8 };

static guint number_at(Span bytes, gsize offset, gsize width)
{
    guint number = 0;
    while (width-- > 0)
        number = number << 8 | (guchar)span_peek(bytes, offset + width);
    return number;
}

/* There is no signature, so the length must fit, or else the header must start with a date. */
static gboolean recognises(Span bytes)
{
    guint64 games = number_at(bytes, AT_GAMES, 4);
    guint century = number_at(bytes, 0, 1);
    gboolean dated = (century == 19 || century == 20) && number_at(bytes, 1, 1) < 100 &&
                     number_at(bytes, 2, 1) <= 12 && number_at(bytes, 3, 1) <= 31;
    return span_length(bytes) >= HEADER && games < 1 << 24 &&
           (dated || (games > 0 && span_length(bytes) == HEADER + RECORD * games));
}

/* NULL if there is no such file. */
static GBytes *load_names(const char *beside, const char *usual, const char *renamed)
{
    g_autofree char *folder = beside ? g_path_get_dirname(beside) : NULL;
    g_autoptr(GDir) listing = folder ? g_dir_open(folder, 0, NULL) : NULL;
    g_autofree char *path = NULL;
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        if (span_is(span_of(name), usual) || (!path && span_is(span_of(name), renamed))) {
            g_free(path);
            path = g_build_filename(folder, name, NULL);
        }
    }
    if (!path || !g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return NULL;
    return load_file(path, HEADER + MAX_NAMES * EVENT_WIDTH, NULL);
}

static void look_up(GString *name, GBytes *names, gsize width, guint index)
{
    const guchar *latin1 =
        names ? g_bytes_get_region(names, 1, HEADER + index * width, width) : NULL;
    for (gsize i = 0; latin1 && i < width && latin1[i]; i++)
        g_string_append_unichar(name, latin1[i]);
}

static void read_record(Span record, Draft *draft)
{
    enum { ALL = 64 };
    guint score = number_at(record, AT_SCORE, 1);
    char stated[sizeof "32-32"];
    if (score <= ALL && g_snprintf(stated, sizeof stated, "%u-%u", score, ALL - score) > 0)
        result_read(draft, span_of(stated));

    /* Only padding is dropped, so that a gap among the moves is reported. */
    span_take(&record, AT_MOVES);
    while (!span_is_empty(record) && record.end[-1] == 0)
        record.end--;
    for (; !span_is_empty(record); record.at++)
        draft_add_point(draft, (guchar)*record.at % 10 - 1, (guchar)*record.at / 10 - 1,
                        COLOUR_NONE);
}

static gboolean read_header(Span header, Draft *draft)
{
    if (number_at(header, AT_GAMES, 4) == 0 && number_at(header, AT_NAMES, 2) > 0)
        draft_fail(draft, "%s", _("this is WTHOR’s list of names; open a .wtb file beside it"));
    if (number_at(header, AT_KIND, 1) == 1)
        draft_skip(draft, "%s", _("this WTHOR file holds puzzles"));
    return draft_board(draft, &game_reversi, (int)number_at(header, AT_SIZE, 1)) && !draft->fault;
}

static void read_file(Span bytes, Draft *draft)
{
    Span header = span_take(&bytes, HEADER);
    if (!read_header(header, draft)) {
        draft_finish(draft);
        return;
    }

    g_autoptr(GBytes) players = load_names(draft->hints.path, "wthor.jou", "wth.jou");
    g_autoptr(GBytes) events = load_names(draft->hints.path, "wthor.trn", "wth.trn");
    guint year = number_at(header, AT_YEAR, 2), games = number_at(header, AT_GAMES, 4);
    g_autofree char *date = year ? g_strdup_printf("%u", year) : g_strdup("");
    while (span_length(bytes) >= RECORD && !draft_is_full(draft)) {
        Span record = span_take(&bytes, RECORD);
        GString **fields = draft->fields;
        look_up(fields[FIELD_BLACK], players, PLAYER_WIDTH, number_at(record, AT_BLACK, 2));
        look_up(fields[FIELD_WHITE], players, PLAYER_WIDTH, number_at(record, AT_WHITE, 2));
        look_up(fields[FIELD_EVENT], events, EVENT_WIDTH, number_at(record, AT_EVENT, 2));
        g_string_assign(fields[FIELD_DATE], date);
        read_record(record, draft);
        draft_finish(draft);
    }
    if (draft->finished < games) {
        draft_cut_short(draft);
        draft_finish(draft);
    }
}

const FileReader reader_wthor = {.binary = TRUE, .recognises = recognises, .read = read_file};
