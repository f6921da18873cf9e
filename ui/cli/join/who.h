/* "Who is playing?", on a terminal. */
#pragma once

#include "src/profile/options.h"

/* Asks, if several people share this login and one of them is there to answer, and puts the answer
 * in `options`. FALSE if they end the input instead. */
gboolean who_ask(AppOptions *options);
