#include "ui/cli/engine/duel-report.h"

#include "ui/cli/subcommand.h"

#include <glib/gi18n.h>
#include <stdio.h>

static void print_game(const Duel *duel, const DuelGame *game)
{
    static const char *const results[] = {"1-0", "0-1", "½-½"};
    const Position *end = &game->history.position;
    printf(_("Game %u: %s – %s %s. "), duel->games, duel->sides[game->black].title,
           duel->sides[!game->black].title, results[game->winner]);
    int discs[2];
    if (game->forfeit)
        puts(game->forfeit->message);
    else if (position_score(end, end->winner, discs))
        printf("%s: %d-%d.\n", _(position_finish_text(end)), discs[COLOUR_BLACK],
               discs[COLOUR_WHITE]);
    else
        printf("%s.\n", _(position_finish_text(end)));
    fflush(stdout);
}

static guint draws_in(const Duel *duel)
{
    return duel->games - duel->sides[0].wins - duel->sides[1].wins;
}

static void print_verdict(Sprt sprt, const DuelScore *score)
{
    SprtVerdict verdict = sprt_verdict(sprt, score);
    bool high = verdict == SPRT_HIGH;
    if (verdict == SPRT_UNDECIDED)
        printf(_("SPRT: too few games to tell Elo %+.0f from %+.0f\n"), sprt.low, sprt.high);
    else
        printf(_("SPRT: Elo %+.0f rather than %+.0f\n"), high ? sprt.high : sprt.low,
               high ? sprt.low : sprt.high);
}

static void print_summary(const Duel *duel)
{
    DuelScore score = duel_score(duel);
    printf(_("\n%s against %s: won %u, drawn %u, lost %u\n"), duel->sides[0].title,
           duel->sides[1].title, duel->sides[0].wins, draws_in(duel), duel->sides[1].wins);
    printf(_("Score %.1f of %u (%.1f%% ± %.1f), Elo %+.0f ± %.0f, openings %u\n"), score.points,
           duel->games, score.share * 100, score.share_error * 100, score.elo, score.elo_error,
           score.openings);
    if (duel_has_test(duel))
        print_verdict(duel->sprt, &score);
    for (const Duellist *side = duel->sides; side < duel->sides + 2; side++)
        printf(_("%s: moves %u, thinking %.2f s (%.3f s a move, %.3f s at most), illegal moves %u, "
                 "crashes %u, time losses %u\n"),
               side->title, side->moves, side->seconds, side->seconds / MAX(side->moves, 1),
               side->slowest, side->faults[FAULT_ILLEGAL], side->faults[FAULT_CRASH],
               side->faults[FAULT_TIME]);
}

static void print_game_json(const Duel *duel, const DuelGame *game)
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
    print_json_line(json);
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

static void print_summary_json(const Duel *duel)
{
    DuelScore score = duel_score(duel);
    g_autoptr(json_t) json =
        json_pack("{ss si si si si sf sf sf sf sf si so s[oo]}", "event", "summary", "games",
                  (int)duel->games, "wins", (int)duel->sides[0].wins, "draws", (int)draws_in(duel),
                  "losses", (int)duel->sides[1].wins, "points", score.points, "score", score.share,
                  "elo", score.elo, "elo_error", score.elo_error, "score_error", score.share_error,
                  "openings", (int)score.openings, "sprt", sprt_json(duel, &score), "engines",
                  side_json(&duel->sides[0]), side_json(&duel->sides[1]));
    print_json_line(json);
}

const DuelReport duel_report_text = {print_game, print_summary};
const DuelReport duel_report_json = {print_game_json, print_summary_json};
