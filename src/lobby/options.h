/* The command-line options that the window and the terminal client share. */
#pragma once

#include <glib.h>

typedef struct {
    char *name;
    char *profile;
    int port;       /* 0 for the first free one of the usual range */
    char **connect; /* addresses to dial */
    char *discovery;
    char *room_file;
    int bot; /* the level at which the computer plays for us; no option of lobby_options_add sets it
              */
} LobbyOptions;

/* Adds the options to `context`. They are parsed into `options`, which starts as zeros. */
void lobby_options_add(LobbyOptions *options, GOptionContext *context);

/* Both fail with PARLOUR_ERROR_USAGE. lobby_new checks too. */
gboolean lobby_options_check(const LobbyOptions *options, GError **error);
gboolean lobby_options_check_profile(const char *profile, GError **error);

void lobby_options_clear(LobbyOptions *options);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LobbyOptions, lobby_options_clear)
