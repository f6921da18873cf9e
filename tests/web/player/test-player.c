/* A guest as a player, with the host and the others in the same process. */
#include "src/app/chat/chat.h"
#include "src/app/games/computer.h"
#include "src/app/ratings/ratings.h"
#include "src/app/roster/hosting.h"
#include "src/command/table.h"
#include "src/session/record.h"
#include "src/store/chat.h"
#include "src/store/ratings.h"
#include "src/store/tournaments.h"
#include "src/view/library/signed-game.h"
#include "tests/app/rig.h"
#include "tests/tournament/club.h"

static void assert_row(const Seat *viewer, const Seat *seen, const char *expected)
{
    rig_settle();
    g_autofree char *text = player_describe(roster_player(viewer->app->roster, &seen->key));
    g_assert_cmpstr(text, ==, expected);
}

static void test_rows_name_the_host(void)
{
    g_autoptr(Seat) ada = seat_new("Ada");
    g_autoptr(Seat) bo = seat_new("Bo");
    g_autoptr(Seat) gus = seat_new_guest("Gus", ada);
    rig_meet(bo, gus);
    g_autofree char *absent = g_strdup_printf("Guest of Ada#%.4s · Free", key_hex(&ada->key).text);
    assert_row(bo, gus, absent);

    rig_meet(bo, ada);
    assert_row(bo, gus, "Guest of Ada · Free");
    roster_set_off_screen(gus->app->roster, TRUE);
    rig_type(ada, "/name Ida");
    assert_row(bo, gus, "Guest of Ida · Away from the screen · Free");

    g_autoptr(json_t) host = hosting_describe(ada->app->roster);
    g_assert_false(hosting_is_vouched(gus->app->roster, host));
    g_autoptr(json_t) anothers = hosting_vouch(ada->app->roster, &bo->key);
    g_autoptr(json_t) strangers = hosting_vouch(bo->app->roster, &gus->key);
    g_autoptr(json_t) own = hosting_vouch(ada->app->roster, &gus->key);
    g_assert_false(hosting_take_voucher(gus->app->roster, anothers));
    g_assert_false(hosting_take_voucher(gus->app->roster, strangers));
    g_assert_true(hosting_take_voucher(gus->app->roster, own));
    g_assert_true(hosting_is_vouched(gus->app->roster, host));
}

static const Match *on_board(const Seat *seat)
{
    return session_match(games_session(seat->app->games));
}

static gboolean is_final(const Seat *seat)
{
    return match_outcome(on_board(seat)).standing == STANDING_FINAL;
}

static void play_out(Seat *first, Seat *second)
{
    rig_until(games_is_playing(first->app->games) && games_is_playing(second->app->games));
    gboolean begins = session_is_my_turn(games_live(first->app->games));
    rig_type(begins ? first : second, "/move h8");
    rig_type(begins ? second : first, "/move h9");
    rig_type(first, "/resign");
    rig_until(is_final(first) && is_final(second));
}

static void challenge(Seat *challenger, Seat *other)
{
    g_autofree char *line = g_strdup_printf("/challenge #%s gomoku", key_hex(&other->key).text);
    rig_type(challenger, line);
    rig_type(other, "/accept");
}

static int rated_games(const Seat *viewer, const Seat *seat)
{
    return ratings_find(viewer->app->ratings, &seat->key, NULL).games;
}

static char *verdict_on(const Seat *seat)
{
    g_autofree char *record = record_write(on_board(seat));
    g_autoptr(Match) match = record_read(record, NULL);
    return signed_game_verdict(match);
}

static void test_a_game_with_the_host_is_unrated(void)
{
    g_autoptr(Seat) ada = seat_new("Ada");
    g_autoptr(Seat) bo = seat_new("Bo");
    g_autoptr(Seat) gus = seat_new_guest("Gus", ada);
    rig_meet(ada, gus);
    rig_meet(bo, gus);

    challenge(ada, gus);
    play_out(ada, gus);
    g_assert_cmpint(rated_games(ada, ada) + rated_games(gus, gus), ==, 0);
    g_autofree char *with_host = verdict_on(ada);
    g_assert_nonnull(strstr(with_host, "Gus was a guest of Ada, whose computer signed"));
    g_assert_nonnull(strstr(with_host, "unrated"));

    challenge(gus, bo);
    play_out(gus, bo);
    g_assert_cmpint(rated_games(bo, gus), ==, 1);
    g_assert_cmpint(rated_games(gus, gus), ==, 1);
    g_autofree char *with_other = verdict_on(bo);
    g_assert_nonnull(strstr(with_other, "Gus was a guest of Ada"));
    g_assert_null(strstr(with_other, "unrated"));

    rig_type(gus, "/local gomoku");
    g_autofree char *alone = verdict_on(gus);
    g_assert_nonnull(strstr(alone, "was a guest of Ada"));
}

static void count_result(const RatedResult *result, gpointer count)
{
    ++*(int *)count;
}

/* The first player is a guest of the one with that number. */
static int rated_in_a_tournament(int host)
{
    g_autoptr(Ledger) ledger = club_start("gomoku format=round-robin", 2);
    club_append(ledger, &(LedgerEntry){LEDGER_ROUND, .pair_count = 1, .pairs = {{{0, 1}}}});
    g_autoptr(Match) plain = club_match(ledger, 0);
    Header header = *match_header(plain);
    Signer black = signer_of(BLACK), white = signer_of(WHITE), hosts = signer_of(host);
    header.vouchers[BLACK] = voucher_issue(&hosts, "Host", &black.key);
    voucher_countersign(&header.vouchers[BLACK], &black);
    g_autoptr(GBytes) bytes = header_encode(&header);
    Hash id = hash_of_bytes(bytes);
    Signature signatures[] = {signature_make(&black, SIGNED_HEADER, &id),
                              signature_make(&white, SIGNED_HEADER, &id)};
    g_autoptr(Match) match = match_new(bytes, signatures, NULL);
    club_play(match, BLACK, ENTRY_MOVE, "h8");
    club_play(match, WHITE, ENTRY_MOVE, "h9");
    club_play(match, WHITE, ENTRY_RESIGN, "");
    club_play(match, BLACK, ENTRY_RESULT, "black");
    club_play(match, WHITE, ENTRY_RESULT, "black");
    g_autoptr(GBytes) proof = proof_write(match);
    club_append(ledger, &(LedgerEntry){LEDGER_RECORD, .proof = proof});

    g_autoptr(Store) store = store_open_in_memory();
    store_save_tournament(store, &ledger->tournament, (TournamentNotes){0}, ledger->entries, 0);
    int count = 0;
    store_read_rated(store, &(RatedCursor){0}, count_result, &count);
    return count;
}

static void test_so_is_one_in_a_tournament(void)
{
    g_assert_cmpint(rated_in_a_tournament(WHITE), ==, 0);
    g_assert_cmpint(rated_in_a_tournament(ORGANISER), ==, 1);
}

/* Marking a row is a decision about what a stranger's phone may do, so each is named here too. */
static void test_only_these_rows_are_for_guests(void)
{
    static const char allowed[] =
        ",abort,accept,adjourn,block,cancel,challenge,challenge-back,chat close,chat open,"
        "chat read,claim,clear,close,close-table,computer,decline,dismiss-missed,dnd,dots,draw,"
        "history,join,keep,lobby,local,move,move-in,msg,mute,open,opponent,rematch,remember,"
        "resign,restart,resume,retry,rules,say,sound,takeback,tournament,tournament join,"
        "tournament leave,tournament list,tournament pairings,tournament recall,"
        "tournament standings,unblock,undo,unmute,unwatch,verify,watch,";
    g_autoptr(Seat) ada = seat_new("Ada");
    g_autoptr(Seat) gus = seat_new_guest("Gus", ada);
    const Command *row;
    for (gsize i = 0; (row = table_at(i)); i++) {
        g_autofree char *word = g_strdup_printf(",%s,", row->name);
        for (Audience asker = AUDIENCE_OWNER; asker <= AUDIENCE_GUESTS; asker++) {
            g_autoptr(GError) error = NULL;
            command_run(gus->app, asker, &(Request){row->name}, NULL, &error);
            gboolean barred = error && g_str_has_prefix(error->message, "Only the owner");
            if (barred == (strstr(allowed, word) != NULL))
                g_error("“%s” is %s guests", row->name, barred ? "barred to" : "open to");
        }
    }
}

static void test_the_computer_goes_up_to_level_6(void)
{
    g_autoptr(Seat) ada = seat_new("Ada");
    g_autoptr(Seat) gus = seat_new_guest("Gus", ada);
    profile_set(settings_profile(gus->app->settings), "computer", "engines", "gtp:false");
    rig_refused(gus, "/computer reversi engine=1", "Only the owner");
    rig_refused(gus, "/computer reversi level=1 ENGINE=1", "Only the owner");
    rig_refused(gus, "/computer reversi level=7", "from 1 to 6");
    rig_refused(gus, "/opponent level:7", "from 1 to 6");
    rig_refused(gus, "/opponent gtp:false", "from 1 to 6");
    rig_type(gus, "/opponent level:6");
    for (gsize i = 0; game_at(i); i++) {
        g_autofree char *line =
            g_strdup_printf("/computer %s level=%d colour=white", game_at(i)->name, i ? 1 : 6);
        rig_type(gus, line);
        rig_until(match_ply(on_board(gus)) > 0 || games_computer_trouble(gus->app->games));
        g_assert_null(games_computer_trouble(gus->app->games));
    }
    rig_refused(gus, "/hint", "Only the owner");
}

static void test_settings_cannot_grow_without_end(void)
{
    g_autoptr(Seat) ada = seat_new("Ada");
    g_autofree char *value = g_strnfill(MAX_INPUT_LINE, '\\');
    int kept = 0;
    for (char key[] = "a"; *key <= 'z'; key[0]++)
        kept += command_run(ada->app, AUDIENCE_GUESTS, &(Request){"remember", {key, value}}, NULL,
                            NULL);
    gsize size;
    g_free(g_key_file_to_data(settings_profile(ada->app->settings)->settings, &size, NULL));
    g_assert_cmpint(kept, >, 0);
    g_assert_cmpuint(size, <, MAX_SETTINGS_FILE);
}

static void test_host_and_guest_stay_together(void)
{
    g_autoptr(Seat) ada = seat_new("Ada");
    g_autoptr(Seat) bo = seat_new("Bo");
    g_autoptr(Seat) gus = seat_new_guest("Gus", ada);
    rig_meet(ada, gus);
    rig_meet(bo, gus);
    rig_refused(gus, "/block Ada", "mute");
    rig_refused(ada, "/block Gus", "your guest");
    challenge(bo, gus);
    rig_refused(ada, "/room join red fox nine", "Your guest Gus is in a game");
    play_out(bo, gus);
    rig_type(ada, "/room join red fox nine");

    g_autoptr(json_t) host = hosting_describe(ada->app->roster);
    g_autofree char *text = json_write(host, 0);
    g_assert_null(strstr(text, "fox"));
    g_assert_true(hosting_follow(gus->app->roster, host));
    g_assert_null(roster_player(gus->app->roster, &bo->key));
    rig_until(!roster_player(ada->app->roster, &gus->key));
    rig_meet(ada, gus);
}

static void test_private_chat_can_be_forgotten(void)
{
    g_autoptr(Seat) ada = seat_new("Ada");
    g_autoptr(Seat) gus = seat_new_guest("Gus", ada);
    rig_meet(ada, gus);
    rig_type(ada, "/msg Gus a secret");
    g_assert_cmpuint(chat_open_conversation(gus->app->chat, &ada->key)->lines->len, ==, 1);
    chat_forget_private(gus->app->chat);
    g_assert_cmpuint(chat_private_conversations(gus->app->chat)->len, ==, 0);
    g_assert_cmpuint(chat_open_conversation(gus->app->chat, &ada->key)->lines->len, ==, 0);
}

static void add_size(const StoredLine *line, gpointer size)
{
    *(gsize *)size += strlen(line->text);
}

static gsize chat_size(const Seat *seat, const Seat *with)
{
    gsize size = 0;
    store_read_chat(settings_store(seat->app->settings), &with->key, G_MAXINT, add_size, &size);
    return size;
}

static void test_a_flood_of_chat_pushes_out_only_itself(void)
{
    g_autoptr(Seat) ada = seat_new("Ada");
    g_autoptr(Seat) bo = seat_new("Bo");
    g_autoptr(Seat) gus = seat_new_guest("Gus", ada);
    rig_meet(ada, gus);
    rig_meet(bo, gus);
    rig_type(ada, "/msg Gus hello");
    rig_until(chat_size(gus, ada) > 0);

    g_autofree char *text = g_strnfill(MAX_CHAT_CHARACTERS, 'x');
    for (int id = 1; id <= MAX_GUEST_CHAT / MAX_CHAT_CHARACTERS; id++)
        store_save_chat(settings_store(gus->app->settings),
                        &(StoredLine){bo->key, id, FALSE, text, time_unix()}, NULL);
    gsize flood = chat_size(gus, bo);
    rig_type(bo, "/msg Gus more");
    rig_until(chat_size(gus, bo) != flood);
    g_assert_cmpuint(chat_size(gus, bo), <, flood);
    g_assert_cmpuint(chat_size(gus, bo), >, flood / 2);
    g_assert_cmpuint(chat_size(gus, ada), ==, strlen("hello"));
}

int main(int argc, char **argv)
{
    rig_init(&argc, &argv);
    g_test_add_func("/guest/rows-name-the-host", test_rows_name_the_host);
    g_test_add_func("/guest/unrated", test_a_game_with_the_host_is_unrated);
    g_test_add_func("/guest/unrated-in-a-tournament", test_so_is_one_in_a_tournament);
    g_test_add_func("/guest/only-these-rows", test_only_these_rows_are_for_guests);
    g_test_add_func("/guest/computer", test_the_computer_goes_up_to_level_6);
    g_test_add_func("/guest/settings-are-bounded", test_settings_cannot_grow_without_end);
    g_test_add_func("/guest/stays-with-the-host", test_host_and_guest_stay_together);
    g_test_add_func("/guest/forgets-private-chat", test_private_chat_can_be_forgotten);
    g_test_add_func("/guest/chat-is-bounded", test_a_flood_of_chat_pushes_out_only_itself);
    return g_test_run();
}
