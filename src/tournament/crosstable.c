#include "src/tournament/standings.h"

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
