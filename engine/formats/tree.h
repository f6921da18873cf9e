/* The bracketed syntax that SGF and GGF share. */
#pragma once

#include "engine/formats/draft.h"

enum { TREE_MAX_VALUES = 100000 }; /* on a main line */

typedef struct {
    Span name, value; /* the value still has its backslashes */
} Property;

/* From the opening bracket of the first tree that begins in the first `limit` bytes; else empty. */
Span tree_find(Span text, gsize limit);

/* Gives `read` the main line of each tree, one Property for each value, and finishes the draft. */
typedef void (*TreeReader)(const Property *properties, guint count, Draft *draft);
void tree_read_all(Span text, TreeReader read, Draft *draft);

/* `name` is in lower case. The long names of old files count too: AddBlack is AB. */
gboolean property_is(const Property *property, const char *name);

/* The first value of that name, trimmed; `at` is NULL if there is none. */
Span property_find(const Property *properties, guint count, const char *name);

/* COLOUR_NONE unless it is B or W. */
Colour property_mover(const Property *property);

/* Reads and writes the players, the event and the date. */
void tree_read_fields(const Property *properties, guint count, Draft *draft);
void tree_append_fields(GString *text, const GameFacts *facts);
