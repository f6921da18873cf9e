/* The form that creates a tournament. It starts from the last one that it created. */
#pragma once

#include "src/common/terms.h"
#include "src/view/snapshot.h"

typedef struct {
    const char *title, *summary;
    const char *length_label;                   /* "Rounds" or "Minutes" */
    gboolean has_rounds, has_minutes, has_pace; /* which of the choices apply */
} FormatChoice;

/* What the user chooses. */
typedef struct {
    const char *title;
    Terms terms;
    guint format; /* among the form's */
    int rounds;   /* 0 to suit the number of players */
    int minutes;
    gboolean manual;
} TournamentChoices;

typedef struct {
    const FormatChoice *formats;
    guint format_count;
    TournamentChoices first;
    int most_rounds, most_minutes;
    gboolean may_play; /* the organiser is in no other tournament */
} TournamentFormView;

TournamentFormView tournament_form_view(Pool *pool);
json_t *tournament_form_json(const TournamentFormView *view);

/* The first creates it, and the second has the form start from it next time. */
Request tournament_form_create(Pool *pool, const TournamentChoices *choices);
Request tournament_form_remember(Pool *pool, const TournamentChoices *choices);

/* The one that the form has created. Zeros if this player runs none. */
Hash tournament_form_result(App *app);
