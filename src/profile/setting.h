/* The one table of settings, which serves a profile's file and the lab's. */
#pragma once

#include <glib.h>

typedef enum {
    SETTING_NAME,
    SETTING_ROOM,
    SETTING_CHAT,
    SETTING_SOUND,
    SETTING_SUBNETS,
    SETTING_GUESTS,
    SETTING_COUNT
} Setting;

/* The choices of SETTING_CHAT. */
typedef enum { CHAT_ALL, CHAT_GAMES, CHAT_OFF } ChatMode;

typedef enum { SETTING_IS_TEXT, SETTING_IS_LIST, SETTING_IS_CHOICE } SettingType;

enum { MAX_SETTING_CHOICES = 3 };

typedef struct {
    const char *word; /* its key, in both files */
    SettingType type;
    const char *locked; /* the refusal, untranslated */

    char *(*clean)(const char *value, GError **error); /* unless it is a choice */

    const char *choices[MAX_SETTING_CHOICES];
    int usual;
    const char *not_a_choice; /* untranslated */
} SettingRow;

const SettingRow *setting_row(Setting setting);
gboolean setting_find(const char *word, Setting *setting, GError **error);

/* The value as it is kept, or NULL and why it is none. */
char *setting_clean(Setting setting, const char *value, GError **error);

/* The index of a choice; -1 if `value` is none. */
int setting_choice(Setting setting, const char *value);
