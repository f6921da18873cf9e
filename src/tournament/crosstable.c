#include "src/tournament/standings.h"

#include <glib/gi18n.h>

static const char *const score_texts[] = {"0", "½", "1"};

static guint count_columns(const Tournament *tournament, guint rows)
{
    if (tournament->options.format != FORMAT_ARENA)
        return tournament->options.format == FORMAT_SWISS ? (guint)tournament->round : rows;
    guint games[MAX_ENTRANTS] = {0}, most = 0;
    for (guint i = 0; i < tournament->games->len; i++)
        for (int seat = 0; seat < 2; seat++) {
            guint played = ++games[tournament_game(tournament, i)->pair.players[seat]];
            most = MAX(most, played);
        }
    return most;
}

/* NOBODY for a round robin's bye, which has no cell. */
static int column_of(Format format, const Cell *cell, int earlier_games)
{
    return format == FORMAT_ROUND_ROBIN ? cell->opponent_row
           : format == FORMAT_SWISS     ? cell->paired->round - 1
                                        : earlier_games;
}

Crosstable *crosstable_of(const Tournament *tournament, const GArray *standings)
{
    guint rows = standings->len, columns = count_columns(tournament, rows);
    Crosstable *table = g_malloc(sizeof *table + (gsize)rows * columns * sizeof(Cell));
    table->rows = rows;
    table->columns = columns;
    for (guint i = 0; i < rows * columns; i++)
        table->cells[i] = (Cell){NULL, COLOUR_NONE, NOBODY};

    int row_of[MAX_ENTRANTS] = {0}, games[MAX_ENTRANTS] = {0};
    for (guint row = 0; row < rows; row++)
        row_of[g_array_index(standings, Place, row).player] = (int)row;
    for (guint i = 0; i < tournament->games->len; i++)
        for (Colour seat = COLOUR_BLACK; seat <= COLOUR_WHITE; seat++) {
            const PairedGame *paired = tournament_game(tournament, i);
            int player = paired->pair.players[seat], opponent = paired->pair.players[!seat];
            if (player == NOBODY)
                continue;
            Cell cell = {paired, seat, opponent == NOBODY ? NOBODY : row_of[opponent]};
            int column = column_of(tournament->options.format, &cell, games[player]++);
            if (column != NOBODY)
                table->cells[row_of[player] * (int)columns + column] = cell;
        }
    return table;
}

char *crosstable_cell_text(const Tournament *tournament, const Cell *cell)
{
    if (!cell->paired)
        return g_strdup("");
    const char *score = cell->paired->basis == BASIS_PENDING
                            ? "…"
                            : score_texts[paired_game_score(cell->paired, cell->seat)];
    if (tournament->options.format == FORMAT_ROUND_ROBIN)
        return g_strdup(score);
    return cell->opponent_row == NOBODY ? g_strdup_printf("%s (–)", score)
                                        : g_strdup_printf("%s (%d)", score, cell->opponent_row + 1);
}

static char *describe_played(int score, gboolean black, const char *opponent)
{
    if (score == 2)
        return g_strdup_printf(
            black ? _("Won with Black against %s") : _("Won with White against %s"), opponent);
    if (score == 1)
        return g_strdup_printf(
            black ? _("Drew with Black against %s") : _("Drew with White against %s"), opponent);
    return g_strdup_printf(
        black ? _("Lost with Black against %s") : _("Lost with White against %s"), opponent);
}

char *crosstable_cell_describe(const Tournament *tournament, const Cell *cell)
{
    const PairedGame *paired = cell->paired;
    if (!paired)
        return g_strdup(_("No game"));
    if (paired->basis == BASIS_BYE)
        /* Translators: a round of a tournament in which a player has no opponent. */
        return g_strdup(C_("tournament", "Bye"));

    const char *opponent = tournament_entrant(tournament, paired->pair.players[!cell->seat])->label;
    int score = paired_game_score(paired, cell->seat);
    if (paired->basis == BASIS_PENDING)
        return g_strdup_printf(_("Playing with %s"), opponent);
    if (paired->basis == BASIS_FORFEIT)
        return g_strdup_printf(
            score ? _("Won by forfeit against %s") : _("Lost by forfeit against %s"), opponent);
    if (paired->basis == BASIS_RULING && paired->game) {
        PairedGame played = paired_game_without_ruling(paired);
        /* Translators: the opponent, then twice 1, ½ or 0. */
        return g_strdup_printf(_("Against %s, the organiser gave %s; the game gave %s"), opponent,
                               score_texts[score],
                               score_texts[paired_game_score(&played, cell->seat)]);
    }
    if (paired->basis == BASIS_RULING)
        /* Translators: the opponent, then 1, ½ or 0. */
        return g_strdup_printf(_("Against %s, the organiser gave %s"), opponent,
                               score_texts[score]);
    return describe_played(score, cell->seat == COLOUR_BLACK, opponent);
}
