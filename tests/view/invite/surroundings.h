/* What is round a host, played by the test: the server's process, logind, the computer's addresses
 * and the passing of time. It serves one host at a time. */
#pragma once

#include <glib.h>

void surroundings_reset(void);

int server_starts(void);
gboolean server_runs(void);
void server_says(const char *json); /* with ' for " */
void server_crashes(void);

/* What the host has told it since the last call, a line of compact JSON each. It is never freed. */
const char *server_heard(void);

gboolean computer_is_kept_awake(void);
void computer_has_addresses(const char *addresses); /* IPv4, with spaces between */

/* Fires the timer of so many seconds, if one is set. */
void seconds_pass(guint seconds);
