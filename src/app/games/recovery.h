/* Finished games that a profile lacks, and did not delete, come back from the opponent. */
#pragma once

#include "src/app/roster/roster.h"

typedef struct Recovery Recovery;
typedef void (*Recovered)(const Key *opponent, gpointer data);

/* `recovered` is called once some games with that player are in the store again. */
Recovery *recovery_new(Events *events, Settings *settings, Network *network, Roster *roster,
                       Recovered recovered, gpointer data);
void recovery_free(Recovery *recovery);

void recovery_linked(Recovery *recovery, const Key *key);
void recovery_unlinked(Recovery *recovery, const Key *key);
