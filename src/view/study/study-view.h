/* All that a replay shows. Its two long parts, the sheet and the graph, are asked for apart. */
#pragma once

#include "src/view/library/exhibit.h"
#include "src/view/study/board-marks.h"
#include "src/view/study/editor.h"
#include "src/view/study/facts.h"
#include "src/view/study/move-card.h"
#include "src/view/study/review.h"

/* What the user is doing. STUDY_READING is a puzzle that wants no move just now. */
typedef enum { STUDY_REPLAYING, STUDY_EDITING, STUDY_SOLVING, STUDY_READING } StudyMode;

typedef struct {
    guint ply, length;
    const char *place; /* "12 of 60" */
    gboolean movable, playing, numbered;
} StepsView;

typedef struct {
    const char *result; /* NULL for a set-up */
    const char *about;
    const char *names[2];   /* by colour, each perhaps with a rating on a second line */
    gboolean can_find_wins; /* in this kind of game */
    ReviewView review;
    MoveCardView card;
    Hash sheet_stamp;
    Hash comment_stamp; /* changes whenever the card's comment may have */
} PanelView;

typedef struct {
    StudyMode mode;
    const Button *actions; /* each of actions.h that has a label */
    guint action_count;
    const StudyBoard *board; /* NULL, and so is the rest, if there is nothing on show */
    StepsView steps;
    const PanelView *panel; /* one of these two is NULL */
    const EditorView *editor;
} StudyView;

const StudyView *study_view(Pool *pool, const Study *study);
json_t *study_view_json(const StudyView *view);

/* The study must have a line. */
const FactsView *study_facts(Pool *pool, const Study *study);

/* What is on show, until the study next changes. Its game is NULL if there is nothing. */
Exhibit study_exhibit(Pool *pool, const Study *study);
