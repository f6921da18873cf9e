/* What every Parlour program does first. */
#pragma once

#include <glib.h>

typedef enum { EXIT_DONE = 0, EXIT_FAILED = 1, EXIT_USAGE = 2 } ExitStatus;

/* Sets up the locale, translations and libsodium. */
void program_init(void);

/* Prints the error on stderr, and gives the exit status that it calls for. */
ExitStatus program_report(const GError *error);
