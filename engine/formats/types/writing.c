#include "engine/formats/types/writing.h"

#include "engine/formats/span.h"
#include "engine/rules/opening.h"

#include <glib/gi18n.h>

static guint note_losses(Notes notes, const char *holds)
{
    guint losses = 0;
    for (Note note; notes_next(&notes, &note);)
        if (!name_is_among(note.name, holds))
            losses |= strcmp(note.name, NOTE_COMMENT) == 0                   ? LOSS_COMMENTS
                      : name_is_among(note.name, " BL WL " NOTE_SECONDS " ") ? LOSS_TIMES
                                                                             : LOSS_MARKS;
    return losses;
}

guint writer_losses(const SavedGame *game, guint lacking, const char *holds)
{
    const GameFacts *facts = &game->facts;
    const GameTree *tree = game->tree;
    guint has = 0;
    has |= *facts->names[COLOUR_BLACK] || *facts->names[COLOUR_WHITE] ? LOSS_NAMES : 0;
    has |= *facts->event ? LOSS_EVENT : 0;
    has |= *facts->date ? LOSS_DATE : 0;
    has |= game->opening != &opening_free ? LOSS_OPENING : 0;
    has |= facts->tags ? LOSS_TAGS : 0;
    has |= tree && game_tree_variations(tree) > 0 ? LOSS_VARIATIONS : 0;
    if (lacking & LOSS_RESULT && facts->winner != saved_game_position(game, game->length).winner)
        has |= LOSS_RESULT;

    guint losses = has & lacking;
    for (NodeId node = NODE_ROOT; tree && node != NODE_NONE; node = game_tree_next(tree, node))
        losses |= note_losses(game_tree_notes(tree, node), holds);
    return losses;
}

const char *writer_only_reversi(const SavedGame *game)
{
    return game->game == &game_reversi ? NULL : _("that format is for Reversi");
}

void writer_escape(GString *text, const char *value, const char *marks)
{
    for (; *value; value++) {
        if (*value == '\\' || strchr(marks, *value))
            g_string_append_c(text, '\\');
        g_string_append_c(text, *value);
    }
}
