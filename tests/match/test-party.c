/* Black's program, against an opponent whose entries and timing the test chooses. */
#include "src/match/party.h"
#include "tests/match/table.h"

#include <sodium.h>

typedef struct {
    Signer signer;
    Party party;
    Milliseconds now;
} Fixture;

static void receive(Fixture *f, PartyMessage message)
{
    g_assert_true(party_receive(&f->party, &message, f->now, NULL));
}

static void resync(Fixture *f)
{
    receive(f, (PartyMessage){MESSAGE_SYNC, .sync = {STANCE_LIVE, match_heads(f->party.match)}});
}

/* White has been there throughout. */
static void answer_ask(Fixture *f)
{
    PartyMessage asked = {0}, answer = {MESSAGE_ACCOUNT};
    while (asked.kind != MESSAGE_ASK)
        g_assert_true(party_next_message(&f->party, &asked));
    answer.account = (Account){asked.ask.number, timeline_new(PRESENCE_THERE)};
    answer.account.timeline.now = f->now;
    receive(f, answer);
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
    receive(f, (PartyMessage){MESSAGE_ENTRY, .entry = entry});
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

static void test_a_claim_on_time_allows_for_lag_and_grace(Fixture *f, gconstpointer data)
{
    black_moves(f, "a3");
    pass_time(f, 11000);
    white_signs(f, ENTRY_MOVE, "o3", 0); /* 10 s go unreported */
    black_moves(f, "a5");
    pass_time(f, 62000 - 10000 + LAG_ALLOWANCE_MS + CLAIM_GRACE_MS);
    g_assert_cmpint(party_grounds(&f->party), ==, ENDING_NONE);
    pass_time(f, 1);
    g_assert_cmpint(party_grounds(&f->party), ==, ENDING_TIME);
    white_signs(f, ENTRY_MOVE, "o5", 0);
    g_assert_cmpint(party_grounds(&f->party), ==, ENDING_TIME);
}

static void test_nothing_is_signed_after_a_restart_until_sync(Fixture *f, gconstpointer data)
{
    g_autoptr(GBytes) saved = party_save(&f->party, 1);
    f->party = party_restored(f->party.match, BLACK, &f->signer, saved, (Instant){1, f->now}, 0);
    g_assert_false(party_sign(&f->party, ENTRY_MOVE, "a3", f->now, NULL));
    party_heard(&f->party, f->now);
    resync(f);
    answer_ask(f);
    black_moves(f, "a3");
}

/* Whatever the store holds, the game goes on with clocks that make sense. */
static void test_a_damaged_timeline_is_survived(Fixture *f, gconstpointer data)
{
    g_autoptr(GBytes) saved = party_save(&f->party, 1);
    gsize size = g_bytes_get_size(saved);
    for (gsize bit = 0; bit < 8 * size; bit++) {
        guint8 *bytes = g_memdup2(g_bytes_get_data(saved, NULL), size);
        bytes[bit / 8] ^= 1 << bit % 8;
        g_autoptr(GBytes) damaged = g_bytes_new_take(bytes, size);
        Party party =
            party_restored(f->party.match, BLACK, &f->signer, damaged, (Instant){1, f->now}, 0);
        g_assert_cmpint(party_time_left(&party, BLACK, f->now), <=, 60000);
        g_assert_false(party.may_sign);
    }
}

static void test_the_first_rules_replay_as_signed(Fixture *f, gconstpointer data)
{
    Signer white = signer_of(WHITE);
    match_free(f->party.match);
    Match *match =
        match_from(&f->signer, &white, "gomoku clock=1+10", (Header){.first_rules = TRUE});
    f->party = party_new(match, BLACK, &f->signer, f->now);
    black_moves(f, "a1");
    white_signs(f, ENTRY_MOVE, "o1", 0);
    pass_time(f, 100000); /* it has no clocks now */
    black_moves(f, "a3");
    g_assert_true(party_sign(&f->party, ENTRY_OFFER, "takeback:2", f->now, NULL));
    white_signs(f, ENTRY_AGREE, "takeback:2", 5000);
    g_assert_cmpint(match_time_left(match, BLACK), ==, 70000);
    g_assert_cmpint(match_time_left(match, WHITE), ==, 55000);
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
    add("/party/lag-and-grace", test_a_claim_on_time_allows_for_lag_and_grace);
    add("/party/nothing-signed-until-sync", test_nothing_is_signed_after_a_restart_until_sync);
    add("/party/a-damaged-timeline", test_a_damaged_timeline_is_survived);
    add("/party/the-first-rules", test_the_first_rules_replay_as_signed);
    return g_test_run();
}
