#include "ui/gtk/tournament/tables.h"

#include "src/app/ratings/ratings.h"
#include "src/tournament/standings.h"
#include "ui/gtk/tournament/words.h"

#include <glib/gi18n.h>

#define NAME_SAMPLE "MMMMMMMM"

/* Only an arena's crosstable can be wider, and it then shows each player's first games. */
enum { MOST_CROSS_COLUMNS = 2 * MAX_ENTRANTS };

static void take(Sheet *sheet, char *text)
{
    sheet_take_cell(sheet, text, NULL, SHEET_NO_GAME);
}

static char *number(int value)
{
    return g_strdup_printf("%d", value);
}

static char *name_with_status(const Entrant *entrant)
{
    static const char *const statuses[] = {
        /* Translators: these three follow a player's name in the standings. */
        [ENTRANT_WITHDREW] = N_("withdrew"),
        [ENTRANT_ABSENT] = N_("absent"),
        [ENTRANT_REMOVED] = N_("removed"),
    };
    GString *text = g_string_new(entrant->label);
    phrase_add(text, entrant->status == ENTRANT_IN ? NULL : _(statuses[entrant->status]));
    return g_string_free(text, FALSE);
}

static void put_player_columns(Sheet *sheet, const char *first, ColumnKind name)
{
    sheet_put_column(sheet, COLUMN_FIGURE, first, NULL, "888");
    sheet_put_column(sheet, name, _("Player"), NULL, NAME_SAMPLE "MM");
    sheet_put_column(sheet, COLUMN_FIGURE, _("Points"), NULL, "88½");
}

static void put_player(Sheet *sheet, App *app, const Tournament *tournament, const Place *place,
                       int first)
{
    const Entrant *entrant = tournament_entrant(tournament, place->player);
    sheet_put_row(sheet, place->player, key_equal(&entrant->key, &roster_self(app->roster)->key));
    take(sheet, tournament->round ? number(first) : NULL);
    take(sheet, name_with_status(entrant));
    take(sheet, standings_format_points(place->points));
}

static void put_standings_columns(Sheet *sheet, gboolean buchholz)
{
    /* Translators: a column of 1, 2, 3 in the standings. */
    put_player_columns(sheet, C_("standings", "Place"), COLUMN_NAME);
    if (buchholz)
        sheet_put_column(sheet, COLUMN_FIGURE, _("Buchholz"),
                         _("Breaks a tie: the points of all of the player’s opponents"), "888½");
    /* Translators: short for Sonneborn-Berger. */
    sheet_put_column(sheet, COLUMN_FIGURE, _("SB"),
                     _("Sonneborn-Berger breaks a tie: the points of the opponents whom the player "
                       "beat, and half for a draw"),
                     "8888¼");
    /* Translators: short for wins, draws and losses, above figures such as 3–1–0. */
    sheet_put_column(sheet, COLUMN_FIGURE, _("W–D–L"), _("Wins, draws and losses"), "88–88–88");
    sheet_put_column(sheet, COLUMN_FIGURE, _("Rating"), NULL, "8888?");
}

void table_fill_standings(Sheet *sheet, App *app, const Tournament *tournament)
{
    gboolean buchholz = standings_use_buchholz(tournament->options.format);
    g_autoptr(GArray) standings = standings_of(tournament);
    put_standings_columns(sheet, buchholz);
    for (guint i = 0; i < standings->len; i++) {
        const Place *place = &g_array_index(standings, Place, i);
        Rating rating =
            ratings_find(app->ratings, &tournament_entrant(tournament, place->player)->key,
                         tournament->options.terms.game);
        put_player(sheet, app, tournament, place, place->rank);
        if (buchholz)
            take(sheet, standings_format_points(place->buchholz));
        take(sheet, standings_format_points(place->sonneborn_berger));
        take(sheet, g_strdup_printf("%d–%d–%d", place->wins, place->draws, place->losses));
        sheet_take_cell(sheet, rating_text(rating), rating_describe(rating), SHEET_NO_GAME);
    }
    sheet_finish(sheet);
}

static void put_cross_cell(Sheet *sheet, const Tournament *tournament, const Cell *cell)
{
    if (cell->paired)
        sheet_take_cell(sheet, crosstable_cell_text(tournament, cell),
                        crosstable_cell_describe(tournament, cell), (int)cell->paired->number);
    else
        take(sheet, NULL);
}

void table_fill_crosstable(Sheet *sheet, App *app, const Tournament *tournament)
{
    g_autoptr(GArray) standings = standings_of(tournament);
    g_autofree Crosstable *table = crosstable_of(tournament, standings);
    guint columns = MIN(table->columns, MOST_CROSS_COLUMNS);
    gboolean square = tournament->options.format == FORMAT_ROUND_ROBIN;
    put_player_columns(sheet, "#", COLUMN_WORDS);
    for (guint column = 0; column < columns; column++) {
        g_autofree char *title = number((int)column + 1);
        sheet_put_column(sheet, COLUMN_FIGURE, title, NULL, square ? "88" : "½ (888)");
    }
    /* GTK stretches the last column. */
    sheet_put_column(sheet, COLUMN_WORDS, "", NULL, "");
    for (guint row = 0; row < table->rows; row++) {
        put_player(sheet, app, tournament, &g_array_index(standings, Place, row), (int)row + 1);
        for (guint column = 0; column < columns; column++) {
            if (square && column == row)
                take(sheet, g_strdup("×"));
            else
                put_cross_cell(sheet, tournament, &table->cells[row * table->columns + column]);
        }
        take(sheet, NULL);
    }
    sheet_finish(sheet);
}

static char *remark(const Tournament *tournament, const PairedGame *paired)
{
    static const char *const remarks[] = {
        /* Translators: these three stand beside a game of a tournament. */
        [BASIS_PENDING] = NC_("pairing", "In progress"),
        [BASIS_FORFEIT] = NC_("pairing", "Forfeit"),
        [BASIS_BYE] = NC_("pairing", "Bye"),
    };
    if (paired->basis == BASIS_PENDING && tournament->state == TOURNAMENT_FINISHED)
        return g_strdup(_("No result"));
    if (paired->basis == BASIS_RULING)
        return paired_game_ruling_text(paired);
    return remarks[paired->basis] ? g_strdup(g_dpgettext2(NULL, "pairing", remarks[paired->basis]))
                                  : NULL;
}

static void put_game(Sheet *sheet, const Tournament *tournament, const PairedGame *paired, int self)
{
    char *texts[] = {
        number(tournament->options.format == FORMAT_ARENA ? (int)paired->number + 1
                                                          : paired->round),
        g_strdup(paired_game_label(tournament, paired, COLOUR_BLACK)),
        g_strdup(paired->basis == BASIS_BYE ? NULL : paired_game_result_text(paired)),
        g_strdup(paired_game_label(tournament, paired, COLOUR_WHITE)),
        remark(tournament, paired),
    };
    sheet_put_row(sheet, (int)paired->number, paired_game_seat_of(paired, self) != COLOUR_NONE);
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++)
        sheet_take_cell(sheet, texts[i], NULL, (int)paired->number);
}

void table_fill_pairings(Sheet *sheet, App *app, const Tournament *tournament)
{
    int self = tournament_find(tournament, &roster_self(app->roster)->key);
    sheet_put_column(sheet, COLUMN_FIGURE,
                     tournament->options.format == FORMAT_ARENA ? "#" : _("Round"), NULL, "8888");
    sheet_put_column(sheet, COLUMN_NAME, _("Black"), NULL, NAME_SAMPLE);
    sheet_put_column(sheet, COLUMN_FIGURE, _("Result"), NULL, "M½–½M");
    sheet_put_column(sheet, COLUMN_NAME, _("White"), NULL, NAME_SAMPLE);
    sheet_put_column(sheet, COLUMN_NAME, _("Details"), NULL, NAME_SAMPLE "MMM");
    for (guint end = tournament->games->len, start = end; end > 0; end = start) {
        int round = tournament_game(tournament, end - 1)->round;
        while (start > 0 && tournament_game(tournament, start - 1)->round == round)
            start--;
        for (guint game_number = start; game_number < end; game_number++)
            put_game(sheet, tournament, tournament_game(tournament, game_number), self);
    }
    sheet_finish(sheet);
}
