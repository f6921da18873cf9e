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

/* Reviews a game in the background, in place of any other, and stores the result. A game over the
 * network that begins meanwhile cancels it. */
gboolean lobby_start_review(Lobby *lobby, const SavedGame *game, GError **error);
void lobby_cancel_review(Lobby *lobby);

/* From 0 to 1; negative unless this game is being reviewed. */
double lobby_review_progress(Lobby *lobby, const SavedGame *game);

/* "Try again": judges another legal action in place of number `index` of a reviewed game. It solves
 * the puzzle unless judgement_is_fault. The answer is NULL until it has come, which takes less
 * than a second, and lasts until the next try. */
gboolean lobby_try_again(Lobby *lobby, const SavedGame *game, guint index, Action action,
                         GError **error);
const Judgement *lobby_try_answer(Lobby *lobby);

/* Puts a game against the computer on the board that goes on from the end of `line`, with this
 * player holding `colour` there. `spec` is as for lobby_play_computer. */
gboolean lobby_play_on(Lobby *lobby, const SavedGame *line, Colour colour, const char *spec,
                       GError **error);
