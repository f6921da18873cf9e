/* The computer's longer work, as a task on another thread that is told of on the main loop. */
#pragma once

#include "src/ai/review/review.h"

typedef struct Analysis Analysis;

/* Called at the end, and for a whole game at each step forward. It may free the analysis. */
typedef void (*AnalysisFunc)(gpointer data);

/* These copy what they are given. */
Analysis *analysis_of_game(const SavedGame *game, int effort, AnalysisFunc tell, gpointer data);
Analysis *analysis_of_attempt(const SavedGame *game, const Review *review, guint index,
                              const Turn *turn, AnalysisFunc tell, gpointer data);

/* Looks for the best move at full strength, on every core. `memory` is in bytes. */
Analysis *analysis_of_position(const Position *position, double seconds, gsize memory,
                               AnalysisFunc tell, gpointer data);

/* Stops the work, if it is still going on, without waiting for it. Nothing more is told. */
void analysis_free(Analysis *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Analysis, analysis_free)

double analysis_progress(const Analysis *self); /* of a whole game, from 0 to 1 */
gboolean analysis_has_ended(const Analysis *self);

/* After the end: why it failed, or NULL; and if it did not, what it found. */
const GError *analysis_error(const Analysis *self);
const Review *analysis_review(const Analysis *self);
const Judgement *analysis_judgement(const Analysis *self);
const SearchResult *analysis_move(const Analysis *self);
