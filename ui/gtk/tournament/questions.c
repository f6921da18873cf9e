#include "ui/gtk/tournament/questions.h"

#include "src/tournament/standings.h"
#include "ui/gtk/tournament/words.h"

#include <glib/gi18n.h>

static void put(CardList *list, const char *title, const char *detail, CardButton yes)
{
    yes.style = "destructive-action";
    card_list_put(list, &(CardContent){"confirm", yes.target, .title = title, .detail = detail,
                                       .buttons = {{_("Cancel"), "tournament.never-mind"}, yes}});
}

static char *ask_ruling(const Tournament *tournament, const PairedGame *paired, Winner winner)
{
    Colour first = winner == WINNER_WHITE ? COLOUR_WHITE : COLOUR_BLACK;
    return g_strdup_printf(winner == WINNER_DRAW   ? _("Rule that %s and %s drew?")
                           : winner == WINNER_NONE ? _("Rule that neither %s nor %s scores?")
                                                   : _("Rule that %s won against %s?"),
                           paired_game_label(tournament, paired, first),
                           paired_game_label(tournament, paired, colour_other(first)));
}

static char *describe_stakes(const Tournament *tournament, const PairedGame *paired)
{
    if (paired->game && paired->played == WINNER_DRAW)
        return g_strdup(_("This overrules the game, which was a draw. Both players will be told."));
    if (paired->game)
        return g_strdup_printf(
            _("This overrules the game, which %s won. Both players will be told."),
            paired_game_label(tournament, paired, (Colour)paired->played));
    return g_strdup(paired->basis == BASIS_PENDING && tournament->state != TOURNAMENT_FINISHED
                        ? _("Their game will stop. Both players will be told.")
                        : _("Both players will be told."));
}

static void put_ruling(CardList *list, const Question *question, const Tournament *tournament)
{
    if (question->game_number >= tournament->games->len)
        return;
    const PairedGame *paired = tournament_game(tournament, question->game_number);
    g_autofree char *title = ask_ruling(tournament, paired, question->winner);
    g_autofree char *detail = describe_stakes(tournament, paired);
    g_autofree char *target = g_strdup_printf("%u %d", paired->number, question->winner);
    put(list, title, detail, (CardButton){_("Yes, Decide"), "tournament.rule", .target = target});
}

static void put_removal(CardList *list, const Question *question, const Tournament *tournament)
{
    int player = tournament_find(tournament, &question->player);
    if (player == NOBODY)
        return;
    Hex key = key_hex(&question->player);
    g_autofree char *title = g_strdup_printf(_("Remove %s from the tournament?"),
                                             tournament_entrant(tournament, player)->label);
    put(list, title, _("Their results so far still count."),
        (CardButton){_("Yes, Remove"), "tournament.remove", .target = key.text});
}

void question_put(CardList *list, const Question *question, const Tournament *tournament)
{
    if (question->kind == QUESTION_RULE)
        put_ruling(list, question, tournament);
    else if (tournament->state == TOURNAMENT_FINISHED)
        return;
    if (question->kind == QUESTION_REMOVE)
        put_removal(list, question, tournament);
    if (question->kind == QUESTION_LEAVE)
        put(list, _("Leave this tournament?"), _("Your results so far still count."),
            (CardButton){_("Yes, Leave"), "tournament.leave", .target = ""});
    if (question->kind == QUESTION_FINISH)
        put(list, _("Finish this tournament now?"),
            _("Games that are still being played will not count."),
            (CardButton){_("Yes, Finish"), "tournament.finish", .target = ""});
}
