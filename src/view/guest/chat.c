/* A guest's conversations, and the latest lines of the one on show. A wide screen shows it beside
 * every page. */
#include "src/view/chat/chat.h"

#include "src/command/request-json.h"
#include "src/view/guest/sections.h"
#include "src/view/lines.h"
#include "src/view/play/status.h"

#include <glib/gi18n.h>
#include <string.h>

/* Each new line sends the others again, so they are counted in bytes. */
enum { FIRST_BYTES = 8 * 1024, MOST_BYTES = 96 * 1024, BYTES_PER_LINE = 200 };

typedef struct {
    Scope scope;
    Key key;
    gboolean shows_more;
    gboolean held; /* a line is half typed, so the conversation changes only by request */
    gboolean was_at_game, was_at_chat;
} Pane;

static void show(Pane *pane, Scope scope, const Key *key)
{
    pane->scope = scope;
    pane->key = key ? *key : (Key){0};
    pane->shows_more = FALSE;
}

static gboolean is_shown(const Pane *pane, const ConversationView *one)
{
    return one->scope == pane->scope &&
           (one->scope != SCOPE_PRIVATE || key_equal(&one->key, &pane->key));
}

/* The board brings the game's conversation with it, and the Chat tab whatever is unread. */
static void follow_page(GuestCall *call, Conversations all)
{
    Pane *pane = call->state;
    PlayStatus status = play_status(pool_app(call->pool));
    gboolean at_chat = g_str_equal(call->place->page, "chat");
    gboolean at_game = g_str_equal(call->place->page, "play") && status.has_game && !status.local;
    if (!pane->held && !at_chat && at_game != pane->was_at_game)
        show(pane, at_game ? SCOPE_GAME : SCOPE_LOBBY, NULL);
    for (guint i = 0; !pane->held && at_chat && !pane->was_at_chat && i < all.count; i++)
        if (all.at[i].unread > 0)
            show(pane, all.at[i].scope, &all.at[i].key);
    pane->was_at_game = at_chat ? pane->was_at_game : at_game;
    pane->was_at_chat = at_chat;
}

static json_t *tab_json(Pool *pool, const ConversationView *one, gboolean chosen)
{
    Request request = {"chat.show", {scope_word(one->scope), pool_player(pool, &one->key)}};
    return json_pack("{ss so ss? sb}", "id",
                     pool_printf(pool, "%s %s", request.arguments[0], request.arguments[1]), "show",
                     guest_button_json(pool, one->title, request), "call",
                     one->unread ? one->unread_title : NULL, "chosen", chosen);
}

static guint first_line(ChatLines lines, gsize budget)
{
    guint first = lines.count;
    for (gsize size = 0; first > 0 && size < budget; first--)
        size += strlen(lines.at[first - 1].text) + BYTES_PER_LINE;
    return first;
}

static const char *without(const char *prefix, const char *text)
{
    return g_str_has_prefix(text, prefix) ? text + strlen(prefix) : text;
}

static json_t *lines_json(Pool *pool, ChatLines lines, guint first)
{
    const char *today = local_time_text(pool, g_get_real_time() / G_USEC_PER_SEC, "%x ");
    json_t *array = json_array();
    for (const ChatLineView *line = lines.at + first; first < lines.count; first++, line++)
        json_array_append_new(
            array, json_pack("{sI ss? ss ss ss? sb}", "serial", (json_int_t)line->serial, "writer",
                             line->writer, "text", line->text, "when", without(today, line->when),
                             "remark", line->remark, "mine", line->mine));
    return array;
}

/* The page adds the text as the last argument. */
static Button send_button(Pool *pool, const ConversationView *one)
{
    Request say = {one->scope == SCOPE_GAME ? "say" : "lobby"};
    if (one->scope == SCOPE_PRIVATE)
        say = (Request){"msg", {pool_player(pool, &one->key)}};
    return button_for(pool, _("Send"), BUTTON_ACCENT, say);
}

static json_t *conversation_json(Pool *pool, const Pane *pane, const ConversationView *one)
{
    ChatLines lines = chat_lines(pool, one->scope, &one->key, 0);
    guint first = first_line(lines, pane->shows_more ? MOST_BYTES : FIRST_BYTES);
    Button send = send_button(pool, one), more = {0}, close = {0};
    if (first > 0 && !pane->shows_more)
        more = button_local(pool, _("Show More"), BUTTON_PLAIN, (Request){"chat.more"});
    if (one->close.name)
        close = button_for(pool, _("Close conversation"), BUTTON_PLAIN, one->close);
    return json_pack("{ss so so ss so so so}", "title", _("Messages"), "lines",
                     lines_json(pool, lines, first), "more", button_json(&more), "prompt",
                     one->scope == SCOPE_PRIVATE ? _("Private message") : _("Message"), "send",
                     button_json(&send), "close", button_json(&close), "mark_read",
                     one->unread ? request_to_json(&one->mark_read) : json_null());
}

static json_t *pane_json(GuestCall *call)
{
    Pane *pane = call->state;
    Conversations all = chat_conversations(call->pool);
    follow_page(call, all);
    const ConversationView *shown = &all.at[0];
    for (guint i = 0; i < all.count; i++)
        shown = is_shown(pane, &all.at[i]) ? &all.at[i] : shown;
    if (!is_shown(pane, shown))
        show(pane, shown->scope, NULL);

    json_t *json = conversation_json(call->pool, pane, shown), *tabs = json_array();
    gboolean is_local = play_status(pool_app(call->pool)).local;
    for (guint i = 0; i < all.count; i++)
        if (all.at[i].scope != SCOPE_GAME || !is_local || &all.at[i] == shown)
            json_array_append_new(tabs, tab_json(call->pool, &all.at[i], &all.at[i] == shown));
    json_object_set_new(json, "tabs", tabs);
    return json;
}

static gboolean show_conversation(GuestCall *call)
{
    Key key;
    if (!guest_read_player(call->arguments[1], &key, call->error))
        return FALSE;
    for (Scope scope = SCOPE_LOBBY; scope <= SCOPE_GAME; scope++) {
        if (g_str_equal(call->arguments[0], scope_word(scope))) {
            show(call->state, scope, &key);
            return TRUE;
        }
    }
    return guest_refuse(call->error);
}

static gboolean write_to(GuestCall *call)
{
    Pane *pane = call->state;
    Key key;
    if (!guest_read_player(call->arguments[0], &key, call->error) ||
        !guest_call_command(call, (Request){"chat open", {call->arguments[0]}}))
        return FALSE;
    show(pane, SCOPE_PRIVATE, &key);
    pane->was_at_chat = TRUE;
    *call->place = (GuestPlace){"chat"};
    return TRUE;
}

static gboolean show_more(GuestCall *call)
{
    Pane *pane = call->state;
    pane->shows_more = TRUE;
    return TRUE;
}

static gboolean hold(GuestCall *call)
{
    Pane *pane = call->state;
    pane->held = g_str_equal(call->arguments[0], "on");
    return TRUE;
}

static const GuestAction actions[] = {{"chat.show", show_conversation},
                                      {"chat.write", write_to},
                                      {"chat.more", show_more},
                                      {"chat.hold", hold},
                                      {NULL}};

const GuestSection guest_chat_section = {"chat", TRUE, sizeof(Pane), .json = pane_json,
                                         .actions = actions};
