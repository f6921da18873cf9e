#include "src/common/error.h"
#include "src/common/text.h"
#include "src/lobby/lobby-private.h"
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

void chat_init(Lobby *lobby)
{
    lobby->chat = (Chat){
        .lobby = conversation_empty(SCOPE_LOBBY),
        .game = conversation_empty(SCOPE_GAME),
        .private_ones = g_ptr_array_new_with_free_func(conversation_free),
        .held = g_ptr_array_new_with_free_func(held_line_free),
    };
}

void chat_clear(Lobby *lobby)
{
    g_ptr_array_unref(lobby->chat.lobby.lines);
    g_ptr_array_unref(lobby->chat.game.lines);
    g_ptr_array_unref(lobby->chat.private_ones);
    g_ptr_array_unref(lobby->chat.held);
}

/* `label` is NULL for Parlour's own words. */
static ChatLine *append(Lobby *lobby, Conversation *conversation, const Key *key, const char *label,
                        const char *text, gint64 date)
{
    ChatLine *line = g_new(ChatLine, 1);
    *line = (ChatLine){++lobby->chat.serial,
                       *key,
                       g_strdup(label),
                       g_strdup(text),
                       label && key_equal(key, &lobby->self.key),
                       date};
    if (conversation->lines->len == MAX_CHAT_LINES)
        g_ptr_array_remove_index(conversation->lines, 0);
    g_ptr_array_add(conversation->lines, line);
    return line;
}

static Conversation *find_private(Lobby *lobby, const Key *key)
{
    for (guint i = 0; i < lobby->chat.private_ones->len; i++) {
        Conversation *conversation = lobby->chat.private_ones->pdata[i];
        if (key_equal(&conversation->key, key))
            return conversation;
    }
    return NULL;
}

/* The conversation being opened is the last one. */
static void on_stored_line(const StoredLine *stored, gpointer data)
{
    Lobby *lobby = data;
    Conversation *conversation = lobby->chat.private_ones->pdata[lobby->chat.private_ones->len - 1];
    ChatLine *line =
        append(lobby, conversation, stored->mine ? &lobby->self.key : &conversation->key,
               stored->mine ? lobby->self.label : conversation->label, stored->text, stored->date);
    line->id = stored->id;
    line->remark = delivery_remark(lobby, stored);
}

static Conversation *open_private(Lobby *lobby, const Key *key)
{
    const Player *player = roster_find(lobby, key);
    g_autoptr(KnownPlayer) known = player ? NULL : store_find_player(lobby->profile->store, key);
    Conversation *conversation = g_new(Conversation, 1);
    *conversation = conversation_empty(SCOPE_PRIVATE);
    conversation->key = *key;
    conversation->label = g_strdup(player ? player->label : known ? known->name : "?");

    if (lobby->chat.private_ones->len == MAX_PEERS)
        g_ptr_array_remove_index(lobby->chat.private_ones, 0);
    g_ptr_array_add(lobby->chat.private_ones, conversation);
    store_read_chat(lobby->profile->store, key, MAX_CHAT_LINES, on_stored_line, lobby);
    lobby_changed(lobby);
    return conversation;
}

static Conversation *obtain(Lobby *lobby, Scope scope, const Key *key)
{
    if (scope != SCOPE_PRIVATE)
        return scope == SCOPE_LOBBY ? &lobby->chat.lobby : &lobby->chat.game;
    Conversation *conversation = find_private(lobby, key);
    return conversation ? conversation : open_private(lobby, key);
}

const Conversation *lobby_conversation(Lobby *lobby, Scope scope, const Key *key)
{
    return obtain(lobby, scope, key);
}

const GPtrArray *lobby_private_conversations(Lobby *lobby)
{
    return lobby->chat.private_ones;
}

void lobby_close_conversation(Lobby *lobby, const Key *key)
{
    g_ptr_array_remove(lobby->chat.private_ones, find_private(lobby, key));
    lobby_changed(lobby);
}

void lobby_clear_conversation(Lobby *lobby, const Key *key)
{
    Conversation *conversation = find_private(lobby, key);
    if (conversation) {
        g_ptr_array_set_size(conversation->lines, 0);
        conversation->unread = 0;
    }
    delivery_withdraw(lobby, key);
    store_clear_chat(lobby->profile->store, key);
    lobby_changed(lobby);
}

void lobby_mark_read(Lobby *lobby, Scope scope, const Key *key)
{
    Conversation *conversation = obtain(lobby, scope, key);
    if (conversation->unread > 0)
        lobby_changed(lobby);
    conversation->unread = 0;
}

void chat_relabel(Lobby *lobby, const Player *player)
{
    Conversation *conversation = find_private(lobby, &player->key);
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

void chat_remark_on(Lobby *lobby, gint64 id, const char *remark)
{
    remark_in(&lobby->chat.lobby, id, remark);
    remark_in(&lobby->chat.game, id, remark);
    for (guint i = 0; i < lobby->chat.private_ones->len; i++)
        remark_in(lobby->chat.private_ones->pdata[i], id, remark);
    lobby_changed(lobby);
}

gboolean lobby_chat_allows(Lobby *lobby, Scope scope)
{
    ChatMode mode = lobby_chat_mode(lobby);
    return mode == CHAT_ALL || (mode == CHAT_GAMES && scope == SCOPE_GAME);
}

void chat_reply(Lobby *lobby, Scope scope, const Key *key, const char *text)
{
    append(lobby, obtain(lobby, scope, key), &lobby->self.key, NULL, text, time_unix());
    lobby_tell(lobby, EVENT_REPLY, "%s", text);
}

/* `other` is the other end of a private conversation. */
static void show(Lobby *lobby, Scope scope, const Player *writer, const Player *other,
                 const char *text, gint64 id)
{
    gboolean mine = writer == &lobby->self;
    Conversation *conversation = obtain(lobby, scope, other ? &other->key : NULL);
    append(lobby, conversation, &writer->key, writer->label, text, time_unix())->id = id;
    conversation->unread += !mine;
    if (other)
        store_save_chat(lobby->profile->store,
                        &(StoredLine){other->key, id, mine, text, time_unix()},
                        mine ? &writer->key : NULL);

    Event event = {EVENT_CHAT,           .player = mine ? NULL : writer,
                   .key = &writer->key,  .name = writer->name,
                   .scope = scope,       .recipient = mine ? other : NULL,
                   .line = mine ? id : 0};
    lobby_emit(lobby, event, "%s", text);
}

static void hold(Lobby *lobby, const Player *writer, const char *text)
{
    HeldLine *line = g_new(HeldLine, 1);
    *line =
        (HeldLine){{writer->key, g_strdup(writer->name), g_strdup(writer->label)}, g_strdup(text)};
    if (lobby->chat.held->len == MAX_HELD_CHAT_LINES)
        g_ptr_array_remove_index(lobby->chat.held, 0);
    g_ptr_array_add(lobby->chat.held, line);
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

static void on_waiting_line(const StoredLine *line, gpointer lobby)
{
    g_autoptr(GArray) reader = only(&line->player);
    delivery_post(lobby, line->id, message_of(SCOPE_PRIVATE, line->text, NULL), reader);
}

void chat_resend_waiting(Lobby *lobby)
{
    store_read_waiting_chat(lobby->profile->store, &lobby->self.key, on_waiting_line, lobby);
}

static void add_players(Lobby *lobby, const Session *game, GArray *readers)
{
    const Key *keys = match_header(session_match(game))->keys;
    for (Colour seat = COLOUR_BLACK; seat <= COLOUR_WHITE; seat++)
        if (outbox_expects(delivery_outbox(lobby), &keys[seat]))
            g_array_append_val(readers, keys[seat]);
}

/* Of Key: those who may read a watcher's line now. */
static GArray *watchers_readers(Lobby *lobby, const Session *game)
{
    const Match *match = session_match(game);
    GArray *readers = only(NULL);
    for (guint i = 0; i < lobby->players->len; i++) {
        const Player *player = lobby->players->pdata[i];
        if (hash_equal(&player->watching, match_id(match)) &&
            header_seat_of(match_header(match), &player->key) == COLOUR_NONE)
            g_array_append_val(readers, player->key);
    }
    if (session_state(game) == SESSION_OVER)
        add_players(lobby, game, readers);
    return readers;
}

static gboolean check_chat_mode(Lobby *lobby, Scope scope, GError **error)
{
    if (lobby_chat_allows(lobby, scope))
        return TRUE;
    return fail(error, "%s",
                lobby_chat_mode(lobby) == CHAT_OFF
                    ? _("Chat is turned off on this computer.")
                    : _("On this computer, chat is for games only."));
}

static gboolean check_room_for(Lobby *lobby, const Key *reader, GError **error)
{
    return outbox_has_room(delivery_outbox(lobby), reader) ||
           fail(error, _("%d messages are already waiting for that player."),
                MAX_WAITING_CHAT_LINES);
}

/* It waits for a known player who is not here. */
static gboolean say_privately(Lobby *lobby, const Key *key, const char *line, GError **error)
{
    const Player *reader = roster_find(lobby, key);
    g_autoptr(KnownPlayer) known = reader ? NULL : store_find_player(lobby->profile->store, key);
    if (!reader && (!known || known->blocked))
        return roster_require(lobby, key, error) != NULL;
    if (!check_room_for(lobby, key, error) || !lobby_may_send(lobby, 1, error))
        return FALSE;

    gint64 id = outbox_new_id();
    g_autoptr(GArray) readers = only(key);
    Player absent = {*key, known ? known->name : NULL, known ? known->name : NULL};
    show(lobby, SCOPE_PRIVATE, &lobby->self, reader ? reader : &absent, line, id);
    delivery_post(lobby, id, message_of(SCOPE_PRIVATE, line, NULL), readers);
    return TRUE;
}

gboolean lobby_say(Lobby *lobby, Scope scope, const Key *key, const char *text, GError **error)
{
    const Session *game = scope == SCOPE_GAME ? arena_board(lobby->arena) : NULL;
    if (!check_chat_mode(lobby, scope, error))
        return FALSE;
    if (scope == SCOPE_GAME && !game)
        return fail(error, _("You are not in a game."));
    if (game && session_is_local(game))
        return fail(error, _("This game has no chat, since it is played on this computer."));

    g_autofree char *line = text_to_chat(text, error);
    if (!line || scope == SCOPE_PRIVATE)
        return line && say_privately(lobby, key, line, error);

    const Key *opponent = game ? session_opponent(game) : NULL;
    if (opponent && !outbox_expects(delivery_outbox(lobby), opponent))
        return fail(error,
                    _("Your opponent is not here now. A private message would wait for them."));
    if (!lobby_may_send(lobby, 1, error))
        return FALSE;

    gint64 id = outbox_new_id();
    g_autoptr(GArray) readers = opponent ? only(opponent)
                                : game   ? watchers_readers(lobby, game)
                                         : outbox_audience(delivery_outbox(lobby));
    if (game && !opponent && session_state(game) != SESSION_OVER)
        hold(lobby, &lobby->self, line);
    show(lobby, scope, &lobby->self, NULL, line, id);
    delivery_post(lobby, id, message_of(scope, line, game), readers);
    return TRUE;
}

static void change_subject(Chat *chat, Hash subject)
{
    if (hash_equal(&subject, &chat->game_subject))
        return;
    chat->game_subject = subject;
    chat->game.unread = 0;
    g_ptr_array_set_size(chat->game.lines, 0);
    g_ptr_array_set_size(chat->held, 0);
}

/* After a restart, their lines may come before the game is back on the board. */
static gboolean is_about_to_resume(Lobby *lobby, const Player *player, const Hash *match)
{
    g_autoptr(StoredGame) stored = store_find_game(lobby->profile->store, match);
    return stored && !stored->final && key_equal(&stored->opponent, &player->key);
}

static gboolean receive_game_chat(Lobby *lobby, const Player *player, const json_t *message,
                                  const char *text)
{
    const Session *game = arena_board(lobby->arena);
    Hash match;
    if (!json_get_hex(message, "match", &match, HASH_SIZE) ||
        (!game && !is_about_to_resume(lobby, player, &match)))
        return FALSE;
    if (!game)
        change_subject(&lobby->chat, hash_of(&player->key, KEY_SIZE));

    /* The opponent may still be speaking of the game before a rematch. */
    const Key *opponent = game ? session_opponent(game) : &player->key;
    gboolean is_opponent = opponent && key_equal(opponent, &player->key);
    if (!is_opponent && !hash_equal(&match, match_id(session_match(game))))
        return FALSE;
    if (!is_opponent && opponent && session_state(game) != SESSION_OVER)
        hold(lobby, player, text);
    else
        show(lobby, SCOPE_GAME, player, NULL, text, 0);
    return TRUE;
}

/* Nobody is told that they are muted, or who has turned the lobby's chat off. */
gboolean chat_receive(Lobby *lobby, const Player *player, const json_t *message, gint64 id)
{
    const char *raw = json_get_text(message, "text");
    g_autofree char *text = raw ? text_to_chat(raw, NULL) : NULL;
    for (Scope scope = SCOPE_LOBBY; text && scope <= SCOPE_GAME; scope++) {
        if (!json_text_is(message, "scope", scope_word(scope)))
            continue;
        if (!lobby_chat_allows(lobby, scope))
            return scope == SCOPE_LOBBY;
        if (scope == SCOPE_GAME)
            return player->muted || receive_game_chat(lobby, player, message, text);
        if (!player->muted)
            show(lobby, scope, player, scope == SCOPE_PRIVATE ? player : NULL, text, id);
        return TRUE;
    }
    return FALSE;
}

void chat_game_started(Lobby *lobby, const Session *session)
{
    const Key *opponent = session_opponent(session);
    change_subject(&lobby->chat,
                   opponent ? hash_of(opponent, KEY_SIZE) : *match_id(session_match(session)));
}

void chat_game_ended(Lobby *lobby)
{
    GPtrArray *held = lobby->chat.held;
    const Session *game = arena_board(lobby->arena);
    g_autoptr(GArray) players = only(NULL);
    add_players(lobby, game, players);
    for (guint i = 0; i < held->len; i++) {
        const HeldLine *line = held->pdata[i];
        if (key_equal(&line->writer.key, &lobby->self.key))
            delivery_post(lobby, outbox_new_id(), message_of(SCOPE_GAME, line->text, game),
                          players);
        else
            show(lobby, SCOPE_GAME, &line->writer, NULL, line->text, 0);
    }
    g_ptr_array_set_size(held, 0);
}
