/* Makes the games part, and joins it to the sessions below and to the network and the roster. */
#include "src/app/games/games-private.h"

G_DEFINE_FINAL_TYPE(Games, games, G_TYPE_OBJECT)

static void refresh_results(Games *games, const Session *session)
{
    const Key *opponent = session ? session_opponent(session) : NULL;
    games_results_changed(games, opponent ? opponent : &roster_self(games->roster)->key);
    games_update_activity(games);
}

static void on_changed(const Session *session, gpointer data)
{
    Games *games = data;
    if (games->computer)
        computer_notice_change(games->computer);
    g_signal_emit_by_name(games, "stepped");
    if (!session || session_state(session) != SESSION_ACTIVE)
        refresh_results(games, session);
    events_changed(games->events);
}

static void announce_end(Games *games, const Event *event)
{
    g_autofree char *tally = event->key ? tally_describe(games_tally(games, event->key)) : NULL;
    if (games->computer)
        computer_learn(games->computer, event->session);
    events_emit(games->events, *event, "%s%s%s", event->text, tally ? " · " : "",
                tally ? tally : "");
    g_signal_emit_by_name(games, "ended", event->session);
}

static void on_event(const Event *event, gpointer data)
{
    Games *games = data;
    if (event->kind == EVENT_START) {
        if (!session_is_watched(event->session))
            watching_stop(games->watching);
        refresh_results(games, event->session);
        g_signal_emit_by_name(games, "started", event->session);
    } else if (event->kind == EVENT_FINAL) {
        g_signal_emit_by_name(games, "finalised", event->session);
    }
    if (event->kind == EVENT_END)
        announce_end(games, event);
    else
        events_emit(games->events, *event, "%s", event->text);
}

static const Hash *awaited(gpointer games)
{
    return PARLOUR_GAMES(games)->agreeing_on;
}

static gboolean may_resume(const Header *header, gpointer games)
{
    return !games_ask(games, "bars-resuming", header);
}

static Hash reach(gpointer games)
{
    return network_reach(PARLOUR_GAMES(games)->network);
}

static gboolean is_bot(const Key *key, gpointer roster)
{
    const Player *player = roster_player(roster, key);
    return player && player->bot;
}

static void on_recovered(const Key *opponent, gpointer games)
{
    games_results_changed(games, opponent);
}

void games_start(Games *games)
{
    games->computer =
        computer_new(games->sessions, roster_self(games->roster)->bot, is_bot, games->roster);
    network_games_start(games->over_network);
}

void games_stop(Games *games)
{
    sessions_stop(games->sessions);
    g_clear_pointer(&games->computer, computer_free);
}

/* The games were the old key's. */
static void on_rekeyed(Games *games)
{
    watching_stop(games->watching);
    games_stop(games);
    sessions_clear(games->sessions);
    games_start(games);
    sessions_changed(games->sessions, NULL);
}

static void on_linked(Games *games, const Key *key)
{
    network_games_link_changed(games->over_network, key);
    watching_link_changed(games->watching, key);
}

static void on_survey(Games *games, Involvement *now)
{
    const Session *live = games_live(games);
    if (!live)
        return;
    now->opponent = session_opponent(live);
    now->opponent_name = session_opponent_name(live);
    now->opponent_is_away = session_away_for(live) >= 0;
}

static gboolean refuses_room(Games *games, GError **error)
{
    return !games_check_free(games, error);
}

static void on_leaving_room(Games *games)
{
    games_unwatch(games, NULL);
}

static void on_tally_wanted(Games *games, const Key *key, Tally *tally)
{
    *tally = sessions_tally(games->sessions, key);
}

static void on_arrived(Games *games, const Player *player, gboolean restarted)
{
    network_games_linked(games->over_network, &player->key, restarted);
    watching_linked(games->watching, &player->key);
    recovery_linked(games->recovery, &player->key);
}

static void on_left(Games *games, const Key *key, Loss loss)
{
    recovery_unlinked(games->recovery, key);
    watching_link_changed(games->watching, key);
    network_games_unlinked(games->over_network, key, loss);
    watching_unlinked(games->watching, key);
}

static void receive_entry(gpointer data, const Key *key, const json_t *message)
{
    Games *games = data;
    if (!watching_take_entry(games->watching, key, message))
        network_games_receive_entry(games->over_network, key, message);
}

static void receive_unwatch(gpointer data, const Key *key, const json_t *message)
{
    Games *games = data;
    if (!watching_take_unwatch(games->watching, key, message))
        network_games_receive_unwatch(games->over_network, key, message);
}

static void register_messages(Games *games)
{
    static const MessageType for_players[] = {
        {"sync", network_games_receive_sync, COSTLY_MESSAGE_TOKENS},
        {"ask", network_games_receive_ask},
        {"account", network_games_receive_account},
        {"watch", network_games_receive_watch, COSTLY_MESSAGE_TOKENS},
    };
    static const MessageType for_watchers[] = {
        {"show", watching_receive_show},
        {"waiting", watching_receive_waiting},
    };
    static const MessageType for_both[] = {
        {"entry", receive_entry},
        {"unwatch", receive_unwatch},
    };
    network_register(games->network, for_players, G_N_ELEMENTS(for_players), games->over_network);
    network_register(games->network, for_watchers, G_N_ELEMENTS(for_watchers), games->watching);
    network_register(games->network, for_both, G_N_ELEMENTS(for_both), games);
}

Games *games_new(Events *events, Settings *settings, Network *network, Roster *roster)
{
    static const NetworkGamesHandlers handlers = {awaited, may_resume, reach};
    Games *games = g_object_new(games_get_type(), NULL);
    games->events = events;
    games->settings = settings;
    games->network = network;
    games->roster = roster;
    games->sessions = sessions_new(&(SessionsContext){
        network_mesh(network), settings_store(settings), settings_signer(settings), on_changed,
        on_event, games, &roster_self(roster)->voucher, settings_guests_root(settings)});
    games->over_network = network_games_new(games->sessions, &handlers, games);
    games->watching = watching_new(games->sessions);
    games->recovery = recovery_new(events, settings, network, roster, on_recovered, games);

    register_messages(games);
    g_signal_connect_swapped(network, "linked", G_CALLBACK(on_linked), games);
    g_signal_connect_swapped(network, "heard", G_CALLBACK(network_games_heard),
                             games->over_network);
    g_signal_connect_swapped(network, "rekeyed", G_CALLBACK(on_rekeyed), games);
    g_signal_connect_swapped(network, "survey", G_CALLBACK(on_survey), games);
    g_signal_connect_swapped(network, "refuses-room", G_CALLBACK(refuses_room), games);
    g_signal_connect_swapped(network, "leaving-room", G_CALLBACK(on_leaving_room), games);
    g_signal_connect_swapped(roster, "tally-wanted", G_CALLBACK(on_tally_wanted), games);
    g_signal_connect_swapped(roster, "arrived", G_CALLBACK(on_arrived), games);
    g_signal_connect_swapped(roster, "left", G_CALLBACK(on_left), games);
    return games;
}

static void games_finalize(GObject *object)
{
    Games *games = PARLOUR_GAMES(object);
    sessions_free(games->sessions);
    network_games_free(games->over_network);
    watching_free(games->watching);
    recovery_free(games->recovery);
    g_clear_pointer(&games->unfinished, g_ptr_array_unref);
    G_OBJECT_CLASS(games_parent_class)->finalize(object);
}

static void games_class_init(GamesClass *class)
{
    G_OBJECT_CLASS(class)->finalize = games_finalize;
    SIGNAL_NEW(class, "started", 1, G_TYPE_POINTER);
    SIGNAL_NEW(class, "ended", 1, G_TYPE_POINTER);
    SIGNAL_NEW(class, "finalised", 1, G_TYPE_POINTER);
    SIGNAL_NEW(class, "stepped", 0);
    SIGNAL_NEW(class, "results-changed", 0);
    QUESTION_NEW(class, "game-due", 0);
    QUESTION_NEW(class, "in-tournament", 0);
    QUESTION_NEW(class, "bars-resuming", 1, G_TYPE_POINTER);
}

static void games_init(Games *games)
{
}
