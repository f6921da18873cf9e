/* The settings that belong to the player, and so are the same in every view. */
#pragma once

#include "src/view/card.h"

typedef struct {
    const char *title, *detail; /* the detail may be NULL */
    gboolean on, locked;
    Request flip;
} SwitchView;

enum { CHAT_MODES = 3 };

typedef struct {
    SwitchView dots, sound, do_not_disturb;

    const char *name;
    gboolean name_locked, room_locked, chat_locked;
    Button chat_modes[CHAT_MODES];
    int chat_mode;
    Cards blocked;
} PreferencesView;

const PreferencesView *preferences_view(Pool *pool);
json_t *preferences_json(const PreferencesView *view);
