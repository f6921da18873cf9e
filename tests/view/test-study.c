#include "ui/gtk/study/outline.h"
#include "ui/gtk/study/puzzles.h"

static Action action_named(const Position *position, const char *token)
{
    Action action;
    g_assert_cmpint(action_parse(position, token, &action), ==, REFUSAL_NONE);
    return action;
}

static Trail open_game(const char *name, const char *opening, const char *moves)
{
    const Game *game = game_find(name);
    Position start = position_start(game, game->size);
    if (opening)
        start.opening = game_find_opening(game, opening);
    g_auto(GStrv) tokens = g_strsplit(moves, " ", -1);
    guint length = g_strv_length(tokens);
    g_autofree Action *actions = g_new(Action, length + 1);
    for (guint i = 0; i < length; i++)
        actions[i] = action_named(&start, tokens[i]);
    g_autoptr(SavedGame) saved = saved_game_new(
        &start, actions, length, &(GameFacts){{"Ann", "Bert"}, .winner = WINNER_WHITE});
    Trail trail = {0};
    trail_open(&trail, saved, FALSE);
    return trail;
}

static void play(Trail *trail, const char *moves)
{
    g_auto(GStrv) tokens = g_strsplit(moves, " ", -1);
    for (char **token = tokens; *token; token++)
        g_assert_cmpint(trail_play(trail, action_named(&trail->position, *token), TRUE), ==,
                        REFUSAL_NONE);
}

static void assert_line(const Trail *trail, const char *moves)
{
    const SavedGame *line = trail_line(trail);
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < line->length; i++)
        g_string_append_printf(text, "%s%s", i ? " " : "",
                               action_token(&trail->position, saved_game_action(line, i)).text);
    g_assert_cmpstr(text->str, ==, moves);
}

/* A folded variation is in brackets, a move outside the tree has a star, and each > is a depth. */
static void assert_outline(const Trail *trail, const char *wanted)
{
    g_autoptr(GArray) rows = outline_of(trail);
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 1; i < rows->len; i++) {
        const OutlineRow *row = &g_array_index(rows, OutlineRow, i);
        g_string_append_printf(text, row->folded ? "%s%.*s[%s]%s" : "%s%.*s%s%s", i > 1 ? " " : "",
                               row->depth, ">>>", row->title, row->node == NODE_NONE ? "*" : "");
    }
    g_assert_cmpstr(text->str, ==, wanted);
}

static void test_variation_leaves_the_game_and_returns(void)
{
    Trail trail = open_game("gomoku", NULL, "h8 h9 i8 i9");
    trail_go(&trail, 1);
    play(&trail, "h9");
    g_assert_null(trail.variation);
    g_assert_cmpint(trail_play(&trail, action_named(&trail.position, "h8"), TRUE), ==,
                    REFUSAL_OCCUPIED);

    play(&trail, "a1 a2 a3");
    trail_go(&trail, 3);
    play(&trail, "b2");
    assert_line(&trail, "h8 h9 a1 b2");
    g_assert_cmpint(trail.variation->facts.winner, ==, WINNER_NONE);
    g_assert_true(trail_is_game(&trail, 2));
    g_assert_false(trail_is_game(&trail, 3));

    trail_leave(&trail);
    assert_line(&trail, "h8 h9 i8 i9");
    g_assert_cmpuint(trail.ply, ==, 2);
    assert_outline(&trail, "h8 h9 i8 >[a1] i9");
    play(&trail, "a1");
    assert_line(&trail, "h8 h9 a1 a2 a3");
    assert_outline(&trail, "h8 h9 i8 >a1 >a2 >>[b2] >a3 i9");
    g_assert_cmpuint(game_tree_variations(trail.game->tree), ==, 2);
    trail_clear(&trail);
}

static void test_variations_are_promoted_deleted_and_restored(void)
{
    Trail trail = open_game("gomoku", NULL, "h8 h9 i8 i9");
    g_assert_false(trail_may_delete(&trail) || trail_may_promote(&trail));
    trail_go(&trail, 2);
    play(&trail, "a1 a2");
    g_assert_true(trail_comment(&trail, "Far away"));
    trail_promote(&trail);
    g_assert_null(trail.variation);
    assert_outline(&trail, "h8 h9 a1 >[i8] a2");

    trail_undo(&trail);
    assert_outline(&trail, "h8 h9 i8 >a1 >a2 i9");
    g_assert_cmpint(trail.game->facts.winner, ==, WINNER_WHITE);
    trail_go(&trail, 3);
    trail_delete(&trail);
    assert_outline(&trail, "h8 h9 i8 i9");
    g_assert_cmpuint(trail.ply, ==, 2);
    trail_undo(&trail);
    trail_go(&trail, 4);
    g_assert_cmpstr(notes_find(trail_notes(&trail), NOTE_COMMENT), ==, "Far away");
    trail_clear(&trail);
}

static void test_a_fixed_main_line_stays(void)
{
    Trail trail = open_game("gomoku", NULL, "h8 h9");
    trail_open(&trail, trail.game, TRUE);
    play(&trail, "a1 a2");
    g_assert_cmpuint(trail.game->length, ==, 2);
    g_assert_false(trail_may_promote(&trail));
    trail_go(&trail, 3);
    play(&trail, "b2");
    g_assert_true(trail_may_promote(&trail));
    trail_promote(&trail);
    assert_outline(&trail, "h8 h9 >a1 >b2 >>[a2]");
    g_assert_false(trail_may_promote(&trail));
    g_assert_cmpuint(trail.game->length, ==, 2);
    trail_clear(&trail);
}

static void test_alternatives_go_round(void)
{
    Trail trail = open_game("gomoku", NULL, "h8 h9");
    g_assert_cmpuint(trail_alternative(&trail, 1), ==, NODE_NONE);
    for (int i = 0; i < 2; i++) {
        trail_go(&trail, 1);
        play(&trail, i ? "b1" : "a1");
    }
    static const struct {
        int direction;
        const char *line;
    } steps[] = {{1, "h8 h9"}, {1, "h8 a1"}, {-1, "h8 h9"}, {-1, "h8 b1"}, {-1, "h8 a1"}};
    for (gsize i = 0; i < G_N_ELEMENTS(steps); i++) {
        trail_go_to_node(&trail, trail_alternative(&trail, steps[i].direction));
        assert_line(&trail, steps[i].line);
    }
    trail_clear(&trail);
}

static void test_a_line_that_is_only_shown_is_not_kept(void)
{
    Trail trail = open_game("gomoku", NULL, "h8 h9 i8");
    const Action line[] = {action_named(&trail.position, "a1"),
                           action_named(&trail.position, "a2")};
    trail_go(&trail, 1);
    trail_branch(&trail, line, 2);
    assert_outline(&trail, "h8 h9 >a1* >a2* i8");
    g_assert_cmpuint(trail.edits, ==, 0);
    g_assert_true(trail_keep(&trail, 2));
    assert_outline(&trail, "h8 h9 >a1 >>a2* i8");
    trail_drop_unkept(&trail);
    assert_outline(&trail, "h8 h9 >a1 i8");
    trail_clear(&trail);
}

static int number_at(const Trail *trail, const char *token)
{
    guint16 numbers[BOARD_MAX_POINTS];
    trail_number(trail, 0, numbers);
    return numbers[action_named(&trail->position, token).point];
}

static void test_stones_are_numbered_as_players_do(void)
{
    Trail trail = open_game("renju", "rif", "h8 h9 i9 swap g7 offer:j10 offer:f7 pick:f7 pass a1");
    g_assert_cmpint(number_at(&trail, "f7"), ==, 5);
    g_assert_cmpint(number_at(&trail, "a1"), ==, 7);
    trail_clear(&trail);
    trail = open_game("reversi", NULL, "d3 c3 b3 b2 f5 a3 a1 c1 pass e3");
    g_assert_cmpint(number_at(&trail, "e3"), ==, 9);
    trail_clear(&trail);
    trail = open_game("connect6", NULL, "j10 a1 a2 k10");
    g_assert_cmpint(number_at(&trail, "a1"), ==, 2);
    g_assert_cmpint(number_at(&trail, "a2"), ==, 2);
    g_assert_cmpint(number_at(&trail, "k10"), ==, 3);
    trail_clear(&trail);
}

static void test_game_move_at_the_fork_rejoins_the_game(void)
{
    Trail trail = open_game("gomoku", NULL, "h8 h9 i8 i9");
    trail_go(&trail, 2);
    play(&trail, "a1");
    trail_go(&trail, 0);
    play(&trail, "h8 h9");
    assert_line(&trail, "h8 h9 a1");
    play(&trail, "i8");
    assert_line(&trail, "h8 h9 i8 i9");
    g_assert_cmpuint(trail.ply, ==, 3);
    trail_clear(&trail);
}

static void test_forced_pass_is_made(void)
{
    Trail trail = open_game("reversi", NULL, "d3 c3 b3 b2 f5 a3 a1");
    play(&trail, "c1");
    assert_line(&trail, "d3 c3 b3 b2 f5 a3 a1 c1 pass");
    g_assert_cmpint(trail.position.turn, ==, COLOUR_WHITE);
    trail_delete(&trail);
    assert_line(&trail, "d3 c3 b3 b2 f5 a3 a1");
    trail_clear(&trail);
}

static void test_names_follow_a_swap(void)
{
    Trail trail = open_game("gomoku", "swap", "h8 h9 i8 stay");
    trail_go(&trail, 3);
    play(&trail, "swap");
    g_assert_cmpstr(trail.variation->facts.names[COLOUR_BLACK], ==, "Bert");
    trail_clear(&trail);
}

static void test_renju_offers_are_a_variation(void)
{
    Trail trail = open_game("renju", "rif", "h8 h9 i9 stay g7");
    play(&trail, "offer:j10 offer:f7 pick:f7");
    g_assert_cmpint(trail.position.cells[action_named(&trail.position, "f7").point], ==,
                    COLOUR_BLACK);
    trail_go(&trail, 7);
    trail_delete(&trail);
    assert_line(&trail, "h8 h9 i9 stay g7 offer:j10");
    trail_delete(&trail);
    g_assert_null(trail.variation);
    trail_clear(&trail);
}

static void test_captured_stones_lose_their_numbers(void)
{
    Trail trail = open_game("pente", NULL, "j10 k10 a1 l10 m10");
    guint16 numbers[BOARD_MAX_POINTS];
    trail_number(&trail, 1, numbers);
    g_assert_cmpuint(numbers[action_named(&trail.position, "j10").point], ==, 0);
    g_assert_cmpuint(numbers[action_named(&trail.position, "k10").point], ==, 0);
    g_assert_cmpuint(numbers[action_named(&trail.position, "m10").point], ==, 4);
    trail_clear(&trail);
}

static void test_set_up_needs_no_game(void)
{
    Position start = position_empty(game_find("gomoku"), 9);
    start.cells[0] = COLOUR_BLACK;
    start.turn = COLOUR_WHITE;
    g_autoptr(SavedGame) draft = saved_game_new(&start, NULL, 0, NULL);
    Trail trail = {0};
    trail_open(&trail, draft, FALSE);
    play(&trail, "e5 e6");
    g_assert_cmpuint(trail.game->length, ==, 2);
    trail_go(&trail, 1);
    g_autoptr(SavedGame) so_far = trail_so_far(&trail);
    Position last = saved_game_position(so_far, so_far->length);
    g_assert_cmpint(position_count(&last, COLOUR_BLACK), ==, 1);
    g_assert_cmpint(position_count(&last, COLOUR_WHITE), ==, 1);
    trail_clear(&trail);
}

static void test_puzzles_are_one_players_faults_in_order(void)
{
    Judgement judgements[] = {
        {COLOUR_BLACK, .verdict = VERDICT_MISTAKE, .line = {1}},
        {COLOUR_WHITE, .verdict = VERDICT_BLUNDER, .line = {1}},
        {COLOUR_BLACK, .line = {1}},
        {COLOUR_BLACK, .missed_win = TRUE, .line = {1}},
    };
    Review review = {G_N_ELEMENTS(judgements), NULL, judgements};
    g_assert_cmpint(puzzles_start(&review, COLOUR_NONE).stage, ==, PUZZLES_CHOOSING);

    Puzzles puzzles = puzzles_start(&review, COLOUR_BLACK);
    g_assert_cmpuint(puzzles.count, ==, 2);
    g_assert_cmpuint(puzzles.index, ==, 0);
    puzzles_judge(&puzzles, &judgements[1]);
    g_assert_cmpint(puzzles.stage, ==, PUZZLES_ASKING);
    g_assert_cmpint(puzzles.answer.verdict, ==, VERDICT_BLUNDER);

    /* The computer fails, and the puzzle is asked again. */
    puzzles_attempt(&puzzles, (Action){ACTION_POINT, 1}, TRUE);
    g_assert_cmpint(puzzles.stage, ==, PUZZLES_JUDGING);
    puzzles_judge(&puzzles, NULL);
    g_assert_cmpint(puzzles.stage, ==, PUZZLES_ASKING);
    g_assert_cmpint(puzzles.outcome, ==, TRY_FAILED);

    puzzles_judge(&puzzles, &judgements[2]);
    g_assert_cmpint(puzzles.stage, ==, PUZZLES_SOLVED);
    puzzles_advance(&puzzles, &review);
    g_assert_cmpuint(puzzles.index, ==, 3);
    puzzles_advance(&puzzles, &review);
    g_assert_cmpint(puzzles.stage, ==, PUZZLES_FINISHED);
    g_assert_cmpuint(puzzles.solved, ==, 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/trail/variation-leaves-the-game-and-returns",
                    test_variation_leaves_the_game_and_returns);
    g_test_add_func("/trail/game-move-at-the-fork-rejoins-the-game",
                    test_game_move_at_the_fork_rejoins_the_game);
    g_test_add_func("/trail/variations-are-promoted-deleted-and-restored",
                    test_variations_are_promoted_deleted_and_restored);
    g_test_add_func("/trail/a-fixed-main-line-stays", test_a_fixed_main_line_stays);
    g_test_add_func("/trail/alternatives-go-round", test_alternatives_go_round);
    g_test_add_func("/trail/a-line-that-is-only-shown-is-not-kept",
                    test_a_line_that_is_only_shown_is_not_kept);
    g_test_add_func("/trail/stones-are-numbered-as-players-do",
                    test_stones_are_numbered_as_players_do);
    g_test_add_func("/trail/forced-pass-is-made", test_forced_pass_is_made);
    g_test_add_func("/trail/names-follow-a-swap", test_names_follow_a_swap);
    g_test_add_func("/trail/renju-offers-are-a-variation", test_renju_offers_are_a_variation);
    g_test_add_func("/trail/captured-stones-lose-their-numbers",
                    test_captured_stones_lose_their_numbers);
    g_test_add_func("/trail/set-up-needs-no-game", test_set_up_needs_no_game);
    g_test_add_func("/puzzles/are-one-players-faults-in-order",
                    test_puzzles_are_one_players_faults_in_order);
    return g_test_run();
}
