#include "ui/actions.h"

#include "src/lobby/challenges.h"
#include "src/lobby/computer.h"
#include "src/lobby/games.h"
#include "src/lobby/local.h"
#include "src/lobby/network.h"
#include "src/lobby/strangers.h"
#include "src/lobby/unfinished.h"

/* At most one of the functions is set; with none, the action is `deed`. */
typedef struct {
    const char *name;
    gboolean (*plain)(Lobby *lobby, GError **error);
    gboolean (*with_key)(Lobby *lobby, const Key *key, GError **error);
    gboolean (*with_text)(Lobby *lobby, const char *text, GError **error);
    Deed deed;
} Request;

typedef struct {
    const Request *request;
    GtkWidget *window;
    Lobby *lobby;
} Binding;

static gboolean close_table(Lobby *lobby, GError **error)
{
    lobby_close_table(lobby);
    return TRUE;
}

static gboolean dismiss_missed(Lobby *lobby, const Key *key, GError **error)
{
    lobby_dismiss_missed(lobby, key);
    return TRUE;
}

static gboolean challenge_back(Lobby *lobby, const Key *key, GError **error)
{
    const GPtrArray *missed = lobby_missed(lobby);
    for (guint i = 0; i < missed->len; i++) {
        const Challenge *challenge = missed->pdata[i];
        if (key_equal(&challenge->key, key)) {
            Terms terms = terms_mirror(&challenge->terms);
            return lobby_challenge(lobby, key, &terms, error);
        }
    }
    return TRUE;
}

static gboolean resume(Lobby *lobby, const char *id, GError **error)
{
    Hash match;
    return !hex_decode(id, &match, HASH_SIZE) || lobby_resume(lobby, &match, error);
}

static gboolean move(Lobby *lobby, const char *token, GError **error)
{
    return !lobby_session(lobby) || session_move(lobby_session(lobby), token, error);
}

static const Request requests[] = {
    {"accept", .with_key = lobby_accept},
    {"decline", .with_key = lobby_decline},
    {"challenge-back", .with_key = challenge_back},
    {"dismiss-missed", .with_key = dismiss_missed},
    {"join", .with_key = lobby_join_table},
    {"watch", .with_key = lobby_watch},
    {"resume", .with_text = resume},
    {"block", .with_key = lobby_block},
    {"unblock", .with_key = lobby_unblock},
    {"admit", .with_key = lobby_admit},
    {"refuse", .with_key = lobby_refuse},
    {"forget-address", .with_text = lobby_forget_address},
    {"move", .with_text = move},
    {"restart", .plain = lobby_restart},
    {"hint", .plain = lobby_ask_hint},
    {"retry", .plain = lobby_retry_computer},
    {"close-game", .plain = lobby_close_game},
    {"cancel", .plain = lobby_cancel},
    {"close-table", .plain = close_table},
    {"rematch", .plain = lobby_rematch},
    {"unwatch", .plain = lobby_unwatch},
    {"resign", .deed = DEED_RESIGN},
    {"draw", .deed = DEED_DRAW},
    {"takeback", .deed = DEED_TAKEBACK},
    {"decline-offer", .deed = DEED_DECLINE},
    {"abort", .deed = DEED_ABORT},
    {"claim", .deed = DEED_CLAIM},
    {"adjourn", .deed = DEED_ADJOURN},
};

static void perform(const Request *request, Lobby *lobby, const char *target, GError **error)
{
    Key key;
    if (request->plain)
        request->plain(lobby, error);
    else if (request->with_text)
        request->with_text(lobby, target, error);
    else if (request->with_key && hex_decode(target, &key, sizeof key))
        request->with_key(lobby, &key, error);
    else if (!request->with_key && lobby_session(lobby))
        session_do(lobby_session(lobby), request->deed, error);
}

static void on_activate(GSimpleAction *action, GVariant *target, const Binding *binding)
{
    g_autoptr(GError) error = NULL;
    perform(binding->request, binding->lobby, g_variant_get_string(target, NULL), &error);
    widget_report(binding->window, error);
}

void actions_install(GtkWidget *window, Lobby *lobby)
{
    g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();
    for (gsize i = 0; i < G_N_ELEMENTS(requests); i++) {
        g_autoptr(GSimpleAction) action =
            g_simple_action_new(requests[i].name, G_VARIANT_TYPE_STRING);
        Binding *binding = g_new(Binding, 1);
        *binding = (Binding){&requests[i], window, lobby};
        g_object_set_data_full(G_OBJECT(action), "binding", binding, g_free);
        g_signal_connect(action, "activate", G_CALLBACK(on_activate), binding);
        g_action_map_add_action(G_ACTION_MAP(group), G_ACTION(action));
    }
    gtk_widget_insert_action_group(window, "lobby", G_ACTION_GROUP(group));
}
