#include "engine/formats/gamefile.h"
#include "engine/rules/opening.h"
#include "src/ai/review/fair-play.h"
#include "src/ai/review/reviewer.h"
#include "src/ai/review/stored.h"
#include "src/ai/review/words.h"
#include "src/view/library/annotate.h"

#include <sodium.h>

/* What these tests look for is found at once, so the time only bounds the rest. */
static const ReviewPlan brief = {.seconds = 1.5, .threads = 1};

static SavedGame *game_from(Position start, const char *moves)
{
    g_auto(GStrv) tokens = g_strsplit(moves, " ", -1);
    g_autofree Action *actions = g_new(Action, g_strv_length(tokens));
    Position position = start;
    for (guint i = 0; tokens[i]; i++) {
        g_assert_cmpint(action_parse(&position, tokens[i], &actions[i]), ==, REFUSAL_NONE);
        g_assert_cmpint(position_apply(&position, actions[i]), ==, REFUSAL_NONE);
    }
    GameFacts facts = {{"A]da\\", "Bo"}, .winner = WINNER_NONE};
    return saved_game_new(&start, actions, g_strv_length(tokens), &facts);
}

static SavedGame *gomoku(const char *moves)
{
    return game_from(position_start(&game_gomoku, 15), moves);
}

static Action point(const SavedGame *game, const char *token)
{
    Position start = saved_game_position(game, 0);
    Action action;
    g_assert_cmpint(action_parse(&start, token, &action), ==, REFUSAL_NONE);
    return action;
}

static Turn turn_at(const SavedGame *game, const char *token)
{
    return (Turn){1, {point(game, token)}};
}

/* Black has four in a row, plays elsewhere, and White makes five. */
static const char *const thrown_away = "h8 g8 i8 a2 j8 a3 k8 a4 o15 a5 o13 a6";

static void test_verdicts_start_at_ten_twenty_and_thirty_points(void)
{
    static const struct {
        double loss;
        Verdict verdict;
    } cases[] = {
        {0, VERDICT_NONE},          {0.094, VERDICT_NONE},   {0.10, VERDICT_INACCURACY},
        {0.19, VERDICT_INACCURACY}, {0.20, VERDICT_MISTAKE}, {0.29, VERDICT_MISTAKE},
        {0.30, VERDICT_BLUNDER},    {1, VERDICT_BLUNDER},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        g_assert_cmpint(verdict_of_loss(cases[i].loss), ==, cases[i].verdict);
}

static void test_a_missed_five_is_a_blunder_and_a_puzzle(void)
{
    g_autoptr(SavedGame) game = gomoku(thrown_away);
    g_autoptr(Review) review = review_game(game, &brief, NULL);
    const Judgement *slip = &review->judgements[10];
    g_assert_cmpint(slip->player, ==, COLOUR_BLACK);
    g_assert_cmpint(slip->verdict, ==, VERDICT_BLUNDER);
    g_assert_true(slip->missed_win);
    g_assert_true(action_equal(slip->line.actions[0], point(game, "l8")));
    g_assert_false(judgement_is_fault(&review->judgements[11]));
    g_autofree char *words = review_describe(review, game, 10);
    g_assert_cmpstr(words, ==, "Blunder: from 100% to 0%. Missed a forced win with l8.");

    Judgement answer;
    Turn right = turn_at(game, "l8"), wrong = turn_at(game, "a15");
    g_assert_true(review_attempt(game, review, 10, &right, &brief, &answer, NULL));
    g_assert_false(judgement_is_fault(&answer));
    g_assert_true(review_attempt(game, review, 10, &wrong, &brief, &answer, NULL));
    g_assert_cmpint(answer.verdict, ==, VERDICT_BLUNDER);
    g_assert_cmpint(answer.played.proven, ==, WINNER_WHITE);
    g_assert_cmpint(answer.refutation.length, ==, 1);
    Position end = saved_game_position(game, 10);
    position_apply(&end, wrong.actions[0]);
    position_apply(&end, answer.refutation.actions[0]);
    g_assert_cmpint(end.winner, ==, WINNER_WHITE);
}

static void test_a_swap_does_not_turn_the_graph_over(void)
{
    Position start = position_start(&game_gomoku, 15);
    start.opening = game_find_opening(&game_gomoku, "swap");
    g_autoptr(SavedGame) game = game_from(start, "h8 a1 i8 swap o1 j8 a15 k8 o15 l8");
    g_autoptr(Review) review = review_game(game, &brief, NULL);

    /* Whoever placed the first three stones ends with White, and loses. */
    g_assert_cmpint(review->judgements[0].player, ==, COLOUR_WHITE);
    g_assert_cmpint(review->judgements[3].player, ==, COLOUR_BLACK);
    g_assert_cmpfloat(review->outlooks[3].chance, >, 0.7);
    g_assert_cmpfloat(review->outlooks[4].chance, >, 0.7);
    g_assert_cmpint(review->outlooks[10].proven, ==, WINNER_BLACK);
}

static void test_no_verdict_while_a_swap_can_undo_it(void)
{
    Position start = position_start(&game_gomoku, 15);
    start.opening = game_find_opening(&game_gomoku, "swap2");
    g_autoptr(SavedGame) game = game_from(start, "h8 a1 i8 add2 o1 j8 stay");
    g_autoptr(Review) review = review_game(game, &brief, NULL);
    for (guint i = 0; i < 6; i++)
        g_assert_cmpfloat(review->judgements[i].loss, ==, 0);

    /* The last choice stands. Black has an open three against two corners, and keeps it or not. */
    Judgement answer;
    Turn swap = turn_at(game, "swap");
    g_assert_false(judgement_is_fault(&review->judgements[6]));
    g_assert_true(review_attempt(game, review, 6, &swap, &brief, &answer, NULL));
    g_assert_cmpint(answer.verdict, ==, VERDICT_BLUNDER);
}

static void test_the_fifth_stone_is_number_five(void)
{
    Position start = position_start(&game_renju, 15);
    start.opening = game_find_opening(&game_renju, "taraguchi10");
    g_autoptr(SavedGame) game = game_from(
        start, "h8 swap h9 stay j10 swap g9 count:10 offer:a1 offer:a2 offer:a3 offer:i9 offer:i8 "
               "offer:i7 offer:g7 offer:g8 offer:j9 offer:j8 pick:i9 k11");
    g_autoptr(Review) review = review_game(game, &(ReviewPlan){.seconds = 0.1}, NULL);
    g_autofree char *report = review_report(review, game, TRUE);
    g_assert_nonnull(strstr(report, "  5. Black pick:i9"));
    g_assert_nonnull(strstr(report, "  6. White k11"));
    for (guint i = 0; i < 18; i++)
        g_assert_false(judgement_is_fault(&review->judgements[i]));
}

static void test_connect6_is_judged_by_turns(void)
{
    /* Black has four in a row. The first turn from there wastes both stones, and loses. */
    g_autoptr(SavedGame) game = game_from(position_start(&game_connect6, 19),
                                          "j10 a1 a2 k10 l10 a3 s19 m10 s1 a4 s17 c19 e19 a5 a6");
    g_autoptr(Review) review = review_game(game, &brief, NULL);
    const Judgement *slip = &review->judgements[11];
    g_assert_cmpint(slip->span, ==, 2);
    g_assert_cmpint(slip->verdict, ==, VERDICT_BLUNDER);
    g_assert_true(slip->missed_win);
    for (guint second = 2; second < game->length; second += 2) {
        g_assert_false(judgement_is_fault(&review->judgements[second]));
        g_assert_cmpuint(review_turn_start(review, second), ==, second - 1);
    }
    g_autofree char *report = review_report(review, game, FALSE);
    g_assert_nonnull(strstr(report, "  7. Black c19 e19 ??"));

    Judgement answer;
    Turn win = {2, {point(game, "n10"), point(game, "i10")}};
    g_assert_true(review_attempt(game, review, 11, &win, &brief, &answer, NULL));
    g_assert_false(judgement_is_fault(&answer));
}

static void test_a_review_is_the_same_on_any_number_of_threads(void)
{
    g_autoptr(SavedGame) reversi = game_from(position_start(&game_reversi, 8), "f5 d6");
    g_autoptr(SavedGame) renju = game_from(position_start(&game_renju, 15), "h8 h9");
    g_autoptr(SavedGame) connect6 = game_from(position_start(&game_connect6, 19), "j10 k11");
    const SavedGame *games[] = {reversi, renju, connect6};
    for (gsize i = 0; i < G_N_ELEMENTS(games); i++) {
        g_autoptr(Review) alone = review_game(games[i], &(ReviewPlan){.threads = 1}, NULL);
        g_autoptr(Review) shared = review_game(games[i], &(ReviewPlan){.threads = 2}, NULL);
        g_autofree char *first = review_write(alone, games[i]),
                        *second = review_write(shared, games[i]);
        g_assert_cmpstr(first, ==, second);
        g_assert_cmpint(alone->effort, ==, EFFORT_USUAL);
    }
}

static Action random_action(const Position *position, GRand *random)
{
    Action legal[MAX_ACTIONS];
    return legal[g_rand_int_range(random, 0, position_legal(position, legal))];
}

static SavedGame *random_game(Position start, guint most, GRand *random)
{
    g_autofree Action *actions = g_new(Action, most);
    Position position = start;
    guint length = 0;
    for (; length < most && position.winner == WINNER_NONE; length++)
        position_apply(&position, actions[length] = random_action(&position, random));
    return saved_game_new(&start, actions, length, NULL);
}

/* NOLINTNEXTLINE(misc-no-recursion) */
static int plain_minimax(const Position *position)
{
    int score[2];
    if (position->winner != WINNER_NONE && position_score(position, position->winner, score))
        return score[COLOUR_BLACK] - score[COLOUR_WHITE];
    Action legal[MAX_ACTIONS];
    int sign = position->turn == COLOUR_BLACK ? 1 : -1, best = -BOARD_MAX_POINTS;
    for (int i = position_legal(position, legal); i-- > 0;) {
        Position next = *position;
        position_apply(&next, legal[i]);
        int value = sign * plain_minimax(&next);
        best = MAX(best, value);
    }
    return sign * best;
}

static void test_reversi_endgame_values_are_exact(void)
{
    enum { EMPTY = 7 };
    g_autoptr(GRand) random = g_rand_new_with_seed(7);
    for (int round = 0; round < 8; round++) {
        g_autoptr(SavedGame) before =
            random_game(position_start(&game_reversi, 8), 60 - EMPTY, random);
        g_autoptr(SavedGame) game =
            random_game(saved_game_position(before, before->length), 20, random);
        g_autoptr(Review) review = review_game(game, &(ReviewPlan){0}, NULL);
        for (guint ply = 0; ply <= game->length; ply++) {
            Position position = saved_game_position(game, ply);
            g_assert_true(review->outlooks[ply].exact);
            g_assert_cmpfloat(review->outlooks[ply].lead, ==, plain_minimax(&position));
        }
    }
}

static void assert_is_stored_and_exported(const SavedGame *game)
{
    g_autoptr(Review) review = review_game(game, &(ReviewPlan){.seconds = 0.05}, NULL);
    g_autofree char *text = review_write(review, game);
    g_autoptr(Review) again = review_read(text, game);
    g_assert_nonnull(again);
    g_autofree char *sgf = review_to_sgf(review, game), *sgf_again = review_to_sgf(again, game);
    g_assert_cmpstr(sgf, ==, sgf_again);

    g_autoptr(GameFile) file = gamefile_read(sgf, strlen(sgf), NULL, NULL);
    g_assert_cmpuint(file->games->len, ==, 1);
    Hash written = review_key(game), read = review_key(file->games->pdata[0]);
    g_assert_true(hash_equal(&written, &read));
}

static void test_every_game_and_opening_is_stored_and_exported(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    for (gsize i = 0; game_at(i); i++) {
        for (const Opening *const *opening = game_at(i)->openings; *opening; opening++) {
            Position start = position_start(game_at(i), game_at(i)->size);
            start.opening = *opening;
            g_autoptr(SavedGame) game = random_game(start, 12, random);
            assert_is_stored_and_exported(game);
        }
    }
}

static Review *review_with_a_blunder(const SavedGame *game, guint index, const char *better)
{
    Review *review = review_new(game->length);
    const Outlook good = {0.75, WINNER_NONE}, bad = {0.25, WINNER_NONE};
    for (guint i = 0; i <= game->length; i++)
        review->outlooks[i] = i <= index ? good : bad;
    for (guint i = 0; i < game->length; i++)
        review->judgements[i] = (Judgement){(Colour)(i % 2), 1};
    review->judgements[index] = (Judgement){
        COLOUR_BLACK, 1, good, bad, 0.5, VERDICT_BLUNDER, .line = {1, {point(game, better)}}};
    return review;
}

static SavedGame *read_game(const char *text)
{
    g_autoptr(GameFile) file = gamefile_read(text, strlen(text), NULL, NULL);
    g_assert_cmpuint(file->games->len, ==, 1);
    return saved_game_copy(file->games->pdata[0]);
}

static void test_sgf_has_the_review_beside_the_games_own_notes(void)
{
    g_autoptr(SavedGame) game = read_game("(;GM[4]SZ[15]RO[3]C[Final];B[hh];W[hg]"
                                          "(;B[aa]C[A slip]LB[bb:x];W[ih])(;B[ii]C[Or this]))");
    g_autoptr(Review) review = review_with_a_blunder(game, 2, "i9");
    g_autofree char *sgf = review_to_sgf(review, game);
    g_autoptr(SavedGame) read = read_game(sgf);
    const GameTree *tree = read->tree;
    NodeId fork = game_tree_child(tree, game_tree_child(tree, NODE_ROOT));
    NodeId slip = game_tree_child(tree, fork), own = game_tree_sibling(tree, slip);
    g_assert_cmpstr(notes_find(read->facts.tags, TAG_ROUND), ==, "3");
    g_assert_true(g_str_has_prefix(game_tree_comment(tree, NODE_ROOT),
                                   "Final\n\nBlack · 0 inaccuracies · 0 mistakes · 1 blunder"));
    g_assert_cmpstr(game_tree_comment(tree, slip), ==,
                    "A slip\n\nBlunder: from 75% to 25%. Better was i9.\nBlack 25%");
    g_assert_cmpstr(notes_find(game_tree_notes(tree, slip), NOTE_BAD), ==, "2");
    g_assert_cmpstr(notes_find(game_tree_notes(tree, slip), NOTE_LABEL), ==, "bb:x");
    g_assert_cmpstr(game_tree_comment(tree, own), ==, "Or this");
    g_assert_cmpuint(game_tree_find(tree, fork, point(game, "i9")), ==,
                     game_tree_sibling(tree, own));

    g_autofree char *again = review_to_sgf(review, read);
    g_assert_cmpuint(strlen(again), ==, strlen(sgf));
}

static void test_discs_are_counted_from_blacks_side(void)
{
    Judgement slip = {
        COLOUR_WHITE,   1, {0, WINNER_WHITE, TRUE, TRUE, -2}, {1, WINNER_BLACK, TRUE, TRUE, 6}, 1,
        VERDICT_BLUNDER};
    g_autofree char *loss = judgement_describe_loss(&slip), *before = outlook_describe(&slip.best);
    g_autofree char *guess = outlook_describe(&(Outlook){0.36, WINNER_NONE, TRUE, FALSE, -2.4});
    g_assert_cmpstr(loss, ==, "Blunder: Black goes from 0% to 100%. Discs lost: 8 (−2 to +6).");
    g_assert_cmpstr(before, ==, "Black −2, lost with best play");
    g_assert_cmpstr(guess, ==, "Black −2.4, 36%");
}

static void test_a_stored_review_must_fit_its_game_and_the_method(void)
{
    g_autoptr(SavedGame) game = gomoku("h8"), longer = gomoku("h8 h9");
    const char *form = "{\"made_by\":{\"method\":%s,\"engine\":\"\"},\"start\":{\"chance\":0.5},"
                       "\"moves\":[{\"loss\":%s,\"line\":[%s],\"best\":{\"chance\":0.5},"
                       "\"played\":{\"chance\":0},\"after\":{\"chance\":0}}]}";
    static const char *const cases[][3] = {{"2", "0.5", "\"h9\""},      {"null", "0.5", "\"h9\""},
                                           {"2", "2", "\"h9\""},        {"2", "0.5", ""},
                                           {"2", "0", "\"h9\",\"h9\""}, {"2", "0", "7"}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = g_strdup_printf(form, cases[i][0], cases[i][1], cases[i][2]);
        g_autoptr(Review) review = review_read(text, game);
        g_assert_cmpint(review != NULL, ==, i == 0);
        g_assert_null(review_read(text, longer));
    }
}

static gboolean is_allowed(const char *moves, const char *unfinished)
{
    g_autoptr(SavedGame) game = gomoku(moves), other = gomoku(unfinished);
    UnfinishedPosition reached = {saved_game_position(other, other->length), (int)other->length};
    return fair_play_allows(game, &reached, NULL);
}

static void test_no_help_with_an_unfinished_game(void)
{
    const char *adjourned = "h8 a1 b2 c3 d4 e5 f6 g1";
    g_assert_false(is_allowed(adjourned, adjourned));
    g_assert_false(is_allowed("h8 o1 n2 m3 l4 k5 j6 i1", adjourned));
    g_assert_false(is_allowed("h8 a1 b2 c3 d4 e5 f6 g1 h9 h10", adjourned));
    g_assert_true(is_allowed("h8 a1 b2 c3 d4 e5 f6 g2", adjourned));
    g_assert_false(is_allowed("h8 h9", "h8 h9"));
    g_assert_true(is_allowed("h8 h9 i9", "h8 h9"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_assert_cmpint(sodium_init(), >=, 0);
    g_test_add_func("/review/verdicts-start-at-ten-twenty-and-thirty-points",
                    test_verdicts_start_at_ten_twenty_and_thirty_points);
    g_test_add_func("/review/a-missed-five-is-a-blunder-and-a-puzzle",
                    test_a_missed_five_is_a_blunder_and_a_puzzle);
    g_test_add_func("/review/a-swap-does-not-turn-the-graph-over",
                    test_a_swap_does_not_turn_the_graph_over);
    g_test_add_func("/review/reversi-endgame-values-are-exact",
                    test_reversi_endgame_values_are_exact);
    g_test_add_func("/review/every-game-and-opening-is-stored-and-exported",
                    test_every_game_and_opening_is_stored_and_exported);
    g_test_add_func("/review/no-verdict-while-a-swap-can-undo-it",
                    test_no_verdict_while_a_swap_can_undo_it);
    g_test_add_func("/review/the-fifth-stone-is-number-five", test_the_fifth_stone_is_number_five);
    g_test_add_func("/review/connect6-is-judged-by-turns", test_connect6_is_judged_by_turns);
    g_test_add_func("/review/a-review-is-the-same-on-any-number-of-threads",
                    test_a_review_is_the_same_on_any_number_of_threads);
    g_test_add_func("/review/sgf-has-the-review-beside-the-games-own-notes",
                    test_sgf_has_the_review_beside_the_games_own_notes);
    g_test_add_func("/review/discs-are-counted-from-blacks-side",
                    test_discs_are_counted_from_blacks_side);
    g_test_add_func("/review/a-stored-review-must-fit-its-game-and-the-method",
                    test_a_stored_review_must_fit_its_game_and_the_method);
    g_test_add_func("/review/no-help-with-an-unfinished-game",
                    test_no_help_with_an_unfinished_game);
    return g_test_run();
}
