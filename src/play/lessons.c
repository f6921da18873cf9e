#include "src/play/lessons.h"

#include "src/store/lessons.h"

/* These bytes are hashed into stored keys, so their layout must not change. */
typedef struct {
    char game[24];
    guint8 level, size, turn, captures[2];
    guint8 cells[BOARD_MAX_POINTS];
} Picture;

/* The lowest hash among the position's images; `symmetries` gets a bit for each that gives it. */
static Hash key_of(const Position *position, int level, guint *symmetries)
{
    Picture picture = {"",
                       level,
                       position->size,
                       position->turn,
                       {position->captures[COLOUR_BLACK], position->captures[COLOUR_WHITE]}};
    g_strlcpy(picture.game, position->game->name, sizeof picture.game);

    Hash lowest;
    for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
        for (int point = 0; point < position->size * position->size; point++)
            picture.cells[point_mirrored(position->size, point, symmetry)] = position->cells[point];
        Hash hash = hash_of(&picture, sizeof picture);
        int order = symmetry ? memcmp(&hash, &lowest, sizeof hash) : -1;
        if (order <= 0) {
            *symmetries = (order ? 0 : *symmetries) | 1U << symmetry;
            lowest = hash;
        }
    }
    return lowest;
}

void lessons_learn(Store *store, const Match *lost, Colour seat, int level)
{
    Position position = match_start(lost);
    for (int ply = 1; ply <= match_ply(lost); ply++) {
        Action action = match_action(lost, ply);
        if (action.kind == ACTION_POINT && match_mover(lost, ply) == seat &&
            !match_was_forced(lost, ply)) {
            guint symmetries;
            Hash key = key_of(&position, level, &symmetries);
            store_add_lesson(
                store, &key,
                point_mirrored(position.size, action.point, g_bit_nth_lsf(symmetries, -1)));
        }
        position_apply(&position, action);
    }
}

static gboolean has_image(const Position *position, int point, guint symmetries, int image)
{
    for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++)
        if (symmetries >> symmetry & 1 && point_mirrored(position->size, point, symmetry) == image)
            return TRUE;
    return FALSE;
}

GArray *lessons_recall(Store *store, const Position *position, int level)
{
    guint symmetries;
    Hash key = key_of(position, level, &symmetries);
    g_autoptr(GArray) images = store_lessons(store, &key);
    GArray *actions = g_array_new(FALSE, FALSE, sizeof(Action));
    for (guint i = 0; i < images->len; i++)
        for (Action action = {ACTION_POINT, 0}; action.point < position->size * position->size;
             action.point++)
            if (has_image(position, action.point, symmetries, g_array_index(images, int, i)))
                g_array_append_val(actions, action);
    return actions;
}
