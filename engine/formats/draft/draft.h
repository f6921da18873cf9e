/* The game that a reader is taking down, before the rules have seen it. A reader calls draft_board,
 * adds what it finds, and calls draft_finish, which checks the game and hands it or its problem
 * on. The first trouble sticks, and later calls do nothing, so a reader need not test for it. */
#pragma once

#include "engine/formats/gamefile.h"
#include "engine/formats/span.h"
#include "engine/rules/line.h"

typedef enum { FIELD_BLACK, FIELD_WHITE, FIELD_EVENT, FIELD_DATE, FIELDS } Field;

enum { DRAFT_MAX_TAG_BYTES = 1024 * 1024, DRAFT_MAX_GAME_KINDS = 8 };

typedef struct {
    Action action;
    Colour colour; /* COLOUR_NONE if the file does not say */
} Step;

/* 0 is the start, N the Nth step of the main line, and FIRST_SIDE_STEP + I a step off it. */
typedef guint32 StepId;
enum { FIRST_SIDE_STEP = SAVED_MAX_ACTIONS + 1 };

typedef struct {
    StepId parent;
    guint16 action; /* packed */
    guint8 colour;
} SideStep;

typedef struct {
    StepId step;
    guint32 at; /* in `note_texts` */
} StepNote;

typedef struct {
    FileHints hints;
    const FileVisitor *visitor;
    const gboolean *stop; /* may be NULL; the visitor sets it to end the reading */

    /* About the whole file. */
    guint finished;       /* games so far, sound or not */
    gboolean hints_count; /* whether any of them left its rules or size open */
    gboolean garbled;     /* whether its text may have been read in the wrong character set */
    const char *charset;  /* that its text was converted from; NULL if it is UTF-8 */
    gboolean mixed;       /* whether its games name different character sets */
    guint32 assumed[DRAFT_MAX_GAME_KINDS]; /* by game_at: a bit for each size it was assumed on */
    guint dropped;                         /* variations that break the rules */
    guint first_dropped;                   /* the number of the game that had the first */

    /* For readers to fill in, after draft_board. */
    Position start;
    gboolean set_up;  /* whether the stones or the turn of `start` were changed */
    gboolean skips_i; /* whether the columns are lettered as in Go */
    gboolean unsure;  /* whether the game was chosen for the file, among several */
    GString *fields[FIELDS];
    Winner winner;
    WonBy won_by;
    GString *score; /* as stated, for TAG_SCORE */
    StepId at;      /* that the next step follows, and that notes are about */
    gboolean aside; /* whether the next step is off the main line, wherever it is */

    gboolean guessed; /* whether any rules of stones in a row that fit will do */
    Step steps[SAVED_MAX_ACTIONS];
    guint count;
    GString *sides; /* an array of SideStep */
    GString *tags;
    GString *notes; /* an array of StepNote */
    GString *note_texts, *scratch;
    Refusal misread; /* why the move after the last step could not be taken down */
    Token misread_text;
    char *fault;
    gboolean skipped;
} Draft;

Draft *draft_new(const FileHints *hints, const FileVisitor *visitor);
void draft_free(Draft *draft);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Draft, draft_free)

/* With NULL, the game is one of stones in a row that the file does not name. With a size of 0, the
 * file does not say. FALSE, and the game is skipped, if Parlour has no such board. */
gboolean draft_board(Draft *draft, const Game *game, int size);
/* The same for a size that is given as width and height. */
gboolean draft_rectangle(Draft *draft, const Game *game, int width, int height);

void draft_add(Draft *draft, Action action, Colour colour);
/* Counted from 0 at the top left. */
void draft_add_point(Draft *draft, int column, int row, Colour colour);
void draft_add_word(Draft *draft, Span word, Colour colour);
/* Off the main line, this costs only the rest of the variation. */
void draft_misread(Draft *draft, Span word, Refusal refusal);

/* The step that this one follows; the start follows itself. */
StepId draft_parent(const Draft *draft, StepId step);

/* With `escaped`, a backslash makes the next character plain, and hides a line break. */
void draft_set_field(Draft *draft, Field field, Span text, gboolean escaped);
/* Leaves out a value that is empty, "?" or "-". */
void draft_tag(Draft *draft, const char *name, Span text, gboolean escaped);
void draft_note(Draft *draft, const char *name, Span text, gboolean escaped);
void draft_note_seconds(Draft *draft, gint64 milliseconds);

/* For notes that come before their move: makes those since the mark be about `at`. */
gsize draft_mark_notes(const Draft *draft);
void draft_move_notes(Draft *draft, gsize mark);

/* The cause completes "Game 3 cannot be read: ..." or "Game 3 was skipped: ...". */
void draft_fail(Draft *draft, const char *format, ...) G_GNUC_PRINTF(2, 3);
void draft_skip(Draft *draft, const char *format, ...) G_GNUC_PRINTF(2, 3);
void draft_cut_short(Draft *draft);
void draft_out_of_memory(Draft *draft);

/* Makes ready for the next game. Past GAMEFILE_MAX_GAMES it reports that once, and is full. */
void draft_finish(Draft *draft);
gboolean draft_is_full(const Draft *draft);
