/* Asking the computer about games that are not being played. "changed" tells of all progress. */
#pragma once

#include "src/lobby/lobby.h"
#include "src/review/review.h"

/* The one gate for all engine help away from the board. It is shut during a game over the network,
 * and for the moves of one that is adjourned or being watched. `game` is whatever is on show: a
 * whole game, a variation, or a position with no moves. */
gboolean lobby_may_analyse(Lobby *lobby, const SavedGame *game, GError **error);

/* The stored review of these moves, or NULL. It is NULL too while the gate is shut. */
const Review *lobby_review(Lobby *lobby, const SavedGame *game);

/* Whether these moves have a stored review that must be made again before it can be shown. */
gboolean lobby_review_is_outdated(Lobby *lobby, const SavedGame *game);

/* Reviews a game in the background, in place of any other, and stores the result. A game that has a
 * review gets a deeper one. A game over the network that begins meanwhile cancels it. */
gboolean lobby_start_review(Lobby *lobby, const SavedGame *game, GError **error);
void lobby_cancel_review(Lobby *lobby);

/* From 0 to 1; negative unless this game is being reviewed. */
double lobby_review_progress(Lobby *lobby, const SavedGame *game);

/* "Try again": judges another turn in place of the one that begins with action `index` of a
 * reviewed game. It solves the puzzle unless judgement_is_fault. The answer is NULL until it has
 * come, and lasts until the next try. If trying ends without one, the computer has failed, and that
 * is told. */
gboolean lobby_try_again(Lobby *lobby, const SavedGame *game, guint index, const Turn *turn,
                         GError **error);
gboolean lobby_is_trying(Lobby *lobby);
const Judgement *lobby_try_answer(Lobby *lobby);

/* Puts a game against the computer on the board that goes on from the end of `line`, with this
 * player holding `colour` there. `spec` is as for lobby_play_computer. */
gboolean lobby_play_on(Lobby *lobby, const SavedGame *line, Colour colour, const char *spec,
                       GError **error);
