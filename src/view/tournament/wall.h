/* What a projector shows of a tournament. Its boards move once the command "tournament follow" has
 * named it. */
#pragma once

#include "engine/rules/game.h"
#include "src/view/invite/invite.h"
#include "src/view/tournament/status.h"

typedef enum { WALL_INVITES, WALL_PLAYS, WALL_CONGRATULATES } WallStage;

typedef struct {
    guint game_number;
    Position position;
    const char *names[2];  /* these three are by seat */
    const char *scores[2]; /* NULL while it is pending */
    gboolean marked[2];    /* the player to move, or the winner */
    const char *ruling;    /* or NULL */
    int revision;          /* of the position, within this game */
} BoardTile;

typedef struct {
    TournamentHeading heading;
    WallStage stage;
    const char *notice;   /* how to join, or above the winners; NULL while it plays */
    const Poster *poster; /* while guests can still come in; else NULL */
    const BoardTile *tiles;
    guint tile_count;
    const char *spoken_tiles;
} WallView;

/* `before` is the last snapshot of that wall, or NULL: a board keeps its place, and its last
 * position until its record arrives. NULL if the id is not known. */
const WallView *tournament_wall_view(Pool *pool, const Hash *id, const WallView *before);
json_t *tournament_wall_json(const WallView *view);

gboolean board_tiles_equal(const BoardTile *a, const BoardTile *b);

typedef struct {
    int rank; /* 0 before the first round */
    const char *name, *points;
    gboolean in;
} RankingLine;

/* The standings on the wall. They change only with EVENT_TOURNAMENT. */
typedef struct {
    const RankingLine *lines;
    guint count;
    guint medals; /* how many of the first lines have a rank from 1 to 3 */
    const char *spoken;
} Ranking;

Ranking tournament_ranking(Pool *pool, const Hash *id);
json_t *tournament_ranking_json(const Ranking *ranking);
