/* Asking the computer about games that are not being played. "changed" tells of all progress. */
#pragma once

#include "src/ai/review/review.h"
#include "src/app/app.h"

/* The one gate for all engine help away from the board. It is shut during a game over the network,
 * and for the moves of one that is adjourned or being watched. `game` is whatever is on show: a
 * whole game, a variation, or a position with no moves. */
gboolean assistant_may_analyse(Assistant *assistant, const SavedGame *game, GError **error);

/* The stored review of these moves, or NULL. It is NULL too while the gate is shut. */
const Review *assistant_review(Assistant *assistant, const SavedGame *game);

/* Whether these moves have a stored review that must be made again before it can be shown. */
gboolean assistant_review_is_outdated(Assistant *assistant, const SavedGame *game);

/* Reviews a game in the background, in place of any other, and stores the result. A game that has a
 * review gets a deeper one. A game over the network that begins meanwhile cancels it. */
gboolean assistant_start_review(Assistant *assistant, const SavedGame *game, GError **error);
void assistant_cancel_review(Assistant *assistant);

/* From 0 to 1; negative unless this game is being reviewed. */
double assistant_review_progress(Assistant *assistant, const SavedGame *game);

/* "Try again": judges another turn in place of the one that begins with action `index` of a
 * reviewed game. It solves the puzzle unless judgement_is_fault. The answer is NULL until it has
 * come, and lasts until the next try. If trying ends without one, the computer has failed, and that
 * is told. */
gboolean puzzle_submit(Assistant *assistant, const SavedGame *game, guint index, const Turn *turn,
                       GError **error);
gboolean assistant_is_trying(Assistant *assistant);
const Judgement *assistant_try_answer(Assistant *assistant);

/* Puts a game against the computer on the board that goes on from the end of `line`, with this
 * player holding `colour` there. `spec` is as for games_play_computer. */
gboolean games_play_on(Games *games, const SavedGame *line, Colour colour, const char *spec,
                       GError **error);
