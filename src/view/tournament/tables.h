/* A tournament's standings, pairings and crosstable, as tables of text. */
#pragma once

#include "src/view/snapshot.h"

enum { SHEET_NO_GAME = -1 };

/* A name's column also shares the room that is left. */
typedef enum { COLUMN_FIGURE, COLUMN_WORDS, COLUMN_NAME } ColumnKind;

typedef struct {
    ColumnKind kind;
    const char *title;
    const char *meaning; /* explains the title; may be NULL */
    const char *sample;  /* the column is as wide as this, or the title */
} SheetColumn;

typedef struct {
    int id;
    gboolean own; /* it concerns this player */
} SheetRow;

typedef struct {
    const char *text, *note; /* either may be NULL; the note is the tooltip, and is spoken */
    int game_number;         /* of the game that it opens, or SHEET_NO_GAME */
} SheetCell;

typedef struct {
    guint column_count, row_count;
    const SheetColumn *columns;
    const SheetRow *rows;
    const SheetCell *cells; /* row by row */
} SheetView;

/* Each is empty if the id is not known. In the first two, a row's id is the player; in the third it
 * is the game, and the latest round comes first. */
SheetView tournament_standings_view(Pool *pool, const Hash *id);
SheetView tournament_crosstable_view(Pool *pool, const Hash *id);
SheetView tournament_pairings_view(Pool *pool, const Hash *id);

json_t *sheet_view_json(const SheetView *view);
