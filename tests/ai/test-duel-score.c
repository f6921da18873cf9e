#include "src/ai/duel/duel-score.h"

#include <math.h>

enum { OPENINGS = 400 };

static void test_repeating_an_opening_adds_no_certainty(void)
{
    OpeningScore once[12], often[12];
    for (guint i = 0; i < G_N_ELEMENTS(once); i++) {
        once[i] = (OpeningScore){2, i % 3};
        often[i] = (OpeningScore){16, 8 * (i % 3)};
    }
    DuelScore few = duel_score_of(once, 12), many = duel_score_of(often, 12);
    g_assert_cmpuint(many.games, ==, 192);
    g_assert_cmpfloat_with_epsilon(many.share_error, few.share_error, 1e-9);
    g_assert_cmpfloat_with_epsilon(many.share_error, 0.248, 0.001);
}

/* Half the openings are won by whoever has Black, and in the rest the first engine has `chance`. */
static OpeningScore play_opening(GRand *random, double chance)
{
    if (g_rand_boolean(random))
        return (OpeningScore){2, 1};
    return (OpeningScore){2, (g_rand_double(random) < chance) + (g_rand_double(random) < chance)};
}

static void test_the_interval_holds_the_truth_19_times_in_20(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    int held = 0;
    for (int match = 0; match < 1000; match++) {
        OpeningScore openings[100];
        for (guint i = 0; i < G_N_ELEMENTS(openings); i++)
            openings[i] = play_opening(random, 0.7);
        DuelScore score = duel_score_of(openings, G_N_ELEMENTS(openings));
        held += fabs(score.share - 0.6) <= score.share_error;
    }
    g_assert_cmpint(held, >=, 935);
    g_assert_cmpint(held, <=, 975);
}

static int count_verdicts(double chance, SprtVerdict wanted)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    int count = 0;
    for (int match = 0; match < 200; match++) {
        OpeningScore openings[OPENINGS];
        SprtVerdict verdict = SPRT_UNDECIDED;
        for (guint played = 0; played < OPENINGS && verdict == SPRT_UNDECIDED;) {
            openings[played++] = play_opening(random, chance);
            DuelScore score = duel_score_of(openings, played);
            verdict = sprt_verdict((Sprt){0, 70.4}, &score); /* 50% or 60% */
        }
        count += verdict == wanted;
    }
    return count;
}

static void test_the_verdict_is_seldom_wrong(void)
{
    g_assert_cmpint(count_verdicts(0.5, SPRT_LOW), >=, 185);
    g_assert_cmpint(count_verdicts(0.7, SPRT_HIGH), >=, 185);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/duel/repeating-an-opening-adds-no-certainty",
                    test_repeating_an_opening_adds_no_certainty);
    g_test_add_func("/duel/interval-holds-the-truth",
                    test_the_interval_holds_the_truth_19_times_in_20);
    g_test_add_func("/duel/verdict-is-seldom-wrong", test_the_verdict_is_seldom_wrong);
    return g_test_run();
}
