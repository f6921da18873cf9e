/* Yixin-Board's .sav: the height, the width, a count, and a row and a column for each move. */
#include "engine/formats/types/formats.h"

#include <glib/gi18n.h>

enum { SMALLEST = 5, LARGEST = 52 };

static gboolean recognises(Span text)
{
    if (span_count(text, "0123456789- \t\r\n") < span_length(text))
        return FALSE;
    int height = span_take_number(&text), width = span_take_number(&text);
    return height >= SMALLEST && height <= LARGEST && width >= 0 && width <= LARGEST &&
           span_take_number(&text) >= 0;
}

/* A pass is at -1, -1. */
static gboolean take_coordinate(Span *text, int *coordinate)
{
    gboolean negative = span_take_byte(text, '-');
    int number = span_take_number(text);
    *coordinate = negative ? -number : number;
    return number >= 0;
}

static void read_file(Span text, Draft *draft)
{
    int height = span_take_number(&text), width = span_take_number(&text);
    /* Older versions kept the rule where the width is now. */
    draft_rectangle(draft, NULL, width < SMALLEST ? height : width, height);
    for (int left = span_take_number(&text), row, column; left > 0 && !draft->fault; left--) {
        if (!take_coordinate(&text, &row) || !take_coordinate(&text, &column))
            draft_cut_short(draft);
        else if (row == -1 && column == -1)
            draft_add(draft, (Action){ACTION_PASS, POINT_NONE}, COLOUR_NONE);
        else
            draft_add_point(draft, column, row, COLOUR_NONE);
    }
    if (!span_is_empty(span_trim(text)))
        draft_fail(draft, "%s", _("it has more moves than its third number says"));
    draft_finish(draft);
}

const FileReader reader_sav = {.recognises = recognises, .read = read_file};
