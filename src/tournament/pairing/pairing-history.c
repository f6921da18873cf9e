#include "src/tournament/pairing/pairing-private.h"

static void add_colour(Form *form, Colour seat)
{
    int step = seat == COLOUR_BLACK ? 1 : -1;
    form->balance += step;
    form->streak = form->streak * step > 0 ? form->streak + step : step;
}

static void add_game(History *history, const PairedGame *paired, Colour seat)
{
    Form *form = &history->forms[paired->pair.players[seat]];
    int opponent = paired->pair.players[!seat];
    form->last_game = (int)paired->number;
    if (paired->basis == BASIS_PENDING)
        form->pending = TRUE;
    else
        form->score += paired_game_score(paired, seat);
    if (opponent == NOBODY) {
        form->byes++;
        return;
    }
    form->last_opponent = opponent;
    history->met[form->player][opponent]++;
    if (paired->basis != BASIS_FORFEIT)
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
            .last_game = -1,
        };
    for (guint i = 0; i < tournament->games->len; i++) {
        const PairedGame *paired = tournament_game(tournament, i);
        add_game(history, paired, COLOUR_BLACK);
        if (paired->pair.players[COLOUR_WHITE] != NOBODY)
            add_game(history, paired, COLOUR_WHITE);
    }
    return history;
}
