#include "tests/match/table.h"

#include <sodium.h>

static void receive(Match *match, Entry entry)
{
    g_autoptr(GError) error = NULL;
    match_receive(match, &entry, &error);
    g_assert_no_error(error);
}

static void make(Match *match, Colour seat, EntryKind kind, const char *text)
{
    receive(match, entry_of(match, seat, kind, text));
}

static Match *match_after(const char *terms, const char *moves)
{
    Match *match = match_of(terms);
    g_auto(GStrv) tokens = g_strsplit(moves, " ", -1);
    for (int i = 0; tokens[i]; i++)
        make(match, i % 2, ENTRY_MOVE, tokens[i]);
    return match;
}

static void assert_outcome(const Match *match, Ending ending, Winner winner, Standing standing)
{
    Outcome outcome = match_outcome(match);
    g_assert_cmpstr(ending_word(outcome.ending), ==, ending_word(ending));
    g_assert_cmpstr(winner_word(outcome.winner), ==, winner_word(winner));
    g_assert_cmpstr(standing_word(outcome.standing), ==, standing_word(standing));
}

static void assert_refused(Match *match, Entry entry, const char *cause)
{
    g_autoptr(GError) error = NULL;
    int ply = match_ply(match);
    g_assert_false(match_receive(match, &entry, &error));
    g_assert_nonnull(strstr(error->message, cause));
    g_assert_cmpint(match_ply(match), ==, ply);
}

static void test_a_signed_illegal_entry_loses(void)
{
    static const struct {
        Colour seat;
        EntryKind kind;
        const char *text, *cause;
    } fouls[] = {
        {BLACK, ENTRY_MOVE, "a1", "flip no discs"},
        {BLACK, ENTRY_MOVE, "C4", "a letter and a number"},
        {WHITE, ENTRY_MOVE, "e3", "out of turn"},
        {BLACK, ENTRY_AGREE, "draw", "consent"},
        {BLACK, ENTRY_AGREE, "takeback:0", "consent"},
        {WHITE, ENTRY_OFFER, "takeback:0", "no such move"},
        {WHITE, ENTRY_CONSENT, "draw", "no such offer"},
        {WHITE, ENTRY_ABORT, "", "both players have moved"},
        {BLACK, ENTRY_RESULT, "black", "not that of the game"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(fouls); i++) {
        g_autoptr(Match) match = match_after("reversi", "d3 c3");
        Entry foul = entry_of(match, fouls[i].seat, fouls[i].kind, fouls[i].text);
        assert_refused(match, foul, fouls[i].cause);
        assert_outcome(match, ENDING_FOUL, (Winner)colour_other(fouls[i].seat), STANDING_FINAL);
        g_assert_true(hash_equal(&match_evidence(match)->hash, &foul.hash));
    }
}

static void test_what_proves_nothing_is_only_refused(void)
{
    g_autoptr(Match) match = match_after("reversi", "d3 c3");
    g_autoptr(Match) other = match_after("gomoku", "d3 c3");
    Signer white = signer_of(WHITE);
    Entry forged = entry_of(match, BLACK, ENTRY_RESIGN, "");
    entry_sign(&forged, &white);
    assert_refused(match, forged, "forged");
    assert_refused(match, *match_entry(match, 0), "replay");
    assert_refused(match, entry_of(other, BLACK, ENTRY_RESIGN, ""), "another game");
    assert_refused(match, entry_of(match, BLACK, 200, ""), "unknown kind");
    assert_outcome(match, ENDING_NONE, WINNER_NONE, STANDING_UNFINISHED);
}

static void test_two_entries_at_one_index_lose(void)
{
    g_autoptr(Match) match = match_of("reversi");
    Entry second_thoughts = entry_of(match, BLACK, ENTRY_MOVE, "f5");
    make(match, BLACK, ENTRY_MOVE, "d3");
    assert_refused(match, second_thoughts, "two different entries");
    assert_outcome(match, ENDING_FOUL, WINNER_WHITE, STANDING_FINAL);
}

static void test_crossed_endings_settle_alike_in_either_order(void)
{
    static const struct {
        EntryKind black_kind;
        const char *black, *white;
        Ending ending;
        Winner winner;
    } cases[] = {
        {ENTRY_MOVE, "e1", "", ENDING_BOARD, WINNER_BLACK},
        {ENTRY_MOVE, "h8", "", ENDING_RESIGNATION, WINNER_BLACK},
        {ENTRY_RESIGN, "", "", ENDING_RESIGNATION, WINNER_DRAW},
        {ENTRY_RESIGN, "time", "", ENDING_RESIGNATION, WINNER_BLACK},
        {ENTRY_CLAIM, "absence", "", ENDING_RESIGNATION, WINNER_BLACK},
    };
    for (gsize i = 0; i < 2 * G_N_ELEMENTS(cases); i++) {
        g_autoptr(Match) match = match_after("gomoku", "a1 a2 b1 b2 c1 c2 d1 d2");
        Entry crossing[] = {entry_of(match, BLACK, cases[i / 2].black_kind, cases[i / 2].black),
                            entry_of(match, WHITE, ENTRY_RESIGN, cases[i / 2].white)};
        receive(match, crossing[i % 2]);
        receive(match, crossing[1 - i % 2]);
        assert_outcome(match, cases[i / 2].ending, cases[i / 2].winner, STANDING_CLAIMED);
    }
}

static void test_a_result_is_final_once_both_have_signed_it(void)
{
    g_autoptr(Match) match = match_after("reversi", "d3");
    Entry too_late = entry_of(match, BLACK, ENTRY_RESIGN, "");
    make(match, WHITE, ENTRY_RESIGN, "");
    make(match, WHITE, ENTRY_RESULT, "black");
    assert_outcome(match, ENDING_RESIGNATION, WINNER_BLACK, STANDING_CLAIMED);
    make(match, BLACK, ENTRY_RESULT, "black");
    assert_refused(match, too_late, "two different entries");
    assert_outcome(match, ENDING_RESIGNATION, WINNER_BLACK, STANDING_FINAL);
}

static void test_an_offer_that_crosses_a_move_lapses(void)
{
    g_autoptr(Match) match = match_after("reversi", "d3");
    Entry offer = entry_of(match, BLACK, ENTRY_OFFER, "takeback:0");
    make(match, WHITE, ENTRY_MOVE, "c3");
    receive(match, offer);
    g_assert_null(match_offer(match, BLACK));
}

static void test_a_takeback_steps_over_a_forced_pass(void)
{
    g_autoptr(Match) match = match_after("reversi", "d3 c3 b3 b2 f5 a3 a1 c1 pass");
    g_assert_cmpstr(match_offer_text(match, BLACK, OFFER_TAKEBACK).text, ==, "takeback:6");
    make(match, BLACK, ENTRY_OFFER, "takeback:6");
    make(match, WHITE, ENTRY_AGREE, "takeback:6");
    g_autoptr(Match) earlier = match_after("reversi", "d3 c3 b3 b2 f5 a3");
    g_assert_cmpmem(match_position(match)->cells, 64, match_position(earlier)->cells, 64);
    g_assert_cmpint(match_position(match)->turn, ==, BLACK);
}

static void test_claims_cancel_and_a_resignation_beats_one(void)
{
    g_autoptr(Match) match = match_after("reversi", "d3");
    assert_refused(match, entry_of(match, BLACK, ENTRY_CLAIM, "dispute"), "malformed");
    make(match, BLACK, ENTRY_CLAIM, "absence");
    assert_outcome(match, ENDING_ABSENCE, WINNER_BLACK, STANDING_CLAIMED);
    assert_refused(match, entry_of(match, BLACK, ENTRY_CLAIM, "time"), "already");
    make(match, WHITE, ENTRY_CLAIM, "absence");
    assert_outcome(match, ENDING_NONE, WINNER_NONE, STANDING_UNFINISHED);
    make(match, WHITE, ENTRY_CLAIM, "time");
    make(match, WHITE, ENTRY_RESIGN, "");
    assert_outcome(match, ENDING_RESIGNATION, WINNER_BLACK, STANDING_CLAIMED);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_assert_cmpint(sodium_init(), >=, 0);
    g_test_add_func("/match/a-signed-illegal-entry-loses", test_a_signed_illegal_entry_loses);
    g_test_add_func("/match/what-proves-nothing-is-refused",
                    test_what_proves_nothing_is_only_refused);
    g_test_add_func("/match/two-entries-at-one-index-lose", test_two_entries_at_one_index_lose);
    g_test_add_func("/match/crossed-endings", test_crossed_endings_settle_alike_in_either_order);
    g_test_add_func("/match/final-once-both-sign", test_a_result_is_final_once_both_have_signed_it);
    g_test_add_func("/match/a-crossed-offer-lapses", test_an_offer_that_crosses_a_move_lapses);
    g_test_add_func("/match/takeback-over-a-pass", test_a_takeback_steps_over_a_forced_pass);
    g_test_add_func("/match/claims-cancel", test_claims_cancel_and_a_resignation_beats_one);
    return g_test_run();
}
