/* The first page: challenges, nearby players, unfinished games, and play on this computer. */
#pragma once

#include "src/view/lobby/players.h"

enum { UNFINISHED_FIRST = 3, UNFINISHED_MORE = 20 };

/* The local request of the card that stands for the older unfinished games. */
#define SHOW_MORE_UNFINISHED "lobby.more-unfinished"

typedef struct {
    Cards questions; /* what waits for an answer */
    Cards tournaments, standing, unreachable, unfinished;
    const PlayerView *players;
    guint player_count;
    const char *advice; /* while nobody is here: likely causes, in paragraphs; else NULL */
    Button invite;      /* likewise, unless guests are turned off */
    Button new_tournament, open_table; /* whose requests a form completes */
} LobbyView;

/* `unfinished` is about how many of those games to show. */
const LobbyView *lobby_view(Pool *pool, guint unfinished);
json_t *lobby_view_json(const LobbyView *view);

/* The line that asks for a name, until one is chosen; else no title. */
Card name_card(Pool *pool);

typedef enum { TILE_COMPUTER, TILE_SHARED, TILE_FILE, TILE_COUNT } TileKind;

/* Something to do on this computer, with nobody else there. */
typedef struct {
    Button button; /* a form or a file chooser completes its request */
    const char *detail;
    const Game *emblem;
} Tile;

const Tile *lobby_tiles(Pool *pool); /* one of each kind */
json_t *lobby_tiles_json(const Tile *tiles);
