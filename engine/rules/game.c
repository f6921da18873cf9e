#include "engine/rules/game.h"

#include "engine/rules/opening.h"

#include <strings.h>

static const Game *const games[] = {
    &game_reversi, &game_gomoku, &game_gomoku_standard, &game_renju, &game_connect6, &game_pente,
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

const Opening *game_find_opening(const Game *game, const char *name)
{
    for (const Opening *const *opening = game->openings; *opening; opening++)
        if (strcasecmp((*opening)->name, name) == 0)
            return *opening;
    return NULL;
}

bool game_has_size(const Game *game, int size)
{
    for (const int *usual = game->usual_sizes; *usual; usual++)
        if (*usual == size)
            return true;
    return !game->only_usual_sizes && size >= game->min_size && size <= game->max_size;
}
