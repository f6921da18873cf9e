/* A guest's own games, as a list, and one of them replayed. */
#include "engine/formats/gamefile.h"
#include "engine/rules/numbering.h"
#include "src/app/app.h"
#include "src/app/library/signed-record.h"
#include "src/view/guest/play.h"
#include "src/view/library/export.h"
#include "src/view/library/game-row.h"
#include "src/view/library/library.h"
#include "src/view/library/shown-game.h"
#include "src/view/library/summary.h"
#include "src/view/play/board-json.h"
#include "src/view/play/seats.h"
#include "src/view/study/outline.h"
#include "src/view/study/replay-cursor.h"
#include "src/view/study/words.h"

#include <glib/gi18n.h>

enum { ROWS_AT_ONCE = 20 };

typedef struct {
    guint page;      /* of the list, from 0 */
    SavedGame *game; /* NULL while the list shows */
    Colour own;
    guint ply;
    guint opened;     /* counts the games, to tell one from the next */
    const char *from; /* the page to go back to */
    gint64 row;       /* in the library; 0 for a game that was only watched */
} Past;

static void past_clear(gpointer state)
{
    g_clear_pointer(&((Past *)state)->game, saved_game_free);
}

static json_t *step_button(Pool *pool, const char *label, gboolean enabled, const char *action,
                           guint to)
{
    Button button = button_local(pool, label, BUTTON_PLAIN,
                                 (Request){action, {pool_printf(pool, "%u", enabled ? to : 0)}});
    button.enabled = enabled;
    return button_json(&button);
}

static json_t *row_json(Pool *pool, gint64 number)
{
    GameRow row = game_row_of_library(pool, number);
    json_t *json = game_row_json(&row);
    json_object_set_new(json, "row", json_sprintf("%" G_GINT64_FORMAT, number));
    if (row.last)
        json_object_set_new(json, "board", board_thumbnail_json(row.last));
    return json;
}

static json_t *list_json(Pool *pool, Past *past)
{
    const LibraryView *view = library_view(pool, &(LibrarySearch){0});
    guint count = view->rows->len, last_page = (MAX(count, 1) - 1) / ROWS_AT_ONCE;
    guint page = MIN(past->page, last_page);
    json_t *rows = json_array(), *pages = json_array();
    for (guint i = page * ROWS_AT_ONCE; i < MIN(count, (page + 1) * ROWS_AT_ONCE); i++)
        json_array_append_new(rows, row_json(pool, g_array_index(view->rows, gint64, i)));
    if (last_page > 0) {
        json_array_append_new(
            pages, step_button(pool, _("Newer Games"), page > 0, "games.page", page - 1));
        json_array_append_new(
            pages, step_button(pool, _("Older Games"), page < last_page, "games.page", page + 1));
    }
    return json_pack("{ss ss? so so}", "title",
                     count ? library_view_count(pool, view, 0) : view->empty_title, "detail",
                     count ? NULL : _("Every game that you play is kept here, to replay and save."),
                     "rows", rows, "pages", pages);
}

static json_t *seat_json(Pool *pool, const Past *past, const Position *position, Colour colour)
{
    g_autofree char *name = summary_name(past->game, colour);
    SeatView seat = seat_view_of(pool, position, colour, name);
    seat.detail = colour_title(colour);
    return seat_view_json(&seat);
}

/* "5. Black h8" */
static const char *name_last_move(Pool *pool, const Past *past)
{
    if (past->ply == 0)
        return C_("position", "Start");
    Position before = saved_game_position(past->game, past->ply - 1);
    Action action = saved_game_action(past->game, past->ply - 1);
    int last, number = line_move_number(past->game, past->ply, &last);
    g_autofree char *title = action_title(&before, action);
    return pool_printf(pool, "%s%s %s", number ? pool_printf(pool, "%d. ", number) : "",
                       colour_title(action_colour(&before, action)), title);
}

static json_t *replay_board_json(Pool *pool, const Past *past, const Position *position)
{
    g_autofree Action *actions = saved_game_actions(past->game);
    Position start = saved_game_position(past->game, 0);
    uint16_t numbers[BOARD_MAX_POINTS];
    number_stones(&start, actions, (int)past->ply, numbers);
    return board_still_json(position, pool_printf(pool, "%u", past->opened),
                            position->game->style == BOARD_LINES ? numbers : NULL);
}

static json_t *downloads_json(Pool *pool, const Past *past)
{
    ExportChoices choices = export_choices(pool, (Exhibit){past->game});
    json_t *buttons = json_array();
    for (guint i = 0; i < choices.count; i++)
        if (g_strcmp0(choices.at[i].request.name, "save-game-as") == 0)
            json_array_append_new(buttons, button_json(&choices.at[i]));
    if (past->row)
        json_array_append_new(
            buttons, guest_button_json(pool, _("Save Signed Record…"), (Request){"save-record"}));
    return buttons;
}

static json_t *replay_json(Pool *pool, const Past *past)
{
    const SavedGame *game = past->game;
    Position position = saved_game_position(game, past->ply);
    Colour near = past->own == COLOUR_NONE ? COLOUR_BLACK : past->own;
    g_autofree char *result = summary_result(game, past->own), *setting = summary_setting(game);
    json_t *words =
        json_pack("{ss ss ss ss ss ss ss}", "first", _("First Position"), "previous",
                  _("Previous Move"), "next", _("Next Move"), "last", _("Last Position"), "slider",
                  _("Move"), "close", _("Close"), "download", _("Download"));
    return json_pack(
        "{so so so ss ss si si so so}", "board", replay_board_json(pool, past, &position), "near",
        seat_json(pool, past, &position, near), "far",
        seat_json(pool, past, &position, colour_other(near)), "move", name_last_move(pool, past),
        "detail", pool_phrases(pool, result, setting), "ply", (int)past->ply, "length",
        (int)game->length, "downloads", downloads_json(pool, past), "words", words);
}

static json_t *past_json(GuestCall *call)
{
    Past *past = call->state;
    return past->game ? json_pack("{so}", "replay", replay_json(call->pool, past))
                      : json_pack("{so}", "list", list_json(call->pool, past));
}

static gboolean read_number(GuestCall *call, guint64 most, guint64 *number)
{
    return g_ascii_string_to_unsigned(call->arguments[0], 10, 0, most, number, NULL) ||
           guest_refuse(call->error);
}

static gboolean show(GuestCall *call, const ShownGame *shown)
{
    Past *past = call->state;
    if (!shown)
        return guest_refuse(call->error);
    past_clear(past);
    *past = (Past){past->page,       saved_game_copy(shown->game),
                   shown->own,       shown->game->length,
                   past->opened + 1, call->place->page,
                   shown->row};
    call->place->page = "games";
    return TRUE;
}

static gboolean open_row(GuestCall *call)
{
    guint64 row;
    return read_number(call, G_MAXINT64, &row) &&
           show(call, shown_game_of_library(call->pool, (gint64)row));
}

static gboolean open_board(GuestCall *call)
{
    return show(call, shown_game_of_board(call->pool));
}

static gboolean open_paired(GuestCall *call)
{
    return show(call, shown_game_of_tournament(call->pool, call->arguments[0], call->arguments[1]));
}

static gboolean close_game(GuestCall *call)
{
    Past *past = call->state;
    if (past->game)
        call->place->page = past->from;
    past_clear(past);
    return TRUE;
}

static gboolean turn_page(GuestCall *call)
{
    guint64 page;
    if (!read_number(call, G_MAXUINT, &page))
        return FALSE;
    ((Past *)call->state)->page = (guint)page;
    return TRUE;
}

static gboolean go_to_ply(GuestCall *call)
{
    Past *past = call->state;
    guint64 ply;
    if (!read_number(call, past->game ? past->game->length : 0, &ply))
        return FALSE;
    past->ply = (guint)ply;
    return TRUE;
}

static gboolean download(GuestCall *call)
{
    const Past *past = call->state;
    if (!past->game || !writer_find(call->arguments[0]))
        return guest_refuse(call->error);
    const Export *file =
        export_games(call->pool, (Exhibit){past->game}, call->arguments[0], call->error);
    if (file)
        call->answer = json_pack("{ss ss ss?}", "name",
                                 pool_printf(call->pool, "%s.%s", file->name, file->extension),
                                 "text", file->text, "left_out", file->left_out);
    return file != NULL;
}

/* What `verify` checks. A guest's profile is out of reach of `export`. */
static gboolean download_record(GuestCall *call)
{
    const Past *past = call->state;
    if (!past->game)
        return guest_refuse(call->error);
    g_autofree char *record =
        signed_record_of_row(pool_app(call->pool)->settings, past->row, call->error);
    if (record)
        call->answer =
            json_pack("{ss ss}", "name",
                      pool_printf(call->pool, "%s.json", export_name(call->pool, past->game)),
                      "text", record);
    return record != NULL;
}

/* After the next game, the list is what is wanted. */
static void past_event(GuestCall *call, const Event *event)
{
    Past *past = call->state;
    if (event->kind != EVENT_START)
        return;
    past_clear(past);
    past->page = 0;
}

static const GuestAction actions[] = {
    {"games.open", open_row},    {"review-game", open_board},      {"paired-game", open_paired},
    {"games.close", close_game}, {"games.page", turn_page},        {"games.step", go_to_ply},
    {"save-game-as", download},  {"save-record", download_record}, {NULL},
};

const GuestSection guest_past_games_section = {
    "games", FALSE, sizeof(Past), past_clear, past_json, actions, past_event,
};
