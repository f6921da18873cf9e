#include "src/ai/builtin-engine.h"

#include "src/ai/weights.h"
#include "src/common/error.h"

#include <glib/gi18n.h>

enum { USUAL_MEMORY = 16 << 20, FULL_STRENGTH_MEMORY = 96 << 20 };

gsize builtin_engine_usual_memory(int level)
{
    return level == LEVEL_MAX ? FULL_STRENGTH_MEMORY : USUAL_MEMORY;
}

gboolean builtin_engine_prepare(BuiltinEngine *builtin, const Game *game, int level, GError **error)
{
    const Engine *engine = engine_for(game);
    if (!engine)
        return fail(error, _("The computer does not play %s."), _(game->title));
    if (builtin->game != game)
        builtin_engine_clear(builtin);
    builtin->game = game;
    if (!builtin->searcher)
        builtin->searcher =
            engine->open(game, weights_for(engine),
                         builtin->memory ? builtin->memory : builtin_engine_usual_memory(level));
    return builtin->searcher ||
           fail(error, _("There is not enough memory for the computer player."));
}

gboolean builtin_engine_think(BuiltinEngine *builtin, const Position *position,
                              const SearchRequest *request, SearchResult *result, GError **error)
{
    double began = search_now();
    if (!builtin_engine_prepare(builtin, position->game, request->level, error))
        return FALSE;
    SearchRequest rest = *request;
    rest.seconds = MAX(request->seconds - (search_now() - began), request->seconds / 10);
    engine_think(engine_for(position->game), builtin->searcher, position, &rest, result);
    return TRUE;
}

void builtin_engine_clear(BuiltinEngine *builtin)
{
    if (builtin->searcher)
        engine_for(builtin->game)->close(g_steal_pointer(&builtin->searcher));
}
