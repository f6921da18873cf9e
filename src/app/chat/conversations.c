/* The lines that a view shows, by conversation. */
#include "src/app/chat/chat-private.h"
#include "src/common/limits.h"
#include "src/store/contents.h"
#include "src/store/people.h"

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

ChatLine *conversations_append(Chat *chat, Conversation *conversation, const Key *key,
                               const char *label, const char *text, gint64 date)
{
    ChatLine *line = g_new(ChatLine, 1);
    *line = (ChatLine){++chat->serial,
                       *key,
                       g_strdup(label),
                       g_strdup(text),
                       label && key_equal(key, &roster_self(chat->roster)->key),
                       date};
    if (conversation->lines->len == MAX_CHAT_LINES)
        g_ptr_array_remove_index(conversation->lines, 0);
    g_ptr_array_add(conversation->lines, line);
    return line;
}

static Conversation *find_private(Chat *chat, const Key *key)
{
    for (guint i = 0; i < chat->private_ones->len; i++) {
        Conversation *conversation = chat->private_ones->pdata[i];
        if (key_equal(&conversation->key, key))
            return conversation;
    }
    return NULL;
}

/* The conversation being opened is the last one. */
static void on_stored_line(const StoredLine *stored, gpointer data)
{
    Chat *chat = data;
    Conversation *conversation = chat->private_ones->pdata[chat->private_ones->len - 1];
    ChatLine *line = conversations_append(
        chat, conversation, stored->mine ? &roster_self(chat->roster)->key : &conversation->key,
        stored->mine ? roster_self(chat->roster)->label : conversation->label, stored->text,
        stored->date);
    line->id = stored->id;
    line->remark = delivery_remark(chat->delivery, stored);
}

static Conversation *open_private(Chat *chat, const Key *key)
{
    Conversation *conversation = g_new(Conversation, 1);
    *conversation = conversation_empty(SCOPE_PRIVATE);
    conversation->key = *key;
    conversation->label = roster_label(chat->roster, key);

    if (chat->private_ones->len == MAX_PEERS)
        g_ptr_array_remove_index(chat->private_ones, 0);
    g_ptr_array_add(chat->private_ones, conversation);
    store_read_chat(settings_store(chat->settings), key, MAX_CHAT_LINES, on_stored_line, chat);
    events_changed(chat->events);
    return conversation;
}

static Conversation *find(Chat *chat, Scope scope, const Key *key)
{
    if (scope == SCOPE_PRIVATE)
        return find_private(chat, key);
    return scope == SCOPE_LOBBY ? &chat->everyone : &chat->game;
}

Conversation *conversations_obtain(Chat *chat, Scope scope, const Key *key)
{
    Conversation *conversation = find(chat, scope, key);
    return conversation || scope != SCOPE_PRIVATE ? conversation : open_private(chat, key);
}

const Conversation *chat_conversation(Chat *chat, Scope scope, const Key *key)
{
    return find(chat, scope, key);
}

const Conversation *chat_open_conversation(Chat *chat, const Key *key)
{
    return conversations_obtain(chat, SCOPE_PRIVATE, key);
}

const GPtrArray *chat_private_conversations(Chat *chat)
{
    return chat->private_ones;
}

void chat_close_conversation(Chat *chat, const Key *key)
{
    g_ptr_array_remove(chat->private_ones, find_private(chat, key));
    events_changed(chat->events);
}

void chat_clear_conversation(Chat *chat, const Key *key)
{
    Conversation *conversation = find_private(chat, key);
    if (conversation) {
        g_ptr_array_set_size(conversation->lines, 0);
        conversation->unread = 0;
    }
    delivery_withdraw(chat->delivery, key);
    store_clear_chat(settings_store(chat->settings), key);
    events_changed(chat->events);
}

void chat_forget_private(Chat *chat)
{
    g_autoptr(GArray) keys = store_conversation_keys(settings_store(chat->settings));
    for (guint i = 0; i < keys->len; i++)
        chat_clear_conversation(chat, &g_array_index(keys, Key, i));
    for (const GPtrArray *open = chat_private_conversations(chat); open->len > 0;) {
        Key key = ((const Conversation *)open->pdata[0])->key;
        chat_close_conversation(chat, &key);
    }
}

void chat_mark_read(Chat *chat, Scope scope, const Key *key)
{
    Conversation *conversation = find(chat, scope, key);
    if (conversation && conversation->unread > 0) {
        conversation->unread = 0;
        events_changed(chat->events);
    }
}

static void on_renamed(Chat *chat, const Player *player)
{
    Conversation *conversation = find_private(chat, &player->key);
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

void conversations_remark(gpointer data, gint64 id, const char *remark)
{
    Chat *chat = data;
    remark_in(&chat->everyone, id, remark);
    remark_in(&chat->game, id, remark);
    for (guint i = 0; i < chat->private_ones->len; i++)
        remark_in(chat->private_ones->pdata[i], id, remark);
    events_changed(chat->events);
}

void chat_reply(Chat *chat, Scope scope, const Key *key, const char *text)
{
    conversations_append(chat, conversations_obtain(chat, scope, key),
                         &roster_self(chat->roster)->key, NULL, text, time_unix());
    events_tell(chat->events, EVENT_REPLY, "%s", text);
}

GPtrArray *chat_correspondents(Chat *chat)
{
    g_autoptr(GArray) keys = store_conversation_keys(settings_store(chat->settings));
    GPtrArray *players = g_ptr_array_new_with_free_func(player_free);
    for (guint i = 0; i < keys->len; i++) {
        const Key *key = &g_array_index(keys, Key, i);
        g_autoptr(KnownPlayer) known = store_find_player(settings_store(chat->settings), key);
        Player *player = player_new(key, known ? known->name : "?", 0);
        for (guint j = 0; j < i; j++) {
            if (g_str_equal(((Player *)players->pdata[j])->skeleton, player->skeleton)) {
                player_set_label(players->pdata[j], LABEL_DIGITS);
                player_set_label(player, LABEL_DIGITS);
            }
        }
        g_ptr_array_add(players, player);
    }
    return players;
}

void conversations_init(Chat *chat)
{
    chat->everyone = conversation_empty(SCOPE_LOBBY);
    chat->game = conversation_empty(SCOPE_GAME);
    chat->private_ones = g_ptr_array_new_with_free_func(conversation_free);
    g_signal_connect_swapped(chat->roster, "renamed", G_CALLBACK(on_renamed), chat);
}

void conversations_clear(Chat *chat)
{
    g_signal_handlers_disconnect_by_data(chat->roster, chat);
    g_ptr_array_unref(chat->everyone.lines);
    g_ptr_array_unref(chat->game.lines);
    g_ptr_array_unref(chat->private_ones);
}
