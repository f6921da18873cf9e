/* Who is here: status messages in and out, and telling namesakes apart. */
#include "src/app/app-private.h"
#include "src/common/error.h"
#include "src/common/text.h"
#include "src/store/people.h"

#include <glib/gi18n.h>

void roster_init(App *app)
{
    app->old->players = g_ptr_array_new_with_free_func(player_free);
    app->old->by_key = key_table_new(NULL);
}

void roster_clear(App *app)
{
    g_hash_table_unref(app->old->by_key);
    g_ptr_array_unref(app->old->players);
    player_clear(&app->old->self);
    json_decref(app->old->status);
}

const Player *roster_self(Roster *app)
{
    return &app->old->self;
}

const GPtrArray *roster_players(Roster *app)
{
    return app->old->players;
}

Player *roster_find(App *app, const Key *key)
{
    return g_hash_table_lookup(app->old->by_key, key);
}

const Player *roster_player(Roster *app, const Key *key)
{
    return roster_find(app, key);
}

Player *roster_require(App *app, const Key *key, GError **error)
{
    Player *player = roster_find(app, key);
    return player ? player : fail_null(error, _("That player is not here now."));
}

static gint compare_keys(gconstpointer a, gconstpointer b)
{
    return key_compare(&(*(const Player *const *)a)->key, &(*(const Player *const *)b)->key);
}

/* Gives everyone whose name looks like this enough of their id to be told from the others. */
static void relabel(App *app, const char *skeleton)
{
    g_autoptr(GPtrArray) namesakes = g_ptr_array_new();
    for (guint i = 0; i <= app->old->players->len; i++) {
        Player *player = i < app->old->players->len ? app->old->players->pdata[i] : &app->old->self;
        if (g_strcmp0(player->skeleton, skeleton) == 0)
            g_ptr_array_add(namesakes, player);
    }
    /* Sorted by key, each shares most with a neighbour. */
    g_ptr_array_sort(namesakes, compare_keys);

    for (guint i = 0; i < namesakes->len; i++) {
        Player *player = namesakes->pdata[i];
        int digits = namesakes->len > 1 || strchr(player->name, '#') ? LABEL_DIGITS : 0;
        if (i > 0)
            digits =
                MAX(digits,
                    key_shared_digits(&player->key, &((Player *)namesakes->pdata[i - 1])->key) + 1);
        if (i + 1 < namesakes->len)
            digits =
                MAX(digits,
                    key_shared_digits(&player->key, &((Player *)namesakes->pdata[i + 1])->key) + 1);
        player_set_label(player, digits);
        chat_relabel(app, player);
    }
}

static gint compare_players(gconstpointer a, gconstpointer b)
{
    const Player *first = *(const Player *const *)a, *second = *(const Player *const *)b;
    int order = strcmp(first->sort_key, second->sort_key);
    return order ? order : key_compare(&first->key, &second->key);
}

void roster_rename(App *app, Player *player, const char *name)
{
    g_autofree char *before = g_strdup(player->skeleton);
    player_set_name(player, name);
    if (before)
        relabel(app, before);
    relabel(app, player->skeleton);
    g_ptr_array_sort(app->old->players, compare_players);
}

static void describe_game(Player *self, const Session *live, json_t *status)
{
    const Header *header = match_header(session_match(live));
    Colour other = colour_other(session_seat(live));
    if (header->terms.private_game)
        return;
    self->playing = header->terms.game;
    self->match = *match_id(session_match(live));
    self->opponent = header->keys[other];
    self->opponent_name = g_strdup(header->names[other]);
    json_object_update_new(
        status, json_pack("{so ss so ss}", "match", json_hex(&self->match, HASH_SIZE), "game",
                          self->playing->name, "opponent", json_hex(&self->opponent, KEY_SIZE),
                          "opponent_name", self->opponent_name));
}

void roster_update_self(App *app)
{
    Player *self = &app->old->self;
    const Session *live = sessions_live(app->old->sessions),
                  *board = sessions_board(app->old->sessions);
    self->status = live                                 ? STATUS_PLAYING
                   : app->old->challenges.table_is_open ? STATUS_WAITING
                   : app->old->do_not_disturb           ? STATUS_DND
                                                        : STATUS_FREE;
    self->playing = NULL;
    self->watching = (Hash){0};
    g_clear_pointer(&self->opponent_name, g_free);

    g_autoptr(json_t) status = json_pack("{ss ss ss}", "type", "status", "name", self->name,
                                         "status", status_word(self->status));
    if (self->bot)
        json_object_set_new(status, "bot", json_integer(self->bot));
    if (live)
        describe_game(self, live, status);
    if (self->status == STATUS_WAITING) {
        g_autofree char *terms = terms_text(&self->table);
        json_object_set_new(status, "terms", json_string(terms));
    }
    if (board && session_is_watched(board)) {
        self->watching = *match_id(session_match(board));
        json_object_set_new(status, "watching", json_hex(&self->watching, HASH_SIZE));
    }

    if (!json_equal(status, app->old->status)) {
        mesh_broadcast(app->old->mesh, status);
        json_decref(app->old->status);
        app->old->status = g_steal_pointer(&status);
    }
    events_changed(app);
}

void roster_linked(App *app, const Key *key, gboolean restarted)
{
    Member *member = (Member *)roster_find(app, key);
    mesh_send(app->old->mesh, key, app->old->status);
    sessions_link_changed(app->old->sessions, key);
    if (!member)
        return;
    member->link_is_new = TRUE;
    member->restarted |= restarted;
    delivery_linked(app, key); /* at once, so that no new line overtakes those sent before */
    if (restarted)
        challenges_forget(app, &member->player);
}

void roster_unlinked(App *app, const Key *key, Loss loss, const char *cause)
{
    Player *player = roster_find(app, key);
    if (!player)
        return;

    if (loss == LOSS_MISBEHAVED || loss == LOSS_FLOODED)
        events_tell(app, EVENT_ERROR, _("Dropped the link to %s’s program: %s."), player->label,
                    cause);
    network_log(app, _("%s left: %s"), player->label, cause);
    challenges_forget(app, player);

    guint index = 0;
    g_ptr_array_find(app->old->players, player, &index);
    g_ptr_array_steal_index(app->old->players, index);
    g_hash_table_remove(app->old->by_key, key);
    relabel(app, player->skeleton);
    events_emit(app, (Event){EVENT_LEFT, .player = player}, _("%s left."), player->label);
    player_free(player);
    delivery_unlinked(app, key, loss);
    recovery_unlinked(app, key);
    sessions_unlinked(app->old->sessions, key, loss);
    tournaments_unlinked(app, key);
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

static Member *add_member(App *app, const Key *key)
{
    Member *member = g_new0(Member, 1);
    member->player.key = *key;
    member->player.tally = sessions_tally(app->old->sessions, key);
    member->link_is_new = TRUE;
    member->fetches = bucket_full(FETCH_BURST, FETCHES_PER_SECOND, time_now());
    g_ptr_array_add(app->old->players, member);
    g_hash_table_insert(app->old->by_key, &member->player.key, member);
    return member;
}

static void tell_of_status(App *app, const Player *player, const char *old_label, gboolean renamed,
                           const char *old_description)
{
    g_autofree char *description = player_describe(player);
    Event changed = {EVENT_CHANGED, .player = player};
    if (!old_label) {
        network_log(app, _("%s came, from %s"), player->label, player->address);
        events_emit(app, (Event){EVENT_JOINED, .player = player}, _("%s is here: %s"),
                    player->label, description);
    } else if (renamed) {
        events_emit(app, changed, _("%s is now called %s."), old_label, player->label);
    } else if (!g_str_equal(description, old_description)) {
        events_emit(app, changed, "%s: %s", player->label, description);
    }
    events_changed(app);
}

void roster_receive_status(App *app, const Key *key, const json_t *message)
{
    if (!json_get_text(message, "name") || !json_get_text(message, "status") ||
        !mesh_is_linked(app->old->mesh, key))
        return;

    Member *member = (Member *)roster_find(app, key);
    g_autofree char *old_label = member ? g_strdup(member->player.label) : NULL;
    g_autofree char *old_description = member ? player_describe(&member->player) : NULL;
    if (!member)
        member = add_member(app, key);

    Player *player = &member->player;
    g_autofree char *name = text_force_name(json_get_text(message, "name"));
    gboolean renamed = g_strcmp0(name, player->name) != 0;
    read_status(player, message);
    if (member->link_is_new) {
        g_free(player->address);
        player->address = mesh_address_text(app->old->mesh, key);
    }
    if (renamed)
        roster_rename(app, player, name);
    gboolean suspect = (renamed || member->link_is_new) && trust_recognise(app, player);

    tell_of_status(app, player, old_label, renamed, old_description);
    if (suspect)
        trust_warn(app, player);
    if (!old_label)
        delivery_linked(app, key);
    if (member->link_is_new) {
        sessions_linked(app->old->sessions, key, member->restarted);
        tournaments_linked(app, key);
        recovery_linked(app, key);
    }
    tournaments_attend_soon(app);
    member->link_is_new = member->restarted = FALSE;
}

GPtrArray *roster_known_as(App *app, const char *text)
{
    GPtrArray *players = g_ptr_array_new_with_free_func(player_free);
    g_autofree char *clean = text_clean(text);
    g_autoptr(GPtrArray) known = store_players_like(app->old->profile->store, clean);
    for (guint i = 0; i < known->len; i++) {
        const KnownPlayer *one = known->pdata[i];
        Player *player = g_new0(Player, 1);
        player->key = one->key;
        player_set_name(player, one->name);
        player_set_label(player, known->len > 1 ? 2 * LABEL_DIGITS : 0);
        g_ptr_array_add(players, player);
    }
    return players;
}

/* The ways in which typed text can name a player, the surest first. */
static gboolean by_id(const Player *player, const char *text)
{
    const char *mark = strrchr(text, '#');
    if (!mark || !mark[1] ||
        g_ascii_strncasecmp(key_hex(&player->key).text, mark + 1, strlen(mark + 1)) != 0)
        return FALSE;
    g_autofree char *skeleton = text_skeleton(text);
    return mark == text || g_str_equal(skeleton, player->skeleton);
}

static gboolean by_looks(const Player *player, const char *text)
{
    g_autofree char *skeleton = text_skeleton(text);
    return !strchr(text, '#') && g_str_equal(skeleton, player->skeleton);
}

static gboolean by_name(const Player *player, const char *text)
{
    return g_str_equal(player->name, text);
}

const Player *roster_resolve(const GPtrArray *players, const char *text, GError **error)
{
    static gboolean (*const ways[])(const Player *, const char *) = {by_id, by_looks, by_name};
    g_autofree char *clean = text_clean(text);
    g_autoptr(GString) choices = g_string_new(NULL);
    const Player *found = NULL;
    guint count = 0;
    for (gsize way = 0; way < G_N_ELEMENTS(ways) && count == 0; way++) {
        for (guint i = 0; i < players->len; i++) {
            if (ways[way](players->pdata[i], clean)) {
                found = players->pdata[i];
                g_string_append_printf(choices, "%s%s", count++ ? ", " : "", found->label);
            }
        }
    }
    if (count == 1)
        return found;

    g_autofree char *shown = text_force_name(clean);
    if (count > 1)
        return fail_null(error, _("“%s” is ambiguous. Say which one: %s."), shown, choices->str);
    return fail_null(error, _("There is nobody called “%s”. Put a name with spaces in quotes."),
                     shown);
}
