#include "src/view/study/replay-cursor.h"

#include "engine/rules/numbering.h"

static void forget_undo(ReplayCursor *cursor)
{
    g_clear_pointer(&cursor->undo.game, saved_game_free);
    g_clear_pointer(&cursor->undo.line, saved_game_free);
}

void replay_cursor_clear(ReplayCursor *cursor)
{
    forget_undo(cursor);
    saved_game_free(cursor->game);
    saved_game_free(cursor->variation);
    g_clear_pointer(&cursor->tree, game_tree_unref);
    g_clear_pointer(&cursor->nodes, g_array_unref);
    *cursor = (ReplayCursor){0};
}

const SavedGame *replay_cursor_line(const ReplayCursor *cursor)
{
    return cursor->variation ? cursor->variation : cursor->game;
}

void replay_cursor_go(ReplayCursor *cursor, int ply)
{
    const SavedGame *line = replay_cursor_line(cursor);
    cursor->ply = (guint)CLAMP(ply, 0, (int)line->length);
    cursor->position = saved_game_position(line, cursor->ply);
}

gboolean replay_cursor_is_game(const ReplayCursor *cursor, guint ply)
{
    return !cursor->variation || ply <= cursor->fork;
}

NodeId replay_cursor_node(const ReplayCursor *cursor, guint ply)
{
    return ply < cursor->nodes->len ? g_array_index(cursor->nodes, NodeId, ply) : NODE_NONE;
}

Notes replay_cursor_notes(const ReplayCursor *cursor)
{
    NodeId node = replay_cursor_node(cursor, cursor->ply);
    return node == NODE_NONE ? NULL : game_tree_notes(cursor->tree, node);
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
static void show(ReplayCursor *cursor, GArray *actions, gboolean go_on)
{
    NodeId node = NODE_ROOT;
    g_array_set_size(cursor->nodes, 0);
    for (guint ply = 0; node != NODE_NONE; ply++) {
        g_array_append_val(cursor->nodes, node);
        if (ply == actions->len && go_on && node != game_tree_end(cursor->tree) &&
            game_tree_child(cursor->tree, node) != NODE_NONE) {
            Action next = game_tree_action(cursor->tree, game_tree_child(cursor->tree, node));
            g_array_append_val(actions, next);
        }
        node = ply < actions->len
                   ? game_tree_find(cursor->tree, node, g_array_index(actions, Action, ply))
                   : NODE_NONE;
    }

    guint fork = 0;
    while (fork < actions->len &&
           has_action(cursor->game, fork, g_array_index(actions, Action, fork)))
        fork++;
    if (!cursor->variation || fork != cursor->fork)
        cursor->way_back = fork;
    cursor->fork = fork;
    g_clear_pointer(&cursor->variation, saved_game_free);
    if (fork < actions->len || fork < cursor->game->length)
        cursor->variation = line_of(cursor->game, actions);
    replay_cursor_go(cursor, (int)cursor->ply);
}

/* Shows the first `count` actions of a line, and what follows them in the tree. */
static void show_start_of(ReplayCursor *cursor, const SavedGame *line, guint count)
{
    g_autoptr(GArray) actions = actions_of(line, count);
    show(cursor, actions, TRUE);
}

void replay_cursor_open(ReplayCursor *cursor, const SavedGame *game, gboolean fixed)
{
    SavedGame *copy = saved_game_copy(game);
    replay_cursor_clear(cursor);
    *cursor = (ReplayCursor){copy, saved_game_tree(copy), fixed, .ply = copy->length,
                             .nodes = g_array_new(FALSE, FALSE, sizeof(NodeId))};
    cursor->grows = !fixed && game_tree_child(cursor->tree, NODE_ROOT) == NODE_NONE;
    show_start_of(cursor, copy, 0);
}

void replay_cursor_go_to_node(ReplayCursor *cursor, NodeId node)
{
    g_autofree Action *path = game_tree_actions(cursor->tree, node);
    g_autoptr(GArray) actions = g_array_new(FALSE, FALSE, sizeof(Action));
    cursor->ply = game_tree_ply(cursor->tree, node);
    g_array_append_vals(actions, path, cursor->ply);
    show(cursor, actions, TRUE);
}

NodeId replay_cursor_alternative(const ReplayCursor *cursor, int direction)
{
    NodeId node = replay_cursor_node(cursor, cursor->ply), before = NODE_NONE;
    if (node == NODE_NONE || node == NODE_ROOT)
        return NODE_NONE;
    NodeId first = game_tree_child(cursor->tree, replay_cursor_node(cursor, cursor->ply - 1));
    NodeId after = game_tree_sibling(cursor->tree, node);
    for (NodeId other = first; other != NODE_NONE && (other != node || node == first);
         other = game_tree_sibling(cursor->tree, other))
        before = other;
    NodeId next = direction < 0 ? before : after == NODE_NONE ? first : after;
    return next == node ? NODE_NONE : next;
}

SavedGame *replay_cursor_so_far(const ReplayCursor *cursor)
{
    g_autoptr(GArray) actions = actions_of(replay_cursor_line(cursor), cursor->ply);
    return line_of(cursor->game, actions);
}

gboolean replay_cursor_leads_to(const ReplayCursor *cursor, Action action)
{
    return has_action(replay_cursor_line(cursor), cursor->ply, action);
}

static void branch(ReplayCursor *cursor, const Action *more, guint count, gboolean go_on)
{
    g_autoptr(GArray) actions = actions_of(replay_cursor_line(cursor), cursor->ply);
    g_array_append_vals(actions, more, count);
    show(cursor, actions, go_on);
}

void replay_cursor_branch(ReplayCursor *cursor, const Action *actions, guint count)
{
    branch(cursor, actions, count, FALSE);
}

void replay_cursor_leave(ReplayCursor *cursor)
{
    cursor->ply = cursor->variation ? cursor->way_back : cursor->ply;
    show_start_of(cursor, cursor->game, 0);
}

void replay_cursor_drop_unkept(ReplayCursor *cursor)
{
    cursor->ply = MIN(cursor->ply, cursor->nodes->len - 1);
    show_start_of(cursor, replay_cursor_line(cursor), cursor->nodes->len - 1);
}

/* After a change to the tree. The first `count` actions of the line stay on show. */
static void take_edit(ReplayCursor *cursor, guint count)
{
    g_autoptr(GArray) actions = actions_of(replay_cursor_line(cursor), count);
    g_autoptr(SavedGame) old = cursor->game;
    cursor->game = saved_game_with_tree(old, cursor->tree);
    cursor->edits++;
    show(cursor, actions, TRUE);
}

static gboolean add_nodes(ReplayCursor *cursor, guint ply)
{
    forget_undo(cursor);
    guint kept = cursor->nodes->len - 1;
    NodeId node = replay_cursor_node(cursor, MIN(kept, ply));
    gboolean lengthens = cursor->grows && node == game_tree_end(cursor->tree);
    for (guint i = kept; i < ply && node != NODE_NONE; i++)
        node = game_tree_add(cursor->tree, node, saved_game_action(replay_cursor_line(cursor), i),
                             NULL);
    if (lengthens && kept < ply && node != NODE_NONE)
        game_tree_promote(cursor->tree, node);
    take_edit(cursor, replay_cursor_line(cursor)->length);
    return node != NODE_NONE;
}

gboolean replay_cursor_keep(ReplayCursor *cursor, guint ply)
{
    return replay_cursor_node(cursor, ply) != NODE_NONE || add_nodes(cursor, ply);
}

static void follow(ReplayCursor *cursor, Action action)
{
    if (!replay_cursor_leads_to(cursor, action))
        branch(cursor, &action, 1, TRUE);
    replay_cursor_go(cursor, (int)cursor->ply + 1);
}

Refusal replay_cursor_play(ReplayCursor *cursor, Action action, gboolean keep)
{
    Refusal refusal = position_check(&cursor->position, action);
    if (refusal != REFUSAL_NONE)
        return refusal;
    follow(cursor, action);
    if (position_must_pass(&cursor->position))
        follow(cursor, (Action){ACTION_PASS, POINT_NONE});
    if (keep)
        replay_cursor_keep(cursor, cursor->ply);
    return REFUSAL_NONE;
}

gboolean replay_cursor_comment(ReplayCursor *cursor, const char *text)
{
    if (!replay_cursor_keep(cursor, cursor->ply) ||
        !game_tree_set_comment(cursor->tree, replay_cursor_node(cursor, cursor->ply), text))
        return FALSE;
    forget_undo(cursor);
    take_edit(cursor, replay_cursor_line(cursor)->length);
    return TRUE;
}

static void remember(ReplayCursor *cursor)
{
    forget_undo(cursor);
    cursor->undo.game = saved_game_copy(cursor->game);
    cursor->undo.line = saved_game_copy(replay_cursor_line(cursor));
    cursor->undo.ply = cursor->ply;
}

gboolean replay_cursor_may_promote(const ReplayCursor *cursor)
{
    NodeId node = replay_cursor_node(cursor, cursor->ply);
    if (node == NODE_NONE || replay_cursor_is_game(cursor, cursor->ply))
        return FALSE;
    return !cursor->fixed ||
           game_tree_branch(cursor->tree, node) != replay_cursor_node(cursor, cursor->fork + 1);
}

void replay_cursor_promote(ReplayCursor *cursor)
{
    remember(cursor);
    game_tree_promote(cursor->tree, replay_cursor_node(cursor, cursor->ply));
    take_edit(cursor, replay_cursor_line(cursor)->length);
}

gboolean replay_cursor_may_delete(const ReplayCursor *cursor)
{
    return cursor->ply > 0 && replay_cursor_node(cursor, cursor->ply) != NODE_NONE &&
           (cursor->grows || !replay_cursor_is_game(cursor, cursor->ply));
}

/* A forced pass goes with the move that forced it. */
void replay_cursor_delete(ReplayCursor *cursor)
{
    remember(cursor);
    replay_cursor_go(cursor, (int)cursor->ply - 1);
    if (position_must_pass(&cursor->position) && replay_cursor_may_delete(cursor))
        replay_cursor_go(cursor, (int)cursor->ply - 1);
    game_tree_delete(cursor->tree, replay_cursor_node(cursor, cursor->ply + 1));
    take_edit(cursor, cursor->ply);
}

void replay_cursor_undo(ReplayCursor *cursor)
{
    saved_game_free(cursor->game);
    game_tree_unref(cursor->tree);
    cursor->game = g_steal_pointer(&cursor->undo.game);
    cursor->tree = saved_game_tree(cursor->game);
    cursor->ply = cursor->undo.ply;
    cursor->edits++;
    show_start_of(cursor, cursor->undo.line, cursor->undo.line->length);
    forget_undo(cursor);
}

void replay_cursor_number(const ReplayCursor *cursor, guint from, guint16 numbers[BOARD_MAX_POINTS])
{
    g_autofree Action *actions = saved_game_actions(replay_cursor_line(cursor));
    from = MIN(from, cursor->ply);
    Position start = saved_game_position(replay_cursor_line(cursor), from);
    number_stones(&start, from ? actions + from : actions, (int)(cursor->ply - from), numbers);
    for (int point = 0; point < start.size * start.size; point++)
        if (cursor->position.cells[point] == COLOUR_NONE)
            numbers[point] = 0;
}

int replay_cursor_earlier_stone(const ReplayCursor *cursor)
{
    if (cursor->ply < 2 || !cursor->position.game->moves_again)
        return POINT_NONE;
    Action before = saved_game_action(replay_cursor_line(cursor), cursor->ply - 2);
    Action last = saved_game_action(replay_cursor_line(cursor), cursor->ply - 1);
    const uint8_t *cells = cursor->position.cells;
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
