#include "src/app/roster/roster.h"
#include "src/command/request-json.h"
#include "src/command/slash.h"
#include "src/command/table.h"
#include "src/view/card.h"
#include "tests/app/rig.h"

static void test_every_row_is_sound(void)
{
    g_autoptr(Seat) ada = seat_new("Ada");
    const Command *row;
    for (gsize i = 0; (row = table_at(i)); i++) {
        g_assert_true(table_find(row->name, NULL) == row); /* no name is there twice */
        for (int place = 0; place < MAX_ARGUMENTS; place++) {
            g_assert_true(place >= row->required || row->types[place] != ARGUMENT_NONE);
            g_assert_true(
                place == 0 || row->types[place] == ARGUMENT_NONE ||
                (row->types[place - 1] != ARGUMENT_NONE && row->types[place - 1] != ARGUMENT_TEXT));
        }
        /* A button may ask before any argument is known, and a refusal has a reason. */
        g_autoptr(GError) error = NULL;
        gsize said = ada->said->len;
        gboolean may = command_may(ada->app, AUDIENCE_OWNER, &(Request){row->name}, &error);
        g_assert_true(may == (error == NULL));
        g_assert_cmpuint(ada->said->len, ==, said);
    }
}

static void test_a_guest_is_refused_all_but_the_marked_rows(void)
{
    static const char *const never[] = {"engine", "playon",  "room",    "connect",
                                        "forget", "network", "player",  "quit",
                                        "import", "admit",   "subnets", NULL};
    g_autoptr(Seat) ada = seat_new("Ada");
    const Command *row;
    for (gsize i = 0; (row = table_at(i)); i++) {
        g_autofree char *first_word = g_strndup(row->name, strcspn(row->name, " "));
        if (g_strv_contains(never, first_word))
            g_assert_cmpint(row->audience, ==, AUDIENCE_OWNER);
        g_autoptr(GError) error = NULL;
        if (row->audience == AUDIENCE_OWNER) {
            g_assert_false(
                command_run(ada->app, AUDIENCE_GUESTS, &(Request){row->name}, NULL, &error));
            g_assert_cmpstr(error->message, ==, "Only the owner of this computer can do that.");
        }
    }
}

static void test_a_line_a_button_and_json_reach_one_row(void)
{
    g_autoptr(Seat) ada = seat_new("Ada");
    g_autoptr(Seat) bo = seat_new("Bo \"B\" O'Neill");
    rig_meet(ada, bo);
    g_autofree char *line = slash_text(&(Request){"msg", {"Bo \"B\" O'Neill", "\"one\" two"}});
    rig_type(ada, line);
    g_assert_true(g_str_has_suffix(bo->said->str, "\n\"one\" two\n"));

    g_autoptr(Pool) pool = pool_new(ada->app, AUDIENCE_OWNER);
    Button button = button_for(pool, "Send", BUTTON_PLAIN,
                               (Request){"msg", {pool_player(pool, &bo->key), "three"}});
    g_assert_true(button.enabled);
    g_autoptr(json_t) json = button_json(&button);
    Request request;
    g_assert_true(request_from_json(json_object_get(json, "request"), &request, NULL));
    g_assert_true(command_run(ada->app, AUDIENCE_OWNER, &request, NULL, NULL));
    rig_until(g_str_has_suffix(bo->said->str, "\nthree\n"));

    rig_cut(bo);
    rig_until(!roster_player(ada->app->roster, &bo->key));
    g_assert_true(command_run(ada->app, AUDIENCE_OWNER, &request, NULL, NULL)); /* it waits */
}

static void test_wrong_arguments_are_named(void)
{
    g_autoptr(Seat) ada = seat_new("Ada");
    rig_refused(ada, "/frobnicate now", "no command /frobnicate.");
    rig_refused(ada, "/who else", "Type it like this: /who");
    rig_refused(ada, "/msg Bo", "Type it like this: /msg NAME TEXT");
    rig_refused(ada, "/msg \"Bo hello", "quote is not closed");
    rig_refused(ada, "/DND maybe", "Type it like this: /dnd");
    rig_refused(ada, "/mute Ada", "Ada is you");

    static const char *const malformed[] = {
        "{}",
        "{\"command\": \"who\", \"arguments\": 1}",
        "{\"command\": \"who\", \"arguments\": [1]}",
        "{\"command\": \"who\", \"arguments\": [\"\", \"\", \"\", \"\", \"\"]}",
    };
    for (gsize i = 0; i < G_N_ELEMENTS(malformed); i++) {
        g_autoptr(json_t) json = json_loads(malformed[i], 0, NULL);
        g_assert_false(request_from_json(json, &(Request){0}, NULL));
    }
}

int main(int argc, char **argv)
{
    rig_init(&argc, &argv);
    g_test_add_func("/commands/every-row-is-sound", test_every_row_is_sound);
    g_test_add_func("/commands/guests", test_a_guest_is_refused_all_but_the_marked_rows);
    g_test_add_func("/commands/one-row", test_a_line_a_button_and_json_reach_one_row);
    g_test_add_func("/commands/wrong-arguments", test_wrong_arguments_are_named);
    return g_test_run();
}
