#include "engine/rules/game.h"

#include <strings.h>

static const Game *const games[] = {
    &game_reversi,
    &game_gomoku,
};

const Game *game_at(size_t index)
{
    return index < sizeof games / sizeof(const Game *) ? games[index] : NULL;
}

const Game *game_find(const char *name)
{
    for (size_t i = 0; game_at(i); i++)
        if (strcasecmp(games[i]->name, name) == 0)
            return games[i];
    return NULL;
}
