/* Trees and notes on their way through the library: imported, merged, edited and undone. */
#include "src/store/games.h"
#include "src/store/library/notes.h"
#include "tests/store/importing.h"

#include <sodium.h>

#define HEAD "(;GM[4]CA[UTF-8]SZ[15]"
#define PLAYERS HEAD "PB[Ann]PW[Bo]"

static SavedGame *read_game(const char *text)
{
    g_autoptr(GameFile) file = gamefile_read(text, strlen(text), NULL, NULL);
    g_assert_cmpuint(file->games->len, ==, 1);
    return saved_game_copy(file->games->pdata[0]);
}

static char *sgf_of(const SavedGame *game)
{
    return writer_write(writer_find("sgf"), game, NULL);
}

static void assert_same(const SavedGame *game, const SavedGame *wanted)
{
    g_autofree char *text = sgf_of(game), *wanted_text = sgf_of(wanted);
    g_assert_cmpstr(text, ==, wanted_text);
}

static void assert_holds(Store *store, gint64 row, const char *sgf)
{
    g_autoptr(LibraryGame) game = store_library_game(store, row);
    g_autoptr(SavedGame) wanted = read_game(sgf);
    g_assert_nonnull(game);
    assert_same(game->saved, wanted);
}

static guint count_games(Store *store)
{
    g_autoptr(GArray) rows = store_search(store, &(LibraryFilter){0});
    return rows->len;
}

static ImportUndo undo_import(Store *store)
{
    g_autoptr(ImportUndo) undo = import_undo_new(store);
    while (!undo->done)
        g_assert_true(import_undo_some(store, undo));
    return (ImportUndo){.removed = undo->removed, .reverted = undo->reverted, .kept = undo->kept};
}

static void save(Store *store, GameNotes *notes, const char *sgf)
{
    g_autoptr(SavedGame) edited = read_game(sgf);
    g_assert_true(store_save_notes(store, notes, edited));
}

static GameNotes open_notes(Store *store, const char *sgf, gint64 row)
{
    g_autoptr(SavedGame) game = read_game(sgf);
    return store_open_notes(store, game, row);
}

static char *random_words(GRand *chance)
{
    static const char *const pieces[] = {"a",  "李",   "]", "\\", ":", "(;",
                                         "\n", "\n\n", " ", "é",  "'"};
    GString *text = g_string_new("x");
    for (int i = g_rand_int_range(chance, 0, 8); i > 0; i--)
        g_string_append(text, pieces[g_rand_int_range(chance, 0, G_N_ELEMENTS(pieces))]);
    g_string_append_printf(text, "%u", g_rand_int(chance));
    return g_string_free(text, FALSE);
}

static NodeId add_random_move(GRand *chance, GameTree *tree, NodeId parent)
{
    Position position = game_tree_position(tree, parent);
    Action legal[MAX_ACTIONS];
    int count = position_legal(&position, legal);
    return count ? game_tree_add(tree, parent, legal[g_rand_int_range(chance, 0, count)], NULL)
                 : parent;
}

/* Adds variations and notes anywhere. */
static SavedGame *annotate(GRand *chance, const SavedGame *game)
{
    g_autoptr(GameTree) tree = saved_game_tree(game);
    g_autoptr(GArray) nodes = g_array_new(FALSE, FALSE, sizeof(NodeId));
    for (NodeId node = NODE_ROOT; node != NODE_NONE; node = game_tree_next(tree, node))
        g_array_append_val(nodes, node);
    for (int i = 0; i < 25; i++) {
        NodeId node = g_array_index(nodes, NodeId, g_rand_int_range(chance, 0, (int)nodes->len));
        node = i % 3 ? add_random_move(chance, tree, node) : node;
        g_array_append_val(nodes, node);
        g_autofree char *words = random_words(chance), *label = g_strdup_printf("cd:%d", i);
        if (i % 2)
            game_tree_set_comment(tree, node, words);
        else if (i % 3 == 0)
            game_tree_set_note(tree, node, NOTE_LABEL, label);
    }
    return saved_game_with_tree(game, tree);
}

static SavedGame *random_game(GRand *chance, const Game *game)
{
    Position start = position_start(game, game->size), position = start;
    Action actions[12], legal[MAX_ACTIONS];
    guint length = 0;
    for (int count; length < G_N_ELEMENTS(actions) && (count = position_legal(&position, legal));) {
        actions[length] = legal[g_rand_int_range(chance, 0, count)];
        position_apply(&position, actions[length++]);
    }
    g_autoptr(GString) tags = g_string_new(NULL);
    g_autofree char *name = random_words(chance), *unknown = random_words(chance);
    notes_add(tags, TAG_ROUND, "4");
    notes_add(tags, "Arbiter", unknown);
    GameFacts facts = {{name, "Bo"}, "Cup", "2024-03-16", WINNER_WHITE, WON_ON_TIME, tags->str};
    return saved_game_new(&start, actions, length, &facts);
}

/* Every line and every note of `part` is in `whole`. */
static void assert_includes(const SavedGame *whole, const SavedGame *part)
{
    for (NodeId node = NODE_ROOT; node != NODE_NONE; node = game_tree_next(part->tree, node)) {
        g_autofree Action *actions = game_tree_actions(part->tree, node);
        NodeId same = NODE_ROOT;
        for (guint i = 0; i < game_tree_ply(part->tree, node); i++) {
            same = game_tree_find(whole->tree, same, actions[i]);
            g_assert_cmpuint(same, !=, NODE_NONE);
        }
        Notes notes = game_tree_notes(part->tree, node);
        for (Note note; notes_next(&notes, &note);) {
            Notes all = game_tree_notes(whole->tree, same);
            g_assert_nonnull(memmem(all, notes_size(all), note.value, strlen(note.value)));
        }
    }
}

/* The order of one node's notes is SGF's to choose. */
static void assert_whole(const SavedGame *kept, const SavedGame *game)
{
    g_autofree char *text = sgf_of(game), *kept_text = sgf_of(kept);
    g_autoptr(SavedGame) reread = read_game(text);
    assert_same(kept, reread);
    g_assert_cmpuint(strlen(kept_text), ==, strlen(text));
    assert_includes(kept, game);
}

static void round_trip(GRand *chance, const Game *game)
{
    g_autoptr(Store) store = store_open_in_memory();
    g_autoptr(SavedGame) bare = random_game(chance, game);
    g_autoptr(SavedGame) first = annotate(chance, bare), second = annotate(chance, bare);
    g_assert_cmpuint(import_games(store, &first, 1).added, ==, 1);
    g_autoptr(LibraryGame) kept = store_library_game(store, 1);
    assert_whole(kept->saved, first);

    g_assert_cmpuint(import_games(store, &second, 1).filled, ==, 1);
    g_autoptr(LibraryGame) merged = store_library_game(store, 1);
    assert_includes(merged->saved, first);
    assert_includes(merged->saved, second);
    g_autofree char *exported = sgf_of(merged->saved);
    g_assert_cmpuint(import_text(store, exported).filled, ==, 0);
    ImportTally again = import_games(store, (SavedGame *[]){first, second, bare}, 3);
    g_assert_cmpuint(again.added + again.filled + again.differing, ==, 0);

    for (int i = 0; i < 3; i++)
        undo_import(store);
    g_autoptr(LibraryGame) reverted = store_library_game(store, 1);
    assert_whole(reverted->saved, first);

    g_auto(GameNotes) notes = store_open_notes(store, bare, 1);
    g_autoptr(SavedGame) edited = annotate(chance, notes.game);
    g_assert_true(store_save_notes(store, &notes, edited));
    g_autoptr(LibraryGame) saved = store_library_game(store, 1);
    assert_whole(saved->saved, edited);
}

static void test_random_trees_lose_nothing(void)
{
    for (guint32 seed = 0; seed < 6; seed++) {
        g_autoptr(GRand) chance = g_rand_new_with_seed(seed);
        for (gsize i = 0; game_at(i); i++)
            round_trip(chance, game_at(i));
    }
}

static void test_copies_are_told_from_other_games(void)
{
    static const struct {
        const char *one, *other;
        guint games;
    } cases[] = {
        {"", "PB[Ann]PW[Bo]EV[Cup]RO[1]DT[2024]RE[B+R]", 1},
        {"PB[Ann]", "PB[ANN]PW[Bo]", 1},
        {"EV[Cup]DT[2024]", "EV[Cup - 2024]DT[2024.03.16]", 1},
        {"DT[20240316]", "DT[16.03.2024]", 1},
        {"PB[Ann]", "PW[Ann]", 2},
        {"PB[Ann]", "PB[Anna]", 2},
        {"EV[Cup 1]", "EV[Cup 2]", 2},
        {"RO[1]", "RO[2]", 2},
        {"RO[1.1]", "RO[11]", 2},
        {"DT[2024-03]", "DT[2024-04-01]", 2},
        {"RE[B+R]", "RE[W+R]", 2},
    };
    for (gsize i = 0; i < 2 * G_N_ELEMENTS(cases); i++) {
        g_autoptr(Store) store = store_open_in_memory();
        const char *facts[] = {cases[i / 2].one, cases[i / 2].other};
        g_autofree char *text =
            g_strdup_printf(HEAD "%s;B[hh])" HEAD "%s;B[hh])", facts[i % 2], facts[1 - i % 2]);
        g_test_message("%s", text);
        g_assert_cmpuint(import_text(store, text).added, ==, cases[i / 2].games);
        g_assert_cmpuint(import_text(store, text).added, ==, 0);
    }
}

static void test_an_undone_import_takes_back_what_it_filled_in_and_restored(void)
{
    g_autoptr(Store) store = store_open_in_memory();
    import_text(store, HEAD ";B[hh])" HEAD "DT[2001];B[aa])");
    g_autoptr(GArray) rows = store_search(store, &(LibraryFilter){0});
    g_array_remove_index(rows, 0);
    store_delete(store, rows);
    const char *filled = PLAYERS "DT[1999]RE[W+R]OPENING[pro];B[hh]C[first])";
    g_autofree char *later = g_strconcat(filled, HEAD ";B[aa])" HEAD ";B[bb])", NULL);
    g_assert_cmpuint(import_text(store, later).added, ==, 2);
    assert_holds(store, 1, filled);

    ImportUndo undone = undo_import(store);
    g_assert_true(undone.removed == 1 && undone.reverted == 2);
    assert_holds(store, 1, HEAD ";B[hh])");
    g_assert_cmpuint(count_games(store), ==, 1);
    g_autoptr(GArray) deleted = store_deleted_rows(store, 0);
    g_assert_cmpuint(deleted->len, ==, 1);
}

static void test_undoing_an_import_spares_the_users_notes(void)
{
    g_autoptr(Store) store = store_open_in_memory();
    import_text(store, HEAD ";B[hh])");
    import_text(store, PLAYERS ";B[hh])");
    g_auto(GameNotes) notes = open_notes(store, HEAD ";B[hh])", 1);
    save(store, &notes, PLAYERS ";B[hh]C[mine])");
    for (int i = 0; i < 2; i++) {
        g_assert_cmpuint(undo_import(store).kept, ==, 1);
        assert_holds(store, 1, HEAD ";B[hh]C[mine])");
    }
}

static void test_notes_on_a_file_s_game_are_found_again(void)
{
    const char *file = PLAYERS ";B[hh];W[ii])",
               *promoted = PLAYERS ";B[hh](;W[gg]C[better])(;W[ii]))";
    g_autoptr(Store) store = store_open_in_memory();
    g_auto(GameNotes) notes = open_notes(store, file, 0);
    g_assert_cmpuint(count_games(store), ==, 0);
    save(store, &notes, PLAYERS ";B[hh](;W[ii])(;W[gg]C[bet])(;W[aa]))");
    save(store, &notes, promoted);
    assert_holds(store, notes.row, promoted);

    g_auto(GameNotes) again = open_notes(store, file, 0);
    g_autoptr(SavedGame) wanted = read_game(promoted);
    assert_same(again.game, wanted);
    g_assert_cmpuint(import_text(store, file).duplicates, ==, 1);
    g_assert_cmpuint(import_text(store, promoted).duplicates, ==, 1);
    assert_holds(store, notes.row, promoted);
}

static void test_notes_imported_during_an_edit_are_kept(void)
{
    const char *first = PLAYERS ";B[hh]C[old](;W[ii])(;W[aa]))";
    g_autoptr(Store) store = store_open_in_memory();
    import_text(store, first);
    g_auto(GameNotes) notes = open_notes(store, first, 1);
    import_text(store, PLAYERS "RO[2];B[hh]C[theirs](;W[ii])(;W[bb]))");
    save(store, &notes, PLAYERS ";B[hh]C[new];W[ii])");
    save(store, &notes, PLAYERS ";B[hh]C[newer];W[ii])");
    assert_holds(store, 1, PLAYERS "RO[2];B[hh]C[newer\n\ntheirs](;W[ii])(;W[bb]))");
}

static void play(Store *store, const char *sgf)
{
    g_autoptr(SavedGame) saved = read_game(sgf);
    LibraryGame game = {.id = hash_of("match", 5), .saved = saved, .own = COLOUR_BLACK};
    g_assert_true(store_list_game(store, &game));
}

static void test_a_played_game_keeps_its_record_under_any_notes(void)
{
    g_autoptr(Store) store = store_open_in_memory();
    play(store, PLAYERS ";B[hh];W[ii])");
    g_auto(GameNotes) notes = open_notes(store, PLAYERS ";B[hh];W[ii])", 1);
    g_assert_true(notes.played);
    save(store, &notes, PLAYERS "RE[B+R];B[hh]C[mine];W[gg])");
    assert_holds(store, 1, PLAYERS ";B[hh]C[mine](;W[ii])(;W[gg]))");

    play(store, PLAYERS "RE[W+R];B[hh];W[ii];B[jj])");
    const char *ended = PLAYERS "RE[W+R];B[hh]C[mine](;W[ii];B[jj])(;W[gg]))";
    assert_holds(store, 1, ended);
    g_assert_cmpuint(import_text(store, PLAYERS ";B[hh];W[ii];B[jj]C[coach])").filled, ==, 1);
    assert_holds(store, 1, PLAYERS "RE[W+R];B[hh]C[mine](;W[ii];B[jj]C[coach])(;W[gg]))");
    undo_import(store);
    assert_holds(store, 1, ended);
    g_assert_cmpuint(import_text(store, HEAD ";B[hh];W[ii];B[jj])").added, ==, 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_assert_cmpint(sodium_init(), >=, 0);
    g_test_add_func("/notes/random-trees-lose-nothing", test_random_trees_lose_nothing);
    g_test_add_func("/notes/copies-are-told-from-other-games",
                    test_copies_are_told_from_other_games);
    g_test_add_func("/notes/an-undone-import-takes-back-what-it-filled-in-and-restored",
                    test_an_undone_import_takes_back_what_it_filled_in_and_restored);
    g_test_add_func("/notes/undoing-an-import-spares-the-users-notes",
                    test_undoing_an_import_spares_the_users_notes);
    g_test_add_func("/notes/notes-on-a-file-s-game-are-found-again",
                    test_notes_on_a_file_s_game_are_found_again);
    g_test_add_func("/notes/notes-imported-during-an-edit-are-kept",
                    test_notes_imported_during_an_edit_are_kept);
    g_test_add_func("/notes/a-played-game-keeps-its-record-under-any-notes",
                    test_a_played_game_keeps_its_record_under_any_notes);
    return g_test_run();
}
