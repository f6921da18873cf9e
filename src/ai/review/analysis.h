/* The reviewer's work on a thread of its own, told of on the main loop. */
#pragma once

#include "src/ai/review/review.h"

typedef struct Analysis Analysis;

/* Called at each step forward and at the end. It may free the analysis. */
typedef void (*AnalysisNews)(gpointer data);

/* These copy what they are given. */
Analysis *analysis_of_game(const SavedGame *game, int effort, AnalysisNews news, gpointer data);
Analysis *analysis_of_attempt(const SavedGame *game, const Review *review, guint index,
                              const Turn *turn, AnalysisNews news, gpointer data);

/* Stops the work, if it is still going on. */
void analysis_free(Analysis *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Analysis, analysis_free)

double analysis_progress(const Analysis *self); /* from 0 to 1 */
gboolean analysis_has_ended(const Analysis *self);

/* After the end: why it failed, or NULL; and if it did not, what it found. */
const GError *analysis_error(const Analysis *self);
const Review *analysis_review(const Analysis *self);
const Judgement *analysis_judgement(const Analysis *self);
