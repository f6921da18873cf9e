#include "src/view/tournament/tables.h"

#include "src/app/app.h"
#include "src/app/ratings/ratings.h"
#include "src/app/tournaments/tournaments.h"
#include "src/tournament/standings.h"
#include "src/view/lobby/rating.h"
#include "src/view/tournament/words.h"

#include <glib/gi18n.h>

#define NAME_SAMPLE "MMMMMMMM"

/* Only an arena's crosstable can be wider, and it then shows each player's first games. */
enum { MOST_CROSS_COLUMNS = 2 * MAX_ENTRANTS };

/* A table in the making. */
typedef struct {
    Pool *pool;
    const Tournament *tournament;
    int self;
    GArray *columns, *rows, *cells;
} Draft;

static void put_column(Draft *draft, ColumnKind kind, const char *title, const char *meaning,
                       const char *sample)
{
    SheetColumn column = {kind, pool_text(draft->pool, title), meaning, sample};
    g_array_append_val(draft->columns, column);
}

static void put_row(Draft *draft, int id, gboolean own)
{
    SheetRow row = {id, own};
    g_array_append_val(draft->rows, row);
}

static void take_cell(Draft *draft, char *text, char *note, int game_number)
{
    SheetCell cell = {pool_take(draft->pool, text), pool_take(draft->pool, note), game_number};
    g_array_append_val(draft->cells, cell);
}

static void take(Draft *draft, char *text)
{
    take_cell(draft, text, NULL, SHEET_NO_GAME);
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
    return entrant->status == ENTRANT_IN
               ? g_strdup(entrant->label)
               : g_strjoin(" · ", entrant->label, _(statuses[entrant->status]), NULL);
}

static void put_player_columns(Draft *draft, const char *first, ColumnKind name)
{
    put_column(draft, COLUMN_FIGURE, first, NULL, "888");
    put_column(draft, name, _("Player"), NULL, NAME_SAMPLE "MM");
    put_column(draft, COLUMN_FIGURE, _("Points"), NULL, "88½");
}

static void put_player(Draft *draft, const Place *place, int first)
{
    const Tournament *tournament = draft->tournament;
    const Entrant *entrant = tournament_entrant(tournament, place->player);
    put_row(draft, place->player, place->player == draft->self);
    take(draft, tournament->round ? number(first) : NULL);
    take(draft, name_with_status(entrant));
    take(draft, standings_format_points(place->points));
}

static void put_standings_columns(Draft *draft, gboolean buchholz)
{
    /* Translators: a column of 1, 2, 3 in the standings. */
    put_player_columns(draft, C_("standings", "Place"), COLUMN_NAME);
    if (buchholz)
        put_column(draft, COLUMN_FIGURE, _("Buchholz"),
                   _("Breaks a tie: the points of all of the player’s opponents"), "888½");
    /* Translators: short for Sonneborn-Berger. */
    put_column(draft, COLUMN_FIGURE, _("SB"),
               _("Sonneborn-Berger breaks a tie: the points of the opponents whom the player "
                 "beat, and half for a draw"),
               "8888¼");
    /* Translators: short for wins, draws and losses, above figures such as 3–1–0. */
    put_column(draft, COLUMN_FIGURE, _("W–D–L"), _("Wins, draws and losses"), "88–88–88");
    put_column(draft, COLUMN_FIGURE, _("Rating"), NULL, "8888?");
}

static void fill_standings(Draft *draft)
{
    const Tournament *tournament = draft->tournament;
    gboolean buchholz = standings_use_buchholz(tournament->options.format);
    g_autoptr(GArray) standings = standings_of(tournament);
    put_standings_columns(draft, buchholz);
    for (guint i = 0; i < standings->len; i++) {
        const Place *place = &g_array_index(standings, Place, i);
        Rating rating = ratings_find(pool_app(draft->pool)->ratings,
                                     &tournament_entrant(tournament, place->player)->key,
                                     tournament->options.terms.game);
        put_player(draft, place, place->rank);
        if (buchholz)
            take(draft, standings_format_points(place->buchholz));
        take(draft, standings_format_points(place->sonneborn_berger));
        take(draft, g_strdup_printf("%d–%d–%d", place->wins, place->draws, place->losses));
        take_cell(draft, rating_text(rating), rating_describe(rating), SHEET_NO_GAME);
    }
}

static void put_cross_cell(Draft *draft, const Tournament *tournament, const Cell *cell)
{
    if (cell->paired)
        take_cell(draft, crosstable_cell_text(tournament, cell),
                  crosstable_cell_describe(tournament, cell), (int)cell->paired->number);
    else
        take(draft, NULL);
}

static void fill_crosstable(Draft *draft)
{
    const Tournament *tournament = draft->tournament;
    g_autoptr(GArray) standings = standings_of(tournament);
    g_autofree Crosstable *table = crosstable_of(tournament, standings);
    guint columns = MIN(table->columns, MOST_CROSS_COLUMNS);
    gboolean square = tournament->options.format == FORMAT_ROUND_ROBIN;
    put_player_columns(draft, "#", COLUMN_WORDS);
    for (guint column = 0; column < columns; column++) {
        g_autofree char *title = number((int)column + 1);
        put_column(draft, COLUMN_FIGURE, title, NULL, square ? "88" : "½ (888)");
    }
    /* The last column takes the room that is left. */
    put_column(draft, COLUMN_WORDS, "", NULL, "");
    for (guint row = 0; row < table->rows; row++) {
        put_player(draft, &g_array_index(standings, Place, row), (int)row + 1);
        for (guint column = 0; column < columns; column++) {
            if (square && column == row)
                take(draft, g_strdup("×"));
            else
                put_cross_cell(draft, tournament, &table->cells[row * table->columns + column]);
        }
        take(draft, NULL);
    }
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

static void put_game(Draft *draft, const Tournament *tournament, const PairedGame *paired)
{
    char *texts[] = {
        number(tournament->options.format == FORMAT_ARENA ? (int)paired->number + 1
                                                          : paired->round),
        g_strdup(paired_game_label(tournament, paired, COLOUR_BLACK)),
        g_strdup(paired->basis == BASIS_BYE ? NULL : paired_game_result_text(paired)),
        g_strdup(paired_game_label(tournament, paired, COLOUR_WHITE)),
        remark(tournament, paired),
    };
    put_row(draft, (int)paired->number, paired_game_seat_of(paired, draft->self) != COLOUR_NONE);
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++)
        take_cell(draft, texts[i], NULL, (int)paired->number);
}

static void fill_pairings(Draft *draft)
{
    const Tournament *tournament = draft->tournament;

    put_column(draft, COLUMN_FIGURE, tournament->options.format == FORMAT_ARENA ? "#" : _("Round"),
               NULL, "8888");
    put_column(draft, COLUMN_NAME, _("Black"), NULL, NAME_SAMPLE);
    put_column(draft, COLUMN_FIGURE, _("Result"), NULL, "M½–½M");
    put_column(draft, COLUMN_NAME, _("White"), NULL, NAME_SAMPLE);
    put_column(draft, COLUMN_NAME, _("Details"), NULL, NAME_SAMPLE "MMM");
    for (guint end = tournament->games->len, start = end; end > 0; end = start) {
        int round = tournament_game(tournament, end - 1)->round;
        while (start > 0 && tournament_game(tournament, start - 1)->round == round)
            start--;
        for (guint game_number = start; game_number < end; game_number++)
            put_game(draft, tournament, tournament_game(tournament, game_number));
    }
}

static gpointer keep(Pool *pool, GArray *array)
{
    return pool_take(pool, g_array_free(array, FALSE));
}

static SheetView build(Pool *pool, const Hash *id, void (*fill)(Draft *draft))
{
    Tournaments *tournaments = pool_app(pool)->tournaments;
    const Tournament *tournament = tournaments_find(tournaments, id);
    if (!tournament)
        return (SheetView){0};
    Draft draft = {pool,
                   tournament,
                   tournaments_own_part(tournaments, id).number,
                   g_array_new(FALSE, FALSE, sizeof(SheetColumn)),
                   g_array_new(FALSE, FALSE, sizeof(SheetRow)),
                   g_array_new(FALSE, FALSE, sizeof(SheetCell))};
    fill(&draft);
    SheetView view = {draft.columns->len, draft.rows->len};
    view.columns = keep(pool, draft.columns);
    view.rows = keep(pool, draft.rows);
    view.cells = keep(pool, draft.cells);
    return view;
}

SheetView tournament_standings_view(Pool *pool, const Hash *id)
{
    return build(pool, id, fill_standings);
}

SheetView tournament_crosstable_view(Pool *pool, const Hash *id)
{
    return build(pool, id, fill_crosstable);
}

SheetView tournament_pairings_view(Pool *pool, const Hash *id)
{
    return build(pool, id, fill_pairings);
}

static json_t *row_json(const SheetView *view, guint row)
{
    json_t *cells = json_array();
    for (guint i = 0; i < view->column_count; i++) {
        const SheetCell *cell = &view->cells[row * view->column_count + i];
        json_t *game = cell->game_number == SHEET_NO_GAME ? NULL : json_integer(cell->game_number);
        json_array_append_new(cells, json_pack("{ss? ss? so?}", "text", cell->text, "note",
                                               cell->note, "game", game));
    }
    return json_pack("{si sb so}", "id", view->rows[row].id, "own", view->rows[row].own, "cells",
                     cells);
}

json_t *sheet_view_json(const SheetView *view)
{
    static const char *const kinds[] = {"figure", "words", "name"};
    json_t *columns = json_array(), *rows = json_array();
    for (guint i = 0; i < view->column_count; i++) {
        const SheetColumn *column = &view->columns[i];
        json_array_append_new(columns,
                              json_pack("{ss ss ss?}", "kind", kinds[column->kind], "title",
                                        column->title, "meaning", column->meaning));
    }
    for (guint row = 0; row < view->row_count; row++)
        json_array_append_new(rows, row_json(view, row));
    return json_pack("{so so}", "columns", columns, "rows", rows);
}
