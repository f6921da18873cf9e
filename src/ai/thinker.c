#include "src/ai/thinker.h"

#include "src/ai/weights.h"
#include "src/common/error.h"

#include <glib/gi18n.h>

enum { USUAL_MEMORY = 16 << 20, FULL_STRENGTH_MEMORY = 96 << 20 };

gsize thinker_usual_memory(int level)
{
    return level == LEVEL_MAX ? FULL_STRENGTH_MEMORY : USUAL_MEMORY;
}

gboolean thinker_prepare(Thinker *thinker, const Game *game, int level, GError **error)
{
    const Engine *engine = engine_for(game);
    if (!engine)
        return fail(error, _("The computer does not play %s."), _(game->title));
    if (thinker->game != game)
        thinker_clear(thinker);
    thinker->game = game;
    if (!thinker->searcher)
        thinker->searcher =
            engine->open(game, weights_for(engine),
                         thinker->memory ? thinker->memory : thinker_usual_memory(level));
    return thinker->searcher ||
           fail(error, _("There is not enough memory for the computer player."));
}

gboolean thinker_think(Thinker *thinker, const Position *position, const SearchRequest *request,
                       SearchResult *result, GError **error)
{
    double began = search_now();
    if (!thinker_prepare(thinker, position->game, request->level, error))
        return FALSE;
    SearchRequest rest = *request;
    rest.seconds = MAX(request->seconds - (search_now() - began), request->seconds / 10);
    engine_think(engine_for(position->game), thinker->searcher, position, &rest, result);
    return TRUE;
}

void thinker_clear(Thinker *thinker)
{
    if (thinker->searcher)
        engine_for(thinker->game)->close(g_steal_pointer(&thinker->searcher));
}
