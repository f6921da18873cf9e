/* A game as a file holds it: who played, how it began, every action, and who won. It is checked,
 * small enough to keep by the million, and one block of memory unless it has a tree. */
#pragma once

#include "engine/formats/game-tree.h"
#include "engine/rules/game.h"

#include <glib.h>

enum {
    SAVED_MAX_ACTIONS = GAME_TREE_MAX_PLY,
    SAVED_MAX_TEXT = 1024, /* bytes of a name, an event or a date; more is cut off */
};

/* How a game was won that did not end on the board. */
typedef enum { WON_UNSTATED, WON_BY_RESIGNATION, WON_ON_TIME } WonBy;

/* The texts are one line of UTF-8 with no control character, and empty where unknown. They may
 * still hold invisible characters, so clean them before showing them. */
typedef struct {
    const char *names[2]; /* by final colour */
    const char *event;
    const char *date; /* as it was written; date_read makes sense of it */
    Winner winner;    /* from the board, else from the file, else WINNER_NONE */
    WonBy won_by;
    Notes tags; /* all else that is said about the game */
} GameFacts;

typedef struct {
    const Game *game;
    const Opening *opening;
    const Position *setup; /* NULL for the usual start */
    const GameTree *tree;  /* NULL if it has no variation, and no note on a move or the start */
    GameFacts facts;
    int size;
    bool claim_fouls;
    guint number; /* in its file, from 1 */
    guint length; /* in actions, with forced passes, of the main line */
    guint16 packed[];
} SavedGame;

/* The actions must be legal from `start`, though the last may be a foul. The texts of `facts` are
 * copied, and may be NULL. Its winner counts only if the board has none. */
SavedGame *saved_game_new(const Position *start, const Action *actions, guint length,
                          const GameFacts *facts);
/* The same, for a caller that has just played them and knows the board's winner. */
SavedGame *saved_game_played(const Position *start, const Action *actions, guint length,
                             const GameFacts *facts, Winner on_board);
/* It shares the tree, so it is cheap. */
SavedGame *saved_game_copy(const SavedGame *game);
void saved_game_free(SavedGame *game);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SavedGame, saved_game_free)

/* `index` counts from 0. */
Action saved_game_action(const SavedGame *game, guint index);

Action *saved_game_actions(const SavedGame *game); /* all of them; free it */

/* The position after `ply` actions, or the last one if there are fewer. */
Position saved_game_position(const SavedGame *game, guint ply);

/* The game as a tree of the caller's own, to edit, whether or not it has notes. */
GameTree *saved_game_tree(const SavedGame *game);

/* The game with a copy of this tree, which has the same start, in place of its moves and notes. If
 * the main line differs, a result that came from the old board is dropped. */
SavedGame *saved_game_with_tree(const SavedGame *game, const GameTree *tree);

/* The same moves and notes with other facts. Their winner counts only if the board has none. */
SavedGame *saved_game_with_facts(const SavedGame *game, const GameFacts *facts);
