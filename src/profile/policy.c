/* Not GKeyFile: this file is typed by hand, so letter case, quotes and a missing group must not
 * matter, while a misspelt key must. */
#include "src/profile/policy.h"

#include "src/common/error.h"
#include "src/common/limits.h"
#include "src/common/text.h"
#include "src/common/textfile.h"
#include "src/profile/policy-value.h"

#include <glib/gi18n.h>

static gboolean read_locks(Policy *policy, const char *written, GError **error)
{
    g_autofree char *list = policy_list(written);
    g_auto(GStrv) words = g_strsplit_set(list, " ,;", -1);
    for (char **word = words; *word; word++) {
        Setting setting;
        if (!**word)
            continue;
        if (!setting_find(*word, &setting, error))
            return FALSE;
        policy->locked[setting] = TRUE;
    }
    return TRUE;
}

static gboolean read_line(Policy *policy, char *line, GError **error)
{
    if (g_regex_match_simple("^(\\[[^]]*] ?)?(#|;|//|$)", line, 0, 0))
        return TRUE;
    char *equals = strchr(line, '=');
    if (!equals)
        return fail(error,
                    _("A line is a setting, as in chat=off, or a comment that starts with #."));

    *equals = '\0';
    const char *key = g_strchomp(line);
    const char *written = g_strchug(equals + 1);
    if (g_ascii_strcasecmp(key, "locked") == 0)
        return read_locks(policy, written, error);

    Setting setting;
    if (!setting_find(key, &setting, error))
        return FALSE;
    const SettingRow *row = setting_row(setting);
    if (policy->values[setting])
        return fail(error, _("“%s” is set twice."), row->word);
    g_autofree char *value =
        row->type == SETTING_IS_TEXT ? policy_text(written, error) : policy_list(written);
    if (value && row->type == SETTING_IS_CHOICE) /* what follows “;” is a comment here */
        g_strchomp(g_strdelimit(value, ";", '\0'));
    policy->values[setting] = value ? setting_clean(setting, value, error) : NULL;
    return policy->values[setting] != NULL;
}

gboolean policy_parse(Policy *policy, const char *text, GError **error)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (int i = 0; lines[i]; i++) {
        g_autofree char *line = text_clean(lines[i]);
        if (!read_line(policy, line, error)) {
            g_prefix_error(error, _("line %d: "), i + 1);
            return FALSE;
        }
    }
    return TRUE;
}

static char *existing_file(const char *folder)
{
    g_autofree char *path = g_build_filename(folder, "parlour", "parlour.conf", NULL);
    return g_file_test(path, G_FILE_TEST_EXISTS) ? g_steal_pointer(&path) : NULL;
}

gboolean policy_load(Policy *policy, GError **error)
{
    /* /etc/xdg comes first, so that setting XDG_CONFIG_DIRS does not lift a lock. */
    g_autofree char *path = existing_file("/etc/xdg");
    for (const char *const *folder = g_get_system_config_dirs(); *folder && !path; folder++)
        path = existing_file(*folder);
    if (!path)
        return TRUE;

    g_autofree char *text = textfile_read(path, MAX_SETTINGS_FILE, error);
    if (!text)
        return FALSE;
    if (policy_parse(policy, text, error))
        return TRUE;
    g_autofree char *shown = g_filename_display_name(path);
    g_prefix_error(error, "%s, ", shown);
    return FALSE;
}

void policy_clear(Policy *policy)
{
    for (int setting = 0; setting < SETTING_COUNT; setting++)
        g_clear_pointer(&policy->values[setting], g_free);
}

char *policy_expand_name(const char *pattern)
{
    const char *real = g_get_real_name();
    g_autoptr(GString) name = g_string_new(pattern);
    g_string_replace(name, "%h", g_get_host_name(), 0);
    g_string_replace(name, "%u", g_get_user_name(), 0);
    g_string_replace(name, "%n", *real && !g_str_equal(real, "Unknown") ? real : g_get_user_name(),
                     0);
    return text_force_name(name->str);
}
