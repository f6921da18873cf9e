/* A game's moves with their variations and notes, to walk and to edit. Every line is legal. Each
 * node but the root is one action, forced passes included, which none of its siblings has. It keeps
 * its number through edits and copies.
 *
 * The main line runs from the root through first children to game_tree_end. That node may have
 * children too: what might have followed a resignation is a variation. */
#pragma once

#include "engine/formats/notes.h"
#include "engine/rules/position.h"

typedef struct GameTree GameTree;
typedef guint32 NodeId;

#define NODE_ROOT ((NodeId)0)
#define NODE_NONE G_MAXUINT32

enum {
    GAME_TREE_MAX_NODES = 20000000,
    GAME_TREE_MAX_PLY = 2000,
    GAME_TREE_MAX_NOTES = 1 << 29, /* bytes, all together */
};

GameTree *game_tree_new(const Position *start);
GameTree *game_tree_copy(const GameTree *tree);
/* For a tree that nobody will edit again. Any thread may hold a reference. */
const GameTree *game_tree_ref(const GameTree *tree);
void game_tree_unref(const GameTree *tree);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GameTree, game_tree_unref)

/* These give NODE_NONE where there is none. */
NodeId game_tree_parent(const GameTree *tree, NodeId node);
NodeId game_tree_child(const GameTree *tree, NodeId node);   /* the first */
NodeId game_tree_sibling(const GameTree *tree, NodeId node); /* the next */
NodeId game_tree_find(const GameTree *tree, NodeId parent, Action action);
NodeId game_tree_next(const GameTree *tree, NodeId node); /* visits every node, depth first */

NodeId game_tree_end(const GameTree *tree);
gboolean game_tree_is_main(const GameTree *tree, NodeId node);
guint game_tree_ply(const GameTree *tree, NodeId node);     /* 0 at the root */
Action game_tree_action(const GameTree *tree, NodeId node); /* not of the root */
Colour game_tree_mover(const GameTree *tree, NodeId node);  /* whose turn it was before it */

/* The actions that lead to the node, game_tree_ply of them. Free it. */
Action *game_tree_actions(const GameTree *tree, NodeId node);
/* After the node's action. It replays the line. */
Position game_tree_position(const GameTree *tree, NodeId node);

/* How many lines there are besides the main one. It walks the tree. */
guint game_tree_variations(const GameTree *tree);
/* Whether there is a main line and nothing else. */
gboolean game_tree_is_bare(const GameTree *tree);

/* Both last until the next edit. The root's notes are about the start. */
Notes game_tree_notes(const GameTree *tree, NodeId node);
const char *game_tree_comment(const GameTree *tree, NodeId node); /* or NULL */

/* Gives the child with that action, and adds it as the last variation if it is new. The main line
 * stays as it is. NODE_NONE if the action is illegal, with why in `refusal`, which may be NULL, or
 * if the tree is full. A foul may be added, and ends its line. */
NodeId game_tree_add(GameTree *tree, NodeId parent, Action action, Refusal *refusal);

/* The first node of the innermost variation that `node` is in; NODE_NONE on the main line. */
NodeId game_tree_branch(const GameTree *tree, NodeId node);
/* Puts that variation before its siblings. If it leaves the main line, it becomes the main line. */
void game_tree_promote(GameTree *tree, NodeId node);
/* Removes a node other than the root, and all that follow it. A main line ends at the parent. */
void game_tree_delete(GameTree *tree, NodeId node);

/* Replaces every note of that name; NULL only removes them. FALSE if the tree is full. */
gboolean game_tree_set_note(GameTree *tree, NodeId node, const char *name, const char *value);
/* Drops white space round the text, and an empty comment altogether. */
gboolean game_tree_set_comment(GameTree *tree, NodeId node, const char *text);

/* For building a tree whose moves are known to be legal. The first is game_tree_add, unchecked. */
NodeId game_tree_attach(GameTree *tree, NodeId parent, Action action, Colour mover);
gboolean game_tree_set_notes(GameTree *tree, NodeId node, Notes notes); /* not the tree's own */
void game_tree_set_end(GameTree *tree, NodeId node);

gsize game_tree_bytes(const GameTree *tree); /* of memory that it takes */
