#include "src/view/tournament/questions.h"

#include "src/app/app.h"
#include "src/app/tournaments/tournaments.h"
#include "src/common/text.h"

#include <glib/gi18n.h>

static const char *const winner_words[] = {[WINNER_BLACK] = "black",
                                           [WINNER_WHITE] = "white",
                                           [WINNER_DRAW] = "draw",
                                           [WINNER_NONE] = "none"};

Button question_button(Pool *pool, const char *label, Request step)
{
    Button button = button_for(pool, label, BUTTON_PLAIN, step);
    step = button.request;
    button.local = TRUE;
    button.request = (Request){
        "tournament.ask", {step.name, step.arguments[0], step.arguments[1], step.arguments[2]}};
    return button;
}

Request question_ruling(Pool *pool, const Tournament *tournament, guint game_number, Winner winner)
{
    return (Request){"tournament rule",
                     {pool_id(pool, &tournament->id), pool_printf(pool, "%u", game_number),
                      winner_words[winner]}};
}

typedef struct {
    const char *title; /* NULL if there is nothing to ask */
    const char *detail, *yes;
} Question;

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

static Question about_ruling(Pool *pool, const Tournament *tournament, const Request *step)
{
    guint64 number;
    int winner = text_find_word(winner_words, G_N_ELEMENTS(winner_words), step->arguments[2]);
    if (winner < 0 || !step->arguments[1] ||
        !g_ascii_string_to_unsigned(step->arguments[1], 10, 0, G_MAXUINT, &number, NULL) ||
        number >= tournament->games->len)
        return (Question){0};
    const PairedGame *paired = tournament_game(tournament, (guint)number);
    if (paired->basis == BASIS_RULING && paired->winner == (Winner)winner)
        return (Question){0};
    return (Question){pool_take(pool, ask_ruling(tournament, paired, winner)),
                      pool_take(pool, describe_stakes(tournament, paired)), _("Yes, Decide")};
}

static Question about_removal(Pool *pool, const Tournament *tournament, const Request *step)
{
    for (int player = 0; player < (int)tournament->entrants->len; player++) {
        const Entrant *entrant = tournament_entrant(tournament, player);
        if (entrant->status == ENTRANT_IN &&
            g_strcmp0(pool_player(pool, &entrant->key), step->arguments[0]) == 0)
            return (Question){
                pool_printf(pool, _("Remove %s from the tournament?"), entrant->label),
                _("Their results so far still count."), _("Yes, Remove")};
    }
    return (Question){0};
}

static Question about(Pool *pool, const Tournament *tournament, const Request *step)
{
    if (g_str_equal(step->name, "tournament rule"))
        return about_ruling(pool, tournament, step);
    if (tournament->state == TOURNAMENT_FINISHED)
        return (Question){0};
    if (g_str_equal(step->name, "tournament remove"))
        return about_removal(pool, tournament, step);
    if (g_str_equal(step->name, "tournament finish"))
        return (Question){_("Finish this tournament now?"),
                          _("Games that are still being played will not count."), _("Yes, Finish")};
    if (g_str_equal(step->name, "tournament leave") &&
        tournament == tournaments_entered(pool_app(pool)->tournaments))
        return (Question){_("Leave this tournament?"), _("Your results so far still count."),
                          _("Yes, Leave")};
    return (Question){0};
}

gboolean question_add(Pool *pool, Cards *cards, const Tournament *tournament, const Request *step)
{
    Question question = about(pool, tournament, step);
    if (!question.title)
        return FALSE;
    Button no = button_local(pool, _("Cancel"), BUTTON_PLAIN, (Request){"tournament.ask"});
    Button yes = button_for(pool, question.yes, BUTTON_DESTRUCTIVE, *step);
    cards_add(pool, cards,
              &(Card){"confirm", question.title, .title = question.title, .detail = question.detail,
                      .buttons = {no, yes}});
    return TRUE;
}
