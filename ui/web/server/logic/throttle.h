/* How fast each address may ask for things, guess the code, and bring in new guests. */
#pragma once

#include "src/common/time.h"

typedef struct Throttle Throttle;

Throttle *throttle_new(Milliseconds now);
void throttle_free(Throttle *throttle);

gboolean throttle_request(Throttle *throttle, const char *address, int tokens, Milliseconds now);
gboolean throttle_admission(Throttle *throttle, const char *address, Milliseconds now);

/* Whether a guess may be judged now. Only a wrong one uses anything up, and an address that has
 * not lately been wrong may always try, so nobody can lock the door. */
gboolean throttle_guess(Throttle *throttle, const char *address, gboolean right, Milliseconds now);
