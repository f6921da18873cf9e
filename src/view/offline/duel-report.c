#include "src/view/offline/duel-report.h"

#include "src/view/offline/output.h"

#include <glib/gi18n.h>

static char *game_text(const Duel *duel, const DuelGame *game)
{
    static const char *const results[] = {"1-0", "0-1", "½-½"};
    GString *text = g_string_new(NULL);
    const Position *end = &game->history.position;
    g_string_append_printf(text, _("Game %u: %s – %s %s. "), duel->games,
                           duel->sides[game->black].title, duel->sides[!game->black].title,
                           results[game->winner]);
    int discs[2];
    if (game->forfeit)
        g_string_append_printf(text, "%s\n", game->forfeit->message);
    else if (position_score(end, end->winner, discs))
        g_string_append_printf(text, "%s: %d-%d.\n", _(position_finish_text(end)),
                               discs[COLOUR_BLACK], discs[COLOUR_WHITE]);
    else
        g_string_append_printf(text, "%s.\n", _(position_finish_text(end)));
    return g_string_free(text, FALSE);
}

static guint draws_in(const Duel *duel)
{
    return duel->games - duel->sides[0].wins - duel->sides[1].wins;
}

static void add_verdict(GString *text, Sprt sprt, const DuelScore *score)
{
    SprtVerdict verdict = sprt_verdict(sprt, score);
    bool high = verdict == SPRT_HIGH;
    if (verdict == SPRT_UNDECIDED)
        g_string_append_printf(text, _("SPRT: too few games to tell Elo %+.0f from %+.0f\n"),
                               sprt.low, sprt.high);
    else
        g_string_append_printf(text, _("SPRT: Elo %+.0f rather than %+.0f\n"),
                               high ? sprt.high : sprt.low, high ? sprt.low : sprt.high);
}

static char *summary_text(const Duel *duel)
{
    DuelScore score = duel_score(duel);
    GString *text = g_string_new(NULL);
    g_string_append_printf(text, _("\n%s against %s: won %u, drawn %u, lost %u\n"),
                           duel->sides[0].title, duel->sides[1].title, duel->sides[0].wins,
                           draws_in(duel), duel->sides[1].wins);
    g_string_append_printf(text,
                           _("Score %.1f of %u (%.1f%% ± %.1f), Elo %+.0f ± %.0f, openings %u\n"),
                           score.points, duel->games, score.share * 100, score.share_error * 100,
                           score.elo, score.elo_error, score.openings);
    if (duel_has_test(duel))
        add_verdict(text, duel->sprt, &score);
    for (const Duellist *side = duel->sides; side < duel->sides + 2; side++)
        g_string_append_printf(
            text,
            _("%s: moves %u, thinking %.2f s (%.3f s a move, %.3f s at most), illegal moves %u, "
              "crashes %u, time losses %u\n"),
            side->title, side->moves, side->seconds, side->seconds / MAX(side->moves, 1),
            side->slowest, side->faults[FAULT_ILLEGAL], side->faults[FAULT_CRASH],
            side->faults[FAULT_TIME]);
    return g_string_free(text, FALSE);
}

static char *game_json(const Duel *duel, const DuelGame *game)
{
    const MoveHistory *history = &game->history;
    double points = duel_game_points(game);
    g_autoptr(json_t) json =
        json_pack("{ss si ss ss ss ss sf ss? si so}", "event", "game", "number", (int)duel->games,
                  "black", duel->sides[game->black].title, "white", duel->sides[!game->black].title,
                  "first", colour_word((Colour)game->black), "winner", winner_word(game->winner),
                  "points", points, "forfeit", game->forfeit ? game->forfeit->message : NULL,
                  "opening", (int)game->opening_length, "moves",
                  json_actions(&history->start, history->actions, history->count));
    return json_line(json);
}

static json_t *side_json(const Duellist *side)
{
    return json_pack("{ss si sf sf si si si}", "name", side->title, "moves", (int)side->moves,
                     "seconds", side->seconds, "slowest", side->slowest, "illegal_moves",
                     (int)side->faults[FAULT_ILLEGAL], "crashes", (int)side->faults[FAULT_CRASH],
                     "time_losses", (int)side->faults[FAULT_TIME]);
}

static json_t *sprt_json(const Duel *duel, const DuelScore *score)
{
    static const char *const verdicts[] = {[SPRT_LOW] = "low", [SPRT_HIGH] = "high"};
    if (!duel_has_test(duel))
        return json_null();
    return json_pack("{ss? sf}", "verdict", verdicts[sprt_verdict(duel->sprt, score)], "llr",
                     sprt_evidence(duel->sprt, score));
}

static char *summary_json(const Duel *duel)
{
    DuelScore score = duel_score(duel);
    g_autoptr(json_t) json =
        json_pack("{ss si si si si sf sf sf sf sf si so s[oo]}", "event", "summary", "games",
                  (int)duel->games, "wins", (int)duel->sides[0].wins, "draws", (int)draws_in(duel),
                  "losses", (int)duel->sides[1].wins, "points", score.points, "score", score.share,
                  "elo", score.elo, "elo_error", score.elo_error, "score_error", score.share_error,
                  "openings", (int)score.openings, "sprt", sprt_json(duel, &score), "engines",
                  side_json(&duel->sides[0]), side_json(&duel->sides[1]));
    return json_line(json);
}

const DuelReport duel_report_text = {game_text, summary_text};
const DuelReport duel_report_json = {game_json, summary_json};
