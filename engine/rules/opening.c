/* Runs the stages of an opening. */
#include "engine/rules/opening.h"

#include <stdlib.h>

enum { STAGE_DONE = -1 };

const Stage *opening_stage(const Position *position)
{
    const Stage *stages = position->opening->stages;
    return stages && position->stage != STAGE_DONE ? &stages[position->stage] : NULL;
}

Region opening_region(const Position *position)
{
    const Stage *stage = opening_stage(position);
    return stage ? stage->region : (Region){0};
}

int board_centre(int size)
{
    return (size - 1) / 2 * size + size / 2;
}

Refusal region_check(Region region, int size, int point)
{
    int across = abs(point % size - board_centre(size) % size);
    int down = abs(point / size - board_centre(size) / size);
    int square = 2 * (across > down ? across : down) + 1;
    if (region.within && square > region.within)
        return region.within == 1 ? REFUSAL_NOT_CENTRE : REFUSAL_TOO_FAR;
    return square <= region.outside ? REFUSAL_TOO_NEAR : REFUSAL_NONE;
}

bool opening_dictates(const Position *position, Action *action)
{
    int point = position->opening->dictate ? position->opening->dictate(position) : POINT_NONE;
    *action = (Action){ACTION_POINT, point};
    return point != POINT_NONE;
}

static bool is_offered(const Position *position, int point)
{
    for (int i = 0; i < position->offer_count; i++)
        if (position->offers[i] == point)
            return true;
    return false;
}

/* A rotation or reflection of the board, and then a shift. */
typedef struct {
    int symmetry, across, down;
} Motion;

/* POINT_NONE if that is off the board. */
static int point_moved(int size, int point, Motion motion)
{
    int mirrored = point_mirrored(size, point, motion.symmetry);
    int column = mirrored % size + motion.across, row = mirrored / size + motion.down;
    return column >= 0 && column < size && row >= 0 && row < size ? row * size + column
                                                                  : POINT_NONE;
}

/* Only the shift that brings the stones' centre of gravity back can leave them as they are. */
static Motion motion_about_stones(const Position *position, int symmetry)
{
    int size = position->size, stones = 0, across = 0, down = 0;
    for (int point = 0; point < size * size; point++) {
        if (position->cells[point] == COLOUR_NONE)
            continue;
        int mirrored = point_mirrored(size, point, symmetry);
        across += point % size - mirrored % size;
        down += point / size - mirrored / size;
        stones++;
    }
    return stones ? (Motion){symmetry, across / stones, down / stones} : (Motion){symmetry};
}

static bool keeps_stones(const Position *position, Motion motion)
{
    for (int point = 0; point < position->size * position->size; point++) {
        if (position->cells[point] == COLOUR_NONE)
            continue;
        int moved = point_moved(position->size, point, motion);
        if (moved == POINT_NONE || position->cells[moved] != position->cells[point])
            return false;
    }
    return true;
}

static Refusal check_offer(const Position *position, int point)
{
    if (is_offered(position, point))
        return REFUSAL_OFFERED;
    for (int symmetry = 1; position->offer_count && symmetry < SYMMETRIES; symmetry++) {
        Motion motion =
            position->loose_offers ? (Motion){symmetry} : motion_about_stones(position, symmetry);
        if (is_offered(position, point_moved(position->size, point, motion)) &&
            keeps_stones(position, motion))
            return REFUSAL_SYMMETRIC;
    }
    return REFUSAL_NONE;
}

static bool takes_branch(const Stage *stage, Action action)
{
    return stage->branch_kinds >> action.kind & 1;
}

static Refusal check_branch(const Position *position, const Stage *stage, Action action)
{
    const Stage *branch = &position->opening->stages[stage->branch];
    return action.kind != ACTION_COUNT || action.point == branch->count ? REFUSAL_NONE
                                                                        : REFUSAL_BAD_COUNT;
}

static Refusal check_stage(const Position *position, const Stage *stage, Action action)
{
    switch (stage->phase) {
    case PHASE_CHOOSE:
        return action.kind == ACTION_SWAP || action.kind == ACTION_STAY ? REFUSAL_NONE
                                                                        : REFUSAL_CHOICE_DUE;
    case PHASE_COUNT:
        if (action.kind != ACTION_COUNT)
            return REFUSAL_COUNT_DUE;
        return action.point >= 1 && action.point <= stage->count ? REFUSAL_NONE : REFUSAL_BAD_COUNT;
    case PHASE_OFFER:
        return action.kind == ACTION_OFFER ? check_offer(position, action.point)
                                           : REFUSAL_OFFER_DUE;
    case PHASE_PICK:
        if (action.kind != ACTION_PICK)
            return REFUSAL_PICK_DUE;
        return is_offered(position, action.point) ? REFUSAL_NONE : REFUSAL_NOT_OFFERED;
    default:
        return action.kind == ACTION_POINT
                   ? region_check(stage->region, position->size, action.point)
                   : REFUSAL_STONE_DUE;
    }
}

Refusal opening_check(const Position *position, Action action)
{
    Action dictated;
    if (opening_dictates(position, &dictated))
        return action_equal(action, dictated) ? REFUSAL_NONE : REFUSAL_DICTATED;

    const Stage *stage = opening_stage(position);
    if (!stage)
        return action.kind == ACTION_POINT || action.kind == ACTION_PASS ? REFUSAL_NONE
                                                                         : REFUSAL_STONE_DUE;
    return takes_branch(stage, action) ? check_branch(position, stage, action)
                                       : check_stage(position, stage, action);
}

static void enter_stage(Position *position, int index)
{
    position->stage = index;
    const Stage *stage = opening_stage(position);
    if (stage && stage->phase == PHASE_OFFER && stage->count)
        position->offers_due = stage->count;
}

void opening_advance(Position *position, Action action)
{
    const Stage *stage = opening_stage(position);
    if (!stage)
        return;
    if (takes_branch(stage, action)) {
        enter_stage(position, stage->branch);
        if (action.kind != ACTION_OFFER)
            return;
        stage = opening_stage(position);
    }

    if (action.kind == ACTION_SWAP)
        position->swapped = !position->swapped;
    else if (action.kind == ACTION_COUNT)
        position->offers_due = action.point;
    else if (action.kind == ACTION_PICK)
        position->offers_due = position->offer_count = 0;
    else if (action.kind == ACTION_OFFER)
        position->offers[position->offer_count++] = (int16_t)action.point;

    if (action.kind != ACTION_OFFER || position->offer_count == position->offers_due)
        enter_stage(position, stage->last ? STAGE_DONE : position->stage + 1);
}
