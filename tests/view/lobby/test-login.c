#include "src/profile/profiles.h"
#include "src/view/lobby/login.h"
#include "tests/app/rig.h"

#include <glib/gstdio.h>

static void make_player(const char *name)
{
    AppOptions options = {.name = (char *)name, .profile = (char *)name, .discovery = "off"};
    g_autoptr(GError) error = NULL;
    G_GNUC_UNUSED g_autoptr(App) app = app_new(&options, &error);
    g_assert_no_error(error);
}

static gboolean ask(BeforeStart *before, Request request)
{
    g_autofree char *reply = NULL;
    return before_start_run(before, &request, &reply, NULL);
}

static void test_a_player_is_removed_only_with_consent(void)
{
    make_player("ben");
    BeforeStart before = {0};
    g_autoptr(Pool) pool = pool_new(NULL, AUDIENCE_OWNER);
    g_assert_true(ask(&before, (Request){"player rename-one", {"#ben", "Benedict"}}));
    g_autoptr(json_t) json = login_view_json(login_view(pool));
    g_assert_true(json_text_is(json_array_get(json, 0), "name", "Benedict"));

    g_assert_true(ask(&before, (Request){"player remove", {"#ben"}}));
    Card question = consent_question(pool, before.consent);
    g_assert_cmpstr(question.title, ==, "Remove Benedict?");
    g_assert_true(ask(&before, (Request){"player cancel"}));
    g_assert_false(ask(&before, question.buttons[0].request));
    g_assert_cmpuint(login_view(pool)->count, ==, 1);

    g_assert_true(ask(&before, (Request){"player remove", {"Benedict"}}));
    g_assert_true(ask(&before, question.buttons[0].request));
    g_assert_cmpuint(login_view(pool)->count, ==, 0);
    g_assert_false(before.chosen);
}

static void test_a_name_that_may_be_anothers_is_asked_about(void)
{
    make_player("cy");
    g_autoptr(Seat) ada = seat_new("Ada");
    g_autoptr(Seat) bo = seat_new("Bo");
    g_autoptr(Pool) pool = pool_new(ada->app, AUDIENCE_OWNER);
    rig_type(ada, "/player rename-one #cy Cyril");
    g_assert_null(name_question(pool, "Dee").title);
    g_assert_cmpstr(name_question(pool, "Cyril").title, ==, "Switch to Cyril?");

    rig_meet(ada, bo);
    rig_type(ada, "/msg Bo a secret");
    g_assert_cmpstr(name_question(pool, "Dee").title, ==, "Have you been playing as Ada?");

    const char *player = login_conversations(pool).at->buttons[0].request.arguments[0];
    Card question = clear_question(pool, player);
    g_assert_true(command_run(ada->app, AUDIENCE_OWNER, &question.buttons[0].request, NULL, NULL));
    g_assert_cmpuint(login_conversations(pool).count, ==, 0);
    g_assert_true(profiles_remove("cy", NULL));
}

int main(int argc, char **argv)
{
    rig_init(&argc, &argv);
    /* Unlike the rig's visitors, these players have folders. */
    g_autofree char *data = g_dir_make_tmp("parlour-login-XXXXXX", NULL);
    g_setenv("XDG_DATA_HOME", data, TRUE);
    g_test_add_func("/login/consent", test_a_player_is_removed_only_with_consent);
    g_test_add_func("/login/name-in-doubt", test_a_name_that_may_be_anothers_is_asked_about);
    int status = g_test_run();
    g_autofree char *own = g_build_filename(data, "parlour", NULL);
    g_autofree char *profiles = g_build_filename(own, "profiles", NULL);
    g_rmdir(profiles); /* which only some of the tests make */
    g_rmdir(own);
    g_assert_cmpint(g_rmdir(data), ==, 0);
    return status;
}
