#include "src/app/app-private.h"
#include "src/app/tournaments/tournaments.h"

static void on_message(gpointer data, const Key *key, const json_t *message)
{
    App *app = data;
    tournaments_receive(app, roster_player(app->roster, key), message);
}

static void on_survey(App *app, Involvement *now)
{
    const Tournament *organised = tournaments_organised(app);
    now->organised = organised ? &organised->id : NULL;
    now->entered = tournaments_entered(app) != NULL;
}

static void on_arrived(App *app, const Player *player)
{
    tournaments_linked(app, &player->key);
}

void tournaments_connect(App *app)
{
    static const MessageType messages[] = {
        {"tournament", on_message, 1, MESSAGE_EVEN_LATE},
        {"tournament-get", on_message, 1, MESSAGE_EVEN_LATE},
        {"tournament-log", on_message, 1, MESSAGE_EVEN_LATE},
        {"tournament-join", on_message, 1, MESSAGE_EVEN_LATE},
        {"tournament-leave", on_message, 1, MESSAGE_EVEN_LATE},
        {"tournament-report", on_message, 1, MESSAGE_EVEN_LATE},
        {"tournament-witness", on_message, 1, MESSAGE_EVEN_LATE},
        {"tournament-relay", on_message, 1, MESSAGE_EVEN_LATE},
        {"tournament-invite", on_message, 1, MESSAGE_EVEN_LATE},
        {"tournament-game", on_message, 1, MESSAGE_EVEN_LATE},
        {"tournament-wall", on_message, 1, MESSAGE_EVEN_LATE},
    };
    network_register(app->network, messages, G_N_ELEMENTS(messages), app);
    g_signal_connect_swapped(app->network, "survey", G_CALLBACK(on_survey), app);
    g_signal_connect_swapped(app->network, "settled", G_CALLBACK(tournaments_attend_soon), app);
    g_signal_connect_swapped(app->roster, "arrived", G_CALLBACK(on_arrived), app);
    g_signal_connect_swapped(app->roster, "left", G_CALLBACK(tournaments_unlinked), app);
    g_signal_connect_swapped(app->roster, "status", G_CALLBACK(tournaments_attend_soon), app);
}
