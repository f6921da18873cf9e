#include "src/ai/review/stored.h"

#include "engine/rules/numbering.h"
#include "engine/rules/opening.h"
#include "src/common/bytes.h"

#include <math.h>

/* Raise this when reviews made so far should be made again. The first method gave no number. */
enum { METHOD = 2 };

/* Stored keys are hashes of these bytes, so their layout must not change. */
Hash review_key(const SavedGame *game)
{
    Position start = saved_game_position(game, 0);
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    bytes_put_text(bytes, game->game->name);
    bytes_put_text(bytes, game->opening->name);
    const guint8 facts[] = {game->size, game->claim_fouls, start.turn, start.captures[COLOUR_BLACK],
                            start.captures[COLOUR_WHITE]};
    bytes_put(bytes, facts, sizeof facts);
    bytes_put(bytes, start.cells, (gsize)game->size * game->size);
    for (guint i = 0; i < game->length; i++)
        bytes_put_text(bytes, action_token(&start, saved_game_action(game, i)).text);
    return hash_of(bytes->data, bytes->len);
}

static json_t *discs_to_json(const Outlook *outlook, double discs)
{
    return outlook->counted ? json_real(round(discs * 10) / 10) : json_null();
}

static json_t *outlook_to_json(const Outlook *outlook)
{
    return json_pack("{sf ss? so? so}", "chance", outlook->chance, "proven",
                     outlook->proven == WINNER_NONE ? NULL : winner_word(outlook->proven), "margin",
                     outlook->exact ? json_integer(lround(outlook->lead)) : NULL, "discs",
                     discs_to_json(outlook, outlook->lead));
}

static json_t *sequence_to_json(const Sequence *sequence, const Position *position)
{
    json_t *line = json_array();
    for (int i = 0; i < sequence->length; i++)
        json_array_append_new(line, json_string(action_token(position, sequence->actions[i]).text));
    return line;
}

static json_t *move_to_json(const Review *review, guint index, const Position *before,
                            Action action, int number)
{
    static const char *const verdicts[] = {NULL, "inaccuracy", "mistake", "blunder"};
    const Judgement *judgement = &review->judgements[index];
    return json_pack("{si so? ss ss sf so ss? sb so so so so so}", "ply", index + 1, "number",
                     number ? json_integer(number) : NULL, "player", colour_word(judgement->player),
                     "action", action_token(before, action).text, "loss", judgement->loss,
                     "discs_lost", discs_to_json(&judgement->best, judgement_discs_lost(judgement)),
                     "verdict", verdicts[judgement->verdict], "missed_win", judgement->missed_win,
                     "line", sequence_to_json(&judgement->line, before), "refutation",
                     sequence_to_json(&judgement->refutation, before), "best",
                     outlook_to_json(&judgement->best), "played",
                     outlook_to_json(&judgement->played), "after",
                     outlook_to_json(&review->outlooks[index + 1]));
}

json_t *review_to_json(const Review *review, const SavedGame *game)
{
    Position position = saved_game_position(game, 0);
    json_t *moves = json_array();
    int last = 0;
    for (guint i = 0; i < review->length; i++) {
        Action action = saved_game_action(game, i);
        int number = move_number(&last, &position, action);
        json_array_append_new(moves, move_to_json(review, i, &position, action, number));
        position_apply_or_foul(&position, action);
    }
    return json_pack("{s{si ss so?} so so}", "made_by", "method", METHOD, "engine", review->engine,
                     "effort", review->effort == EFFORT_TIMED ? NULL : json_integer(review->effort),
                     "start", outlook_to_json(&review->outlooks[0]), "moves", moves);
}

char *review_write(const Review *review, const SavedGame *game)
{
    g_autoptr(json_t) json = review_to_json(review, game);
    return json_write(json, JSON_COMPACT);
}

static gboolean read_share(const json_t *object, const char *field, double *share)
{
    const json_t *value = json_object_get(object, field);
    *share = json_number_value(value);
    return json_is_number(value) && *share >= 0 && *share <= 1;
}

static gboolean read_outlook(const json_t *json, Outlook *outlook)
{
    outlook->proven = WINNER_BLACK;
    while (outlook->proven < WINNER_NONE &&
           !json_text_is(json, "proven", winner_word(outlook->proven)))
        outlook->proven++;
    const json_t *discs = json_object_get(json, "discs");
    outlook->counted = json_is_number(discs);
    outlook->exact = outlook->counted && json_is_integer(json_object_get(json, "margin"));
    outlook->lead = json_number_value(discs);
    return fabs(outlook->lead) <= BOARD_MAX_POINTS && read_share(json, "chance", &outlook->chance);
}

static gboolean read_sequence(const json_t *line, Position position, Sequence *sequence)
{
    if (json_array_size(line) > SEARCH_MAX_LINE)
        return FALSE;
    sequence->length = (int)json_array_size(line);
    for (int i = 0; i < sequence->length; i++) {
        const char *token = json_string_value(json_array_get(line, i));
        if (!token || action_parse(&position, token, &sequence->actions[i]) != REFUSAL_NONE ||
            position_apply_or_foul(&position, sequence->actions[i]) != REFUSAL_NONE)
            return FALSE;
    }
    return TRUE;
}

static gboolean read_move(const json_t *json, const SavedGame *game, Review *review, guint index)
{
    Judgement *judgement = &review->judgements[index];
    Position before = saved_game_position(game, index);
    Turn turn = turn_of_game(game, index);
    if (!read_share(json, "loss", &judgement->loss) ||
        !read_outlook(json_object_get(json, "best"), &judgement->best) ||
        !read_outlook(json_object_get(json, "played"), &judgement->played) ||
        !read_outlook(json_object_get(json, "after"), &review->outlooks[index + 1]) ||
        !read_sequence(json_object_get(json, "line"), before, &judgement->line) ||
        !read_sequence(json_object_get(json, "refutation"), turn_apply(&before, &turn),
                       &judgement->refutation))
        return FALSE;
    judgement->player = json_text_is(json, "player", "black") ? COLOUR_BLACK : COLOUR_WHITE;
    judgement->span = index > 0 && position_is_mid_turn(&before) ? 0 : turn.length;
    judgement->verdict = verdict_of_loss(judgement->loss);
    judgement->missed_win = json_get_flag(json, "missed_win");
    return judgement->line.length > 0 && (judgement->span > 0 || !judgement_is_fault(judgement));
}

static gboolean read_maker(const json_t *json, Review *review)
{
    const char *engine = json_get_text(json, "engine");
    gint64 effort = json_get_number(json, "effort", EFFORT_MOST);
    review->effort = (int)MAX(effort, EFFORT_TIMED);
    return json_get_number(json, "method", METHOD) == METHOD && engine &&
           g_strlcpy(review->engine, engine, sizeof review->engine) < sizeof review->engine;
}

Review *review_read(const char *text, const SavedGame *game)
{
    g_autoptr(json_t) json = text ? json_read_object(text, strlen(text), NULL) : NULL;
    const json_t *moves = json_object_get(json, "moves");
    g_autoptr(Review) review = review_new(game->length);
    if (!read_maker(json_object_get(json, "made_by"), review) ||
        json_array_size(moves) != game->length ||
        !read_outlook(json_object_get(json, "start"), &review->outlooks[0]))
        return NULL;
    for (guint i = 0; i < game->length; i++)
        if (!read_move(json_array_get(moves, i), game, review, i))
            return NULL;
    return g_steal_pointer(&review);
}
