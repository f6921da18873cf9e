/* A guest's Tournament page: entering and leaving, the standings and the pairings. */
#include "src/app/app.h"
#include "src/app/tournaments/tournaments.h"
#include "src/common/text.h"
#include "src/view/guest/sections.h"
#include "src/view/tournament/cards.h"
#include "src/view/tournament/page.h"
#include "src/view/tournament/tables.h"

#include <glib/gi18n.h>

typedef enum { TABLE_STANDINGS, TABLE_PAIRINGS, TABLE_DETAILS, TABLE_COUNT } Table;

/* The plain standings end with the points. An arena's games are too many to send them all. */
enum { PLAIN_COLUMNS = 3, MOST_PAIRINGS = 128 };

static const char *const table_words[TABLE_COUNT] = {"standings", "pairings", "details"};

typedef struct {
    Hash id;
    Hash own; /* the last that opened by itself */
    Table table;
    gboolean asks_to_leave;
} Page;

static void open_page(Page *page, Hash id)
{
    *page = (Page){id, page->own};
}

static void choose_tournament(App *app, Page *page)
{
    g_autoptr(GPtrArray) listed = tournaments_listed(app->tournaments);
    Hash own = tournament_own_id(app);
    gboolean known = tournament_is_known(app, &page->id);
    if (!hash_is_zero(&own) && (!known || !hash_equal(&page->own, &own))) {
        page->own = own;
        open_page(page, own);
    } else if (!known && listed->len > 0) {
        open_page(page, ((const Tournament *)listed->pdata[0])->id);
    }
}

static json_t *tabs_json(Pool *pool, Table chosen)
{
    const char *labels[TABLE_COUNT] = {_("Standings"), _("Pairings"), _("Details")};
    json_t *tabs = json_array();
    for (Table table = 0; table < TABLE_COUNT; table++) {
        json_t *show = guest_button_json(pool, labels[table],
                                         (Request){"tournament.table", {table_words[table]}});
        json_array_append_new(tabs, json_pack("{so sb}", "show", show, "chosen", table == chosen));
    }
    return tabs;
}

static json_t *pairings_json(Pool *pool, const Hash *id)
{
    SheetView view = tournament_pairings_view(pool, id);
    view.row_count = MIN(view.row_count, MOST_PAIRINGS);
    json_t *json = sheet_view_json(&view);
    for (guint i = 0; i < view.row_count; i++) {
        Button open = tournament_pairing_buttons(pool, id, view.rows[i].id).open;
        json_t *row = json_array_get(json_object_get(json, "rows"), i);
        if (!open.enabled)
            continue;
        if (g_str_equal(open.request.name, "page"))
            open.label = C_("page", "Play");
        json_object_set_new(row, "open", button_json(&open));
        /* A phone has no room to say as well that the game is in progress. */
        if (!g_str_equal(open.request.name, "paired-game"))
            json_object_set_new(
                json_array_get(json_object_get(row, "cells"), view.column_count - 1), "text",
                json_null());
    }
    return json;
}

static json_t *table_json(Pool *pool, const Page *page)
{
    if (page->table == TABLE_PAIRINGS)
        return pairings_json(pool, &page->id);
    SheetView view = tournament_standings_view(pool, &page->id);
    json_t *json = sheet_view_json(&view);
    if (page->table == TABLE_STANDINGS)
        json_object_set_new(json, "columns_shown", json_integer(PLAIN_COLUMNS));
    return json;
}

/* The frame shows the way back to a game, and challenges. */
static json_t *advice_json(const Cards *cards)
{
    for (guint i = 0; i < cards->count; i++)
        if (g_str_equal(cards->at[i].kind, "confirm") || g_str_equal(cards->at[i].kind, "called"))
            return card_json(&cards->at[i]);
    return json_null();
}

static json_t *page_json(GuestCall *call)
{
    Page *page = call->state;
    Pool *pool = call->pool;
    choose_tournament(pool_app(pool), page);
    const TournamentPageView *view = tournament_page_view(
        pool, &page->id, page->asks_to_leave ? &(Request){"tournament leave"} : NULL);
    if (!view)
        return json_pack("{s{ss ss s[]}}", "none", "title", _("No Tournament Yet"), "detail",
                         _("When someone on this network starts one, you can join it here."),
                         "buttons");
    page->asks_to_leave = view->asks;
    return json_pack("{so so so so so so}", "heading", tournament_heading_json(&view->heading),
                     "join", button_json(&view->join), "leave", button_json(&view->leave), "advice",
                     advice_json(&view->cards), "tabs", tabs_json(pool, page->table), "table",
                     table_json(pool, page));
}

static gboolean read_id(GuestCall *call, Hash *id)
{
    return (hex_decode(call->arguments[0], id, sizeof *id) &&
            tournament_is_known(pool_app(call->pool), id)) ||
           guest_refuse(call->error);
}

static gboolean open_tournament(GuestCall *call)
{
    Page *page = call->state;
    Hash id;
    if (!read_id(call, &id))
        return FALSE;
    page->own = tournament_own_id(pool_app(call->pool));
    open_page(page, id);
    call->place->page = "tournament";
    return TRUE;
}

static gboolean join(GuestCall *call)
{
    Hash id;
    return read_id(call, &id) &&
           guest_call_command(call, tournament_join_request(call->pool, &id)) &&
           open_tournament(call);
}

/* Leaving is the one step that a guest is asked about. */
static gboolean ask(GuestCall *call)
{
    Page *page = call->state;
    page->asks_to_leave = *call->arguments[0] != '\0';
    return TRUE;
}

static gboolean show_table(GuestCall *call)
{
    Page *page = call->state;
    int table = text_find_word(table_words, TABLE_COUNT, call->arguments[0]);
    if (table < 0)
        return guest_refuse(call->error);
    page->table = table;
    return TRUE;
}

static const GuestAction actions[] = {{"tournament.open", open_tournament},
                                      {"tournament.join", join},
                                      {"tournament.ask", ask},
                                      {"tournament.table", show_table},
                                      {NULL}};

const GuestSection guest_tournament_section = {"tournament", .state_size = sizeof(Page),
                                               .json = page_json, .actions = actions};
