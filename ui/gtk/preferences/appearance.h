/* Keeps GTK's theme and animations in step with the user's choice, or else with the desktop. */
#pragma once

#include <gio/gio.h>

typedef struct Appearance Appearance;

/* GTK lets GTK_THEME overrule every other choice. This takes it out of the environment, and must be
 * called before there are threads. NULL if it was not set. */
char *appearance_take_theme_variable(void);

/* `theme` is what that gave, and stands for the desktop's theme. */
Appearance *appearance_new(GSettings *settings, const char *theme);
void appearance_free(Appearance *appearance);
