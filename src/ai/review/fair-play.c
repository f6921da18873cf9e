#include "src/ai/review/fair-play.h"

#include "engine/rules/line.h"
#include "src/common/error.h"

#include <glib/gi18n.h>

enum { COMMON_PLIES = 8 };

static gboolean is_image(const Position *a, const Position *b)
{
    int points = a->size * a->size;
    for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
        int point = 0;
        while (point < points &&
               a->cells[point] == b->cells[point_mirrored(a->size, point, symmetry)])
            point++;
        if (point == points)
            return TRUE;
    }
    return FALSE;
}

static gboolean reaches(const SavedGame *game, const UnfinishedPosition *unfinished)
{
    Position start = saved_game_position(game, 0);
    Line line;
    line_start(&line, &start);
    for (guint i = 0; i < game->length; i++) {
        if (unfinished->ply >= COMMON_PLIES && is_image(&line.position, &unfinished->position))
            return TRUE;
        line_replay(&line, saved_game_action(game, i));
    }
    return unfinished->ply > 0 && is_image(&line.position, &unfinished->position);
}

gboolean fair_play_allows(const SavedGame *game, const UnfinishedPosition *unfinished,
                          GError **error)
{
    if (game->game != unfinished->position.game || game->size != unfinished->position.size ||
        !reaches(game, unfinished))
        return TRUE;
    return fail(error, _("The computer does not help with a network game that is not over."));
}
