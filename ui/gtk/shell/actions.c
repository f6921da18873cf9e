#include "ui/gtk/shell/actions.h"

#include "src/app/challenges/challenges.h"
#include "src/app/games/computer.h"
#include "src/app/games/games.h"
#include "src/app/games/local.h"
#include "src/app/games/unfinished.h"
#include "src/app/network/network.h"
#include "src/app/network/strangers.h"

/* At most one of the functions is set; with none, the action is `deed`. */
typedef struct {
    const char *name;
    gboolean (*plain)(App *app, GError **error);
    gboolean (*with_key)(App *app, const Key *key, GError **error);
    gboolean (*with_text)(App *app, const char *text, GError **error);
    Deed deed;
} Request;

typedef struct {
    const Request *request;
    GtkWidget *window;
    App *app;
} Binding;

static gboolean close_table(App *app, GError **error)
{
    challenges_close_table(app->challenges);
    return TRUE;
}

static gboolean dismiss_missed(App *app, const Key *key, GError **error)
{
    challenges_dismiss_missed(app->challenges, key);
    return TRUE;
}

static gboolean challenge_back(App *app, const Key *key, GError **error)
{
    const GPtrArray *missed = challenges_missed(app->challenges);
    for (guint i = 0; i < missed->len; i++) {
        const Challenge *challenge = missed->pdata[i];
        if (key_equal(&challenge->key, key)) {
            Terms terms = terms_mirror(&challenge->terms);
            return challenges_offer(app->challenges, key, &terms, error);
        }
    }
    return TRUE;
}

static gboolean resume(App *app, const char *id, GError **error)
{
    Hash match;
    return !hex_decode(id, &match, HASH_SIZE) || games_resume(app->games, &match, error);
}

static gboolean move(App *app, const char *token, GError **error)
{
    return !games_session(app->games) || session_move(games_session(app->games), token, error);
}

static const Request requests[] = {
    {"accept", .with_key = challenges_accept},
    {"decline", .with_key = challenges_decline},
    {"challenge-back", .with_key = challenge_back},
    {"dismiss-missed", .with_key = dismiss_missed},
    {"join", .with_key = challenges_join_table},
    {"watch", .with_key = games_watch},
    {"resume", .with_text = resume},
    {"block", .with_key = roster_block},
    {"unblock", .with_key = roster_unblock},
    {"admit", .with_key = network_admit},
    {"refuse", .with_key = network_refuse},
    {"forget-address", .with_text = network_forget_address},
    {"move", .with_text = move},
    {"restart", .plain = games_restart},
    {"hint", .plain = assistant_ask_hint},
    {"retry", .plain = games_retry_computer},
    {"close-game", .plain = games_close},
    {"cancel", .plain = challenges_cancel},
    {"close-table", .plain = close_table},
    {"rematch", .plain = challenges_rematch},
    {"unwatch", .plain = games_unwatch},
    {"resign", .deed = DEED_RESIGN},
    {"draw", .deed = DEED_DRAW},
    {"takeback", .deed = DEED_TAKEBACK},
    {"decline-offer", .deed = DEED_DECLINE},
    {"abort", .deed = DEED_ABORT},
    {"claim", .deed = DEED_CLAIM},
    {"adjourn", .deed = DEED_ADJOURN},
};

static void perform(const Request *request, App *app, const char *target, GError **error)
{
    Key key;
    if (request->plain)
        request->plain(app, error);
    else if (request->with_text)
        request->with_text(app, target, error);
    else if (request->with_key && hex_decode(target, &key, sizeof key))
        request->with_key(app, &key, error);
    else if (!request->with_key && games_session(app->games))
        session_do(games_session(app->games), request->deed, error);
}

static void on_activate(GSimpleAction *action, GVariant *target, const Binding *binding)
{
    g_autoptr(GError) error = NULL;
    perform(binding->request, binding->app, g_variant_get_string(target, NULL), &error);
    widget_report(binding->window, error);
}

void actions_install(GtkWidget *window, App *app)
{
    g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();
    for (gsize i = 0; i < G_N_ELEMENTS(requests); i++) {
        g_autoptr(GSimpleAction) action =
            g_simple_action_new(requests[i].name, G_VARIANT_TYPE_STRING);
        Binding *binding = g_new(Binding, 1);
        *binding = (Binding){&requests[i], window, app};
        g_object_set_data_full(G_OBJECT(action), "binding", binding, g_free);
        g_signal_connect(action, "activate", G_CALLBACK(on_activate), binding);
        g_action_map_add_action(G_ACTION_MAP(group), G_ACTION(action));
    }
    gtk_widget_insert_action_group(window, "lobby", G_ACTION_GROUP(group));
}
