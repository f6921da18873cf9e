/* Black's program, against an opponent whose entries and timing the test chooses. */
#include "src/match/party.h"
#include "tests/match/table.h"

#include <sodium.h>

typedef struct {
    Signer signer;
    Party party;
    Milliseconds now;
} Fixture;

static void resync(Fixture *f)
{
    Heads heads = match_heads(f->party.match);
    party_receive_heads(&f->party, &heads, f->now);
}

/* Time passes on a healthy link. */
static void pass_time(Fixture *f, Milliseconds time)
{
    for (Milliseconds end = f->now + time; f->now < end;) {
        f->now = MIN(f->now + PING_OPPONENT_MS, end);
        party_heard(&f->party, f->now);
        party_settle(&f->party, f->now);
    }
}

static void black_moves(Fixture *f, const char *point)
{
    g_assert_true(party_sign(&f->party, ENTRY_MOVE, point, f->now, NULL));
}

static void white_signs(Fixture *f, EntryKind kind, const char *text, guint32 used)
{
    Signer white = signer_of(WHITE);
    Entry entry = entry_of(f->party.match, WHITE, kind, text);
    entry.used = used;
    entry_sign(&entry, &white);
    g_assert_true(party_receive(&f->party, &entry, f->now, NULL));
}

static void set_up(Fixture *f, gconstpointer data)
{
    f->signer = signer_of(BLACK);
    f->party = party_new(match_of("gomoku clock=1+2"), BLACK, &f->signer, f->now);
    resync(f);
    pass_time(f, 100000); /* the first moves are free */
    black_moves(f, "a1");
    white_signs(f, ENTRY_MOVE, "o1", 100000);
}

static void tear_down(Fixture *f, gconstpointer data)
{
    match_free(f->party.match);
}

static Ending ending(const Fixture *f)
{
    return match_outcome(f->party.match).ending;
}

static void test_the_flag_falls_at_zero(Fixture *f, gconstpointer data)
{
    pass_time(f, 10500);
    black_moves(f, "a3");
    g_assert_cmpint(match_time_left(f->party.match, BLACK), ==, 51500);
    white_signs(f, ENTRY_MOVE, "o3", 0);
    g_assert_cmpint(match_time_left(f->party.match, WHITE), ==, 62000);
    pass_time(f, 51499);
    g_assert_cmpint(ending(f), ==, ENDING_NONE);
    pass_time(f, 1);
    g_assert_cmpint(ending(f), ==, ENDING_TIME);
}

static void test_silence_stops_the_clock_until_the_next_move(Fixture *f, gconstpointer data)
{
    pass_time(f, 5000);
    f->now += 3600000; /* asleep */
    party_settle(&f->party, f->now);
    pass_time(f, 100000);
    g_assert_cmpint(party_time_left(&f->party, BLACK, f->now), ==, 60000 - 5000 - SILENCE_MS);
    g_assert_cmpint(party_running_clock(&f->party, f->now), ==, COLOUR_NONE);
    black_moves(f, "a3");
    g_assert_cmpint(party_running_clock(&f->party, f->now), ==, WHITE);
}

static void test_a_claim_on_time_allows_for_lag_and_grace(Fixture *f, gconstpointer data)
{
    black_moves(f, "a3");
    pass_time(f, 11000);
    white_signs(f, ENTRY_MOVE, "o3", 0); /* 10 s go unreported */
    black_moves(f, "a5");
    pass_time(f, 62000 - 10000 + LAG_ALLOWANCE_MS + CLAIM_GRACE_MS);
    g_assert_false(party_opponent_is_late(&f->party, f->now));
    pass_time(f, 1);
    g_assert_true(party_opponent_is_late(&f->party, f->now));
    white_signs(f, ENTRY_MOVE, "o5", 0);
    g_assert_true(party_opponent_is_late(&f->party, f->now));
}

static void return_to_a_claim(Fixture *f, Milliseconds absence)
{
    party_forget_link(&f->party, f->now);
    f->now += absence;
    party_heard(&f->party, f->now);
    Heads heads = match_heads(f->party.match);
    heads.claims[WHITE]++;
    party_receive_heads(&f->party, &heads, f->now);
    white_signs(f, ENTRY_CLAIM, "absence", 0);
}

static void test_only_a_true_claim_is_countersigned(Fixture *f, gconstpointer data)
{
    return_to_a_claim(f, 30000);
    g_assert_cmpint(ending(f), ==, ENDING_NONE);
    f->party.stayed = TRUE;
    return_to_a_claim(f, ABSENCE_MS);
    g_assert_cmpint(ending(f), ==, ENDING_NONE);
    return_to_a_claim(f, ABSENCE_MS);
    g_assert_cmpint(ending(f), ==, ENDING_ABSENCE);
    g_assert_null(match_claim(f->party.match));
}

static void test_nothing_is_signed_after_a_restart_until_heads_come(Fixture *f, gconstpointer data)
{
    f->party = party_restored(f->party.match, BLACK, &f->signer, f->now);
    g_assert_false(party_sign(&f->party, ENTRY_MOVE, "a3", f->now, NULL));
    resync(f);
    black_moves(f, "a3");
}

static void add(const char *name, void (*test)(Fixture *, gconstpointer))
{
    g_test_add(name, Fixture, NULL, set_up, test, tear_down);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_assert_cmpint(sodium_init(), >=, 0);
    add("/party/the-flag-falls-at-zero", test_the_flag_falls_at_zero);
    add("/party/silence-stops-the-clock", test_silence_stops_the_clock_until_the_next_move);
    add("/party/lag-and-grace", test_a_claim_on_time_allows_for_lag_and_grace);
    add("/party/only-a-true-claim-is-countersigned", test_only_a_true_claim_is_countersigned);
    add("/party/nothing-signed-until-heads",
        test_nothing_is_signed_after_a_restart_until_heads_come);
    return g_test_run();
}
