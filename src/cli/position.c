#include "engine/formats/moves.h"
#include "src/cli/board.h"
#include "src/cli/subcommand.h"
#include "src/common/error.h"
#include "src/common/text.h"
#include "src/play/wire.h"

#include <glib/gi18n.h>
#include <stdio.h>

typedef struct {
    char *game, *size, *moves, *stones[2], *turn;
    gboolean json;
} Options;

static void options_clear(Options *options)
{
    g_free(options->game);
    g_free(options->size);
    g_free(options->moves);
    g_free(options->stones[COLOUR_BLACK]);
    g_free(options->stones[COLOUR_WHITE]);
    g_free(options->turn);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Options, options_clear)

static gboolean play_moves(Position *position, const char *text, GError **error)
{
    g_auto(GStrv) tokens = moves_split(text);
    for (int i = 0; tokens[i]; i++) {
        Refusal refusal = moves_play(position, tokens[i]);
        if (refusal != REFUSAL_NONE) {
            refuse_move(tokens[i], refusal, error);
            g_prefix_error(error, _("Move %d: "), i + 1);
            return FALSE;
        }
    }
    return TRUE;
}

static gboolean place_stones(Position *position, Colour colour, const char *text, GError **error)
{
    g_auto(GStrv) tokens = moves_split(text ? text : "");
    for (char **token = tokens; *token; token++) {
        Action action;
        Refusal refusal = action_parse(position, *token, &action);
        if (refusal == REFUSAL_NONE && action.kind != ACTION_POINT)
            refusal = REFUSAL_UNREADABLE;
        if (refusal == REFUSAL_NONE && position->cells[action.point] != COLOUR_NONE)
            refusal = REFUSAL_OCCUPIED;
        if (refusal != REFUSAL_NONE) {
            g_autofree char *shown = text_force_name(*token);
            return fail(error, _("Cannot put a stone on %s: %s."), shown, _(refusal_text(refusal)));
        }
        position->cells[action.point] = (uint8_t)colour;
    }
    return TRUE;
}

static gboolean set_up(Position *position, const Options *options, GError **error)
{
    const char *const colours[] = {colour_word(COLOUR_BLACK), colour_word(COLOUR_WHITE)};
    int turn = text_find_word(colours, G_N_ELEMENTS(colours), options->turn);
    if (options->moves || turn < 0)
        return fail_as(error, PARLOUR_ERROR_USAGE,
                       _("Give either --moves, or --black, --white and --turn black|white."));

    *position = position_empty(position->game, position->size);
    position->turn = turn;
    for (Colour colour = COLOUR_BLACK; colour <= COLOUR_WHITE; colour++)
        if (!place_stones(position, colour, options->stones[colour], error))
            return FALSE;
    position_judge(position);
    return TRUE;
}

static gboolean read_position(const Options *options, Position *position, GError **error)
{
    if (!options->game)
        return fail_as(error, PARLOUR_ERROR_USAGE, _("Say which game, with --game."));
    const Game *game = terms_find_game(options->game, error);
    if (!game)
        return FALSE;
    Terms terms = terms_default(game);
    g_autofree char *size = g_strconcat("size=", options->size, NULL);
    if (options->size && !terms_set_option(&terms, size, error))
        return FALSE;

    *position = position_start(game, terms.size);
    if (options->stones[COLOUR_BLACK] || options->stones[COLOUR_WHITE] || options->turn)
        return set_up(position, options, error);
    return play_moves(position, options->moves ? options->moves : "", error);
}

static void print_json(const Position *position)
{
    Action actions[MAX_ACTIONS];
    json_t *legal = json_array();
    for (int i = 0, count = position_legal(position, actions); i < count; i++)
        json_array_append_new(legal, json_string(action_token(position, actions[i]).text));

    gboolean over = position->winner != WINNER_NONE;
    g_autoptr(json_t) json = json_pack("{ss ss so s[] ss?}", "turn", colour_word(position->turn),
                                       "phase", over ? "over" : "move", "legal", legal, "forbidden",
                                       "winner", over ? winner_word(position->winner) : NULL);
    if (over && position->game->counts_stones)
        json_object_set_new(json, "score", wire_score(position, position->winner));
    print_json_line(json);
}

static void print_text(const Position *position)
{
    static const char *const results[] = {N_("Black (X) has won."), N_("White (O) has won."),
                                          N_("The game is drawn.")};
    static const char *const turns[] = {N_("Black (X) to move."), N_("White (O) to move.")};
    static const char *const passes[] = {N_("Black (X) must pass."), N_("White (O) must pass.")};
    g_autofree char *board = board_draw(position, TRUE);
    const char *state = position->winner != WINNER_NONE ? results[position->winner]
                        : position_must_pass(position)  ? passes[position->turn]
                                                        : turns[position->turn];
    printf("%s\n%s", board, _(state));

    int score[2];
    if (position_score(position, position->winner, score))
        printf(" X %d, O %d", score[COLOUR_BLACK], score[COLOUR_WHITE]);
    putchar('\n');
}

gboolean run_position(Invocation *invocation, GError **error)
{
    g_auto(Options) options = {0};
    const GOptionEntry entries[] = {
        {"game", 0, 0, G_OPTION_ARG_STRING, &options.game, N_("The game"), N_("GAME")},
        {"size", 0, 0, G_OPTION_ARG_STRING, &options.size, N_("The size of the board"), "N"},
        {"moves", 0, 0, G_OPTION_ARG_STRING, &options.moves, N_("The moves from the start"),
         N_("MOVES")},
        {"black", 0, 0, G_OPTION_ARG_STRING, &options.stones[COLOUR_BLACK], N_("Black’s stones"),
         N_("POINTS")},
        {"white", 0, 0, G_OPTION_ARG_STRING, &options.stones[COLOUR_WHITE], N_("White’s stones"),
         N_("POINTS")},
        {"turn", 0, 0, G_OPTION_ARG_STRING, &options.turn, N_("Who is to move"), "black|white"},
        {"json", 0, 0, G_OPTION_ARG_NONE, &options.json, N_("Print JSON"), NULL},
        {NULL},
    };
    Position position;
    if (!subcommand_parse(invocation, entries, 0, error) ||
        !read_position(&options, &position, error))
        return FALSE;
    (options.json ? print_json : print_text)(&position);
    return TRUE;
}
