/* What a guest's page is sent of a game, and of past ones. */
#include "src/session/record.h"
#include "src/view/guest/screen.h"
#include "src/view/play/status.h"
#include "tests/app/rig.h"

#include <string.h>

typedef struct {
    Seat *ana, *bo;
    GuestScreen *screen; /* Ana's, who starts as Black */
    json_t *shown;
    Milliseconds lifetime;
} Table;

static json_t *ask(Table *table, Request request)
{
    g_autoptr(GError) error = NULL;
    json_t *answer = guest_screen_request(table->screen, &request, &error);
    g_assert_true(!answer != !error);
    return answer;
}

static void press(Table *table, Request request)
{
    g_autoptr(json_t) answer = ask(table, request);
    g_assert_nonnull(answer);
}

static void set_up(Table *table, gconstpointer terms)
{
    *table = (Table){seat_new("Ana"), seat_new("Bo")};
    table->screen = guest_screen_new(table->ana->app);
    rig_meet(table->ana, table->bo);
    g_autofree char *line = g_strdup_printf("/challenge Bo %s colour=black", (const char *)terms);
    rig_type(table->ana, line);
    rig_type(table->bo, "/accept");
    rig_until(play_status(table->ana->app).live && play_status(table->bo->app).live);
    press(table, (Request){"page", {"play"}});
}

static void tear_down(Table *table, gconstpointer terms)
{
    json_decref(table->shown);
    guest_screen_free(table->screen);
    seat_free(table->ana);
    seat_free(table->bo);
}

/* Each action is made by whoever is to act. */
static void play(Table *table, const char *actions)
{
    g_auto(GStrv) words = g_strsplit(actions, " ", -1);
    for (char **word = words; *word; word++) {
        g_autofree char *line = g_strconcat("/move ", *word, NULL);
        rig_until(play_status(table->ana->app).my_turn != play_status(table->bo->app).my_turn);
        rig_type(play_status(table->ana->app).my_turn ? table->ana : table->bo, line);
    }
}

/* Part of a new snapshot, by a path such as "play.cards.0.title". */
static json_t *look(Table *table, const char *path)
{
    json_decref(table->shown);
    json_t *part = table->shown = guest_screen_json(table->screen, &table->lifetime);
    g_auto(GStrv) steps = g_strsplit(path, ".", -1);
    for (char **step = steps; *step; step++)
        part = json_is_array(part) ? json_array_get(part, g_ascii_strtoull(*step, NULL, 10))
                                   : json_object_get(part, *step);
    g_assert_nonnull(part);
    return part;
}

static void expect(Table *table, const char *path, const char *json)
{
    g_autofree char *found = json_write(look(table, path), JSON_ENCODE_ANY | JSON_COMPACT);
    g_assert_cmpstr(g_strdelimit(found, "\"", '\''), ==, json);
}

static void test_flips(Table *table, gconstpointer terms)
{
    expect(table, "play.board.turn.changes",
           "{'19':[[27,'b']],'26':[[27,'b']],'37':[[36,'b']],'44':[[36,'b']]}");
    expect(table, "play.board.names.19", "'d3, empty, legal move'");
    expect(table, "play.board.rows.0", "'1'");
    play(table, "d3");
    expect(table, "play.board.turn", "null");
    expect(table, "play.board.names.19", "'d3, black, last move'");
    g_assert_true(json_is_string(look(table, "play.why_not")));
}

static void test_captures(Table *table, gconstpointer terms)
{
    play(table, "j10 k10 a1 l10");
    expect(table, "play.board.turn.changes", "{'183':[[181,'.'],[182,'.']]}");
    expect(table, "play.board.rows.0", "'19'");
}

static void test_forbidden(Table *table, gconstpointer terms)
{
    play(table, "f8 a1 g8 a3 h9 a5 h10 a7");
    gboolean claimed = strstr(terms, "claim") != NULL;
    g_assert_cmpint(json_string_value(look(table, "play.board.marks"))[112], ==,
                    claimed ? '.' : 'f');
    g_assert_cmpint(json_string_value(look(table, "play.board.turn.legal"))[112], ==,
                    claimed ? 'y' : '.');
}

static void test_opening(Table *table, gconstpointer terms)
{
    expect(table, "play.board.region", "{'centre':112,'within':1,'outside':0}");
    play(table, "h8 stay h9");
    expect(table, "play.board.turn", "null");
    expect(table, "play.why_not", "'First choose with the buttons.'");
    play(table, "stay j10 stay g7 count:10 offer:a1");
    expect(table, "play.board.turn.prefix", "'offer:'");
    expect(table, "play.board.turn.label", "'Offer %s'");
    expect(table, "play.board.offers", "[210]");
}

static void test_clocks(Table *table, gconstpointer terms)
{
    play(table, "h8 h9");
    expect(table, "clocks.near.running", "true");
    g_assert_cmpint(table->lifetime, >, 1001);
    g_autoptr(json_t) before = json_incref(look(table, "play"));
    json_int_t left = json_integer_value(look(table, "clocks.near.left"));
    while (json_integer_value(look(table, "clocks.near.left")) == left)
        ;
    g_assert_true(json_equal(before, look(table, "play")));
}

static void test_question(Table *table, gconstpointer terms)
{
    play(table, "h8");
    press(table, (Request){"confirm", {"resign"}});
    play(table, "h9");
    expect(table, "play.cards.0.title", "'Resign this game?'");
    rig_type(table->bo, "/resign");
    rig_until(play_status(table->ana->app).over);
    expect(table, "play.cards.0.kind", "'result'");
    expect(table, "play.won", "true");
}

static void test_replay(Table *table, gconstpointer terms)
{
    play(table, "h8 h9 i8 i9 j8 j9 k8 k9 l8");
    press(table, (Request){"page", {"games"}});
    expect(table, "games.list.rows.0.result", "'You won'");
    g_autofree char *row = g_strdup(json_string_value(look(table, "games.list.rows.0.row")));
    g_assert_null(ask(table, (Request){"save-game-as", {"sgf"}}));
    g_assert_null(ask(table, (Request){"save-record"}));
    g_assert_null(ask(table, (Request){"games.open", {"99"}}));
    press(table, (Request){"games.open", {row}});
    expect(table, "games.replay.board.winning", "[112,113,114,115,116]");
    press(table, (Request){"games.step", {"2"}});
    g_assert_null(ask(table, (Request){"games.step", {"10"}}));
    g_assert_null(ask(table, (Request){"games.step", {"-1"}}));
    expect(table, "games.replay.move", "'2. White h9'");
    expect(table, "games.replay.board.names.112", "'h8, black, move 1'");

    g_assert_null(ask(table, (Request){"save-game-as", {"../x"}}));
    g_autoptr(json_t) file = ask(table, (Request){"save-game-as", {"sgf"}});
    g_assert_cmpstr(json_get_text(file, "name"), ==, "Ana-Bo.sgf");
    g_assert_nonnull(strstr(json_get_text(file, "text"), "B[lh]"));
    g_autoptr(json_t) record = ask(table, (Request){"save-record"});
    g_assert_cmpstr(json_get_text(record, "name"), ==, "Ana-Bo.json");
    g_autoptr(Match) proved = record_read(json_get_text(record, "text"), NULL);
    g_assert_cmpint(match_ply(proved), ==, 9);
    press(table, (Request){"games.close"});
    expect(table, "games.list.title", "'1 game'");
}

int main(int argc, char **argv)
{
    static const struct {
        const char *path, *terms;
        void (*run)(Table *, gconstpointer);
    } tests[] = {
        {"/guest-play/a-move-names-its-flips", "reversi", test_flips},
        {"/guest-play/a-move-names-its-captures", "pente", test_captures},
        {"/guest-play/fouls-are-marked", "renju opening=free", test_forbidden},
        {"/guest-play/claimed-fouls-are-not", "renju opening=free fouls=claim", test_forbidden},
        {"/guest-play/opening", "renju opening=taraguchi10", test_opening},
        {"/guest-play/a-clock-does-not-resend-the-board", "gomoku clock=10+0", test_clocks},
        {"/guest-play/a-question-lasts-until-the-end", "gomoku", test_question},
        {"/guest-play/replay-and-download", "gomoku", test_replay},
    };
    rig_init(&argc, &argv);
    for (gsize i = 0; i < G_N_ELEMENTS(tests); i++)
        g_test_add(tests[i].path, Table, tests[i].terms, set_up, tests[i].run, tear_down);
    return g_test_run();
}
