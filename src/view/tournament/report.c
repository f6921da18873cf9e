#include "engine/formats/gamefile.h"
#include "src/common/error.h"
#include "src/view/tournament/report-private.h"

#include <glib/gi18n.h>

static GStrv headings_of(Format format)
{
    g_autoptr(GStrvBuilder) row = g_strv_builder_new();
    g_strv_builder_add_many(row, C_("standings", "Rank"), _("Player"), C_("standings", "Points"),
                            NULL);
    if (standings_use_buchholz(format))
        /* Translators: a tie-break, named after its inventor. */
        g_strv_builder_add(row, _("Buchholz"));
    /* Translators: a tie-break, named after two players. */
    g_strv_builder_add(row, _("Sonneborn-Berger"));
    g_strv_builder_add_many(row, C_("standings", "Wins"), C_("standings", "Draws"),
                            C_("standings", "Losses"), NULL);
    return g_strv_builder_end(row);
}

GPtrArray *report_sheet(const Tournament *tournament, const GArray *standings,
                        char *(*format_points)(double points))
{
    GPtrArray *sheet = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
    g_ptr_array_add(sheet, headings_of(tournament->options.format));
    for (guint i = 0; i < standings->len; i++) {
        const Place *place = &g_array_index(standings, Place, i);
        GPtrArray *row = g_ptr_array_new();
        g_ptr_array_add(row, g_strdup_printf("%d", place->rank));
        g_ptr_array_add(row, g_strdup(tournament_entrant(tournament, place->player)->label));
        g_ptr_array_add(row, format_points(place->points));
        if (standings_use_buchholz(tournament->options.format))
            g_ptr_array_add(row, format_points(place->buchholz));
        g_ptr_array_add(row, format_points(place->sonneborn_berger));
        g_ptr_array_add(row, g_strdup_printf("%d", place->wins));
        g_ptr_array_add(row, g_strdup_printf("%d", place->draws));
        g_ptr_array_add(row, g_strdup_printf("%d", place->losses));
        g_ptr_array_add(row, NULL);
        g_ptr_array_add(sheet, g_ptr_array_free(row, FALSE));
    }
    return sheet;
}

char *report_remark(const PairedGame *paired)
{
    switch (paired->basis) {
    case BASIS_BYE:
        return g_strdup(C_("tournament", "Bye"));
    case BASIS_FORFEIT:
        /* Translators: a game that was lost by not coming to it. */
        return g_strdup(C_("tournament", "Forfeit"));
    case BASIS_RULING:
        return paired_game_ruling_text(paired);
    default:
        return g_strdup("");
    }
}

/* CSV */

static char *format_decimal(double points)
{
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    return g_strdup(g_ascii_dtostr(text, sizeof text, points));
}

/* A spreadsheet runs a formula even in quotes, and some first fold a full-width sign or skip a
 * space. Where semicolons part the fields, one may also begin after a semicolon. */
static gboolean starts_formula(const char *text)
{
    g_autofree char *folded = g_utf8_normalize(text, -1, G_NORMALIZE_NFKC);
    const char *start = folded ? folded + strspn(folded, " \t\r\n\"") : "";
    return *start && strchr("=+-@", *start);
}

static void append_field(GString *text, const char *field)
{
    gboolean quoted = strpbrk(field, ",;\"\t\r\n") != NULL;
    g_string_append(text, quoted ? "\"" : "");
    for (const char *at = field; *at; at++) {
        if ((at == field || at[-1] == ';') && starts_formula(at))
            g_string_append_c(text, '\'');
        if (*at == '"')
            g_string_append_c(text, '"');
        g_string_append_c(text, *at);
    }
    g_string_append(text, quoted ? "\"" : "");
}

static char *write_csv(const Tournament *tournament, GError **error)
{
    g_autoptr(GArray) standings = standings_of(tournament);
    g_autoptr(GPtrArray) sheet = report_sheet(tournament, standings, format_decimal);
    /* Without a byte order mark, Excel does not take the file for UTF-8. */
    GString *text = g_string_new("\xef\xbb\xbf");
    for (guint i = 0; i < sheet->len; i++)
        for (char **field = sheet->pdata[i]; *field; field++) {
            append_field(text, *field);
            g_string_append(text, field[1] ? "," : "\r\n");
        }
    return g_string_free(text, FALSE);
}

/* Games */

typedef struct {
    const char *writer;
    const char *round_after; /* its first occurrence, which no name can supply */
    const char *round_opens, *round_closes;
} GamesFormat;

static void append_game(GString *text, const Tournament *tournament, const PairedGame *paired,
                        const GamesFormat *format)
{
    g_autoptr(SavedGame) game = saved_game_copy(paired->game);
    game->facts.event = tournament->options.title;
    gsize start = text->len;
    writer_find(format->writer)->append(text, game);
    if (tournament->options.format == FORMAT_ARENA)
        return;
    g_autofree char *round =
        g_strdup_printf("%s%d%s", format->round_opens, paired->round, format->round_closes);
    const char *mark = strstr(text->str + start, format->round_after);
    g_string_insert(text, mark + strlen(format->round_after) - text->str, round);
}

static char *write_games(const Tournament *tournament, const GamesFormat *format, GError **error)
{
    const FileWriter *writer = writer_find(format->writer);
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < tournament->games->len; i++) {
        const PairedGame *paired = tournament_game(tournament, i);
        if (!paired->game)
            continue;
        if (!writer_applies(writer, paired->game))
            return fail_null(error,
                             _("These games cannot be written as %s: %s. SGF holds every game."),
                             writer->name, writer->objection(paired->game));
        append_game(text, tournament, paired, format);
    }
    if (text->len == 0)
        return fail_null(error, _("No game of this tournament has finished yet."));
    return g_string_free(g_steal_pointer(&text), FALSE);
}

static char *write_sgf(const Tournament *tournament, GError **error)
{
    /* Untranslated: the file's syntax. */
    static const GamesFormat format = {"sgf", "CA[UTF-8]", "RO[", "]"};
    return write_games(tournament, &format, error);
}

static char *write_pgn(const Tournament *tournament, GError **error)
{
    /* Untranslated: the file's syntax. */
    static const GamesFormat format = {"pgn", "\n", "[Round \"", "\"]\n"};
    return write_games(tournament, &format, error);
}

static const Report reports[] = {
    {"csv", N_("Standings for a spreadsheet (CSV)"), write_csv},
    {"html", N_("Standings as a web page (HTML)"), report_html},
    {"sgf", N_("All games (SGF)"), write_sgf},
    {"pgn", N_("All games (PGN)"), write_pgn},
};

const Report *report_at(gsize index)
{
    return index < G_N_ELEMENTS(reports) ? &reports[index] : NULL;
}

const Report *report_find(const char *name)
{
    for (gsize i = 0; i < G_N_ELEMENTS(reports); i++)
        if (g_ascii_strcasecmp(reports[i].name, name) == 0)
            return &reports[i];
    return NULL;
}
