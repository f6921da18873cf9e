/* A row of the study's table of actions. Each file here has one section of it. */
#pragma once

#include "src/view/study/actions.h"

typedef struct {
    Study *study;
    const Request *request;
    GError **error;
} Context;

typedef struct {
    StudyAction action;
    gboolean (*may)(const Study *study); /* NULL for always */
    /* `number` is the row's own, or else the first argument. NULL leaves it all to the view. */
    void (*run)(Context *context, int number);
    int number;
} Row;

typedef struct {
    const Row *rows;
    gsize count;
} Section;

extern const Section study_replay_actions, study_coach_actions, study_editor_actions;

static inline const char *text_at(const Context *context, int place)
{
    const char *text = context->request->arguments[place];
    return text ? text : "";
}

/* -1 if it is none. */
static inline int number_at(const Context *context, int place)
{
    gint64 number;
    return g_ascii_string_to_signed(text_at(context, place), 10, 0, G_MAXINT, &number, NULL)
               ? (int)number
               : -1;
}

static inline gboolean is_player(int colour)
{
    return colour == COLOUR_BLACK || colour == COLOUR_WHITE;
}
