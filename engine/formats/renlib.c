/* RenLib's library: a tree of variations, of which the main line is read. */
#include "engine/formats/formats.h"

enum { HEADER = 20, SIZE = 15, CENTRE = 0x78 };
enum { EXTENDED = 0x01, NOT_A_MOVE = 0x02, COMMENT = 0x08, OLD_COMMENT = 0x20, LEAF = 0x40 };
enum { LABEL = 0x01 }; /* in the second byte of the extended flags */

typedef struct {
    guchar place, flags;
} Node;

static gboolean has_header(Span bytes)
{
    return span_starts(bytes, "\xffrenlib\xff");
}

static gboolean skip_text(Span *bytes, gboolean old)
{
    while (span_length(*bytes) >= 2) {
        const char *pair = span_take(bytes, 2).at;
        if (old ? (pair[0] | pair[1]) & 0x80 : !pair[0] || !pair[1])
            return TRUE;
    }
    return FALSE;
}

static gboolean take_node(Span *bytes, Node *node)
{
    *node = (Node){(guchar)span_peek(*bytes, 0), (guchar)span_peek(*bytes, 1)};
    gsize length = node->flags & EXTENDED ? 4 : 2;
    if (span_length(*bytes) < length)
        return FALSE;
    gboolean labelled = span_peek(span_take(bytes, length), 3) & LABEL;
    if (node->flags & (COMMENT | OLD_COMMENT) && !skip_text(bytes, !(node->flags & COMMENT)))
        return FALSE;
    return !labelled || skip_text(bytes, FALSE);
}

/* The oldest files have no header. They start in the centre, which is the letter x, so it takes
 * whole nodes, a leaf at the end and a byte that text does not have. */
static gboolean recognises(Span bytes)
{
    if (has_header(bytes))
        return TRUE;
    if (span_peek(bytes, 0) != CENTRE || !memchr(bytes.at, 0, span_length(bytes)))
        return FALSE;
    Node node = {0};
    while (!span_is_empty(bytes))
        if (!take_node(&bytes, &node))
            return FALSE;
    return node.flags & LEAF;
}

static void read_file(Span bytes, Draft *draft)
{
    span_take(&bytes, has_header(bytes) ? HEADER : 0);
    draft_board(draft, NULL, SIZE);
    Node node = {0};
    for (gboolean root = TRUE; !(node.flags & LEAF) && !draft->fault; root = FALSE) {
        if (!take_node(&bytes, &node))
            draft_cut_short(draft);
        else if (node.place && !(node.flags & NOT_A_MOVE))
            draft_add_point(draft, (node.place - 1) % 16, (node.place - 1) / 16, COLOUR_NONE);
        else if (!root && !(node.flags & NOT_A_MOVE))
            draft_add(draft, (Action){ACTION_PASS, POINT_NONE}, COLOUR_NONE);
    }
    draft_finish(draft);
}

const FileReader reader_renlib = {.binary = TRUE, .recognises = recognises, .read = read_file};
