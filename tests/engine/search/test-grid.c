#include "engine/rules/opening.h"
#include "engine/rules/rows.h"
#include "engine/search/grid/engine.h"
#include "src/ai/weights.h"
#include "tests/engine/rules/playing.h"

enum { SIZE = 9 };

static void *open_for(const Game *game)
{
    return engine_for(game)->open(game, weights_for(engine_for(game)), 8 << 20);
}

static gboolean try_stone(const Position *position, int point, Position *next)
{
    if (position->cells[point] != COLOUR_NONE)
        return FALSE;
    *next = *position;
    return position_apply(next, (Action){ACTION_POINT, point}) == REFUSAL_NONE;
}

static gboolean fills_a_row(const Position *position, int first, Direction direction, int stones)
{
    for (int i = 5; i >= 0 && stones >= 0; i--) {
        int point = point_along(SIZE, first, direction, i);
        if (point == POINT_NONE || position->cells[point] == colour_other(position->turn))
            return FALSE;
        stones -= position->cells[point] == COLOUR_NONE;
    }
    return stones >= 0;
}

static gboolean wins_this_turn(const Position *position)
{
    Position next;
    for (int point = 0; point < SIZE * SIZE; point++) {
        if (position->game == &game_pente && try_stone(position, point, &next) &&
            next.winner == (Winner)position->turn)
            return TRUE;
        for (int i = 0; position->game == &game_connect6 && i < LINES; i++)
            if (fills_a_row(position, point, line_directions[i], 1 + position->stones % 2))
                return TRUE;
    }
    return FALSE;
}

/* Whether `attacker` wins by the end of their `turns`-th turn from here, trying every stone. */
static gboolean wins_within(const Position *position, Colour attacker, int turns)
{
    gboolean attacking = position->turn == attacker;
    if (position->winner != WINNER_NONE)
        return position->winner == (Winner)attacker;
    if (attacking && (turns == 1 || wins_this_turn(position)))
        return wins_this_turn(position);

    Position next;
    for (int point = 0; point < SIZE * SIZE; point++)
        if (try_stone(position, point, &next) &&
            wins_within(&next, attacker, turns - (attacking && next.turn != attacker)) == attacking)
            return attacking;
    return !attacking;
}

/* A crowded board with no win in one turn for the colour on move. */
static Position crowded(const Game *game, GRand *random)
{
    for (;;) {
        Position position = position_empty(game, SIZE), next;
        int stones = game == &game_pente ? g_rand_int_range(random, 14, 40)
                                         : g_rand_int_range(random, 48, 58);
        position.captures[0] = game->pairs_to_win ? g_rand_int_range(random, 0, 5) : 0;
        position.captures[1] = game->pairs_to_win ? g_rand_int_range(random, 0, 5) : 0;
        while (position.stones < stones && position.winner == WINNER_NONE)
            if (try_stone(&position, g_rand_int_range(random, 0, SIZE * SIZE), &next))
                position = next;
        if (position.winner == WINNER_NONE && !wins_this_turn(&position))
            return position;
    }
}

typedef struct {
    int wins, blocks;
} Met;

static void check_turn(void *searcher, const Position *position, Met *met)
{
    Colour own = position->turn, other = colour_other(own);
    SearchRequest request = {.level = GRID_CAREFUL_LEVEL, .threads = 1, .seed = 1};
    SearchResult first, result;
    engine_for(position->game)->search(searcher, position, &request, &first);
    Position played = *position;
    while (played.turn == own && played.winner == WINNER_NONE) {
        engine_for(position->game)->search(searcher, &played, &request, &result);
        g_assert_cmpint(position_apply(&played, result.action), ==, REFUSAL_NONE);
    }

    gboolean can_win = wins_within(position, own, 2);
    g_assert_cmpint(first.proven == (Winner)own, ==, can_win);
    if (can_win) {
        met->wins++;
        g_assert_true(wins_within(&played, own, 1));
        played = *position;
        for (int i = 0; i < first.line_length; i++)
            g_assert_cmpint(position_apply(&played, first.line[i]), ==, REFUSAL_NONE);
        g_assert_cmpint(played.winner, ==, own);
    } else if (wins_within(&played, other, 2)) {
        g_assert_cmpint(first.proven, ==, other);
        g_assert_true(wins_within(position, other, 2));
    } else {
        g_assert_cmpint(first.proven, ==, WINNER_NONE);
        Position idle = *position;
        idle.turn = other;
        idle.stones |= 1;
        met->blocks += wins_within(&idle, other, 2) && !wins_this_turn(&idle);
    }
}

static void test_misses_nothing_within_two_turns(gconstpointer data)
{
    const Game *game = data;
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    void *searcher = open_for(game);
    Met met = {0};
    for (int i = 0; i < (g_test_thorough() ? 3000 : 100); i++) {
        Position position = crowded(game, random);
        check_turn(searcher, &position, &met);
    }
    g_test_message("%d wins and %d blocks that take two turns", met.wins, met.blocks);
    g_assert_cmpint(met.wins, >, 0);
    g_assert_cmpint(met.blocks, >, 0);
    engine_for(game)->close(searcher);
}

static SearchResult think_fully(void *searcher, const Position *position, int nodes)
{
    SearchRequest request = {.level = LEVEL_MAX, .nodes = nodes, .threads = 1};
    SearchResult result;
    engine_for(position->game)->search(searcher, position, &request, &result);
    return result;
}

/* The proof's own moves must win against every turn that the loser has. */
static void verify_win(void *searcher, const Position *position, Colour winner)
{
    Position next = *position;
    if (position->winner != WINNER_NONE) {
        g_assert_cmpint(position->winner, ==, winner);
    } else if (position->turn != winner) {
        for (int point = 0; point < SIZE * SIZE; point++)
            if (try_stone(position, point, &next))
                verify_win(searcher, &next, winner);
    } else if (!wins_this_turn(position)) {
        SearchResult result = think_fully(searcher, position, 200000);
        g_assert_cmpint(result.proven, ==, winner);
        g_assert_cmpint(position_apply(&next, result.action), ==, REFUSAL_NONE);
        verify_win(searcher, &next, winner);
    }
}

static void test_long_proofs_hold(gconstpointer data)
{
    const Game *game = data;
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    void *searcher = open_for(game);
    int longer_than_two_turns = game == &game_pente ? 5 : 9;
    for (int verified = 0, tries = 0; verified < (g_test_thorough() ? 100 : 3); tries++) {
        g_assert_cmpint(tries, <, 200 * (verified + 1));
        Position position = position_empty(game, SIZE), next;
        for (int stones = g_rand_int_range(random, 14, 34); position.stones < stones;)
            if (try_stone(&position, g_rand_int_range(random, 0, SIZE * SIZE), &next) &&
                next.winner == WINNER_NONE)
                position = next;
        SearchResult result = think_fully(searcher, &position, 1000);
        if (result.proven == WINNER_NONE || result.line_length < longer_than_two_turns ||
            result.line_length > longer_than_two_turns + 4)
            continue;
        next = position;
        for (int i = 0; i < result.line_length; i++)
            g_assert_cmpint(position_apply(&next, result.line[i]), ==, REFUSAL_NONE);
        g_assert_cmpint(next.winner, ==, result.proven);
        verify_win(searcher, &position, (Colour)result.proven);
        verified++;
    }
    engine_for(game)->close(searcher);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_data_func("/connect6/misses-nothing-within-two-turns", &game_connect6,
                         test_misses_nothing_within_two_turns);
    g_test_add_data_func("/pente/misses-nothing-within-two-turns", &game_pente,
                         test_misses_nothing_within_two_turns);
    g_test_add_data_func("/connect6/long-proofs-hold", &game_connect6, test_long_proofs_hold);
    g_test_add_data_func("/pente/long-proofs-hold", &game_pente, test_long_proofs_hold);
    return g_test_run();
}
