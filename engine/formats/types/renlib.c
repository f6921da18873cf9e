/* RenLib's library: a tree of Renju variations, with comments and labels. */
#include "engine/formats/charset.h"
#include "engine/formats/memory.h"
#include "engine/formats/types/formats.h"

enum { HEADER = 20, SIZE = 15, CENTRE = 0x78, ROW = 16, END_OF_TITLE = 0x08 };
enum {
    EXTENDED = 0x01,
    NOT_A_MOVE = 0x02,
    START = 0x04,
    COMMENT = 0x08,
    MARKED = 0x10,
    OLD_COMMENT = 0x20,
    LEAF = 0x40,
    HAS_SIBLING = 0x80,
};
enum { LABEL = 0x01 }; /* in the second byte of the extended flags */

typedef struct {
    guchar place, flags;
    Span comment, label;
} Node;

static gboolean has_header(Span bytes)
{
    return span_starts(bytes, "\xffrenlib\xff");
}

/* Text comes in pairs of bytes. Its end is a zero, or in old comments a letter's top bit. */
static gboolean take_text(Span *bytes, gboolean old, Span *text)
{
    text->at = bytes->at;
    while (span_length(*bytes) >= 2) {
        const char *pair = span_take(bytes, 2).at;
        for (text->end = pair; text->end < pair + 2; text->end++) {
            if (old ? *text->end & 0x80 : !*text->end) {
                text->end += old;
                return TRUE;
            }
        }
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
    if (node->flags & (COMMENT | OLD_COMMENT) &&
        !take_text(bytes, !(node->flags & COMMENT), &node->comment))
        return FALSE;
    return !labelled || take_text(bytes, FALSE, &node->label);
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

/* Old comments are in seven bits, with Swedish letters in place of brackets. */
static char from_old(char letter)
{
    static const char brackets[] = "[\\]{|}", latin1[] = "\xc4\xd6\xc5\xe4\xf6\xe5";
    const char *found = memchr(brackets, letter & 0x7f, sizeof brackets - 1);
    if (found)
        return latin1[found - brackets];
    return (char)(letter & 0x7f);
}

static gboolean append_line(GString *texts, Span text, gboolean old)
{
    if (span_is_empty(text))
        return TRUE;
    if (!memory_reserve(texts, span_length(text) + 1))
        return FALSE;
    for (; !span_is_empty(text); text.at++) {
        char letter = *text.at;
        if (old)
            letter = from_old(letter);
        g_string_append_c(texts, letter == END_OF_TITLE || !letter ? '\n' : letter);
    }
    g_string_append_c(texts, '\n');
    return TRUE;
}

static gboolean gather_texts(Span bytes, GString *texts)
{
    span_take(&bytes, has_header(bytes) ? HEADER : 0);
    for (Node node; take_node(&bytes, &node);)
        if (!append_line(texts, node.comment, !(node.flags & COMMENT)) ||
            !append_line(texts, node.label, FALSE))
            return FALSE;
    return TRUE;
}

static void read_text(Draft *draft, const char *name, const char *prefix, Span bytes, gboolean old)
{
    if (span_is_empty(bytes))
        return;
    g_autoptr(GString) raw = g_string_new(prefix);
    gboolean fits = append_line(raw, bytes, old);
    Decoded decoded = {{raw->str, raw->str + raw->len}};
    if (fits && (!draft->charset || charset_convert(decoded.text, draft->charset, &decoded)))
        draft_note(draft, name, span_trim(decoded.text), FALSE);
    else
        draft_out_of_memory(draft);
    g_free(decoded.converted);
}

/* A node's label shows on its point while its move is still to be chosen. */
static void read_node(const Node *node, gboolean root, Draft *draft)
{
    int column = (node->place - 1) % ROW, row = (node->place - 1) / ROW;
    const char point[] = {(char)('a' + column), (char)('a' + row), ':', '\0'};
    if (node->place && MAX(column, row) < SIZE)
        read_text(draft, NOTE_LABEL, point, node->label, FALSE);

    if (node->place && !(node->flags & NOT_A_MOVE))
        draft_add_point(draft, column, row, COLOUR_NONE);
    else if (!root && !(node->flags & NOT_A_MOVE))
        draft_add(draft, (Action){ACTION_PASS, POINT_NONE}, COLOUR_NONE);
    read_text(draft, NOTE_COMMENT, "", node->comment, !(node->flags & COMMENT));
    if (node->flags & MARKED)
        draft_note(draft, "HO", span_of("1"), FALSE);
    if (node->flags & START)
        draft_note(draft, "START", span_of(""), FALSE);
}

static void read_file(Span bytes, Draft *draft)
{
    const Game *hint = draft->hints.game;
    span_take(&bytes, has_header(bytes) ? HEADER : 0);
    draft_board(draft, hint && hint != &game_reversi ? hint : &game_renju, SIZE);
    draft->hints_count = TRUE;

    g_autoptr(GString) forks = g_string_new(NULL); /* an array of StepId */
    for (gboolean root = TRUE; !draft->fault; root = FALSE) {
        Node node;
        if (!take_node(&bytes, &node)) {
            draft_cut_short(draft);
            break;
        }
        StepId *fork = node.flags & HAS_SIBLING ? memory_extend(forks, sizeof *fork) : NULL;
        if (fork)
            *fork = draft->at;
        else if (node.flags & HAS_SIBLING)
            draft_out_of_memory(draft);
        read_node(&node, root, draft);
        if (!(node.flags & LEAF))
            continue;
        if (forks->len == 0)
            break;
        /* A label that is no move does not end the main line. */
        forks->len -= sizeof *fork;
        StepId parent = *(StepId *)(gpointer)(forks->str + forks->len);
        draft->aside |= parent != draft->at;
        draft->at = parent;
    }
    draft_finish(draft);
}

const FileReader reader_renlib = {
    .binary = TRUE, .recognises = recognises, .read = read_file, .gather_texts = gather_texts};
