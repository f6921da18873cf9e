#include "src/view/library/game-row.h"

#include "src/app/app.h"
#include "src/app/library/library.h"
#include "src/common/text.h"
#include "src/view/library/summary.h"

#include <glib/gi18n.h>

GameRow game_row_of_library(Pool *pool, gint64 row)
{
    Library *library = pool_app(pool)->library;
    g_autoptr(LibraryGame) game = library_summary(library, row);
    if (!game)
        return (GameRow){_("This game is damaged, and cannot be shown.")};
    const SavedGame *saved = game->saved;
    g_autofree char *rules = summary_setting(saved), *round = summary_round(saved);
    g_autofree char *event = text_clean(saved->facts.event);
    Position *last = pool_zeros(pool, Position, 1);
    *last = saved_game_position(saved, saved->length);
    return (GameRow){
        .players = pool_take(pool, summary_players(saved)),
        .result = game->unfinished
                      ? _("Unfinished")
                      : pool_take(pool, summary_result(saved, library_viewer(library, game))),
        .setting =
            pool_phrases(pool, rules, event, round, game->annotated ? _("With notes") : NULL),
        .last = last,
    };
}

GameRow game_row_of_file(Pool *pool, const SavedGame *game)
{
    return (GameRow){
        .number = game->number,
        .players = pool_take(pool, summary_players(game)),
        .result = pool_take(pool, summary_result(game, COLOUR_NONE)),
        .setting = pool_take(pool, summary_setting(game)),
    };
}

json_t *game_row_json(const GameRow *row)
{
    if (row->damage)
        return json_pack("{ss}", "damage", row->damage);
    return json_pack("{so* ss ss ss}", "number", row->number ? json_integer(row->number) : NULL,
                     "players", row->players, "result", row->result, "setting", row->setting);
}
