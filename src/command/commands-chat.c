/* The commands that write and read chat. */
#include "src/app/app.h"
#include "src/app/chat/chat.h"
#include "src/app/roster/roster.h"
#include "src/command/call.h"
#include "src/common/error.h"
#include "src/profile/settings.h"

#include <glib/gi18n.h>

static const Key *addressee(const Call *call)
{
    return call->players[0] ? &call->players[0]->key : NULL;
}

static gboolean may_say(Call *call)
{
    Scope scope = call->command->variant;
    /* Until a reader is named, only the chat mode counts, and that is the same as for the lobby. */
    if (scope == SCOPE_PRIVATE && !addressee(call))
        scope = SCOPE_LOBBY;
    return chat_may_say(call->app->chat, scope, addressee(call), call->error);
}

static gboolean run_say(Call *call)
{
    Scope scope = call->command->variant;
    const char *text = call->arguments[scope == SCOPE_PRIVATE ? 1 : 0];
    return chat_say(call->app->chat, scope, addressee(call), text, call->error);
}

static gboolean run_open(Call *call)
{
    chat_open_conversation(call->app->chat, addressee(call));
    return TRUE;
}

static gboolean run_history(Call *call)
{
    return run_open(call) && call_report(call);
}

/* The other player may have left, and have a namesake here. */
static gboolean find_open(Call *call, const char *name, Key *key)
{
    const GPtrArray *open = chat_private_conversations(call->app->chat);
    for (guint i = 0; i < open->len; i++) {
        const Conversation *conversation = open->pdata[i];
        *key = conversation->key;
        if (g_ascii_strcasecmp(name, conversation->label) == 0 ||
            (name[0] == '#' && g_str_equal(name + 1, key_hex(key).text)))
            return TRUE;
    }
    return fail(call->error, _("No conversation with that player is open."));
}

static gboolean run_close(Call *call)
{
    Key key;
    if (!find_open(call, call->arguments[0], &key))
        return FALSE;
    chat_close_conversation(call->app->chat, &key);
    return TRUE;
}

static gboolean run_read(Call *call)
{
    for (Scope scope = SCOPE_LOBBY; scope <= SCOPE_GAME; scope++) {
        Key key = {0};
        if (!g_str_equal(call->arguments[0], scope_word(scope)))
            continue;
        if (scope == SCOPE_PRIVATE && !find_open(call, call->arguments[1], &key))
            return FALSE;
        chat_mark_read(call->app->chat, scope, &key);
        return TRUE;
    }
    return call_fail_usage(call);
}

static gboolean run_clear(Call *call)
{
    g_autoptr(GPtrArray) players = chat_correspondents(call->app->chat);
    const Player *player = roster_resolve(players, call->arguments[0], NULL);
    if (player) {
        chat_clear_conversation(call->app->chat, &player->key);
        return call_reply(call, _("Your private chat with %s is erased from this computer."),
                          player->label);
    }
    if (players->len == 0)
        return fail(call->error, _("You have no private conversations."));
    g_autofree char *labels = call_list_labels(players);
    return fail(call->error, _("Name one of your private conversations: %s."), labels);
}

static gboolean may_set_mode(Call *call)
{
    return settings_check_unlocked(call->app->settings, SETTING_CHAT, call->error);
}

static gboolean run_set_mode(Call *call)
{
    static const char *const replies[] = {N_("Chat is on."), N_("Chat is for games only."),
                                          N_("Chat is off.")};
    int mode = setting_choice(SETTING_CHAT, call->arguments[0]);
    if (mode < 0)
        return call_fail_usage(call);
    return chat_set_mode(call->app->chat, mode, call->error) &&
           call_reply(call, "%s", _(replies[mode]));
}

/* clang-format off */
const Command chat_commands[] = {
    {"msg", run_say, may_say, {ARGUMENT_KNOWN_PLAYER, ARGUMENT_TEXT}, 2,
     N_("NAME TEXT"), N_("write to one player"), AUDIENCE_GUESTS, SCOPE_PRIVATE},
    {"history", run_history, NULL, {ARGUMENT_KNOWN_PLAYER}, 1,
     N_("NAME"), N_("show your private chat with them"), AUDIENCE_GUESTS},
    {"clear", run_clear, NULL, {ARGUMENT_WORD}, 1,
     N_("NAME"), N_("erase your private chat with someone"), AUDIENCE_GUESTS},
    {"say", run_say, may_say, {ARGUMENT_TEXT}, 1,
     N_("TEXT"), N_("write to the current game"), AUDIENCE_GUESTS, SCOPE_GAME},
    {"lobby", run_say, may_say, {ARGUMENT_TEXT}, 1,
     N_("TEXT"), NULL, AUDIENCE_GUESTS, SCOPE_LOBBY},
    {"chat", run_set_mode, may_set_mode, {ARGUMENT_WORD}, 1,
     "all|games|off", N_("choose which chat you take part in")},
    {"chat open", run_open, NULL, {ARGUMENT_KNOWN_PLAYER}, 1, N_("NAME"), NULL, AUDIENCE_GUESTS},
    {"chat close", run_close, NULL, {ARGUMENT_WORD}, 1, N_("NAME"), NULL, AUDIENCE_GUESTS},
    {"chat read", run_read, NULL, {ARGUMENT_WORD, ARGUMENT_WORD}, 1,
     N_("lobby|game|private [NAME]"), NULL, AUDIENCE_GUESTS},
    {NULL},
};
/* clang-format on */
