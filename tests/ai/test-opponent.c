#include "engine/formats/moves.h"
#include "engine/rules/opening.h"
#include "src/ai/move-history.h"

typedef struct {
    const char *protocol;
    const Game *game;
    const char *moves; /* five or more */
} Case;

static const Case cases[] = {
    {"gtp", &game_reversi, "f5 d6 c3 d3 c4"},
    {"nboard", &game_reversi, "f5 d6 c3 d3 c4"},
    {"gomocup", &game_renju, "h8 h9 i8 i9 a1"},
};

/* Our own engine, run as an outside program. */
static Opponent *served(const char *protocol)
{
    const char *name = g_test_get_filename(G_TEST_BUILT, "..", "..", "parlour-cli", NULL);
    g_autofree char *path = g_shell_quote(name);
    g_autofree char *spec =
        g_strdup_printf("%s:%s engine --protocol %s --level 3", protocol, path, protocol);
    Opponent *opponent = opponent_new(spec, 0);
    opponent_set_grace(opponent, 120);
    return opponent;
}

static void play_all(MoveHistory *history, const Position *start, const char *moves)
{
    move_history_begin(history, start);
    g_auto(GStrv) tokens = moves_split(moves);
    for (char **token = tokens; *token; token++) {
        Action action;
        g_assert_cmpint(action_parse(start, *token, &action), ==, REFUSAL_NONE);
        g_assert_cmpint(move_history_play(history, action), ==, REFUSAL_NONE);
    }
}

static Token move(Opponent *opponent, MoveHistory *history)
{
    g_autoptr(GError) error = NULL;
    SearchResult result;
    MoveRequest request = {
        history->start, history->actions, history->count, {.depth = 2, .threads = 1}};
    opponent_think(opponent, &request, &result, NULL, &error);
    g_assert_no_error(error);
    g_assert_cmpint(position_check(&history->position, result.action), ==, REFUSAL_NONE);
    move_history_add(history, result.action);
    return action_token(&history->start, result.action);
}

static void test_follows_undo_and_set_up(gconstpointer data)
{
    const Case *test = data;
    g_autoptr(Opponent) opponent = served(test->protocol);
    Position start = position_start(test->game, test->game->size);
    MoveHistory history;
    play_all(&history, &start, test->moves);
    Position set_up = history.position;
    move(opponent, &history);
    move(opponent, &history);
    move_history_cut(&history, 2);
    move(opponent, &history);
    move_history_begin(&history, &set_up);
    for (int i = 0; i < 4; i++)
        move(opponent, &history);
}

static void test_follows_passes(void)
{
    Position start = position_start(&game_reversi, 8);
    for (const Case *test = cases; test->game == &game_reversi; test++) {
        g_autoptr(Opponent) opponent = served(test->protocol);
        MoveHistory history;
        play_all(&history, &start, "d3 c3 b3 b2 f5 a3 a1 c1");
        Token forced = move(opponent, &history);
        g_assert_cmpstr(forced.text, ==, "pass");
        move(opponent, &history);
        move(opponent, &history);
    }
}

static void test_is_told_which_stones_are_its_own(void)
{
    g_autoptr(Opponent) opponent = served("gomocup");
    Position start = position_start(&game_gomoku, 15);
    MoveHistory history;
    play_all(&history, &start, "a1 a3 b1 b3 c1 c3 d1 d3");
    Token blacks = move(opponent, &history);
    g_assert_cmpstr(blacks.text, ==, "e1");
    play_all(&history, &start, "a1 a3 b1 b3 c1 c3 d1 d3 o15");
    Token whites = move(opponent, &history);
    g_assert_cmpstr(whites.text, ==, "e3");
}

static void test_openings_are_played_for_it(void)
{
    g_autoptr(Opponent) opponent = opponent_new("gomocup:false", 0);
    Position start = position_start(&game_gomoku, 15);
    start.opening = &opening_swap2;
    MoveHistory history;
    move_history_begin(&history, &start);
    while (opening_stage(&history.position))
        move(opponent, &history);
    g_assert_cmpuint(history.count, >=, 4);
}

static gpointer cancel(gpointer cancellable)
{
    g_cancellable_cancel(cancellable);
    return NULL;
}

static void test_cancelling_beats_a_hang(void)
{
    g_autoptr(Opponent) opponent = opponent_new("gtp:sleep 3600", 0);
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_autoptr(GError) error = NULL;
    SearchResult result;
    opponent_set_grace(opponent, 3600);
    GThread *thread = g_thread_new(NULL, cancel, cancellable);
    opponent_think(opponent, &(MoveRequest){position_start(&game_reversi, 8)}, &result, cancellable,
                   &error);
    g_thread_join(thread);
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static gpointer prepare(gpointer opponent)
{
    Position start = position_start(&game_reversi, 8);
    g_assert_true(opponent_prepare(opponent, &start, NULL, NULL));
    return NULL;
}

static void test_outlasts_the_thread_that_started_it(void)
{
    g_autoptr(Opponent) opponent = served("gtp");
    Position start = position_start(&game_reversi, 8);
    MoveHistory history;
    move_history_begin(&history, &start);
    g_thread_join(g_thread_new(NULL, prepare, opponent));
    move(opponent, &history);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *name =
            g_strdup_printf("/opponent/%s-follows-undo-and-set-up", cases[i].protocol);
        g_test_add_data_func(name, &cases[i], test_follows_undo_and_set_up);
    }
    g_test_add_func("/opponent/follows-passes", test_follows_passes);
    g_test_add_func("/opponent/is-told-which-stones-are-its-own",
                    test_is_told_which_stones_are_its_own);
    g_test_add_func("/opponent/openings-are-played-for-it", test_openings_are_played_for_it);
    g_test_add_func("/opponent/cancelling-beats-a-hang", test_cancelling_beats_a_hang);
    g_test_add_func("/opponent/outlasts-the-thread-that-started-it",
                    test_outlasts_the_thread_that_started_it);
    return g_test_run();
}
