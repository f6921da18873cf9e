#include "src/view/library/game-json.h"
#include "src/view/library/game-text.h"
#include "ui/cli/board.h"
#include "ui/cli/records/game-source.h"

#include <glib/gi18n.h>
#include <stdio.h>

typedef struct {
    GString *text;   /* reused from game to game */
    SavedGame *only; /* the first game, for as long as there is no second */
    guint count;
} Listing;

static gboolean print_json(const SavedGame *game, gpointer data, GError **error)
{
    puts(game_json_of_file(data, game));
    return TRUE;
}

static gboolean print_text(const SavedGame *game, gpointer data, GError **error)
{
    Listing *listing = data;
    GString *text = listing->text;
    g_clear_pointer(&listing->only, saved_game_free);
    if (listing->count++ == 0)
        listing->only = saved_game_copy(game);

    g_string_printf(text, "%u  ", game->number);
    game_text_headline(text, game);
    g_string_append(text, game->length > 0 ? "\n    " : "");
    game_text_moves(text, game);
    game_text_notes(text, game);
    puts(text->str);
    return TRUE;
}

gboolean run_show(Invocation *invocation, GError **error)
{
    gboolean json = FALSE;
    const GOptionEntry entries[] = {
        {"json", 0, 0, G_OPTION_ARG_NONE, &json, N_("Print JSON"), NULL},
        {NULL},
    };
    GameSource source;
    if (!game_source_parse(&source, invocation, entries, error))
        return FALSE;

    if (json) {
        g_autoptr(GameJson) writer = game_json_new();
        return game_source_read(&source, print_json, writer, error);
    }
    g_autoptr(GString) text = g_string_new(NULL);
    Listing listing = {text};
    gboolean done = game_source_read(&source, print_text, &listing, error);
    g_autoptr(SavedGame) only = listing.only;
    if (only) {
        Position end = saved_game_position(only, only->length);
        g_autofree char *board = board_draw(&end, FALSE);
        printf("\n%s", board);
    }
    return done;
}
