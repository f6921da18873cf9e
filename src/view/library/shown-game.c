#include "src/view/library/shown-game.h"

#include "src/app/app.h"
#include "src/app/games/games.h"
#include "src/app/library/library.h"
#include "src/app/tournaments/tournaments.h"
#include "src/match/saved-match.h"
#include "src/session/session.h"
#include "src/tournament/tournament.h"
#include "src/view/library/summary.h"

static Button player_button(Pool *pool, const LibraryGame *game, gint64 row, Colour colour)
{
    g_autofree char *name = summary_name(game->saved, colour);
    Hex key = key_hex(&game->opponent);
    Request request = {"record-of", {name, game->own == colour_other(colour) ? key.text : NULL}};
    Button button = button_local(pool, name, BUTTON_PLAIN, request);
    button.enabled = row && *game->saved->facts.names[colour];
    return button;
}

/* Takes `game`. */
static const ShownGame *show(Pool *pool, LibraryGame *game, gint64 row)
{
    ShownGame *shown = pool_zeros(pool, ShownGame, 1);
    pool_take_full(pool, game, (GDestroyNotify)library_game_free);
    *shown = (ShownGame){game->saved, row, library_viewer(pool_app(pool)->library, game)};
    for (Colour colour = COLOUR_BLACK; colour <= COLOUR_WHITE; colour++)
        shown->players[colour] = player_button(pool, game, row, colour);
    return shown;
}

const ShownGame *shown_game_of_library(Pool *pool, gint64 row)
{
    LibraryGame *game = library_summary(pool_app(pool)->library, row);
    return game ? show(pool, game, row) : NULL;
}

/* A game that was only watched, or that could not be saved, is not in the library. */
const ShownGame *shown_game_of_board(Pool *pool)
{
    App *app = pool_app(pool);
    const Session *session = games_session(app->games);
    if (!session)
        return NULL;
    const Match *match = session_match(session);
    gint64 row = library_row(app->library, match_id(match));
    LibraryGame *game = row ? library_summary(app->library, row) : NULL;
    if (!game) {
        game = g_new0(LibraryGame, 1);
        game->own = position_holder(match_position(match), session_viewer(session));
    }
    saved_game_free(game->saved);
    game->saved = match_to_saved(match);
    return show(pool, game, row);
}

const ShownGame *shown_game_of_tournament(Pool *pool, const char *id, const char *number)
{
    Hash hash;
    const Tournament *tournament = hex_decode(id, &hash, sizeof hash)
                                       ? tournaments_find(pool_app(pool)->tournaments, &hash)
                                       : NULL;
    guint64 index = g_ascii_strtoull(number, NULL, 10);
    if (!tournament || index >= tournament->games->len ||
        !tournament_game(tournament, (guint)index)->game)
        return NULL;
    LibraryGame *game = g_new0(LibraryGame, 1);
    game->own = COLOUR_NONE;
    game->saved = saved_game_copy(tournament_game(tournament, (guint)index)->game);
    return show(pool, game, 0);
}

json_t *shown_game_json(const ShownGame *shown)
{
    return json_pack("{sI ss? s[oo]}", "row", (json_int_t)shown->row, "own",
                     shown->own == COLOUR_NONE ? NULL : colour_word(shown->own), "players",
                     button_json(&shown->players[COLOUR_BLACK]),
                     button_json(&shown->players[COLOUR_WHITE]));
}
