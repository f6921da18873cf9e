#include "tests/store/importing.h"

#include <sodium.h>
#include <string.h>

static const char club[] =
    "(;GM[4]CA[UTF-8]SZ[15]PB[Zoë Müller]PW[Łukasz]DT[2021-03-11]RE[B+R];B[hh];W[ii])"
    "(;GM[4]CA[UTF-8]SZ[15]PB[李明]PW[ZOE MULLER]DT[2023]RE[B+R];B[hh];W[ij])"
    "(;GM[2]CA[UTF-8]SZ[8]PB[Ørjan]PW[zoë müller]DT[2021.11.02]RE[0];B[fe])"
    "(;GM[4]CA[UTF-8]SZ[15]PB[100% _'\"]PW[ПЁТР]DT[31/12/1999];B[aa])";

static guint import(Store *store, const char *text)
{
    return import_text(store, text).added;
}

static Store *club_store(void)
{
    Store *store = store_open_in_memory();
    g_assert_cmpuint(import(store, club), ==, 4);
    return store;
}

/* `wanted` has the rows of the games, which are their places in the club's file. */
static void assert_finds(Store *store, LibraryFilter filter, const char *wanted)
{
    g_autoptr(GArray) rows = store_search(store, &filter);
    g_autoptr(GString) found = g_string_new(NULL);
    for (guint i = 0; i < rows->len; i++)
        g_string_append_printf(found, "%d", (int)g_array_index(rows, gint64, i));
    g_assert_cmpstr(found->str, ==, wanted);
}

static void test_names_match_in_part_whatever_their_case_and_accents(void)
{
    static const char *const cases[][2] = {
        {"", "2314"}, {"  ", "2314"},    {"zoe", "231"}, {"MÜLL", "231"},   {"lukasz", "1"},
        {"orj", "3"}, {"明", "2"},       {"петр", "4"},  {"%", "4"},        {"_'\"", "4"},
        {"z_e", ""},  {"luk  zoe", "1"}, {"luk 明", ""}, {"ｚｏｅ", "231"}, {"\xff", ""},
    };
    g_autoptr(Store) store = club_store();
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_finds(store, (LibraryFilter){.words = cases[i][0]}, cases[i][1]);
}

static void test_games_and_results_narrow_a_search(void)
{
    g_autoptr(Store) store = club_store();
    assert_finds(store, (LibraryFilter){.game = &game_reversi}, "3");
    assert_finds(store, (LibraryFilter){.result = WANT_BLACK_WON}, "21");
    assert_finds(store, (LibraryFilter){.result = WANT_NO_RESULT}, "4");
    assert_finds(store, (LibraryFilter){"zoe", &game_gomoku, WANT_DRAWN}, "");
    assert_finds(store, (LibraryFilter){.result = WANT_WON}, "");
    assert_finds(store, (LibraryFilter){.result = WANT_WON, .name = "Zoe Muller"}, "1");
    assert_finds(store, (LibraryFilter){.result = WANT_LOST, .name = "Zoe Muller"}, "2");
    assert_finds(store, (LibraryFilter){.name = "Zoe"}, "");
    assert_finds(store, (LibraryFilter){.id_prefix = "not hex"}, "");

    g_autofree Results *results = store_results(store, &(LibraryFilter){.name = "Zoë Müller"});
    g_assert_cmpmem(&results->total, sizeof(Tally), (&(Tally){1, 1, 1}), sizeof(Tally));
    g_assert_true(game_at(0) == &game_reversi);
    g_assert_cmpmem(&results->by_game[0], sizeof(Tally), (&(Tally){0, 0, 1}), sizeof(Tally));
}

static void test_a_game_is_imported_once_whatever_its_format(void)
{
    g_autoptr(Store) store = club_store();
    g_assert_cmpuint(import(store, club), ==, 0);
    g_assert_cmpuint(import(store, "[Black \"Ørjan\"]\n[White \"Zoë Müller\"]\n"
                                   "[Date \"2021-11-02\"]\n[Result \"1/2-1/2\"]\n\nf5\n"),
                     ==, 0);
    g_assert_cmpuint(import(store, "(;GM[2]SZ[8]PB[A];B[fe])(;GM[2]SZ[8]PB[A];B[fe])"
                                   "(;GM[2]SZ[8]PW[A];B[fe])(;GM[2]SZ[8]PB[A];B[ef])"),
                     ==, 3);
}

static Deletion delete_matching(Store *store, const char *words)
{
    g_autoptr(GArray) rows = store_search(store, &(LibraryFilter){words});
    return store_delete(store, rows);
}

static void undo(Store *store, Deletion deletion)
{
    g_autoptr(GArray) rows = store_deleted_rows(store, deletion);
    g_assert_true(store_restore(store, rows));
}

static void test_deletions_are_undone_one_by_one(void)
{
    g_autoptr(Store) store = club_store();
    Deletion first = delete_matching(store, "lukasz");
    delete_matching(store, "zoe");
    delete_matching(store, "100");
    assert_finds(store, (LibraryFilter){0}, "");
    undo(store, 0);
    assert_finds(store, (LibraryFilter){0}, "4");
    undo(store, first);
    assert_finds(store, (LibraryFilter){0}, "14");
    assert_finds(store, (LibraryFilter){.deleted = TRUE}, "23");
    g_assert_cmpuint(import(store, club), ==, 2);
    assert_finds(store, (LibraryFilter){0}, "2314");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_assert_cmpint(sodium_init(), >=, 0);
    g_test_add_func("/library/names-match-in-part-whatever-their-case-and-accents",
                    test_names_match_in_part_whatever_their_case_and_accents);
    g_test_add_func("/library/games-and-results-narrow-a-search",
                    test_games_and_results_narrow_a_search);
    g_test_add_func("/library/a-game-is-imported-once-whatever-its-format",
                    test_a_game_is_imported_once_whatever_its_format);
    g_test_add_func("/library/deletions-are-undone-one-by-one",
                    test_deletions_are_undone_one_by_one);
    return g_test_run();
}
