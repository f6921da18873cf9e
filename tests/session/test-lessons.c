#include "src/ai/opponent.h"
#include "src/session/computer/lessons.h"
#include "tests/match/table.h"

#include <sodium.h>

enum { LEARNER = 2 };

static Action choose(Opponent *opponent, const Match *match, Store *store)
{
    g_autofree Action *actions = match_actions(match);
    g_autoptr(GArray) lost = store ? lessons_recall(store, match_position(match), LEARNER) : NULL;
    MoveRequest request = {
        match_start(match), actions, match_ply(match), {.threads = 1, .seed = 7}};
    request.search.avoid = lost ? (const Action *)lost->data : NULL;
    request.search.avoid_count = lost ? (int)lost->len : 0;
    SearchResult result;
    g_assert_true(opponent_think(opponent, &request, &result, NULL, NULL));
    return result.action;
}

/* The learner has White. With fresh opponents and one seed, only a lesson can change the game. */
static Match *play(const char *terms, Store *store)
{
    g_autoptr(Opponent) master = opponent_new("level:5", 0), learner = opponent_new("level:2", 0);
    Match *match = match_of(terms);
    while (match_outcome(match).ending == ENDING_NONE) {
        Colour seat = position_actor(match_position(match));
        Action action = seat == BLACK ? choose(master, match, NULL) : choose(learner, match, store);
        Entry entry =
            entry_of(match, seat, ENTRY_MOVE, action_token(match_position(match), action).text);
        g_assert_true(match_receive(match, &entry, NULL));
    }
    return match;
}

static gboolean is_same_game(const Match *a, const Match *b)
{
    for (int ply = 1; ply <= MIN(match_ply(a), match_ply(b)); ply++)
        if (!action_equal(match_action(a, ply), match_action(b, ply)))
            return FALSE;
    return TRUE;
}

static void test_a_lost_line_is_not_played_again(gconstpointer terms)
{
    g_autoptr(Store) store = store_open_in_memory();
    g_autoptr(Match) first = play(terms, store), again = play(terms, store);
    g_assert_cmpint(match_winner(first), ==, WINNER_BLACK);
    g_assert_true(is_same_game(first, again));

    lessons_learn(store, first, WHITE, LEARNER);
    g_autoptr(Match) wiser = play(terms, store);
    g_assert_false(is_same_game(first, wiser));
}

static char *lessons_after(Store *store, const char *token, int level)
{
    Position position = position_start(&game_gomoku, 15);
    Action action;
    action_parse(&position, token, &action);
    position_apply(&position, action);
    g_autoptr(GArray) lost = lessons_recall(store, &position, level);
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < lost->len; i++)
        g_string_append(text, action_token(&position, g_array_index(lost, Action, i)).text);
    return g_string_free(text, FALSE);
}

static void test_a_lesson_holds_in_mirror_images_and_for_one_level(void)
{
    g_autoptr(Store) store = store_open_in_memory();
    g_autoptr(Match) match = match_of("gomoku");
    for (Colour seat = BLACK; seat <= WHITE; seat++) {
        Entry entry = entry_of(match, seat, ENTRY_MOVE, seat == BLACK ? "c3" : "d3");
        g_assert_true(match_receive(match, &entry, NULL));
    }
    lessons_learn(store, match, WHITE, LEARNER);

    g_autofree char *mirrored = lessons_after(store, "m13", LEARNER);
    g_autofree char *elsewhere = lessons_after(store, "c4", LEARNER);
    g_autofree char *other_level = lessons_after(store, "c3", LEARNER + 1);
    g_assert_cmpstr(mirrored, ==, "l13m12");
    g_assert_cmpstr(elsewhere, ==, "");
    g_assert_cmpstr(other_level, ==, "");
}

/* Somewhere near the corner, a first stone leaves neither colour clearly better. */
static void test_a_choice_of_colour_is_learned(void)
{
    g_autoptr(Store) store = store_open_in_memory();
    g_autoptr(Opponent) learner = opponent_new("level:2", 0);
    int changed = 0;
    for (int row = '1'; row <= '4'; row++) {
        g_autoptr(Match) asked = match_of("gomoku opening=swap1");
        g_autoptr(Match) lost = match_of("gomoku opening=swap1");
        Entry stone = entry_of(asked, BLACK, ENTRY_MOVE, (char[]){'b', (char)row, 0});
        g_assert_true(match_receive(asked, &stone, NULL));
        stone = entry_of(lost, BLACK, ENTRY_MOVE, (char[]){'b', (char)row, 0});
        g_assert_true(match_receive(lost, &stone, NULL));

        Action first = choose(learner, lost, store);
        Entry choice =
            entry_of(lost, WHITE, ENTRY_MOVE, action_token(match_position(lost), first).text);
        g_assert_true(match_receive(lost, &choice, NULL));
        lessons_learn(store, lost, WHITE, LEARNER);
        changed += !action_equal(choose(learner, asked, store), first);
    }
    g_assert_cmpint(changed, >, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_assert_cmpint(sodium_init(), >=, 0);
    static const char *const games[] = {"reversi", "gomoku", "pente"};
    for (gsize i = 0; i < G_N_ELEMENTS(games); i++) {
        g_autofree char *name =
            g_strconcat("/lessons/a-lost-line-is-not-played-again/", games[i], NULL);
        g_test_add_data_func(name, games[i], test_a_lost_line_is_not_played_again);
    }
    g_test_add_func("/lessons/mirror-images",
                    test_a_lesson_holds_in_mirror_images_and_for_one_level);
    g_test_add_func("/lessons/choice-of-colour", test_a_choice_of_colour_is_learned);
    return g_test_run();
}
