/* The command-line options that the window and the terminal client share. */
#pragma once

#include <glib.h>

typedef struct {
    char *name;
    char *profile;
    gboolean visitor;
    int port;       /* 0 for the first free one of the usual range */
    char *listen;   /* NULL for all addresses */
    char **connect; /* addresses to dial */
    char *discovery;
    char *room_file;

    /* No option of app_options_add sets these. */
    int bot;           /* the level at which the computer plays for us */
    gboolean chosen;   /* the player was chosen while Parlour ran, and not on the command line */
    char *first_room;  /* the passphrase with which a new player or a visitor starts */
    char *guests_root; /* in a guest's player alone: the folder of all its host's guests */
} AppOptions;

/* Adds the options to `context`. They are parsed into `options`, which starts as zeros. */
void app_options_add(AppOptions *options, GOptionContext *context);

/* Both fail with PARLOUR_ERROR_USAGE. app_new checks too. */
gboolean app_options_check(const AppOptions *options, GError **error);
gboolean app_options_check_profile(const char *profile, GError **error);

/* Whether they say who is playing. */
gboolean app_options_name_player(const AppOptions *options);

/* Puts another player in the place of whomever they named: that of the profile `id`, or else the
 * one called `name`, who may be new. With neither, a visitor. */
void app_options_choose(AppOptions *options, const char *id, const char *name);

void app_options_clear(AppOptions *options);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(AppOptions, app_options_clear)
