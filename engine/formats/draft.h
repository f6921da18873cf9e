/* The game that a reader is taking down, before the rules have seen it. A reader calls draft_board,
 * adds what it finds, and calls draft_finish, which checks the game and hands it or its problem
 * on. The first trouble sticks, and later calls do nothing, so a reader need not test for it. */
#pragma once

#include "engine/formats/gamefile.h"
#include "engine/formats/span.h"
#include "engine/rules/line.h"

typedef enum { FIELD_BLACK, FIELD_WHITE, FIELD_EVENT, FIELD_DATE, FIELDS } Field;

typedef struct {
    Action action;
    Colour colour; /* COLOUR_NONE if the file does not say */
} Step;

typedef struct {
    FileHints hints;
    const FileVisitor *visitor;
    guint finished;       /* games so far, sound or not */
    gboolean hints_count; /* whether any of them left its rules or size open */

    /* For readers to fill in, after draft_board. */
    Position start;
    gboolean set_up; /* whether the stones or the turn of `start` were changed */
    GString *fields[FIELDS];
    Winner winner;
    WonBy won_by;

    gboolean guessed; /* whether any five-in-a-row rules that fit will do */
    Step steps[SAVED_MAX_ACTIONS];
    guint count;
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
void draft_misread(Draft *draft, Span word, Refusal refusal);

/* With `escaped`, a backslash makes the next character plain, and hides a line break. */
void draft_set_field(Draft *draft, Field field, Span text, gboolean escaped);

/* The cause completes "Game 3 cannot be read: ..." or "Game 3 was skipped: ...". */
void draft_fail(Draft *draft, const char *format, ...) G_GNUC_PRINTF(2, 3);
void draft_skip(Draft *draft, const char *format, ...) G_GNUC_PRINTF(2, 3);
void draft_cut_short(Draft *draft);

/* Makes ready for the next game. Past GAMEFILE_MAX_GAMES it reports that once, and is full. */
void draft_finish(Draft *draft);
gboolean draft_is_full(const Draft *draft);
