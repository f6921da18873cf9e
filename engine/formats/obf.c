#include "engine/formats/obf.h"

#include "engine/formats/types/list-line.h"
#include "engine/rules/game.h"

#include <glib/gi18n.h>

static void read_entry(const ListLine *line, ObfEntry *entry)
{
    Span moves = line->moves;
    entry->fault = NULL;
    if (line->kind != LIST_BOARD) {
        entry->fault = _("a position is 64 squares of X, O and -, then the side to move");
    } else if (line->turn == COLOUR_NONE) {
        entry->fault = _("the side to move, X or O, must follow the squares");
    } else if (span_count_until(moves, "12345678") < span_length(moves)) {
        entry->fault = _("moves follow the position; give the position that they lead to");
    } else {
        entry->position = position_empty(&game_reversi, game_reversi.size);
        memcpy(entry->position.cells, line->cells, sizeof line->cells);
        entry->position.turn = line->turn;
        position_judge(&entry->position);
    }
}

gboolean obf_next(ObfReader *reader, ObfEntry *entry)
{
    while (!span_is_empty(reader->rest)) {
        const char *from = reader->rest.at;
        ListLine line;
        list_line_take(&reader->rest, &line);
        entry->line = reader->lines_read + 1;
        for (; from < reader->rest.at; from++)
            reader->lines_read += *from == '\n';
        if (line.kind != LIST_BLANK && !(line.kind == LIST_TITLE && span_count(line.title, "%#"))) {
            read_entry(&line, entry);
            return TRUE;
        }
    }
    return FALSE;
}
