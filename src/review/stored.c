#include "src/review/stored.h"

#include "engine/rules/opening.h"
#include "src/common/bytes.h"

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

static json_t *outlook_to_json(const Outlook *outlook)
{
    return json_pack("{sf ss? so?}", "chance", outlook->chance, "proven",
                     outlook->proven == WINNER_NONE ? NULL : winner_word(outlook->proven), "margin",
                     outlook->exact ? json_integer(outlook->margin) : NULL);
}

static json_t *move_to_json(const Review *review, const SavedGame *game, const Position *start,
                            guint index)
{
    static const char *const verdicts[] = {NULL, "inaccuracy", "mistake", "blunder"};
    const Judgement *judgement = &review->judgements[index];
    json_t *line = json_array();
    for (int i = 0; i < judgement->line_length; i++)
        json_array_append_new(line, json_string(action_token(start, judgement->line[i]).text));
    return json_pack(
        "{si ss ss sf ss? sb so so}", "ply", index + 1, "player", colour_word(judgement->player),
        "action", action_token(start, saved_game_action(game, index)).text, "loss", judgement->loss,
        "verdict", verdicts[judgement->verdict], "missed_win", judgement->missed_win, "line", line,
        "after", outlook_to_json(&review->outlooks[index + 1]));
}

json_t *review_to_json(const Review *review, const SavedGame *game)
{
    Position start = saved_game_position(game, 0);
    json_t *moves = json_array();
    for (guint i = 0; i < review->length; i++)
        json_array_append_new(moves, move_to_json(review, game, &start, i));
    return json_pack("{so so}", "start", outlook_to_json(&review->outlooks[0]), "moves", moves);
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
    const json_t *margin = json_object_get(json, "margin");
    outlook->exact = json_is_integer(margin);
    outlook->margin = (int)CLAMP(json_integer_value(margin), -BOARD_MAX_POINTS, BOARD_MAX_POINTS);
    return read_share(json, "chance", &outlook->chance);
}

static gboolean read_line(const json_t *line, Position position, Judgement *judgement)
{
    if (json_array_size(line) > SEARCH_MAX_LINE)
        return FALSE;
    judgement->line_length = (int)json_array_size(line);
    for (int i = 0; i < judgement->line_length; i++) {
        const char *token = json_string_value(json_array_get(line, i));
        if (!token || action_parse(&position, token, &judgement->line[i]) != REFUSAL_NONE ||
            position_apply(&position, judgement->line[i]) != REFUSAL_NONE)
            return FALSE;
    }
    return TRUE;
}

static gboolean read_move(const json_t *json, const SavedGame *game, Review *review, guint index)
{
    Judgement *judgement = &review->judgements[index];
    if (!read_share(json, "loss", &judgement->loss) ||
        !read_outlook(json_object_get(json, "after"), &review->outlooks[index + 1]) ||
        !read_line(json_object_get(json, "line"), saved_game_position(game, index), judgement))
        return FALSE;
    judgement->player = json_text_is(json, "player", "black") ? COLOUR_BLACK : COLOUR_WHITE;
    judgement->verdict = verdict_of_loss(judgement->loss);
    judgement->missed_win = json_get_flag(json, "missed_win");
    return judgement->line_length > 0 || !judgement_is_fault(judgement);
}

Review *review_read(const char *text, const SavedGame *game)
{
    g_autoptr(json_t) json = text ? json_read_object(text, strlen(text), NULL) : NULL;
    const json_t *moves = json_object_get(json, "moves");
    g_autoptr(Review) review = review_new(game->length);
    if (json_array_size(moves) != game->length ||
        !read_outlook(json_object_get(json, "start"), &review->outlooks[0]))
        return NULL;
    for (guint i = 0; i < game->length; i++)
        if (!read_move(json_array_get(moves, i), game, review, i))
            return NULL;
    return g_steal_pointer(&review);
}
