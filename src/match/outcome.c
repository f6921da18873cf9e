#include "src/match/outcome.h"

#include <glib/gi18n.h>

const char *ending_word(Ending ending)
{
    static const char *const words[] = {"foul", "board",   "agreement", "resignation",
                                        "time", "absence", "abort",     "none"};
    return words[ending];
}

const char *standing_word(Standing standing)
{
    static const char *const words[] = {"unfinished", "claimed", "final"};
    return words[standing];
}

char *outcome_headline(Outcome outcome, const Header *header, Colour viewer)
{
    if (outcome.ending == ENDING_NONE)
        return g_strdup(_("Unfinished"));
    if (outcome.winner == WINNER_NONE)
        return g_strdup(_("No result"));
    if (outcome.winner == WINNER_DRAW)
        return g_strdup(_("Draw"));
    if (viewer == (Colour)outcome.winner)
        return g_strdup(_("You won"));
    return g_strdup_printf(_("%s won"), header->names[outcome.winner]);
}

static char *board_detail(const Position *position)
{
    int score[2];
    if (position_score(position, position->winner, score))
        return g_strdup_printf("%d–%d", MAX(score[0], score[1]), MIN(score[0], score[1]));
    return g_strdup(_(position_finish_text(position)));
}

char *outcome_detail(Outcome outcome, const Header *header, const Position *position, Colour viewer)
{
    static const struct {
        const char *both, *viewer_lost, *other_lost;
    } texts[] = {
        [ENDING_FOUL] = {"", N_("Your program broke the rules"), N_("%s broke the rules")},
        [ENDING_AGREEMENT] = {N_("By agreement")},
        [ENDING_RESIGNATION] = {N_("Both resigned"), N_("You resigned"), N_("%s resigned")},
        [ENDING_TIME] = {N_("Both ran out of time"), N_("You ran out of time"),
                         N_("%s ran out of time")},
        [ENDING_ABSENCE] = {N_("Both were away"), N_("You were away too long"),
                            N_("%s was away too long")},
        [ENDING_ABORT] = {N_("The game was aborted")},
        [ENDING_NONE] = {N_("The game has not ended")},
    };
    if (outcome.ending == ENDING_BOARD)
        return board_detail(position);
    if (outcome.winner >= WINNER_DRAW)
        return g_strdup(_(texts[outcome.ending].both));

    Colour loser = colour_other((Colour)outcome.winner);
    if (loser == viewer)
        return g_strdup(_(texts[outcome.ending].viewer_lost));
    return g_strdup_printf(_(texts[outcome.ending].other_lost), header->names[loser]);
}
