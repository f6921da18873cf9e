#include "src/common/error.h"
#include "src/common/text.h"
#include "src/lobby/lobby-private.h"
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

static gint64 date_now(void)
{
    return time_unix();
}

/* `label` is NULL for Parlour's own words. */
static void append(Lobby *lobby, Conversation *conversation, const Key *key, const char *label,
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
static void on_stored_line(gboolean mine, const char *text, gint64 date, gpointer data)
{
    Lobby *lobby = data;
    Conversation *conversation = lobby->chat.private_ones->pdata[lobby->chat.private_ones->len - 1];
    append(lobby, conversation, mine ? &lobby->self.key : &conversation->key,
           mine ? lobby->self.label : conversation->label, text, date);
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

gboolean lobby_chat_allows(Lobby *lobby, Scope scope)
{
    ChatMode mode = lobby_chat_mode(lobby);
    return mode == CHAT_ALL || (mode == CHAT_GAMES && scope == SCOPE_GAME);
}

void chat_reply(Lobby *lobby, Scope scope, const Key *key, const char *text)
{
    append(lobby, obtain(lobby, scope, key), &lobby->self.key, NULL, text, date_now());
    lobby_tell(lobby, EVENT_REPLY, "%s", text);
}

/* `other` is the other end of a private conversation. */
static void show(Lobby *lobby, Scope scope, const Player *writer, const Player *other,
                 const char *text)
{
    gboolean mine = writer == &lobby->self;
    Conversation *conversation = obtain(lobby, scope, other ? &other->key : NULL);
    append(lobby, conversation, &writer->key, writer->label, text, date_now());
    conversation->unread += !mine;
    if (other)
        store_save_chat(lobby->profile->store, &other->key, mine, text, date_now());

    Event event = {EVENT_CHAT,          .player = mine ? NULL : writer,
                   .key = &writer->key, .name = writer->name,
                   .scope = scope,      .recipient = mine ? other : NULL};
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

static void send_to_players(Lobby *lobby, const Session *game, const char *text)
{
    for (Colour seat = COLOUR_BLACK; seat <= COLOUR_WHITE; seat++)
        lobby_send(lobby, &match_header(session_match(game))->keys[seat],
                   message_of(SCOPE_GAME, text, game));
}

static void say_as_watcher(Lobby *lobby, const Session *game, const char *text)
{
    const Match *match = session_match(game);
    for (guint i = 0; i < lobby->players->len; i++) {
        const Player *player = lobby->players->pdata[i];
        if (hash_equal(&player->watching, match_id(match)) &&
            header_seat_of(match_header(match), &player->key) == COLOUR_NONE)
            lobby_send(lobby, &player->key, message_of(SCOPE_GAME, text, game));
    }
    if (session_state(game) == SESSION_OVER)
        send_to_players(lobby, game, text);
    else
        hold(lobby, &lobby->self, text);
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

gboolean lobby_say(Lobby *lobby, Scope scope, const Key *key, const char *text, GError **error)
{
    const Session *game = scope == SCOPE_GAME ? arena_board(lobby->arena) : NULL;
    if (!check_chat_mode(lobby, scope, error))
        return FALSE;
    if (scope == SCOPE_GAME && !game)
        return fail(error, _("You are not in a game."));
    if (game && session_is_local(game))
        return fail(error, _("This game has no chat, since it is played on this computer."));

    const Key *reader = game ? session_opponent(game) : scope == SCOPE_PRIVATE ? key : NULL;
    g_autofree char *line = text_to_chat(text, error);
    if (!line || (reader && !roster_require(lobby, reader, error)) ||
        !lobby_may_send(lobby, 1, error))
        return FALSE;

    g_autoptr(json_t) message = message_of(scope, line, game);
    if (reader)
        mesh_send(lobby->mesh, reader, message);
    else if (game)
        say_as_watcher(lobby, game, line);
    else
        mesh_broadcast(lobby->mesh, message);
    show(lobby, scope, &lobby->self, scope == SCOPE_PRIVATE ? roster_find(lobby, key) : NULL, line);
    return TRUE;
}

static void receive_game_chat(Lobby *lobby, const Player *player, const json_t *message,
                              const char *text)
{
    const Session *game = arena_board(lobby->arena);
    Hash match;
    if (!game || !json_get_hex(message, "match", &match, HASH_SIZE))
        return;

    /* The opponent may still be speaking of the game before a rematch. */
    const Key *opponent = session_opponent(game);
    if (opponent && key_equal(opponent, &player->key)) {
        show(lobby, SCOPE_GAME, player, NULL, text);
    } else if (hash_equal(&match, match_id(session_match(game)))) {
        if (opponent && session_state(game) != SESSION_OVER)
            hold(lobby, player, text);
        else
            show(lobby, SCOPE_GAME, player, NULL, text);
    }
}

void chat_receive(Lobby *lobby, const Player *player, const json_t *message)
{
    const char *raw = json_get_text(message, "text");
    g_autofree char *text = raw && !player->muted ? text_to_chat(raw, NULL) : NULL;
    for (Scope scope = SCOPE_LOBBY; text && scope <= SCOPE_GAME; scope++) {
        if (!json_text_is(message, "scope", scope_word(scope)) || !lobby_chat_allows(lobby, scope))
            continue;
        if (scope == SCOPE_GAME)
            receive_game_chat(lobby, player, message, text);
        else
            show(lobby, scope, player, scope == SCOPE_PRIVATE ? player : NULL, text);
    }
}

void chat_game_started(Lobby *lobby, const Session *session)
{
    Chat *chat = &lobby->chat;
    const Key *opponent = session_opponent(session);
    Hash subject = opponent ? hash_of(opponent, KEY_SIZE) : *match_id(session_match(session));
    if (hash_equal(&subject, &chat->game_subject))
        return;
    chat->game_subject = subject;
    chat->game.unread = 0;
    g_ptr_array_set_size(chat->game.lines, 0);
    g_ptr_array_set_size(chat->held, 0);
}

void chat_game_ended(Lobby *lobby)
{
    GPtrArray *held = lobby->chat.held;
    for (guint i = 0; i < held->len; i++) {
        const HeldLine *line = held->pdata[i];
        if (key_equal(&line->writer.key, &lobby->self.key))
            send_to_players(lobby, arena_board(lobby->arena), line->text);
        else
            show(lobby, SCOPE_GAME, &line->writer, NULL, line->text);
    }
    g_ptr_array_set_size(held, 0);
}
