/* A game so far: its start, its actions, and where they lead. */
#pragma once

#include "engine/formats/saved.h"
#include "src/ai/brain.h"

typedef struct {
    Position start, position;
    Action actions[SAVED_MAX_ACTIONS];
    guint count;
} Course;

void course_begin(Course *course, const Position *start);
void course_load(Course *course, const SavedGame *game);

/* For an action that has been checked. As in game files, an early pass is let through. */
void course_add(Course *course, Action action);

/* A forced pass before the action may have been left out. A refusal changes nothing. */
Refusal course_play(Course *course, Action action);

/* Keeps the first `count` actions. */
void course_cut(Course *course, guint count);

/* Whether the question's game is this one, or goes on from it. */
gboolean course_leads_to(const Course *course, const Question *question);

/* The position that the question is about. */
Position question_position(const Question *question);
