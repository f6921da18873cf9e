/* The commands that concern who is playing: /name, /player and /clear. */
#include "src/app/app-private.h"
#include "src/app/switching/switching.h"
#include "src/command/arguments.h"
#include "src/command/call.h"
#include "src/common/error.h"
#include "src/common/text.h"
#include "src/profile/profiles.h"

#include <glib/gi18n.h>

#define CONFIRMATION_KEY "parlour-confirmation"

/* What /player confirm would do: one of these is set. */
typedef struct {
    char *remove, *overwrite;
    ProfileBackup *load;
} Confirmation;

static void confirmation_free(Confirmation *pending)
{
    g_free(pending->remove);
    g_free(pending->overwrite);
    g_clear_pointer(&pending->load, profile_backup_free);
    g_free(pending);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Confirmation, confirmation_free)

static gboolean ask(Call *call, Confirmation pending, const char *warning)
{
    g_object_set_data_full(G_OBJECT(call->app), CONFIRMATION_KEY,
                           g_memdup2(&pending, sizeof pending), (GDestroyNotify)confirmation_free);
    return call_reply(call, "%s %s", warning, _("To go on, type /player confirm."));
}

static gboolean rename_self(Call *call, const char *name)
{
    return roster_set_name(call->app->roster, name, call->error) &&
           call_reply(call, _("You are now called %s."), call->app->old->self.name);
}

/* A command line that named the player has settled who this is. */
static gboolean run_name(Call *call)
{
    App *app = call->app;
    g_autofree char *name = arguments_all(call->arguments[0]);
    if (app->old->profile->picked == PICKED_BY_OPTION ||
        !switching_name_is_in_doubt(app->switching, name))
        return rename_self(call, name);
    if (!profiles_check_name(app->old->profile->id, name, NULL))
        return fail(call->error,
                    _("%1$s is another player on this computer. If that is you, type "
                      "/player switch %1$s."),
                    name);
    return fail(call->error,
                _("The key, games and chat here belong to %1$s. If you are someone else, type "
                  "/player add %2$s. If you are %1$s, type /player rename %2$s."),
                app->old->self.name, name);
}

static gboolean list_players(Call *call)
{
    App *app = call->app;
    GString *text = g_string_new(NULL);
    g_string_printf(text,
                    switching_is_visitor(app->switching)
                        ? _("You are %s, a visitor. Nothing is being saved.")
                        : _("You are playing as %s."),
                    app->old->self.name);
    g_autoptr(GPtrArray) list = profiles_list();
    for (guint i = 0; i < list->len; i++) {
        const ProfileInfo *info = list->pdata[i];
        if (g_strcmp0(info->id, app->old->profile->id) == 0)
            continue;
        g_autofree char *detail = profile_info_describe(info), *id = text_force_name(info->id);
        g_string_append_printf(text, "\n%s (%s): %s", info->name, id, detail);
    }
    g_string_append_printf(text, "\n%s",
                           _("Someone else? Type /player switch NAME, /player add NAME or "
                             "/player visitor."));
    call->reply = g_string_free(text, FALSE);
    return TRUE;
}

static const ProfileInfo *require_player(Call *call, const GPtrArray *list, const char *name)
{
    const ProfileInfo *info = profiles_find(list, name);
    return info ? info
                : fail_null(call->error,
                            _("Nobody on this computer is called %s. /player lists the players."),
                            name);
}

static gboolean switch_player(Call *call, const char *name)
{
    g_autoptr(GPtrArray) list = profiles_list();
    const ProfileInfo *info = require_player(call, list, name);
    return info && switching_switch_player(call->app->switching, info->id, NULL, call->error);
}

static gboolean add_player(Call *call, const char *name)
{
    return profiles_check_name(NULL, name, call->error) &&
           switching_switch_player(call->app->switching, NULL, name, call->error);
}

static gboolean become_visitor(Call *call, const char *unused)
{
    return switching_switch_player(call->app->switching, NULL, NULL, call->error);
}

static gboolean remove_player(Call *call, const char *name)
{
    g_autoptr(GPtrArray) list = profiles_list();
    const ProfileInfo *info = require_player(call, list, name);
    if (!info)
        return FALSE;
    g_autofree char *warning = profile_removal_warning(info->id);
    return ask(call, (Confirmation){.remove = g_strdup(info->id)}, warning);
}

/* No shell has seen the path. */
static char *expand_home(const char *path)
{
    return g_str_has_prefix(path, "~/") ? g_build_filename(g_get_home_dir(), path + 2, NULL)
                                        : g_strdup(path);
}

static gboolean save_now(Call *call, const char *path)
{
    return switching_save_backup(call->app->switching, path, call->error) &&
           call_reply(call, "%s", profile_saved_advice());
}

static gboolean save_backup(Call *call, const char *typed)
{
    g_autofree char *path = expand_home(typed);
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return save_now(call, path);
    g_autofree char *warning = g_strdup_printf(_("This replaces the file %s."), typed);
    return ask(call, (Confirmation){.overwrite = g_steal_pointer(&path)}, warning);
}

static gboolean load_backup(Call *call, const char *typed)
{
    g_autofree char *path = expand_home(typed);
    ProfileBackup *backup = games_check_free(call->app, call->error)
                                ? profile_backup_open(path, NULL, call->error)
                                : NULL;
    if (!backup)
        return FALSE;
    g_autofree char *warning = profile_backup_warning(backup);
    return warning ? ask(call, (Confirmation){.load = backup}, warning)
                   : switching_load_backup(call->app->switching, backup, call->error);
}

static gboolean confirm(Call *call, const char *unused)
{
    g_autoptr(Confirmation) pending = g_object_steal_data(G_OBJECT(call->app), CONFIRMATION_KEY);
    if (!pending)
        return fail(call->error, _("There is nothing to confirm."));
    if (pending->overwrite)
        return save_now(call, pending->overwrite);
    if (pending->load)
        return switching_load_backup(call->app->switching, g_steal_pointer(&pending->load),
                                     call->error);
    return switching_remove_player(call->app->switching, pending->remove, call->error) &&
           call_reply(call, _("The player is removed."));
}

static gboolean run_player(Call *call)
{
    static const struct {
        const char *word;
        gboolean (*run)(Call *call, const char *argument);
        gboolean takes_argument;
    } verbs[] = {
        {"switch", switch_player, TRUE}, {"add", add_player, TRUE},   {"rename", rename_self, TRUE},
        {"remove", remove_player, TRUE}, {"save", save_backup, TRUE}, {"load", load_backup, TRUE},
        {"visitor", become_visitor},     {"confirm", confirm},
    };
    g_autofree char *verb = arguments_next(&call->arguments[0], call->error);
    if (!verb)
        return FALSE;
    if (g_ascii_strcasecmp(verb, "confirm") != 0)
        g_object_set_data(G_OBJECT(call->app), CONFIRMATION_KEY, NULL);
    if (!*verb)
        return list_players(call);

    g_autofree char *argument = arguments_all(call->arguments[0]);
    for (gsize i = 0; i < G_N_ELEMENTS(verbs); i++)
        if (g_ascii_strcasecmp(verb, verbs[i].word) == 0 &&
            verbs[i].takes_argument == (*argument != '\0'))
            return verbs[i].run(call, argument);
    return call_fail_usage(call);
}

static gboolean run_clear(Call *call)
{
    g_autoptr(GPtrArray) players = chat_correspondents(call->app->chat);
    g_autofree char *name = arguments_all(call->arguments[0]);
    const Player *player = roster_resolve(players, name, NULL);
    if (player) {
        chat_clear_conversation(call->app->chat, &player->key);
        return call_reply(call, _("Your private chat with %s is erased from this computer."),
                          player->label);
    }
    if (players->len == 0)
        return fail(call->error, _("You have no private conversations."));
    g_autoptr(GString) labels = g_string_new(NULL);
    for (guint i = 0; i < players->len; i++)
        g_string_append_printf(labels, "%s%s", i ? ", " : "", ((Player *)players->pdata[i])->label);
    return fail(call->error, _("Name one of your private conversations: %s."), labels->str);
}

const Command player_commands[] = {
    {"name", run_name, NULL, {ARGUMENT_TEXT}, 1, N_("NEW"), N_("change your name")},
    {"player",
     run_player,
     NULL,
     {ARGUMENT_TEXT},
     0,
     N_("[switch NAME | add NAME | visitor | rename NEW | remove NAME | save FILE | load FILE | "
        "confirm]"),
     N_("list this computer’s players, change who is playing, or back up")},
    {"clear",
     run_clear,
     NULL,
     {ARGUMENT_TEXT},
     1,
     N_("NAME"),
     N_("erase your private chat with someone")},
    {NULL},
};
