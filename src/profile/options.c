#include "src/profile/options.h"

#include "src/common/error.h"
#include "src/common/text.h"
#include "src/link/address.h"

#include <glib/gi18n.h>

static gboolean is_folder_name(const char *name)
{
    g_autofree char *clean = text_to_name(name, NULL);
    return g_strcmp0(clean, name) == 0 && name[0] != '.' && !strchr(name, '/');
}

gboolean app_options_check_profile(const char *profile, GError **error)
{
    return !profile || is_folder_name(profile) ||
           fail_as(error, PARLOUR_ERROR_USAGE,
                   _("A profile’s name is short, has no “/” and does not start with a dot."));
}

static gboolean check(const AppOptions *options, GError **error)
{
    if (options->port < 0 || options->port > G_MAXUINT16)
        return fail(error, _("A port is a number from 1 to 65535."));
    if (options->discovery && !g_str_equal(options->discovery, "auto") &&
        !g_str_equal(options->discovery, "off"))
        return fail(error, _("--discovery is auto or off."));
    if (options->visitor && options->profile)
        return fail(error, _("A visitor has no profile. Give --visitor or --profile, not both."));
    g_autoptr(Address) listen = options->listen ? address_parse_own(options->listen, error) : NULL;
    if (options->listen && !listen)
        return FALSE;
    for (char **text = options->connect; text && *text; text++) {
        g_autoptr(GObject) address = G_OBJECT(address_parse(*text, error));
        if (!address)
            return FALSE;
    }
    g_autofree char *name = options->name ? text_to_name(options->name, error) : NULL;
    return (name || !options->name) && app_options_check_profile(options->profile, error);
}

gboolean app_options_check(const AppOptions *options, GError **error)
{
    g_autoptr(GError) cause = NULL;
    return check(options, &cause) || fail_as(error, PARLOUR_ERROR_USAGE, "%s", cause->message);
}

void app_options_add(AppOptions *options, GOptionContext *context)
{
    const GOptionEntry entries[] = {
        {"name", 0, 0, G_OPTION_ARG_STRING, &options->name,
         N_("Play as this person; a new name is a new player"), N_("NAME")},
        {"profile", 0, 0, G_OPTION_ARG_STRING, &options->profile,
         N_("Use this key, name and history"), N_("NAME")},
        {"visitor", 0, 0, G_OPTION_ARG_NONE, &options->visitor,
         N_("Play without leaving anything on this computer"), NULL},
        {"port", 0, 0, G_OPTION_ARG_INT, &options->port, N_("Listen on this TCP port"), "N"},
        {"listen", 0, 0, G_OPTION_ARG_STRING, &options->listen, N_("Listen on this address alone"),
         N_("ADDRESS")},
        {"connect", 0, 0, G_OPTION_ARG_STRING_ARRAY, &options->connect,
         N_("Dial a player by address"), N_("HOST:PORT")},
        {"discovery", 0, 0, G_OPTION_ARG_STRING, &options->discovery,
         N_("Whether to announce and look through Avahi"), "auto|off"},
        {"room-file", 0, 0, G_OPTION_ARG_FILENAME, &options->room_file,
         N_("Join the room whose passphrase is in this file"), N_("FILE")},
        {NULL},
    };
    g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);
}

gboolean app_options_name_player(const AppOptions *options)
{
    return options->name || options->profile || options->visitor || options->bot;
}

void app_options_choose(AppOptions *options, const char *id, const char *name)
{
    g_free(options->profile);
    g_free(options->name);
    options->profile = g_strdup(id);
    options->name = g_strdup(id ? NULL : name);
    options->visitor = !id && !name;
    options->chosen = TRUE;
}

void app_options_clear(AppOptions *options)
{
    g_free(options->name);
    g_free(options->profile);
    g_free(options->listen);
    g_strfreev(options->connect);
    g_free(options->discovery);
    g_free(options->room_file);
    g_free(options->first_room);
    g_free(options->guests_root);
}
