/* Who is here, as their status messages and their links tell. */
#include "src/app/roster/roster-private.h"
#include "src/common/limits.h"
#include "src/common/text.h"

#include <glib/gi18n.h>

/* A Player who is here. */
typedef struct {
    Player player;
    gboolean link_is_new, restarted; /* until their status has come on it */
} Member;

G_DEFINE_FINAL_TYPE(Roster, roster, G_TYPE_OBJECT)

const GPtrArray *roster_players(Roster *roster)
{
    return roster->players;
}

const Player *roster_player(Roster *roster, const Key *key)
{
    return roster_find(roster, key);
}

void roster_set_tally(Roster *roster, const Key *key, Tally tally)
{
    Player *player = roster_find(roster, key);
    if (player)
        player->tally = tally;
    events_changed(roster->events);
}

static void on_linked(Roster *roster, const Key *key, gboolean restarted)
{
    Member *member = (Member *)roster_find(roster, key);
    mesh_send(network_mesh(roster->network), key, roster->status);
    if (member) {
        member->link_is_new = TRUE;
        member->restarted |= restarted;
    }
}

static void on_unlinked(Roster *roster, const Key *key, Loss loss, const char *cause)
{
    Player *player = roster_find(roster, key);
    if (!player)
        return;

    if (loss == LOSS_MISBEHAVED || loss == LOSS_FLOODED)
        events_tell(roster->events, EVENT_ERROR, _("Dropped the link to %s’s program: %s."),
                    player->label, cause);
    network_log(roster->network, _("%s left: %s"), player->label, cause);
    g_signal_emit_by_name(roster, "leaving", player);

    guint index = 0;
    g_ptr_array_find(roster->players, player, &index);
    g_ptr_array_steal_index(roster->players, index);
    g_hash_table_remove(roster->by_key, key);
    network_set_present(roster->network, key, FALSE);
    names_relabel(roster, player->skeleton);
    events_emit(roster->events, (Event){EVENT_LEFT, .player = player}, _("%s left."),
                player->label);
    player_free(player);
    g_signal_emit_by_name(roster, "left", key, loss);
}

static void read_status(Player *player, const json_t *message)
{
    player->status = STATUS_DND;
    for (Status status = STATUS_FREE; status < STATUS_DND; status++)
        if (json_text_is(message, "status", status_word(status)))
            player->status = status;

    player->bot = (int)MAX(json_get_number(message, "bot", 99), 0);

    const char *terms = json_get_text(message, "terms");
    if (player->status != STATUS_WAITING || !terms || !terms_parse(terms, &player->table, NULL))
        player->table = (Terms){0};

    const char *opponent = json_get_text(message, "opponent_name");
    const char *game = json_get_text(message, "game");
    gboolean shown = player->status == STATUS_PLAYING && opponent && game &&
                     json_get_hex(message, "match", &player->match, HASH_SIZE) &&
                     json_get_hex(message, "opponent", &player->opponent, KEY_SIZE);
    g_free(player->opponent_name);
    player->opponent_name = shown ? text_force_name(opponent) : NULL;
    player->playing = shown ? game_find(game) : NULL;

    if (!json_get_hex(message, "watching", &player->watching, HASH_SIZE))
        player->watching = (Hash){0};
}

static Member *add_member(Roster *roster, const Key *key)
{
    Member *member = g_new0(Member, 1);
    member->player.key = *key;
    g_signal_emit_by_name(roster, "tally-wanted", key, &member->player.tally);
    member->link_is_new = TRUE;
    g_ptr_array_add(roster->players, member);
    g_hash_table_insert(roster->by_key, &member->player.key, member);
    network_set_present(roster->network, key, TRUE);
    return member;
}

static void tell_of_status(Roster *roster, const Player *player, const char *old_label,
                           gboolean renamed, const char *old_description)
{
    g_autofree char *description = player_describe(player);
    Event changed = {EVENT_CHANGED, .player = player};
    if (!old_label) {
        network_log(roster->network, _("%s came, from %s"), player->label, player->address);
        events_emit(roster->events, (Event){EVENT_JOINED, .player = player}, _("%s is here: %s"),
                    player->label, description);
    } else if (renamed) {
        events_emit(roster->events, changed, _("%s is now called %s."), old_label, player->label);
    } else if (!g_str_equal(description, old_description)) {
        events_emit(roster->events, changed, "%s: %s", player->label, description);
    }
    events_changed(roster->events);
}

static void receive_status(gpointer data, const Key *key, const json_t *message)
{
    Roster *roster = data;
    if (!json_get_text(message, "name") || !json_get_text(message, "status") ||
        !mesh_is_linked(network_mesh(roster->network), key))
        return;

    Member *member = (Member *)roster_find(roster, key);
    g_autofree char *old_label = member ? g_strdup(member->player.label) : NULL;
    g_autofree char *old_description = member ? player_describe(&member->player) : NULL;
    if (!member)
        member = add_member(roster, key);

    Player *player = &member->player;
    g_autofree char *name = text_force_name(json_get_text(message, "name"));
    gboolean renamed = g_strcmp0(name, player->name) != 0;
    read_status(player, message);
    guests_read_status(roster, player, message);
    if (member->link_is_new) {
        g_free(player->address);
        player->address = mesh_address_text(network_mesh(roster->network), key);
    }
    if (renamed)
        names_set(roster, player, name);
    gboolean suspect = (renamed || member->link_is_new) && trust_recognise(roster, player);

    tell_of_status(roster, player, old_label, renamed, old_description);
    if (suspect)
        trust_warn(roster, player);
    if (!old_label)
        g_signal_emit_by_name(roster, "joined", player);
    if (member->link_is_new)
        g_signal_emit_by_name(roster, "arrived", player, member->restarted);
    g_signal_emit_by_name(roster, "status", player);
    member->link_is_new = member->restarted = FALSE;
}

Roster *roster_new(Events *events, Settings *settings, Network *network, const AppOptions *options)
{
    static const MessageType messages[] = {{"status", receive_status, .flags = MESSAGE_EVEN_EARLY}};
    Roster *roster = g_object_new(roster_get_type(), NULL);
    roster->events = events;
    roster->settings = settings;
    roster->network = network;
    trust_load(roster);
    self_begin(roster, options);
    network_register(network, messages, G_N_ELEMENTS(messages), roster);
    g_signal_connect_swapped(network, "linked", G_CALLBACK(on_linked), roster);
    g_signal_connect_swapped(network, "unlinked", G_CALLBACK(on_unlinked), roster);
    g_signal_connect_swapped(network, "refuses-room", G_CALLBACK(guests_refuse_room), roster);
    return roster;
}

static void roster_finalize(GObject *object)
{
    Roster *roster = PARLOUR_ROSTER(object);
    g_signal_handlers_disconnect_by_data(roster->network, roster);
    g_hash_table_unref(roster->by_key);
    g_ptr_array_unref(roster->players);
    g_ptr_array_unref(roster->blocked);
    player_clear(&roster->self);
    json_decref(roster->status);
    G_OBJECT_CLASS(roster_parent_class)->finalize(object);
}

static void roster_class_init(RosterClass *class)
{
    G_OBJECT_CLASS(class)->finalize = roster_finalize;
    SIGNAL_NEW(class, "tally-wanted", 2, G_TYPE_POINTER, G_TYPE_POINTER);
    SIGNAL_NEW(class, "joined", 1, G_TYPE_POINTER);
    SIGNAL_NEW(class, "arrived", 2, G_TYPE_POINTER, G_TYPE_BOOLEAN);
    SIGNAL_NEW(class, "status", 1, G_TYPE_POINTER);
    SIGNAL_NEW(class, "leaving", 1, G_TYPE_POINTER);
    SIGNAL_NEW(class, "left", 2, G_TYPE_POINTER, G_TYPE_INT);
    SIGNAL_NEW(class, "renamed", 1, G_TYPE_POINTER);
    SIGNAL_NEW(class, "do-not-disturb", 0);
}

static void roster_init(Roster *roster)
{
    roster->players = g_ptr_array_new_with_free_func(player_free);
    roster->by_key = key_table_new(NULL);
    roster->blocked = g_ptr_array_new_with_free_func(player_free);
}
