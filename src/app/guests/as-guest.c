#include "src/app/guests/as-guest.h"

#include "src/app/games/games.h"
#include "src/app/tournaments/tournaments.h"

gboolean as_guest_is_playing(App *app)
{
    return games_is_playing(app->games);
}

gboolean as_guest_is_busy(App *app)
{
    return games_is_playing(app->games) || tournaments_entered(app->tournaments);
}

void as_guest_set_browsers(App *app, const Milliseconds *silent_for, guint count, int own)
{
    games_set_browsers(app->games, silent_for, count, own);
    if (roster_self(app->roster)->off_screen != (silent_for[own] > 0))
        roster_set_off_screen(app->roster, silent_for[own] > 0);
}
