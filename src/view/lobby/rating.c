#include "src/view/lobby/rating.h"

#include "src/app/app.h"
#include "src/app/ratings/ratings.h"
#include "src/view/lines.h"

#include <glib/gi18n.h>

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
