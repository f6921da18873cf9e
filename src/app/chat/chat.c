#include "src/app/app-private.h"
#include "src/common/error.h"
#include "src/common/text.h"
#include "src/store/games.h"
#include "src/store/people.h"

#include <glib/gi18n.h>

const char *scope_word(Scope scope)
{
    static const char *const words[] = {"lobby", "private", "game"};
    return words[scope];
}

static void line_free(gpointer data)
{
    ChatLine *line = data;
    g_free(line->label);
    g_free(line->text);
    g_free(line->remark);
    g_free(line);
}

static Conversation conversation_empty(Scope scope)
{
    return (Conversation){scope, .lines = g_ptr_array_new_with_free_func(line_free)};
}

static void conversation_free(gpointer data)
{
    Conversation *conversation = data;
    g_ptr_array_unref(conversation->lines);
    g_free(conversation->label);
    g_free(conversation);
}

/* A watcher's line that the players may not read yet: ours to send, or theirs to show. */
typedef struct {
    Player writer; /* only the key, name and label */
    char *text;
} HeldLine;

static void held_line_free(gpointer data)
{
    HeldLine *line = data;
    player_clear(&line->writer);
    g_free(line->text);
    g_free(line);
}

void chat_init(App *app)
{
    app->old->chat = (ChatState){
        .everyone = conversation_empty(SCOPE_LOBBY),
        .game = conversation_empty(SCOPE_GAME),
        .private_ones = g_ptr_array_new_with_free_func(conversation_free),
        .held = g_ptr_array_new_with_free_func(held_line_free),
    };
}

void chat_clear(App *app)
{
    g_ptr_array_unref(app->old->chat.everyone.lines);
    g_ptr_array_unref(app->old->chat.game.lines);
    g_ptr_array_unref(app->old->chat.private_ones);
    g_ptr_array_unref(app->old->chat.held);
}

/* `label` is NULL for Parlour's own words. */
static ChatLine *append(App *app, Conversation *conversation, const Key *key, const char *label,
                        const char *text, gint64 date)
{
    ChatLine *line = g_new(ChatLine, 1);
    *line = (ChatLine){++app->old->chat.serial,
                       *key,
                       g_strdup(label),
                       g_strdup(text),
                       label && key_equal(key, &app->old->self.key),
                       date};
    if (conversation->lines->len == MAX_CHAT_LINES)
        g_ptr_array_remove_index(conversation->lines, 0);
    g_ptr_array_add(conversation->lines, line);
    return line;
}

static Conversation *find_private(App *app, const Key *key)
{
    for (guint i = 0; i < app->old->chat.private_ones->len; i++) {
        Conversation *conversation = app->old->chat.private_ones->pdata[i];
        if (key_equal(&conversation->key, key))
            return conversation;
    }
    return NULL;
}

/* The conversation being opened is the last one. */
static void on_stored_line(const StoredLine *stored, gpointer data)
{
    App *app = data;
    Conversation *conversation =
        app->old->chat.private_ones->pdata[app->old->chat.private_ones->len - 1];
    ChatLine *line = append(
        app, conversation, stored->mine ? &app->old->self.key : &conversation->key,
        stored->mine ? app->old->self.label : conversation->label, stored->text, stored->date);
    line->id = stored->id;
    line->remark = delivery_remark(app, stored);
}

static Conversation *open_private(App *app, const Key *key)
{
    const Player *player = roster_find(app, key);
    g_autoptr(KnownPlayer) known = player ? NULL : store_find_player(app->old->profile->store, key);
    Conversation *conversation = g_new(Conversation, 1);
    *conversation = conversation_empty(SCOPE_PRIVATE);
    conversation->key = *key;
    conversation->label = g_strdup(player ? player->label : known ? known->name : "?");

    if (app->old->chat.private_ones->len == MAX_PEERS)
        g_ptr_array_remove_index(app->old->chat.private_ones, 0);
    g_ptr_array_add(app->old->chat.private_ones, conversation);
    store_read_chat(app->old->profile->store, key, MAX_CHAT_LINES, on_stored_line, app);
    events_changed(app);
    return conversation;
}

static Conversation *obtain(App *app, Scope scope, const Key *key)
{
    if (scope != SCOPE_PRIVATE)
        return scope == SCOPE_LOBBY ? &app->old->chat.everyone : &app->old->chat.game;
    Conversation *conversation = find_private(app, key);
    return conversation ? conversation : open_private(app, key);
}

const Conversation *chat_conversation(Chat *app, Scope scope, const Key *key)
{
    return obtain(app, scope, key);
}

const GPtrArray *chat_private_conversations(Chat *app)
{
    return app->old->chat.private_ones;
}

void chat_close_conversation(Chat *app, const Key *key)
{
    g_ptr_array_remove(app->old->chat.private_ones, find_private(app, key));
    events_changed(app);
}

void chat_clear_conversation(Chat *app, const Key *key)
{
    Conversation *conversation = find_private(app, key);
    if (conversation) {
        g_ptr_array_set_size(conversation->lines, 0);
        conversation->unread = 0;
    }
    delivery_withdraw(app, key);
    store_clear_chat(app->old->profile->store, key);
    events_changed(app);
}

void chat_mark_read(Chat *app, Scope scope, const Key *key)
{
    Conversation *conversation = obtain(app, scope, key);
    if (conversation->unread > 0)
        events_changed(app);
    conversation->unread = 0;
}

void chat_relabel(App *app, const Player *player)
{
    Conversation *conversation = find_private(app, &player->key);
    if (conversation) {
        g_free(conversation->label);
        conversation->label = g_strdup(player->label);
    }
}

static void remark_in(Conversation *conversation, gint64 id, const char *remark)
{
    for (guint i = conversation->lines->len; i-- > 0;) {
        ChatLine *line = conversation->lines->pdata[i];
        if (line->mine && line->id == id) {
            g_free(line->remark);
            line->remark = g_strdup(remark);
            conversation->remarks++;
            return;
        }
    }
}

void chat_remark_on(App *app, gint64 id, const char *remark)
{
    remark_in(&app->old->chat.everyone, id, remark);
    remark_in(&app->old->chat.game, id, remark);
    for (guint i = 0; i < app->old->chat.private_ones->len; i++)
        remark_in(app->old->chat.private_ones->pdata[i], id, remark);
    events_changed(app);
}

gboolean chat_allows(Chat *app, Scope scope)
{
    ChatMode mode = chat_mode(app);
    return mode == CHAT_ALL || (mode == CHAT_GAMES && scope == SCOPE_GAME);
}

void chat_reply(App *app, Scope scope, const Key *key, const char *text)
{
    append(app, obtain(app, scope, key), &app->old->self.key, NULL, text, time_unix());
    events_tell(app, EVENT_REPLY, "%s", text);
}

/* `other` is the other end of a private conversation. */
static void show(App *app, Scope scope, const Player *writer, const Player *other, const char *text,
                 gint64 id)
{
    gboolean mine = writer == &app->old->self;
    Conversation *conversation = obtain(app, scope, other ? &other->key : NULL);
    append(app, conversation, &writer->key, writer->label, text, time_unix())->id = id;
    conversation->unread += !mine;
    if (other)
        store_save_chat(app->old->profile->store,
                        &(StoredLine){other->key, id, mine, text, time_unix()},
                        mine ? &writer->key : NULL);

    Event event = {EVENT_CHAT,           .player = mine ? NULL : writer,
                   .key = &writer->key,  .name = writer->name,
                   .scope = scope,       .recipient = mine ? other : NULL,
                   .line = mine ? id : 0};
    events_emit(app, event, "%s", text);
}

static void hold(App *app, const Player *writer, const char *text)
{
    HeldLine *line = g_new(HeldLine, 1);
    *line =
        (HeldLine){{writer->key, g_strdup(writer->name), g_strdup(writer->label)}, g_strdup(text)};
    if (app->old->chat.held->len == MAX_HELD_CHAT_LINES)
        g_ptr_array_remove_index(app->old->chat.held, 0);
    g_ptr_array_add(app->old->chat.held, line);
}

static json_t *message_of(Scope scope, const char *text, const Session *game)
{
    return json_pack("{ss ss ss so*}", "type", "chat", "scope", scope_word(scope), "text", text,
                     "match", game ? json_hex(match_id(session_match(game)), HASH_SIZE) : NULL);
}

static GArray *only(const Key *reader)
{
    return g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(Key)), reader, reader ? 1 : 0);
}

static void on_waiting_line(const StoredLine *line, gpointer app)
{
    g_autoptr(GArray) reader = only(&line->player);
    delivery_post(app, line->id, message_of(SCOPE_PRIVATE, line->text, NULL), reader);
}

void chat_resend_waiting(App *app)
{
    store_read_waiting_chat(app->old->profile->store, &app->old->self.key, on_waiting_line, app);
}

static void add_players(App *app, const Session *game, GArray *readers)
{
    const Key *keys = match_header(session_match(game))->keys;
    for (Colour seat = COLOUR_BLACK; seat <= COLOUR_WHITE; seat++)
        if (outbox_expects(delivery_outbox(app), &keys[seat]))
            g_array_append_val(readers, keys[seat]);
}

/* Of Key: those who may read a watcher's line now. */
static GArray *watchers_readers(App *app, const Session *game)
{
    const Match *match = session_match(game);
    GArray *readers = only(NULL);
    for (guint i = 0; i < app->old->players->len; i++) {
        const Player *player = app->old->players->pdata[i];
        if (hash_equal(&player->watching, match_id(match)) &&
            header_seat_of(match_header(match), &player->key) == COLOUR_NONE)
            g_array_append_val(readers, player->key);
    }
    if (session_state(game) == SESSION_OVER)
        add_players(app, game, readers);
    return readers;
}

static gboolean check_chat_mode(App *app, Scope scope, GError **error)
{
    if (chat_allows(app, scope))
        return TRUE;
    return fail(error, "%s",
                chat_mode(app) == CHAT_OFF ? _("Chat is turned off on this computer.")
                                           : _("On this computer, chat is for games only."));
}

static gboolean check_room_for(App *app, const Key *reader, GError **error)
{
    return outbox_has_room(delivery_outbox(app), reader) ||
           fail(error, _("%d messages are already waiting for that player."),
                MAX_WAITING_CHAT_LINES);
}

/* It waits for a known player who is not here. */
static gboolean say_privately(App *app, const Key *key, const char *line, GError **error)
{
    const Player *reader = roster_find(app, key);
    g_autoptr(KnownPlayer) known = reader ? NULL : store_find_player(app->old->profile->store, key);
    if (!reader && (!known || known->blocked))
        return roster_require(app, key, error) != NULL;
    if (!check_room_for(app, key, error) || !network_may_send(app, 1, error))
        return FALSE;

    gint64 id = outbox_new_id();
    g_autoptr(GArray) readers = only(key);
    Player absent = {*key, known ? known->name : NULL, known ? known->name : NULL};
    show(app, SCOPE_PRIVATE, &app->old->self, reader ? reader : &absent, line, id);
    delivery_post(app, id, message_of(SCOPE_PRIVATE, line, NULL), readers);
    return TRUE;
}

gboolean chat_say(Chat *app, Scope scope, const Key *key, const char *text, GError **error)
{
    const Session *game = scope == SCOPE_GAME ? sessions_board(app->old->sessions) : NULL;
    if (!check_chat_mode(app, scope, error))
        return FALSE;
    if (scope == SCOPE_GAME && !game)
        return fail(error, _("You are not in a game."));
    if (game && session_is_local(game))
        return fail(error, _("This game has no chat, since it is played on this computer."));

    g_autofree char *line = text_to_chat(text, error);
    if (!line || scope == SCOPE_PRIVATE)
        return line && say_privately(app, key, line, error);

    const Key *opponent = game ? session_opponent(game) : NULL;
    if (opponent && !outbox_expects(delivery_outbox(app), opponent))
        return fail(error,
                    _("Your opponent is not here now. A private message would wait for them."));
    if (!network_may_send(app, 1, error))
        return FALSE;

    gint64 id = outbox_new_id();
    g_autoptr(GArray) readers = opponent ? only(opponent)
                                : game   ? watchers_readers(app, game)
                                         : outbox_audience(delivery_outbox(app));
    if (game && !opponent && session_state(game) != SESSION_OVER)
        hold(app, &app->old->self, line);
    show(app, scope, &app->old->self, NULL, line, id);
    delivery_post(app, id, message_of(scope, line, game), readers);
    return TRUE;
}

static void change_subject(ChatState *chat, Hash subject)
{
    if (hash_equal(&subject, &chat->game_subject))
        return;
    chat->game_subject = subject;
    chat->game.unread = 0;
    g_ptr_array_set_size(chat->game.lines, 0);
    g_ptr_array_set_size(chat->held, 0);
}

/* After a restart, their lines may come before the game is back on the board. */
static gboolean is_about_to_resume(App *app, const Player *player, const Hash *match)
{
    g_autoptr(StoredGame) stored = store_find_game(app->old->profile->store, match);
    return stored && !stored->final && key_equal(&stored->opponent, &player->key);
}

static gboolean receive_game_chat(App *app, const Player *player, const json_t *message,
                                  const char *text)
{
    const Session *game = sessions_board(app->old->sessions);
    Hash match;
    if (!json_get_hex(message, "match", &match, HASH_SIZE) ||
        (!game && !is_about_to_resume(app, player, &match)))
        return FALSE;
    if (!game)
        change_subject(&app->old->chat, hash_of(&player->key, KEY_SIZE));

    /* The opponent may still be speaking of the game before a rematch. */
    const Key *opponent = game ? session_opponent(game) : &player->key;
    gboolean is_opponent = opponent && key_equal(opponent, &player->key);
    if (!is_opponent && !hash_equal(&match, match_id(session_match(game))))
        return FALSE;
    if (!is_opponent && opponent && session_state(game) != SESSION_OVER)
        hold(app, player, text);
    else
        show(app, SCOPE_GAME, player, NULL, text, 0);
    return TRUE;
}

/* Nobody is told that they are muted, or who has turned the lobby's chat off. */
gboolean chat_receive(App *app, const Player *player, const json_t *message, gint64 id)
{
    const char *raw = json_get_text(message, "text");
    g_autofree char *text = raw ? text_to_chat(raw, NULL) : NULL;
    for (Scope scope = SCOPE_LOBBY; text && scope <= SCOPE_GAME; scope++) {
        if (!json_text_is(message, "scope", scope_word(scope)))
            continue;
        if (!chat_allows(app, scope))
            return scope == SCOPE_LOBBY;
        if (scope == SCOPE_GAME)
            return player->muted || receive_game_chat(app, player, message, text);
        if (!player->muted)
            show(app, scope, player, scope == SCOPE_PRIVATE ? player : NULL, text, id);
        return TRUE;
    }
    return FALSE;
}

void chat_game_started(App *app, const Session *session)
{
    const Key *opponent = session_opponent(session);
    change_subject(&app->old->chat,
                   opponent ? hash_of(opponent, KEY_SIZE) : *match_id(session_match(session)));
}

void chat_game_ended(App *app)
{
    GPtrArray *held = app->old->chat.held;
    const Session *game = sessions_board(app->old->sessions);
    g_autoptr(GArray) players = only(NULL);
    add_players(app, game, players);
    for (guint i = 0; i < held->len; i++) {
        const HeldLine *line = held->pdata[i];
        if (key_equal(&line->writer.key, &app->old->self.key))
            delivery_post(app, outbox_new_id(), message_of(SCOPE_GAME, line->text, game), players);
        else
            show(app, SCOPE_GAME, &line->writer, NULL, line->text, 0);
    }
    g_ptr_array_set_size(held, 0);
}
