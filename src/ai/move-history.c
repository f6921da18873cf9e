#include "src/ai/move-history.h"

#include <string.h>

void move_history_begin(MoveHistory *history, const Position *start)
{
    history->start = history->position = *start;
    history->count = 0;
}

void move_history_load(MoveHistory *history, const SavedGame *game)
{
    Position start = saved_game_position(game, 0);
    move_history_begin(history, &start);
    for (guint i = 0; i < game->length; i++)
        move_history_add(history, saved_game_action(game, i));
}

void move_history_add(MoveHistory *history, Action action)
{
    g_assert(history->count < G_N_ELEMENTS(history->actions));
    position_apply_or_foul(&history->position, action);
    history->actions[history->count++] = action;
}

Refusal move_history_play(MoveHistory *history, Action action)
{
    guint before = history->count;
    if (action.kind != ACTION_PASS && position_must_pass(&history->position))
        move_history_add(history, (Action){ACTION_PASS, POINT_NONE});
    Refusal refusal = position_check(&history->position, action);
    if (refusal == REFUSAL_NONE)
        move_history_add(history, action);
    else
        move_history_cut(history, before);
    return refusal;
}

void move_history_cut(MoveHistory *history, guint count)
{
    history->count = count;
    history->position =
        move_request_position(&(MoveRequest){history->start, history->actions, count});
}

gboolean move_history_leads_to(const MoveHistory *history, const MoveRequest *request)
{
    const Position *ours = &history->start, *theirs = &request->start;
    if (ours->game != theirs->game || ours->size != theirs->size || ours->turn != theirs->turn ||
        memcmp(ours->cells, theirs->cells, (gsize)ours->size * (gsize)ours->size) != 0 ||
        history->count > request->count)
        return FALSE;
    for (guint i = 0; i < history->count; i++)
        if (!action_equal(history->actions[i], request->actions[i]))
            return FALSE;
    return TRUE;
}

Position move_request_position(const MoveRequest *request)
{
    Position position = request->start;
    for (guint i = 0; i < request->count; i++)
        position_apply_or_foul(&position, request->actions[i]);
    return position;
}
