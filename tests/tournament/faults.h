/* For the simulation: some machines, what goes wrong with them, and the links between them. */
#pragma once

#include "src/common/time.h"

enum { MOST_MACHINES = 7, MOST_FAULTS = 8, ORGANISERS_MACHINE = 0 };

#define FOR_GOOD (G_MAXINT64 / 2)

typedef enum {
    FAULT_OFF,
    FAULT_ASLEEP,
    FAULT_UNPLUGGED, /* as the machine can see */
    FAULT_CUT,       /* silently */
    FAULT_DEAF,
    FAULT_MUTE,
    FAULT_PAIR_CUT, /* between two machines */
    FAULT_ONE_WAY,  /* from one to another */
    FAULT_SWITCH,   /* between some and all the rest */
    FAULT_DATE,     /* a step in the organiser's */
    FAULT_KINDS,
} FaultKind;

typedef struct {
    FaultKind kind;
    int machine;
    guint others; /* a bit for each machine at the far end */
    Milliseconds from, until;
} Fault;

typedef struct {
    gboolean up;
    Milliseconds
        changes_at; /* when it times out, or is dialled again; 0 if it is as it should be */
} SimulatedLink;

/* Each set of machines has a bit for each. */
typedef struct {
    int machines, fault_count;
    Fault faults[MOST_FAULTS];
    guint64 random;

    guint off, asleep, unplugged, faulty; /* the last has every fault of a machine's own */
    guint passes[MOST_MACHINES];          /* where its packets get to */
    guint linked[MOST_MACHINES];          /* whom it believes it has a link with */
    guint sends[MOST_MACHINES];           /* who gets its messages */
    SimulatedLink links[MOST_MACHINES][MOST_MACHINES];
    Milliseconds next_change;
} Network;

/* From 0 up to, and not including, `count`. GRand takes longer to seed than a run takes. */
int network_random(Network *network, int count);

/* Draws the faults, which begin before `horizon`. Only those of others may last for good. */
void network_plan(Network *network, int machines, gboolean organiser_has_players,
                  Milliseconds horizon);

/* Returns whether anything may have changed. */
gboolean network_advance(Network *network, Milliseconds now);

void network_mend(Network *network, Milliseconds now); /* ends every fault */

static inline gboolean has(guint set, int machine)
{
    return (set >> machine & 1) != 0;
}

static inline gboolean fault_is_on(const Fault *fault, Milliseconds now)
{
    return fault->from <= now && now < fault->until;
}
