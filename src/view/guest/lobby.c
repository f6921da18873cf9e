/* A guest's first page: what waits for them, ways to start a game, and who is nearby. */
#include "src/view/lobby/lobby.h"

#include "src/app/app.h"
#include "src/app/roster/roster.h"
#include "src/view/guest/sections.h"
#include "src/view/tournament/cards.h"

#include <glib/gi18n.h>

typedef struct {
    guint more_unfinished;
} Lobby;

/* The button stays as the command left it, enabled or not, but opens the form. */
static Button through_form(Button button, const char *mode)
{
    button.local = TRUE;
    button.request = (Request){"terms.open", {mode, button.request.arguments[0]}};
    return button;
}

static json_t *row_json(Pool *pool, PlayerView player)
{
    if (player.needs_terms)
        player.meet = through_form(player.meet, "challenge");
    json_t *row = player_view_json(&player);
    json_object_set_new(row, "details",
                        guest_button_json(pool, player.label,
                                          (Request){"player", {pool_player(pool, &player.key)}}));
    const char *remark =
        pool_phrases(pool, player.bot ? _("Computer") : NULL, player.new_key ? _("New key") : NULL);
    json_object_set_new(row, "remark", json_string(remark));
    return row;
}

static void append_cards(json_t *array, const Cards *cards)
{
    for (guint i = 0; i < cards->count; i++)
        json_array_append_new(array, card_json(&cards->at[i]));
}

/* The most urgent comes first, since a phone shows one at a time. */
static json_t *waiting_json(Pool *pool, const LobbyView *view)
{
    Cards calls = {0};
    tournament_cards_add_calls(pool, &calls);
    json_t *cards = cards_json(&view->questions);
    append_cards(cards, &calls);
    append_cards(cards, &view->standing);
    append_cards(cards, &view->tournaments);
    return cards;
}

static json_t *starters_json(Pool *pool, const LobbyView *view)
{
    Button table = through_form(view->open_table, "table");
    Button computer = through_form(
        button_for(pool, _("Computer"), BUTTON_PLAIN, (Request){"computer"}), "computer");
    return json_pack("[ooo]", button_json(&table), button_json(&computer),
                     guest_button_json(pool, _("Rules"), (Request){"rules"}));
}

static json_t *lobby_json(GuestCall *call)
{
    const Lobby *lobby = call->state;
    Pool *pool = call->pool;
    const LobbyView *view = lobby_view(pool, UNFINISHED_FIRST + lobby->more_unfinished);
    json_t *players = json_array();
    for (guint i = 0; i < view->player_count; i++)
        json_array_append_new(players, row_json(pool, view->players[i]));
    const char *greeting =
        pool_printf(pool, _("Hello, %s"), roster_self(pool_app(pool)->roster)->name);
    return json_pack(
        "{so ss ss so ss so ss so}", "waiting", waiting_json(pool, view), "greeting", greeting,
        "advice", _("Challenge someone, or open a table for anyone to join."), "starters",
        starters_json(pool, view), "title", _("Nearby players"), "players", players, "nobody",
        _("Looking for players…"), "unfinished", cards_json(&view->unfinished));
}

static gboolean show_more(GuestCall *call)
{
    Lobby *lobby = call->state;
    lobby->more_unfinished += UNFINISHED_MORE;
    return TRUE;
}

static const GuestAction actions[] = {{SHOW_MORE_UNFINISHED, show_more}, {NULL}};

const GuestSection guest_lobby_section = {"lobby", .state_size = sizeof(Lobby), .json = lobby_json,
                                          .actions = actions};
