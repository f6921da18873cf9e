#include "src/common/text.h"
#include "src/profile/profile-backup.h"
#include "src/profile/profiles.h"
#include "src/view/lobby/login.h"
#include "ui/cli/subcommand.h"

#include <glib/gi18n.h>
#include <stdio.h>

static void print_json(const ProfileInfo *info, const char *id)
{
    gboolean has_id = !key_equal(&info->key, &(Key){0});
    g_autoptr(json_t) json =
        json_pack("{ss ss so? sb sb sb}", "profile", id, "name", info->name, "id",
                  has_id ? json_hex(&info->key, KEY_SIZE) : NULL, "named", info->named, "computer",
                  info->bot != 0, "running", info->in_use);
    print_json_line(json);
}

static void print_text(const ProfileInfo *info, const char *id)
{
    g_autofree char *detail = profile_info_describe(info);
    g_autofree char *contents = profile_describe_contents(info->id);
    printf("%-8s  %s · %s%s%s\n", id, info->name, detail, contents ? " · " : "",
           contents ? contents : "");
}

gboolean run_players(Invocation *invocation, GError **error)
{
    gboolean json = FALSE;
    const GOptionEntry entries[] = {
        {"json", 0, 0, G_OPTION_ARG_NONE, &json, N_("Print JSON"), NULL},
        {NULL},
    };
    if (!subcommand_parse(invocation, entries, 0, error))
        return FALSE;
    g_autoptr(GPtrArray) list = profiles_list();
    for (guint i = 0; i < list->len; i++) {
        const ProfileInfo *info = list->pdata[i];
        g_autofree char *id = text_force_name(info->id);
        (json ? print_json : print_text)(info, id);
    }
    return TRUE;
}
