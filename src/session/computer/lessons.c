#include "src/session/computer/lessons.h"

#include "src/store/lessons.h"

/* These bytes are hashed into stored keys, so their layout must not change. */
typedef struct {
    char game[24];
    guint8 level, size, turn, captures[2];
    guint8 cells[BOARD_MAX_POINTS];
} Picture;

/* An action is stored as one number, which for a stone is its point. */
enum { KIND_UNIT = 1024 };

static gboolean is_on_a_point(Action action)
{
    return action_places_stone(action) || action.kind == ACTION_OFFER;
}

static int number_of(const Position *position, Action action, int symmetry)
{
    if (is_on_a_point(action))
        action.point = point_mirrored(position->size, action.point, symmetry);
    return (int)action.kind * KIND_UNIT + MAX(action.point, 0);
}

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
        if (match_mover(lost, ply) == seat && !match_was_forced(lost, ply)) {
            guint symmetries;
            Hash key = key_of(&position, level, &symmetries);
            store_add_lesson(store, &key,
                             number_of(&position, action, g_bit_nth_lsf(symmetries, -1)));
        }
        position_apply(&position, action);
    }
}

static gboolean has_image(const Position *position, Action action, guint symmetries, int image)
{
    for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++)
        if (symmetries >> symmetry & 1 && number_of(position, action, symmetry) == image)
            return TRUE;
    return FALSE;
}

GArray *lessons_recall(Store *store, const Position *position, int level)
{
    guint symmetries;
    Hash key = key_of(position, level, &symmetries);
    g_autoptr(GArray) images = store_lessons(store, &key);
    GArray *actions = g_array_new(FALSE, FALSE, sizeof(Action));
    Action legal[MAX_ACTIONS];
    int count = images->len ? position_legal(position, legal) : 0;
    for (guint i = 0; i < images->len; i++)
        for (const Action *action = legal; action < legal + count; action++)
            if (has_image(position, *action, symmetries, g_array_index(images, int, i)))
                g_array_append_vals(actions, action, 1);
    return actions;
}
