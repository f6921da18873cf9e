#include "src/view/library/library.h"

#include "src/app/app.h"
#include "src/app/library/library.h"
#include "src/app/roster/roster.h"
#include "src/view/library/game-row.h"

#include <glib/gi18n.h>

static const char *const result_titles[WANT_COUNT] = {
    [WANT_ANY] = N_("Any Result"),
    /* Translators: a choice of which games to list. */
    [WANT_WON] = N_("Wins"),
    /* Translators: a choice of which games to list. */
    [WANT_LOST] = N_("Losses"),
    /* Translators: a choice of which games to list. */
    [WANT_DRAWN] = N_("Draws"),
    [WANT_BLACK_WON] = N_("Black won"),
    [WANT_WHITE_WON] = N_("White won"),
    [WANT_NO_RESULT] = N_("No result"),
};

static const Game *chosen_game(guint index)
{
    return index > 0 ? game_at(index - 1) : NULL;
}

const char *library_game_choice(guint index)
{
    if (index == 0)
        return _("Any Game");
    return chosen_game(index) ? _(chosen_game(index)->title) : NULL;
}

const char *library_result_choice(guint index)
{
    return index < WANT_COUNT ? _(result_titles[index]) : NULL;
}

const LibraryView *library_view(Pool *pool, const LibrarySearch *search)
{
    Library *library = pool_app(pool)->library;
    LibraryView *view = pool_zeros(pool, LibraryView, 1);
    LibraryFilter filter = {.opponent = search->key, .name = search->key ? NULL : search->player};
    view->revision = library_revision(library);
    if (search->player) {
        g_autofree Results *results = library_results(library, &filter);
        view->record = player_record(pool, search->player, search->key, results);
    }

    filter.words = search->words;
    filter.game = chosen_game(search->game);
    filter.result = search->result < WANT_COUNT ? search->result : WANT_ANY;
    view->rows =
        pool_take_full(pool, library_find(library, &filter), (GDestroyNotify)g_array_unref);
    view->filtered = (filter.words && *filter.words) || filter.game || filter.result != WANT_ANY;
    if (view->rows->len > 0)
        return view;
    view->empty_title = view->filtered ? _("No game matches the search.") : _("No games yet");
    if (!view->filtered && !search->player)
        view->empty_detail =
            _("Every game that you play is kept here, to replay and review. You can also "
              "import game files, or drop them on this window.");
    return view;
}

gboolean library_view_is_stale(App *app, const LibraryView *view)
{
    return library_revision(app->library) != view->revision;
}

const char *library_view_count(Pool *pool, const LibraryView *view, guint selected)
{
    guint games = view->rows->len;
    if (games == 0)
        return "";
    if (selected)
        return pool_printf(pool, ngettext("%u game selected", "%u games selected", selected),
                           selected);
    return pool_printf(pool, ngettext("%u game", "%u games", games), games);
}

static json_t *choices_json(const char *(*title_at)(guint index))
{
    json_t *titles = json_array();
    for (guint i = 0; title_at(i); i++)
        json_array_append_new(titles, json_string(title_at(i)));
    return titles;
}

json_t *library_view_json(Pool *pool, const LibraryView *view, guint most)
{
    json_t *rows = json_array();
    for (guint i = 0; i < MIN(most, view->rows->len); i++) {
        gint64 number = g_array_index(view->rows, gint64, i);
        GameRow row = game_row_of_library(pool, number);
        json_t *json = game_row_json(&row);
        json_object_set_new(json, "row", json_integer(number));
        json_array_append_new(rows, json);
    }
    return json_pack("{so ss so so sb ss? ss? so?}", "rows", rows, "count",
                     library_view_count(pool, view, 0), "games", choices_json(library_game_choice),
                     "results", choices_json(library_result_choice), "filtered", view->filtered,
                     "empty_title", view->empty_title, "empty_detail", view->empty_detail, "record",
                     view->record ? player_record_json(view->record) : NULL);
}

Request library_delete_request(Pool *pool, const GArray *rows)
{
    GString *text = g_string_new("@");
    for (guint i = 0; i < rows->len; i++)
        g_string_append_printf(text, "%s%" G_GINT64_FORMAT, i ? " " : "",
                               g_array_index(rows, gint64, i));
    return (Request){"delete", {pool_take(pool, g_string_free(text, FALSE))}};
}

LibrarySearch library_search_for(Pool *pool, const char *player)
{
    Key *key = pool_zeros(pool, Key, 1);
    const Player *found = hex_decode(player + (*player == '#'), key, sizeof *key)
                              ? roster_player(pool_app(pool)->roster, key)
                              : NULL;
    return (LibrarySearch){.player = found ? pool_text(pool, found->label) : NULL, .key = key};
}
