/* Variations, notes, tags and dates: where each format has them, and how a tree is edited. */
#include "tests/engine/formats/roundtrip.h"

static SavedGame *read_one(const char *text, gsize size, const char *warning)
{
    g_autoptr(GameFile) file = gamefile_read(text, size, NULL, NULL);
    g_assert_cmpuint(file->games->len, ==, 1);
    g_assert_cmpuint(file->warnings->len, ==, warning != NULL);
    if (warning)
        g_assert_nonnull(strstr(((FileWarning *)file->warnings->pdata[0])->message, warning));
    return saved_game_copy(file->games->pdata[0]);
}

static void assert_described(const SavedGame *game, const char *expected)
{
    g_autoptr(GString) text = g_string_new(NULL);
    describe_notes(text, game->facts.tags, NULL);
    g_string_append_c(text, '|');
    describe_tree(text, game, NULL);
    g_assert_cmpstr(text->str, ==, expected);
}

static void test_readers_keep_notes(void)
{
    static const struct {
        const char *file, *reading, *warning;
    } cases[] = {
        {"(;GM[2]XY[z]C[start];C[early]B[fe];C[late](;W[df])(;C[why];W[ff]LB[aa:x][bb:y]))",
         "{XY=z}|{C=start} 1f5{C=early\nlate} 2d6. 2f6{C=why}{LB=aa:x}{LB=bb:y}"},
        {"(;GM[2](;B[fe];W[df])(;B[fe]C[same];W[ff]))", "| 1f5{C=same} 2d6. 2f6"},
        {"(;GM[2]RE[W+3.5];B[fe](;)(;W[df]))", "{SCORE=W+3.5}| 1f5. 2d6"},
        {"(;GM[2]RE[Void];B[fe](;W[df])(;W[ff];B[aa];W[ab])(;AB[aa];W[fd]))",
         "{SCORE=Void}| 1f5 2d6. 2f6", "2 variations were cut off"},
        {"(;GM[2];B[dc];W[cc];B[bc];W[bb];B[fe];W[ac];B[aa];W[ca](;)(;W[ec]C[x]))",
         "| 1d3 2c3 3b3 4b2 5f5 6a3 7a1 8c1. 9pass 10e3{C=x}"},
        {"(;RU[Renju];B[hh];W[aa];B[ih];W[ac];B[jf];W[ae];B[jg];W[ag](;B[oo])(;B[jh];W[ai]))",
         "| 1h8 2a15 3i8 4a13 5j10 6a11 7j9 8a9 9o1. 9j8 10a7"},
        {"[Site \"s\"][BlackElo \"9\"][TimeControl \"60+1\"][My_Tag \"v\"][Result \"40-24\"]\n"
         "{start} 1. f5!? {[%emt 0:01:02.5] a} d6 $14 ({why} 1... f6 (1... f4) 2. e6) ; b\n1-0",
         "{BR=9}{My_Tag=v}{PC=s}{SCORE=40-24}{TM=60}{TimeControl=60+1}|{C=start} "
         "1f5{C=a}{IT=}{SECONDS=62.5} 2d6{C=b}{NAG=14}. 2f6{C=why} 3e6 2f4"},
        {"(;GM[Othello]PC[GGS]RB[17.5]TI[05:00//02:00]TB[1:00]KM[-3]RE[-22.87]B[f5/2.5/0.1]W[d6//"
         "3];)",
         "{BR=17.5}{BlackClock=1:00}{KM=-3}{PC=GGS}{SCORE=W+22.87}{TI=05:00//02:00}{TM=300}| "
         "1f5{EVAL=2.5}{SECONDS=0.1} 2d6{SECONDS=3}."},
        {"round,moves,black_rating,my note\n3,f5d6,1500,x", "{BR=1500}{RO=3}{my_note=x}| 1f5 2d6."},
        {"Final\nf5d6c3 33-31", "{GN=Final}{SCORE=33-31}| 1f5 2d6 3c3."},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(SavedGame) game =
            read_one(cases[i].file, strlen(cases[i].file), cases[i].warning);
        assert_described(game, cases[i].reading);
        assert_round_trip(writer_find("sgf"), &game, 1);

        /* PGN's and GGF's own notes come back from them too. */
        const char *own = *cases[i].file == '['              ? "pgn"
                          : strstr(cases[i].file, "Othello") ? "ggf"
                                                             : "sgf";
        guint losses = 0;
        g_autofree char *text = writer_write_noting(writer_find(own), game, &losses, NULL);
        g_autoptr(SavedGame) again = read_one(text, strlen(text), NULL);
        assert_described(again, cases[i].reading);
        g_assert_cmpuint(losses, ==, 0);
    }
}

static void test_renlib_keeps_labels_and_comments(void)
{
    static const char book[] = "\x78\x18title\bbody\0\0"
                               "\x01\xc3\0\x01X\0"
                               "\x79\xe1\0\x01ol\xe4\0Y\0"
                               "\x7a\x40";
    g_autoptr(SavedGame) game = read_one(book, sizeof book - 1, NULL);
    assert_described(game, "| 1h8{C=title\nbody}{HO=1}{LB=aa:X}{LB=ih:Y} 2i8{C=old}. 2j8");
    int point;
    g_assert_cmpstr(note_label(&(Note){NOTE_LABEL, "ih:Y"}, 15, &point), ==, "Y");
    g_assert_cmpint(point, ==, 7 * 15 + 8);
    g_assert_null(note_label(&(Note){NOTE_LABEL, "pa:Y"}, 15, &point));
}

static NodeId add(GameTree *tree, NodeId node, const char *token)
{
    Action action;
    Position position = game_tree_position(tree, node);
    g_assert_cmpint(action_parse(&position, token, &action), ==, REFUSAL_NONE);
    return game_tree_add(tree, node, action, NULL);
}

static void assert_edited(const SavedGame *game, const GameTree *tree, const char *expected)
{
    g_autoptr(SavedGame) edited = saved_game_with_tree(game, tree);
    assert_described(edited, expected);
    g_assert_cmpuint(edited->length, ==, game_tree_ply(tree, game_tree_end(tree)));
    g_assert_cmpint(edited->facts.winner, ==, WINNER_WHITE);
}

static void test_a_tree_is_edited(void)
{
    const char *text = "f5d6 0-1";
    g_autoptr(SavedGame) game = read_one(text, strlen(text), NULL);
    g_assert_null(game->tree);
    g_autoptr(GameTree) tree = saved_game_tree(game);
    NodeId f5 = add(tree, NODE_ROOT, "f5"), d6 = game_tree_end(tree);
    g_assert_cmpuint(add(tree, f5, "a1"), ==, NODE_NONE);
    NodeId c3 = add(tree, d6, "c3"), f6 = add(tree, f5, "f6");
    add(tree, f6, "e6");
    NodeId c4 = add(tree, f6, "c4");
    game_tree_set_comment(tree, f6, " good\r\n\x1b ");
    assert_edited(game, tree, "| 1f5 2d6. 3c3 2f6{C=good\n } 3e6 3c4");
    g_assert_cmpuint(game_tree_variations(tree), ==, 3);

    game_tree_set_comment(tree, f6, " ");
    game_tree_promote(tree, c4);
    assert_edited(game, tree, "| 1f5 2d6. 3c3 2f6 3c4 3e6");
    game_tree_promote(tree, c4);
    assert_edited(game, tree, "| 1f5 2f6 3c4. 3e6 2d6 3c3");
    game_tree_delete(tree, f6);
    assert_edited(game, tree, "| 1f5. 2d6 3c3");
    game_tree_delete(tree, c3);
    game_tree_promote(tree, d6);
    assert_edited(game, tree, "| 1f5 2d6.");
    g_assert_true(game_tree_is_bare(tree));
}

static void test_dates(void)
{
    static const struct {
        const char *text, *day;
        gboolean whole;
    } dates[] = {
        {"2024.03.16", "2024-03-16", TRUE},
        {"20240316", "2024-03-16", TRUE},
        {"2024/3/6", "2024-03-06", TRUE},
        {"2024.??.??", "2024", TRUE},
        {"2024年04月25日", "2024-04-25", TRUE},
        {"01.02.2024", "2024-02-01", TRUE},
        {"16 Mar 2024", "2024-03-16", TRUE},
        {"March 6, 2024", "2024-03-06", TRUE},
        {"03/25/2021", "2021-03-25", TRUE},
        {"May 2024", "2024-05", TRUE},
        {"01/02/2024", "2024", FALSE},
        {"2023-02-30", "2023-02", FALSE},
        {"2024-03-16,17", "2024-03-16", FALSE},
        {"2003.12.15_12:33:18.MST", "2003-12-15", FALSE},
        {"spring 2024", "2024", FALSE},
        {"2024 10:30", "2024", FALSE},
        {"????.??.??", "", TRUE},
        {"0.0.0", "", FALSE},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(dates); i++) {
        GameDate date = date_read(dates[i].text);
        DateText day = date_text(date, '-');
        g_assert_cmpstr(day.text, ==, dates[i].day);
        g_assert_cmpint(date.whole, ==, dates[i].whole);
    }
}

static void test_dates_are_written_as_each_format_asks(void)
{
    static const char *const cases[][3] = {
        {"2024", "pgn", "[Date \"2024.??.??\"]"},
        {"", "pgn", "[Date \"????.??.??\"]"},
        {"16.03.2024 9:30", "sgf", "DT[2024-03-16]DATE[16.03.2024 9:30]"},
        {"2024-03-16,17", "sgf", "DT[2024-03-16,17]\n"},
        {"2003.12.15_12:33:18.MST", "ggf", "DT[2003.12.15_12:33:18.MST]TY"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *file = g_strdup_printf("(;GM[2]DT[%s];B[fe])", cases[i][0]);
        g_autoptr(SavedGame) game = read_one(file, strlen(file), NULL);
        g_autofree char *text = writer_write(writer_find(cases[i][1]), game, NULL);
        g_assert_nonnull(strstr(text, cases[i][2]));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/notes/readers-keep-notes", test_readers_keep_notes);
    g_test_add_func("/notes/renlib-keeps-labels-and-comments",
                    test_renlib_keeps_labels_and_comments);
    g_test_add_func("/notes/a-tree-is-edited", test_a_tree_is_edited);
    g_test_add_func("/notes/dates", test_dates);
    g_test_add_func("/notes/dates-are-written-as-each-format-asks",
                    test_dates_are_written_as_each_format_asks);
    return g_test_run();
}
