/* Writes a game as one line of moves, which list.c reads. */
#include "engine/formats/notation.h"
#include "engine/formats/types/formats.h"
#include "engine/formats/types/writing.h"
#include "engine/rules/opening.h"

#include <glib/gi18n.h>

static const char *objection(const SavedGame *game)
{
    if (game->game == &game_reversi)
        return NULL;
    if (game->setup)
        return _("that format has no set-up positions");
    return game->length == 0 ? _("it has no moves") : NULL;
}

static void append_reversi(GString *text, const SavedGame *game, const Position *start)
{
    if (game->setup || game->length == 0) {
        squares_append(text, start, "XO-", "");
        g_string_append_c(text, ';');
    } else if (game->length < 3) {
        /* So short a line would pass for the next turn of the game above it. */
        g_string_append(text, "1. ");
    }
    for (guint i = 0; i < game->length; i++) {
        Action action = saved_game_action(game, i);
        if (action.kind != ACTION_PASS)
            g_string_append(text, action_token(start, action).text);
        else if (i + 1 == game->length) /* which no later move implies */
            g_string_append(text, "pa");
    }
}

/* The moves alone would not say which game this is, so its terms go before them. */
static void append_labelled(GString *text, const SavedGame *game, const Position *start)
{
    g_string_append_printf(text, "%s size=%d", game->game->name, game->size);
    if (game->opening != &opening_free)
        g_string_append_printf(text, " opening=%s", game->opening->name);
    g_string_append(text, game->claim_fouls ? " fouls=claim:" : ":");
    for (guint i = 0; i < game->length; i++) {
        g_string_append_c(text, ' ');
        g_string_append(text, action_token(start, saved_game_action(game, i)).text);
    }
}

static guint append(GString *text, const SavedGame *game)
{
    Position start = saved_game_position(game, 0);
    (game->game == &game_reversi ? append_reversi : append_labelled)(text, game, &start);
    g_string_append_c(text, '\n');
    return writer_losses(game, ~(guint)LOSS_OPENING, " ");
}

const FileWriter writer_transcript = {"transcript", N_("Move List"), "txt", .objection = objection,
                                      .append = append};
