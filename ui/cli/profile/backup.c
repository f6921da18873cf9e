/* save-profile and load-profile. */
#include "src/common/error.h"
#include "src/profile/profile-backup.h"
#include "src/profile/profiles.h"
#include "ui/cli/subcommand.h"

#include <glib/gi18n.h>
#include <stdio.h>

static char *choose_profile(const char *profile, GError **error)
{
    g_autoptr(GPtrArray) list = profiles_list();
    if (list->len == 0)
        return fail_null(error, _("Nobody has played on this computer yet."));
    return profiles_resolve(profile);
}

gboolean run_save_profile(Invocation *invocation, GError **error)
{
    g_autofree char *profile = NULL;
    gboolean replace = FALSE;
    const GOptionEntry entries[] = {
        {"profile", 0, 0, G_OPTION_ARG_STRING, &profile, N_("Use this profile, and not the first"),
         N_("NAME")},
        {"replace", 0, 0, G_OPTION_ARG_NONE, &replace, N_("Replace the file if there is one"),
         NULL},
        {NULL},
    };
    if (!subcommand_parse(invocation, entries, 1, error) ||
        !app_options_check_profile(profile, error))
        return FALSE;
    const char *path = invocation->words[1];
    g_autofree char *shown = g_filename_display_name(path);
    if (!replace && g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return fail(error, _("There is a file %s already. Give --replace to replace it."), shown);

    g_autofree char *id = choose_profile(profile, error);
    if (!id || !profile_save_stored(id, path, error))
        return FALSE;
    g_autoptr(ProfileInfo) info = profile_info_read(id);
    printf("%s: %s\n", info->name, profile_saved_advice());
    return TRUE;
}

gboolean run_load_profile(Invocation *invocation, GError **error)
{
    g_autofree char *profile = NULL;
    gboolean replace = FALSE, trust = FALSE;
    const GOptionEntry entries[] = {
        {"profile", 0, 0, G_OPTION_ARG_STRING, &profile, N_("Load it as this profile"), N_("NAME")},
        {"replace", 0, 0, G_OPTION_ARG_NONE, &replace,
         N_("Replace what the player has on this computer"), NULL},
        {"trust-engines", 0, 0, G_OPTION_ARG_NONE, &trust,
         N_("Accept the outside engines that the backup names"), NULL},
        {NULL},
    };
    if (!subcommand_parse(invocation, entries, 1, error) ||
        !app_options_check_profile(profile, error))
        return FALSE;
    g_autoptr(ProfileBackup) backup = profile_backup_open(invocation->words[1], profile, error);
    if (!backup)
        return FALSE;
    if (backup->replacing && !replace)
        return fail(error, "%s %s", backup->replacing, _("To go on, give --replace."));
    if (backup->programs && !trust)
        return fail(error, "%s %s", backup->programs, _("To go on, give --trust-engines."));
    if (!profile_backup_load(backup, error))
        return FALSE;
    printf(_("%s is loaded. To play as them, start with --profile %s."), backup->name,
           backup->target);
    putchar('\n');
    return TRUE;
}
