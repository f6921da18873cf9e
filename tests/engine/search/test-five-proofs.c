/* Checks proofs with nothing but engine/rules: the engine only suggests the winner's moves, and
 * every legal defence is played out. `-m thorough` checks many more, and longer ones. */
#include "tests/engine/search/five-testing.h"
#include "tests/outside.h"

static const SearchRequest SOLVE = {.level = LEVEL_MAX, .depth = 14};

/* The points where `colour` would make five, up to two of them. */
static int list_fives(const Position *position, Colour colour, int points[2])
{
    int count = 0;
    Position next = *position;
    for (int point = 0; point < position->size * position->size && count < 2; point++) {
        if (position->cells[point] != COLOUR_NONE)
            continue;
        next.turn = colour;
        position->game->place(&next, point);
        if (next.winner == (Winner)colour)
            points[count++] = point;
        next.cells[point] = COLOUR_NONE;
        next.winner = WINNER_NONE;
    }
    return count;
}

static void verify_win(void *searcher, const Position *position);

static void verify_defence(void *searcher, Position position, Action defence)
{
    if (position_apply(&position, defence) != REFUSAL_NONE)
        return;
    g_assert_cmpint(position.winner, ==, WINNER_NONE);
    verify_win(searcher, &position);
}

static void verify_loss(void *searcher, const Position *position)
{
    int fives[2];
    g_assert_cmpint(list_fives(position, position->turn, fives), ==, 0);
    int count = list_fives(position, colour_other(position->turn), fives);
    if (count == 1)
        verify_defence(searcher, *position, (Action){ACTION_POINT, fives[0]});
    if (count > 0)
        return;
    for (int point = 0; point < position->size * position->size; point++)
        verify_defence(searcher, *position, (Action){ACTION_POINT, point});
    verify_defence(searcher, *position, (Action){ACTION_PASS, POINT_NONE});
}

static void verify_win(void *searcher, const Position *position)
{
    Position next = *position;
    SearchResult result = ask(searcher, position, SOLVE);
    g_assert_cmpint(result.proven, ==, (Winner)position->turn);
    position_apply(&next, result.action);
    if (next.winner == WINNER_NONE)
        verify_loss(searcher, &next);
    else
        g_assert_cmpint(next.winner, ==, (Winner)position->turn);
}

/* The line ends with the five, or with a four that Black may not block. */
static void verify_line(Position position, const SearchResult *result)
{
    for (int i = 0; i < result->line_length; i++)
        position_apply(&position, result->line[i]);
    if (position.winner == result->proven)
        return;
    int fives[2];
    g_assert_cmpint(result->proven, ==, WINNER_WHITE);
    g_assert_cmpint(position.turn, ==, COLOUR_BLACK);
    g_assert_cmpint(list_fives(&position, COLOUR_BLACK, fives), ==, 0);
    g_assert_cmpint(list_fives(&position, COLOUR_WHITE, fives), >, 0);
    g_assert_cmpint(position_foul_at(&position, fives[0]), !=, REFUSAL_NONE);
}

/* Plays a weak game, and verifies the first short proof that turns up in it. */
static bool verify_game(void *searcher, Position position, uint64_t seed, int max_plies)
{
    while (position.winner == WINNER_NONE) {
        SearchResult result = ask(searcher, &position, (SearchRequest){LEVEL_MAX, .depth = 2});
        if (result.proven != WINNER_NONE)
            verify_line(position, &result);
        if (result.proven != WINNER_NONE && result.line_length <= max_plies) {
            (result.proven == (Winner)position.turn ? verify_win : verify_loss)(searcher,
                                                                                &position);
            return true;
        }
        position_apply(&position,
                       ask(searcher, &position, (SearchRequest){2, .seed = seed}).action);
    }
    return false;
}

static void test_games(const void *data)
{
    const Game *game = data;
    void *searcher = open_five(game);
    int games = g_test_thorough() ? 100 : 4, verified = 0;
    for (int seed = 1; seed <= games; seed++)
        verified += verify_game(searcher, position_start(game, MAX(game->min_size, 11)), seed,
                                g_test_thorough() ? 11 : 7);
    g_assert_cmpint(verified, >=, games / 2);
    engine_five.close(searcher);
}

static void test_tactics(void)
{
    g_autofree char *path = outside_data("gomoku/tactics.tsv"), *text = NULL;
    if (!path)
        return;
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    g_auto(GStrv) rows = g_strsplit(g_strchomp(text), "\n", -1);
    g_assert_cmpuint(g_strv_length(rows), >, 1);
    for (char **row = rows + 1; *row; row++) {
        enum { RULE = 1, MOVES, WINNING, PLIES, KIND };
        g_auto(GStrv) fields = g_strsplit(*row, "\t", -1);
        g_auto(GStrv) winning = g_strsplit(fields[WINNING], " ", -1);
        const Game *game = g_str_equal(fields[RULE], "renju")      ? &game_renju
                           : g_str_equal(fields[RULE], "standard") ? &game_gomoku_standard
                                                                   : &game_gomoku;
        Position position = after(game, fields[MOVES]);
        void *searcher = open_five(game);
        SearchResult result = ask(searcher, &position, SOLVE);
        g_assert_true(g_strv_contains((const char *const *)winning,
                                      action_token(&position, result.action).text));
        if (result.proven != WINNER_NONE)
            verify_line(position, &result);
        if (g_str_equal(fields[KIND], "vcf"))
            verify_win(searcher, &position);
        engine_five.close(searcher);
    }
}

/* White's four on the g-file must be blocked on g8, where Black would have two open threes. */
static void test_white_forces_a_foul(void)
{
    Position position = set_up(&game_renju, "h8 i8 h9 i10 g3", "g4 g5 g6 a1", COLOUR_WHITE);
    SearchResult result = ask_once(&position, SOLVE);
    g_assert_cmpint(result.proven, ==, WINNER_WHITE);
    g_assert_cmpint(result.line_length, ==, 1);
    g_assert_cmpint(result.action.point, ==, point_of(&position, "g7"));

    position.game = &game_gomoku_standard;
    result = ask_once(&position, (SearchRequest){LEVEL_MAX, .depth = 4});
    g_assert_cmpint(result.proven, !=, WINNER_WHITE);
}

/* h8 makes a four and a three, but the block on i8 makes White an open four. */
static void test_counter_four(void)
{
    Position position = set_up(&game_gomoku, "e8 f8 g8 h9 h10", "d8 a1", COLOUR_BLACK);
    g_assert_cmpint(ask_once(&position, SOLVE).line_length, ==, 5);
    position = set_up(&game_gomoku, "e8 f8 g8 h9 h10", "d8 i5 i6 i7", COLOUR_BLACK);
    SearchResult result = ask_once(&position, (SearchRequest){LEVEL_MAX, .depth = 4});
    g_assert_cmpint(result.action.point, !=, point_of(&position, "h8"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_data_func("/five/proofs/freestyle", &game_gomoku, test_games);
    g_test_add_data_func("/five/proofs/standard", &game_gomoku_standard, test_games);
    g_test_add_data_func("/five/proofs/renju", &game_renju, test_games);
    g_test_add_func("/five/proofs/tactics", test_tactics);
    g_test_add_func("/five/proofs/white-forces-a-foul", test_white_forces_a_foul);
    g_test_add_func("/five/proofs/counter-four", test_counter_four);
    return g_test_run();
}
