#include "src/view/offline/position.h"

#include "engine/formats/moves.h"
#include "src/common/error.h"
#include "src/common/terms.h"
#include "src/common/text.h"
#include "src/match/match.h"
#include "src/session/wire.h"
#include "src/view/offline/output.h"

#include <glib/gi18n.h>

void position_options_clear(PositionOptions *options)
{
    g_free(options->game);
    g_free(options->size);
    g_free(options->opening);
    g_free(options->fouls);
    g_free(options->moves);
    g_free(options->stones[COLOUR_BLACK]);
    g_free(options->stones[COLOUR_WHITE]);
    g_free(options->turn);
}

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

static gboolean set_up(Position *position, const PositionOptions *options, GError **error)
{
    const char *const colours[] = {colour_word(COLOUR_BLACK), colour_word(COLOUR_WHITE)};
    int turn = text_find_word(colours, G_N_ELEMENTS(colours), options->turn);
    if (options->moves || turn < 0)
        return fail_as(error, PARLOUR_ERROR_USAGE,
                       _("Give either --moves, or --black, --white and --turn black|white."));

    gboolean claim_fouls = position->claim_fouls;
    *position = position_empty(position->game, position->size);
    position->claim_fouls = claim_fouls;
    position->turn = turn;
    for (Colour colour = COLOUR_BLACK; colour <= COLOUR_WHITE; colour++)
        if (!place_stones(position, colour, options->stones[colour], error))
            return FALSE;
    position_judge(position);
    return TRUE;
}

static gboolean set_term(Terms *terms, const char *prefix, const char *value, GError **error)
{
    g_autofree char *option = g_strconcat(prefix, value, NULL);
    return !value || terms_set_option(terms, option, error);
}

gboolean position_options_read(const PositionOptions *options, Position *position, GError **error)
{
    if (!options->game)
        return fail_as(error, PARLOUR_ERROR_USAGE, _("Say which game, with --game."));
    const Game *game = terms_find_game(options->game, error);
    if (!game)
        return FALSE;
    Terms terms = terms_default(game);
    if (!set_term(&terms, "size=", options->size, error) ||
        !set_term(&terms, "opening=", options->opening, error) ||
        !set_term(&terms, "fouls=", options->fouls, error))
        return FALSE;

    *position = terms_start(&terms);
    if (options->stones[COLOUR_BLACK] || options->stones[COLOUR_WHITE] || options->turn)
        return set_up(position, options, error);
    return play_moves(position, options->moves ? options->moves : "", error);
}

json_t *position_state_json(const Position *position)
{
    Action actions[MAX_ACTIONS];
    json_t *legal = json_actions(position, actions, (guint)position_legal(position, actions));

    json_t *forbidden = json_array();
    for (Action stone = {ACTION_POINT, 0}; stone.point < position->size * position->size;
         stone.point++)
        if (position_is_forbidden(position, stone.point))
            json_array_append_new(forbidden, json_string(action_token(position, stone).text));

    gboolean over = position->winner != WINNER_NONE;
    json_t *json = json_pack("{ss ss so so ss? ss}", "turn", colour_word(position->turn), "phase",
                             phase_word(position_phase(position)), "legal", legal, "forbidden",
                             forbidden, "winner", over ? winner_word(position->winner) : NULL,
                             "seat", colour_word(position_actor(position)));
    if (position->game->pairs_to_win)
        json_object_set_new(json, "captures",
                            json_pack("{si si}", "black", position->captures[COLOUR_BLACK], "white",
                                      position->captures[COLOUR_WHITE]));
    if (over && position->game->counts_stones)
        json_object_set_new(json, "score", wire_score(position, position->winner));
    return json;
}
