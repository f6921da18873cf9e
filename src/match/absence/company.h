/* Whether this program is cut off: whether it has lost to silence, at about one moment, every
 * player on two or more other machines. No I/O; the time is passed in. Zeros are a fresh start. */
#pragma once

#include "src/match/absence/browsers.h"

typedef struct {
    guint64 last_lost;     /* a machine */
    Milliseconds lost_at;  /* when it fell silent; 0 if none has */
    Milliseconds other_at; /* when another did */
    gboolean cut_off;
} Company;

/* A player on another machine has gone. `alone` if that leaves none on any other machine. */
void company_lose(Company *company, guint64 machine, gboolean to_silence, gboolean alone,
                  Milliseconds now);

/* A player on another machine is here. */
void company_meet(Company *company);

/* Each guest's browser is another machine. `no_links` if we have no player on any other. */
void company_follow_browsers(Company *company, const Browsers *before, const Browsers *after,
                             gboolean no_links, Milliseconds now);
