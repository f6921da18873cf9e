#include "tests/web/server/stage.h"

static void test_code(void)
{
    g_autoptr(Stage) stage = stage_new();
    Page *page = page_new(stage, 1);
    assert_outcome(page_join_with(page, "bakot-mirum", "Zoë", ""), "code");
    assert_outcome(page_join_with(page, "", "Zoë", ""), "code");
    assert_outcome(page_join(page, " \u200b "), "name");
    g_assert_cmpuint(stage->processes->len, ==, 0);

    assert_outcome(page_join_with(page, " Bakot　ＭＩＲＵＮ. ", " Zoë ", ""), "welcome");
    const Process *player = stage->processes->pdata[0];
    const json_t *start = json_array_get(player->told, 0);
    g_assert_true(json_text_is(start, "name", "Zoë") && json_text_is(start, "language", "de"));
    g_assert_true(json_text_is(json_array_get(stage_list(stage, "guests"), 0), "name", "Zoë"));
}

static void test_proof_is_bound(void)
{
    g_autoptr(Stage) stage = stage_new();
    Page *honest = page_new(stage, 1), *copier = page_new(stage, 2);
    Hash proof = seal_proof(&honest->seal, CODE);
    assert_outcome(page_ask(copier, "{'type':'greet','proof':'%s'}", hash_hex(&proof).text),
                   "code");
    const json_t *host = page_ask(honest, "{'type':'greet','proof':'%s'}", hash_hex(&proof).text);
    g_assert_cmpstr(json_get_text(host, "name"), ==, "Ada");
}

static void test_shut(void)
{
    g_autoptr(Stage) stage = stage_new();
    Visit zoe = stage_visit(stage, "Zoë");
    host_says(stage, "{'type':'shut'}");
    assert_outcome(page_join(page_new(stage, 2), "Max"), "shut");
    assert_outcome(page_resume(page_new(stage, 1), zoe.token, FALSE), "welcome");
    host_says(stage, "{'type':'open','code':'other-words'}");
    assert_outcome(page_join(page_new(stage, 2), "Max"), "code");
}

static int guess_until_slowed(Page *page)
{
    int judged = 0;
    while (g_str_equal(outcome(page_join_with(page, "wrong", "Max", "")), "code"))
        judged++;
    return judged;
}

static void test_guesses(void)
{
    g_autoptr(Stage) stage = stage_new();
    Page *guesser = page_new(stage, 1);
    g_assert_cmpint(guess_until_slowed(guesser), ==, 10);
    assert_outcome(page_join(guesser, "Max"), "slow"); /* or the speed would give the code away */
    stage_wait(stage, 2000);
    g_assert_cmpint(guess_until_slowed(guesser), ==, 1);

    for (int device = 2; device < 8; device++)
        guess_until_slowed(page_new(stage, device));
    g_assert_cmpint(guess_until_slowed(page_new(stage, 8)), ==, 1);
    assert_outcome(page_join(page_new(stage, 9), "Zoë"), "welcome");
    stage_wait(stage, 2000);
    assert_outcome(page_join(guesser, "Max"), "welcome");
}

static void test_lost_welcome(void)
{
    g_autoptr(Stage) stage = stage_new();
    Visit zoe = stage_visit(stage, "Zoë");
    g_assert_cmpstr(json_get_text(page_join(zoe.page, "Zoë"), "token"), ==, zoe.token);
    g_assert_cmpuint(stage->processes->len, ==, 1);
}

static void test_newest_tab_wins(void)
{
    g_autoptr(Stage) stage = stage_new();
    Visit zoe = stage_visit(stage, "Zoë");
    const HttpRequest *poll = page_post(zoe.page, "{'type':'poll','seen':0}");
    assert_outcome(page_resume(page_new(stage, 1), zoe.token, FALSE), "welcome");
    assert_outcome(page_read(zoe.page, poll), "elsewhere");
    assert_outcome(page_ask(zoe.page, "{'type':'send','id':1,'message':{}}"), "elsewhere");

    page_reconnect(zoe.page);
    assert_outcome(page_resume(zoe.page, zoe.token, TRUE), "elsewhere");
    assert_outcome(page_resume(zoe.page, zoe.token, FALSE), "welcome");
    g_assert_cmpuint(stage->processes->len, ==, 1);
}

static void test_readmission(void)
{
    g_autoptr(Stage) stage = stage_new();
    Visit zoe = stage_visit(stage, "Zoë");
    Page *again = page_new(stage, 7), *impostor = page_new(stage, 8);
    assert_outcome(page_join(again, "Zoë"), "taken");

    stage_wait(stage, BROWSER_SILENCE_MS);
    const char *number = json_get_text(page_join(again, "zoë"), "number");
    const char *other = json_get_text(page_join(impostor, "Zoë"), "number");
    g_assert_cmpstr(number, !=, other);
    g_assert_true(json_text_is(json_array_get(stage_list(stage, "asking"), 0), "number", number));
    assert_outcome(page_ask(again, "{'type':'send','id':1,'message':{}}"), "asking");
    page_reconnect(again);
    g_assert_cmpstr(json_get_text(page_join(again, "Zoë"), "number"), ==, number);
    g_assert_cmpuint(json_array_size(stage_list(stage, "asking")), ==, 2);

    host_says(stage, "{'type':'readmit','number':'%s','allow':true}", number);
    host_says(stage, "{'type':'readmit','number':'%s','allow':true}", other);
    assert_outcome(page_ask(impostor, "{'type':'poll'}"), "taken");
    const char *token = json_get_text(page_ask(again, "{'type':'poll'}"), "token");
    g_assert_cmpint(count_of(zoe.player->told, "readmitted"), ==, 1);
    g_assert_cmpuint(json_array_size(stage_list(stage, "asking")), ==, 0);
    assert_outcome(page_resume(page_new(stage, 1), zoe.token, FALSE), "removed");
    assert_outcome(page_resume(page_new(stage, 7), token, FALSE), "welcome");
}

/* The private chat must go even if the player ends before it has heard, and must go only once. */
static void test_readmission_outlasts_the_player(void)
{
    g_autoptr(Stage) stage = stage_new();
    stage_visit(stage, "Zoë");
    stage_wait(stage, BROWSER_SILENCE_MS);
    Page *page = page_new(stage, 7);
    host_says(stage, "{'type':'readmit','number':'%s','allow':true}",
              json_get_text(page_join(page, "Zoë"), "number"));
    const char *token = json_get_text(page_ask(page, "{'type':'poll'}"), "token");
    for (guint run = 1; run <= 2; run++) {
        stage_restart(stage);
        page_resume(page_new(stage, 7), token, FALSE);
        const Process *player = stage->processes->pdata[run];
        g_assert_cmpint(json_get_flag(last_of(player->told, "start"), "readmitted"), ==, run == 1);
        player_says(stage, player, "{'type':'page','whole':true,'message':{'snapshot':{}}}");
    }
}

static void test_declined_and_namesake(void)
{
    g_autoptr(Stage) stage = stage_new();
    stage_visit(stage, "Sam");
    stage_wait(stage, BROWSER_SILENCE_MS);
    Page *page = page_new(stage, 7);
    const char *number = json_get_text(page_join(page, "Sam"), "number");
    const HttpRequest *poll = page_post(page, "{'type':'poll'}");
    host_says(stage, "{'type':'readmit','number':'%s','allow':false}", number);
    assert_outcome(page_read(page, poll), "declined");
    assert_outcome(page_join_with(page, CODE, "Sam", ",'someone_else':true"), "welcome");
    g_assert_true(json_text_is(json_array_get(stage_list(stage, "guests"), 1), "name", "Sam 2"));
}

static void test_replaced_name(void)
{
    g_autoptr(Stage) stage = stage_new();
    Visit zoe = stage_visit(stage, "Zoë");
    player_says(stage, zoe.player, "{'type':'status','name':'Merry Otter 123'}");
    stage_restart(stage);
    host_says(stage, "{'type':'open','code':'" CODE "'}");
    assert_outcome(page_join(page_new(stage, 7), "Merry Otter 123"), "asking");
    assert_outcome(page_join(page_new(stage, 8), "Zoë"), "asking");
    const json_t *asker = json_array_get(stage_list(stage, "asking"), 1);
    g_assert_cmpstr(json_get_text(asker, "name"), ==, "Merry Otter 123");
}

static gboolean has_file(const Stage *stage, const char *id, const char *ending)
{
    g_autofree char *path = g_strconcat(stage->folder, "/", id, ending, NULL);
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

static void make_profile(const Stage *stage, const Process *player)
{
    g_autofree char *path = g_build_filename(stage->folder, player->id, "deep", NULL);
    g_assert_cmpint(g_mkdir_with_parents(path, 0700), ==, 0);
}

static void test_forgetting(void)
{
    g_autoptr(Stage) stage = stage_new();
    Visit zoe = stage_visit(stage, "Zoë"), max = stage_visit(stage, "Max");
    make_profile(stage, zoe.player);
    make_profile(stage, max.player);
    assert_outcome(page_ask(zoe.page, "{'type':'forget'}"), "forgotten");
    host_says(stage, "{'type':'remove','id':'%s'}", max.player->id);
    assert_outcome(page_ask(max.page, "{'type':'poll','seen':0}"), "removed");
    assert_outcome(page_resume(page_new(stage, 1), max.token, FALSE), "removed");
    g_assert_cmpuint(json_array_size(stage_list(stage, "guests")), ==, 0);
    g_assert_true(last_of(zoe.player->told, "forget") && has_file(stage, zoe.player->id, ""));

    player_ends(stage, zoe.player);
    g_assert_false(has_file(stage, zoe.player->id, "") || has_file(stage, zoe.player->id, ".json"));
    stage_restart(stage);
    g_assert_false(has_file(stage, max.player->id, ""));
}

static void test_restart(void)
{
    g_autoptr(Stage) stage = stage_new();
    Visit zoe = stage_visit(stage, "Zoë"), max = stage_visit(stage, "Max");
    g_autofree char *path = g_strconcat(stage->folder, "/", zoe.player->id, ".json", NULL);
    g_autofree char *kept = NULL;
    g_assert_true(g_file_get_contents(path, &kept, NULL, NULL));
    g_assert_null(strstr(kept, zoe.token));

    stage_restart(stage);
    g_assert_cmpuint(json_array_size(stage_list(stage, "guests")), ==, 2);
    host_says(stage, "{'type':'rename','id':'%s','name':'Zoë B'}", zoe.player->id);
    assert_outcome(page_ask(zoe.page, "{'type':'poll','seen':0}"), "gone");
    page_reconnect(zoe.page);
    g_assert_cmpstr(json_get_text(page_resume(zoe.page, zoe.token, TRUE), "mailbox"), !=,
                    zoe.mailbox);
    const Process *player = stage->processes->pdata[2];
    g_assert_cmpstr(player->id, ==, zoe.player->id);
    g_assert_true(json_text_is(last_of(player->told, "rename"), "name", "Zoë B"));

    make_profile(stage, zoe.player);
    g_assert_true(g_file_set_contents(path, "{\"name\":", -1, NULL));
    stage_restart(stage);
    g_assert_nonnull(strstr(json_get_text(last_of(stage->host_heard, "warning"), "text"), path));
    g_assert_true(has_file(stage, zoe.player->id, ""));
    assert_outcome(page_resume(page_new(stage, 2), max.token, FALSE), "welcome");
}

static void test_dismissal(void)
{
    g_autoptr(Stage) stage = stage_new();
    Visit zoe = stage_visit(stage, "Zoë");
    host_says(stage, "{'type':'dismiss'}");
    stage_restart(stage);
    g_assert_cmpuint(json_array_size(stage_list(stage, "guests")), ==, 0);
    assert_outcome(page_resume(page_new(stage, 1), zoe.token, FALSE), "welcome");
}

static Visit visit_number(Stage *stage, int number)
{
    /* In letters, since names that differ in a digit can look alike. */
    char name[] = {(char)('a' + number % 8), (char)('a' + number / 8 % 8),
                   (char)('a' + number / 64), '\0'};
    return stage_visit(stage, name);
}

static void test_full_house(void)
{
    g_autoptr(Stage) stage = stage_new();
    Visit playing = visit_number(stage, 0), idle = visit_number(stage, 1);
    player_says(stage, playing.player, "{'type':'status','busy':true}");
    stage_wait(stage, MAKE_ROOM_MS - 1);
    for (int number = 2; number < MAX_GUESTS; number++)
        visit_number(stage, number);
    assert_outcome(page_join(page_new(stage, 999), "Late"), "full");

    stage_wait(stage, 1);
    assert_outcome(page_join(page_new(stage, 999), "Late"), "welcome");
    g_assert_true(idle.player->ending && !playing.player->ending);
    player_ends(stage, idle.player);
    assert_outcome(page_resume(page_new(stage, 1), idle.token, FALSE), "full");
}

static void test_kept_guests(void)
{
    g_autoptr(Stage) stage = stage_new();
    for (int number = 0; number < MAX_KEPT_GUESTS; number++) {
        g_autofree char *path = g_strdup_printf("%s/%016x.json", stage->folder, number);
        const json_t *entry =
            stage_json(stage, "{'name':'x','typed':'x','token_hash':'%064d','seen':%d,'played':%s}",
                       0, number, number < 7 ? "true" : "false");
        g_autofree char *text = json_write(entry, 0);
        g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL);
    }
    stage_restart(stage);
    host_says(stage, "{'type':'open','code':'" CODE "'}");
    Visit zoe = stage_visit(stage, "Zoë");
    player_says(stage, zoe.player, "{'type':'status','busy':true}");
    g_autofree char *own = g_strconcat(stage->folder, "/", zoe.player->id, ".json", NULL);
    g_assert_true(json_get_flag(stage_keep(stage, json_load_file(own, 0, NULL)), "played"));
    for (int number = 0; number < MAX_KEPT_GUESTS; number++) {
        g_autofree char *id = g_strdup_printf("%016x", number);
        g_assert_cmpint(has_file(stage, id, ".json"), ==, number != 7);
    }
}

static void test_hello_flood(void)
{
    g_autoptr(Stage) stage = stage_new();
    Visit zoe = stage_visit(stage, "Zoë");
    Page *typing = page_new(stage, 5), *flooder = page_new(stage, 0);
    g_assert_cmpstr(flooder->address, ==, zoe.page->address);
    while (page_reconnect(flooder))
        ;
    assert_outcome(page_join(typing, "Max"), "welcome");
    assert_outcome(page_ask(zoe.page, "{'type':'send','id':1,'message':{}}"), "taken");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_assert_cmpint(sodium_init(), >=, 0);
    g_test_add_func("/admission/the-code-admits-however-it-is-typed", test_code);
    g_test_add_func("/admission/a-proof-is-bound-to-its-exchange", test_proof_is_bound);
    g_test_add_func("/admission/a-shut-door-stops-only-newcomers", test_shut);
    g_test_add_func("/admission/guesses-are-slowed-and-never-lock-the-door", test_guesses);
    g_test_add_func("/admission/joining-twice-makes-one-guest", test_lost_welcome);
    g_test_add_func("/admission/the-newest-tab-wins", test_newest_tab_wins);
    g_test_add_func("/admission/the-host-readmits-by-number", test_readmission);
    g_test_add_func("/admission/private-chat-goes-once", test_readmission_outlasts_the_player);
    g_test_add_func("/admission/a-namesake-gets-a-number", test_declined_and_namesake);
    g_test_add_func("/admission/the-name-that-was-typed-still-readmits", test_replaced_name);
    g_test_add_func("/admission/forgetting-leaves-nothing", test_forgetting);
    g_test_add_func("/admission/tokens-outlast-a-restart", test_restart);
    g_test_add_func("/admission/guests-sent-home-are-not-expected", test_dismissal);
    g_test_add_func("/admission/a-full-house-lets-the-idle-go", test_full_house);
    g_test_add_func("/admission/those-who-never-played-are-forgotten-first", test_kept_guests);
    g_test_add_func("/admission/a-flood-of-hellos-displaces-nobody", test_hello_flood);
    return g_test_run();
}
