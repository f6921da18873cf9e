/* One game being studied: a place in its tree, its notes, its review and puzzles, and the position
 * editor. A view draws it from study-view.h, and changes it through actions.h. */
#pragma once

#include "engine/formats/saved.h"
#include "src/command/command.h"

typedef struct Study Study;
struct ReplayCursor;

typedef struct {
    void (*changed)(gpointer view); /* ends each function that changes the study */
    gboolean (*wants_motion)(void); /* whether the computer's lines are played step by step */
} StudyHandlers;

Study *study_new(App *app, const StudyHandlers *handlers, gpointer view);

/* Saves what is not saved yet, and calls no handler. */
void study_free(Study *study);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Study, study_free)

/* NULL leaves nothing on show. `row` is the game's in the library, or 0. */
void study_open(Study *study, const SavedGame *game, gint64 row);

/* After study_open: the final colour of the player whose mistakes are puzzles. With COLOUR_NONE,
 * the user picks a side. */
void study_set_own_colour(Study *study, Colour colour);

/* Call it whenever the app has changed. */
void study_changed(Study *study);

const struct ReplayCursor *study_cursor(const Study *study);

/* Tells one game or set-up from the next. */
guint study_serial(const Study *study);
