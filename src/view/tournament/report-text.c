#include "src/view/tournament/report-private.h"

#include <glib/gi18n.h>

enum { MOST_COLUMNS = 8, GUTTER = 2 };

static int width_of(const char *text)
{
    int width = 0;
    for (; *text; text = g_utf8_next_char(text)) {
        gunichar letter = g_utf8_get_char(text);
        width += g_unichar_iszerowidth(letter) ? 0 : g_unichar_iswide(letter) ? 2 : 1;
    }
    return width;
}

/* `sheet` is of GStrv. `to_the_left` has a bit for each column of words. */
static char *align(const GPtrArray *sheet, guint to_the_left)
{
    int widths[MOST_COLUMNS] = {0};
    for (guint i = 0; i < sheet->len; i++) {
        char **row = sheet->pdata[i];
        for (int column = 0; row[column]; column++)
            widths[column] = MAX(widths[column], width_of(row[column]));
    }

    GString *text = g_string_new(NULL);
    for (guint i = 0; i < sheet->len; i++) {
        char **row = sheet->pdata[i];
        g_autoptr(GString) line = g_string_new(i > 0 ? "\n" : "");
        for (int column = 0; row[column]; column++) {
            int spare = widths[column] - width_of(row[column]);
            int before = to_the_left >> column & 1 ? 0 : spare;
            g_string_append_printf(line, "%*s%s%*s", before, "", row[column],
                                   spare - before + GUTTER, "");
        }
        g_string_append(text, g_strchomp(line->str));
    }
    return g_string_free(text, FALSE);
}

char *report_standings_text(const Tournament *tournament)
{
    g_autoptr(GArray) standings = standings_of(tournament);
    if (standings->len == 0)
        return g_strdup(_("Nobody has joined yet."));
    g_autoptr(GPtrArray) sheet = report_sheet(tournament, standings, standings_format_points);
    return align(sheet, 1 << REPORT_NAME);
}

static GStrv row_of(const char *board, const char *black, const char *result, const char *white,
                    const char *remark)
{
    const char *row[] = {board, black, result, white, remark, NULL};
    return g_strdupv((char **)row);
}

char *report_pairings_text(const Tournament *tournament)
{
    g_autoptr(GPtrArray) sheet = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
    g_ptr_array_add(sheet, row_of("#", _("Black"), _("Result"), _("White"), ""));
    for (guint i = 0; i < tournament->games->len; i++) {
        const PairedGame *paired = tournament_game(tournament, i);
        if (tournament->options.format == FORMAT_ARENA ? paired->basis != BASIS_PENDING
                                                       : paired->round != tournament->round)
            continue;
        int black = paired->pair.players[COLOUR_BLACK], white = paired->pair.players[COLOUR_WHITE];
        g_autofree char *board = g_strdup_printf("%u", sheet->len);
        g_autofree char *remark = report_remark(paired);
        g_ptr_array_add(sheet,
                        row_of(board, tournament_entrant(tournament, black)->label,
                               white == NOBODY ? "" : paired_game_result_text(paired),
                               white == NOBODY ? "" : tournament_entrant(tournament, white)->label,
                               remark));
    }
    return sheet->len > 1 ? align(sheet, ~1U) : g_strdup(_("Nobody is paired at the moment."));
}
