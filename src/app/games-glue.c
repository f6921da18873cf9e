#include "src/app/app-private.h"

void roster_update_self(App *app)
{
    const Session *live = sessions_live(app->old->sessions),
                  *board = sessions_board(app->old->sessions);
    Activity activity = {0};
    if (live) {
        const Header *header = match_header(session_match(live));
        Colour other = colour_other(session_seat(live));
        activity =
            (Activity){header->terms.game, header->terms.private_game,
                       *match_id(session_match(live)), header->keys[other], header->names[other]};
    }
    if (board && session_is_watched(board))
        activity.watching = *match_id(session_match(board));
    roster_set_activity(app->roster, &activity);
    roster_set_table(app->roster,
                     app->old->challenges.table_is_open ? &app->old->self.table : NULL);
}

static void on_session(gpointer data, const Key *key, const json_t *message)
{
    App *app = data;
    sessions_receive(app->old->sessions, key, message);
}

static void on_past(gpointer data, const Key *key, const json_t *message)
{
    App *app = data;
    recovery_receive(app, roster_player(app->roster, key), message);
}

static void on_challenge(gpointer data, const Key *key, const json_t *message)
{
    App *app = data;
    challenges_receive(app, roster_player(app->roster, key), message);
}

static void on_cancel(gpointer data, const Key *key, const json_t *message)
{
    App *app = data;
    challenges_receive_cancel(app, roster_player(app->roster, key), message);
}

static void on_decline(gpointer data, const Key *key, const json_t *message)
{
    App *app = data;
    challenges_receive_decline(app, roster_player(app->roster, key), message);
}

static void on_accept(gpointer data, const Key *key, const json_t *message)
{
    App *app = data;
    setup_receive_accept(app, roster_player(app->roster, key), message);
}

static void on_propose(gpointer data, const Key *key, const json_t *message)
{
    App *app = data;
    setup_receive_propose(app, roster_player(app->roster, key), message);
}

static void on_linked(App *app, const Key *key, gboolean restarted)
{
    sessions_link_changed(app->old->sessions, key);
    if (restarted && roster_player(app->roster, key))
        challenges_forget(app, roster_player(app->roster, key));
}

static void on_heard(App *app, const Key *key)
{
    sessions_heard(app->old->sessions, key);
}

static void on_rekeyed(App *app)
{
    games_open_arena(app);
    roster_update_self(app);
}

static void on_survey(App *app, Involvement *now)
{
    const Session *live = sessions_live(app->old->sessions);
    if (!live)
        return;
    now->opponent = session_opponent(live);
    now->opponent_name = match_header(session_match(live))->names[colour_other(session_seat(live))];
    now->opponent_is_away = session_away_for(live) >= 0;
}

static gboolean on_refuses_room(App *app, GError **error)
{
    return !games_check_free(app, error);
}

static void on_leaving_room(App *app)
{
    sessions_unwatch(app->old->sessions);
    roster_update_self(app);
}

static void on_tally(App *app, const Key *key, Tally *tally)
{
    *tally = sessions_tally(app->old->sessions, key);
}

static void on_arrived(App *app, const Player *player, gboolean restarted)
{
    sessions_linked(app->old->sessions, &player->key, restarted);
    recovery_linked(app, &player->key);
}

static void on_left(App *app, const Key *key, Loss loss)
{
    recovery_unlinked(app, key);
    sessions_unlinked(app->old->sessions, key, loss);
}

static void on_do_not_disturb(App *app)
{
    challenges_refuse_all(app, "dnd");
}

void games_connect(App *app)
{
    static const MessageType messages[] = {
        {"entry", on_session},
        {"sync", on_session},
        {"ask", on_session},
        {"account", on_session},
        {"watch", on_session},
        {"show", on_session},
        {"waiting", on_session},
        {"unwatch", on_session},
        {"past", on_past},
        {"past-list", on_past},
        {"past-get", on_past},
        {"past-ids", on_past},
        {"past-game", on_past},
        {"challenge", on_challenge, 1, MESSAGE_EVEN_LATE},
        {"cancel", on_cancel, 1, MESSAGE_EVEN_LATE},
        {"decline", on_decline, 1, MESSAGE_EVEN_LATE},
        {"accept", on_accept, 1, MESSAGE_EVEN_LATE},
        {"propose", on_propose, 1, MESSAGE_EVEN_LATE},
    };
    network_register(app->network, messages, G_N_ELEMENTS(messages), app);
    g_signal_connect_swapped(app->network, "linked", G_CALLBACK(on_linked), app);
    g_signal_connect_swapped(app->network, "heard", G_CALLBACK(on_heard), app);
    g_signal_connect_swapped(app->network, "rekeyed", G_CALLBACK(on_rekeyed), app);
    g_signal_connect_swapped(app->network, "survey", G_CALLBACK(on_survey), app);
    g_signal_connect_swapped(app->network, "refuses-room", G_CALLBACK(on_refuses_room), app);
    g_signal_connect_swapped(app->network, "leaving-room", G_CALLBACK(on_leaving_room), app);
    g_signal_connect_swapped(app->roster, "tally-wanted", G_CALLBACK(on_tally), app);
    g_signal_connect_swapped(app->roster, "arrived", G_CALLBACK(on_arrived), app);
    g_signal_connect_swapped(app->roster, "left", G_CALLBACK(on_left), app);
    g_signal_connect_swapped(app->roster, "leaving", G_CALLBACK(challenges_forget), app);
    g_signal_connect_swapped(app->roster, "do-not-disturb", G_CALLBACK(on_do_not_disturb), app);
}
