/* Seeded games of every kind, through every writer and back. */
#include "engine/rules/line.h"
#include "engine/rules/opening.h"
#include "tests/engine/formats/roundtrip.h"

enum { GAMES_PER_OPENING = 40 };

static const char *const texts[] = {
    "",
    "Zoë",
    "黑方 乗",
    "a]b[c\\",
    "\\",
    "say \"hi\"]",
    "(;GM[2];B[aa])",
    "two\nlines\t\x1b[31m",
    "-1",
    "0",
    "?",
    "f5d6",
    "{x} ; $1",
    "🎲",
    "[Black \"x\"]",
    "gm[othello]",
    "bad \xff byte",
    "2024.03.16",
    "16 March 2024, 10:30",
    "a: b } c\n\n% d",
};

static const char *any_text(GRand *random)
{
    return texts[g_rand_int_range(random, 0, G_N_ELEMENTS(texts))];
}

/* Mostly near the last stone, so that rows, fouls and captures come about. */
static Action any_action(GRand *random, const Position *position)
{
    int size = position->size;
    Action action;
    if (opening_dictates(position, &action))
        return action;
    for (int tries = 0; !opening_stage(position) && position->last_point >= 0 && tries < 9;
         tries++) {
        action = (Action){ACTION_POINT, position->last_point + g_rand_int_range(random, -1, 2) +
                                            size * g_rand_int_range(random, -1, 2)};
        if (g_rand_int_range(random, 0, 30) == 0)
            action = (Action){g_rand_boolean(random) ? ACTION_PASS : ACTION_CLAIM, POINT_NONE};
        if (position_check(position, action) == REFUSAL_NONE)
            return action;
    }
    Action legal[MAX_ACTIONS];
    return legal[g_rand_int_range(random, 0, position_legal(position, legal))];
}

static guint play_on(GRand *random, Position *position, Action *actions, int most)
{
    int length = 0;
    for (; length < most && position->winner == WINNER_NONE; length++) {
        actions[length] = any_action(random, position);
        g_assert_cmpint(position_apply(position, actions[length]), ==, REFUSAL_NONE);
    }
    return (guint)length;
}

static SavedGame *any_game(GRand *random, const Game *game, const Opening *opening)
{
    int size;
    do
        size = g_rand_int_range(random, game->min_size, game->max_size + 1);
    while (!game_has_size(game, size));
    Position start = position_start(game, size);
    start.opening = opening;
    start.seed = g_rand_int(random);
    start.claim_fouls = game->foul && g_rand_int_range(random, 0, 3) == 0;

    Action actions[SAVED_MAX_ACTIONS];
    if (g_rand_int_range(random, 0, 4) == 0) {
        start.opening = &opening_free;
        play_on(random, &start, actions, g_rand_int_range(random, 1, 50));
        start.passes = 0;
        start.foul = REFUSAL_NONE;
        start.winner = WINNER_NONE;
        position_judge(&start);
    }
    Position end = start;
    guint length = play_on(random, &end, actions,
                           g_rand_int_range(random, 0, g_rand_boolean(random) ? 12 : 120));
    GameFacts facts = {{any_text(random), any_text(random)},
                       any_text(random),
                       any_text(random),
                       g_rand_int_range(random, 0, WINNER_NONE + 1),
                       g_rand_int_range(random, 0, WON_ON_TIME + 1)};
    SavedGame *saved = saved_game_new(&start, actions, length, &facts);

    Position replayed = saved_game_position(saved, length);
    g_assert_cmpmem(replayed.cells, sizeof replayed.cells, end.cells, sizeof end.cells);
    g_assert_cmpint(replayed.winner, ==, end.winner);
    g_assert_cmpint(replayed.swapped, ==, end.swapped);
    return saved;
}

/* Names that SGF has a use for, that it has none for, and that it cannot spell. */
static const char *any_name(GRand *random)
{
    static const char *const names[] = {
        NOTE_LABEL, NOTE_SECONDS, NOTE_BAD, TAG_ROUND,   TAG_SITE, TAG_BLACK_RATING,
        TAG_RULES,  TAG_SCORE,    "XYZ",    "WhiteTime", "5A",     "B",
        "PB",       "TAG",        "AB",     "GM",        "CHOICE", "DATE",
        "RE",       "lower",
    };
    return names[g_rand_int_range(random, 0, G_N_ELEMENTS(names))];
}

static NodeId any_node(GRand *random, const GameTree *tree)
{
    NodeId chosen = NODE_ROOT;
    int count = 0;
    for (NodeId node = NODE_ROOT; node != NODE_NONE; node = game_tree_next(tree, node))
        chosen = g_rand_int_range(random, 0, ++count) == 0 ? node : chosen;
    return chosen;
}

static void add_variation(GRand *random, GameTree *tree, NodeId node)
{
    Action actions[6];
    Position position = game_tree_position(tree, node);
    guint length = play_on(random, &position, actions, g_rand_int_range(random, 1, 6));
    for (guint i = 0; i < length; i++) {
        node = game_tree_add(tree, node, actions[i], NULL);
        g_assert_cmpuint(node, !=, NODE_NONE);
    }
}

static SavedGame *annotate(GRand *random, const SavedGame *game)
{
    static const char *const values[] = {"Soosyrv-8", "34-30", "W+3.5", "B+F", "hh:a:b]", "1.52"};
    g_autoptr(GameTree) tree = saved_game_tree(game);
    g_autoptr(GString) tags = g_string_new(NULL);
    for (int edits = g_rand_int_range(random, 1, 25); edits > 0; edits--) {
        NodeId node = any_node(random, tree);
        const char *value = g_rand_boolean(random)
                                ? any_text(random)
                                : values[g_rand_int_range(random, 0, G_N_ELEMENTS(values))];
        int kind = g_rand_int_range(random, 0, 12);
        const char *name = any_name(random);
        if (kind < 5)
            add_variation(random, tree, node);
        else if (kind < 7)
            game_tree_set_comment(tree, node, value);
        else if (kind < 9)
            game_tree_set_note(tree, node, name, value);
        else if (kind == 9)
            game_tree_promote(tree, node);
        else if (kind == 10 && node != NODE_ROOT)
            game_tree_delete(tree, node);
        if (*value && strcmp(value, "?") != 0 && kind % 2 && !notes_find(tags->str, name))
            notes_add(tags, name, value);
    }
    g_autoptr(SavedGame) edited = saved_game_with_tree(game, tree);
    GameFacts facts = edited->facts;
    facts.tags = tags->str;
    return saved_game_with_facts(edited, &facts);
}

static void assert_pgn_keeps_comments(const SavedGame *game)
{
    g_autofree char *text = writer_write(writer_find("pgn"), game, NULL);
    g_autoptr(GameFile) file = gamefile_read(text, strlen(text), NULL, NULL);
    g_autoptr(GString) before = g_string_new(NULL), after = g_string_new(NULL);
    describe_tree(before, game, " C ");
    describe_tree(after, file->games->pdata[0], " C ");
    g_assert_cmpstr(before->str, ==, after->str);
}

static void test_annotated_trees_read_back(void)
{
    enum { ROUNDS = 12 };
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    g_autoptr(GPtrArray) games = g_ptr_array_new_with_free_func((GDestroyNotify)saved_game_free);
    guint variations = 0;
    for (gsize i = 0; game_at(i); i++) {
        for (int round = 0; round < ROUNDS * (game_at(i) == &game_reversi ? 5 : 1); round++) {
            for (const Opening *const *opening = game_at(i)->openings; *opening; opening++) {
                g_autoptr(SavedGame) plain = any_game(random, game_at(i), *opening);
                SavedGame *game = annotate(random, plain);
                g_ptr_array_add(games, game);
                variations += game->tree ? game_tree_variations(game->tree) : 0;
                if (game->game == &game_reversi)
                    assert_pgn_keeps_comments(game);
            }
        }
    }
    g_assert_cmpuint(variations, >, 2 * (guint64)games->len);
    for (gsize i = 0; writer_at(i); i++)
        g_assert_cmpuint(assert_round_trip(writer_at(i), (SavedGame **)games->pdata, games->len), >,
                         i == 0 ? games->len - 1 : 0);
}

static void assert_position_reads_back(const Position *position)
{
    g_autofree char *text = gamefile_position_text(position);
    g_autoptr(GameFile) file = gamefile_read(text, strlen(text), NULL, NULL);
    g_assert_cmpuint(file->games->len, ==, 1);
    Position read = saved_game_position(file->games->pdata[0], 0);
    g_assert_true(read.game == position->game && read.size == position->size);
    g_assert_cmpint(read.turn, ==, position->turn);
    g_assert_cmpmem(read.cells, sizeof read.cells, position->cells, sizeof read.cells);
    g_assert_cmpmem(read.captures, sizeof read.captures, position->captures, sizeof read.captures);
}

static void test_every_game_reads_back(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(GPtrArray) games = g_ptr_array_new_with_free_func((GDestroyNotify)saved_game_free);
    for (int round = 0; round < GAMES_PER_OPENING; round++)
        for (gsize i = 0; game_at(i); i++)
            for (const Opening *const *opening = game_at(i)->openings; *opening; opening++)
                g_ptr_array_add(games, any_game(random, game_at(i), *opening));

    SavedGame **all = (SavedGame **)games->pdata;
    for (gsize i = 0; writer_at(i); i++) {
        guint held = 0;
        for (guint j = 0; j < games->len; j++)
            held += assert_round_trip(writer_at(i), &all[j], 1);
        g_assert_cmpuint(held, >=, i == 0 ? games->len : GAMES_PER_OPENING);
        g_assert_cmpuint(assert_round_trip(writer_at(i), all, games->len), ==, held);
    }
    for (guint i = 0; i < games->len; i++) {
        Position position = saved_game_position(all[i], all[i]->length);
        assert_position_reads_back(&position);
    }
}

/* The bitboards of a Line against the plain rules, on legal and illegal moves alike. */
static void test_a_line_agrees_with_the_rules(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    for (int round = 0; round < 100; round++) {
        Position plain = position_start(&game_reversi, 8);
        Line line;
        line_start(&line, &plain);
        while (plain.winner == WINNER_NONE) {
            Action action = {ACTION_POINT, g_rand_int_range(random, -1, 65)};
            if (action.point == POINT_NONE || g_rand_boolean(random))
                action = any_action(random, &plain);
            g_assert_cmpint(line_must_pass(&line), ==, position_must_pass(&plain));
            g_assert_cmpint(line_apply(&line, action), ==, position_apply(&plain, action));
        }
        const Position *fast = line_position(&line);
        g_assert_cmpmem(fast->cells, sizeof fast->cells, plain.cells, sizeof plain.cells);
        g_assert_true(fast->winner == plain.winner && fast->stones == plain.stones &&
                      fast->last_point == plain.last_point && fast->turn == plain.turn);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/gamefiles/every-game-reads-back", test_every_game_reads_back);
    g_test_add_func("/gamefiles/annotated-trees-read-back", test_annotated_trees_read_back);
    g_test_add_func("/gamefiles/a-line-agrees-with-the-rules", test_a_line_agrees_with_the_rules);
    return g_test_run();
}
