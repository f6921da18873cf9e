#include "src/view/chat/chat.h"
#include "tests/app/rig.h"

static void test_a_private_message_waits_unread(void)
{
    g_autoptr(Seat) ada = seat_new("Ada");
    g_autoptr(Seat) bo = seat_new("Bo");
    g_autoptr(Pool) pool = pool_new(ada->app, AUDIENCE_OWNER);
    rig_meet(ada, bo);
    rig_type(bo, "/msg Ada a secret");
    const ConversationView *with_bo = &chat_conversations(pool).at[1];
    g_assert_cmpstr(with_bo->title, ==, "Bo");
    g_assert_cmpuint(with_bo->unread, ==, 1);

    /* It can still be read and closed when the writer has gone. */
    rig_cut(bo);
    rig_settle();
    g_assert_true(command_run(ada->app, AUDIENCE_OWNER, &with_bo->mark_read, NULL, NULL));
    g_assert_cmpuint(chat_conversations(pool).at[1].unread, ==, 0);
    g_assert_true(command_run(ada->app, AUDIENCE_OWNER, &with_bo->close, NULL, NULL));
    g_assert_cmpuint(chat_conversations(pool).count, ==, 1);
    rig_refused(ada, "/chat close Bo", "No conversation");

    rig_type(ada, "/history Bo");
    g_assert_nonnull(strstr(ada->said->str, "<Bo> a secret"));
}

static void test_only_new_lines_are_fetched(void)
{
    g_autoptr(Seat) ada = seat_new("Ada");
    g_autoptr(Seat) bo = seat_new("Bo");
    g_autoptr(Pool) pool = pool_new(ada->app, AUDIENCE_OWNER);
    rig_meet(ada, bo);
    rig_type(ada, "first");
    guint64 seen = chat_conversations(pool).at->last;
    rig_type(bo, "/lobby /quit");

    ChatLines lines = chat_lines(pool, SCOPE_LOBBY, NULL, seen);
    g_assert_cmpuint(lines.count, ==, 1);
    g_assert_cmpstr(lines.at->text, ==, "/quit");
    g_assert_cmpstr(lines.at->writer, ==, "Bo");
    g_autoptr(json_t) json = chat_json(pool, 0);
    g_assert_cmpuint(json_array_size(json_object_get(json_array_get(json, 0), "lines")), ==, 2);
}

static void test_the_prompt_follows_the_mode(void)
{
    g_autoptr(Seat) ada = seat_new("Ada");
    g_autoptr(Pool) pool = pool_new(ada->app, AUDIENCE_OWNER);
    rig_type(ada, "/chat games");
    rig_type(ada, "/local reversi");
    Conversations all = chat_conversations(pool);
    g_assert_cmpstr(all.at[0].prompt, ==, "Chat is off; /help lists commands");
    g_assert_cmpstr(all.at[1].title, ==, "Game");
    g_assert_cmpstr(all.at[1].prompt, ==, "Message, or /help");
    rig_refused(ada, "/lobby hello", "for games only");
}

int main(int argc, char **argv)
{
    rig_init(&argc, &argv);
    g_test_add_func("/chat/unread", test_a_private_message_waits_unread);
    g_test_add_func("/chat/new-lines", test_only_new_lines_are_fetched);
    g_test_add_func("/chat/prompt", test_the_prompt_follows_the_mode);
    return g_test_run();
}
