#include "ui/study/trail.h"

#include <string.h>

void trail_clear(Trail *trail)
{
    saved_game_free(trail->game);
    saved_game_free(trail->variation);
    *trail = (Trail){0};
}

const SavedGame *trail_line(const Trail *trail)
{
    return trail->variation ? trail->variation : trail->game;
}

void trail_go(Trail *trail, int ply)
{
    const SavedGame *line = trail_line(trail);
    trail->ply = (guint)CLAMP(ply, 0, (int)line->length);
    trail->position = saved_game_position(line, trail->ply);
}

void trail_open(Trail *trail, const SavedGame *game)
{
    SavedGame *copy = saved_game_copy(game);
    trail_clear(trail);
    trail->game = copy;
    trail_go(trail, (int)copy->length);
}

static void take_variation(Trail *trail, SavedGame *variation)
{
    if (!trail->variation || trail->ply < trail->fork)
        trail->way_back = trail->ply;
    saved_game_free(trail->variation);
    trail->variation = variation;
}

void trail_set_up(Trail *trail, const SavedGame *start)
{
    take_variation(trail, saved_game_copy(start));
    trail->set_up = TRUE;
    trail->fork = 0;
    trail_go(trail, 0);
}

gboolean trail_is_game(const Trail *trail, guint ply)
{
    return !trail->set_up && (!trail->variation || ply <= trail->fork);
}

/* Names go by final colour, which a line that swaps differently turns round. */
static SavedGame *continue_line(const Trail *trail, const Action *more, guint count)
{
    const SavedGame *line = trail_line(trail);
    guint length = MIN(trail->ply + count, SAVED_MAX_ACTIONS);
    g_autofree Action *actions = g_new(Action, length + 1);
    for (guint i = 0; i < length; i++)
        actions[i] = i < trail->ply ? saved_game_action(line, i) : more[i - trail->ply];

    Position start = saved_game_position(line, 0);
    g_autoptr(SavedGame) nameless = saved_game_new(&start, actions, length, NULL);
    gboolean turned = saved_game_position(nameless, length).swapped !=
                      saved_game_position(line, line->length).swapped;
    GameFacts facts = {{line->facts.names[turned], line->facts.names[!turned]},
                       .winner = WINNER_NONE};
    return saved_game_new(&start, actions, length, &facts);
}

SavedGame *trail_so_far(const Trail *trail)
{
    return continue_line(trail, NULL, 0);
}

static gboolean has_action(const SavedGame *line, guint index, Action action)
{
    return index < line->length && action_equal(saved_game_action(line, index), action);
}

gboolean trail_leads_to(const Trail *trail, Action action)
{
    return has_action(trail_line(trail), trail->ply, action);
}

void trail_branch(Trail *trail, const Action *actions, guint count)
{
    gboolean from_game = trail_is_game(trail, trail->ply);
    take_variation(trail, continue_line(trail, actions, count));
    if (from_game)
        trail->fork = trail->ply;
}

static void follow(Trail *trail, Action action)
{
    if (trail_is_game(trail, trail->ply) && has_action(trail->game, trail->ply, action)) {
        if (trail->ply == trail->fork)
            g_clear_pointer(&trail->variation, saved_game_free);
    } else if (!trail_leads_to(trail, action)) {
        trail_branch(trail, &action, 1);
    }
    trail_go(trail, (int)trail->ply + 1);
}

Refusal trail_play(Trail *trail, Action action)
{
    Refusal refusal = position_check(&trail->position, action);
    if (refusal != REFUSAL_NONE)
        return refusal;
    follow(trail, action);
    if (position_must_pass(&trail->position))
        follow(trail, (Action){ACTION_PASS, POINT_NONE});
    return REFUSAL_NONE;
}

void trail_leave(Trail *trail)
{
    guint ply = trail->variation ? trail->way_back : trail->ply;
    g_clear_pointer(&trail->variation, saved_game_free);
    trail->set_up = FALSE;
    trail->fork = 0;
    trail_go(trail, (int)ply);
}

void trail_cut(Trail *trail, guint ply)
{
    if (trail_is_game(trail, ply)) {
        trail_leave(trail);
        return;
    }
    trail_go(trail, (int)ply);
    trail_branch(trail, NULL, 0);
}

void trail_number(const Trail *trail, guint from, guint16 numbers[BOARD_MAX_POINTS])
{
    memset(numbers, 0, BOARD_MAX_POINTS * sizeof *numbers);
    for (guint i = from; i < trail->ply; i++) {
        Action action = saved_game_action(trail_line(trail), i);
        if (action_places_stone(action) && trail->position.cells[action.point] != COLOUR_NONE)
            numbers[action.point] = (guint16)(i - from + 1);
    }
}

int trail_earlier_stone(const Trail *trail)
{
    if (trail->ply < 2 || !trail->position.game->moves_again)
        return POINT_NONE;
    Action before = saved_game_action(trail_line(trail), trail->ply - 2);
    Action last = saved_game_action(trail_line(trail), trail->ply - 1);
    const uint8_t *cells = trail->position.cells;
    gboolean pair = action_places_stone(before) && action_places_stone(last) &&
                    cells[before.point] == cells[last.point];
    return pair ? before.point : POINT_NONE;
}
