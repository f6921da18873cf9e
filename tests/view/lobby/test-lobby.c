#include "src/view/lobby/lobby.h"
#include "src/view/lobby/terms-form.h"
#include "tests/app/rig.h"

static void send_request(Seat *seat, Request request)
{
    g_autoptr(GError) error = NULL;
    command_run(seat->app, AUDIENCE_OWNER, &request, NULL, &error);
    g_assert_no_error(error);
    rig_settle();
}

static void press(Seat *seat, const Button *button, const char *label)
{
    g_assert_cmpstr(button->label, ==, label);
    g_assert_cmpstr(button->why_not, ==, NULL);
    send_request(seat, button->request);
}

static const LobbyView *look(Pool *pool)
{
    const LobbyView *view = lobby_view(pool, UNFINISHED_FIRST);
    g_autoptr(json_t) json = lobby_view_json(view);
    g_assert_cmpuint(json_array_size(json_object_get(json, "players")), ==, view->player_count);
    return view;
}

static void test_advice_gives_way_to_a_player(void)
{
    g_autoptr(Seat) ada = seat_new("Ada");
    g_autoptr(Seat) bo = seat_new("Bo");
    g_autoptr(Pool) pool = pool_new(ada->app, AUDIENCE_OWNER);
    g_autoptr(Pool) guest = pool_new(ada->app, AUDIENCE_GUESTS);
    g_assert_nonnull(look(pool)->advice);
    g_assert_null(look(guest)->advice);

    rig_meet(ada, bo);
    const LobbyView *view = look(pool);
    g_assert_null(view->advice);
    g_assert_cmpstr(view->players[0].doing, ==, "Free");
    g_assert_true(view->players[0].needs_terms && view->players[0].meet.enabled);
    rig_type(bo, "/dnd on");
    g_assert_null(look(pool)->players[0].meet.label);
    g_assert_cmpstr(view->players[0].doing, ==, "Free"); /* a snapshot stays as it was */
}

static void test_a_challenge_is_seen_from_each_side(void)
{
    g_autoptr(Seat) ada = seat_new("Ada");
    g_autoptr(Seat) bo = seat_new("Bo");
    g_autoptr(Pool) hers = pool_new(ada->app, AUDIENCE_OWNER);
    g_autoptr(Pool) his = pool_new(bo->app, AUDIENCE_OWNER);
    rig_meet(ada, bo);
    Terms terms;
    g_assert_true(terms_parse("gomoku colour=white clock=3+2", &terms, NULL));
    send_request(ada, terms_form_start(hers, START_CHALLENGE, &terms, &bo->key));

    const Card *sent = look(hers)->questions.at, *received = look(his)->questions.at;
    g_assert_cmpstr(sent->title, ==, "Waiting for Bo to answer");
    g_assert_nonnull(strstr(sent->detail, "3+2 · you play White"));
    g_assert_cmpstr(received->title, ==, "Ada challenges you");
    g_assert_nonnull(strstr(received->detail, "you play Black"));
    g_assert_true(pool_lifetime(his) > 0 && pool_lifetime(his) <= 1000);

    press(bo, &received->buttons[1], "Accept");
    const LobbyView *playing = look(hers);
    g_assert_null(playing->players[0].meet.label);
    g_assert_false(playing->open_table.enabled);
    g_assert_nonnull(lobby_tiles(hers)[TILE_COMPUTER].button.why_not);
    g_assert_false(lobby_tiles(hers)[TILE_SHARED].button.enabled);
}

static void test_a_table_is_closed_joined_and_watched(void)
{
    g_autoptr(Seat) ada = seat_new("Ada");
    g_autoptr(Seat) bo = seat_new("Bo");
    g_autoptr(Seat) cy = seat_new("Cy");
    g_autoptr(Pool) hers = pool_new(ada->app, AUDIENCE_OWNER);
    g_autoptr(Pool) his = pool_new(bo->app, AUDIENCE_OWNER);
    g_autoptr(Pool) third = pool_new(cy->app, AUDIENCE_OWNER);
    rig_meet(ada, bo);
    rig_meet(ada, cy);
    rig_meet(bo, cy);
    rig_type(ada, "/open reversi");
    g_assert_false(look(hers)->open_table.enabled);
    press(ada, &look(hers)->standing.at->buttons[0], "Close Table");
    g_assert_true(look(hers)->open_table.enabled);

    rig_type(ada, "/open reversi");
    press(bo, &look(his)->players[0].meet, "Join");
    g_assert_cmpstr(look(third)->players[0].doing, ==, "Playing Reversi with Bo");
    press(cy, &look(third)->players[0].meet, "Watch");
}

static void test_details_verify_mute_and_block(void)
{
    g_autoptr(Seat) ada = seat_new("Ada");
    g_autoptr(Seat) bo = seat_new("Bo");
    g_autoptr(Pool) pool = pool_new(ada->app, AUDIENCE_OWNER);
    rig_meet(ada, bo);
    send_request(ada, player_details(pool, &bo->key)->toggle_verified);
    send_request(ada, player_details(pool, &bo->key)->toggle_muted);
    rig_type(ada, "/who");
    g_assert_nonnull(strstr(ada->said->str, "\nBo: Free · verified · muted"));
    send_request(ada, player_details(pool, &bo->key)->toggle_muted);
    g_autoptr(json_t) json = player_details_json(player_details(pool, &bo->key));
    g_assert_true(json_get_flag(json, "verified") && !json_get_flag(json, "muted"));

    g_assert_true(player_details(pool, &bo->key)->may_write);
    rig_type(ada, "/chat games");
    g_assert_false(player_details(pool, &bo->key)->may_write);
    send_request(ada, player_details(pool, &bo->key)->block);
    g_assert_null(player_details(pool, &bo->key));
}

static void test_a_known_name_with_a_new_key_is_flagged(void)
{
    g_autoptr(Seat) ada = seat_new("Ada");
    g_autoptr(Seat) bo = seat_new("Bo");
    g_autoptr(Seat) other = seat_new("Bo");
    g_autoptr(Pool) pool = pool_new(ada->app, AUDIENCE_OWNER);
    rig_meet(ada, bo);
    rig_type(ada, "/verify Bo yes");
    rig_meet(ada, other);
    g_assert_false(player_details(pool, &bo->key)->new_key);
    g_assert_true(player_details(pool, &other->key)->new_key);
}

static void test_older_unfinished_games_are_folded(void)
{
    g_autoptr(Seat) ada = seat_new("Ada");
    g_autoptr(Pool) pool = pool_new(ada->app, AUDIENCE_OWNER);
    for (int i = 0; i < UNFINISHED_FIRST + 2; i++) {
        rig_type(ada, "/local reversi");
        rig_type(ada, "/move d3");
        rig_type(ada, "/close");
    }
    Cards cards = look(pool)->unfinished;
    g_assert_cmpuint(cards.count, ==, UNFINISHED_FIRST + 1);
    g_assert_cmpstr(cards.at[UNFINISHED_FIRST].title, ==, "2 older unfinished games");

    /* A card for one older game would take as much room as that game's. */
    g_assert_cmpuint(lobby_view(pool, UNFINISHED_FIRST + 1)->unfinished.count, ==,
                     UNFINISHED_FIRST + 2);
    press(ada, &cards.at->buttons[0], "Resume");
    rig_type(ada, "/move c3");
}

static void test_a_form_begins_as_it_was_left(void)
{
    g_autoptr(Seat) ada = seat_new("Ada");
    g_autoptr(Pool) pool = pool_new(ada->app, AUDIENCE_OWNER);
    Terms last, rules;
    g_assert_true(terms_parse("reversi colour=white clock=7+1", &last, NULL));
    g_assert_true(terms_parse("gomoku size=19", &rules, NULL));
    send_request(ada, terms_form_remember(pool, START_TABLE, &last));
    send_request(ada, terms_form_remember_rules(pool, &rules));

    const TermsForm *form = terms_form(pool, START_TABLE, NULL);
    g_assert_true(terms_equal(&form->last, &last));
    g_assert_cmpstr(form->colours.labels[form->colours.chosen], ==, "White");
    OptionList clocks = clock_options(pool, &form->last);
    g_assert_cmpstr(clocks.labels[clocks.chosen], ==, "Custom");
    g_assert_cmpstr(form->games[1].size, ==, "19×19");
    g_autoptr(json_t) json = terms_form_json(form);
    g_assert_cmpuint(json_array_size(json_object_get(json, "games")), ==, form->game_count);

    const TermsForm *shared = terms_form(pool, START_SHARED, NULL);
    g_assert_true(shared->last.clock == 0 && shared->colours.count == 0 && !shared->has_privacy);
    rig_refused(ada, "/remember a=b c", "Type it like this");
}

static void test_own_details_and_tiles_are_written_as_json(void)
{
    g_autoptr(Seat) ada = seat_new("Ada");
    g_autoptr(Pool) pool = pool_new(ada->app, AUDIENCE_OWNER);
    rig_type(ada, "/dnd");
    g_autoptr(json_t) own = own_details_json(own_details(pool));
    g_assert_true(json_text_is(own, "name", "Ada") && json_get_flag(own, "do_not_disturb"));
    g_autoptr(json_t) tiles = lobby_tiles_json(lobby_tiles(pool));
    g_assert_cmpuint(json_array_size(tiles), ==, TILE_COUNT);
}

int main(int argc, char **argv)
{
    rig_init(&argc, &argv);
    g_test_add_func("/lobby/advice", test_advice_gives_way_to_a_player);
    g_test_add_func("/lobby/challenge", test_a_challenge_is_seen_from_each_side);
    g_test_add_func("/lobby/table", test_a_table_is_closed_joined_and_watched);
    g_test_add_func("/lobby/details", test_details_verify_mute_and_block);
    g_test_add_func("/lobby/new-key", test_a_known_name_with_a_new_key_is_flagged);
    g_test_add_func("/lobby/unfinished", test_older_unfinished_games_are_folded);
    g_test_add_func("/lobby/form", test_a_form_begins_as_it_was_left);
    g_test_add_func("/lobby/json", test_own_details_and_tiles_are_written_as_json);
    return g_test_run();
}
