#include "src/tournament/pairing-private.h"

static void add_colour(Form *form, Colour seat)
{
    int step = seat == COLOUR_BLACK ? 1 : -1;
    form->balance += step;
    form->streak = form->streak * step > 0 ? form->streak + step : step;
}

static void add_bout(History *history, const Bout *bout, Colour seat)
{
    Form *form = &history->forms[bout->pair.players[seat]];
    int opponent = bout->pair.players[!seat];
    form->last_bout = (int)bout->number;
    if (bout->basis == BASIS_PENDING)
        form->pending = TRUE;
    else
        form->score += bout_score(bout, seat);
    if (opponent == NOBODY) {
        form->byes++;
        return;
    }
    form->last_opponent = opponent;
    history->met[form->player][opponent]++;
    if (bout->basis != BASIS_FORFEIT)
        add_colour(form, seat);
}

History *history_of(const Tournament *tournament)
{
    History *history = g_new0(History, 1);
    history->count = (int)tournament->entrants->len;
    for (int player = 0; player < history->count; player++)
        history->forms[player] = (Form){
            .player = player,
            .in = tournament_entrant(tournament, player)->status == ENTRANT_IN,
            .last_opponent = NOBODY,
            .last_bout = -1,
        };
    for (guint i = 0; i < tournament->bouts->len; i++) {
        const Bout *bout = tournament_bout(tournament, i);
        add_bout(history, bout, COLOUR_BLACK);
        if (bout->pair.players[COLOUR_WHITE] != NOBODY)
            add_bout(history, bout, COLOUR_WHITE);
    }
    return history;
}
