#include "src/common/error.h"
#include "tests/tournament/club.h"

#include <sodium.h>

static const char swiss[] = "gomoku format=swiss rounds=3";
static const Minute first_round = {MINUTE_ROUND, .pair_count = 2, .pairs = {{{0, 1}}, {{2, 3}}}};

static void assert_refused(Ledger *ledger, const Minute *minute, const char *cause)
{
    g_autoptr(GError) error = NULL;
    guint length = ledger->entries->len;
    g_assert_false(club_try(ledger, minute, &error));
    if (!strstr(error->message, cause))
        g_error("“%s” does not say “%s”", error->message, cause);
    g_assert_cmpuint(ledger->entries->len, ==, length);
}

static gboolean takes_record(Ledger *ledger, const Match *match)
{
    g_autoptr(GBytes) proof = proof_write(match);
    return club_try(ledger, &(Minute){MINUTE_RECORD, .proof = proof}, NULL);
}

static Ledger *copy_of(const Ledger *ledger, guint length)
{
    Ledger *copy = ledger_new(&ledger->tournament.id);
    for (guint i = 0; i < length; i++)
        g_assert_true(ledger_receive(copy, ledger->entries->pdata[i], NULL));
    return copy;
}

static GBytes *with_bit_flipped(GBytes *bytes, gsize index)
{
    guint8 *data = g_memdup2(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    data[index] ^= 1;
    return g_bytes_new_take(data, g_bytes_get_size(bytes));
}

static void test_no_byte_of_a_proof_can_be_changed(void)
{
    g_autoptr(Ledger) ledger = club_open(swiss, 2);
    g_autoptr(Match) match = club_game(ledger, 0, TRUE);
    g_autoptr(GBytes) proof = proof_write(match);
    g_autoptr(Match) read = proof_read(proof, NULL);
    g_assert_cmpint(match_outcome(read).standing, ==, STANDING_FINAL);
    g_assert_cmpint(match_ply(read), ==, 5);

    for (gsize i = 0; i < g_bytes_get_size(proof); i++) {
        g_autoptr(GBytes) changed = with_bit_flipped(proof, i);
        g_assert_null(proof_read(changed, NULL));
        g_autoptr(GBytes) cut = g_bytes_new_from_bytes(proof, 0, i);
        g_autoptr(Match) part = proof_read(cut, NULL);
        g_assert_true(!part || match_entry_count(part) == 0);
    }
}

static void test_a_proof_keeps_claims_and_evidence(void)
{
    g_autoptr(Ledger) ledger = club_open(swiss, 2);
    g_autoptr(Match) match = club_match(ledger, 0);
    club_play(match, BLACK, ENTRY_MOVE, "h8");
    club_play(match, WHITE, ENTRY_MOVE, "h9");
    club_play(match, BLACK, ENTRY_MOVE, "h7");
    club_play(match, BLACK, ENTRY_CLAIM, "absence");
    g_autoptr(GBytes) claimed = proof_write(match);
    g_autoptr(Match) read = proof_read(claimed, NULL);
    g_assert_cmpint(match_outcome(read).ending, ==, ENDING_ABSENCE);

    club_play(match, WHITE, ENTRY_OFFER, "takeback:1");
    g_autoptr(GBytes) fouled = proof_write(match);
    g_autoptr(Match) again = proof_read(fouled, NULL);
    g_assert_cmpint(match_outcome(again).ending, ==, ENDING_FOUL);
    g_assert_cmpint(match_outcome(again).winner, ==, WINNER_BLACK);
}

static void test_only_the_organiser_appends_and_in_order(void)
{
    g_autoptr(Ledger) ledger = club_start(swiss, 4);
    club_append(ledger, &first_round);
    guint last = ledger->entries->len - 1;
    g_autoptr(Ledger) copy = copy_of(ledger, last);
    GBytes *entry = ledger->entries->pdata[last];
    for (gsize i = 0; i < g_bytes_get_size(entry); i++) {
        g_autoptr(GBytes) changed = with_bit_flipped(entry, i);
        g_assert_false(ledger_receive(copy, changed, NULL));
    }
    Signer player = signer_of(0);
    g_assert_false(ledger_append(copy, &first_round, &player, 0, NULL));
    g_assert_false(ledger_receive(copy, ledger->entries->pdata[last - 1], NULL));

    g_autoptr(Ledger) other = club_open(swiss, 0);
    g_autoptr(Ledger) expecting = ledger_new(&ledger->tournament.id);
    g_assert_false(ledger_receive(expecting, other->entries->pdata[0], NULL));

    g_autoptr(GError) error = NULL;
    club_append(copy, &(Minute){MINUTE_PAUSE});
    club_append(ledger, &(Minute){MINUTE_CLOSE});
    g_assert_false(ledger_receive(copy, ledger->entries->pdata[last + 1], &error));
    g_assert_error(error, PARLOUR_ERROR, PARLOUR_ERROR_FORKED);
    assert_refused(ledger, &(Minute){MINUTE_PAUSE}, "is over");
}

static void test_nobody_is_entered_without_asking(void)
{
    g_autoptr(Ledger) ledger = club_open(swiss, 0);
    Minute entry = club_entry(ledger, 0, "Sam"), renamed = entry;
    strcpy(renamed.name, "Fool");
    assert_refused(ledger, &renamed, "did not ask");
    club_append(ledger, &entry);
    club_append(ledger, &(Minute){MINUTE_LEAVE, .player = 0, .status = ENTRANT_WITHDREW});
    assert_refused(ledger, &entry, "did not ask");

    entry = club_entry(ledger, 1, "sam");
    club_append(ledger, &entry);
    g_assert_true(g_str_has_prefix(tournament_entrant(&ledger->tournament, 0)->label, "Sam#"));
    g_assert_true(g_str_has_prefix(tournament_entrant(&ledger->tournament, 1)->label, "sam#"));
    entry = club_entry(ledger, 2, "S\033[2Jam");
    assert_refused(ledger, &entry, "malformed");

    for (int player = 2; player < MAX_ENTRANTS; player++) {
        entry = club_entry(ledger, player, "Sam");
        club_append(ledger, &entry);
    }
    entry = club_entry(ledger, MAX_ENTRANTS, "Late");
    assert_refused(ledger, &entry, "full");
}

static void test_pairings_must_be_legal(void)
{
    g_autoptr(Ledger) open = club_open(swiss, 4), ledger = club_start(swiss, 4);
    assert_refused(open, &first_round, "does not fit");
    club_append(ledger, &first_round);
    assert_refused(ledger, &first_round, "");
    for (guint bout = 0; bout < 2; bout++)
        club_append(ledger, &(Minute){MINUTE_RULING, .bout = bout, .winner = WINNER_DRAW});
    assert_refused(ledger, &first_round, "");
    assert_refused(ledger, &(Minute){MINUTE_ROUND, .pair_count = 2, .pairs = {{{0, 2}}, {{1, 9}}}},
                   "");
    club_append(ledger, &(Minute){MINUTE_ROUND, .pair_count = 2, .pairs = {{{0, 2}}, {{1, 3}}}});
}

static void test_a_record_replaces_a_forfeit_but_not_a_ruling(void)
{
    g_autoptr(Ledger) ledger = club_start(swiss, 4);
    club_append(ledger, &first_round);
    const Bout *bout = tournament_bout(&ledger->tournament, 0);
    g_autoptr(Match) unfinished = club_match(ledger, 0), elsewhere = club_game(ledger, 1, TRUE);
    g_autoptr(Match) claimed = club_game(ledger, 0, FALSE), final = club_game(ledger, 0, TRUE);
    g_assert_false(takes_record(ledger, unfinished));
    g_assert_false(takes_record(ledger, elsewhere));

    club_append(ledger, &(Minute){MINUTE_FORFEIT, .winner = WINNER_WHITE});
    g_assert_true(takes_record(ledger, claimed));
    g_assert_true(bout->basis == BASIS_CLAIM && bout->winner == WINNER_BLACK && !bout->final);
    g_assert_false(takes_record(ledger, claimed));
    assert_refused(ledger, &(Minute){MINUTE_FORFEIT, .winner = WINNER_WHITE}, "does not fit");

    club_append(ledger, &(Minute){MINUTE_RULING, .winner = WINNER_DRAW});
    g_assert_true(takes_record(ledger, final));
    g_assert_true(bout->winner == WINNER_DRAW && bout->played == WINNER_BLACK && bout->final);
    g_assert_cmpuint(bout->game->length, ==, 5);
    g_assert_false(takes_record(ledger, final));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_assert_cmpint(sodium_init(), >=, 0);
    g_test_add_func("/proof/no-byte-can-be-changed", test_no_byte_of_a_proof_can_be_changed);
    g_test_add_func("/proof/keeps-claims-and-evidence", test_a_proof_keeps_claims_and_evidence);
    g_test_add_func("/ledger/only-the-organiser-appends-and-in-order",
                    test_only_the_organiser_appends_and_in_order);
    g_test_add_func("/ledger/nobody-is-entered-without-asking",
                    test_nobody_is_entered_without_asking);
    g_test_add_func("/ledger/pairings-must-be-legal", test_pairings_must_be_legal);
    g_test_add_func("/ledger/a-record-replaces-a-forfeit-but-not-a-ruling",
                    test_a_record_replaces_a_forfeit_but_not_a_ruling);
    return g_test_run();
}
