#include "src/common/error.h"
#include "src/tournament/pairing/pairing-private.h"

#include <glib/gi18n.h>

typedef struct {
    const Tournament *tournament;
    const History *history;
    gboolean seated[MAX_ENTRANTS];
    int byes[MAX_ENTRANTS], bye_count;
} Round;

static const char *label_of(const Round *round, int player)
{
    return tournament_entrant(round->tournament, player)->label;
}

static gboolean seat_player(Round *round, int player, GError **error)
{
    if (player < 0 || player >= round->history->count)
        return fail(error, _("The pairings name a player who has not entered."));
    const Form *form = &round->history->forms[player];
    if (!form->in)
        return fail(error, _("%s is paired, but is out of the tournament."),
                    label_of(round, player));
    if (round->seated[player])
        return fail(error, _("%s is paired twice in one round."), label_of(round, player));
    if (form->pending)
        return fail(error, _("%s is paired, but has a game to finish."), label_of(round, player));
    round->seated[player] = TRUE;
    return TRUE;
}

static gboolean check_bye(Round *round, int player, GError **error)
{
    Format format = round->tournament->options.format;
    if (format == FORMAT_ARENA)
        return fail(error, _("An arena has no byes."));
    if (format == FORMAT_SWISS && round->bye_count > 0)
        return fail(error, _("A Swiss round has one bye at most."));
    if (format == FORMAT_SWISS && tournament_count_in(round->tournament) % 2 == 0)
        return fail(error, _("A Swiss round with an even number of players has no bye."));
    for (int i = 0; i < round->bye_count; i++)
        if (!round->history->met[player][round->byes[i]])
            return fail(error, _("%s and %s have byes, but could play each other."),
                        label_of(round, round->byes[i]), label_of(round, player));
    round->byes[round->bye_count++] = player;
    return TRUE;
}

static gboolean check_pair(Round *round, Pair pair, GError **error)
{
    int black = pair.players[COLOUR_BLACK], white = pair.players[COLOUR_WHITE];
    if (!seat_player(round, black, error))
        return FALSE;
    if (white == NOBODY)
        return check_bye(round, black, error);
    if (white == black)
        return fail(error, _("%s is on both sides of one board."), label_of(round, black));
    if (!seat_player(round, white, error))
        return FALSE;
    if (round->tournament->options.format != FORMAT_ARENA && round->history->met[black][white])
        return fail(error, _("%s and %s have already met."), label_of(round, black),
                    label_of(round, white));
    return TRUE;
}

gboolean pairing_check(const Tournament *tournament, const Pair *pairs, guint count, GError **error)
{
    if (tournament->rounds && tournament->round >= tournament->rounds)
        return fail(error, _("The last round has already been paired."));

    g_autofree History *history = history_of(tournament);
    Round round = {.tournament = tournament, .history = history};
    for (guint i = 0; i < count; i++)
        if (!check_pair(&round, pairs[i], error))
            return FALSE;
    if (count == (guint)round.bye_count)
        return fail(error, _("The round has no games."));
    if (tournament->options.format == FORMAT_ARENA)
        return TRUE;
    for (int player = 0; player < history->count; player++)
        if (history->forms[player].in && !round.seated[player])
            return fail(error, _("%s is left out of the round."), label_of(&round, player));
    return TRUE;
}
