#include "engine/search/pace.h"

#include <math.h>

/* Shares of the usual time after which no deeper search is begun. That search would take about as
 * long again. */
static const double calm_share = 0.45, share_per_unrest = 0.7;

static const double unrest_kept = 0.6;    /* from one depth to the next */
static const double worrying_fall = 0.04; /* of the chance: it counts as a change of move */
static const double settled_chance = 0.02;

Pace pace_start(const SearchRequest *request)
{
    return (Pace){.began = search_now(), .usual = request->usual_seconds};
}

bool pace_is_enough(Pace *pace, int move, double chance, double now)
{
    if (pace->depths++ > 0)
        pace->unrest = pace->unrest * unrest_kept + (move != pace->move) +
                       fmin(fmax(pace->chance - chance, 0) / worrying_fall, 2);
    pace->move = move;
    pace->chance = chance;

    double share = calm_share + share_per_unrest * pace->unrest;
    if (fmin(chance, 1 - chance) < settled_chance)
        share /= 2;
    return pace->usual > 0 && now - pace->began >= pace->usual * share;
}
