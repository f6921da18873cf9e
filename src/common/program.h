/* What every Parlour program does first. */
#pragma once

#include <glib.h>

typedef enum { EXIT_DONE = 0, EXIT_FAILED = 1, EXIT_USAGE = 2 } ExitStatus;

/* Sets up the locale, translations and libsodium. */
void program_init(void);

/* For a program that speaks to a guest: uses that language from now on, whatever locales this
 * computer has. `code` is one of po/LINGUAS; anything else gives English. */
void program_use_language(const char *code);

/* The path of a file or folder that comes with Parlour. It is `built` from the top of a build
 * folder, and `installed` is where `make install` puts it, unless the whole prefix has moved. */
char *program_find(const char *built, const char *installed);

/* Prints the error on stderr, and gives the exit status that it calls for. */
ExitStatus program_report(const GError *error);
