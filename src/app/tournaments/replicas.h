/* Which tournaments are held in memory. */
#pragma once

#include "src/app/tournaments/replica.h"

typedef struct {
    const Services *services;
    GPtrArray *all; /* of Replica, in the order they came */
} Replicas;

Replica *replicas_add(Replicas *replicas, const Hash *id); /* see replica_new */

/* Each is NULL if there is none. */
Replica *replicas_find(const Replicas *replicas, const Hash *id);
Replica *replicas_organised(const Replicas *replicas);
Replica *replicas_entered(const Replicas *replicas);

/* These read from the store what is not in memory. */
void replicas_load(Replicas *replicas); /* those that may still matter */
Replica *replicas_recall(Replicas *replicas, const Hash *id);
Replica *replicas_recall_last_organised(Replicas *replicas);

/* One that `source` has told us of. NULL if there are too many. */
Replica *replicas_admit(Replicas *replicas, const Hash *id, const Key *source);
