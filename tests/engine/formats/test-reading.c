/* Small files, and exactly what each must be read as. */
#include "engine/formats/gamefile.h"

#include <string.h>

typedef struct {
    const char *file, *reading;
    const Game *hint;
} Case;

#define EMPTY_ROWS "------------------------"
#define USUAL EMPTY_ROWS "---OX------XO---" EMPTY_ROWS
#define FIVE "reversi 8: f5 d6 c3 d3 c4"
#define ROW "gomoku 15: h8 i9 j10 g7 g8 i8"

static void describe_game(const SavedGame *game, GString *text)
{
    Position start = saved_game_position(game, 0);
    const GameFacts *facts = &game->facts;
    g_string_append_printf(text, "%s %d", game->game->name, game->size);
    if (game->setup)
        g_string_append_printf(text, " from %d+%d %s", position_count(&start, COLOUR_BLACK),
                               position_count(&start, COLOUR_WHITE), colour_word(start.turn));
    if (*facts->names[0] || *facts->names[1])
        g_string_append_printf(text, " %s/%s", facts->names[0], facts->names[1]);
    g_string_append_c(text, ':');
    for (guint i = 0; i < game->length; i++)
        g_string_append_printf(text, " %s", action_token(&start, saved_game_action(game, i)).text);
    if (facts->winner != WINNER_NONE)
        g_string_append_printf(text, " =%s", winner_word(facts->winner));
}

/* The games and then the problems, with a bar between each two. */
static char *describe(const void *data, gsize size, const Game *hint)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GameFile) file = gamefile_read(data, size, &(FileHints){hint}, &error);
    if (!file)
        return g_strdup(error->message);
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < file->games->len + file->problems->len; i++) {
        g_string_append(text, i > 0 ? " | " : "");
        if (i < file->games->len)
            describe_game(file->games->pdata[i], text);
        else
            g_string_append(text,
                            ((FileProblem *)file->problems->pdata[i - file->games->len])->message);
    }
    return g_string_free(text, FALSE);
}

static void assert_read(const void *data, gsize size, const Game *hint, const char *expected)
{
    g_autofree char *reading = describe(data, size, hint);
    g_assert_cmpstr(reading, ==, expected);
}

#define assert_bytes(literal, expected) assert_read(literal, sizeof(literal) - 1, NULL, expected)

static const Case lists[] = {
    {"f5d6c3d3c4", FIVE},
    {"F5, D6, C3, D3, C4\n", FIVE},
    {"f5-d6-c3-d3-c4", FIVE},
    {"f5\u00a0d6\u00a0c3 d3 c4", FIVE},
    {"Club final, table A1\n=====\n1. f5 d6\n2. c3 d3\n3. c4\n", FIVE},
    {"1 f5 d6\n2 c3 d3\n3 c4", FIVE},
    {"f5\nd6\nc3\nd3\nc4\n", FIVE},
    {"f5 d6\nc3 d3\nc4\nWhat a game\n", FIVE},
    {"f5d6\nc3d3c4", FIVE},
    {"Game 1: f5 d6 c3 d3 c4", FIVE},
    {"f5 d6 c3 d3 c4 1-0", FIVE " =black"},
    {"f5d6c3d3c4\nf5f6e6\n", FIVE " | reversi 8: f5 f6 e6"},
    {"1. f5 d6 2. c3 d3 3. c4\n1. f5\n", FIVE " | reversi 8: f5"},
    {"d3c3b3b2f5a3a1c1e3", "reversi 8: d3 c3 b3 b2 f5 a3 a1 c1 pass e3"},
    {"d3 c3 b3 b2 f5 a3 a1 c1 -- e3", "reversi 8: d3 c3 b3 b2 f5 a3 a1 c1 pass e3"},
    {"d3c3b3b2f5a3a1c1PAe3", "reversi 8: d3 c3 b3 b2 f5 a3 a1 c1 pass e3"},
    {"f5d6a1\nf5d6c3d3c4",
     FIVE " | Game 1, move 3: a1 is an illegal move: it would flip no discs."},
    {"f5d6c3d3c4\na1d6c3",
     FIVE " | Game 2, move 1: a1 is an illegal move: it would flip no discs."},
    {"f5d6c3d3c4\nf5f5\nf5f6",
     FIVE " | reversi 8: f5 f6 | Game 2, move 2: f5 is an illegal move: that point is taken."},
    {"h8 i9 j10 g7 g8 i8\nh8 h8\nh8 a1",
     ROW " | gomoku 15: h8 a1 | Game 2, move 2: h8 is an illegal move: that point is taken."},
    {"h8 i9\nh8 j10", "Game 1, move 3: h8 is an illegal move: that point is taken."},
    {"f5 d6 z9", "Game 1, move 3: z9 is an illegal move: it is off the board."},
    {"f5 pass", "Game 1, move 2: pass is an illegal move: only a player with no move may pass."},
    {"h8 i9 j10 g7 g8 i8", ROW},
    {"H8I9J10G7G8I8", ROW},
    {"h8 i9 j10\ng7 g8 i8", ROW},
    {"h8i9j10g7g8i8\nb2b3b4", ROW " | gomoku 15: b2 b3 b4"},
    {"h8 i9 j10 g7 g8 i8\nh8 h9 h10", ROW " | gomoku 15: h8 h9 h10"},
    {"h8 i9 j10\ng7 i9 i8", "Game 1, move 5: i9 is an illegal move: that point is taken."},
    {"h8\nii\nj10",
     "Game 1, move 2: ii is an illegal move: a move is a letter and a number, such as d3."},
    {"h8 99 j10",
     "Game 1, move 2: 99 is an illegal move: a move is a letter and a number, such as d3."},
    {"h8 i9 j10\n\ng7 g8 i8", ROW},
    {"R2 final\nh8 i9 j10 g7 g8 i8", ROW},
    {"h8 oops\ni9",
     "Game 1, move 2: oops is an illegal move: a move is a letter and a number, such as d3."},
    {"F5 D6\nC3 oops\nC4 F4",
     "Game 1, move 4: oops is an illegal move: a move is a letter and a number, such as d3."},
    {"j10 q16", "gomoku 19: j10 q16"},
    {"f5 d6", "gomoku 15: f5 d6", &game_gomoku},
    {"j10 j11 k11 a1", "connect6 19: j10 j11 k11 a1", &game_connect6},
    {"a1 a2 a3", "pente 19: a1 a2 a3", &game_pente},
    {"Renju\nh8 h9", "renju 15: h8 h9"},
    {"h8 i9 j10 add2 a1 a2 swap", "gomoku 15: h8 i9 j10 add2 a1 a2 swap"},
    {"h8 a1 i8 a2 j9 a3 j10 b5 j8", "renju 15: h8 a1 i8 a2 j9 a3 j10 b5 j8 =white", &game_renju},
    {"h8 a1 i8 a2 j9 a3 j10 b5 j8 c1", "renju 15: h8 a1 i8 a2 j9 a3 j10 b5 j8 c1", &game_renju},
    {"renju opening=rif: h8 h9 i9 stay i8 offer:g7 offer:j10",
     "renju 15: h8 h9 i9 stay i8 offer:g7 offer:j10"},
    {"d3c3b3b2f5a3a1c1pse3", "reversi 8: d3 c3 b3 b2 f5 a3 a1 c1 pass e3"},
    {"f5d6c3d3c4 1\nf5f6e6 -1\nf5f4e3 0",
     FIVE " =black | reversi 8: f5 f6 e6 =white | reversi 8: f5 f4 e3 =draw"},
    {"1 f5d6c3d3c4\n-1 f5f6e6", FIVE " =black | reversi 8: f5 f6 e6 =white"},
    {"1 f5d6c3d3c4\n2 f5f6e6", FIVE " | reversi 8: f5 f6 e6"},
    {"f5 d6 c3 d3 c4 white", FIVE " =white"},
    {"f5 d6 c3 d3 c4 ½-½", FIVE " =draw"},
    {"Tiger f5d6c3d3c4\nCow\tf5d6c5", FIVE " | reversi 8: f5 d6 c5"},
    {"f5d6c3d3c4  B2 later\nf5d6   cat\nf5 f6 e6 Diagonal",
     FIVE " | reversi 8: f5 d6 | reversi 8: f5 f6 e6"},
    {"\x1b[32mf5d6c3d3c4\u00a0\u00a0my\u00a0line\x1b[0m\nf5f6e6 −1",
     FIVE " | reversi 8: f5 f6 e6 =white"},
    {"f5d6c3 oops d3c4",
     "Game 1, move 4: oops is an illegal move: a move is a letter and a number, such as d3."},
    {"j10 i9k9 j9j11", "connect6 19: j10 i9 k9 j9 j11"},
    {"1. j10\n2. i9 k9\n3. j9 j11", "connect6 19: j10 i9 k9 j9 j11"},
    {"1. j10 i9 2. k9 j9 3. j11", "gomoku 19: j10 i9 k9 j9 j11"},
    {"j10 i9 k9 j9 j11 j8 k11 j12 j13 h8 l12 j14",
     "connect6 19: j10 i9 k9 j9 j11 j8 k11 j12 j13 h8 l12 j14 =black"},
    {"j10 k10 a1 l10 m10 k10", "pente 19: j10 k10 a1 l10 m10 k10"},
    {"K10 L9 T19", "pente 19: j10 k9 s19"},
    {"k10 i9", "pente 19: k10 i9", &game_pente},
    {"pente: k10 l9", "pente 19: k10 l9"},
    {USUAL " O;e3", "reversi 8 from 2+2 white: e3"},
    {USUAL " X; F5:+0; D3:+0; % even\n" USUAL "o", "reversi 8: | reversi 8 from 2+2 white:"},
    {"........\n........\n........\n...o*...\n...**...\n........\n........\n........\nWhite to "
     "move",
     "reversi 8 from 3+1 white:"},
    {USUAL,
     "Game 1 cannot be read: it does not say who is to move; add X for Black or O for White."},
    {"--" USUAL " X", "Game 1 cannot be read: its board is not 64 squares and the side to move."},
    {"Dear reader, this is a letter.",
     "It is neither a list of moves nor a game file that Parlour knows."},
    {" \n", "It is empty."},
    {NULL},
};

static const Case records[] = {
    {"(;GM[2]PB[a\\]b]PW[?]RE[W+R];B[fe]C[(;B[aa\\])]\n(;W[df])(;W[ff]))",
     "reversi 8 a]b/: f5 d6 =white"},
    {"Title\n(;gm[2]\n;b[F5];w[D6])", "reversi 8: f5 d6"},
    {"(;GaMe[4]SiZe[9];Black[ee];White[aa])", "gomoku 9: e5 a9"},
    {"(;GM[4]AB[aa:bc]AW[hh]AE[aa];W[ii])", "gomoku 15 from 5+1 white: i7"},
    {"(;GM[511];B[JJ];W[JH];W[MK])", "connect6 19: j10 j12 m9"},
    {"(;GM[4];B[hh];W[hi];B[aa];W[tt];B[])", "renju 15: h8 h7 a15 pass pass =draw"},
    {"(;GM[4];B[hh];B[hi])(;GM[4];B[hh])",
     "gomoku 15: h8 | Game 1, move 2: h7 is an illegal move: it is White’s turn."},
    {"(;GM[4];B[hh];W[hi]\n(;GM[4];B[hh])",
     "gomoku 15: h8 | Game 1 cannot be read: its record is cut short."},
    {"(;GM[4];B[hh]);W[hi])", "Game 1 cannot be read: moves follow its closing bracket."},
    {"(;GM[4];B[hh];W hi];B[aa])",
     "Game 1 cannot be read: it has stray text outside square brackets."},
    {"(;GM[4];B[hh];AW[aa])",
     "Game 1 cannot be read: stones are added or removed after its first move."},
    {"(;GM[1]SZ[19]KM[6.5];B[pd])",
     "Game 1 was skipped: it is a game of Go, which Parlour does not play."},
    {"(;GM[1]SZ[19];B[pd])",
     "Game 1 was skipped: it is a game of Go, which Parlour does not play."},
    {"(;GM[1]SZ[19];B[jj])", "gomoku 19: j10"},
    {"(;GM[3];B[hh])", "Game 1 was skipped: it is not a game that Parlour plays."},
    {"(;GM[4]RE[W];B[hh])(;GM[4]RE[1-0])(;GM[4]RE[和棋])",
     "gomoku 15: h8 =white | gomoku 15: =black | gomoku 15: =draw"},
    {"(;GM[4];B[hh](;W[aa](;PB[a];B[ab])(;PB[b](;B[ac])(;B[ad])))(;W[bb]))",
     "gomoku 15 a/: h8 a15 a14 | gomoku 15 b/: h8 a15 a13 | gomoku 15: h8 b14"},
    {"[Black \"a\"]\n1. h8 i9", "gomoku 15 a/: h8 i9"},
    {"[Black \"a\"]\n1. f5 d6", "renju 15 a/: f5 d6", &game_renju},
    {"[Game \"Othello\"]\n1. f5 d6", "reversi 8: f5 d6", &game_renju},
    {"[Game \"Keryo-Pente\"]\n1. K10", "Game 1 was skipped: it is not a game that Parlour plays."},
    {"[Black \"a\"]\n[White \"b\"]\n[GameType \"61,15\"]\n1. g7 h9 2. k6 black 3. i8 j7 0-1",
     "gomoku 15 b/a: g7 h9 k6 i8 j7 =black"},
    {"[Black \"a\"]\n[White \"b\"]\n[GameType \"61,15\"]\n1. g7 h9 2. k6 i8 3. -- j7 4. white -- "
     "5. h7 1-0",
     "gomoku 15 b/a: g7 h9 k6 i8 j7 h7 =white"},
    {"{[C6][a][b][先手胜][2024.01.02 x][e];\nB(J,10);W(I,11);W(I,9)}\n{[C6][][][][][];B(T,1)}",
     "connect6 19 a/b: j10 i11 i9 =black | Game 2, move 1: B(T,1) is an illegal move: it is off "
     "the board."},
    {"{[C5][a][b];B(H,8)", "Game 1 cannot be read: its record is cut short."},
    {"<database><rule id='4' name='Gomoku - Swap 2'/><player id='1' name='A' surname='&amp;'/>"
     "<game rule='4' black='1' bresult='0.5'><move>h8 h9</move></game></database>",
     "gomoku-standard 15 A &/: h8 h9 =draw"},
    {"Club\nBlack;White;Winner;Moves\n\"a;\"\"b\";c;c;f5 d6\n;;;\nd;e;0;a1\n",
     "reversi 8 a;\"b/c: f5 d6 =white | Game 2, move 1: a1 is an illegal move: it would flip no "
     "discs."},
    {"rule\tmoves\ttranscript\nrenju\t2\th8h9\n", "renju 15: h8 h9"},
    {"id,moves\n1,f5\nTotal,\n", "reversi 8: f5 | Game 2 was skipped: its row has no moves."},
    {"id,moves\n1,f5,d6\n", "Game 1 cannot be read: its row has more cells than the heading."},
    {"(;GM[4]SZ[15:19])", "Game 1 was skipped: its board of 15×19 is not square."},
    {"(;GM[2]SZ[10])", "Game 1 was skipped: Parlour does not play Reversi on a board of 10×10."},
    {"1 (;GM[Othello]TY[8k]KB[a1/2]RE[-64.0:r]\nB[F5//1]W[d6/0.5];)", "reversi 8: f5 d6 =white"},
    {"(;GM[Othello]TY[8a]B[F5];)",
     "Game 1 was skipped: Parlour does not play Reversi for the fewest discs."},
    {"(;GM[Othello]PC[Edax]RE[-127.000]B[F5];)", "reversi 8: f5"},
    {"Title\n[White \"w\"]\n[Black \"a \\\"b\\\"\"]\n1. f5! {a (} d6 $2 (2. f6 {)} (e6)) ; c5\n2. "
     "c3 1/2-1/2\n[Black \"c\"]\n1. e6 *",
     "reversi 8 a \"b\"/w: f5 d6 c3 =draw | reversi 8 c/: e6"},
    {"[Black \"a\"]\n1. f5 {d6",
     "Game 1 cannot be read: a comment or a variation is never closed."},
    {"Piskvorky 20x20, 11:11, 1\n1,1,0\n20,2\none\ntwo\n-1\n2,Standard1\n",
     "gomoku-standard 20 two/one: a20 t19"},
    {"Piskvorky 15x15, 11:11, 0\n8,8,0\n9,x,0\n7,7,0\n-1\n",
     "Game 1 cannot be read: a line among its moves is not in the form column,row,time."},
    {"Piskvorky 15x15, 11:11, 0\n8,8,0\n16,8,0\n",
     "Game 1, move 2: 16,8 is an illegal move: it is off the board."},
    {"15\n2\n2\n7 7\n0 1\n", "gomoku 15: h8 b15"},
    {"15\n15\n3\n7 7\n0 1\n", "Game 1 cannot be read: its record is cut short."},
    {NULL},
};

static void assert_text(const char *text, const Case *sample)
{
    assert_read(text, strlen(text), sample->hint, sample->reading);
}

/* Each is read as it stands, and as other systems would have saved it. */
static void test_cases(gconstpointer table)
{
    static const char *const line_ends[] = {"\n", "\r\n", "\r", " \n"};
    static const char *const charsets[] = {"UTF-8", "UTF-16LE", "UTF-16BE"};
    for (const Case *sample = table; sample->file; sample++) {
        for (gsize i = 0; i < G_N_ELEMENTS(line_ends); i++) {
            g_autoptr(GString) text = g_string_new(sample->file);
            g_string_replace(text, "\n", line_ends[i], 0);
            assert_text(text->str, sample);
        }
        g_autofree char *marked = g_strconcat("\ufeff\n", sample->file, NULL);
        for (gsize i = 0; i < G_N_ELEMENTS(charsets); i++) {
            gsize size;
            g_autofree char *bytes = g_convert(marked, -1, charsets[i], "UTF-8", NULL, &size, NULL);
            assert_read(bytes, size, sample->hint, sample->reading);
        }
    }
}

static void test_binary_files(void)
{
#define RENLIB "\xffRenLib\xff\x03\x04\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff"
    assert_bytes("\x03\x70\x00\xe0", "gomoku 15: h8 a15 o1");
    assert_bytes("\x02\x70\x70", "Game 1, move 2: h8 is an illegal move: that point is taken.");
    assert_bytes(RENLIB "\0\0\x78\x08hi\0\0\x01\x81\0\x01X\0\x05\x02\xef\x40\x02\x40",
                 "renju 15: h8 a15 o1");
    assert_bytes(RENLIB "\x78\x08hi", "Game 1 cannot be read: its record is cut short.");
    assert_bytes("\x78\0\x79\x40", "renju 15: h8 i8");

    guint8 wthor[16 + 68 + 30] = {20, 1, 1, 1, 2, [16 + 6] = 10, [16 + 8] = 56, 64, 33};
    assert_read(wthor, sizeof wthor, NULL,
                "reversi 8: f5 d6 c3 =white | Game 2 cannot be read: its record is cut short.");
}

static void assert_repeated(const char *head, const char *part, guint times, const char *tail,
                            const char *expected)
{
    g_autoptr(GString) text = g_string_new(head);
    for (guint i = 0; i < times; i++)
        g_string_append(text, part);
    g_string_append(text, tail);
    assert_read(text->str, text->len, NULL, expected);
}

static void test_limits(void)
{
    const char *deep = "Game 1 cannot be read: its variations are nested more than 1000 deep.";
    g_autofree char *closed = g_strnfill(GAMEFILE_MAX_DEPTH, ')');
    assert_repeated("(;GM[4];B[hh]", "(;", GAMEFILE_MAX_DEPTH - 1, closed, "gomoku 15: h8");
    assert_repeated("(;GM[4];B[hh]", "(;", GAMEFILE_MAX_DEPTH, closed, deep);
    assert_repeated("[Black \"a\"] f5", "(", 100000, "", deep);
    assert_repeated("", "h8", SAVED_MAX_ACTIONS + 1, "",
                    "Game 1 cannot be read: it has more than 2000 moves.");
    assert_repeated("(;GM[4]C", "[]", 100000, ")",
                    "Game 1 cannot be read: it has more than 100000 properties.");

    const char *xml = "Game 1 cannot be read: at line 1 the XML is damaged or too large, and "
                      "reading stopped.";
    assert_repeated("<database>", "<a>", 100, "", xml);
    assert_repeated("<database><game ", "a='' ", 100000, "/></database>", xml);
    assert_repeated("id,moves\n1,\"", "f5\n", 100000, "",
                    "Game 1 cannot be read: its row is too long or has an open quotation mark, and "
                    "reading stopped.");
    assert_repeated("{[C6]", ";B(A,1)", SAVED_MAX_ACTIONS + 1, "}",
                    "Game 1 cannot be read: it has more than 2000 moves.");
    assert_repeated("[Black \"a\"]", "[Tag \"value\"]", 200000, "",
                    "Game 1 cannot be read: its tags are too long.");

    g_autofree char *kept = g_strnfill(SAVED_MAX_TEXT - 1, 'n');
    g_autofree char *expected = g_strdup_printf("gomoku 15 %s/:", kept);
    assert_repeated("(;GM[4]PB[", "n", SAVED_MAX_TEXT - 1, "黑黑黑黑黑黑])", expected);
}

static void test_only_so_many_problems_are_kept(void)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i < GAMEFILE_MAX_PROBLEMS + 5; i++)
        g_string_append(text, "1. f5 f5\n");
    g_autoptr(GameFile) file = gamefile_read(text->str, text->len, NULL, NULL);
    g_assert_cmpuint(file->problems->len, ==, GAMEFILE_MAX_PROBLEMS);
    g_assert_cmpuint(file->left_out, ==, GAMEFILE_MAX_PROBLEMS + 5);
    const FileProblem *last = file->problems->pdata[GAMEFILE_MAX_PROBLEMS - 1];
    g_assert_true(last->game == GAMEFILE_MAX_PROBLEMS && last->move == 2 && !last->skipped);
    g_assert_true(file->guessed);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_data_func("/gamefiles/pasted-lists", lists, test_cases);
    g_test_add_data_func("/gamefiles/records", records, test_cases);
    g_test_add_func("/gamefiles/binary-files", test_binary_files);
    g_test_add_func("/gamefiles/limits", test_limits);
    g_test_add_func("/gamefiles/only-so-many-problems-are-kept",
                    test_only_so_many_problems_are_kept);
    return g_test_run();
}
