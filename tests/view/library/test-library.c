#include "src/app/library/library.h"
#include "src/store/library.h"
#include "src/view/library/export.h"
#include "src/view/library/game-row.h"
#include "src/view/library/games-page.h"
#include "src/view/library/library.h"
#include "src/view/library/opened-file.h"
#include "src/view/library/shown-game.h"
#include "tests/app/rig.h"

#include <glib/gstdio.h>

#define MAYA_WINS "(;GM[4]SZ[15]RU[Freestyle]PB[Maya]PW[Omar]RE[B+R]DT[2024-03-02];B[hh];W[ii])"
#define OMAR_WINS "(;GM[4]SZ[15]RU[Freestyle]PB[Omar]PW[Zoë]RE[B+T]DT[2024-03-01];B[gg];W[ii])"
#define ILLEGAL "(;GM[4]SZ[15];B[hh];W[hh])"

typedef struct {
    Seat *seat;
    Pool *pool;
    char *folder, *path;
} Fixture;

static void set_up(Fixture *f, gconstpointer unused)
{
    f->seat = seat_new("Ada");
    f->pool = pool_new(f->seat->app, AUDIENCE_OWNER);
    f->folder = g_dir_make_tmp(NULL, NULL);
    f->path = g_build_filename(f->folder, "club 100%.sgf", NULL);
}

static void tear_down(Fixture *f, gconstpointer unused)
{
    pool_free(f->pool);
    seat_free(f->seat);
    g_remove(f->path);
    g_rmdir(f->folder);
    g_free(f->path);
    g_free(f->folder);
}

static void ask(Fixture *f, Request request)
{
    g_autoptr(GError) error = NULL;
    command_run(f->seat->app, AUDIENCE_OWNER, &request, NULL, &error);
    g_assert_no_error(error);
}

static const OpenedFile *await_file(Fixture *f, Request request)
{
    guint changes = opened_file_status(f->pool).changes;
    ask(f, request);
    rig_until(opened_file_status(f->pool).changes != changes &&
              !opener_status(library_opener(f->seat->app->library)).awaited);
    return opened_file(f->pool);
}

static const OpenedFile *open_file(Fixture *f, const char *command, const char *contents)
{
    g_assert_true(g_file_set_contents(f->path, contents, -1, NULL));
    return await_file(f, (Request){command, {pool_paths(f->pool, (char *[]){f->path, NULL})}});
}

static void await_imports(Fixture *f)
{
    rig_until(imports_check_idle(library_imports(f->seat->app->library), NULL));
    rig_settle();
}

static void import(Fixture *f, const char *contents)
{
    g_assert_true(g_file_set_contents(f->path, contents, -1, NULL));
    rig_type(f->seat, pool_printf(f->pool, "/import %s", f->path));
    await_imports(f);
}

static const LibraryView *everything(Fixture *f)
{
    return library_view(f->pool, &(LibrarySearch){0});
}

static gint64 row_at(const LibraryView *view, guint place)
{
    g_assert_cmpuint(place, <, view->rows->len);
    return g_array_index(view->rows, gint64, place);
}

static void assert_holds(const char *text, const char *part)
{
    if (!text || !strstr(text, part))
        g_error("“%s” is not in “%s”", part, text);
}

static void test_an_import_is_told_listed_and_undone(Fixture *f, gconstpointer unused)
{
    rig_refused(f->seat, "/undo-import", "There is no import to undo.");
    const LibraryView *before = everything(f);
    g_assert_cmpstr(before->empty_title, ==, "No games yet");
    import(f, OMAR_WINS ILLEGAL MAYA_WINS);
    assert_holds(f->seat->said->str, "Game 2");
    assert_holds(f->seat->said->str, "2 games were added to the library.");
    g_assert_true(library_view_is_stale(f->seat->app, before));

    const LibraryView *view = everything(f);
    g_assert_false(library_view_is_stale(f->seat->app, view));
    GameRow newest = game_row_of_library(f->pool, row_at(view, 0));
    g_assert_cmpstr(newest.players, ==, "Maya – Omar");
    g_assert_cmpstr(newest.result, ==, "Black won by resignation");
    g_autoptr(json_t) json = library_view_json(f->pool, view, 1);
    g_assert_cmpstr(json_get_text(json, "count"), ==, "2 games");
    g_assert_cmpuint(json_array_size(json_object_get(json, "rows")), ==, 1);

    g_assert_cmpuint(games_page_view(f->pool, COVER_GAME)->below.count, ==, 0);
    const Card *card = games_page_view(f->pool, COVER_NONE)->below.at;
    g_assert_cmpstr(card->title, ==, "club 100%.sgf");
    ask(f, card->buttons[1].request);
    await_imports(f);
    assert_holds(f->seat->said->str, "2 games were removed.");
    g_assert_cmpuint(everything(f)->rows->len, ==, 0);
    g_assert_cmpuint(games_page_view(f->pool, COVER_NONE)->below.count, ==, 0);
}

static void test_a_missing_file_is_an_error(Fixture *f, gconstpointer unused)
{
    rig_type(f->seat, pool_printf(f->pool, "/import %s", f->path));
    await_imports(f);
    assert_holds(f->seat->said->str, "club 100%.sgf");
    g_assert_cmpuint(games_page_view(f->pool, COVER_NONE)->below.count, ==, 0);
}

static void test_searches_and_a_players_page(Fixture *f, gconstpointer unused)
{
    import(f, OMAR_WINS MAYA_WINS);
    g_assert_cmpuint(library_view(f->pool, &(LibrarySearch){"zoe"})->rows->len, ==, 1);
    const LibraryView *none = library_view(f->pool, &(LibrarySearch){.result = WANT_DRAWN});
    g_assert_true(none->filtered);
    g_assert_cmpstr(none->empty_title, ==, "No game matches the search.");
    g_assert_null(none->empty_detail);

    const ShownGame *shown = shown_game_of_library(f->pool, row_at(everything(f), 0));
    const Button *white = &shown->players[COLOUR_WHITE];
    g_assert_true(white->enabled);
    const LibraryView *page = library_view(
        f->pool, &(LibrarySearch){.player = white->request.arguments[0], .result = WANT_WON});
    g_assert_cmpuint(page->rows->len, ==, 1);
    g_assert_cmpstr(page->record->caption, ==, "The record of Omar");
    g_assert_cmpstr(page->record->total.counts, ==, "1 win · 1 loss · 0 draws");
    g_autoptr(json_t) json = shown_game_json(shown);
    g_assert_true(json_is_null(json_object_get(json, "own")));
}

static void test_deletions_are_undone_one_by_one(Fixture *f, gconstpointer unused)
{
    import(f, OMAR_WINS MAYA_WINS);
    rig_type(f->seat, "/library dismiss-import");
    g_autoptr(LibraryGame) game = library_summary(f->seat->app->library, row_at(everything(f), 0));
    rig_refused(f->seat, "/delete", "Type it like this");
    rig_refused(f->seat, "/delete @1 x", "Type it like this");
    rig_refused(f->seat, "/delete xyz", "No game has the id “xyz”.");
    rig_type(f->seat, pool_printf(f->pool, "/delete %.12s", hash_hex(&game->id).text));
    ask(f, library_delete_request(f->pool, everything(f)->rows));
    g_assert_cmpuint(everything(f)->rows->len, ==, 0);

    const GamesPageView *page = games_page_view(f->pool, COVER_NONE);
    g_autoptr(json_t) json = games_page_json(page);
    g_assert_cmpstr(json_get_text(json_array_get(json_object_get(json, "below"), 0), "title"), ==,
                    "1 game was deleted");
    ask(f, page->below.at->buttons[1].request);
    g_assert_cmpstr(game_row_of_library(f->pool, row_at(everything(f), 0)).players, ==,
                    "Omar – Zoë");
    rig_type(f->seat, "/undelete");
    g_assert_cmpuint(everything(f)->rows->len, ==, 2);
    rig_refused(f->seat, "/undelete", "There is no deletion to undo.");
}

static void test_the_game_being_played_is_not_deleted(Fixture *f, gconstpointer unused)
{
    rig_type(f->seat, "/local gomoku");
    rig_type(f->seat, "/move h8");
    gint64 row = shown_game_of_board(f->pool)->row;
    rig_refused(f->seat, pool_printf(f->pool, "/delete @%d", (int)row), "Finish it first.");
    g_assert_cmpuint(exhibit_of_board(f->pool).game->length, ==, 1);
    g_assert_cmpstr(games_page_exit(f->seat->app), ==, "play");
}

static void test_a_flawed_file_is_looked_over_before_an_import(Fixture *f, gconstpointer unused)
{
    const OpenedFile *file = open_file(f, "library open-to-import", MAYA_WINS ILLEGAL);
    g_assert_cmpstr(file->title, ==, "club 100%.sgf");
    g_assert_cmpstr(file->count, ==, "1 game · 1 left out");
    assert_holds(file->problems, "Game 2");
    g_assert_cmpuint(everything(f)->rows->len, ==, 0);
    g_autoptr(json_t) json = opened_file_json(f->pool, file, 5);
    g_assert_cmpstr(json_get_text(json_array_get(json_object_get(json, "games"), 0), "players"), ==,
                    "Maya – Omar");

    ask(f, games_page_view(f->pool, COVER_FILE)->add.request);
    g_assert_false(games_page_view(f->pool, COVER_FILE)->add.enabled);
    await_imports(f);
    ask(f, (Request){"library close"});
    g_assert_cmpuint(file->games->len, ==, 1); /* the snapshot outlives the file */
    g_assert_null(open_file(f, "library open-to-import", OMAR_WINS));
    await_imports(f);
    g_assert_cmpuint(everything(f)->rows->len, ==, 2);
}

static void test_what_is_no_game_leaves_the_open_file(Fixture *f, gconstpointer unused)
{
    open_file(f, "library open", MAYA_WINS);
    const OpenedFile *file = await_file(f, (Request){"library open-text", {"Pasted", "Dear all,"}});
    g_assert_cmpstr(file->title, ==, "club 100%.sgf");
    g_assert_nonnull(opened_file_status(f->pool).refusal);
}

static Request choice_with(const ReadingChoices *choices, const char *part)
{
    for (guint i = 0; i < choices->count; i++)
        if (strstr(choices->at[i].title, part))
            return choices->at[i].request;
    g_error("no choice has “%s”", part);
}

static void test_a_file_is_read_again_as_chosen(Fixture *f, gconstpointer unused)
{
    const OpenedFile *file =
        open_file(f, "library open", "(;GM[4]SZ[15]PB[\xc8\xe2\xe0\xed]PW[Bo];B[hh])");
    g_assert_null(file->charsets.at[file->charsets.chosen].request.name);
    file = await_file(f, choice_with(&file->charsets, "Иван"));
    g_assert_cmpstr(game_row_of_file(f->pool, file->games->pdata[0]).players, ==, "Иван – Bo");
    assert_holds(file->charsets.at[file->charsets.chosen].title, "Иван");

    file = await_file(f, (Request){"library open-text", {"Pasted", "h8 i9 j10"}});
    file = await_file(f, choice_with(&file->rules, "Connect6"));
    assert_holds(game_row_of_file(f->pool, file->games->pdata[0]).setting, "Connect6");
    assert_holds(file->rules.at[file->rules.chosen].title, "Connect6");
}

static void test_only_formats_that_hold_the_games_are_offered(Fixture *f, gconstpointer unused)
{
    g_assert_false(exhibit_check(exhibit_of_board(f->pool), NULL));
    import(f, OMAR_WINS MAYA_WINS);
    Exhibit both = exhibit_of_library(f->pool, everything(f)->rows, NULL);
    ExportChoices choices = export_choices(f->pool, both);
    g_autoptr(json_t) json = export_choices_json(&choices);
    g_autofree char *text = json_write(json, 0);
    assert_holds(text, "Save Games as SGF");
    g_assert_null(strstr(text, "GGF"));
    g_assert_null(strstr(text, "PSQ"));

    const Export *export = export_games(f->pool, both, "", NULL);
    assert_holds(export->text, "PB[Maya]");
    assert_holds(export->text, "PB[Omar]");
    g_assert_cmpstr(export->copied, ==, "2 games are on the clipboard");
    export = export_games(f->pool, (Exhibit){both.game, both.position}, "psq", NULL);
    g_assert_cmpstr(export->name, ==, "Maya-Omar");
    assert_holds(export->copied, "Left out, since");
}

static void add(const char *name, void (*test)(Fixture *, gconstpointer))
{
    g_autofree char *path = g_strconcat("/library/", name, NULL);
    g_test_add(path, Fixture, NULL, set_up, test, tear_down);
}

int main(int argc, char **argv)
{
    rig_init(&argc, &argv);
    add("an-import-is-told-listed-and-undone", test_an_import_is_told_listed_and_undone);
    add("a-missing-file-is-an-error", test_a_missing_file_is_an_error);
    add("searches-and-a-players-page", test_searches_and_a_players_page);
    add("deletions-are-undone-one-by-one", test_deletions_are_undone_one_by_one);
    add("the-game-being-played-is-not-deleted", test_the_game_being_played_is_not_deleted);
    add("a-flawed-file-is-looked-over-before-an-import",
        test_a_flawed_file_is_looked_over_before_an_import);
    add("what-is-no-game-leaves-the-open-file", test_what_is_no_game_leaves_the_open_file);
    add("a-file-is-read-again-as-chosen", test_a_file_is_read_again_as_chosen);
    add("only-formats-that-hold-the-games-are-offered",
        test_only_formats_that_hold_the_games_are_offered);
    return g_test_run();
}
