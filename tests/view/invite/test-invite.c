#include "src/app/events.h"
#include "src/app/guests/guests.h"
#include "src/command/slash.h"
#include "src/view/invite/invite.h"
#include "src/view/invite/questions.h"
#include "src/view/lobby/lobby.h"
#include "src/view/network/network.h"
#include "src/view/shell/leave.h"
#include "tests/app/rig.h"
#include "tests/view/invite/surroundings.h"

#include <glib/gstdio.h>

#define LISTENING "{'type':'listening','port':7464}"
#define NOBODY "{'type':'guests','guests':[],'asking':[]}"
#define ZOE "{'id':'z','name':'Zoë','connected':true,'busy':true}"
#define WITH_ZOE "{'type':'guests','guests':[" ZOE "],'asking':[]}"

#define assert_holds(text, part) g_assert_cmpstr(strstr(text, part) ? (part) : (text), ==, part)

typedef struct {
    Seat *ada;
    Pool *pool;
} Fixture;

static void set_up(Fixture *fixture, gconstpointer unused)
{
    surroundings_reset();
    fixture->ada = seat_new("Ada");
    fixture->pool = pool_new(fixture->ada->app, AUDIENCE_OWNER);
}

static void tear_down(Fixture *fixture, gconstpointer unused)
{
    pool_free(fixture->pool);
    seat_free(fixture->ada);
    g_assert_false(server_runs() || computer_is_kept_awake());
}

static void invite(Fixture *fixture, const char *list)
{
    rig_type(fixture->ada, "/invite");
    server_says(LISTENING);
    server_says(list);
}

static void move_to(Fixture *fixture, const char *addresses)
{
    computer_has_addresses(addresses);
    events_changed(fixture->ada->app->events);
    rig_settle();
}

static void press(Fixture *fixture, const Button *button)
{
    g_assert_true(command_run(fixture->ada->app, AUDIENCE_OWNER, &button->request, NULL, NULL));
    rig_settle();
}

static void test_the_server_runs_only_while_it_is_needed(Fixture *fixture, gconstpointer unused)
{
    g_assert_cmpint(server_starts(), ==, 0);
    g_assert_null(invite_status(fixture->pool));
    invite(fixture, NOBODY);
    assert_holds(network_status(fixture->pool).summary, " · door open to guests");
    rig_type(fixture->ada, "/invite off");
    g_assert_false(server_runs());

    invite(fixture, WITH_ZOE);
    rig_type(fixture->ada, "/invite off");
    assert_holds(server_heard(), "{'type':'shut'}");
    g_assert_true(server_runs() && computer_is_kept_awake());
    g_assert_null(invite_poster(fixture->pool));
    g_assert_cmpstr(invite_status(fixture->pool), ==, "1 guest");
    server_says(NOBODY);
    g_assert_false(server_runs() || computer_is_kept_awake());
}

static void test_an_invitation_waits_for_the_last_server(Fixture *fixture, gconstpointer unused)
{
    invite(fixture, NOBODY);
    g_assert_true(slash_input(fixture->ada->app, SCOPE_LOBBY, NULL, "/invite off", NULL));
    server_heard();
    invite(fixture, NOBODY);
    g_assert_cmpint(server_starts(), ==, 2);
    assert_holds(server_heard(), invite_poster(fixture->pool)->code);
}

static void test_the_code_lasts_until_it_is_changed(Fixture *fixture, gconstpointer unused)
{
    invite(fixture, NOBODY);
    const Poster *first = invite_poster(fixture->pool);
    g_assert_cmpstr(first->url, ==,
                    pool_printf(fixture->pool, "http://192.168.1.20:7464/#%s", first->code));
    rig_type(fixture->ada, "/invite");
    g_assert_cmpstr(invite_poster(fixture->pool)->code, ==, first->code);

    press(fixture, &invite_view(fixture->pool)->new_code);
    const Poster *second = invite_poster(fixture->pool);
    g_assert_cmpstr(second->code, !=, first->code);
    assert_holds(server_heard(), second->code);
    press(fixture, &invite_view(fixture->pool)->door);
    invite(fixture, NOBODY);
    g_assert_cmpstr(invite_poster(fixture->pool)->code, !=, second->code);
    rig_refused(fixture->ada, "/invite everyone", "[new|off|at ADDRESS]");
}

static void test_it_follows_the_address(Fixture *fixture, gconstpointer unused)
{
    move_to(fixture, "");
    invite(fixture, WITH_ZOE);
    assert_holds(invite_view(fixture->pool)->notice, "as soon as this computer is on a network");
    move_to(fixture, "10.0.0.5");
    assert_holds(fixture->ada->said->str, "http://10.0.0.5:7464/#");
    server_says("{'type':'loaded'}");

    move_to(fixture, "10.9.0.1 10.0.0.5");
    const InviteView *view = invite_view(fixture->pool);
    g_assert_cmpstr(view->poster->address, ==, "10.0.0.5:7464");
    g_assert_cmpuint(view->network_count, ==, 2);
    g_assert_cmpuint(view->network_chosen, ==, 1);
    press(fixture, &view->networks[0]);
    g_assert_cmpstr(invite_poster(fixture->pool)->address, ==, "10.9.0.1:7464");
    rig_refused(fixture->ada, "/invite at 10.9.0.2", "cannot reach");
    g_assert_null(strstr(fixture->ada->said->str, "has changed"));

    move_to(fixture, "10.0.0.6");
    assert_holds(fixture->ada->said->str, "address has changed");
    assert_holds(fixture->ada->said->str, "http://10.0.0.6:7464/#");
}

static void test_the_likeliest_network_is_chosen(void)
{
    g_autoptr(GInetAddressMask) subnet = g_inet_address_mask_new_from_string("10.1.0.0/24", NULL);
    GuestNetwork tunnel = {"10.8.0.2", "tun0", .kind = NETWORK_TUNNEL},
                 bridge = {"10.1.0.1", "br0", .kind = NETWORK_VIRTUAL, subnet},
                 unplugged = {"169.254.3.4", "eth1", .kind = NETWORK_WIRED},
                 wired = {"10.2.0.1", "eth0", .kind = NETWORK_WIRED},
                 wireless = {"10.3.0.1", "wlan0", .kind = NETWORK_WIRELESS};
    g_autoptr(GPtrArray) networks = g_ptr_array_new(), players = g_ptr_array_new();
    g_ptr_array_add(networks, &unplugged);
    GuestNetwork *ever_better[] = {&tunnel, &bridge, &wired, &wireless};
    for (gsize i = 0; i < G_N_ELEMENTS(ever_better); i++) {
        g_ptr_array_add(networks, ever_better[i]);
        g_assert_true(guest_networks_best(networks, players) == ever_better[i]);
    }
    g_ptr_array_add(players, &(Player){.address = "10.1.0.1:7466"});
    g_ptr_array_add(players, &(Player){.address = "[fe80::1%br0]:7465"});
    g_assert_true(guest_networks_best(networks, players) == &wireless);
    g_ptr_array_add(players, &(Player){.address = "10.1.0.7:7465"});
    g_assert_true(guest_networks_best(networks, players) == &bridge);
}

static void test_advice_comes_if_nobody_loads_the_page(Fixture *fixture, gconstpointer unused)
{
    invite(fixture, NOBODY);
    server_says("{'type':'loaded','own':true}");
    g_assert_null(invite_view(fixture->pool)->advice);
    seconds_pass(45);
    assert_holds(invite_view(fixture->pool)->advice, "TCP port 7464");
    assert_holds(fixture->ada->said->str, "No guest has opened the page");
    server_says("{'type':'loaded'}");
    g_assert_null(invite_view(fixture->pool)->advice);

    move_to(fixture, "10.0.0.6");
    server_says("{'type':'loaded'}");
    seconds_pass(45);
    g_assert_null(invite_view(fixture->pool)->advice);
}

static void test_guests_are_renamed_and_removed(Fixture *fixture, gconstpointer unused)
{
    invite(fixture, "{'type':'guests','guests':[" ZOE ",{'id':'s1','name':'Sam'},"
                    "{'id':'s2','name':'Sam'}],'asking':[]}");
    server_heard();
    rig_refused(fixture->ada, "/guests remove Sam yes", "ambiguous");
    rig_refused(fixture->ada, "/guests rename Bo Ben", "nobody called");
    rig_type(fixture->ada, "/guests remove Zoë");
    assert_holds(fixture->ada->said->str, "To go ahead, type /guests remove Zoë yes");
    g_assert_cmpstr(server_heard(), ==, "");

    rig_type(fixture->ada, "/guests rename Zoë Zoë B");
    g_assert_cmpstr(server_heard(), ==, "{'type':'rename','id':'z','name':'Zoë B'}\n");
    const Card *second = &invite_view(fixture->pool)->guests.at[1];
    Card question = remove_guest_question(fixture->pool, second->buttons[1].request.arguments[0]);
    press(fixture, &question.buttons[0]);
    g_assert_cmpstr(server_heard(), ==,
                    pool_printf(fixture->pool, "{'type':'remove','id':'%s'}\n", second->id));
}

static void test_only_those_shown_are_readmitted(Fixture *fixture, gconstpointer unused)
{
#define ASKING "{'type':'guests','guests':[],'asking':[{'name':'Zoë','number':'4821'}"
    invite(fixture, ASKING "]}");
    assert_holds(lobby_view(fixture->pool, 0)->questions.at[0].detail, "4821");
    server_says(ASKING ",{'name':'Sam','number':'1007'}]}");
    const InviteView *view = invite_view(fixture->pool);
    g_autoptr(json_t) json = invite_view_json(view);
    g_assert_cmpuint(json_array_size(json_object_get(json, "returning")), ==, 2);

    server_says(ASKING ",{'name':'Ira','number':'3333'}]}");
    server_heard();
    press(fixture, &view->readmit_all);
    g_assert_cmpstr(server_heard(), ==, "{'type':'readmit','number':'4821','allow':true}\n");
    rig_refused(fixture->ada, "/guests readmit 1007", "that number");
    rig_type(fixture->ada, "/guests refuse all");
    assert_holds(server_heard(), "'3333','allow':false");
}

static void test_leaving_guests_takes_a_second_thought(Fixture *fixture, gconstpointer unused)
{
    invite(fixture, "{'type':'guests','guests':[{'id':'z','name':'Zoë'}],'asking':[]}");
    g_assert_cmpint(leave_view(fixture->pool, FALSE)->state, ==, LEAVE_AT_ONCE);
    g_assert_false(computer_is_kept_awake());

    server_says(WITH_ZOE);
    const LeaveView *view = leave_view(fixture->pool, FALSE);
    g_assert_cmpstr(view->title, ==, "Quit with 1 guest inside?");
    assert_holds(view->detail, "1 guest is in a game");
    assert_holds(view->detail, "You are a visitor");
    rig_refused(fixture->ada, "/player visitor", "Send them home first");
    rig_type(fixture->ada, "/guests dismiss");
    assert_holds(server_heard(), "{'type':'dismiss'}");
    g_assert_false(server_runs());
    g_assert_cmpint(leave_view(fixture->pool, FALSE)->state, ==, LEAVE_AT_ONCE);
}

static void test_a_server_that_dies_is_started_again(Fixture *fixture, gconstpointer unused)
{
    invite(fixture, WITH_ZOE);
    const char *code = invite_poster(fixture->pool)->code;
    for (int crash = 0; crash < 3; crash++) {
        server_heard();
        server_crashes();
        assert_holds(server_heard(), code);
    }
    server_crashes();
    g_assert_false(server_runs());
    assert_holds(fixture->ada->said->str, "keeps stopping");

    rig_type(fixture->ada, "/invite");
    server_says("{'type':'failed','error':'There is no port.'}");
    assert_holds(fixture->ada->said->str, "There is no port.");
    g_assert_false(server_runs());
    invite(fixture, NOBODY);
    g_assert_cmpstr(invite_poster(fixture->pool)->code, ==, code);
}

static void test_guests_follow_the_host_and_the_setting(Fixture *fixture, gconstpointer unused)
{
    invite(fixture, WITH_ZOE);
    server_heard();
    rig_type(fixture->ada, "/player rename Ada L");
    assert_holds(server_heard(), "Ada L");
    rig_type(fixture->ada, "/guests off");
    g_assert_false(server_runs());
    g_assert_null(invite_button(fixture->pool).label);
    rig_refused(fixture->ada, "/invite", "/guests on");
}

int main(int argc, char **argv)
{
    static const struct {
        const char *path;
        void (*run)(Fixture *fixture, gconstpointer unused);
    } tests[] = {
        {"/invite/server", test_the_server_runs_only_while_it_is_needed},
        {"/invite/reopening", test_an_invitation_waits_for_the_last_server},
        {"/invite/code", test_the_code_lasts_until_it_is_changed},
        {"/invite/address", test_it_follows_the_address},
        {"/invite/advice", test_advice_comes_if_nobody_loads_the_page},
        {"/invite/rename-and-remove", test_guests_are_renamed_and_removed},
        {"/invite/readmit", test_only_those_shown_are_readmitted},
        {"/invite/leaving", test_leaving_guests_takes_a_second_thought},
        {"/invite/crash", test_a_server_that_dies_is_started_again},
        {"/invite/following", test_guests_follow_the_host_and_the_setting},
    };
    g_autofree char *runtime = g_dir_make_tmp("parlour-XXXXXX", NULL);
    g_setenv("XDG_RUNTIME_DIR", runtime, TRUE);
    rig_init(&argc, &argv);
    for (gsize i = 0; i < G_N_ELEMENTS(tests); i++)
        g_test_add(tests[i].path, Fixture, NULL, set_up, tests[i].run, tear_down);
    g_test_add_func("/invite/likeliest-network", test_the_likeliest_network_is_chosen);
    int status = g_test_run();
    g_assert_cmpint(g_rmdir(runtime), ==, 0); /* a visitor's guests leave nothing */
    return status;
}
