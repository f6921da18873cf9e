#include "src/view/tournament/words.h"

#include "src/tournament/standings.h"

#include <glib/gi18n.h>

static const char *const score_texts[] = {"0", "½", "1"};

char *standings_format_points(double points)
{
    static const char *const fractions[] = {"", "¼", "½", "¾"};
    guint quarters = (guint)(points * 4);
    return quarters > 0 && quarters < 4
               ? g_strdup(fractions[quarters])
               : g_strdup_printf("%u%s", quarters / 4, fractions[quarters % 4]);
}

const char *paired_game_result_text(const PairedGame *paired)
{
    static const char *const texts[] = {[WINNER_BLACK] = "1–0",
                                        [WINNER_WHITE] = "0–1",
                                        [WINNER_DRAW] = "½–½",
                                        [WINNER_NONE] = "0–0"};
    return paired->basis == BASIS_PENDING ? "" : texts[paired->winner];
}

const char *paired_game_score_text(const PairedGame *paired, Colour seat)
{
    return score_texts[paired_game_score(paired, seat)];
}

char *paired_game_ruling_text(const PairedGame *paired)
{
    PairedGame plain = paired_game_without_ruling(paired);
    if (plain.basis == BASIS_PENDING)
        /* Translators: a result that the organiser decided. */
        return g_strdup(C_("tournament", "Ruling"));
    /* Translators: the organiser decided a game that had another result, such as 1–0. */
    return g_strdup_printf(plain.game ? _("Ruling (played: %s)") : _("Ruling (forfeit: %s)"),
                           paired_game_result_text(&plain));
}

char *crosstable_cell_text(const Tournament *tournament, const Cell *cell)
{
    if (!cell->paired)
        return g_strdup("");
    const char *score = cell->paired->basis == BASIS_PENDING
                            ? "…"
                            : paired_game_score_text(cell->paired, cell->seat);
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
                               score_texts[score], paired_game_score_text(&played, cell->seat));
    }
    if (paired->basis == BASIS_RULING)
        /* Translators: the opponent, then 1, ½ or 0. */
        return g_strdup_printf(_("Against %s, the organiser gave %s"), opponent,
                               score_texts[score]);
    return describe_played(score, cell->seat == COLOUR_BLACK, opponent);
}
