#include "src/cli/duel-report.h"

#include "src/cli/subcommand.h"

#include <glib/gi18n.h>
#include <stdio.h>

static void print_game(const Duel *duel, const DuelGame *game)
{
    static const char *const results[] = {"1-0", "0-1", "½-½"};
    const Position *end = &game->course.position;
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

static void print_summary(const Duel *duel)
{
    DuelScore score = duel_score(duel);
    printf(_("\n%s against %s: won %u, drawn %u, lost %u\n"), duel->sides[0].title,
           duel->sides[1].title, duel->sides[0].wins, score.draws, duel->sides[1].wins);
    printf(_("Score %.1f of %u (%.1f%%), Elo %+.0f ± %.0f\n"), score.points, duel->games,
           score.share * 100, score.elo, score.error);
    for (const Duellist *side = duel->sides; side < duel->sides + 2; side++)
        printf(_("%s: moves %u, thinking %.2f s (%.3f s a move, %.3f s at most), illegal moves %u, "
                 "crashes %u, time losses %u\n"),
               side->title, side->moves, side->seconds, side->seconds / MAX(side->moves, 1),
               side->slowest, side->faults[FAULT_ILLEGAL], side->faults[FAULT_CRASH],
               side->faults[FAULT_TIME]);
}

static void print_game_json(const Duel *duel, const DuelGame *game)
{
    const Course *course = &game->course;
    double points = game->winning_side == NEITHER_SIDE ? 0.5 : game->winning_side == 0;
    g_autoptr(json_t) json =
        json_pack("{ss si ss ss ss ss sf ss? si so}", "event", "game", "number", (int)duel->games,
                  "black", duel->sides[game->black].title, "white", duel->sides[!game->black].title,
                  "first", colour_word((Colour)game->black), "winner", winner_word(game->winner),
                  "points", points, "forfeit", game->forfeit ? game->forfeit->message : NULL,
                  "opening", (int)game->opening_length, "moves",
                  json_actions(&course->start, course->actions, course->count));
    print_json_line(json);
}

static json_t *side_json(const Duellist *side)
{
    return json_pack("{ss si sf sf si si si}", "name", side->title, "moves", (int)side->moves,
                     "seconds", side->seconds, "slowest", side->slowest, "illegal_moves",
                     (int)side->faults[FAULT_ILLEGAL], "crashes", (int)side->faults[FAULT_CRASH],
                     "time_losses", (int)side->faults[FAULT_TIME]);
}

static void print_summary_json(const Duel *duel)
{
    DuelScore score = duel_score(duel);
    g_autoptr(json_t) json = json_pack(
        "{ss si si si si sf sf sf sf s[oo]}", "event", "summary", "games", (int)duel->games, "wins",
        (int)duel->sides[0].wins, "draws", (int)score.draws, "losses", (int)duel->sides[1].wins,
        "points", score.points, "score", score.share, "elo", score.elo, "elo_error", score.error,
        "engines", side_json(&duel->sides[0]), side_json(&duel->sides[1]));
    print_json_line(json);
}

const DuelReport duel_report_text = {print_game, print_summary};
const DuelReport duel_report_json = {print_game_json, print_summary_json};
