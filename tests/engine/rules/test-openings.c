#include "engine/rules/opening.h"
#include "tests/engine/rules/playing.h"

static void test_centre_widens_by_steps(void)
{
    Position position = opened(&game_gomoku, "centre", "");
    assert_refused(&position, "h9", REFUSAL_NOT_CENTRE);
    play(&position, "h8");
    assert_refused(&position, "h10", REFUSAL_TOO_FAR);
    play(&position, "i9");
    assert_refused(&position, "k8", REFUSAL_TOO_FAR);
    play(&position, "j6 a1");
}

static void test_pro_keeps_the_third_stone_away(void)
{
    Position pro = opened(&game_gomoku_standard, "pro", "h8 a1");
    assert_refused(&pro, "j10", REFUSAL_TOO_NEAR);
    play(&pro, "k10 h9");
    Position long_pro = opened(&game_gomoku_standard, "long-pro", "h8 h9");
    assert_refused(&long_pro, "e5", REFUSAL_TOO_NEAR);
    play(&long_pro, "d5");
}

static void test_an_even_board_has_one_centre(void)
{
    Position position = position_start(&game_gomoku, 18);
    position.opening = &opening_pro;
    Action legal[MAX_ACTIONS];
    g_assert_cmpint(position_legal(&position, legal), ==, 1);
    g_assert_cmpstr(action_token(&position, legal[0]).text, ==, "j10");
}

static void test_offers_differ_and_one_is_picked(void)
{
    Position position = opened(&game_renju, "rif", "h8 h9 h10 stay h7");
    assert_refused(&position, "g8", REFUSAL_OFFER_DUE);
    assert_refused(&position, "offer:h8", REFUSAL_OCCUPIED);
    play(&position, "offer:g8");
    assert_refused(&position, "offer:g8", REFUSAL_OFFERED);
    assert_refused(&position, "offer:i8", REFUSAL_SYMMETRIC);
    assert_refused(&position, "pass", REFUSAL_EARLY_PASS);
    play(&position, "offer:i9");
    assert_refused(&position, "offer:a1", REFUSAL_PICK_DUE);
    assert_refused(&position, "pick:i8", REFUSAL_NOT_OFFERED);
    play(&position, "pick:i9");
    g_assert_cmpint(position.cells[point_of(&position, "i9")], ==, COLOUR_BLACK);
    g_assert_cmpint(position.cells[point_of(&position, "g8")], ==, COLOUR_NONE);

    opened(&game_renju, "rif", "h8 h9 h10 stay g7 offer:g8 offer:i8");
}

static void test_counts_have_limits(void)
{
    Position soosyrv = opened(&game_renju, "soosyrv8", "h8 h9 j10 stay a1");
    assert_refused(&soosyrv, "swap", REFUSAL_COUNT_DUE);
    assert_refused(&soosyrv, "count:0", REFUSAL_BAD_COUNT);
    assert_refused(&soosyrv, "count:9", REFUSAL_BAD_COUNT);
    Position taraguchi = opened(&game_renju, "taraguchi10", "h8 stay h9 stay j10 stay k11");
    assert_refused(&taraguchi, "count:9", REFUSAL_BAD_COUNT);
    play(&taraguchi, "swap");
    assert_refused(&taraguchi, "offer:a1", REFUSAL_STONE_DUE);
    assert_refused(&taraguchi, "m8", REFUSAL_TOO_FAR);
}

#define NINE_OFFERS                                                                                \
    "offer:a2 offer:a3 offer:a4 offer:a5 offer:a6 offer:a7 offer:a8 offer:a9 offer:a10"

/* Who makes each action, from the rule book: A starts as Black. The last letter is for the first
 * free move, which is always White's or, after an even number of stones, Black's. */
static void test_each_action_is_the_right_players(void)
{
    static const struct {
        const Game *game;
        const char *opening, *moves, *actors;
    } games[] = {
        {&game_gomoku, "swap1", "a1 stay", "ABB"},
        {&game_gomoku, "swap1", "a1 swap", "ABA"},
        {&game_gomoku, "swap", "a1 a2 a3 swap", "AAABA"},
        {&game_gomoku, "swap2", "a1 a2 a3 stay", "AAABB"},
        {&game_gomoku, "swap2", "a1 a2 a3 swap", "AAABA"},
        {&game_gomoku, "swap2", "a1 a2 a3 add2 a4 a5 stay", "AAABBBAB"},
        {&game_gomoku, "swap2", "a1 a2 a3 add2 a4 a5 swap", "AAABBBAA"},
        {&game_renju, "rif", "h8 h9 j10 swap a1 offer:b1 offer:c1 pick:c1", "AAABABBAA"},
        {&game_renju, "yamaguchi", "h8 h9 j10 count:1 stay a1 offer:b1 pick:b1", "AAAABBABB"},
        {&game_renju, "soosyrv8", "h8 h9 j10 swap a1 count:2 swap offer:b1 offer:c1 pick:b1",
         "AAABAABAABB"},
        {&game_renju, "taraguchi10", "h8 swap h9 swap j10 stay k11 swap l12 swap", "ABABABBABAB"},
        {&game_renju, "taraguchi10",
         "h8 stay h9 stay j10 stay k11 count:10 offer:a1 " NINE_OFFERS " pick:a1",
         "ABBAABBAAAAAAAAAAABB"},
        {&game_renju, "taraguchi10",
         "h8 stay h9 stay j10 stay k11 offer:a1 " NINE_OFFERS " pick:a1", "ABBAABBAAAAAAAAAABB"},
        {&game_connect6, "free", "a1 a2 a3 a4 a5 a6", "ABBAABB"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(games); i++) {
        Position position = opened(games[i].game, games[i].opening, "");
        g_auto(GStrv) tokens = moves_split(games[i].moves);
        g_autoptr(GString) actors = g_string_new("A");
        for (char **token = tokens; *token; token++) {
            play(&position, *token);
            g_string_append_c(actors, "AB"[position_actor(&position)]);
        }
        g_assert_cmpstr(actors->str, ==, games[i].actors);
        g_assert_null(opening_stage(&position));
    }
}

static void play_at_random(Position position, GRand *random)
{
    Action legal[MAX_ACTIONS];
    while (position.winner == WINNER_NONE) {
        int count = position_legal(&position, legal);
        g_assert_cmpint(count, >, 0);
        Action action = legal[g_rand_int_range(random, 0, count)], read;
        g_assert_cmpint(action_parse(&position, action_token(&position, action).text, &read), ==,
                        REFUSAL_NONE);
        g_assert_true(action_equal(action, read));
        g_assert_cmpint(position_apply(&position, action), ==, REFUSAL_NONE);
    }
    g_assert_cmpint(position_legal(&position, legal), ==, 0);
    g_assert_nonnull(position_finish_text(&position));
}

static void test_every_opening_leads_to_an_end(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    for (gsize i = 0; game_at(i); i++) {
        for (const Opening *const *opening = game_at(i)->openings; *opening; opening++) {
            for (int round = 0; round < 4; round++) {
                Position position = position_start(game_at(i), game_at(i)->min_size);
                position.opening = *opening;
                position.seed = g_rand_int(random);
                position.claim_fouls = game_at(i)->foul && round % 2;
                play_at_random(position, random);
            }
        }
    }
}

static void test_offers_may_not_mirror_about_any_axis(void)
{
    Position square = opened(&game_renju, "rif", "h8 h9 i9 stay i8 offer:g7");
    assert_refused(&square, "offer:j10", REFUSAL_SYMMETRIC);
    Position record = square;
    record.loose_offers = true;
    play(&record, "offer:j10");
    play(&square, "offer:j9");

    Position lopsided = opened(&game_renju, "rif", "h8 h9 i9 stay g7 offer:f6");
    play(&lopsided, "offer:k11");
    Position between = opened(&game_renju, "rif", "h8 h9 i8 stay i9 offer:g7");
    assert_refused(&between, "offer:j7", REFUSAL_SYMMETRIC);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/opening/centre-widens-by-steps", test_centre_widens_by_steps);
    g_test_add_func("/opening/pro-keeps-the-third-stone-away", test_pro_keeps_the_third_stone_away);
    g_test_add_func("/opening/an-even-board-has-one-centre", test_an_even_board_has_one_centre);
    g_test_add_func("/opening/offers-differ", test_offers_differ_and_one_is_picked);
    g_test_add_func("/opening/counts-have-limits", test_counts_have_limits);
    g_test_add_func("/opening/the-right-player-acts", test_each_action_is_the_right_players);
    g_test_add_func("/opening/every-one-leads-to-an-end", test_every_opening_leads_to_an_end);
    g_test_add_func("/openings/offers-about-any-axis", test_offers_may_not_mirror_about_any_axis);
    return g_test_run();
}
