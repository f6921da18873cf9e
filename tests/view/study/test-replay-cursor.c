#include "src/view/study/outline.h"
#include "src/view/study/puzzles.h"

static Action action_named(const Position *position, const char *token)
{
    Action action;
    g_assert_cmpint(action_parse(position, token, &action), ==, REFUSAL_NONE);
    return action;
}

static ReplayCursor open_game(const char *name, const char *opening, const char *moves)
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
    ReplayCursor cursor = {0};
    replay_cursor_open(&cursor, saved, FALSE);
    return cursor;
}

static void play(ReplayCursor *cursor, const char *moves)
{
    g_auto(GStrv) tokens = g_strsplit(moves, " ", -1);
    for (char **token = tokens; *token; token++)
        g_assert_cmpint(replay_cursor_play(cursor, action_named(&cursor->position, *token), TRUE),
                        ==, REFUSAL_NONE);
}

static void assert_line(const ReplayCursor *cursor, const char *moves)
{
    const SavedGame *line = replay_cursor_line(cursor);
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < line->length; i++)
        g_string_append_printf(text, "%s%s", i ? " " : "",
                               action_token(&cursor->position, saved_game_action(line, i)).text);
    g_assert_cmpstr(text->str, ==, moves);
}

/* A folded variation is in brackets, a move outside the tree has a star, and each > is a depth. */
static void assert_outline(const ReplayCursor *cursor, const char *wanted)
{
    g_autoptr(GArray) rows = outline_of(cursor);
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
    ReplayCursor cursor = open_game("gomoku", NULL, "h8 h9 i8 i9");
    replay_cursor_go(&cursor, 1);
    play(&cursor, "h9");
    g_assert_null(cursor.variation);
    g_assert_cmpint(replay_cursor_play(&cursor, action_named(&cursor.position, "h8"), TRUE), ==,
                    REFUSAL_OCCUPIED);

    play(&cursor, "a1 a2 a3");
    replay_cursor_go(&cursor, 3);
    play(&cursor, "b2");
    assert_line(&cursor, "h8 h9 a1 b2");
    g_assert_cmpint(cursor.variation->facts.winner, ==, WINNER_NONE);
    g_assert_true(replay_cursor_is_game(&cursor, 2));
    g_assert_false(replay_cursor_is_game(&cursor, 3));

    replay_cursor_leave(&cursor);
    assert_line(&cursor, "h8 h9 i8 i9");
    g_assert_cmpuint(cursor.ply, ==, 2);
    assert_outline(&cursor, "h8 h9 i8 >[a1] i9");
    play(&cursor, "a1");
    assert_line(&cursor, "h8 h9 a1 a2 a3");
    assert_outline(&cursor, "h8 h9 i8 >a1 >a2 >>[b2] >a3 i9");
    g_assert_cmpuint(game_tree_variations(cursor.game->tree), ==, 2);
    replay_cursor_clear(&cursor);
}

static void test_variations_are_promoted_deleted_and_restored(void)
{
    ReplayCursor cursor = open_game("gomoku", NULL, "h8 h9 i8 i9");
    g_assert_false(replay_cursor_may_delete(&cursor) || replay_cursor_may_promote(&cursor));
    replay_cursor_go(&cursor, 2);
    play(&cursor, "a1 a2");
    g_assert_true(replay_cursor_comment(&cursor, "Far away"));
    replay_cursor_promote(&cursor);
    g_assert_null(cursor.variation);
    assert_outline(&cursor, "h8 h9 a1 >[i8] a2");

    replay_cursor_undo(&cursor);
    assert_outline(&cursor, "h8 h9 i8 >a1 >a2 i9");
    g_assert_cmpint(cursor.game->facts.winner, ==, WINNER_WHITE);
    replay_cursor_go(&cursor, 3);
    replay_cursor_delete(&cursor);
    assert_outline(&cursor, "h8 h9 i8 i9");
    g_assert_cmpuint(cursor.ply, ==, 2);
    replay_cursor_undo(&cursor);
    replay_cursor_go(&cursor, 4);
    g_assert_cmpstr(notes_find(replay_cursor_notes(&cursor), NOTE_COMMENT), ==, "Far away");
    replay_cursor_clear(&cursor);
}

static void test_a_fixed_main_line_stays(void)
{
    ReplayCursor cursor = open_game("gomoku", NULL, "h8 h9");
    replay_cursor_open(&cursor, cursor.game, TRUE);
    play(&cursor, "a1 a2");
    g_assert_cmpuint(cursor.game->length, ==, 2);
    g_assert_false(replay_cursor_may_promote(&cursor));
    replay_cursor_go(&cursor, 3);
    play(&cursor, "b2");
    g_assert_true(replay_cursor_may_promote(&cursor));
    replay_cursor_promote(&cursor);
    assert_outline(&cursor, "h8 h9 >a1 >b2 >>[a2]");
    g_assert_false(replay_cursor_may_promote(&cursor));
    g_assert_cmpuint(cursor.game->length, ==, 2);
    replay_cursor_clear(&cursor);
}

static void test_alternatives_go_round(void)
{
    ReplayCursor cursor = open_game("gomoku", NULL, "h8 h9");
    g_assert_cmpuint(replay_cursor_alternative(&cursor, 1), ==, NODE_NONE);
    for (int i = 0; i < 2; i++) {
        replay_cursor_go(&cursor, 1);
        play(&cursor, i ? "b1" : "a1");
    }
    static const struct {
        int direction;
        const char *line;
    } steps[] = {{1, "h8 h9"}, {1, "h8 a1"}, {-1, "h8 h9"}, {-1, "h8 b1"}, {-1, "h8 a1"}};
    for (gsize i = 0; i < G_N_ELEMENTS(steps); i++) {
        replay_cursor_go_to_node(&cursor, replay_cursor_alternative(&cursor, steps[i].direction));
        assert_line(&cursor, steps[i].line);
    }
    replay_cursor_clear(&cursor);
}

static void test_a_line_that_is_only_shown_is_not_kept(void)
{
    ReplayCursor cursor = open_game("gomoku", NULL, "h8 h9 i8");
    const Action line[] = {action_named(&cursor.position, "a1"),
                           action_named(&cursor.position, "a2")};
    replay_cursor_go(&cursor, 1);
    replay_cursor_branch(&cursor, line, 2);
    assert_outline(&cursor, "h8 h9 >a1* >a2* i8");
    g_assert_cmpuint(cursor.edits, ==, 0);
    g_assert_true(replay_cursor_keep(&cursor, 2));
    assert_outline(&cursor, "h8 h9 >a1 >>a2* i8");
    replay_cursor_drop_unkept(&cursor);
    assert_outline(&cursor, "h8 h9 >a1 i8");
    replay_cursor_clear(&cursor);
}

static int number_at(const ReplayCursor *cursor, const char *token)
{
    guint16 numbers[BOARD_MAX_POINTS];
    replay_cursor_number(cursor, 0, numbers);
    return numbers[action_named(&cursor->position, token).point];
}

static void test_stones_are_numbered_as_players_do(void)
{
    ReplayCursor cursor =
        open_game("renju", "rif", "h8 h9 i9 swap g7 offer:j10 offer:f7 pick:f7 pass a1");
    g_assert_cmpint(number_at(&cursor, "f7"), ==, 5);
    g_assert_cmpint(number_at(&cursor, "a1"), ==, 7);
    replay_cursor_clear(&cursor);
    cursor = open_game("reversi", NULL, "d3 c3 b3 b2 f5 a3 a1 c1 pass e3");
    g_assert_cmpint(number_at(&cursor, "e3"), ==, 9);
    replay_cursor_clear(&cursor);
    cursor = open_game("connect6", NULL, "j10 a1 a2 k10");
    g_assert_cmpint(number_at(&cursor, "a1"), ==, 2);
    g_assert_cmpint(number_at(&cursor, "a2"), ==, 2);
    g_assert_cmpint(number_at(&cursor, "k10"), ==, 3);
    replay_cursor_clear(&cursor);
}

static void test_game_move_at_the_fork_rejoins_the_game(void)
{
    ReplayCursor cursor = open_game("gomoku", NULL, "h8 h9 i8 i9");
    replay_cursor_go(&cursor, 2);
    play(&cursor, "a1");
    replay_cursor_go(&cursor, 0);
    play(&cursor, "h8 h9");
    assert_line(&cursor, "h8 h9 a1");
    play(&cursor, "i8");
    assert_line(&cursor, "h8 h9 i8 i9");
    g_assert_cmpuint(cursor.ply, ==, 3);
    replay_cursor_clear(&cursor);
}

static void test_forced_pass_is_made(void)
{
    ReplayCursor cursor = open_game("reversi", NULL, "d3 c3 b3 b2 f5 a3 a1");
    play(&cursor, "c1");
    assert_line(&cursor, "d3 c3 b3 b2 f5 a3 a1 c1 pass");
    g_assert_cmpint(cursor.position.turn, ==, COLOUR_WHITE);
    replay_cursor_delete(&cursor);
    assert_line(&cursor, "d3 c3 b3 b2 f5 a3 a1");
    replay_cursor_clear(&cursor);
}

static void test_names_follow_a_swap(void)
{
    ReplayCursor cursor = open_game("gomoku", "swap", "h8 h9 i8 stay");
    replay_cursor_go(&cursor, 3);
    play(&cursor, "swap");
    g_assert_cmpstr(cursor.variation->facts.names[COLOUR_BLACK], ==, "Bert");
    replay_cursor_clear(&cursor);
}

static void test_renju_offers_are_a_variation(void)
{
    ReplayCursor cursor = open_game("renju", "rif", "h8 h9 i9 stay g7");
    play(&cursor, "offer:j10 offer:f7 pick:f7");
    g_assert_cmpint(cursor.position.cells[action_named(&cursor.position, "f7").point], ==,
                    COLOUR_BLACK);
    replay_cursor_go(&cursor, 7);
    replay_cursor_delete(&cursor);
    assert_line(&cursor, "h8 h9 i9 stay g7 offer:j10");
    replay_cursor_delete(&cursor);
    g_assert_null(cursor.variation);
    replay_cursor_clear(&cursor);
}

static void test_captured_stones_lose_their_numbers(void)
{
    ReplayCursor cursor = open_game("pente", NULL, "j10 k10 a1 l10 m10");
    guint16 numbers[BOARD_MAX_POINTS];
    replay_cursor_number(&cursor, 1, numbers);
    g_assert_cmpuint(numbers[action_named(&cursor.position, "j10").point], ==, 0);
    g_assert_cmpuint(numbers[action_named(&cursor.position, "k10").point], ==, 0);
    g_assert_cmpuint(numbers[action_named(&cursor.position, "m10").point], ==, 4);
    replay_cursor_clear(&cursor);
}

static void test_set_up_needs_no_game(void)
{
    Position start = position_empty(game_find("gomoku"), 9);
    start.cells[0] = COLOUR_BLACK;
    start.turn = COLOUR_WHITE;
    g_autoptr(SavedGame) draft = saved_game_new(&start, NULL, 0, NULL);
    ReplayCursor cursor = {0};
    replay_cursor_open(&cursor, draft, FALSE);
    play(&cursor, "e5 e6");
    g_assert_cmpuint(cursor.game->length, ==, 2);
    replay_cursor_go(&cursor, 1);
    g_autoptr(SavedGame) so_far = replay_cursor_so_far(&cursor);
    Position last = saved_game_position(so_far, so_far->length);
    g_assert_cmpint(position_count(&last, COLOUR_BLACK), ==, 1);
    g_assert_cmpint(position_count(&last, COLOUR_WHITE), ==, 1);
    replay_cursor_clear(&cursor);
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
    g_test_add_func("/replay-cursor/variation-leaves-the-game-and-returns",
                    test_variation_leaves_the_game_and_returns);
    g_test_add_func("/replay-cursor/game-move-at-the-fork-rejoins-the-game",
                    test_game_move_at_the_fork_rejoins_the_game);
    g_test_add_func("/replay-cursor/variations-are-promoted-deleted-and-restored",
                    test_variations_are_promoted_deleted_and_restored);
    g_test_add_func("/replay-cursor/a-fixed-main-line-stays", test_a_fixed_main_line_stays);
    g_test_add_func("/replay-cursor/alternatives-go-round", test_alternatives_go_round);
    g_test_add_func("/replay-cursor/a-line-that-is-only-shown-is-not-kept",
                    test_a_line_that_is_only_shown_is_not_kept);
    g_test_add_func("/replay-cursor/stones-are-numbered-as-players-do",
                    test_stones_are_numbered_as_players_do);
    g_test_add_func("/replay-cursor/forced-pass-is-made", test_forced_pass_is_made);
    g_test_add_func("/replay-cursor/names-follow-a-swap", test_names_follow_a_swap);
    g_test_add_func("/replay-cursor/renju-offers-are-a-variation",
                    test_renju_offers_are_a_variation);
    g_test_add_func("/replay-cursor/captured-stones-lose-their-numbers",
                    test_captured_stones_lose_their_numbers);
    g_test_add_func("/replay-cursor/set-up-needs-no-game", test_set_up_needs_no_game);
    g_test_add_func("/puzzles/are-one-players-faults-in-order",
                    test_puzzles_are_one_players_faults_in_order);
    return g_test_run();
}
