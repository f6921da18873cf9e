#include "tools/train/five-games.h"

#include "engine/search/five/five.h"
#include "engine/search/five/tree.h"

#include <float.h>
#include <math.h>

enum { MEMORY = 8 << 20, MAX_OPENING = 9, MAX_TRIES = 16, NOISE = 16 };

const Game *game_of_rule(Rule rule)
{
    static const Game *const games[RULES] = {&game_gomoku, &game_gomoku_standard, &game_renju};
    return games[rule];
}

static int below(uint64_t *random, int limit)
{
    return (int)(search_random(random) % limit);
}

/* Scatters a few stones round the centre, or round any other point. */
static Position scatter(Record *record, uint64_t *random)
{
    int size = record->size, radius = 2 + below(random, 4);
    bool central = below(random, 3) == 0;
    int row = central ? size / 2 : below(random, size);
    int column = central ? size / 2 : below(random, size);
    Position position = position_empty(game_of_rule(record->rule), size);
    for (record->length = 0; record->length < record->opening;) {
        int y = row + below(random, 2 * radius + 1) - radius;
        int x = column + below(random, 2 * radius + 1) - radius;
        Position next = position;
        if (x >= 0 && x < size && y >= 0 && y < size &&
            position_apply(&next, (Action){ACTION_POINT, y * size + x}) == REFUSAL_NONE &&
            next.winner == WINNER_NONE) {
            record->points[record->length++] = y * size + x;
            position = next;
        }
    }
    return position;
}

/* The most even of a few random openings: a lopsided game teaches little, but some are needed. */
static Position open_game(void *searcher, Record *record, uint64_t *random)
{
    static const Level glance = {.depth = 1, .sight = FOURS_MAX_PLIES, .breadth = 4};
    Position best = {0};
    double least = DBL_MAX;
    for (int tries = 1 + below(random, MAX_TRIES); tries > 0; tries--) {
        Record tried = *record;
        Position position = scatter(&tried, random);
        SearchResult result;
        five_search_as(searcher, &glance, &position, &(SearchRequest){.level = LEVEL_MAX}, &result);
        if (fabs(result.score) < least) {
            least = fabs(result.score);
            best = position;
            *record = tried;
        }
    }
    return best;
}

static void play_game(void *searcher, Record *record, int nodes, uint64_t *random)
{
    Level level = {MAX_DEPTH, nodes, FOURS_MAX_PLIES, BOARD_MAX_POINTS, NOISE};
    Position position = open_game(searcher, record, random);
    while (record->length < RECORD_MOVES && position.winner == WINNER_NONE) {
        SearchRequest request = {.level = LEVEL_MAX, .seed = search_random(random)};
        SearchResult result;
        five_search_as(searcher, &level, &position, &request, &result);
        if (result.action.kind != ACTION_POINT)
            return;
        record->points[record->length] = result.action.point;
        record->scores[record->length++] = (int16_t)lround(result.score * SCORE_UNIT);
        position_apply(&position, result.action);
    }
}

bool play_games(Weights weights, int games, int nodes, uint64_t seed, FILE *out)
{
    static const struct {
        Rule rule;
        int size;
    } mix[] = {
        {RULE_STANDARD, 15}, {RULE_RENJU, 15}, {RULE_STANDARD, 15}, {RULE_FREESTYLE, 15},
        {RULE_STANDARD, 15}, {RULE_RENJU, 15}, {RULE_STANDARD, 15}, {RULE_FREESTYLE, 20},
        {RULE_STANDARD, 15}, {RULE_RENJU, 15}, {RULE_RENJU, 15},    {RULE_FREESTYLE, 12},
    };
    void *searchers[RULES];
    bool ok = true;
    for (Rule rule = 0; rule < RULES; rule++)
        ok &= (searchers[rule] = engine_five.open(game_of_rule(rule), weights, MEMORY)) != NULL;
    for (int game = 0; ok && game < games; game++) {
        int kind = game % (int)(sizeof mix / sizeof *mix);
        Record record = {mix[kind].rule, mix[kind].size, 1 + below(&seed, MAX_OPENING)};
        play_game(searchers[record.rule], &record, nodes, &seed);
        ok = fwrite(&record, sizeof record, 1, out) == 1;
    }
    for (Rule rule = 0; rule < RULES; rule++)
        if (searchers[rule])
            engine_five.close(searchers[rule]);
    return ok;
}

bool record_is_sound(const Record *record)
{
    if (record->rule >= RULES || !game_has_size(game_of_rule(record->rule), record->size) ||
        record->length > RECORD_MOVES || record->opening > record->length)
        return false;
    Position position = position_empty(game_of_rule(record->rule), record->size);
    for (int i = 0; i < record->length; i++)
        if (position_apply(&position, (Action){ACTION_POINT, record->points[i]}) != REFUSAL_NONE)
            return false;
    return true;
}
