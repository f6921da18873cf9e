/* Verdicts on tournament games of Reversi, against exact values. */
#include "engine/formats/gamefile.h"
#include "src/ai/builtin-engine.h"
#include "src/ai/review/judge.h"
#include "tests/outside.h"

static GameFile *open_tournaments(void)
{
    g_autofree char *path = outside_data("reversi/games/wthor/WTH_2025.wtb");
    return path ? gamefile_open(path, NULL, NULL) : NULL;
}

static Judgement judge_move(const SavedGame *game, guint index)
{
    Position position = saved_game_position(game, index);
    Turn turn = turn_of_game(game, index);
    Judgement judgement;
    Outlook before;
    g_assert_true(judge_turn(&(Allowance){1}, &position, &turn, &judgement, &before, NULL));
    return judgement;
}

static double black_lead(BuiltinEngine *solver, const SavedGame *game, guint ply)
{
    Position position = saved_game_position(game, ply);
    int score[2];
    if (position.winner != WINNER_NONE && position_score(&position, position.winner, score))
        return score[COLOUR_BLACK] - score[COLOUR_WHITE];
    SearchResult result;
    SearchRequest request = {LEVEL_MAX, .threads = 1};
    g_assert_true(builtin_engine_think(solver, &position, &request, &result, NULL));
    g_assert_true(result.exact);
    return position.turn == COLOUR_BLACK ? result.score : -result.score;
}

static void test_a_move_that_is_joint_best_gets_no_sign(void)
{
    g_autoptr(GameFile) file = open_tournaments();
    if (!file)
        return;
    const SavedGame *game = file->games->pdata[1447 - 1];
    Position start = saved_game_position(game, 0);
    g_assert_cmpstr(action_token(&start, saved_game_action(game, 37)).text, ==, "a5");
    Judgement judgement = judge_move(game, 37);
    g_assert_false(judgement_is_fault(&judgement));
    g_assert_true(judgement.best.exact && judgement.played.exact);
    g_assert_cmpfloat(judgement.played.lead, ==, 6);
    g_assert_cmpfloat(judgement_discs_lost(&judgement), ==, 0);
}

static int sign_of(double value)
{
    return (value > 0) - (value < 0);
}

static void test_late_signs_are_just_the_changes_of_result(void)
{
    enum { GAMES = 16, MOVES = 14 };
    g_autoptr(GameFile) file = open_tournaments();
    if (!file)
        return;
    g_autoptr(GRand) random = g_rand_new_with_seed(14);
    g_auto(BuiltinEngine) solver = {8 << 20};
    int signs = 0;
    for (int i = 0; i < GAMES; i++) {
        const SavedGame *game =
            file->games->pdata[g_rand_int_range(random, 0, (int)file->games->len)];
        double after = black_lead(&solver, game, game->length);
        for (guint index = game->length; index-- > game->length - MOVES;) {
            double before = black_lead(&solver, game, index);
            Judgement judgement = judge_move(game, index);
            g_assert_cmpint(judgement_is_fault(&judgement), ==, sign_of(before) != sign_of(after));
            g_assert_cmpfloat(judgement_discs_lost(&judgement), ==, ABS(before - after));
            signs += judgement_is_fault(&judgement);
            after = before;
        }
    }
    g_assert_cmpint(signs, >, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/verdicts/a-move-that-is-joint-best-gets-no-sign",
                    test_a_move_that_is_joint_best_gets_no_sign);
    g_test_add_func("/verdicts/late-signs-are-just-the-changes-of-result",
                    test_late_signs_are_just_the_changes_of_result);
    return g_test_run();
}
