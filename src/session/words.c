#include "src/session/words.h"

#include <glib/gi18n.h>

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

char *move_report(const Match *match, const char *name, const char *token)
{
    static const char *const texts[] = {
        [ACTION_POINT] = N_("%s plays %s."),
        [ACTION_PASS] = N_("%s passes."),
        [ACTION_SWAP] = N_("%s swaps colours."),
        [ACTION_STAY] = N_("%s does not swap."),
        [ACTION_ADD2] = N_("%s will add two stones."),
        [ACTION_COUNT] = N_("%s sets the number of fifth moves at %s."),
        [ACTION_OFFER] = N_("%s offers %s."),
        [ACTION_PICK] = N_("%s picks %s."),
        [ACTION_CLAIM] = N_("%s claims a foul."),
    };
    Action action = {ACTION_POINT};
    action_parse(match_position(match), token, &action);
    const char *colon = strchr(token, ':');
    return g_strdup_printf(_(texts[action.kind]), name, colon ? colon + 1 : token);
}
