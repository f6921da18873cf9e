#include "engine/formats/game-tree.h"

#include "engine/formats/memory.h"
#include "engine/formats/packed.h"
#include "engine/rules/line.h"

#include <string.h>

typedef struct {
    NodeId parent, child, sibling;
    guint32 notes; /* where they are in the tree's; 0 for none */
    guint16 action;
    guint16 ply : 14, mover : 2;
} Node;

/* What is deleted or replaced stays where it is, out of reach, so that numbers hold. */
struct GameTree {
    Position start;
    GString *nodes; /* an array of Node */
    GString *notes;
    NodeId end;
};

static Node *at(const GameTree *tree, NodeId node)
{
    return (Node *)(gpointer)tree->nodes->str + node;
}

GameTree *game_tree_new(const Position *start)
{
    enum { USUAL_NODES = 100 };
    const Node root = {NODE_NONE, NODE_NONE, NODE_NONE, .mover = COLOUR_NONE};
    GameTree *tree = g_atomic_rc_box_new(GameTree);
    *tree = (GameTree){*start, g_string_sized_new(USUAL_NODES * sizeof root),
                       g_string_new_len("", 1), NODE_ROOT};
    g_string_append_len(tree->nodes, (const char *)&root, sizeof root);
    return tree;
}

GameTree *game_tree_copy(const GameTree *tree)
{
    GameTree *copy = g_atomic_rc_box_new(GameTree);
    *copy = *tree;
    copy->nodes = g_string_new_len(tree->nodes->str, (gssize)tree->nodes->len);
    copy->notes = g_string_new_len(tree->notes->str, (gssize)tree->notes->len);
    return copy;
}

const GameTree *game_tree_ref(const GameTree *tree)
{
    return g_atomic_rc_box_acquire((GameTree *)tree);
}

static void clear(gpointer data)
{
    GameTree *tree = data;
    g_string_free(tree->nodes, TRUE);
    g_string_free(tree->notes, TRUE);
}

void game_tree_unref(const GameTree *tree)
{
    if (tree)
        g_atomic_rc_box_release_full((GameTree *)tree, clear);
}

gsize game_tree_bytes(const GameTree *tree)
{
    return sizeof *tree + tree->nodes->allocated_len + tree->notes->allocated_len;
}

NodeId game_tree_parent(const GameTree *tree, NodeId node)
{
    return at(tree, node)->parent;
}

NodeId game_tree_child(const GameTree *tree, NodeId node)
{
    return at(tree, node)->child;
}

NodeId game_tree_sibling(const GameTree *tree, NodeId node)
{
    return at(tree, node)->sibling;
}

/* The link to the child with that action, or else the empty one after the last child. */
static NodeId *link_to(const GameTree *tree, NodeId parent, guint16 action)
{
    NodeId *link = &at(tree, parent)->child;
    while (*link != NODE_NONE && at(tree, *link)->action != action)
        link = &at(tree, *link)->sibling;
    return link;
}

NodeId game_tree_find(const GameTree *tree, NodeId parent, Action action)
{
    return *link_to(tree, parent, action_pack(action));
}

NodeId game_tree_next(const GameTree *tree, NodeId node)
{
    if (at(tree, node)->child != NODE_NONE)
        return at(tree, node)->child;
    while (node != NODE_ROOT && at(tree, node)->sibling == NODE_NONE)
        node = at(tree, node)->parent;
    return at(tree, node)->sibling;
}

NodeId game_tree_end(const GameTree *tree)
{
    return tree->end;
}

void game_tree_set_end(GameTree *tree, NodeId node)
{
    tree->end = node;
}

NodeId game_tree_branch(const GameTree *tree, NodeId node)
{
    for (; node != NODE_ROOT; node = at(tree, node)->parent) {
        NodeId parent = at(tree, node)->parent;
        if (parent == tree->end || at(tree, parent)->child != node)
            return node;
    }
    return NODE_NONE;
}

gboolean game_tree_is_main(const GameTree *tree, NodeId node)
{
    return game_tree_branch(tree, node) == NODE_NONE;
}

guint game_tree_ply(const GameTree *tree, NodeId node)
{
    return at(tree, node)->ply;
}

Action game_tree_action(const GameTree *tree, NodeId node)
{
    return action_unpack(at(tree, node)->action);
}

Colour game_tree_mover(const GameTree *tree, NodeId node)
{
    return at(tree, node)->mover;
}

Action *game_tree_actions(const GameTree *tree, NodeId node)
{
    guint ply = game_tree_ply(tree, node);
    Action *actions = g_new(Action, ply);
    for (; ply > 0; node = at(tree, node)->parent)
        actions[--ply] = game_tree_action(tree, node);
    return actions;
}

Position game_tree_position(const GameTree *tree, NodeId node)
{
    g_autofree Action *actions = game_tree_actions(tree, node);
    Line line;
    line_start(&line, &tree->start);
    for (guint i = 0, ply = game_tree_ply(tree, node); i < ply; i++)
        line_replay(&line, actions[i]);
    return *line_position(&line);
}

guint game_tree_variations(const GameTree *tree)
{
    guint count = 0;
    for (NodeId node = NODE_ROOT; node != NODE_NONE; node = game_tree_next(tree, node))
        count += node != tree->end && at(tree, node)->child == NODE_NONE;
    return count;
}

gboolean game_tree_is_bare(const GameTree *tree)
{
    for (NodeId node = tree->end; node != NODE_NONE; node = at(tree, node)->parent)
        if (at(tree, node)->notes || at(tree, node)->sibling != NODE_NONE)
            return FALSE;
    return at(tree, tree->end)->child == NODE_NONE;
}

NodeId game_tree_attach(GameTree *tree, NodeId parent, Action action, Colour mover)
{
    NodeId node = (NodeId)(tree->nodes->len / sizeof(Node));
    guint ply = game_tree_ply(tree, parent) + 1;
    /* Before the link is found, since this may move the nodes. */
    gboolean room = node <= GAME_TREE_MAX_NODES && ply <= GAME_TREE_MAX_PLY &&
                    memory_reserve(tree->nodes, sizeof(Node));
    NodeId *link = link_to(tree, parent, action_pack(action));
    if (*link != NODE_NONE || !room)
        return *link;
    tree->nodes->len += sizeof(Node);
    *at(tree, node) = (Node){parent, NODE_NONE, NODE_NONE, 0, action_pack(action), ply, mover};
    *link = node;
    return node;
}

NodeId game_tree_add(GameTree *tree, NodeId parent, Action action, Refusal *refusal)
{
    Position position = game_tree_position(tree, parent);
    Colour mover = position.turn;
    Refusal verdict = position_apply_or_foul(&position, action);
    if (refusal)
        *refusal = verdict;
    return verdict == REFUSAL_NONE ? game_tree_attach(tree, parent, action, mover) : NODE_NONE;
}

static void unlink_node(GameTree *tree, NodeId node)
{
    *link_to(tree, at(tree, node)->parent, at(tree, node)->action) = at(tree, node)->sibling;
}

void game_tree_promote(GameTree *tree, NodeId node)
{
    NodeId branch = game_tree_branch(tree, node);
    if (branch == NODE_NONE)
        return;
    NodeId parent = at(tree, branch)->parent;
    gboolean leaves_main = game_tree_is_main(tree, parent);
    unlink_node(tree, branch);
    at(tree, branch)->sibling = at(tree, parent)->child;
    at(tree, parent)->child = branch;
    for (node = branch; leaves_main && node != NODE_NONE; node = at(tree, node)->child)
        tree->end = node;
}

void game_tree_delete(GameTree *tree, NodeId node)
{
    g_return_if_fail(node != NODE_ROOT);
    if (game_tree_is_main(tree, node))
        tree->end = at(tree, node)->parent;
    unlink_node(tree, node);
}

Notes game_tree_notes(const GameTree *tree, NodeId node)
{
    return at(tree, node)->notes ? tree->notes->str + at(tree, node)->notes : NULL;
}

const char *game_tree_comment(const GameTree *tree, NodeId node)
{
    return notes_find(game_tree_notes(tree, node), NOTE_COMMENT);
}

gboolean game_tree_set_notes(GameTree *tree, NodeId node, Notes notes)
{
    gsize size = notes_size(notes), place = size ? tree->notes->len : 0;
    if (size) {
        char *kept =
            place + size < GAME_TREE_MAX_NOTES ? memory_extend(tree->notes, size + 1) : NULL;
        if (!kept)
            return FALSE;
        memcpy(kept, notes, size + 1);
    }
    at(tree, node)->notes = (guint32)place;
    return TRUE;
}

gboolean game_tree_set_note(GameTree *tree, NodeId node, const char *name, const char *value)
{
    g_autoptr(GString) list = g_string_new(NULL);
    Notes old = game_tree_notes(tree, node);
    for (Note note; notes_next(&old, &note);)
        if (strcmp(note.name, name) != 0)
            notes_add(list, note.name, note.value);
    if (value)
        notes_add(list, name, value);
    return game_tree_set_notes(tree, node, list->str);
}

gboolean game_tree_set_comment(GameTree *tree, NodeId node, const char *text)
{
    g_autofree char *bare = g_strstrip(g_strdup(text ? text : ""));
    return game_tree_set_note(tree, node, NOTE_COMMENT, *bare ? bare : NULL);
}
