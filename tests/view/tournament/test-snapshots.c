#include "src/app/tournaments/tournaments.h"
#include "src/view/tournament/cards.h"
#include "src/view/tournament/form.h"
#include "src/view/tournament/menus.h"
#include "src/view/tournament/page.h"
#include "src/view/tournament/tables.h"
#include "src/view/tournament/wall.h"
#include "tests/app/rig.h"

/* Ada runs the Cup, which Bo has heard of. */
typedef struct {
    Seat *ada, *bo;
    Pool *hers, *his;
    Hash id;
} Club;

static void run(Seat *seat, Request request)
{
    g_autoptr(GError) error = NULL;
    command_run(seat->app, AUDIENCE_OWNER, &request, NULL, &error);
    g_assert_no_error(error);
    rig_settle();
}

static void press(Seat *seat, const Button *button)
{
    g_assert_true(button->enabled && !button->local);
    run(seat, button->request);
}

static void assert_json(json_t *json)
{
    g_assert_true(json_is_object(json));
    json_decref(json);
}

static const Tournament *seen_by(const Club *club, const Seat *seat)
{
    return tournaments_find(seat->app->tournaments, &club->id);
}

static void open_club(Club *club, gconstpointer options)
{
    *club = (Club){seat_new("Ada"), seat_new("Bo")};
    club->hers = pool_new(club->ada->app, AUDIENCE_OWNER);
    club->his = pool_new(club->bo->app, AUDIENCE_OWNER);
    rig_meet(club->ada, club->bo);
    rig_until(network_key_is_settled(club->ada->app->network));
    run(club->ada, (Request){"tournament create", {"Cup", options}});
    club->id = tournament_form_result(club->ada->app);
    rig_until(seen_by(club, club->bo));
}

static void close_club(Club *club, gconstpointer unused)
{
    pool_free(club->hers);
    pool_free(club->his);
    seat_free(club->ada);
    seat_free(club->bo);
}

static void enter_both(Club *club)
{
    rig_type(club->ada, "/tournament join");
    rig_until(tournament_count_in(seen_by(club, club->ada)) == 1);
    rig_type(club->bo, "/tournament join cup");
    rig_until(tournament_count_in(seen_by(club, club->bo)) == 2);
}

static void start(Club *club)
{
    enter_both(club);
    rig_type(club->ada, "/tournament start");
    rig_until(seen_by(club, club->bo)->round == 1);
}

/* Follows a button that asks first, and returns the page with its question. */
static const TournamentPageView *ask(Club *club, Pool *pool, const Button *button)
{
    const char *const *words = button->request.arguments;
    g_assert_cmpstr(button->request.name, ==, "tournament.ask");
    return tournament_page_view(pool, &club->id,
                                &(Request){words[0], {words[1], words[2], words[3]}});
}

static const char *cell(const SheetView *sheet, guint row, guint column)
{
    g_assert_true(row < sheet->row_count && column < sheet->column_count);
    return sheet->cells[row * sheet->column_count + column].text;
}

static void test_buttons_follow_the_commands(Club *club, gconstpointer unused)
{
    const TournamentPageView *page = tournament_page_view(club->hers, &club->id, NULL);
    g_assert_true(page->organises && !page->closes && !page->exports && !page->pause.label);
    g_assert_false(page->start.enabled);
    g_assert_cmpstr(page->start.why_not, ==, "A tournament needs at least two players.");
    rig_refused(club->ada, "/tournament start", page->start.why_not);
    rig_refused(club->bo, "/tournament start", "You are not running a tournament.");

    Cards cards = {0};
    tournament_cards_add(club->his, &cards);
    g_assert_cmpuint(cards.count, ==, 1);
    g_assert_cmpstr(cards.at[0].title, ==, "Cup");
    g_assert_true(cards.at[0].buttons[1].enabled);

    enter_both(club);
    page = tournament_page_view(club->his, &club->id, NULL);
    g_assert_true(!page->organises && !page->join.label && !page->start.label &&
                  page->leave.enabled);
    g_assert_cmpstr(page->cards.at[0].title, ==,
                    "You are in. Your first game will start by itself.");

    g_autoptr(Pool) guest = pool_new(club->ada->app, AUDIENCE_GUESTS);
    g_assert_false(tournament_page_view(guest, &club->id, NULL)->start.enabled);
    press(club->ada, &tournament_page_view(club->hers, &club->id, NULL)->start);
    press(club->ada, &tournament_page_view(club->hers, &club->id, NULL)->pause);
    page = tournament_page_view(club->hers, &club->id, NULL);
    g_assert_true(page->resume.enabled && !page->pause.label && !page->heading.time);
    g_assert_true(g_str_has_suffix(page->heading.summary, "Paused · 2 players"));
    assert_json(tournament_page_json(page));
}

static void test_a_question_lasts_until_its_step_is_taken(Club *club, gconstpointer unused)
{
    enter_both(club);
    TournamentMenu menu = tournament_menu_removals(club->hers, &club->id);
    g_assert_cmpuint(menu.count, ==, 2);
    const TournamentPageView *page = ask(club, club->hers, &menu.items[1]);
    g_assert_true(page->asks);
    g_assert_cmpstr(page->cards.at[0].title, ==, "Remove Bo from the tournament?");
    press(club->ada, &page->cards.at[0].buttons[1]);
    g_assert_false(ask(club, club->hers, &menu.items[1])->asks);

    rig_until(tournament_count_in(seen_by(club, club->bo)) == 1);
    page = tournament_page_view(club->his, &club->id, NULL);
    g_assert_cmpstr(page->cards.at[0].title, ==,
                    "The organiser has taken you out of the tournament.");
    g_assert_true(page->join.enabled && !page->leave.label);
    assert_json(tournament_menu_json(&menu));
}

static void test_a_ruling_reaches_every_table(Club *club, gconstpointer unused)
{
    start(club);
    g_assert_null(tournament_pairing_buttons(club->his, &club->id, 0).decide.label);
    g_assert_false(tournament_pairing_buttons(club->hers, &club->id, -1).decide.enabled);
    TournamentMenu menu = tournament_menu_rulings(club->hers, &club->id, 0);
    const Button *bo_won = &menu.items[!g_str_equal(menu.items[0].label, "Bo won")];
    const Card *question = &ask(club, club->hers, bo_won)->cards.at[0];
    g_assert_cmpstr(question->title, ==, "Rule that Bo won against Ada?");
    g_assert_cmpstr(question->detail, ==, "Their game will stop. Both players will be told.");
    press(club->ada, &question->buttons[1]);
    rig_until(seen_by(club, club->bo)->state == TOURNAMENT_FINISHED);

    SheetView standings = tournament_standings_view(club->his, &club->id);
    g_assert_cmpstr(cell(&standings, 0, 1), ==, "Bo");
    g_assert_cmpstr(cell(&standings, 0, 2), ==, "1");
    g_assert_true(standings.rows[0].own && !standings.rows[1].own);
    SheetView cross = tournament_crosstable_view(club->his, &club->id);
    g_assert_cmpstr(cell(&cross, 0, 3), ==, "×");
    g_assert_cmpstr(cell(&cross, 1, 3), ==, "0");
    SheetView pairings = tournament_pairings_view(club->his, &club->id);
    g_assert_cmpstr(cell(&pairings, 0, 4), ==, "Ruling");
    assert_json(sheet_view_json(&cross));

    rig_type(club->ada, "/tournament result Bo draw round=1");
    g_assert_true(g_str_has_suffix(club->ada->said->str, " · Ruling\n"));
    rig_type(club->ada, "/tournament name Bo Bo Li");
    g_assert_nonnull(
        strstr(tournament_export(club->hers, &club->id, "csv", NULL)->text, "1,Bo Li,0.5,"));
    rig_refused(club->ada, "/tournament result Ada draw round=2", "no game in round 2");
    g_assert_false(command_may(club->bo->app, AUDIENCE_OWNER, &question->buttons[1].request, NULL));
}

static void test_a_paired_game_starts_and_counts(Club *club, gconstpointer unused)
{
    g_assert_cmpint(tournament_wall_view(club->hers, &club->id, NULL)->stage, ==, WALL_INVITES);
    run(club->ada, (Request){"tournament follow", {pool_id(club->hers, &club->id)}});
    start(club);
    Cards calls = {0};
    tournament_cards_add_calls(club->his, &calls);
    g_assert_cmpuint(calls.count, ==, 1);
    g_assert_true(g_str_has_prefix(calls.at[0].title, "Round 1: you play Ada"));
    g_assert_true(g_str_has_prefix(calls.at[0].detail, "The games begin in"));
    g_assert_cmpint(pool_lifetime(club->his), >, 0);
    rig_refused(club->bo, "/challenge Ada reversi", "Your tournament game is about to start.");

    rig_until(games_is_playing(club->ada->app->games) && games_is_playing(club->bo->app->games));
    const WallView *first = tournament_wall_view(club->hers, &club->id, NULL);
    g_assert_true(first->stage == WALL_PLAYS && first->tile_count == 1);
    g_assert_true(first->tiles[0].marked[COLOUR_BLACK] && !first->tiles[0].scores[COLOUR_BLACK]);
    g_assert_true(
        board_tiles_equal(first->tiles, tournament_wall_view(club->hers, &club->id, first)->tiles));
    rig_type(g_str_equal(first->tiles[0].names[COLOUR_BLACK], "Ada") ? club->ada : club->bo,
             "/move d3");
    const WallView *second = tournament_wall_view(club->hers, &club->id, first);
    g_assert_true(second->tiles[0].marked[COLOUR_WHITE]);
    g_assert_false(board_tiles_equal(first->tiles, second->tiles));
    assert_json(tournament_wall_json(second));

    rig_type(club->ada, "/resign");
    rig_until(seen_by(club, club->ada)->state == TOURNAMENT_FINISHED);
    g_assert_cmpint(tournament_wall_view(club->hers, &club->id, second)->stage, ==,
                    WALL_CONGRATULATES);
    Ranking ranking = tournament_ranking(club->hers, &club->id);
    g_assert_cmpstr(ranking.spoken, ==, "Standings\n1. Bo 1\n2. Ada 0");
    assert_json(tournament_ranking_json(&ranking));
    PairingButtons buttons = tournament_pairing_buttons(club->hers, &club->id, 0);
    g_assert_cmpstr(buttons.open.label, ==, "Replay");
    assert_json(tournament_pairing_buttons_json(&buttons));
}

static void test_the_form_starts_from_its_last(Club *club, gconstpointer unused)
{
    TournamentFormView form = tournament_form_view(club->his);
    TournamentChoices choices = form.first;
    g_assert_cmpstr(form.formats[choices.format].title, ==, "Swiss");
    choices.format = FORMAT_ARENA;
    choices.minutes = 12;
    choices.rounds = 3; /* this and the pace do not apply */
    choices.manual = TRUE;
    Request create = tournament_form_create(club->his, &choices);
    g_assert_false(command_may(club->ada->app, AUDIENCE_OWNER, &create, NULL));
    rig_until(network_key_is_settled(club->bo->app->network));
    run(club->bo, create);
    run(club->bo, tournament_form_remember(club->his, &choices));

    form = tournament_form_view(club->his);
    g_assert_true(form.formats[form.first.format].has_minutes && !form.first.manual);
    g_assert_cmpint(form.first.minutes, ==, 12);
    g_assert_true(terms_equal(&form.first.terms, &choices.terms));
    assert_json(tournament_form_json(&form));
}

static void add(const char *path, void (*test)(Club *club, gconstpointer unused))
{
    g_test_add(path, Club, "reversi format=round-robin", open_club, test, close_club);
}

int main(int argc, char **argv)
{
    rig_init(&argc, &argv);
    add("/tournament/buttons-follow-the-commands", test_buttons_follow_the_commands);
    add("/tournament/a-question-lasts", test_a_question_lasts_until_its_step_is_taken);
    add("/tournament/a-ruling-reaches-every-table", test_a_ruling_reaches_every_table);
    add("/tournament/a-paired-game-starts-and-counts", test_a_paired_game_starts_and_counts);
    add("/tournament/the-form-starts-from-its-last", test_the_form_starts_from_its_last);
    return g_test_run();
}
