#include "src/view/lobby/lobby.h"

#include "src/app/app.h"
#include "src/app/games/games.h"
#include "src/app/games/unfinished.h"
#include "src/app/network/network.h"
#include "src/app/network/strangers.h"
#include "src/app/roster/roster.h"
#include "src/view/invite/invite.h"
#include "src/view/lines.h"
#include "src/view/lobby/challenge-cards.h"
#include "src/view/network/report.h"
#include "src/view/play/status.h"
#include "src/view/tournament/cards.h"

#include <glib/gi18n.h>

static void add_strangers(Pool *pool, Cards *cards)
{
    g_autoptr(GPtrArray) strangers = network_strangers(pool_app(pool)->network);
    for (guint i = 0; i < strangers->len; i++) {
        const Player *player = strangers->pdata[i];
        const char *who = pool_player(pool, &player->key);
        Card card = {"question", NULL, &player->key, player->name};
        card.title = pool_printf(pool, _("%s asks to be let in"), player->label);
        card.detail = pool_printf(pool,
                                  _("From %s, on another network. Once in, they see your name and "
                                    "what you write in the lobby."),
                                  player->address);
        card.buttons[0] =
            button_for(pool, _("Turn Away"), BUTTON_PLAIN, (Request){"refuse", {who}});
        card.buttons[1] = button_for(pool, _("Let In"), BUTTON_PLAIN, (Request){"admit", {who}});
        cards_add(pool, cards, &card);
    }
}

static void add_unreachable(Pool *pool, Cards *cards, const GPtrArray *names)
{
    for (guint i = 0; i < names->len; i++) {
        Card card = {"unreachable", names->pdata[i]};
        card.title = pool_printf(pool, _("%s is nearby but cannot be reached"), card.id);
        card.detail = pool_printf(pool,
                                  _("They may have just left, or firewalls are in the way: one of "
                                    "you must allow TCP ports %d to %d."),
                                  PORT_FIRST, PORT_LAST);
        cards_add(pool, cards, &card);
    }
}

static void add_unfinished_game(Pool *pool, Cards *cards, const Unfinished *game)
{
    App *app = pool_app(pool);
    gboolean here = game->local || roster_player(app->roster, &game->opponent) != NULL;
    Card card = {"unfinished", pool_id(pool, &game->match), &game->opponent, game->name};
    card.title = pool_printf(pool, _("Unfinished game with %s"), game->name);
    card.detail = pool_phrases(
        pool, pool_take(pool, terms_describe(&game->terms)),
        pool_printf(pool, ngettext("%d move", "%d moves", game->ply), game->ply),
        here ? local_time_text(pool, game->date, "%x %R") : _("resumes when you meet again"));
    if (here && !games_is_playing(app->games))
        card.buttons[0] =
            button_for(pool, _("Resume"), BUTTON_PLAIN, (Request){"resume", {card.id}});
    cards_add(pool, cards, &card);
}

static void add_unfinished(Pool *pool, Cards *cards, guint wanted)
{
    const GPtrArray *games = games_unfinished(pool_app(pool)->games);
    guint shown = games->len > wanted + 1 ? wanted : games->len, hidden = games->len - shown;
    for (guint i = 0; i < shown; i++)
        add_unfinished_game(pool, cards, games->pdata[i]);
    if (hidden == 0)
        return;
    Card card = {"unfinished", "more"};
    card.title = pool_printf(
        pool, ngettext("%u older unfinished game", "%u older unfinished games", hidden), hidden);
    card.buttons[0] =
        button_local(pool, _("Show More"), BUTTON_PLAIN, (Request){SHOW_MORE_UNFINISHED});
    cards_add(pool, cards, &card);
}

static void add_players(Pool *pool, LobbyView *view)
{
    const GPtrArray *players = roster_players(pool_app(pool)->roster);
    PlayerView *rows = pool_zeros(pool, PlayerView, players->len);
    for (guint i = 0; i < players->len; i++)
        rows[i] = player_view(pool, players->pdata[i]);
    view->players = rows;
    view->player_count = players->len;
}

/* Who else asks to come in, and what keeps others out, is for the owner to know. */
static void add_network(Pool *pool, LobbyView *view)
{
    g_autoptr(NetworkReport) report = network_report(pool_app(pool)->network);
    add_strangers(pool, &view->questions);
    invite_cards_add(pool, &view->questions);
    add_unreachable(pool, &view->unreachable, report->unreachable);
    if (view->player_count > 0)
        return;
    GString *advice = g_string_assign(lines_new(pool), report->advice);
    g_string_replace(advice, "\n", "\n\n", 0);
    view->advice = advice->str;
    view->invite = invite_button(pool);
    view->invite.style = BUTTON_ACCENT;
}

const LobbyView *lobby_view(Pool *pool, guint unfinished)
{
    App *app = pool_app(pool);
    LobbyView *view = pool_zeros(pool, LobbyView, 1);
    play_add_way_back(pool, &view->questions);
    challenge_cards_add_open(pool, &view->questions, G_MAXUINT);
    tournament_cards_add(pool, &view->tournaments);
    challenge_cards_add_standing(pool, &view->standing);
    add_players(pool, view);
    if (pool_viewer(pool) == AUDIENCE_OWNER)
        add_network(pool, view);
    add_unfinished(pool, &view->unfinished, unfinished);

    view->new_tournament =
        button_for(pool, _("New Tournament"), BUTTON_PLAIN, (Request){"tournament create"});
    view->open_table = button_for(pool, _("Open a Table"), BUTTON_PLAIN, (Request){"open"});
    if (roster_self(app->roster)->status == STATUS_WAITING) {
        view->open_table.enabled = FALSE;
        view->open_table.why_not = _("Your table is open for anyone to join");
    }
    return view;
}

json_t *lobby_view_json(const LobbyView *view)
{
    json_t *players = json_array();
    for (guint i = 0; i < view->player_count; i++)
        json_array_append_new(players, player_view_json(&view->players[i]));
    return json_pack("{so so so so so so ss? so so}", "questions", cards_json(&view->questions),
                     "tournaments", cards_json(&view->tournaments), "standing",
                     cards_json(&view->standing), "unreachable", cards_json(&view->unreachable),
                     "unfinished", cards_json(&view->unfinished), "players", players, "advice",
                     view->advice, "new_tournament", button_json(&view->new_tournament),
                     "open_table", button_json(&view->open_table));
}

Card name_card(Pool *pool)
{
    Roster *roster = pool_app(pool)->roster;
    Card card = {"name", .name = pool_text(pool, roster_self(roster)->name)};
    if (roster_wants_name(roster))
        card.title = pool_printf(pool, _("For now, others see “%s”."), card.name);
    return card;
}

const Tile *lobby_tiles(Pool *pool)
{
    Tile *tiles = pool_zeros(pool, Tile, TILE_COUNT);
    tiles[TILE_COMPUTER] =
        (Tile){button_for(pool, _("Play the Computer"), BUTTON_PLAIN, (Request){"computer"}),
               _("Eight levels"), game_at(0)};
    tiles[TILE_SHARED] =
        (Tile){button_for(pool, _("Two Players"), BUTTON_PLAIN, (Request){"local"}),
               _("One keyboard"), game_at(1)};
    tiles[TILE_FILE] =
        (Tile){button_local(pool, _("Open a Game"), BUTTON_PLAIN, (Request){"open-file"}),
               _("Replay and review"), game_at(3)};
    return tiles;
}

json_t *lobby_tiles_json(const Tile *tiles)
{
    json_t *array = json_array();
    for (const Tile *tile = tiles; tile < tiles + TILE_COUNT; tile++)
        json_array_append_new(array,
                              json_pack("{so ss ss}", "button", button_json(&tile->button),
                                        "detail", tile->detail, "emblem", tile->emblem->name));
    return array;
}
