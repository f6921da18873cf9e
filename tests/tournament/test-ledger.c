#include "src/common/error.h"
#include "src/view/tournament/report.h"
#include "tests/tournament/club.h"

#include <sodium.h>

static const char swiss[] = "gomoku format=swiss rounds=3";
static const LedgerEntry first_round = {LEDGER_ROUND, .pair_count = 2,
                                        .pairs = {{{0, 1}}, {{2, 3}}}};

static void assert_refused(Ledger *ledger, const LedgerEntry *entry, const char *cause)
{
    g_autoptr(GError) error = NULL;
    guint length = ledger->entries->len;
    g_assert_false(club_try(ledger, entry, &error));
    if (!strstr(error->message, cause))
        g_error("“%s” does not say “%s”", error->message, cause);
    g_assert_cmpuint(ledger->entries->len, ==, length);
}

static gboolean takes_record(Ledger *ledger, const Match *match)
{
    g_autoptr(GBytes) proof = proof_write(match);
    return club_try(ledger, &(LedgerEntry){LEDGER_RECORD, .proof = proof}, NULL);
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
    club_append(copy, &(LedgerEntry){LEDGER_PAUSE});
    club_append(ledger, &(LedgerEntry){LEDGER_CLOSE});
    g_assert_false(ledger_receive(copy, ledger->entries->pdata[last + 1], &error));
    g_assert_error(error, PARLOUR_ERROR, PARLOUR_ERROR_FORKED);
    assert_refused(ledger, &(LedgerEntry){LEDGER_PAUSE}, "is over");
}

static void test_nobody_is_entered_without_asking(void)
{
    g_autoptr(Ledger) ledger = club_open(swiss, 0);
    LedgerEntry entry = club_entry(ledger, 0, "Sam"), renamed = entry;
    strcpy(renamed.name, "Fool");
    assert_refused(ledger, &renamed, "did not ask");
    club_append(ledger, &entry);
    club_append(ledger, &(LedgerEntry){LEDGER_LEAVE, .player = 0, .status = ENTRANT_WITHDREW});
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
    for (guint game_number = 0; game_number < 2; game_number++)
        club_append(ledger, &(LedgerEntry){LEDGER_RULING, .game_number = game_number,
                                           .winner = WINNER_DRAW});
    assert_refused(ledger, &first_round, "");
    assert_refused(
        ledger, &(LedgerEntry){LEDGER_ROUND, .pair_count = 2, .pairs = {{{0, 2}}, {{1, 9}}}}, "");
    club_append(ledger,
                &(LedgerEntry){LEDGER_ROUND, .pair_count = 2, .pairs = {{{0, 2}}, {{1, 3}}}});
}

static void test_a_record_replaces_a_forfeit_but_not_a_ruling(void)
{
    g_autoptr(Ledger) ledger = club_start(swiss, 4);
    club_append(ledger, &first_round);
    const PairedGame *paired = tournament_game(&ledger->tournament, 0);
    g_autoptr(Match) unfinished = club_match(ledger, 0), elsewhere = club_game(ledger, 1, TRUE);
    g_autoptr(Match) claimed = club_game(ledger, 0, FALSE), final = club_game(ledger, 0, TRUE);
    g_assert_false(takes_record(ledger, unfinished));
    g_assert_false(takes_record(ledger, elsewhere));

    club_append(ledger, &(LedgerEntry){LEDGER_FORFEIT, .winner = WINNER_WHITE});
    g_assert_true(takes_record(ledger, claimed));
    g_assert_true(paired->basis == BASIS_CLAIM && paired->winner == WINNER_BLACK && !paired->final);
    g_assert_false(takes_record(ledger, claimed));
    assert_refused(ledger, &(LedgerEntry){LEDGER_FORFEIT, .winner = WINNER_WHITE}, "does not fit");

    club_append(ledger, &(LedgerEntry){LEDGER_RULING, .winner = WINNER_DRAW});
    g_assert_true(takes_record(ledger, final));
    g_assert_true(paired->winner == WINNER_DRAW && paired->played == WINNER_BLACK && paired->final);
    g_assert_cmpuint(paired->game->length, ==, 5);
    g_assert_false(takes_record(ledger, final));
}

static void assert_reported(const Ledger *ledger, const char *format, const char *part,
                            gboolean has)
{
    g_autofree char *text = report_find(format)->write(&ledger->tournament, NULL);
    if ((strstr(text, part) != NULL) != has)
        g_error("“%s” is %sin: %s", part, has ? "not " : "", text);
}

static void test_a_ruling_can_be_made_and_undone_after_the_end(void)
{
    g_autoptr(Ledger) ledger = club_start(swiss, 4);
    club_append(ledger, &first_round);
    club_append(ledger, &(LedgerEntry){LEDGER_FORFEIT, .game_number = 1, .winner = WINNER_WHITE});
    club_append(ledger, &(LedgerEntry){LEDGER_CLOSE});
    const PairedGame *played = tournament_game(&ledger->tournament, 0), *forfeited = played + 1;
    g_autoptr(Match) final = club_game(ledger, 0, TRUE);
    g_assert_true(takes_record(ledger, final));
    assert_refused(ledger, &(LedgerEntry){LEDGER_UNDO}, "no ruling");

    for (guint game_number = 0; game_number < 2; game_number++)
        club_append(ledger, &(LedgerEntry){LEDGER_RULING, .game_number = game_number,
                                           .winner = WINNER_DRAW});
    assert_reported(ledger, "html", "½–½<small>Ruling (played: 1–0)", TRUE);
    assert_reported(ledger, "html", "½–½<small>Ruling (forfeit: 0–1)", TRUE);
    for (guint game_number = 0; game_number < 2; game_number++)
        club_append(ledger, &(LedgerEntry){LEDGER_UNDO, .game_number = game_number});
    g_assert_true(played->basis == BASIS_RECORD && played->winner == WINNER_BLACK);
    g_assert_true(forfeited->basis == BASIS_FORFEIT && forfeited->winner == WINNER_WHITE);
}

static void test_undoing_reopens_a_game_only_in_its_round(void)
{
    g_autoptr(Ledger) ledger = club_start(swiss, 4);
    club_append(ledger, &first_round);
    club_append(ledger, &(LedgerEntry){LEDGER_RULING, .winner = WINNER_DRAW});
    club_append(ledger, &(LedgerEntry){LEDGER_UNDO});
    g_assert_cmpuint(tournament_count_pending(&ledger->tournament), ==, 2);

    for (guint game_number = 0; game_number < 2; game_number++)
        club_append(ledger, &(LedgerEntry){LEDGER_RULING, .game_number = game_number,
                                           .winner = WINNER_DRAW});
    club_append(ledger,
                &(LedgerEntry){LEDGER_ROUND, .pair_count = 2, .pairs = {{{0, 2}}, {{1, 3}}}});
    assert_refused(ledger, &(LedgerEntry){LEDGER_UNDO}, "later ones");
}

static void test_a_new_name_replaces_the_old_in_every_export(void)
{
    g_autoptr(Ledger) ledger = club_start(swiss, 4);
    club_append(ledger, &(LedgerEntry){LEDGER_NAME, .player = 0, .name = "Rude"});
    club_append(ledger, &first_round);
    g_autoptr(Match) final = club_game(ledger, 0, TRUE);
    g_assert_true(takes_record(ledger, final));
    assert_reported(ledger, "sgf", "PB[Rude]", TRUE);
    club_append(ledger, &(LedgerEntry){LEDGER_CLOSE});

    club_append(ledger, &(LedgerEntry){LEDGER_NAME, .player = 0, .name = "Maya", .fixed = TRUE});
    for (const char *const *format = (const char *[]){"csv", "html", "sgf", NULL}; *format;
         format++) {
        assert_reported(ledger, *format, "Rude", FALSE);
        assert_reported(ledger, *format, "Maya", TRUE);
    }
    assert_refused(ledger, &(LedgerEntry){LEDGER_NAME, .player = 4, .name = "Maya"},
                   "does not fit");
    assert_refused(ledger, &(LedgerEntry){LEDGER_NAME, .name = "M\033[2J"}, "malformed");
}

static void test_labels_follow_names(void)
{
    g_autoptr(Ledger) ledger = club_open(swiss, 2);
    const Entrant *first = tournament_entrant(&ledger->tournament, 0);
    club_append(ledger, &(LedgerEntry){LEDGER_NAME, .player = 1, .name = "a"});
    g_assert_true(g_str_has_prefix(first->label, "A#"));
    for (int times = 1; times < MAX_RENAMES; times++)
        club_append(ledger, &(LedgerEntry){LEDGER_NAME, .player = 1, .name = "Bo"});
    g_assert_cmpstr(first->label, ==, "A");
    assert_refused(ledger, &(LedgerEntry){LEDGER_NAME, .player = 1, .name = "Cy"}, "at most");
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
    g_test_add_func("/ledger/a-ruling-can-be-made-and-undone-after-the-end",
                    test_a_ruling_can_be_made_and_undone_after_the_end);
    g_test_add_func("/ledger/undoing-reopens-a-game-only-in-its-round",
                    test_undoing_reopens_a_game_only_in_its_round);
    g_test_add_func("/ledger/a-new-name-replaces-the-old-in-every-export",
                    test_a_new_name_replaces_the_old_in_every_export);
    g_test_add_func("/ledger/labels-follow-names", test_labels_follow_names);
    return g_test_run();
}
