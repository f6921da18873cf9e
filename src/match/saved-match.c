#include "src/match/saved-match.h"

SavedGame *match_to_saved(const Match *match)
{
    static const WonBy reasons[ENDING_NONE + 1] = {
        [ENDING_RESIGNATION] = WON_BY_RESIGNATION,
        [ENDING_TIME] = WON_ON_TIME,
    };
    g_autoptr(GDateTime) day = g_date_time_new_from_unix_local(match_header(match)->date);
    g_autofree char *date = day ? g_date_time_format(day, "%F") : NULL;
    GameFacts facts = {
        .names = {match_name(match, COLOUR_BLACK), match_name(match, COLOUR_WHITE)},
        .date = date,
        .winner = match_winner(match),
        .won_by = reasons[match_outcome(match).ending],
    };

    g_autofree Action *actions = match_actions(match);
    Position start = match_start(match);
    return saved_game_new(&start, actions, (guint)match_ply(match), &facts);
}
