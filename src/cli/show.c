#include "engine/rules/opening.h"
#include "src/cli/board.h"
#include "src/cli/game-source.h"
#include "src/common/text.h"

#include <glib/gi18n.h>
#include <stdio.h>

typedef struct {
    GString *text;   /* reused from game to game */
    SavedGame *only; /* the first game, for as long as there is no second */
    guint count;
} Listing;

static void append_moves(GString *text, const SavedGame *game, const char *between)
{
    Position board = position_empty(game->game, game->size);
    for (guint i = 0; i < game->length; i++) {
        Token token = action_token(&board, saved_game_action(game, i));
        /* A byte at a time is inlined, and much the quicker for texts so short. */
        for (const char *byte = between; i > 0 && *byte; byte++)
            g_string_append_c(text, *byte);
        for (const char *byte = token.text; *byte; byte++)
            g_string_append_c(text, *byte);
    }
}

static json_t *setup_json(const Position *setup)
{
    json_t *stones[2] = {json_array(), json_array()};
    for (int point = 0; point < setup->size * setup->size; point++)
        if (setup->cells[point] != COLOUR_NONE)
            json_array_append_new(
                stones[setup->cells[point]],
                json_string(action_token(setup, (Action){ACTION_POINT, point}).text));
    return json_pack("{so so ss}", "black", stones[COLOUR_BLACK], "white", stones[COLOUR_WHITE],
                     "turn", colour_word(setup->turn));
}

/* A saved game's texts are UTF-8 with no control character, which leaves two bytes to escape. */
static void append_member(GString *text, const char *name, const char *value)
{
    g_string_append(g_string_append(g_string_append(text, ", \""), name), "\": ");
    if (!value) {
        g_string_append(text, "null");
        return;
    }
    g_string_append_c(text, '"');
    for (; *value; value++) {
        if (*value == '"' || *value == '\\')
            g_string_append_c(text, '\\');
        g_string_append_c(text, *value);
    }
    g_string_append_c(text, '"');
}

/* Building an object for each game would take longer than reading and checking it. */
static gboolean print_json(const SavedGame *game, gpointer data, GError **error)
{
    GString *text = ((Listing *)data)->text;
    const GameFacts *facts = &game->facts;
    g_autoptr(json_t) setup = game->setup ? setup_json(game->setup) : NULL;
    g_autofree char *start = setup ? json_write(setup, 0) : NULL;

    g_string_printf(text, "{\"number\": %u, \"size\": %d, \"start\": %s", game->number, game->size,
                    start ? start : "null");
    append_member(text, "game", game->game->name);
    append_member(text, "opening", game->opening->name);
    append_member(text, "black", facts->names[COLOUR_BLACK]);
    append_member(text, "white", facts->names[COLOUR_WHITE]);
    append_member(text, "event", facts->event);
    append_member(text, "date", facts->date);
    append_member(text, "winner", facts->winner == WINNER_NONE ? NULL : winner_word(facts->winner));
    g_string_append(text, game->length > 0 ? ", \"moves\": [\"" : ", \"moves\": [");
    append_moves(text, game, "\", \"");
    g_string_append(text, game->length > 0 ? "\"]}" : "]}");
    puts(text->str);
    return TRUE;
}

static void append_field(GString *text, const char *before, const char *value, const char *unknown)
{
    if (!*value && !unknown)
        return;
    g_autofree char *clean = text_clean(value);
    g_string_append(g_string_append(text, before), *clean || !unknown ? clean : unknown);
}

static void append_result(GString *text, const SavedGame *game)
{
    static const char *const results[] = {N_("Black won"), N_("White won"), N_("Drawn"),
                                          N_("No result")};
    static const char *const causes[] = {
        [WON_BY_RESIGNATION] = N_("By resignation"), [WON_ON_TIME] = N_("On time")};
    Position end = saved_game_position(game, game->length);
    int score[2];
    g_string_append(g_string_append(text, "  "), _(results[game->facts.winner]));
    if (end.winner != WINNER_NONE && position_score(&end, end.winner, score))
        g_string_append_printf(text, " %d–%d", score[COLOUR_BLACK], score[COLOUR_WHITE]);
    else if (end.winner != WINNER_NONE)
        g_string_append_printf(text, " · %s", _(position_finish_text(&end)));
    else if (game->facts.won_by != WON_UNSTATED)
        g_string_append_printf(text, " · %s", _(causes[game->facts.won_by]));
}

static gboolean print_text(const SavedGame *game, gpointer data, GError **error)
{
    Listing *listing = data;
    GString *text = listing->text;
    const GameFacts *facts = &game->facts;
    g_clear_pointer(&listing->only, saved_game_free);
    if (listing->count++ == 0)
        listing->only = saved_game_copy(game);

    g_string_printf(text, "%u  %s %d×%d", game->number, _(game->game->title), game->size,
                    game->size);
    if (game->setup || game->opening != &opening_free)
        g_string_append_printf(text, " · %s",
                               game->setup ? _("Set-up position") : _(game->opening->title));
    if (*facts->names[COLOUR_BLACK] || *facts->names[COLOUR_WHITE]) {
        append_field(text, "  ", facts->names[COLOUR_BLACK], "?");
        append_field(text, " – ", facts->names[COLOUR_WHITE], "?");
    }
    append_result(text, game);
    append_field(text, "  ", facts->event, NULL);
    append_field(text, "  ", facts->date, NULL);
    g_string_append(text, game->length > 0 ? "\n    " : "");
    append_moves(text, game, " ");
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

    g_autoptr(GString) text = g_string_new(NULL);
    Listing listing = {text};
    gboolean done = game_source_read(&source, json ? print_json : print_text, &listing, error);
    g_autoptr(SavedGame) only = listing.only;
    if (only) {
        Position end = saved_game_position(only, only->length);
        g_autofree char *board = board_draw(&end, FALSE);
        printf("\n%s", board);
    }
    return done;
}
