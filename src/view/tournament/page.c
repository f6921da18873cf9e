#include "src/view/tournament/page.h"

#include "src/app/app.h"
#include "src/app/tournaments/tournaments.h"
#include "src/view/lobby/challenge-cards.h"
#include "src/view/play/status.h"
#include "src/view/tournament/cards.h"
#include "src/view/tournament/questions.h"

#include <glib/gi18n.h>

static void add_cards(Pool *pool, TournamentPageView *view, const Tournament *tournament,
                      const Request *question)
{
    Cards *cards = &view->cards;
    view->asks = question && question_add(pool, cards, tournament, question);
    if (view->organises)
        tournament_cards_add_troubles(pool, cards);
    play_add_way_back(pool, cards);
    const char *advice = tournament_advice(pool, tournament);
    const char *countdown =
        tournament->options.format == FORMAT_ARENA ? tournament_countdown(pool, tournament) : NULL;
    if (advice)
        cards_add(pool, cards, &(Card){"called", .title = advice, .detail = countdown});
    challenge_cards_add_open(pool, cards, 1);
}

/* `leads` if it is the step that moves the tournament on. */
static Button order_button(Pool *pool, const char *label, const char *command, gboolean leads)
{
    Button button = button_for(pool, label, BUTTON_PLAIN, (Request){command});
    button.style = leads && button.enabled ? BUTTON_ACCENT : BUTTON_PLAIN;
    return button;
}

static void add_orders(Pool *pool, TournamentPageView *view, const Tournament *tournament)
{
    view->finish = question_button(pool, _("Finish…"), (Request){"tournament finish"});
    if (tournament->state != TOURNAMENT_RUNNING) {
        view->start = order_button(pool, _("Start the Tournament"), "tournament start", TRUE);
        return;
    }
    if (tournament->options.manual)
        view->next = order_button(pool, _("Next Round"), "tournament next", !tournament->paused);
    if (tournament->paused)
        view->resume = order_button(pool, _("Resume"), "tournament resume", TRUE);
    else
        view->pause = order_button(pool, _("Pause"), "tournament pause", FALSE);
}

/* Before the start there is nothing to lose, and so no question. */
static Button leave_button(Pool *pool, const Tournament *tournament)
{
    const char *label = C_("tournament", "Leave…");
    Request leave = {"tournament leave"};
    return tournament->state == TOURNAMENT_OPEN ? button_for(pool, label, BUTTON_PLAIN, leave)
                                                : question_button(pool, label, leave);
}

const TournamentPageView *tournament_page_view(Pool *pool, const Hash *id, const Request *question)
{
    Tournaments *tournaments = pool_app(pool)->tournaments;
    const Tournament *tournament = tournaments_find(tournaments, id);
    const Tournament *entered = tournaments_entered(tournaments);
    if (!tournament)
        return NULL;
    TournamentPageView *view = pool_zeros(pool, TournamentPageView, 1);
    view->heading = tournament_heading(pool, tournament);
    view->organises = tournament == tournaments_organised(tournaments);
    view->closes = tournament != entered && !view->organises;
    view->exports = tournament->round > 0;
    view->renames =
        tournament->entrants->len > 0 && tournaments_own_part(tournaments, id).organises;
    if (!entered && tournament->state != TOURNAMENT_FINISHED)
        view->join = button_for(pool, C_("tournament", "Join"),
                                view->organises ? BUTTON_PLAIN : BUTTON_ACCENT,
                                tournament_join_request(pool, id));
    if (entered == tournament)
        view->leave = leave_button(pool, tournament);
    if (view->organises)
        add_orders(pool, view, tournament);
    add_cards(pool, view, tournament, question);
    return view;
}

json_t *tournament_page_json(const TournamentPageView *view)
{
    return json_pack("{so so so sb sb sb sb so so so so so sb so}", "heading",
                     tournament_heading_json(&view->heading), "join", button_json(&view->join),
                     "leave", button_json(&view->leave), "closes", view->closes, "exports",
                     view->exports, "renames", view->renames, "organises", view->organises, "start",
                     button_json(&view->start), "next", button_json(&view->next), "pause",
                     button_json(&view->pause), "resume", button_json(&view->resume), "finish",
                     button_json(&view->finish), "asks", view->asks, "cards",
                     cards_json(&view->cards));
}

static Button watch_button(Pool *pool, const Tournament *tournament, const PairedGame *paired)
{
    Roster *roster = pool_app(pool)->roster;
    const Key *black = &tournament_entrant(tournament, paired->pair.players[COLOUR_BLACK])->key;
    const Key *white = &tournament_entrant(tournament, paired->pair.players[COLOUR_WHITE])->key;
    const Key *own = &roster_self(roster)->key;
    if (key_equal(black, own) || key_equal(white, own))
        return button_local(pool, _("Watch"), BUTTON_PLAIN, (Request){"page", {"play"}});
    const char *player = pool_player(pool, roster_player(roster, black) ? black : white);
    return button_for(pool, _("Watch"), BUTTON_PLAIN, (Request){"watch", {player}});
}

PairingButtons tournament_pairing_buttons(Pool *pool, const Hash *id, int game_number)
{
    Tournaments *tournaments = pool_app(pool)->tournaments;
    const Tournament *tournament = tournaments_find(tournaments, id);
    const PairedGame *paired = tournament && (guint)game_number < tournament->games->len
                                   ? tournament_game(tournament, game_number)
                                   : NULL;
    const char *number = pool_printf(pool, "%d", game_number);
    PairingButtons buttons = {0};
    if (paired && paired->game) {
        /* Translators: a button that opens a finished game. */
        buttons.open = button_local(pool, C_("button", "Replay"), BUTTON_PLAIN,
                                    (Request){"paired-game", {pool_id(pool, id), number}});
    } else if (paired && paired->basis == BASIS_PENDING &&
               tournament->state != TOURNAMENT_FINISHED) {
        buttons.open = watch_button(pool, tournament, paired);
    } else {
        buttons.open = button_local(pool, _("Watch"), BUTTON_PLAIN, (Request){"page", {"play"}});
        buttons.open.enabled = FALSE;
    }
    if (tournaments_own_part(tournaments, id).organises) {
        buttons.decide = button_local(pool, _("Decide…"), BUTTON_PLAIN,
                                      (Request){"tournament.decide", {number}});
        buttons.decide.enabled = paired && paired->basis != BASIS_BYE;
    }
    return buttons;
}

json_t *tournament_pairing_buttons_json(const PairingButtons *buttons)
{
    return json_pack("{so so}", "open", button_json(&buttons->open), "decide",
                     button_json(&buttons->decide));
}
