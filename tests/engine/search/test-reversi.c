/* The Reversi engine as its callers see it, and the openings that it made. */
#include "engine/rules/opening.h"
#include "engine/search/search.h"
#include "src/ai/weights.h"
#include "tests/engine/rules/playing.h"
#include "tests/outside.h"

#include <math.h>

enum { MEMORY = 8 << 20, POINTS = 64, OPENING_MOVES = 8, OPENING_COUNT = 2000 };

typedef struct {
    const Engine *engine;
    void *searcher;
} Player;

static void open_player(Player *player, gconstpointer data)
{
    player->engine = engine_for(&game_reversi);
    player->searcher = player->engine->open(&game_reversi, weights_for(player->engine), MEMORY);
    g_assert_nonnull(player->searcher);
}

static void close_player(Player *player, gconstpointer data)
{
    player->engine->close(player->searcher);
}

/* Checks what every answer promises. */
static SearchResult ask(Player *player, const Position *position, SearchRequest request)
{
    SearchResult result;
    player->engine->search(player->searcher, position, &request, &result);
    g_assert_cmpint(result.line_length, >, 0);
    g_assert_true(action_equal(result.action, result.line[0]));
    Position end = *position;
    for (int i = 0; i < result.line_length; i++)
        g_assert_cmpint(position_apply(&end, result.line[i]), ==, REFUSAL_NONE);
    g_assert_true(result.chance >= 0 && result.chance <= 1);
    g_assert_cmpint(result.exact, ==, result.proven != WINNER_NONE);
    return result;
}

/* From the start of an OBF line. */
static Position board(const char *text)
{
    Position position = position_empty(&game_reversi, 8);
    for (int point = 0; point < POINTS; point++)
        if (text[point] != '-')
            position.cells[point] = text[point] == 'X' ? COLOUR_BLACK : COLOUR_WHITE;
    position.turn = text[POINTS + 1] == 'X' ? COLOUR_BLACK : COLOUR_WHITE;
    position_judge(&position);
    return position;
}

static Position balanced(uint32_t seed)
{
    Position position = opened(&game_reversi, "balanced", "");
    position.seed = seed;
    for (Action action; opening_dictates(&position, &action);)
        g_assert_cmpint(position_apply(&position, action), ==, REFUSAL_NONE);
    return position;
}

static Position play_out(Player *player, Position position, const int levels[2], int stones)
{
    while (position.winner == WINNER_NONE && position.stones < stones) {
        SearchRequest request = {.level = levels[position.turn], .seed = position.seed + 1};
        position_apply(&position, ask(player, &position, request).action);
    }
    return position;
}

static void test_solves_known_endgames(Player *player, gconstpointer data)
{
    g_autofree char *path = outside_data("reversi/ffo/fforum-1-19.obf"), *text = NULL;
    if (!path)
        return;
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    g_auto(GStrv) lines = g_strsplit(g_strstrip(text), "\n", -1);
    g_assert_cmpuint(g_strv_length(lines), ==, 19);
    for (char **line = lines; *line; line++) {
        Position position = board(*line);
        SearchResult result = ask(player, &position, (SearchRequest){.level = LEVEL_MAX});
        g_assert_true(result.exact);
        g_assert_cmpint((int)result.score, ==, strtol(strchr(*line, ':') + 1, NULL, 10));
        g_autofree char *move = g_ascii_strup(action_token(&position, result.action).text, -1);
        g_autofree char *answer = g_strdup_printf("%s:%+d;", move, (int)result.score);
        g_assert_nonnull(strstr(*line, answer));
    }
}

static void test_a_solution_is_played_to_its_score(Player *player, gconstpointer data)
{
    for (uint32_t seed = 0; seed < 10; seed++) {
        Position position = play_out(player, balanced(seed), (int[]){4, 4}, 46);
        Colour mover = position.turn;
        SearchResult result = ask(player, &position, (SearchRequest){.level = LEVEL_MAX});
        position = play_out(player, position, (int[]){LEVEL_MAX, LEVEL_MAX}, POINTS);
        int score[2];
        position_score(&position, position.winner, score);
        g_assert_cmpint(result.proven, ==, position.winner);
        g_assert_cmpfloat(result.score, ==, score[mover] - score[colour_other(mover)]);
    }
}

static void test_passes_when_it_must(Player *player, gconstpointer data)
{
    Position position = board("XO-------------------------------------------------------------- O");
    SearchResult result = ask(player, &position, (SearchRequest){.level = LEVEL_MAX});
    g_assert_cmpint(result.action.kind, ==, ACTION_PASS);
    g_assert_cmpfloat(result.score, ==, -POINTS);
    g_assert_cmpint(result.proven, ==, WINNER_BLACK);
    g_assert_cmpfloat(result.chance, ==, 0);
}

/* The start cannot be solved, so only the flag or the clock can end these. */
static void test_a_flag_or_the_clock_ends_it(Player *player, gconstpointer data)
{
    Position position = after(&game_reversi, "");
    atomic_bool stop = true;
    for (int threads = 1; threads <= 3; threads++) {
        SearchRequest stopped = {.level = LEVEL_MAX, .threads = threads, .stop = &stop};
        g_assert_cmpint(ask(player, &position, stopped).depth, ==, 1);
        SearchRequest timed = {.level = LEVEL_MAX, .threads = threads, .seconds = 0.03};
        g_assert_false(ask(player, &position, timed).exact);
    }
}

static void test_higher_levels_win(Player *player, gconstpointer data)
{
    /* The weak levels are erratic, but quick enough for many games. */
    enum { GAP = 2 };
    static const int games[] = {[1] = 40, [2] = 40, [3] = 40, [4] = 20, [5] = 5};
    for (int level = LEVEL_MIN; level + GAP < LEVEL_MAX; level++) {
        int wins = 0;
        for (int game = 0; game < games[level]; game++) {
            int strong = game % 2, levels[2] = {level, level};
            levels[strong] += GAP;
            wins += (int)play_out(player, balanced(game), levels, POINTS).winner == strong;
        }
        g_assert_cmpint(wins, >=, games[level] * 4 / 5);
    }
}

static void test_seeds_vary_the_game(Player *player, gconstpointer data)
{
    Position position = after(&game_reversi, "f5 d6");
    for (int level = LEVEL_MIN; level <= LEVEL_MAX; level++) {
        uint64_t played = 0;
        for (uint64_t seed = 1; seed <= 30; seed++) {
            SearchRequest request = {.level = level, .depth = 4, .seed = seed};
            played |= UINT64_C(1) << ask(player, &position, request).action.point;
        }
        g_assert_cmpint(__builtin_popcountll(played), >, 1);
    }
}

static void test_avoids_a_move_that_lost(Player *player, gconstpointer data)
{
    Position position = after(&game_reversi, "f5 d6");
    for (int level = LEVEL_MIN; level <= LEVEL_MAX; level++) {
        SearchRequest request = {.level = level, .depth = 6, .seed = 1};
        Action lost = ask(player, &position, request).action;
        request.avoid = &lost;
        request.avoid_count = 1;
        g_assert_false(action_equal(ask(player, &position, request).action, lost));
    }
}

static void test_keeps_a_move_that_is_clearly_best(Player *player, gconstpointer data)
{
    Position position = after(&game_reversi, "e6 f4 e3 f6 g5 d6 e7 f5");
    Action wipe_out = {ACTION_POINT, point_of(&position, "c5")};
    SearchRequest request = {.level = LEVEL_MAX, .depth = 4, .avoid = &wipe_out, .avoid_count = 1};
    SearchResult result = ask(player, &position, request);
    g_assert_true(action_equal(result.action, wipe_out));
    g_assert_cmpfloat(result.chance, >, 0.99);
}

static void test_refuses_what_does_not_fit(Player *player, gconstpointer data)
{
    Weights weights = weights_for(player->engine);
    g_assert_cmpuint(weights.size, <=, 4 << 20);
    g_assert_null(player->engine->open(&game_reversi, weights, weights.size));
    g_assert_null(player->engine->open(&game_reversi, (Weights){0}, MEMORY));
    void *blank = g_aligned_alloc0(1, weights.size, 64);
    g_assert_null(player->engine->open(&game_reversi, (Weights){blank, weights.size}, MEMORY));
    g_aligned_free(blank);
}

/* The sum pins the list: programs with different lists cannot play each other. */
static void test_balanced_openings_never_change(Player *player, gconstpointer data)
{
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_MD5);
    for (uint32_t seed = 0; seed <= OPENING_COUNT; seed++) {
        Position position = balanced(seed);
        g_assert_cmpint(position.stones, ==, OPENING_MOVES);
        g_assert_cmpint(position.turn, ==, COLOUR_BLACK);
        g_checksum_update(sum, position.cells, POINTS);
    }
    g_assert_cmpstr(g_checksum_get_string(sum), ==, "9c88a70f38ef6e5ee06e8a474dc3ea2d");
}

static void test_balanced_openings_are_even(Player *player, gconstpointer data)
{
    for (uint32_t seed = 0; seed < OPENING_COUNT; seed += 50) {
        Position position = balanced(seed);
        SearchRequest request = {.level = LEVEL_MAX, .depth = 8};
        g_assert_cmpfloat(fabs(ask(player, &position, request).score), <, 4);
    }
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        void (*run)(Player *player, gconstpointer data);
    } tests[] = {
        {"/reversi/solves-known-endgames", test_solves_known_endgames},
        {"/reversi/a-solution-is-played-to-its-score", test_a_solution_is_played_to_its_score},
        {"/reversi/passes-when-it-must", test_passes_when_it_must},
        {"/reversi/a-flag-or-the-clock-ends-it", test_a_flag_or_the_clock_ends_it},
        {"/reversi/higher-levels-win", test_higher_levels_win},
        {"/reversi/seeds-vary-the-game", test_seeds_vary_the_game},
        {"/reversi/avoids-a-move-that-lost", test_avoids_a_move_that_lost},
        {"/reversi/keeps-a-move-that-is-clearly-best", test_keeps_a_move_that_is_clearly_best},
        {"/reversi/refuses-what-does-not-fit", test_refuses_what_does_not_fit},
        {"/reversi/balanced-openings-are-even", test_balanced_openings_are_even},
        {"/reversi/balanced-openings-never-change", test_balanced_openings_never_change},
    };
    g_test_init(&argc, &argv, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(tests); i++)
        g_test_add(tests[i].name, Player, NULL, open_player, tests[i].run, close_player);
    return g_test_run();
}
