#include "src/profile/setting.h"

#include "src/common/error.h"
#include "src/common/text.h"
#include "src/link/room.h"
#include "src/link/subnets.h"

#include <glib/gi18n.h>

/* An empty passphrase is the open lobby, whatever the lab's file suggests. */
static char *clean_room(const char *value, GError **error)
{
    return *value ? room_clean_passphrase(value, error) : g_strdup("");
}

static const SettingRow rows[SETTING_COUNT] = {
    [SETTING_NAME] = {"name", SETTING_IS_TEXT,
                      N_("The name is locked by whoever runs this computer."), text_to_name},
    [SETTING_ROOM] = {"room", SETTING_IS_TEXT,
                      N_("The room is locked by whoever runs this computer."), clean_room},
    [SETTING_CHAT] = {"chat", SETTING_IS_CHOICE,
                      N_("The chat setting is locked by whoever runs this computer."),
                      .choices = {"all", "games", "off"}, .usual = CHAT_ALL,
                      .not_a_choice = N_("“chat” is all, games or off.")},
    [SETTING_SOUND] = {"sound", SETTING_IS_CHOICE,
                       N_("The sound setting is locked by whoever runs this computer."),
                       .choices = {"off", "on"}, .usual = TRUE,
                       .not_a_choice = N_("“sound” is on or off.")},
    [SETTING_SUBNETS] = {"subnets", SETTING_IS_LIST,
                         N_("The subnets are locked by whoever runs this computer."),
                         subnets_clean},
    [SETTING_GUESTS] = {"guests", SETTING_IS_CHOICE,
                        N_("The guests setting is locked by whoever runs this computer."),
                        .choices = {"off", "on"}, .usual = TRUE,
                        .not_a_choice = N_("“guests” is on or off.")},
};

const SettingRow *setting_row(Setting setting)
{
    return &rows[setting];
}

gboolean setting_find(const char *word, Setting *setting, GError **error)
{
    for (*setting = 0; *setting < SETTING_COUNT; (*setting)++)
        if (text_find_word(&rows[*setting].word, 1, word) == 0)
            return TRUE;
    g_autofree char *shown = text_force_name(word);
    return fail(
        error,
        _("“%s” is not a setting. The settings are name, room, chat, sound, subnets and guests."),
        shown);
}

int setting_choice(Setting setting, const char *value)
{
    return text_find_word(rows[setting].choices, MAX_SETTING_CHOICES, value);
}

char *setting_clean(Setting setting, const char *value, GError **error)
{
    const SettingRow *row = &rows[setting];
    if (row->type != SETTING_IS_CHOICE)
        return row->clean(value, error);
    int choice = setting_choice(setting, value);
    if (choice < 0)
        return fail_null(error, "%s", _(row->not_a_choice));
    return g_strdup(row->choices[choice]);
}
