/* A study as a view sees it: actions in, snapshots out. */
#include "src/view/computer/opponents.h"
#include "src/view/study/actions.h"
#include "src/view/study/sheet.h"
#include "src/view/study/study-view.h"
#include "tests/app/rig.h"

typedef struct {
    Seat *seat;
    Study *study;
    Pool *pool;
    const StudyView *view;
} Desk;

static void redraw(gpointer data)
{
    Desk *desk = data;
    g_clear_pointer(&desk->pool, pool_free);
    desk->pool = pool_new(desk->seat->app, AUDIENCE_OWNER);
    desk->view = study_view(desk->pool, desk->study);
    g_autoptr(json_t) json = study_view_json(desk->view);
    g_assert_nonnull(json);
}

static gboolean wants_no_motion(void)
{
    return FALSE;
}

/* White leaves Black's three open with its third move, and then Black wins. */
static SavedGame *lost_game(void)
{
    static const char *const tokens[] = {"e5", "e6", "f5", "f6", "g5", "a1", "d5", "c5", "h5"};
    Position start = position_start(game_find("gomoku"), 15);
    Action actions[G_N_ELEMENTS(tokens)];
    for (gsize i = 0; i < G_N_ELEMENTS(tokens); i++)
        g_assert_cmpint(action_parse(&start, tokens[i], &actions[i]), ==, REFUSAL_NONE);
    return saved_game_new(
        &start, actions, G_N_ELEMENTS(tokens),
        &(GameFacts){{"Ann", "Bert"}, .winner = WINNER_BLACK, .event = "Club night"});
}

static void set_up(Desk *desk, gconstpointer unused)
{
    static const StudyHandlers handlers = {redraw, wants_no_motion};
    desk->seat = seat_new("Ada");
    desk->study = study_new(desk->seat->app, &handlers, desk);
    g_signal_connect_swapped(desk->seat->app, "changed", G_CALLBACK(study_changed), desk->study);
    g_autoptr(SavedGame) game = lost_game();
    study_open(desk->study, game, 0);
}

static void tear_down(Desk *desk, gconstpointer unused)
{
    g_signal_handlers_disconnect_by_data(desk->seat->app, desk->study);
    study_free(desk->study);
    pool_free(desk->pool);
    seat_free(desk->seat);
}

static void act(Desk *desk, const char *name, const char *argument)
{
    g_autoptr(GError) error = NULL;
    g_assert_true(study_may(desk->study, name));
    study_do(desk->study, &(Request){name, {argument}}, &error);
    g_assert_no_error(error);
}

static void test_a_game_opens_at_its_end(Desk *desk, gconstpointer unused)
{
    g_assert_cmpstr(desk->view->steps.place, ==, "9 of 9");
    g_assert_cmpstr(desk->view->panel->card.title, ==, "9. Black h5");
    g_assert_cmpstr(desk->view->panel->names[COLOUR_WHITE], ==, "Bert");
    g_assert_true(g_str_has_suffix(desk->view->panel->about, "Club night"));
    g_assert_false(desk->view->board->playable);
    g_assert_false(study_may(desk->study, "next"));
    g_autoptr(json_t) facts = facts_json(study_facts(desk->pool, desk->study));
    g_assert_cmpstr(json_get_text(json_array_get(facts, 1), "value"), ==, "Ann");

    act(desk, "first", NULL);
    g_assert_cmpstr(desk->view->panel->card.title, ==, "Start");
    g_assert_cmpstr(desk->view->panel->card.detail, ==, "Black to move");
}

static void test_a_variation_is_a_row_of_the_sheet(Desk *desk, gconstpointer unused)
{
    Hash before = desk->view->panel->sheet_stamp;
    act(desk, "go", "5");
    g_assert_true(hash_equal(&before, &desk->view->panel->sheet_stamp));
    act(desk, "play", "h5");
    act(desk, "write", "Blocks it");
    g_assert_false(hash_equal(&before, &desk->view->panel->sheet_stamp));
    g_assert_true(desk->view->panel->card.aside);

    const Sheet *sheet = sheet_view(desk->pool, desk->study);
    guint index = sheet_row_at(sheet, desk->view->steps.ply);
    g_autoptr(json_t) rows = sheet_json(sheet);
    g_assert_cmpuint(index, ==, 7);
    g_assert_cmpstr(json_get_text(json_array_get(rows, index), "move"), ==, "h5");
    g_assert_cmpstr(json_get_text(json_array_get(rows, index), "comment"), ==, "Blocks it");

    act(desk, "row", "6");
    g_assert_cmpstr(desk->view->panel->card.title, ==, "6. White a1");
    g_assert_null(desk->view->panel->card.comment);
}

static void test_stale_and_wrong_requests_change_nothing(Desk *desk, gconstpointer unused)
{
    static const Request stale[] = {{"row", {"99"}},        {"row", {"-1"}}, {"point", {"9999"}},
                                    {"play", {"?"}},        {"next-puzzle"}, {"seek", {"0", "1"}},
                                    {"draft-size", {"19"}}, {"nothing"}};
    act(desk, "go", "2");
    for (gsize i = 0; i < G_N_ELEMENTS(stale); i++)
        g_assert_true(study_do(desk->study, &stale[i], NULL));
    g_autoptr(GError) error = NULL;
    g_assert_false(study_do(desk->study, &(Request){"play", {"e5"}}, &error));
    g_assert_nonnull(strstr(error->message, "e5 is an illegal move"));
    g_assert_cmpstr(desk->view->steps.place, ==, "2 of 9");
}

static void test_the_editor_keeps_stones_on_a_new_size(Desk *desk, gconstpointer unused)
{
    act(desk, "go", "1");
    act(desk, "edit", NULL);
    act(desk, "draft-stone", "1");
    act(desk, "point", "112");
    act(desk, "draft-size", "19");
    act(desk, "draft-size", "1000");
    g_assert_cmpint(desk->view->mode, ==, STUDY_EDITING);
    g_assert_cmpint(desk->view->editor->size, ==, 19);
    g_autoptr(json_t) board = study_board_json(desk->view->board);
    g_assert_cmpuint(json_object_size(json_object_get(board, "stones")), ==, 2);
    g_assert_cmpint(desk->view->board->position.cells[19 * 9 + 9], ==, COLOUR_WHITE);

    act(desk, "keep-draft", NULL);
    g_assert_null(desk->view->panel->result);
    act(desk, "back", NULL);
    g_assert_cmpstr(desk->view->steps.place, ==, "1 of 9");
}

static void test_a_review_gives_puzzles(Desk *desk, gconstpointer unused)
{
    g_assert_true(desk->view->panel->review.offered);
    act(desk, "review", NULL);
    g_assert_cmpfloat(desk->view->panel->review.progress, >=, 0);
    rig_until(desk->view->panel->review.counted);
    const GraphView *graph = graph_view(desk->pool, desk->study);
    g_autoptr(json_t) json = graph_json(graph);
    g_assert_cmpuint(json_array_size(json_object_get(json, "points")), ==, 10);
    g_assert_cmpfloat(graph->points[9].chance, ==, 1);
    g_assert_cmpuint(graph->sign_count, >, 0);

    study_set_own_colour(desk->study, COLOUR_WHITE);
    act(desk, "puzzles", NULL);
    g_assert_cmpint(desk->view->mode, ==, STUDY_SOLVING);
    g_assert_false(desk->view->steps.movable);
    act(desk, "play", "o15");
    rig_until(study_may(desk->study, "reveal"));
    g_assert_true(desk->view->panel->card.caution);
    g_assert_nonnull(strstr(desk->view->panel->card.detail, "o15 is not good enough"));
}

static void test_a_cancelled_review_leaves_none(Desk *desk, gconstpointer unused)
{
    act(desk, "review", NULL);
    act(desk, "cancel-review", NULL);
    rig_settle();
    g_assert_true(desk->view->panel->review.offered);
}

static void test_a_network_game_bars_all_help(Desk *desk, gconstpointer unused)
{
    g_autoptr(Seat) other = seat_new("Bo");
    act(desk, "go", "6");
    act(desk, "review", NULL);
    rig_meet(desk->seat, other);
    rig_type(other, "/challenge Ada reversi");
    rig_type(desk->seat, "/accept");
    rig_until(desk->view->panel->review.barred);
    g_assert_cmpfloat(desk->view->panel->review.progress, <, 0);
    g_assert_false(study_may(desk->study, "review"));
    g_assert_false(study_may(desk->study, "find"));
    g_assert_false(study_may(desk->study, "play-on"));
    rig_refused(desk->seat, "/hint", "only for games played on this computer");
}

static void test_playing_on_starts_where_it_was_asked(Desk *desk, gconstpointer unused)
{
    act(desk, "go", "6");
    act(desk, "play-on", NULL);
    act(desk, "first", NULL);
    act(desk, "start-game", "0");
    rig_type(desk->seat, "/hint");
    rig_until(strstr(desk->seat->said->str, "which wins by force"));
}

static void test_a_removed_engine_gives_way_to_a_level(Desk *desk, gconstpointer unused)
{
    App *app = desk->seat->app;
    g_autoptr(Pool) pool = pool_new(app, AUDIENCE_OWNER), guest = pool_new(app, AUDIENCE_GUESTS);
    rig_type(desk->seat, "/engine add gtp:rhino -l 3");
    const OpponentView *engine = &opponents_view(pool)->engines[0];
    g_assert_true(command_run(app, AUDIENCE_OWNER, &engine->choose.request, NULL, NULL));
    g_assert_cmpstr(opponents_play(pool, "reversi").arguments[0], ==, "reversi engine=1");
    Position start = position_start(game_find("pente"), 19);
    g_assert_nonnull(opponents_refusal(pool, &start));

    g_autoptr(json_t) json = opponents_json(opponents_view(guest));
    g_autofree char *text = json_write(json, 0);
    g_assert_null(strstr(text, "rhino"));

    g_assert_true(command_run(app, AUDIENCE_OWNER, &engine->remove.request, NULL, NULL));
    g_assert_cmpint(opponents_view(pool)->chosen->level, ==, LEVEL_DEFAULT);
}

int main(int argc, char **argv)
{
    static const struct {
        const char *path;
        void (*run)(Desk *desk, gconstpointer unused);
    } tests[] = {
        {"/study/a-game-opens-at-its-end", test_a_game_opens_at_its_end},
        {"/study/a-variation-is-a-row-of-the-sheet", test_a_variation_is_a_row_of_the_sheet},
        {"/study/stale-and-wrong-requests-change-nothing",
         test_stale_and_wrong_requests_change_nothing},
        {"/study/the-editor-keeps-stones-on-a-new-size",
         test_the_editor_keeps_stones_on_a_new_size},
        {"/study/a-review-gives-puzzles", test_a_review_gives_puzzles},
        {"/study/a-cancelled-review-leaves-none", test_a_cancelled_review_leaves_none},
        {"/study/a-network-game-bars-all-help", test_a_network_game_bars_all_help},
        {"/study/playing-on-starts-where-it-was-asked", test_playing_on_starts_where_it_was_asked},
        {"/study/a-removed-engine-gives-way-to-a-level",
         test_a_removed_engine_gives_way_to_a_level},
    };
    rig_init(&argc, &argv);
    for (gsize i = 0; i < G_N_ELEMENTS(tests); i++)
        g_test_add(tests[i].path, Desk, NULL, set_up, tests[i].run, tear_down);
    return g_test_run();
}
