#include "tests/web/server/stage.h"

#define WHOLE "{'type':'page','whole':true,'message':{'snapshot':{'all':1}}}"
#define PART "{'type':'page','message':{'snapshot':{'part':1}}}"

static json_t *poll_after(const Visit *visit, int seen)
{
    return page_ask(visit->page, "{'type':'poll','seen':%d}", seen);
}

static json_t *send_command(const Visit *visit, int id)
{
    return page_ask(visit->page, "{'type':'send','id':%d,'message':{'command':'say'}}", id);
}

static size_t letters_in(const json_t *mail)
{
    return json_array_size(json_object_get(mail, "messages"));
}

static Status post_counter(const Visit *visit, guint64 counter)
{
    g_autoptr(GBytes) body = page_seal(visit->page, counter, "{\"type\":\"join\"}");
    return stage_post(visit->page->stage, "10.9.9.9", body, door_sealed)->status;
}

static void test_replay_window(void)
{
    g_autoptr(Stage) stage = stage_new();
    Visit zoe = stage_visit(stage, "Zoë");
    g_assert_cmpint(post_counter(&zoe, 100), ==, STATUS_OK);
    g_assert_cmpint(post_counter(&zoe, 100), ==, STATUS_BAD);
    g_assert_cmpint(post_counter(&zoe, 37), ==, STATUS_OK);
    g_assert_cmpint(post_counter(&zoe, 37), ==, STATUS_BAD);
    g_assert_cmpint(post_counter(&zoe, 36), ==, STATUS_BAD);
    g_assert_cmpint(post_counter(&zoe, 163), ==, STATUS_OK);
    g_assert_cmpint(post_counter(&zoe, 100), ==, STATUS_BAD);
    g_assert_cmpint(post_counter(&zoe, G_MAXUINT64), ==, STATUS_OK);
    g_assert_cmpint(post_counter(&zoe, 0), ==, STATUS_BAD);
}

static void test_damage(void)
{
    g_autoptr(Stage) stage = stage_new();
    Visit zoe = stage_visit(stage, "Zoë");
    g_autoptr(GBytes) body = page_seal(zoe.page, 2, "{\"type\":\"forget\"}");
    stage_wait(stage, BROWSER_SILENCE_MS);
    size_t heard = json_array_size(stage->host_heard), size = g_bytes_get_size(body);
    for (gsize i = 0; i < size; i++) {
        guint8 *bytes = g_memdup2(g_bytes_get_data(body, NULL), size);
        bytes[i] ^= 1;
        g_autoptr(GBytes) flipped = g_bytes_new_take(bytes, size);
        g_autoptr(GBytes) cut = g_bytes_new_from_bytes(body, 0, i);
        g_assert_null(stage_post(stage, zoe.page->address, flipped, door_sealed)->body);
        g_assert_null(stage_post(stage, zoe.page->address, cut, door_sealed)->body);
    }
    g_assert_cmpuint(json_array_size(stage->host_heard), ==, heard);
    stage_post(stage, zoe.page->address, body, door_sealed);
    g_assert_true(zoe.player->ending);
}

static void test_weak_key(void)
{
    g_autoptr(Stage) stage = stage_new();
    const guint8 zero[1 + EXCHANGE_KEY_SIZE] = {GUEST_PROTOCOL};
    g_autoptr(GBytes) hello = g_bytes_new(zero, sizeof zero);
    g_assert_cmpint(stage_post(stage, "10.0.0.1", hello, door_hello)->status, ==, STATUS_BAD);
}

static void test_runs_once(void)
{
    g_autoptr(Stage) stage = stage_new();
    Visit zoe = stage_visit(stage, "Zoë");
    assert_outcome(send_command(&zoe, 5), "taken");
    assert_outcome(send_command(&zoe, 5), "taken");
    player_says(stage, zoe.player, "{'type':'answer','id':5,'message':{'answer':null}}");
    g_assert_cmpuint(letters_in(poll_after(&zoe, 0)), ==, 1); /* and the network loses it */

    stage_wait(stage, 10 * CALLER_TIMEOUT_MS);
    page_reconnect(zoe.page);
    g_assert_true(json_text_is(page_resume(zoe.page, zoe.token, TRUE), "mailbox", zoe.mailbox));
    assert_outcome(send_command(&zoe, 5), "taken");
    g_assert_cmpint(count_of(zoe.player->told, "request"), ==, 1);
    g_assert_cmpuint(letters_in(poll_after(&zoe, 0)), ==, 1);
    assert_outcome(poll_after(&zoe, 1), "held");
}

static void test_held_poll(void)
{
    g_autoptr(Stage) stage = stage_new();
    Visit zoe = stage_visit(stage, "Zoë");
    const HttpRequest *poll = page_post(zoe.page, "{'type':'poll','seen':0}");
    g_assert_cmpint(count_of(zoe.player->told, "refresh"), ==, 1);
    player_says(stage, zoe.player, PART);
    assert_outcome(page_read(zoe.page, poll), "held");
    player_says(stage, zoe.player, WHOLE);
    g_assert_cmpuint(letters_in(page_read(zoe.page, poll)), ==, 1);

    poll = page_post(zoe.page, "{'type':'poll','seen':1}");
    stage_wait(stage, POLL_HOLD_MS - 1);
    assert_outcome(page_read(zoe.page, poll), "held");
    stage_wait(stage, 1);
    assert_outcome(page_read(zoe.page, poll), "nothing");
    g_assert_cmpint(count_of(zoe.player->told, "refresh"), ==, 1);
}

static void test_stalled_browser(void)
{
    g_autoptr(Stage) stage = stage_new();
    Visit zoe = stage_visit(stage, "Zoë");
    poll_after(&zoe, 0);
    player_says(stage, zoe.player, WHOLE);
    send_command(&zoe, 1);
    player_says(stage, zoe.player, "{'type':'answer','id':1,'message':{'answer':null}}");
    for (int i = 0; i < 2 * MAX_MAILBOX / 10000; i++)
        player_says(stage, zoe.player, "{'type':'page','message':{'cue':'%10000s'}}", "");

    const json_t *mail = poll_after(&zoe, 0);
    g_assert_cmpuint(letters_in(mail), ==, 1);
    g_assert_nonnull(json_object_get(json_array_get(json_object_get(mail, "messages"), 0), "id"));
    g_assert_cmpint(count_of(zoe.player->told, "refresh"), ==, 2);
}

static void test_flooding_browser(void)
{
    g_autoptr(Stage) stage = stage_new();
    Visit zoe = stage_visit(stage, "Zoë"), max = stage_visit(stage, "Max");
    int id = 1;
    while (g_str_equal(outcome(send_command(&zoe, id)), "taken"))
        id++;
    g_assert_cmpint(count_of(zoe.player->told, "request"), ==, MAX_UNANSWERED);

    for (id = 1; g_str_equal(outcome(send_command(&max, id)), "taken"); id++)
        player_says(stage, max.player, "{'type':'answer','id':%d,'message':{}}", id);
    g_assert_cmpint(count_of(max.player->told, "request"), ==, COMMAND_BURST);
    stage_wait(stage, 1000 / COMMANDS_PER_SECOND);
    assert_outcome(send_command(&max, id), "taken");

    int polls = 0;
    while (!g_str_equal(outcome(poll_after(&zoe, 0)), "slow"))
        polls++;
    g_assert_cmpint(polls, ==, POLL_BURST);
}

static void assert_silences(Stage *stage, const json_t *told, const char *expected)
{
    g_assert_true(json_equal(json_object_get(last_of(told, "presence"), "silent_for"),
                             stage_json(stage, "%s", expected)));
}

static void test_silence(void)
{
    g_autoptr(Stage) stage = stage_new();
    Visit zoe = stage_visit(stage, "Zoë"), max = stage_visit(stage, "Max");
    stage_wait(stage, 5000);
    poll_after(&zoe, 0);
    assert_silences(stage, zoe.player->told, "[0,0]");
    stage_wait(stage, 3000);
    assert_silences(stage, zoe.player->told, "[0,8000]");
    stage_wait(stage, 5000);
    assert_silences(stage, stage->host_heard, "[8000,13000]");
    g_assert_false(json_get_flag(json_array_get(stage_list(stage, "guests"), 1), "connected"));

    send_command(&max, 1);
    assert_silences(stage, max.player->told, "[8000,0]");
    const json_t *before = json_array_get(max.player->told, json_array_size(max.player->told) - 2);
    g_assert_cmpint(json_get_number(before, "own", 1), ==, 1);
}

static void test_idle(void)
{
    g_autoptr(Stage) stage = stage_new();
    Visit zoe = stage_visit(stage, "Zoë"), max = stage_visit(stage, "Max");
    player_says(stage, max.player, "{'type':'status','name':'Max','busy':true}");
    stage_wait(stage, GUEST_IDLE_MS - 1);
    g_assert_false(zoe.player->ending);
    stage_wait(stage, 1);
    g_assert_true(zoe.player->ending && !max.player->ending &&
                  !last_of(zoe.player->told, "forget"));
    g_assert_cmpuint(json_array_size(stage_list(stage, "guests")), ==, 1);

    page_reconnect(zoe.page);
    assert_outcome(page_resume(zoe.page, zoe.token, TRUE), "slow");
    player_ends(stage, zoe.player);
    assert_outcome(page_resume(zoe.page, zoe.token, TRUE), "welcome");
    g_assert_cmpuint(stage->processes->len, ==, 3);
    g_assert_null(last_of(stage->host_heard, "warning"));
}

static void test_crash(void)
{
    g_autoptr(Stage) stage = stage_new();
    Visit zoe = stage_visit(stage, "Zoë");
    for (guint crash = 0; crash < 3; crash++) {
        const HttpRequest *poll = page_post(zoe.page, "{'type':'poll','seen':0}");
        player_ends(stage, stage->processes->pdata[crash]);
        assert_outcome(page_read(zoe.page, poll), "again");
        assert_outcome(page_resume(zoe.page, zoe.token, TRUE), crash < 2 ? "slow" : "failed");
        stage_wait(stage, PLAYER_RESTART_MS);
        assert_outcome(page_resume(zoe.page, zoe.token, TRUE), "welcome");
    }
    g_assert_cmpint(count_of(stage->host_heard, "warning"), ==, 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_assert_cmpint(sodium_init(), >=, 0);
    g_test_add_func("/traffic/requests-may-cross-but-not-repeat", test_replay_window);
    g_test_add_func("/traffic/what-does-not-open-changes-nothing", test_damage);
    g_test_add_func("/traffic/a-weak-key-is-refused", test_weak_key);
    g_test_add_func("/traffic/a-command-runs-once-and-is-answered", test_runs_once);
    g_test_add_func("/traffic/a-poll-waits-for-a-whole-snapshot", test_held_poll);
    g_test_add_func("/traffic/a-stalled-browser-loses-only-snapshots", test_stalled_browser);
    g_test_add_func("/traffic/a-flooding-browser-slows-only-itself", test_flooding_browser);
    g_test_add_func("/traffic/everyone-hears-of-silence", test_silence);
    g_test_add_func("/traffic/an-idle-player-ends-and-starts-again", test_idle);
    g_test_add_func("/traffic/a-crashed-player-starts-again", test_crash);
    return g_test_run();
}
