#include "src/view/chat/chat.h"

#include "src/app/app.h"
#include "src/app/chat/chat.h"
#include "src/app/games/games.h"
#include "src/command/call.h"
#include "src/command/request-json.h"
#include "src/view/lines.h"

#include <glib/gi18n.h>

static const char *prompt_for(Chat *chat, Scope scope)
{
    if (!chat_allows(chat, scope))
        return _("Chat is off; /help lists commands");
    return scope == SCOPE_PRIVATE ? _("Private message") : _("Message, or /help");
}

static guint64 serial_at(const GPtrArray *lines, guint index)
{
    return index < lines->len ? ((const ChatLine *)lines->pdata[index])->serial : 0;
}

static ConversationView conversation_view(Pool *pool, const Conversation *conversation)
{
    static const char *const titles[] = {[SCOPE_LOBBY] = N_("Lobby"), [SCOPE_GAME] = N_("Game")};
    Scope scope = conversation->scope;
    const GPtrArray *lines = conversation->lines;
    const char *who = scope == SCOPE_PRIVATE ? pool_player(pool, &conversation->key) : NULL;
    const char *title = who ? pool_text(pool, conversation->label) : _(titles[scope]);
    return (ConversationView){
        .scope = scope,
        .key = conversation->key,
        .title = title,
        .unread_title = pool_printf(pool, _("%s, unread"), title),
        .prompt = prompt_for(pool_app(pool)->chat, scope),
        .unread = conversation->unread,
        .mark_read = {"chat read", {scope_word(scope), who}},
        .close = {who ? "chat close" : NULL, {who}},
        .line_count = lines->len,
        .first = serial_at(lines, 0),
        .last = serial_at(lines, lines->len - 1),
        .remarks = conversation->remarks,
    };
}

Conversations chat_conversations(Pool *pool)
{
    App *app = pool_app(pool);
    const GPtrArray *open = chat_private_conversations(app->chat);
    ConversationView *all = pool_zeros(pool, ConversationView, open->len + 2);
    guint count = 0;
    all[count++] = conversation_view(pool, chat_conversation(app->chat, SCOPE_LOBBY, NULL));
    if (games_session(app->games))
        all[count++] = conversation_view(pool, chat_conversation(app->chat, SCOPE_GAME, NULL));
    for (guint i = 0; i < open->len; i++)
        all[count++] = conversation_view(pool, open->pdata[i]);
    return (Conversations){all, count};
}

ChatLines chat_lines(Pool *pool, Scope scope, const Key *key, guint64 after)
{
    const Conversation *conversation = chat_conversation(pool_app(pool)->chat, scope, key);
    guint end = conversation ? conversation->lines->len : 0, start = end;
    while (start > 0 && serial_at(conversation->lines, start - 1) > after)
        start--;
    ChatLineView *lines = pool_zeros(pool, ChatLineView, end - start);
    for (guint i = start; i < end; i++) {
        const ChatLine *line = conversation->lines->pdata[i];
        lines[i - start] = (ChatLineView){
            .serial = line->serial,
            .key = line->key,
            .writer = pool_text(pool, line->label),
            .text = pool_text(pool, line->text),
            .when = local_time_text(pool, line->date, "%x %R"),
            .remark = pool_text(pool, line->remark),
            .mine = line->mine,
        };
    }
    return (ChatLines){lines, end - start};
}

static json_t *lines_json(ChatLines lines)
{
    json_t *array = json_array();
    for (guint i = 0; i < lines.count; i++) {
        const ChatLineView *line = &lines.at[i];
        json_array_append_new(
            array, json_pack("{sI so ss? ss ss ss? sb}", "serial", (json_int_t)line->serial, "key",
                             key_json(&line->key), "writer", line->writer, "text", line->text,
                             "when", line->when, "remark", line->remark, "mine", line->mine));
    }
    return array;
}

json_t *chat_json(Pool *pool, guint64 after)
{
    Conversations all = chat_conversations(pool);
    json_t *array = json_array();
    for (const ConversationView *one = all.at; one < all.at + all.count; one++)
        json_array_append_new(
            array, json_pack("{ss so ss ss si so so sI si so}", "scope", scope_word(one->scope),
                             "key", key_json(one->close.name ? &one->key : NULL), "title",
                             one->title, "prompt", one->prompt, "unread", (int)one->unread,
                             "mark_read", request_to_json(&one->mark_read), "close",
                             one->close.name ? request_to_json(&one->close) : json_null(), "first",
                             (json_int_t)one->first, "remarks", (int)one->remarks, "lines",
                             lines_json(chat_lines(pool, one->scope, &one->key, after))));
    return array;
}

const char *history_report(Pool *pool, const Call *call)
{
    const Player *player = call->players[0];
    ChatLines lines = chat_lines(pool, SCOPE_PRIVATE, &player->key, 0);
    GString *text = lines_new(pool);
    for (guint i = 0; i < lines.count; i++) {
        if (lines.at[i].writer)
            lines_add(text, "<%s> %s", lines.at[i].writer, lines.at[i].text);
        if (lines.at[i].remark)
            lines_add(text, "  (%s)", lines.at[i].remark);
    }
    if (text->len == 0)
        lines_add(text, _("You have no private messages with %s."), player->label);
    return text->str;
}
