/* The computer's help: hints on the board, reviews and puzzles away from it, and the rule of fair
 * play that bars them all. The events' "changed" tells of all progress. */
#pragma once

#include "src/ai/review/review.h"
#include "src/app/parts.h"

Assistant *assistant_new(Events *events, Settings *settings, Games *games);
void assistant_stop(Assistant *self); /* all its work */
void assistant_free(Assistant *self);

/* The one gate for all engine help. It is shut during a game over the network, and for the moves of
 * one that is adjourned or being watched. `game` is whatever is on show: a whole game, a variation,
 * or a position with no moves. */
gboolean assistant_may_analyse(Assistant *self, const SavedGame *game, GError **error);

/* As games_play_on, behind that gate. */
gboolean assistant_play_on(Assistant *self, const SavedGame *line, Colour colour, const char *spec,
                           GError **error);

/* Hints are for a game played wholly on this computer, on the asker's turn. EVENT_HINT follows in
 * about a second, unless the position changes first. */
gboolean assistant_may_ask_hint(Assistant *self, GError **error);
gboolean assistant_ask_hint(Assistant *self, GError **error);
gboolean assistant_hint_is_coming(Assistant *self);

/* For the position on the board, or NULL. If it proves a win, its line is the winning one. */
const SearchResult *assistant_hint(Assistant *self);
const SearchResult *assistant_winning_hint(Assistant *self); /* NULL unless it does */

/* The hint as a sentence, in which its action is called `name`. There must be one. */
char *assistant_describe_hint(Assistant *self, const char *name);

/* The stored review of these moves, or NULL. It is NULL too while the gate is shut. It lasts until
 * another is asked for. */
const Review *assistant_review(Assistant *self, const SavedGame *game);

/* Whether these moves have a stored review that must be made again before it can be shown. */
gboolean assistant_review_is_outdated(Assistant *self, const SavedGame *game);

/* Reviews a game in the background, in place of any other, and stores the result. A game that has a
 * review gets a deeper one. A game over the network that begins meanwhile cancels it. With
 * `replies`, the result is told in words too, as an EVENT_REPLY. */
gboolean assistant_start_review(Assistant *self, const SavedGame *game, gboolean replies,
                                GError **error);
void assistant_cancel_review(Assistant *self);

/* From 0 to 1; negative unless this game is being reviewed. */
double assistant_review_progress(Assistant *self, const SavedGame *game);

/* Judges another turn in place of the one that begins with action `index` of a reviewed game. It
 * solves the puzzle unless judgement_is_fault. The answer is NULL until it has come, and lasts
 * until the next is submitted. If judging ends without one, the computer has failed, and that is
 * told. */
gboolean puzzle_submit(Assistant *self, const SavedGame *game, guint index, const Turn *turn,
                       GError **error);
gboolean puzzle_is_being_judged(Assistant *self);
const Judgement *puzzle_answer(Assistant *self);
