/* One player's profile, and their settings as it and the lab's file give them. A setting is the
 * player's own unless the lab has locked it, else the lab's, else the usual one. */
#pragma once

#include "src/profile/profile.h"
#include "src/profile/setting.h"

typedef struct Settings Settings;

typedef struct {
    ProfileTrouble trouble;
    void (*changed)(gpointer data);
} SettingsHandlers;

/* Reads the lab's file and locks a profile. */
Settings *settings_new(const AppOptions *options, const SettingsHandlers *handlers, gpointer data,
                       GError **error);
void settings_free(Settings *settings);

Profile *settings_profile(Settings *settings);
void settings_changed(Settings *settings); /* after something was set in the profile directly */
Store *settings_store(Settings *settings);

/* Whether this is the player of a guest in a browser; and then the folder of all that host's. */
gboolean settings_is_guest(Settings *settings);
const char *settings_guests_root(Settings *settings);

/* Fails for a guest who has used up their share of the disk. */
gboolean settings_check_space(Settings *settings, GError **error);

/* The pointer lasts. The key in it changes when Network says "rekeyed". */
const Signer *settings_signer(Settings *settings);

gboolean settings_is_locked(Settings *settings, Setting setting);
gboolean settings_check_unlocked(Settings *settings, Setting setting, GError **error);

/* Notes the name that the player was chosen by. Even where the name is locked, it tells this player
 * from the login's others. */
void settings_note_name(Settings *settings, const char *name);

/* For settings that are text. Each gives NULL if it is unset. */
char *settings_text(Settings *settings, Setting setting);
char *settings_own_text(Settings *settings, Setting setting); /* nor locked */
const char *settings_lab_text(Settings *settings, Setting setting);

/* For settings that are one of a few words: its index. */
int settings_choice(Settings *settings, Setting setting);
gboolean settings_set_choice(Settings *settings, Setting setting, int choice, GError **error);

/* Checks the value and keeps it, cleaned. The name, the room and the subnets are set through the
 * roster and the network, which act on them. */
gboolean settings_set(Settings *settings, Setting setting, const char *value, GError **error);

gboolean settings_sound(Settings *settings);
gboolean settings_set_sound(Settings *settings, gboolean on, GError **error);

/* Whether boards mark the legal moves, in games that have few. */
gboolean settings_dots(Settings *settings);
void settings_set_dots(Settings *settings, gboolean on);

/* Small things that a view wants to find again at the next start. Recall gives NULL if unset. */
char *settings_recall(Settings *settings, const char *key);
void settings_remember(Settings *settings, const char *key, const char *value);
