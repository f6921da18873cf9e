/* What a file says about a game, or about one of its moves: a list of names with values. A name may
 * come more than once. Names are SGF's where it has one, and a tag that Parlour does not know keeps
 * the name that it came with. */
#pragma once

#include <glib.h>

/* About a game. */
#define TAG_TITLE "GN"
#define TAG_ROUND "RO"
#define TAG_SITE "PC"
#define TAG_BLACK_RATING "BR" /* or rank */
#define TAG_WHITE_RATING "WR"
#define TAG_TIME_CONTROL "TM" /* each player's seconds */
#define TAG_RULES "RULES"     /* where they say more than the game's name: "Soosyrv-8" */
#define TAG_SCORE "SCORE"     /* where the board does not give it: "34-30", "W+3.5", "B+F" */

/* About a move. */
#define NOTE_COMMENT "C"
#define NOTE_LABEL "LB"        /* "hh:text"; see note_label */
#define NOTE_SECONDS "SECONDS" /* that the move took: "1.52" */
#define NOTE_GOOD "TE"         /* "1" for !, "2" for !! */
#define NOTE_BAD "BM"          /* "1" for ?, "2" for ?? */
#define NOTE_INTERESTING "IT"  /* "" for !? */
#define NOTE_DOUBTFUL "DO"     /* "" for ?! */

/* A name, a zero, a value and a zero for each note, and then an empty name. NULL has no notes. */
typedef const char *Notes;

/* A name is letters, digits and underscores. A value is UTF-8 with no control character but line
 * breaks and tabs. It may hold invisible characters, so clean it before showing it. */
typedef struct {
    const char *name, *value;
} Note;

/* Takes the first note off the list; FALSE if there is none. */
gboolean notes_next(Notes *notes, Note *note);

/* The first value of that name, or NULL. */
const char *notes_find(Notes notes, const char *name);

/* Whether `names`, which has a space before and after each, has this one. */
gboolean name_is_among(const char *name, const char *names);

/* In bytes, without the empty name at the end. */
gsize notes_size(Notes notes);

/* Adds to the Notes in `list->str`. The value may be any text, and is made fit. */
void notes_add(GString *list, const char *name, const char *value);

/* Seconds as a NOTE_SECONDS has them, to and from thousandths. -1 for any other text. */
void notes_format_seconds(gint64 milliseconds, char text[G_ASCII_DTOSTR_BUF_SIZE]);
gint64 notes_read_seconds(const char *text);

/* The text of a label, and its point on a board of that size. NULL for any other note. */
const char *note_label(const Note *note, int size, int *point);
