/* The commands that concern who is playing. Before the start, a call has no app. */
#include "src/command/commands-player.h"

#include "src/app/app.h"
#include "src/app/roster/roster.h"
#include "src/app/switching/switching.h"
#include "src/command/arguments.h"
#include "src/command/call.h"
#include "src/common/error.h"
#include "src/common/limits.h"
#include "src/common/text.h"
#include "src/profile/profiles.h"
#include "src/profile/settings.h"

#include <glib/gi18n.h>

#define CONSENT_KEY "parlour-consent"

void consent_free(Consent *consent)
{
    g_free(consent->warning);
    g_free(consent->remove);
    g_free(consent->overwrite);
    g_free(consent->saved);
    g_clear_pointer(&consent->load, profile_backup_free);
    g_free(consent);
}

const Consent *consent_awaited(App *app)
{
    return g_object_get_data(G_OBJECT(app), CONSENT_KEY);
}

static Consent *take_consent(Call *call)
{
    return call->app ? g_object_steal_data(G_OBJECT(call->app), CONSENT_KEY)
                     : g_steal_pointer(&call->before->consent);
}

static gboolean ask(Call *call, Consent consent)
{
    Consent *kept = g_memdup2(&consent, sizeof consent);
    if (call->app)
        g_object_set_data_full(G_OBJECT(call->app), CONSENT_KEY, kept,
                               (GDestroyNotify)consent_free);
    else
        call->before->consent = kept;
    return call_reply(call, "%s %s", consent.warning, _("To go on, type /player confirm."));
}

/* Every /player command does this first, so that only the last one can be confirmed. */
static gboolean drop_consent(Call *call)
{
    G_GNUC_UNUSED g_autoptr(Consent) dropped = take_consent(call);
    return TRUE;
}

static gboolean is_playing(const Call *call, const char *id)
{
    return call->app && g_strcmp0(id, switching_profile_id(call->app->switching)) == 0;
}

/* The id of the player whom the first argument means: a name, an id, or "#" and an id. */
static char *find_profile(Call *call)
{
    const char *text = call->arguments[0];
    g_autoptr(GPtrArray) list = profiles_list();
    for (guint i = 0; text[0] == '#' && i < list->len; i++)
        if (g_str_equal(text + 1, ((const ProfileInfo *)list->pdata[i])->id))
            return g_strdup(text + 1);
    const ProfileInfo *info = profiles_find(list, text);
    return info ? g_strdup(info->id)
                : fail_null(call->error,
                            _("Nobody on this computer is called %s. /player lists the players."),
                            text);
}

static gboolean run_list(Call *call)
{
    return drop_consent(call) && call_report(call);
}

static gboolean may_rename(Call *call)
{
    return settings_check_unlocked(call->app->settings, SETTING_NAME, call->error);
}

static gboolean rename_self(Call *call, const char *name)
{
    return roster_set_name(call->app->roster, name, call->error) &&
           call_reply(call, _("You are now called %s."), roster_self(call->app->roster)->name);
}

/* A command line that named the player has settled who this is. */
static gboolean run_name(Call *call)
{
    App *app = call->app;
    /* As text, so that a name with nothing inside its quotes is refused for what it is. */
    g_autofree char *name = arguments_all(call->arguments[0]);
    if (settings_profile(app->settings)->picked == PICKED_BY_OPTION ||
        !switching_name_is_in_doubt(app->switching, name))
        return rename_self(call, name);
    if (!profiles_check_name(switching_profile_id(app->switching), name, NULL))
        return fail(call->error,
                    _("%1$s is another player on this computer. If that is you, type "
                      "/player switch %1$s."),
                    name);
    return fail(call->error,
                _("The key, games and chat here belong to %1$s. If you are someone else, type "
                  "/player add %2$s. If you are %1$s, type /player rename %2$s."),
                roster_self(app->roster)->name, name);
}

static gboolean run_rename(Call *call)
{
    return drop_consent(call) && rename_self(call, call->arguments[0]);
}

static gboolean run_rename_one(Call *call)
{
    drop_consent(call);
    g_autofree char *id = find_profile(call);
    return id && (is_playing(call, id) ? rename_self(call, call->arguments[1])
                                       : profiles_rename(id, call->arguments[1], call->error));
}

static gboolean may_leave(Call *call)
{
    return switching_may_leave(call->app->switching, call->error);
}

/* Takes what app_options_choose does. */
static gboolean change_player(Call *call, const char *id, const char *name)
{
    if (call->app)
        return switching_switch_player(call->app->switching, id, name, call->error);
    g_autofree char *clean = name ? text_to_name(name, call->error) : NULL;
    g_autoptr(ProfileInfo) info = id ? profile_info_read(id) : NULL;
    if (name && !clean)
        return FALSE;
    if (info && info->in_use)
        return profiles_refuse_busy(id, call->error);
    app_options_choose(call->before->options, id, clean);
    call->before->chosen = TRUE;
    return TRUE;
}

static gboolean run_switch(Call *call)
{
    drop_consent(call);
    g_autofree char *id = find_profile(call);
    return id && change_player(call, id, NULL);
}

/* A second Sam must not be let into the first one's profile by asking to be added. */
static gboolean run_add(Call *call)
{
    return drop_consent(call) && profiles_check_name(NULL, call->arguments[0], call->error) &&
           change_player(call, NULL, call->arguments[0]);
}

static gboolean run_visitor(Call *call)
{
    return drop_consent(call) && change_player(call, NULL, NULL);
}

static gboolean run_remove(Call *call)
{
    drop_consent(call);
    char *id = find_profile(call);
    return id && ask(call, (Consent){profile_removal_warning(id), .remove = id});
}

static gboolean remove_now(Call *call, const char *id)
{
    return (call->app ? switching_remove_player(call->app->switching, id, call->error)
                      : profiles_remove(id, call->error)) &&
           call_reply(call, _("The player is removed."));
}

/* No shell has seen the path. */
static char *expand_home(const char *path)
{
    return g_str_has_prefix(path, "~/") ? g_build_filename(g_get_home_dir(), path + 2, NULL)
                                        : g_strdup(path);
}

static gboolean save_now(Call *call, const char *id, const char *path)
{
    return (!id || is_playing(call, id)
                ? switching_save_backup(call->app->switching, path, call->error)
                : profile_save_stored(id, path, call->error)) &&
           call_reply(call, "%s", profile_saved_advice());
}

static gboolean save(Call *call, const char *id, const char *typed)
{
    g_autofree char *path = expand_home(typed);
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return save_now(call, id, path);
    return ask(call, (Consent){g_strdup_printf(_("This replaces the file %s."), typed),
                               .overwrite = g_steal_pointer(&path), .saved = g_strdup(id)});
}

static gboolean run_save(Call *call)
{
    return drop_consent(call) && save(call, NULL, call->arguments[0]);
}

static gboolean run_save_one(Call *call)
{
    drop_consent(call);
    g_autofree char *id = find_profile(call);
    return id && save(call, id, call->arguments[1]);
}

/* Takes the backup. */
static gboolean load_now(Call *call, ProfileBackup *backup)
{
    if (call->app)
        return switching_load_backup(call->app->switching, backup, call->error);
    g_autoptr(ProfileBackup) own = backup;
    return profile_backup_load(own, call->error) && change_player(call, own->target, NULL);
}

static gboolean run_load(Call *call)
{
    drop_consent(call);
    g_autofree char *path = expand_home(call->arguments[0]);
    ProfileBackup *backup = profile_backup_open(path, NULL, call->error);
    if (!backup)
        return FALSE;
    char *warning = profile_backup_warning(backup);
    return warning ? ask(call, (Consent){warning, .load = backup}) : load_now(call, backup);
}

static gboolean run_confirm(Call *call)
{
    g_autoptr(Consent) consent = take_consent(call);
    if (!consent)
        return fail(call->error, _("There is nothing to confirm."));
    if (consent->overwrite)
        return save_now(call, consent->saved, consent->overwrite);
    if (consent->load)
        return load_now(call, g_steal_pointer(&consent->load));
    return remove_now(call, consent->remove);
}

/* A settings file that outgrew its limit could not be read again. */
static gboolean run_remember(Call *call)
{
    gsize size = 0;
    g_free(g_key_file_to_data(settings_profile(call->app->settings)->settings, &size, NULL));
    if (size + 2 * (strlen(call->arguments[0]) + strlen(call->arguments[1])) >
        MAX_SETTINGS_FILE / 2)
        return fail(call->error, _("There is no room to remember that."));
    settings_remember(call->app->settings, call->arguments[0], call->arguments[1]);
    return TRUE;
}

/* The key goes into a settings file. */
static gboolean may_remember(Call *call)
{
    const char *key = call->arguments[0];
    return key[strspn(key, G_CSET_a_2_z G_CSET_DIGITS "-")] == '\0' || call_fail_usage(call);
}

/* clang-format off */
const Command player_commands[] = {
    {"name", run_name, may_rename, {ARGUMENT_TEXT}, 1, N_("NEW"), N_("change your name")},
    {"player", run_list,
     .usage = N_("[switch NAME | add NAME | visitor | rename NEW | remove NAME | save FILE | "
                 "load FILE | confirm]"),
     N_("list this computer’s players, change who is playing, or back up")},
    {"player switch", run_switch, may_leave, {ARGUMENT_WORD}, 1, N_("NAME")},
    {"player add", run_add, may_leave, {ARGUMENT_WORD}, 1, N_("NAME")},
    {"player visitor", run_visitor, may_leave},
    {"player rename", run_rename, may_rename, {ARGUMENT_WORD}, 0, N_("NEW")},
    {"player rename-one", run_rename_one, NULL, {ARGUMENT_WORD, ARGUMENT_WORD}, 1, N_("NAME NEW")},
    {"player remove", run_remove, NULL, {ARGUMENT_WORD}, 1, N_("NAME")},
    {"player save", run_save, NULL, {ARGUMENT_WORD}, 1, N_("FILE")},
    {"player save-one", run_save_one, NULL, {ARGUMENT_WORD, ARGUMENT_WORD}, 2, N_("NAME FILE")},
    {"player load", run_load, may_leave, {ARGUMENT_WORD}, 1, N_("FILE")},
    {"player confirm", run_confirm},
    {"player cancel", drop_consent},
    {"remember", run_remember, may_remember, {ARGUMENT_WORD, ARGUMENT_TEXT}, 2, N_("KEY VALUE"),
     .audience = AUDIENCE_GUESTS},
    {NULL},
};
/* clang-format on */

gboolean before_start_run(BeforeStart *before, const Request *request, char **reply, GError **error)
{
    Call call = {.command = player_commands, .before = before, .error = error};
    while (call.command->name && !g_str_equal(call.command->name, request->name))
        call.command++;
    g_return_val_if_fail(call.command->name, FALSE);
    for (int i = 0; i < MAX_ARGUMENTS; i++)
        call.arguments[i] = request->arguments[i] ? request->arguments[i] : "";
    gboolean done = call.command->run(&call);
    *reply = call.reply;
    return done;
}
