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

static void on_game(App *app, const Session *session)
{
    tournaments_hear(app, &(News){NEWS_START, session});
}

static gboolean bars_resuming(App *app, const Header *header)
{
    return !tournaments_allow_resuming(app, header);
}

static gboolean is_entered(App *app)
{
    return tournaments_entered(app) != NULL;
}

static gboolean allows_paired(App *app, const PairedChallenge *asked)
{
    return tournaments_allow_start(app, &(Pending){*asked, asked->tournament, asked->game_number});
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
    app->old->sessions = games_over_network(app->games);
    g_signal_connect_swapped(app->games, "started", G_CALLBACK(on_game), app);
    g_signal_connect_swapped(app->games, "ended", G_CALLBACK(on_game), app);
    g_signal_connect_swapped(app->games, "finalised", G_CALLBACK(on_game), app);
    g_signal_connect_swapped(app->games, "game-due", G_CALLBACK(tournaments_keep_us), app);
    g_signal_connect_swapped(app->games, "in-tournament", G_CALLBACK(is_entered), app);
    g_signal_connect_swapped(app->games, "bars-resuming", G_CALLBACK(bars_resuming), app);
    g_signal_connect_swapped(app->challenges, "allows-paired", G_CALLBACK(allows_paired), app);
    network_register(app->network, messages, G_N_ELEMENTS(messages), app);
    g_signal_connect_swapped(app->network, "survey", G_CALLBACK(on_survey), app);
    g_signal_connect_swapped(app->network, "settled", G_CALLBACK(tournaments_attend_soon), app);
    g_signal_connect_swapped(app->roster, "arrived", G_CALLBACK(on_arrived), app);
    g_signal_connect_swapped(app->roster, "left", G_CALLBACK(tournaments_unlinked), app);
    g_signal_connect_swapped(app->roster, "status", G_CALLBACK(tournaments_attend_soon), app);
}
