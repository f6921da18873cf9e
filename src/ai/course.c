#include "src/ai/course.h"

#include <string.h>

void course_begin(Course *course, const Position *start)
{
    course->start = course->position = *start;
    course->count = 0;
}

void course_load(Course *course, const SavedGame *game)
{
    Position start = saved_game_position(game, 0);
    course_begin(course, &start);
    for (guint i = 0; i < game->length; i++)
        course_add(course, saved_game_action(game, i));
}

void course_add(Course *course, Action action)
{
    g_assert(course->count < G_N_ELEMENTS(course->actions));
    position_apply_or_foul(&course->position, action);
    course->actions[course->count++] = action;
}

Refusal course_play(Course *course, Action action)
{
    guint before = course->count;
    if (action.kind != ACTION_PASS && position_must_pass(&course->position))
        course_add(course, (Action){ACTION_PASS, POINT_NONE});
    Refusal refusal = position_check(&course->position, action);
    if (refusal == REFUSAL_NONE)
        course_add(course, action);
    else
        course_cut(course, before);
    return refusal;
}

void course_cut(Course *course, guint count)
{
    course->count = count;
    course->position = question_position(&(Question){course->start, course->actions, count});
}

gboolean course_leads_to(const Course *course, const Question *question)
{
    const Position *ours = &course->start, *theirs = &question->start;
    if (ours->game != theirs->game || ours->size != theirs->size || ours->turn != theirs->turn ||
        memcmp(ours->cells, theirs->cells, (gsize)ours->size * (gsize)ours->size) != 0 ||
        course->count > question->count)
        return FALSE;
    for (guint i = 0; i < course->count; i++)
        if (!action_equal(course->actions[i], question->actions[i]))
            return FALSE;
    return TRUE;
}

Position question_position(const Question *question)
{
    Position position = question->start;
    for (guint i = 0; i < question->count; i++)
        position_apply_or_foul(&position, question->actions[i]);
    return position;
}
