#include "src/view/lobby/rating.h"

#include "src/app/app.h"
#include "src/view/lines.h"

#include <glib/gi18n.h>

char *rating_text(Rating rating)
{
    return rating.game ? g_strdup_printf("%d%s", rating.rating, rating.provisional ? "?" : "")
                       : NULL;
}

char *rating_describe(Rating rating)
{
    if (!rating.game)
        return NULL;
    if (rating.provisional)
        /* Translators: the name of a game, a rating such as 1620, and a count. */
        return g_strdup_printf(ngettext("%s rating %d from %d game, provisional",
                                        "%s rating %d from %d games, provisional", rating.games),
                               _(rating.game->title), rating.rating, rating.games);
    return g_strdup_printf(
        ngettext("%s rating %d from %d game", "%s rating %d from %d games", rating.games),
        _(rating.game->title), rating.rating, rating.games);
}

RatingView rating_view(Pool *pool, const Key *key, const Game *game)
{
    Rating rating = ratings_find(pool_app(pool)->ratings, key, game);
    return (RatingView){pool_take(pool, rating_text(rating)),
                        pool_take(pool, rating_describe(rating)),
                        rating.game ? _(rating.game->title) : NULL};
}

json_t *rating_view_json(RatingView rating)
{
    return rating.text ? json_pack("{ss ss}", "text", rating.text, "meaning", rating.meaning)
                       : json_null();
}

const char *rating_lines(Pool *pool, const Key *key)
{
    GString *lines = lines_new(pool);
    for (size_t i = 0; game_at(i); i++) {
        RatingView rating = rating_view(pool, key, game_at(i));
        if (rating.meaning)
            lines_add(lines, "%s", rating.meaning);
    }
    return lines->str;
}
