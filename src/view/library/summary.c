#include "src/view/library/summary.h"

#include "src/common/terms.h"
#include "src/common/text.h"

#include <glib/gi18n.h>

char *summary_name(const SavedGame *game, Colour colour)
{
    static const char *const colours[] = {N_("Black"), N_("White")};
    g_autofree char *name = text_clean(game->facts.names[colour]);
    return g_strdup(*name ? name : _(colours[colour]));
}

char *summary_players(const SavedGame *game)
{
    g_autofree char *black = summary_name(game, COLOUR_BLACK);
    g_autofree char *white = summary_name(game, COLOUR_WHITE);
    return g_strdup_printf("%s – %s", black, white);
}

char *summary_result(const SavedGame *game, Colour viewer)
{
    static const char *const results[][WON_ON_TIME + 1] = {
        [WINNER_BLACK] = {N_("Black won"), N_("Black won by resignation"), N_("Black won on time")},
        [WINNER_WHITE] = {N_("White won"), N_("White won by resignation"), N_("White won on time")},
        [WINNER_DRAW] = {N_("Draw")},
        [WINNER_NONE] = {N_("No result")},
    };
    static const char *const own_results[][WON_ON_TIME + 1] = {
        {N_("You lost"), N_("You lost by resignation"), N_("You lost on time")},
        {N_("You won"), N_("You won by resignation"), N_("You won on time")},
    };
    Winner winner = game->facts.winner;
    gboolean own = viewer != COLOUR_NONE && winner <= WINNER_WHITE;
    const char *const *texts = own ? own_results[(Colour)winner == viewer] : results[winner];
    Position last = saved_game_position(game, game->length);
    gboolean off_board = last.winner == WINNER_NONE && winner <= WINNER_WHITE;
    const char *result = _(texts[off_board ? game->facts.won_by : WON_UNSTATED]);
    int score[2];
    if (last.winner == WINNER_NONE || !position_score(&last, winner, score))
        return g_strdup(result);
    Colour first = own ? viewer : COLOUR_BLACK;
    return g_strdup_printf("%s %d–%d", result, score[first], score[colour_other(first)]);
}

char *summary_setting(const SavedGame *game)
{
    Terms terms = terms_default(game->game);
    terms.size = game->size;
    terms.opening = game->opening ? game->opening : terms.opening;
    terms.claim_fouls = game->claim_fouls;
    g_autofree char *rules = terms_describe(&terms);
    g_autofree char *date = text_clean(game->facts.date);
    return g_strjoin(" · ", rules, *date ? date : NULL, NULL);
}

char *summary_round(const SavedGame *game)
{
    const char *round = notes_find(game->facts.tags, TAG_ROUND);
    g_autofree char *clean = text_clean(round ? round : "");
    return *clean ? g_strdup_printf(_("Round %s"), clean) : NULL;
}
