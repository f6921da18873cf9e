/* A game as a file holds it: who played, how it began, every action, and who won. It is checked,
 * small enough to keep by the million, and one block of memory. */
#pragma once

#include "engine/rules/game.h"

#include <glib.h>

enum {
    SAVED_MAX_ACTIONS = 2000,
    SAVED_MAX_TEXT = 1024, /* bytes of a name, an event or a date; more is cut off */
};

/* How a game was won that did not end on the board. */
typedef enum { WON_UNSTATED, WON_BY_RESIGNATION, WON_ON_TIME } WonBy;

/* The texts are one line of UTF-8 with no control character, and empty where unknown. They may
 * still hold invisible characters, so clean them before showing them. */
typedef struct {
    const char *names[2]; /* by final colour */
    const char *event, *date;
    Winner winner; /* from the board, else from the file, else WINNER_NONE */
    WonBy won_by;
} GameFacts;

typedef struct {
    const Game *game;
    const Opening *opening;
    const Position *setup; /* NULL for the usual start */
    GameFacts facts;
    int size;
    bool claim_fouls;
    guint number; /* in its file, from 1 */
    guint length; /* in actions, with forced passes */
    guint16 packed[];
} SavedGame;

/* The actions must be legal from `start`, though the last may be a foul. The texts of `facts` are
 * copied, and may be NULL. Its winner counts only if the board has none. */
SavedGame *saved_game_new(const Position *start, const Action *actions, guint length,
                          const GameFacts *facts);
/* The same, for a caller that has just played them and knows the board's winner. */
SavedGame *saved_game_played(const Position *start, const Action *actions, guint length,
                             const GameFacts *facts, Winner on_board);
SavedGame *saved_game_copy(const SavedGame *game);
void saved_game_free(SavedGame *game);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SavedGame, saved_game_free)

/* `index` counts from 0. */
Action saved_game_action(const SavedGame *game, guint index);

Action *saved_game_actions(const SavedGame *game); /* all of them; free it */

/* The position after `ply` actions, or the last one if there are fewer. */
Position saved_game_position(const SavedGame *game, guint ply);
