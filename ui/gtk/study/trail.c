#include "ui/gtk/study/trail.h"

#include "engine/rules/numbering.h"

static void forget_undo(Trail *trail)
{
    g_clear_pointer(&trail->undo.game, saved_game_free);
    g_clear_pointer(&trail->undo.line, saved_game_free);
}

void trail_clear(Trail *trail)
{
    forget_undo(trail);
    saved_game_free(trail->game);
    saved_game_free(trail->variation);
    g_clear_pointer(&trail->tree, game_tree_unref);
    g_clear_pointer(&trail->nodes, g_array_unref);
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

gboolean trail_is_game(const Trail *trail, guint ply)
{
    return !trail->variation || ply <= trail->fork;
}

NodeId trail_node(const Trail *trail, guint ply)
{
    return ply < trail->nodes->len ? g_array_index(trail->nodes, NodeId, ply) : NODE_NONE;
}

Notes trail_notes(const Trail *trail)
{
    NodeId node = trail_node(trail, trail->ply);
    return node == NODE_NONE ? NULL : game_tree_notes(trail->tree, node);
}

static GArray *actions_of(const SavedGame *line, guint count)
{
    GArray *actions = g_array_sized_new(FALSE, FALSE, sizeof(Action), count + 1);
    for (guint i = 0; i < count; i++) {
        Action action = saved_game_action(line, i);
        g_array_append_val(actions, action);
    }
    return actions;
}

/* Names go by final colour, which a line that swaps differently turns round. */
static SavedGame *line_of(const SavedGame *game, const GArray *actions)
{
    Position start = saved_game_position(game, 0);
    const Action *all = (const Action *)actions->data;
    guint length = MIN(actions->len, SAVED_MAX_ACTIONS);
    g_autoptr(SavedGame) nameless = saved_game_new(&start, all, length, NULL);
    gboolean turned = saved_game_position(nameless, length).swapped !=
                      saved_game_position(game, game->length).swapped;
    GameFacts facts = {{game->facts.names[turned], game->facts.names[!turned]},
                       .winner = WINNER_NONE};
    return saved_game_new(&start, all, length, &facts);
}

static gboolean has_action(const SavedGame *line, guint index, Action action)
{
    return index < line->length && action_equal(saved_game_action(line, index), action);
}

/* Shows these actions. With `go_on`, a line that the tree has goes on as it does there. */
static void show(Trail *trail, GArray *actions, gboolean go_on)
{
    NodeId node = NODE_ROOT;
    g_array_set_size(trail->nodes, 0);
    for (guint ply = 0; node != NODE_NONE; ply++) {
        g_array_append_val(trail->nodes, node);
        if (ply == actions->len && go_on && node != game_tree_end(trail->tree) &&
            game_tree_child(trail->tree, node) != NODE_NONE) {
            Action next = game_tree_action(trail->tree, game_tree_child(trail->tree, node));
            g_array_append_val(actions, next);
        }
        node = ply < actions->len
                   ? game_tree_find(trail->tree, node, g_array_index(actions, Action, ply))
                   : NODE_NONE;
    }

    guint fork = 0;
    while (fork < actions->len &&
           has_action(trail->game, fork, g_array_index(actions, Action, fork)))
        fork++;
    if (!trail->variation || fork != trail->fork)
        trail->way_back = fork;
    trail->fork = fork;
    g_clear_pointer(&trail->variation, saved_game_free);
    if (fork < actions->len || fork < trail->game->length)
        trail->variation = line_of(trail->game, actions);
    trail_go(trail, (int)trail->ply);
}

/* Shows the first `count` actions of a line, and what follows them in the tree. */
static void show_start_of(Trail *trail, const SavedGame *line, guint count)
{
    g_autoptr(GArray) actions = actions_of(line, count);
    show(trail, actions, TRUE);
}

void trail_open(Trail *trail, const SavedGame *game, gboolean fixed)
{
    SavedGame *copy = saved_game_copy(game);
    trail_clear(trail);
    *trail = (Trail){copy, saved_game_tree(copy), fixed, .ply = copy->length,
                     .nodes = g_array_new(FALSE, FALSE, sizeof(NodeId))};
    trail->grows = !fixed && game_tree_child(trail->tree, NODE_ROOT) == NODE_NONE;
    show_start_of(trail, copy, 0);
}

void trail_go_to_node(Trail *trail, NodeId node)
{
    g_autofree Action *path = game_tree_actions(trail->tree, node);
    g_autoptr(GArray) actions = g_array_new(FALSE, FALSE, sizeof(Action));
    trail->ply = game_tree_ply(trail->tree, node);
    g_array_append_vals(actions, path, trail->ply);
    show(trail, actions, TRUE);
}

NodeId trail_alternative(const Trail *trail, int direction)
{
    NodeId node = trail_node(trail, trail->ply), before = NODE_NONE;
    if (node == NODE_NONE || node == NODE_ROOT)
        return NODE_NONE;
    NodeId first = game_tree_child(trail->tree, trail_node(trail, trail->ply - 1));
    NodeId after = game_tree_sibling(trail->tree, node);
    for (NodeId other = first; other != NODE_NONE && (other != node || node == first);
         other = game_tree_sibling(trail->tree, other))
        before = other;
    NodeId next = direction < 0 ? before : after == NODE_NONE ? first : after;
    return next == node ? NODE_NONE : next;
}

SavedGame *trail_so_far(const Trail *trail)
{
    g_autoptr(GArray) actions = actions_of(trail_line(trail), trail->ply);
    return line_of(trail->game, actions);
}

gboolean trail_leads_to(const Trail *trail, Action action)
{
    return has_action(trail_line(trail), trail->ply, action);
}

static void branch(Trail *trail, const Action *more, guint count, gboolean go_on)
{
    g_autoptr(GArray) actions = actions_of(trail_line(trail), trail->ply);
    g_array_append_vals(actions, more, count);
    show(trail, actions, go_on);
}

void trail_branch(Trail *trail, const Action *actions, guint count)
{
    branch(trail, actions, count, FALSE);
}

void trail_leave(Trail *trail)
{
    trail->ply = trail->variation ? trail->way_back : trail->ply;
    show_start_of(trail, trail->game, 0);
}

void trail_drop_unkept(Trail *trail)
{
    trail->ply = MIN(trail->ply, trail->nodes->len - 1);
    show_start_of(trail, trail_line(trail), trail->nodes->len - 1);
}

/* After a change to the tree. The first `count` actions of the line stay on show. */
static void take_edit(Trail *trail, guint count)
{
    g_autoptr(GArray) actions = actions_of(trail_line(trail), count);
    g_autoptr(SavedGame) old = trail->game;
    trail->game = saved_game_with_tree(old, trail->tree);
    trail->edits++;
    show(trail, actions, TRUE);
}

static gboolean add_nodes(Trail *trail, guint ply)
{
    forget_undo(trail);
    guint kept = trail->nodes->len - 1;
    NodeId node = trail_node(trail, MIN(kept, ply));
    gboolean lengthens = trail->grows && node == game_tree_end(trail->tree);
    for (guint i = kept; i < ply && node != NODE_NONE; i++)
        node = game_tree_add(trail->tree, node, saved_game_action(trail_line(trail), i), NULL);
    if (lengthens && kept < ply && node != NODE_NONE)
        game_tree_promote(trail->tree, node);
    take_edit(trail, trail_line(trail)->length);
    return node != NODE_NONE;
}

gboolean trail_keep(Trail *trail, guint ply)
{
    return trail_node(trail, ply) != NODE_NONE || add_nodes(trail, ply);
}

static void follow(Trail *trail, Action action)
{
    if (!trail_leads_to(trail, action))
        branch(trail, &action, 1, TRUE);
    trail_go(trail, (int)trail->ply + 1);
}

Refusal trail_play(Trail *trail, Action action, gboolean keep)
{
    Refusal refusal = position_check(&trail->position, action);
    if (refusal != REFUSAL_NONE)
        return refusal;
    follow(trail, action);
    if (position_must_pass(&trail->position))
        follow(trail, (Action){ACTION_PASS, POINT_NONE});
    if (keep)
        trail_keep(trail, trail->ply);
    return REFUSAL_NONE;
}

gboolean trail_comment(Trail *trail, const char *text)
{
    if (!trail_keep(trail, trail->ply) ||
        !game_tree_set_comment(trail->tree, trail_node(trail, trail->ply), text))
        return FALSE;
    forget_undo(trail);
    take_edit(trail, trail_line(trail)->length);
    return TRUE;
}

static void remember(Trail *trail)
{
    forget_undo(trail);
    trail->undo.game = saved_game_copy(trail->game);
    trail->undo.line = saved_game_copy(trail_line(trail));
    trail->undo.ply = trail->ply;
}

gboolean trail_may_promote(const Trail *trail)
{
    NodeId node = trail_node(trail, trail->ply);
    if (node == NODE_NONE || trail_is_game(trail, trail->ply))
        return FALSE;
    return !trail->fixed ||
           game_tree_branch(trail->tree, node) != trail_node(trail, trail->fork + 1);
}

void trail_promote(Trail *trail)
{
    remember(trail);
    game_tree_promote(trail->tree, trail_node(trail, trail->ply));
    take_edit(trail, trail_line(trail)->length);
}

gboolean trail_may_delete(const Trail *trail)
{
    return trail->ply > 0 && trail_node(trail, trail->ply) != NODE_NONE &&
           (trail->grows || !trail_is_game(trail, trail->ply));
}

/* A forced pass goes with the move that forced it. */
void trail_delete(Trail *trail)
{
    remember(trail);
    trail_go(trail, (int)trail->ply - 1);
    if (position_must_pass(&trail->position) && trail_may_delete(trail))
        trail_go(trail, (int)trail->ply - 1);
    game_tree_delete(trail->tree, trail_node(trail, trail->ply + 1));
    take_edit(trail, trail->ply);
}

void trail_undo(Trail *trail)
{
    saved_game_free(trail->game);
    game_tree_unref(trail->tree);
    trail->game = g_steal_pointer(&trail->undo.game);
    trail->tree = saved_game_tree(trail->game);
    trail->ply = trail->undo.ply;
    trail->edits++;
    show_start_of(trail, trail->undo.line, trail->undo.line->length);
    forget_undo(trail);
}

void trail_number(const Trail *trail, guint from, guint16 numbers[BOARD_MAX_POINTS])
{
    g_autofree Action *actions = saved_game_actions(trail_line(trail));
    from = MIN(from, trail->ply);
    Position start = saved_game_position(trail_line(trail), from);
    number_stones(&start, from ? actions + from : actions, (int)(trail->ply - from), numbers);
    for (int point = 0; point < start.size * start.size; point++)
        if (trail->position.cells[point] == COLOUR_NONE)
            numbers[point] = 0;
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

int line_move_number(const SavedGame *line, guint ply, int *last)
{
    Position position = saved_game_position(line, 0);
    int number = 0;
    *last = 0;
    for (guint i = 0; i < ply; i++) {
        number = move_number(last, &position, saved_game_action(line, i));
        position_apply_or_foul(&position, saved_game_action(line, i));
    }
    return number;
}
