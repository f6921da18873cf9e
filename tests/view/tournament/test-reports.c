#include "engine/formats/gamefile.h"
#include "src/tournament/standings.h"
#include "src/view/tournament/report.h"
#include "src/view/tournament/words.h"
#include "tests/tournament/field.h"

#define HOSTILE "<script>\"&]\\EV[x"

/* A has 2½, B 2, C 1½, D 1½ and E 1½. */
static Tournament *worked_example(void)
{
    enum { A, B, C, D, E };
    Tournament *swiss = field_new(FORMAT_SWISS, 5, 1);
    swiss->round = 1;
    field_add(swiss, A, B, BASIS_RECORD, WINNER_BLACK);
    field_add(swiss, C, D, BASIS_RECORD, WINNER_DRAW);
    field_add(swiss, E, NOBODY, BASIS_BYE, WINNER_BLACK);
    swiss->round = 2;
    field_add(swiss, E, A, BASIS_RULING, WINNER_DRAW);
    field_add(swiss, B, C, BASIS_FORFEIT, WINNER_BLACK);
    field_add(swiss, D, NOBODY, BASIS_BYE, WINNER_BLACK);
    swiss->round = 3;
    field_add(swiss, D, A, BASIS_CLAIM, WINNER_WHITE);
    field_add(swiss, B, E, BASIS_RECORD, WINNER_BLACK);
    field_add(swiss, C, NOBODY, BASIS_BYE, WINNER_BLACK);
    return swiss;
}

static void assert_text(char *owned, const char *expected)
{
    g_autofree char *text = owned;
    g_assert_cmpstr(text, ==, expected);
}

static void assert_has(const char *text, const char *part)
{
    if (!strstr(text, part))
        g_error("“%s” is not in: %s", part, text);
}

/* B's forfeit win and C's forfeit loss are each worth the lesser of their two scores.
 * Buchholz:         A 2+1½+1½, B 2½+1½+1½, C 1½+1½+1½, D 1½+1½+2½, E 1½+2½+2.
 * Sonneborn-Berger: A 2+¾+1½,  B 0+1½+1½,  C ¾+0+1½,   D ¾+1½+0,   E 1½+1¼+0. */
static void test_tie_breaks_match_the_worked_example(void)
{
    g_autoptr(Tournament) swiss = worked_example();
    assert_text(report_find("csv")->write(swiss, NULL),
                "\xef\xbb\xbfRank,Player,Points,Buchholz,Sonneborn-Berger,Wins,Draws,Losses\r\n"
                "1,P0,2.5,5,4.25,2,1,0\r\n"
                "2,P1,2,5.5,3,2,0,1\r\n"
                "3,P4,1.5,6,2.75,0,1,1\r\n"
                "4,P3,1.5,5.5,2.25,0,1,1\r\n"
                "5,P2,1.5,4.5,2.25,0,1,1\r\n");
}

/* A beats B, who leaves, and C beats D. Then A and C draw, D has the bye, and D beats A. */
static Tournament *swiss_with_a_leaver(void)
{
    enum { A, B, C, D };
    Tournament *swiss = field_new(FORMAT_SWISS, 4, 1);
    swiss->round = 1;
    field_add(swiss, A, B, BASIS_RECORD, WINNER_BLACK);
    field_add(swiss, C, D, BASIS_RECORD, WINNER_BLACK);
    field_set_status(swiss, B, ENTRANT_WITHDREW);
    swiss->round = 2;
    field_add(swiss, C, A, BASIS_RECORD, WINNER_DRAW);
    field_add(swiss, D, NOBODY, BASIS_BYE, WINNER_BLACK);
    swiss->round = 3;
    field_add(swiss, D, A, BASIS_RECORD, WINNER_BLACK);
    field_add(swiss, C, NOBODY, BASIS_BYE, WINNER_BLACK);
    return swiss;
}

static Place place_of(const Tournament *tournament, int player)
{
    g_autoptr(GArray) standings = standings_of(tournament);
    guint row = 0;
    while (g_array_index(standings, Place, row).player != player)
        row++;
    return g_array_index(standings, Place, row);
}

static void test_meeting_a_player_who_left_costs_nothing(void)
{
    g_autoptr(Tournament) swiss = swiss_with_a_leaver();
    g_assert_cmpfloat(place_of(swiss, 0).buchholz, ==, 1 + 2.5 + 2);
    g_assert_cmpfloat(place_of(swiss, 0).sonneborn_berger, ==, 1 + 1.25);
    g_assert_cmpfloat(place_of(swiss, 2).buchholz, ==, 2 + 1.5 + 1.5); /* the bye is capped */
}

static void test_a_released_tournament_keeps_its_tie_breaks(void)
{
    g_autoptr(Tournament) swiss = swiss_with_a_leaver();
    swiss->rules = 1;
    g_assert_cmpfloat(place_of(swiss, 0).buchholz, ==, 0 + 2.5 + 2);
    g_assert_cmpfloat(place_of(swiss, 2).buchholz, ==, 2 + 1.5 + 2.5);
}

static void test_a_game_that_was_left_half_way_was_played(void)
{
    g_autoptr(Tournament) swiss = worked_example();
    g_array_index(swiss->games, PairedGame, 4).begun = TRUE;
    g_assert_cmpfloat(place_of(swiss, 2).buchholz, ==, 1.5 + 2 + 1.5);
}

static void assert_cell(const Tournament *tournament, guint row, guint column, const char *text,
                        const char *description)
{
    g_autoptr(GArray) standings = standings_of(tournament);
    g_autofree Crosstable *table = crosstable_of(tournament, standings);
    g_assert_cmpuint(column, <, table->columns);
    const Cell *cell = &table->cells[row * table->columns + column];
    assert_text(crosstable_cell_text(tournament, cell), text);
    assert_text(crosstable_cell_describe(tournament, cell), description);
}

static void test_crosstables(void)
{
    g_autoptr(Tournament) swiss = worked_example();
    assert_cell(swiss, 0, 2, "1 (4)", "Won with White against P3");
    assert_cell(swiss, 2, 0, "1 (–)", "Bye");
    assert_cell(swiss, 2, 1, "½ (1)", "Against P0, the organiser gave ½");
    assert_cell(swiss, 4, 1, "0 (2)", "Lost by forfeit against P1");

    g_autoptr(Tournament) arena = field_new(FORMAT_ARENA, 3, 1);
    field_add(arena, 0, 1, BASIS_RECORD, WINNER_BLACK);
    field_add(arena, 2, 0, BASIS_PENDING, WINNER_NONE);
    assert_cell(arena, 0, 1, "… (3)", "Playing with P2");
    assert_cell(arena, 1, 1, "", "No game");
}

static void test_equals_share_a_rank_in_a_round_robin(void)
{
    g_autoptr(Tournament) all = field_new(FORMAT_ROUND_ROBIN, 4, 1);
    field_add(all, 1, 2, BASIS_RECORD, WINNER_DRAW);
    field_add(all, 0, NOBODY, BASIS_BYE, WINNER_NONE);
    field_set_status(all, 2, ENTRANT_WITHDREW);
    field_set_status(all, 3, ENTRANT_WITHDREW);
    field_name(all, 1, "李小龍小龍");
    field_name(all, 2, "Zoe\xcc\x88");
    assert_text(report_standings_text(all),
                "Rank  Player      Points  Sonneborn-Berger  Wins  Draws  Losses\n"
                "   1  李小龍小龍       ½                 ¼     0      1       0\n"
                "   1  Zoe\xcc\x88              ½                 ¼     0      1       0\n"
                "   3  P0               0                 0     0      0       0");
    assert_text(report_pairings_text(all), "#  Black       Result  White\n"
                                           "1  李小龍小龍  ½–½     Zoe\xcc\x88\n"
                                           "2  P0                         Bye");
    assert_cell(all, 1, 0, "½", "Drew with White against 李小龍小龍");
    assert_cell(all, 1, 1, "", "No game");
}

static void test_names_stay_text_in_csv(void)
{
    static const char *const cases[][2] = {
        {"=1+1", ",'=1+1,"},
        {"+1", ",'+1,"},
        {"-1", ",'-1,"},
        {"@SUM(A1)", ",'@SUM(A1),"},
        {"＝1", ",'＝1,"},
        {"a;=1", ",\"a;'=1\","},
        {"=A(\"b\",1)", ",\"'=A(\"\"b\"\",1)\","},
        {"Anne-Marie", ",Anne-Marie,"},
    };
    g_autoptr(Tournament) swiss = field_new(FORMAT_SWISS, 1, 1);
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        field_name(swiss, 0, cases[i][0]);
        g_autofree char *csv = report_find("csv")->write(swiss, NULL);
        assert_has(csv, cases[i][1]);
    }
}

static void test_names_stay_text_in_html(void)
{
    g_autoptr(Tournament) swiss = worked_example();
    field_name(swiss, 0, HOSTILE);
    g_strlcpy(swiss->options.title, "</title>" HOSTILE, sizeof swiss->options.title);
    g_strlcpy(swiss->organiser_name, HOSTILE, sizeof swiss->organiser_name);
    swiss->created = G_MAXINT64;
    g_autofree char *page = report_find("html")->write(swiss, NULL);
    assert_has(page, "<bdi>&lt;script&gt;&quot;&amp;]");
    assert_has(page, "title=\"Lost with White against &lt;script&gt;&quot;");
    assert_has(page, "<caption>Round 3</caption>");
    g_assert_false(g_regex_match_simple("<script|src=|href=|url\\(|@import", page, 0, 0));
}

static void give_game(Tournament *tournament, guint number, const char *game, int size)
{
    Position start = position_start(game_find(game), size);
    GameFacts facts = {{HOSTILE, "CA[UTF-8]"}, .winner = WINNER_BLACK, WON_BY_RESIGNATION};
    g_array_index(tournament->games, PairedGame, number).game =
        saved_game_new(&start, NULL, 0, &facts);
}

static void test_games_read_back(void)
{
    static const char *const formats[][2] = {{"sgf", "RO[3]"}, {"pgn", "\n[Round \"3\"]\n"}};
    g_autoptr(Tournament) swiss = worked_example();
    g_strlcpy(swiss->options.title, HOSTILE, sizeof swiss->options.title);
    give_game(swiss, 0, "reversi", 8);
    give_game(swiss, 7, "reversi", 8);
    for (gsize i = 0; i < G_N_ELEMENTS(formats); i++) {
        g_autofree char *text = report_find(formats[i][0])->write(swiss, NULL);
        assert_has(text, formats[i][1]);
        g_autoptr(GameFile) file = gamefile_read(text, strlen(text), NULL, NULL);
        g_assert_cmpuint(file->games->len, ==, 2);
        const SavedGame *last = file->games->pdata[1];
        g_assert_cmpstr(last->facts.event, ==, HOSTILE);
        g_assert_cmpstr(last->facts.names[COLOUR_BLACK], ==, HOSTILE);
        g_assert_cmpint(last->facts.winner, ==, WINNER_BLACK);
    }
}

static void test_a_file_that_cannot_be_written_says_why(void)
{
    g_autoptr(Tournament) swiss = worked_example();
    g_autoptr(GError) no_games = NULL, wrong_game = NULL;
    g_assert_null(report_find("sgf")->write(swiss, &no_games));
    assert_has(no_games->message, "has finished yet");
    give_game(swiss, 0, "gomoku", 15);
    g_assert_null(report_find("pgn")->write(swiss, &wrong_game));
    assert_has(wrong_game->message, "that format is for Reversi");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/standings/tie-breaks-match-the-worked-example",
                    test_tie_breaks_match_the_worked_example);
    g_test_add_func("/standings/equals-share-a-rank-in-a-round-robin",
                    test_equals_share_a_rank_in_a_round_robin);
    g_test_add_func("/standings/meeting-a-player-who-left-costs-nothing",
                    test_meeting_a_player_who_left_costs_nothing);
    g_test_add_func("/standings/a-released-tournament-keeps-its-tie-breaks",
                    test_a_released_tournament_keeps_its_tie_breaks);
    g_test_add_func("/standings/a-game-that-was-left-half-way-was-played",
                    test_a_game_that_was_left_half_way_was_played);
    g_test_add_func("/standings/crosstables", test_crosstables);
    g_test_add_func("/report/names-stay-text-in-csv", test_names_stay_text_in_csv);
    g_test_add_func("/report/names-stay-text-in-html", test_names_stay_text_in_html);
    g_test_add_func("/report/games-read-back", test_games_read_back);
    g_test_add_func("/report/a-file-that-cannot-be-written-says-why",
                    test_a_file_that_cannot_be_written_says_why);
    return g_test_run();
}
