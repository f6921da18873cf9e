/* The Play page's snapshots, in games between whole apps. */
#include "src/app/network/network.h"
#include "src/view/play/board.h"
#include "src/view/play/moves.h"
#include "src/view/play/page.h"
#include "src/view/play/panel.h"
#include "src/view/play/typing.h"
#include "tests/app/rig.h"

#include <string.h>

typedef struct {
    Seat *ana, *bo;
    GPtrArray *pools;
} Table;

static void set_up(Table *table, gconstpointer terms)
{
    table->ana = seat_new("Ana");
    table->bo = seat_new("Bo");
    table->pools = g_ptr_array_new_with_free_func((GDestroyNotify)pool_free);
    rig_meet(table->ana, table->bo);
    if (!terms)
        return;
    g_autofree char *line = g_strdup_printf("/challenge Bo %s colour=black", (const char *)terms);
    rig_type(table->ana, line);
    rig_type(table->bo, "/accept");
    rig_until(play_status(table->ana->app).live && play_status(table->bo->app).live);
}

static void tear_down(Table *table, gconstpointer terms)
{
    g_ptr_array_unref(table->pools);
    seat_free(table->ana);
    seat_free(table->bo);
}

static Pool *look(Table *table, Seat *seat)
{
    g_ptr_array_add(table->pools, pool_new(seat->app, AUDIENCE_OWNER));
    return table->pools->pdata[table->pools->len - 1];
}

static Card card_of(Table *table, Seat *seat)
{
    return game_card(look(table, seat), CONFIRM_NOTHING);
}

static Button control_of(Table *table, Seat *seat, Control control)
{
    return play_panel(look(table, seat))->controls[control];
}

static void press(Seat *seat, Button button)
{
    g_autoptr(GError) error = NULL;
    g_assert_true(button.label && button.enabled && !button.local);
    command_run(seat->app, AUDIENCE_OWNER, &button.request, NULL, &error);
    g_assert_no_error(error);
    rig_settle();
}

static Request click_on(Table *table, Seat *seat, const char *point)
{
    Pool *pool = look(table, seat);
    const PlayBoard *board = play_board(pool);
    Action action;
    g_assert_cmpint(action_parse(&board->position, point, &action), ==, REFUSAL_NONE);
    return play_board_request(pool, board, action.point);
}

static void assert_refused(Seat *seat, Request request, const char *cause)
{
    g_autoptr(GError) error = NULL;
    g_assert_false(command_run(seat->app, AUDIENCE_OWNER, &request, NULL, &error));
    g_assert_nonnull(strstr(error->message, cause));
}

static void test_turns(Table *table, gconstpointer terms)
{
    g_assert_cmpstr(card_of(table, table->ana).title, ==, "Your turn");
    g_assert_cmpstr(card_of(table, table->bo).title, ==, "Ana to move");
    g_assert_cmpstr(typing_prompt(look(table, table->ana)), ==, "Your turn: /move and a point.");
    g_assert_cmpstr(typing_prompt(look(table, table->bo)), ==, "Ana is to move.");
    assert_refused(table->bo, click_on(table, table->bo, "d3"), "not your turn");

    rig_type(table->ana, "/move d3");
    const PlayPanel *panel = play_panel(look(table, table->bo));
    g_assert_cmpstr(panel->near.name, ==, "Bo");
    g_assert_cmpstr(panel->near.detail, ==, "Your turn");
    g_assert_true(panel->near.on_move && panel->near.mine && !panel->far.on_move);
    g_assert_cmpstr(panel->far.summary, ==, "Ana · 4");
    const GArray *moves = play_moves(look(table, table->bo));
    g_assert_cmpuint(moves->len, ==, 1);
    g_assert_cmpstr(g_array_index(moves, MoveLine, 0).turns[COLOUR_BLACK], ==, "d3");
}

static void test_forced_pass(Table *table, gconstpointer terms)
{
    static const char *const points[] = {"d3", "c3", "b3", "b2", "f5", "a3", "a1", "c1"};
    for (gsize i = 0; i < G_N_ELEMENTS(points); i++) {
        Seat *mover = i % 2 ? table->bo : table->ana;
        press(mover, (Button){"", click_on(table, mover, points[i]), .enabled = TRUE});
    }
    g_assert_cmpstr(card_of(table, table->ana).detail, ==, "You had no move and passed");
    g_assert_cmpstr(card_of(table, table->bo).detail, ==, "Ana had no move and passed");
    const GArray *moves = play_moves(look(table, table->ana));
    g_assert_cmpuint(moves->len, ==, 5);
    g_assert_cmpstr(g_array_index(moves, MoveLine, 4).turns[COLOUR_BLACK], ==, "pass");
}

static void test_abort(Table *table, gconstpointer terms)
{
    press(table->ana, control_of(table, table->ana, CONTROL_ABORT));
    Card result = card_of(table, table->bo);
    g_assert_cmpstr(result.title, ==, "No result");
    g_assert_cmpstr(result.buttons[0].label, ==, "Back to the Lobby");
}

static void test_tournament_game_suggests_no_adjournment(Table *table, gconstpointer terms)
{
    rig_until(command_may(table->ana->app, AUDIENCE_OWNER, &(Request){"tournament create"}, NULL) &&
              network_key_is_settled(table->ana->app->network));
    rig_type(table->ana, "/tournament create Cup gomoku format=round-robin");
    rig_type(table->ana, "/tournament join");
    rig_until(command_run(table->bo->app, AUDIENCE_OWNER, &(Request){"tournament join", {"Cup"}},
                          NULL, NULL));
    rig_until(
        command_run(table->ana->app, AUDIENCE_OWNER, &(Request){"tournament start"}, NULL, NULL));
    rig_until(play_status(table->ana->app).live && play_status(table->bo->app).live);
    rig_settle();
    g_assert_null(control_of(table, table->ana, CONTROL_TAKEBACK).label);
    g_assert_null(control_of(table, table->ana, CONTROL_ABORT).label);

    rig_cut(table->bo);
    rig_until(strstr(table->ana->said->str, "Bo is away"));
    rig_refused(table->ana, "/adjourn", "tournament game");
    g_assert_null(strstr(table->ana->said->str, "adjourn"));
    g_assert_null(card_of(table, table->ana).buttons[0].label);
}

static void test_stale_click(Table *table, gconstpointer terms)
{
    Request early = click_on(table, table->ana, "a1");
    rig_type(table->ana, "/move h8");
    rig_type(table->bo, "/move h9");
    assert_refused(table->ana, early, "position has changed");

    /* The same stones again, after a takeback, are another position. */
    Request before_undo = click_on(table, table->ana, "a1");
    rig_type(table->ana, "/move j8");
    rig_type(table->ana, "/takeback");
    rig_type(table->bo, "/accept");
    assert_refused(table->ana, before_undo, "position has changed");

    Request fresh = click_on(table, table->ana, "a1");
    g_assert_true(command_run(table->ana->app, AUDIENCE_OWNER, &fresh, NULL, NULL));
}

static void test_abort_gives_way_to_draw(Table *table, gconstpointer terms)
{
    g_assert_true(control_of(table, table->ana, CONTROL_ABORT).enabled);
    g_assert_null(control_of(table, table->ana, CONTROL_OFFER_DRAW).label);
    g_assert_nonnull(control_of(table, table->ana, CONTROL_TAKEBACK).why_not);
    rig_type(table->ana, "/move h8");
    rig_type(table->bo, "/move h9");
    g_assert_null(control_of(table, table->ana, CONTROL_ABORT).label);

    press(table->ana, control_of(table, table->ana, CONTROL_OFFER_DRAW));
    g_assert_cmpstr(control_of(table, table->ana, CONTROL_OFFER_DRAW).why_not, ==,
                    "Bo has not answered your offer yet.");
    g_assert_nonnull(strstr(card_of(table, table->ana).detail, "you have offered a draw"));
    Card offer = card_of(table, table->bo);
    g_assert_cmpstr(offer.title, ==, "Ana offers a draw");
    press(table->bo, offer.buttons[1]);
    g_assert_cmpstr(card_of(table, table->ana).title, ==, "Draw");
}

static void test_resignation_and_rematch(Table *table, gconstpointer terms)
{
    rig_type(table->ana, "/move h8");
    Button resign = control_of(table, table->bo, CONTROL_RESIGN);
    g_assert_true(resign.local && resign.enabled);
    Card question =
        game_card(look(table, table->bo), confirmation_named(resign.request.arguments[0]));
    g_assert_cmpstr(question.detail, ==, "Ana will win.");
    press(table->bo, question.buttons[1]);

    Card result = card_of(table, table->ana);
    g_assert_cmpstr(result.title, ==, "You won");
    g_assert_cmpstr(result.detail, ==, "Bo resigned · you lead 1–0");
    press(table->ana, result.buttons[1]);
    g_assert_null(card_of(table, table->ana).buttons[1].label);
    g_assert_cmpuint(play_cards(look(table, table->bo), CONFIRM_NOTHING, FALSE).count, ==, 2);
    rig_type(table->bo, "/rematch");
    rig_until(play_status(table->bo->app).my_turn);
}

static void test_absence(Table *table, gconstpointer terms)
{
    rig_type(table->ana, "/move h8");
    rig_type(table->bo, "/move h9");
    rig_cut(table->bo);
    rig_until(g_str_equal(card_of(table, table->ana).kind, "away"));
    Pool *pool = look(table, table->ana);
    Card card = game_card(pool, CONFIRM_NOTHING);
    for (int i = 0; i < CARD_BUTTONS; i++)
        g_assert_true(!card.buttons[i].label || card.buttons[i].enabled);
    g_assert_null(card.buttons[1].label);
    rig_refused(table->ana, "/claim", "");

    /* Nobody is there for a rematch, so neither view suggests one. */
    rig_type(table->ana, "/resign");
    g_assert_cmpstr(card_of(table, table->ana).kind, ==, "result");
    g_assert_null(card_of(table, table->ana).buttons[1].label);
}

static void test_opening_choices(Table *table, gconstpointer terms)
{
    rig_type(table->ana, "/move h8");
    rig_type(table->ana, "/move h9");
    rig_type(table->ana, "/move j9");
    g_assert_nonnull(card_of(table, table->ana).note);
    g_assert_nonnull(play_board(look(table, table->bo))->choose_first);
    g_assert_nonnull(strstr(typing_prompt(look(table, table->bo)), "/move swap (Swap to Black)"));
    Card card = card_of(table, table->bo);
    g_assert_cmpuint(card.choice_count, ==, 3);
    press(table->bo, card.choices[1]);
    const PlayPanel *panel = play_panel(look(table, table->bo));
    g_assert_cmpstr(panel->near.name, ==, "Bo");
    g_assert_cmpint(panel->near.colour, ==, COLOUR_BLACK);
}

/* A disabled button would tell the player what the rule leaves them to see. */
static void test_foul_button_tells_nothing(Table *table, gconstpointer terms)
{
    rig_type(table->ana, "/move h8");
    rig_type(table->bo, "/move a1");
    rig_type(table->ana, "/move h9");
    Card card = card_of(table, table->bo);
    Button claim = card.buttons[card.buttons[1].label != NULL];
    g_assert_cmpstr(claim.label, ==, "Claim a Foul");
    g_assert_true(claim.enabled);
    assert_refused(table->bo, claim.request, "");
}

static void test_clocks_expire_the_snapshot(Table *table, gconstpointer terms)
{
    Pool *standing = look(table, table->ana);
    g_assert_cmpstr(play_panel(standing)->near.clock, ==, "5:00");
    g_assert_cmpint(pool_lifetime(standing), ==, -1);
    rig_type(table->ana, "/move h8");
    rig_type(table->bo, "/move h9");
    Pool *running = look(table, table->ana);
    g_assert_true(play_panel(running)->near.running);
    g_assert_cmpint(pool_lifetime(running), >, 0);
    g_assert_cmpint(pool_lifetime(running), <=, 1000);
}

static void test_watching(Table *table, gconstpointer terms)
{
    g_autoptr(Seat) cy = seat_new("Cy");
    rig_meet(cy, table->ana);
    rig_meet(cy, table->bo);
    rig_type(table->ana, "/move h8");
    rig_type(cy, "/watch Ana");
    g_assert_cmpstr(card_of(table, cy).title, ==, "Bo to move");
    g_assert_nonnull(strstr(card_of(table, table->ana).detail, "1 watcher"));
    g_assert_null(control_of(table, cy, CONTROL_RESIGN).label);
    rig_refused(cy, "/resign", "only watching");

    rig_type(cy, "/local reversi");
    g_assert_true(play_status(cy->app).shared);
    g_assert_null(strstr(card_of(table, table->ana).detail, "watcher"));
}

static void test_shared_keyboard(Table *table, gconstpointer terms)
{
    g_assert_null(play_board(look(table, table->ana)));
    rig_type(table->ana, "/local reversi colour=black");
    g_assert_cmpstr(control_of(table, table->ana, CONTROL_UNDO).why_not, ==,
                    "There is no move to undo.");
    rig_type(table->ana, "/move d3");
    const PlayBoard *board = play_board(look(table, table->ana));
    g_assert_cmpint(board->keys, ==, KEYS_ARROWS);
    g_assert_cmpstr(board->whose_keys, ==, "Guest is to play, with ← ↑ → ↓ and Enter.");

    rig_type(table->ana, "/resign");
    g_assert_cmpstr(card_of(table, table->ana).title, ==, "Ana won");
    press(table->ana, control_of(table, table->ana, CONTROL_UNDO));
    g_assert_cmpstr(card_of(table, table->ana).title, ==, "Ana to move");
}

int main(int argc, char **argv)
{
    static const struct {
        const char *path, *terms;
        void (*run)(Table *, gconstpointer);
    } tests[] = {
        {"/play/turns", "reversi", test_turns},
        {"/play/forced-pass", "reversi", test_forced_pass},
        {"/play/abort", "gomoku", test_abort},
        {"/play/tournament-game-suggests-no-adjournment", NULL,
         test_tournament_game_suggests_no_adjournment},
        {"/play/stale-click-is-harmless", "gomoku", test_stale_click},
        {"/play/abort-gives-way-to-draw", "gomoku", test_abort_gives_way_to_draw},
        {"/play/resignation-and-rematch", "gomoku", test_resignation_and_rematch},
        {"/play/absence", "gomoku", test_absence},
        {"/play/opening-choices", "gomoku opening=swap2", test_opening_choices},
        {"/play/foul-button-tells-nothing", "renju fouls=claim", test_foul_button_tells_nothing},
        {"/play/clocks-expire-the-snapshot", "gomoku clock=5+0", test_clocks_expire_the_snapshot},
        {"/play/watching", "gomoku", test_watching},
        {"/play/shared-keyboard", NULL, test_shared_keyboard},
    };
    rig_init(&argc, &argv);
    for (gsize i = 0; i < G_N_ELEMENTS(tests); i++)
        g_test_add(tests[i].path, Table, tests[i].terms, set_up, tests[i].run, tear_down);
    return g_test_run();
}
