/* A study's state and its operations, for the files that change it or describe it. coach.h has the
 * operations that ask the computer. */
#pragma once

#include "src/ai/review/analysis.h"
#include "src/app/library/notebook.h"
#include "src/view/study/puzzles.h"
#include "src/view/study/replay-cursor.h"
#include "src/view/study/study.h"

struct Study {
    App *app;
    StudyHandlers handlers;
    gpointer view;

    ReplayCursor cursor;
    Notebook *notebook;
    guint saved;    /* the cursor's edits that the notebook has */
    guint save_due; /* the timer that saves a comment or tries again, or 0 */
    char *unsaved;  /* why it lacks some, or NULL */

    SavedGame *draft; /* the position in the editor; NULL while that is closed */
    gboolean drafted; /* whether that has been changed since it was opened */
    gboolean set_up;  /* whether the cursor is of a position from the editor */
    struct {
        ReplayCursor cursor;
        Notebook *notebook;
        guint saved;
    } parked;            /* the game that a set-up was begun from, if any */
    Colour stone;        /* that the editor puts on a point; COLOUR_NONE erases */
    SavedGame *proposed; /* the line that the computer is to play on from, or NULL */
    Colour own;
    gboolean numbered;
    guint autoplay; /* the timer, or 0 */
    guint opened;   /* tells one game or set-up from the next */

    char *barred;    /* why there is no engine help, or NULL */
    Review *review;  /* of the game, or NULL */
    Hash reviewed;   /* the key of the moves that it is of */
    guint reviews;   /* tells one review from the next */
    double progress; /* of its review; negative while none runs */
    Puzzles puzzles;
    Analysis *finder; /* while a winning line is looked for */
    char *finding;    /* what that found, or NULL */
    struct {
        guint from, to; /* the plies between which the line is the computer's */
    } advice;
};

/* The draft, else the cursor's line, else NULL. */
const SavedGame *study_shown(const Study *study);
Position study_position(const Study *study);

/* Whether the user may step along the line. */
gboolean study_may_step(const Study *study);

/* That, and no puzzle is set. */
gboolean study_is_replaying(const Study *study);

void study_go(Study *study, int ply);
void study_go_in_game(Study *study, guint ply);
void study_go_to_node(Study *study, NodeId node);
void study_set_autoplay(Study *study, gboolean on);

/* A move in a variation, or an answer to the puzzle. */
gboolean study_play(Study *study, Action action, GError **error);

/* Makes one of the cursor's edits, such as replay_cursor_delete. Every edit is saved at once. */
void study_edit(Study *study, void (*edit)(ReplayCursor *cursor));

/* For the move on show. It is saved within a second, or by study_flush. */
void study_comment(Study *study, const char *text);
void study_flush(Study *study);

/* Shows a line of the computer's from here: step by step, or at its end where motion is reduced. */
void study_advise(Study *study, const Action *line, int length);

/* Whether any of the line is the computer's. */
gboolean study_is_advised(const Study *study);

/* The ply at which the variation or the computer's line begins; 0 if there is neither. */
guint study_own_from(const Study *study);
void study_forget_advice(Study *study);

/* Opens the editor, or changes what it holds. Only the stones, the captures and the turn count. */
void study_draft(Study *study, const Position *position);
void study_close_editor(Study *study, gboolean keep);

/* Saves a set-up that has no moves yet, and returns to the game that it was begun from, if any. */
void study_leave_set_up(Study *study);
