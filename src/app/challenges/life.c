/* Makes the challenges part, and ends what is open when players leave or a game starts. */
#include "src/app/challenges/challenges-private.h"

G_DEFINE_FINAL_TYPE(Challenges, challenges, G_TYPE_OBJECT)

void challenges_stop(Challenges *self)
{
    g_clear_pointer(&self->outgoing, pending_free);
    g_clear_pointer(&self->setup, pending_free);
    g_ptr_array_set_size(self->incoming, 0);
    g_clear_handle_id(&self->rematch_timer, g_source_remove);
}

static void refuse_all(Challenges *self, const char *reason)
{
    for (guint i = 0; i < self->incoming->len; i++)
        pending_answer(self->incoming->pdata[i], "decline", reason);
    g_ptr_array_set_size(self->incoming, 0);
    challenges_close_table(self);
}

static void on_do_not_disturb(Challenges *self)
{
    refuse_all(self, "dnd");
}

static void forget(Challenges *self, const Player *player)
{
    g_autoptr(Pending) incoming = pending_take(self->incoming, &player->key);
    g_autoptr(Pending) outgoing =
        pending_is_with(self->outgoing, &player->key) ? g_steal_pointer(&self->outgoing) : NULL;
    g_autoptr(Pending) setup =
        pending_is_with(self->setup, &player->key) ? g_steal_pointer(&self->setup) : NULL;
    if (incoming || outgoing || setup)
        pending_tell_reason(self, player, "left");
}

static void on_linked(Challenges *self, const Key *key, gboolean restarted)
{
    const Player *player = roster_player(self->roster, key);
    if (restarted && player)
        forget(self, player);
}

static void on_game_started(Challenges *self, const Session *session)
{
    if (!session_opponent(session))
        return;
    challenges_withdraw(self);
    refuse_all(self, "busy");
    challenges_stop(self);
}

static void on_game_ended(Challenges *self, const Session *session)
{
    Ending ending = match_outcome(session_match(session)).ending;
    if (session_opponent(session) && ending != ENDING_ABORT && ending != ENDING_FOUL)
        rematch_schedule(self);
}

Challenges *challenges_new(Events *events, Settings *settings, Network *network, Roster *roster,
                           Games *games)
{
    static const MessageType messages[] = {
        {"challenge", challenges_receive, .flags = MESSAGE_EVEN_LATE},
        {"cancel", challenges_receive_cancel, .flags = MESSAGE_EVEN_LATE},
        {"decline", challenges_receive_decline, .flags = MESSAGE_EVEN_LATE},
        {"accept", setup_receive_accept, .flags = MESSAGE_EVEN_LATE},
        {"propose", setup_receive_propose, .flags = MESSAGE_EVEN_LATE},
    };
    Challenges *self = g_object_new(challenges_get_type(), NULL);
    self->events = events;
    self->settings = settings;
    self->network = network;
    self->roster = roster;
    self->games = games;
    network_register(network, messages, G_N_ELEMENTS(messages), self);
    g_signal_connect_swapped(network, "linked", G_CALLBACK(on_linked), self);
    g_signal_connect_swapped(roster, "leaving", G_CALLBACK(forget), self);
    g_signal_connect_swapped(roster, "do-not-disturb", G_CALLBACK(on_do_not_disturb), self);
    g_signal_connect_swapped(games, "started", G_CALLBACK(on_game_started), self);
    g_signal_connect_swapped(games, "ended", G_CALLBACK(on_game_ended), self);
    return self;
}

static void challenges_finalize(GObject *object)
{
    Challenges *self = PARLOUR_CHALLENGES(object);
    challenges_stop(self);
    g_ptr_array_unref(self->incoming);
    g_ptr_array_unref(self->missed);
    G_OBJECT_CLASS(challenges_parent_class)->finalize(object);
}

static void challenges_class_init(ChallengesClass *class)
{
    G_OBJECT_CLASS(class)->finalize = challenges_finalize;
    QUESTION_NEW(class, "allows-paired", 1, G_TYPE_POINTER);
}

static void challenges_init(Challenges *self)
{
    self->incoming = g_ptr_array_new_with_free_func((GDestroyNotify)pending_free);
    self->missed = g_ptr_array_new_with_free_func((GDestroyNotify)pending_free);
}
