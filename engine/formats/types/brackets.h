/* The bracketed syntax that SGF and GGF share. */
#pragma once

#include "engine/formats/draft/draft.h"

enum { BRACKETS_MAX_VALUES = 100000 }; /* on a main line */

typedef enum { PART_END, PART_OPEN, PART_CLOSE, PART_VALUE, PART_STRAY } PartKind;

/* In capitals. The long names of old files are cut down to theirs: AddBlack is AB. */
typedef struct {
    char text[24];
} PropertyName;

typedef struct {
    PartKind kind;
    gboolean new_node; /* whether a value is the first of its node */
    PropertyName name;
    Span value; /* it still has its backslashes */
} Part;

typedef struct {
    Span rest;
    gboolean garbled; /* so a bracket or a backslash may be the second byte of a character */
    gboolean new_node;
    PropertyName name;
} Scanner;

/* Takes the next value, round bracket or stray text. */
PartKind brackets_next(Scanner *scanner, Part *part);

typedef struct {
    const Part *parts; /* of the main line: its values, and where it forks */
    guint count;
    Scanner rest; /* from the bracket that ends the main line to the game's last */
} Record;

/* From the opening bracket of the first tree that begins in the first `limit` bytes; else empty. */
Span brackets_find(Span text, gsize limit);

/* Gives `read` each game, and finishes the draft. A tree is one game, unless its branches have
 * players or results of their own. */
typedef void (*RecordReader)(Record *record, Draft *draft);
void brackets_read_all(Span text, RecordReader read, Draft *draft);

static inline gboolean part_is(const Part *part, const char *name)
{
    return part->name.text[0] == name[0] && strcmp(part->name.text, name) == 0;
}

/* COLOUR_NONE unless it is B or W. */
static inline Colour part_mover(const Part *part)
{
    const char *name = part->name.text;
    return name[1]        ? COLOUR_NONE
           : *name == 'B' ? COLOUR_BLACK
           : *name == 'W' ? COLOUR_WHITE
                          : COLOUR_NONE;
}

/* Whether a property of that name would be read back under it. */
gboolean name_is_plain(const char *name);

/* The first value of that name, trimmed; `at` is NULL if there is none. */
Span record_find(const Record *record, const char *name);

/* Reads and writes the players, the event and the date. `day` is the date as the format asks for
 * it. If that is not all that the facts say, their own words go in DATE. */
void brackets_read_fields(const Record *record, Draft *draft);
void brackets_append_fields(GString *text, const GameFacts *facts, const char *day);

void brackets_append(GString *text, const char *name, const char *value);

/* Writes and reads a note whose name cannot be a property's, as WRAPPER[name:value]. Reading takes
 * the name off the value; free it. */
void brackets_append_wrapped(GString *text, const char *wrapper, const Note *note);
char *brackets_unwrap(Span *value);
