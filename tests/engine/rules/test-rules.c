#include "tests/engine/rules/playing.h"

static void assert_line(const Position *position, const char *from, const char *to)
{
    g_assert_cmpstr(action_token(position, (Action){ACTION_POINT, position->line[0]}).text, ==,
                    from);
    g_assert_cmpstr(action_token(position, (Action){ACTION_POINT, position->line[1]}).text, ==, to);
}

static void test_five_wins_in_every_direction(void)
{
    static const char *const games[][3] = {
        {"a1 o1 b1 o3 d1 o5 e1 o7 c1", "a1", "e1"},
        {"o15 a1 o14 a3 o13 a5 o12 a7 o11", "o15", "o11"},
        {"a15 a1 b14 a3 c13 a5 d12 a7 e11", "a15", "e11"},
        {"k1 a1 l2 a3 m3 a5 n4 a7 o5", "k1", "o5"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(games); i++) {
        Position position = after(&game_gomoku, games[i][0]);
        g_assert_cmpint(position.winner, ==, WINNER_BLACK);
        assert_line(&position, games[i][1], games[i][2]);
        g_assert_cmpint(moves_play(&position, "h8"), ==, REFUSAL_GAME_OVER);
    }
}

static void test_six_wins_too(void)
{
    Position position = after(&game_gomoku, "o1 a8 o3 b8 o5 c8 o7 e8 o9 f8 o11 d8");
    g_assert_cmpint(position.winner, ==, WINNER_WHITE);
    assert_line(&position, "a8", "f8");
}

static void test_in_standard_gomoku_only_five_wins(void)
{
    Position position = after(&game_gomoku_standard, "a8 o1 b8 o3 c8 o5 e8 o7 f8 o9 d8 o11");
    g_assert_cmpint(position.winner, ==, WINNER_NONE);
    /* Five down the g file, though the same stone makes seven across. */
    play(&position, "g4 o13 g5 o15 g6 m1 g7 m3 g8");
    g_assert_cmpint(position.winner, ==, WINNER_BLACK);
    assert_line(&position, "g8", "g4");
}

static void test_connect6_ends_on_the_sixth_stone(void)
{
    Position position = after(&game_connect6, "a1 s1 s3 a2 a3 s5 s7 a4 a5 s9 s11");
    g_assert_cmpint(position.winner, ==, WINNER_NONE);
    play(&position, "a6");
    g_assert_cmpint(position.winner, ==, WINNER_BLACK);
}

static void test_pente_has_the_tournament_rule(void)
{
    Position position = after(&game_pente, "");
    assert_refused(&position, "a1", REFUSAL_NOT_CENTRE);
    play(&position, "j10 k10");
    assert_refused(&position, "l12", REFUSAL_TOO_NEAR);
    play(&position, "m12");
}

static void test_pente_takes_pairs_and_nothing_else(void)
{
    Position two_pairs = after(&game_pente, "j10 k10 m13 l10 a1 m11 a3 m12 m10");
    g_assert_cmpint(two_pairs.captures[COLOUR_BLACK], ==, 2);
    g_assert_cmpint(position_count(&two_pairs, COLOUR_WHITE), ==, 0);
    play(&two_pairs, "k10");

    static const char *const safe[] = {
        "j10 k10 m10 l10",           /* moving in between */
        "j10 k10 a1 l10 a3 m10 n10", /* three */
        "j10 a1 s1 b1 c1",           /* the edge */
    };
    for (gsize i = 0; i < G_N_ELEMENTS(safe); i++)
        g_assert_cmpint(after(&game_pente, safe[i]).captures[COLOUR_BLACK], ==, 0);
}

static void test_five_pairs_win_pente(void)
{
    Position position =
        after(&game_pente, "j10 b1 a1 c1 d1 b3 a3 c3 d3 b5 a5 c5 d5 b7 a7 c7 d7 b9 a9 c9");
    g_assert_cmpint(position.winner, ==, WINNER_NONE);
    play(&position, "d9");
    g_assert_cmpint(position.winner, ==, WINNER_BLACK);
    g_assert_cmpint(position.finish, ==, FINISH_CAPTURES);
}

static void test_a_row_does_not_wrap_round_the_edge(void)
{
    Position position = after(&game_gomoku, "m9 h1 n9 h3 o9 h5 a8 h7 b8");
    g_assert_cmpint(position.winner, ==, WINNER_NONE);
}

static void test_a_full_board_is_a_draw(void)
{
    Position position = position_start(&game_gomoku, 15);
    int next[2] = {0, 0};
    for (int ply = 0; ply < 15 * 15; ply++) {
        /* Pairs that shift by two from row to row make no run longer than two. */
        int *point = &next[position.turn];
        while ((*point % 15 / 2 + *point / 15) % 2 != (int)position.turn)
            ++*point;
        g_assert_cmpint(position.winner, ==, WINNER_NONE);
        g_assert_cmpint(position_apply(&position, (Action){ACTION_POINT, (*point)++}), ==,
                        REFUSAL_NONE);
    }
    g_assert_cmpint(position.winner, ==, WINNER_DRAW);
}

static void test_tokens_read_back(void)
{
    for (gsize i = 0; game_at(i); i++) {
        Position position = position_start(game_at(i), game_at(i)->max_size);
        for (int point = 0; point < position.size * position.size; point++) {
            Action action;
            Token token = action_token(&position, (Action){ACTION_POINT, point});
            g_assert_cmpint(action_parse(&position, token.text, &action), ==, REFUSAL_NONE);
            g_assert_cmpint(action.point, ==, point);
        }
    }
}

/* Reversi as the rule book has it. Returns how many discs were flipped. */
static int flip_plainly(guint8 *cells, int point, Colour colour)
{
    int flipped = 0;
    for (int way = 0; way < 9; way++) {
        int right = way % 3 - 1, down = way / 3 - 1, run = 0;
        int column = point % 8 + right, row = point / 8 + down;
        for (; way != 4 && column >= 0 && column < 8 && row >= 0 && row < 8;
             column += right, row += down, run++) {
            if (cells[row * 8 + column] == colour)
                for (; run > 0; run--, flipped++)
                    cells[point + run * (down * 8 + right)] = (guint8)colour;
            if (cells[row * 8 + column] != colour_other(colour))
                break;
        }
    }
    cells[point] = (guint8)colour;
    return flipped;
}

static void test_reversi_agrees_with_a_plain_reference(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int game = 0; game < 200; game++) {
        Position position = position_start(&game_reversi, 8);
        Action legal[MAX_ACTIONS];
        for (int count; (count = position_legal(&position, legal)) > 0;) {
            for (int point = 0; point < 64; point++) {
                Position ours = position, plain = position;
                gboolean allowed = plain.cells[point] == COLOUR_NONE &&
                                   flip_plainly(plain.cells, point, plain.turn) > 0;
                Refusal refusal = position_apply(&ours, (Action){ACTION_POINT, point});
                g_assert_cmpint(refusal == REFUSAL_NONE, ==, allowed);
                const Position *expected = allowed ? &plain : &position;
                g_assert_cmpmem(ours.cells, 64, expected->cells, 64);
            }
            position_apply(&position, legal[g_rand_int_range(random, 0, count)]);
        }

        int score[2];
        g_assert_true(position_score(&position, position.winner, score));
        g_assert_cmpint(score[COLOUR_BLACK] + score[COLOUR_WHITE], ==, 64);
        g_assert_cmpint(position.winner == WINNER_BLACK, ==, score[COLOUR_BLACK] > 32);
        g_assert_cmpint(position.winner == WINNER_WHITE, ==, score[COLOUR_WHITE] > 32);
    }
}

static void test_a_score_agrees_with_a_result_off_the_board(void)
{
    Position black_leads = after(&game_reversi, "e6 f4 e3 f6 g5 d6 e7");
    int score[2];
    g_assert_true(position_score(&black_leads, WINNER_WHITE, score));
    g_assert_cmpint(score[COLOUR_BLACK], ==, 0);
    g_assert_cmpint(score[COLOUR_WHITE], ==, 64);
    g_assert_true(position_score(&black_leads, WINNER_DRAW, score));
    g_assert_cmpint(score[COLOUR_BLACK], ==, 32);
    g_assert_cmpint(score[COLOUR_WHITE], ==, 32);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/gomoku/five-wins-in-every-direction", test_five_wins_in_every_direction);
    g_test_add_func("/gomoku/six-wins-too", test_six_wins_too);
    g_test_add_func("/gomoku/a-row-does-not-wrap", test_a_row_does_not_wrap_round_the_edge);
    g_test_add_func("/gomoku/a-full-board-is-a-draw", test_a_full_board_is_a_draw);
    g_test_add_func("/gomoku-standard/only-five-wins", test_in_standard_gomoku_only_five_wins);
    g_test_add_func("/connect6/ends-on-the-sixth-stone", test_connect6_ends_on_the_sixth_stone);
    g_test_add_func("/pente/has-the-tournament-rule", test_pente_has_the_tournament_rule);
    g_test_add_func("/pente/takes-only-pairs", test_pente_takes_pairs_and_nothing_else);
    g_test_add_func("/pente/five-pairs-win", test_five_pairs_win_pente);
    g_test_add_func("/position/tokens-read-back", test_tokens_read_back);
    g_test_add_func("/reversi/agrees-with-a-plain-reference",
                    test_reversi_agrees_with_a_plain_reference);
    g_test_add_func("/reversi/score-off-the-board",
                    test_a_score_agrees_with_a_result_off_the_board);
    return g_test_run();
}
