/* Who may say and read what. */
#include "src/app/chat/chat-private.h"
#include "src/app/games/games.h"
#include "src/common/error.h"
#include "src/common/limits.h"
#include "src/common/text.h"
#include "src/session/session.h"
#include "src/store/games.h"
#include "src/store/people.h"

#include <glib/gi18n.h>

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

ChatMode chat_mode(Chat *chat)
{
    return settings_choice(chat->settings, SETTING_CHAT);
}

gboolean chat_set_mode(Chat *chat, ChatMode mode, GError **error)
{
    return settings_set_choice(chat->settings, SETTING_CHAT, mode, error);
}

gboolean chat_allows(Chat *chat, Scope scope)
{
    ChatMode mode = chat_mode(chat);
    if (scope == SCOPE_PRIVATE && !settings_check_space(chat->settings, NULL))
        return FALSE;
    return mode == CHAT_ALL || (mode == CHAT_GAMES && scope == SCOPE_GAME);
}

/* `other` is the other end of a private conversation. */
static void show(Chat *chat, Scope scope, const Player *writer, const Player *other,
                 const char *text, gint64 id)
{
    gboolean mine = writer == roster_self(chat->roster);
    Conversation *conversation = conversations_obtain(chat, scope, other ? &other->key : NULL);
    conversations_append(chat, conversation, &writer->key, writer->label, text, time_unix())->id =
        id;
    conversation->unread += !mine;
    /* Or anybody could use up a guest's space, by writing to them. */
    if (other && settings_is_guest(chat->settings))
        store_trim_chat(settings_store(chat->settings), MAX_GUEST_CHAT);
    if (other)
        store_save_chat(settings_store(chat->settings),
                        &(StoredLine){other->key, id, mine, text, time_unix()},
                        mine ? &writer->key : NULL);

    Event event = {EVENT_CHAT,           .player = mine ? NULL : writer,
                   .key = &writer->key,  .name = writer->name,
                   .scope = scope,       .recipient = mine ? other : NULL,
                   .line = mine ? id : 0};
    events_emit(chat->events, event, "%s", text);
}

static void hold(Chat *chat, const Player *writer, const char *text)
{
    HeldLine *line = g_new(HeldLine, 1);
    *line =
        (HeldLine){{writer->key, g_strdup(writer->name), g_strdup(writer->label)}, g_strdup(text)};
    if (chat->held->len == MAX_HELD_CHAT_LINES)
        g_ptr_array_remove_index(chat->held, 0);
    g_ptr_array_add(chat->held, line);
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

static void on_waiting_line(const StoredLine *line, gpointer data)
{
    const Chat *chat = data;
    g_autoptr(GArray) reader = only(&line->player);
    delivery_post(chat->delivery, line->id, message_of(SCOPE_PRIVATE, line->text, NULL), reader);
}

void chat_resend_waiting(Chat *chat)
{
    store_read_waiting_chat(settings_store(chat->settings), &roster_self(chat->roster)->key,
                            on_waiting_line, chat);
}

static void add_players(Chat *chat, const Session *game, GArray *readers)
{
    const Key *keys = match_header(session_match(game))->keys;
    for (Colour seat = COLOUR_BLACK; seat <= COLOUR_WHITE; seat++)
        if (outbox_expects(delivery_outbox(chat->delivery), &keys[seat]))
            g_array_append_val(readers, keys[seat]);
}

/* Of Key: those who may read a watcher's line now. */
static GArray *watchers_readers(Chat *chat, const Session *game)
{
    const Match *match = session_match(game);
    GArray *readers = only(NULL);
    for (guint i = 0; i < roster_players(chat->roster)->len; i++) {
        const Player *player = roster_players(chat->roster)->pdata[i];
        if (hash_equal(&player->watching, match_id(match)) &&
            header_seat_of(match_header(match), &player->key) == COLOUR_NONE)
            g_array_append_val(readers, player->key);
    }
    if (session_state(game) == SESSION_OVER)
        add_players(chat, game, readers);
    return readers;
}

static gboolean check_chat_mode(Chat *chat, Scope scope, GError **error)
{
    if (chat_allows(chat, scope))
        return TRUE;
    if (scope == SCOPE_PRIVATE && !settings_check_space(chat->settings, error))
        return FALSE;
    return fail(error, "%s",
                chat_mode(chat) == CHAT_OFF ? _("Chat is turned off on this computer.")
                                            : _("On this computer, chat is for games only."));
}

static gboolean check_room_for(Chat *chat, const Key *reader, GError **error)
{
    return outbox_has_room(delivery_outbox(chat->delivery), reader) ||
           fail(error, _("%d messages are already waiting for that player."),
                MAX_WAITING_CHAT_LINES);
}

/* A private line waits for a known player who is not here. */
static gboolean check_reader(Chat *chat, const Key *key, GError **error)
{
    const Player *reader = roster_player(chat->roster, key);
    g_autoptr(KnownPlayer) known =
        reader ? NULL : store_find_player(settings_store(chat->settings), key);
    if (!reader && (!known || known->blocked))
        return roster_require(chat->roster, key, error) != NULL;
    return check_room_for(chat, key, error);
}

static gboolean check_game(Chat *chat, const Session *game, GError **error)
{
    if (!game)
        return fail(error, _("You are not in a game."));
    if (session_is_local(game))
        return fail(error, _("This game has no chat, since it is played on this computer."));
    const Key *opponent = session_opponent(game);
    if (opponent && !outbox_expects(delivery_outbox(chat->delivery), opponent))
        return fail(error,
                    _("Your opponent is not here now. A private message would wait for them."));
    return TRUE;
}

gboolean chat_may_say(Chat *chat, Scope scope, const Key *key, GError **error)
{
    if (!check_chat_mode(chat, scope, error))
        return FALSE;
    if (scope == SCOPE_PRIVATE)
        return check_reader(chat, key, error);
    return scope == SCOPE_LOBBY || check_game(chat, games_session(chat->games), error);
}

static void say_privately(Chat *chat, const Key *key, const char *line)
{
    const Player *reader = roster_player(chat->roster, key);
    g_autofree char *name = roster_label(chat->roster, key);
    Player absent = {*key, name, name};
    gint64 id = outbox_new_id();
    g_autoptr(GArray) readers = only(key);
    show(chat, SCOPE_PRIVATE, roster_self(chat->roster), reader ? reader : &absent, line, id);
    delivery_post(chat->delivery, id, message_of(SCOPE_PRIVATE, line, NULL), readers);
}

static void say_openly(Chat *chat, Scope scope, const char *line)
{
    const Session *game = scope == SCOPE_GAME ? games_session(chat->games) : NULL;
    const Key *opponent = game ? session_opponent(game) : NULL;
    gint64 id = outbox_new_id();
    g_autoptr(GArray) readers = opponent ? only(opponent)
                                : game   ? watchers_readers(chat, game)
                                         : outbox_audience(delivery_outbox(chat->delivery));
    if (game && !opponent && session_state(game) != SESSION_OVER)
        hold(chat, roster_self(chat->roster), line);
    show(chat, scope, roster_self(chat->roster), NULL, line, id);
    delivery_post(chat->delivery, id, message_of(scope, line, game), readers);
}

gboolean chat_say(Chat *chat, Scope scope, const Key *key, const char *text, GError **error)
{
    if (!chat_may_say(chat, scope, key, error))
        return FALSE;
    g_autofree char *line = text_to_chat(text, error);
    if (!line || !network_may_send(chat->network, 1, error))
        return FALSE;
    if (scope == SCOPE_PRIVATE)
        say_privately(chat, key, line);
    else
        say_openly(chat, scope, line);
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
static gboolean is_about_to_resume(Chat *chat, const Player *player, const Hash *match)
{
    g_autoptr(StoredGame) stored = store_find_game(settings_store(chat->settings), match);
    return stored && !stored->final && key_equal(&stored->opponent, &player->key);
}

static gboolean receive_game_chat(Chat *chat, const Player *player, const json_t *message,
                                  const char *text)
{
    const Session *game = games_session(chat->games);
    Hash match;
    if (!json_get_hex(message, "match", &match, HASH_SIZE) ||
        (!game && !is_about_to_resume(chat, player, &match)))
        return FALSE;
    if (!game)
        change_subject(chat, hash_of(&player->key, KEY_SIZE));

    /* The opponent may still be speaking of the game before a rematch. */
    const Key *opponent = game ? session_opponent(game) : &player->key;
    gboolean is_opponent = opponent && key_equal(opponent, &player->key);
    if (!is_opponent && !hash_equal(&match, match_id(session_match(game))))
        return FALSE;
    if (!is_opponent && opponent && session_state(game) != SESSION_OVER)
        hold(chat, player, text);
    else
        show(chat, SCOPE_GAME, player, NULL, text, 0);
    return TRUE;
}

/* Nobody is told that they are muted, or who has turned the lobby's chat off. */
static gboolean receive(gpointer data, const Player *player, const json_t *message, gint64 id)
{
    Chat *chat = data;
    const char *raw = json_get_text(message, "text");
    g_autofree char *text = raw ? text_to_chat(raw, NULL) : NULL;
    for (Scope scope = SCOPE_LOBBY; text && scope <= SCOPE_GAME; scope++) {
        if (!json_text_is(message, "scope", scope_word(scope)))
            continue;
        if (!chat_allows(chat, scope))
            return scope == SCOPE_LOBBY;
        if (scope == SCOPE_GAME)
            return player->muted || receive_game_chat(chat, player, message, text);
        if (!player->muted)
            show(chat, scope, player, scope == SCOPE_PRIVATE ? player : NULL, text, id);
        return TRUE;
    }
    return FALSE;
}

static void on_game_started(Chat *chat, const Session *session)
{
    const Key *opponent = session_opponent(session);
    change_subject(chat,
                   opponent ? hash_of(opponent, KEY_SIZE) : *match_id(session_match(session)));
}

static void on_game_ended(Chat *chat, const Session *game)
{
    if (game != games_session(chat->games))
        return;
    GPtrArray *held = chat->held;
    g_autoptr(GArray) players = only(NULL);
    add_players(chat, game, players);
    for (guint i = 0; i < held->len; i++) {
        const HeldLine *line = held->pdata[i];
        if (key_equal(&line->writer.key, &roster_self(chat->roster)->key))
            delivery_post(chat->delivery, outbox_new_id(), message_of(SCOPE_GAME, line->text, game),
                          players);
        else
            show(chat, SCOPE_GAME, &line->writer, NULL, line->text, 0);
    }
    g_ptr_array_set_size(held, 0);
}

Chat *chat_new(Events *events, Settings *settings, Network *network, Roster *roster, Games *games)
{
    Chat *chat = g_new(Chat, 1);
    *chat = (Chat){events, settings, network,
                   roster, games,    .held = g_ptr_array_new_with_free_func(held_line_free)};
    chat->delivery = delivery_new(events, settings, network, roster,
                                  &(DeliveryHandlers){receive, conversations_remark, chat});
    conversations_init(chat);
    g_signal_connect_swapped(games, "started", G_CALLBACK(on_game_started), chat);
    g_signal_connect_swapped(games, "ended", G_CALLBACK(on_game_ended), chat);
    return chat;
}

void chat_free(Chat *chat)
{
    g_signal_handlers_disconnect_by_data(chat->games, chat);
    conversations_clear(chat);
    delivery_free(chat->delivery);
    g_ptr_array_unref(chat->held);
    g_free(chat);
}
