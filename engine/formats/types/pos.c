/* The .pos file of RenLib and Yixin-Board: a count, then a byte for each move. */
#include "engine/formats/types/formats.h"

enum { SIZE = 15, POINTS = SIZE * SIZE };

/* A text can have the right length by chance. It has no control characters, and either repeats a
 * character, as a game cannot repeat a point, or is so short that its moves give it away. */
static gboolean recognises(Span bytes)
{
    if (span_length(bytes) < 2 || span_length(bytes) != (guchar)*bytes.at + 1U ||
        span_starts(bytes, "\xff\xfe"))
        return FALSE;
    gboolean seen[POINTS] = {FALSE}, repeats = FALSE, plain = TRUE;
    for (const char *byte = bytes.at; byte < bytes.end; byte++) {
        if (g_ascii_iscntrl(*byte) && !g_ascii_isspace(*byte))
            return TRUE;
        plain &= !(*byte & 0x80);
        if (byte > bytes.at && (guchar)*byte < POINTS) {
            repeats |= seen[(guchar)*byte];
            seen[(guchar)*byte] = TRUE;
        }
    }
    return !repeats && !(plain && reader_list.recognises(bytes));
}

static void read_file(Span bytes, Draft *draft)
{
    draft_board(draft, NULL, SIZE);
    for (bytes.at++; !span_is_empty(bytes); bytes.at++) {
        int point = (guchar)*bytes.at;
        draft_add(draft,
                  point < POINTS ? (Action){ACTION_POINT, point}
                                 : (Action){ACTION_PASS, POINT_NONE},
                  COLOUR_NONE);
    }
    draft_finish(draft);
}

const FileReader reader_pos = {.binary = TRUE, .recognises = recognises, .read = read_file};
