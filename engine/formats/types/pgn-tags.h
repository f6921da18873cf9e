/* The tags of a PGN game, and which game they say it is. */
#pragma once

#include "engine/formats/draft/draft.h"

/* What the tags so far have said, besides what is in the draft. */
typedef struct {
    gboolean seen[FIELDS];
    const Game *game; /* NULL if they leave it open */
    int size;
    gboolean playok_rows; /* PlayOK's five in a row, whose moves include the choice of colours */
    gboolean pente_org, edax;
    Span fen;
} PgnHeader;

/* Takes `[Name "value"]`, or nothing. The value still has its backslashes. */
gboolean pgn_take_tag(Span *text, gboolean garbled, Span *name, Span *value);

/* Whether the header has this name or event already, so that the tag must begin another game. */
gboolean pgn_repeats_tag(const PgnHeader *header, Span name);
void pgn_read_tag(PgnHeader *header, Span name, Span value, Draft *draft);

/* After the last tag and draft_board. */
void pgn_finish_header(const PgnHeader *header, Draft *draft);

/* What PGN calls one of a game's tags; NULL if it would be read as something else by any name. */
const char *pgn_tag_name(const Note *tag);

/* The signs that a move may have, by the number after PGN's "$". */
typedef struct {
    const char *sign;
    Note note;
} PgnSign;
enum { PGN_SIGNS = 6 };
extern const PgnSign pgn_signs[PGN_SIGNS];
#define NOTE_GLYPH "NAG" /* any other number */
