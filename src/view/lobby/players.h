/* The players who are here: each one's row and details, and this player's own. */
#pragma once

#include "src/app/roster/player.h"
#include "src/view/card.h"
#include "src/view/lobby/rating.h"

typedef struct {
    Key key;
    const char *name, *label;
    Status status;
    const char *doing; /* "Free · you lead 3–2" */
    RatingView rating;
    gboolean bot, new_key;
    Button meet;          /* the one thing to do with them, if any: challenge, join or watch */
    gboolean needs_terms; /* for that request, from a form */
} PlayerView;

PlayerView player_view(Pool *pool, const Player *player);
json_t *player_view_json(const PlayerView *view);

typedef struct {
    const char *label, *address, *ratings;
    Key key, own_key; /* for the fingerprints */
    gboolean new_key, verified, muted, may_write;
    Request toggle_verified, toggle_muted, block;
} PlayerDetails;

/* NULL if they are not here. */
const PlayerDetails *player_details(Pool *pool, const Key *key);
json_t *player_details_json(const PlayerDetails *details);

typedef struct {
    Key key;
    const char *name, *ratings;
    gboolean may_rename, do_not_disturb;
} OwnDetails;

const OwnDetails *own_details(Pool *pool);
json_t *own_details_json(const OwnDetails *details);
