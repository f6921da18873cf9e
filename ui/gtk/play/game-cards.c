#include "ui/gtk/play/game-cards.h"

#include "src/app/challenges/challenges.h"
#include "src/app/games/computer.h"
#include "src/app/games/games.h"
#include "src/session/words.h"
#include "src/view/play/guide.h"
#include "ui/gtk/play/seat-card.h"
#include "ui/gtk/play/turn-card.h"

#include <glib/gi18n.h>

typedef struct {
    CardList *list;
    App *app;
    const Session *session;
    const Match *match;
    Colour seat;
    const char *opponent; /* NULL when watching */
} Table;

static gboolean rematch_is_possible(const Table *table)
{
    return session_opponent(table->session) &&
           roster_player(table->app->roster, session_opponent(table->session)) &&
           !challenges_outgoing(table->app->challenges) &&
           challenges_incoming(table->app->challenges)->len == 0;
}

static void put_result(const Table *table)
{
    Outcome outcome = match_outcome(table->match);
    const Header *header = match_header(table->match);
    g_autofree char *title = outcome_headline(outcome, header, session_viewer(table->session));
    g_autofree char *why = outcome_detail(outcome, header, match_position(table->match),
                                          session_viewer(table->session));
    const Key *rival = seat_rival(table->session);
    g_autofree char *tally = rival ? tally_describe(games_tally(table->app->games, rival)) : NULL;
    g_autoptr(GString) detail = g_string_new(why);
    phrase_add(detail, tally);

    CardContent card = {"result", "lobby", .title = title, .detail = detail->str};
    card.buttons[0] = (CardButton){_("Back to the Lobby"), "win.page"};
    if (session_is_local(table->session)) {
        card.buttons[0] = (CardButton){_("Quit Game"), "lobby.close-game"};
        card.buttons[1] = (CardButton){_("Play Again"), "lobby.rematch", "accent"};
    } else if (rematch_is_possible(table)) {
        card.buttons[1] = (CardButton){_("Rematch"), "lobby.rematch", "accent"};
    }
    Hex tournament = hash_hex(&header->tournament);
    if (header_is_paired(header))
        card.buttons[1] =
            (CardButton){_("Standings"), "tournament.open", "accent", tournament.text};
    if (match_ply(table->match) > 0)
        card.buttons[0] = (CardButton){_("Review"), "games.review"};
    card_list_put(table->list, &card);
}

static void put_adjourned(const Table *table)
{
    CardContent card = {"adjourned", "lobby", .title = _("The game is adjourned"),
                        .detail = _("It is saved, and resumes when the players meet again.")};
    if (session_stopped(table->session)) {
        card.title = _("The game has been stopped");
        card.detail = session_stopped(table->session);
    } else if (session_is_put_aside(table->session)) {
        card.title = _("The game is put aside");
        card.detail = _("You count as away until it goes on, which it does when you are back.");
    }
    card.buttons[0] = (CardButton){_("Back to the Lobby"), "win.page"};
    card_list_put(table->list, &card);
}

/* A detail may name the player who is not to act. */
static const struct {
    const char *word, *title, *detail, *yes, *action;
} doubts[] = {
    [DOUBT_RESIGN] = {"resign", N_("Resign this game?"), N_("%s will win."), N_("Yes, Resign"),
                      "lobby.resign"},
    [DOUBT_DRAW] = {"draw", N_("Call it a draw?"), N_("%s has to agree."), N_("Yes, Draw"),
                    "lobby.draw"},
    [DOUBT_RESTART] = {"restart", N_("Restart this game?"), N_("The moves so far will be lost."),
                       N_("Yes, Restart"), "lobby.restart"},
};

Doubt doubt_named(const char *word)
{
    for (Doubt doubt = DOUBT_NONE + 1; doubt < G_N_ELEMENTS(doubts); doubt++)
        if (g_str_equal(word, doubts[doubt].word))
            return doubt;
    return DOUBT_NONE;
}

static void put_doubt(const Table *table, Doubt doubt)
{
    g_autofree char *detail = g_strdup_printf(_(doubts[doubt].detail), table->opponent);
    CardContent card = {"confirm", .title = _(doubts[doubt].title), .detail = detail};
    card.buttons[0] = (CardButton){_("Play On"), "win.confirm"};
    card.buttons[1] =
        (CardButton){_(doubts[doubt].yes), doubts[doubt].action, "destructive-action"};
    card_list_put(table->list, &card);
}

static void put_offline(const Table *table)
{
    CardContent card = {"away", "offline", .title = _("You are offline"),
                        .detail = _("The game goes on when this computer is back on the network.")};
    if (match_is_timed(table->match))
        card.detail = _("The game goes on when you are back. Your clock runs on your turn.");
    card.buttons[0] = (CardButton){_("Put Aside"), "lobby.adjourn"};
    card_list_put(table->list, &card);
}

static void put_absence(const Table *table, Milliseconds away)
{
    int seconds = (int)((MAX(ABSENCE_MS - away, 0) + 999) / 1000);
    gboolean claimable = session_may_sign(table->session, ENTRY_CLAIM, NULL);
    g_autofree char *title = g_strdup_printf(session_running_clock(table->session) == table->seat
                                                 ? _("%s is away, but your clock is running")
                                                 : _("%s is away"),
                                             table->opponent);
    g_autofree char *wait = g_strdup_printf(
        ngettext("The game goes on when they return. You can claim the win in %d s.",
                 "The game goes on when they return. You can claim the win in %d s.", seconds),
        seconds);
    CardContent card = {"away", .title = title, .detail = wait};
    if (session_is_appealing(table->session))
        card.detail = _("You have claimed the win, and the organiser will decide.");
    else if (seconds == 0 && !header_is_paired(match_header(table->match)))
        card.detail = _("You can wait for them, or finish the game another day.");
    else if (seconds == 0 || claimable)
        card.detail = NULL;
    if (session_may_offer(table->session, OFFER_ADJOURNMENT, NULL))
        card.buttons[0] = (CardButton){_("Adjourn"), "lobby.adjourn"};
    if (claimable)
        card.buttons[1] = (CardButton){_("Claim the Win"), "lobby.claim", "accent"};
    card_list_put(table->list, &card);
}

static void put_waiting_clocks(const Table *table)
{
    g_autofree char *turn = g_strdup_printf(_("%s is to move."), table->opponent);
    CardContent card = {"away", "waiting", .title = _("The clocks wait for the next move"),
                        .detail =
                            session_is_my_turn(table->session) ? _("It is your turn.") : turn};
    card.buttons[0] = (CardButton){_("Adjourn Again"), "lobby.adjourn"};
    card_list_put(table->list, &card);
}

static void put_flag_fall(const Table *table)
{
    g_autofree char *title = g_strdup_printf(_("%s has run out of time"), table->opponent);
    CardContent card = {"question", "claim", .title = title};
    card.buttons[0] = (CardButton){_("Claim the Win"), "lobby.claim", "accent"};
    card_list_put(table->list, &card);
}

static const struct {
    const char *theirs, *ours, *action;
} offers[] = {
    [OFFER_DRAW] = {N_("%s offers a draw"), N_("you have offered a draw"), "lobby.draw"},
    [OFFER_TAKEBACK] = {N_("%s asks to take back a move"), N_("you have asked to take back a move"),
                        "lobby.takeback"},
    [OFFER_ADJOURNMENT] = {N_("%s asks to adjourn the game"), N_("you have asked to adjourn"),
                           "lobby.adjourn"},
};

static void put_offer(const Table *table, OfferKind kind)
{
    g_autofree char *title = g_strdup_printf(_(offers[kind].theirs), table->opponent);
    CardContent card = {"question", offers[kind].action, .title = title,
                        .detail = _("The offer lapses at the next move.")};
    card.buttons[0] = (CardButton){_("Decline"), "lobby.decline-offer"};
    card.buttons[1] = (CardButton){_("Accept"), offers[kind].action, "accent"};
    card_list_put(table->list, &card);
}

static void put_trouble(const Table *table)
{
    CardContent card = {"failure", .title = _("The computer could not move"),
                        .detail = games_computer_trouble(table->app->games)};
    card.buttons[0] = (CardButton){_("Try Again"), "lobby.retry", "accent"};
    card_list_put(table->list, &card);
}

static void put_turn(const Table *table)
{
    OfferKind offer = table->opponent ? match_offer_kind(table->match, table->seat) : OFFER_NONE;
    turn_card_put(table->list, table->app, offer != OFFER_NONE ? _(offers[offer].ours) : NULL);
}

/* Not in place of an opening's question, or of a button such as Pass. */
static gboolean shows_waiting_clocks(const Table *table)
{
    if (!match_waits(table->match) || !match_has_clocks(table->match) ||
        !session_may_offer(table->session, OFFER_ADJOURNMENT, NULL))
        return FALSE;
    g_autofree char *prompt = guide_prompt(table->match, table->seat);
    g_autoptr(GArray) choices = guide_choices(match_position(table->match));
    return !session_is_my_turn(table->session) || (!prompt && choices->len == 0);
}

static void put_watched(const Table *table)
{
    Colour seat = session_seat_is_away(table->session, COLOUR_BLACK) ? COLOUR_BLACK : COLOUR_WHITE;
    if (!session_seat_is_away(table->session, seat)) {
        put_turn(table);
        return;
    }
    g_autofree char *title =
        session_seat_is_away(table->session, colour_other(seat))
            ? g_strdup(_("Both players are away"))
            : g_strdup_printf(_("%s is away"), seat_label(table->app, table->session, seat));
    CardContent card = {"away", .title = title, .detail = _("The game goes on when they return.")};
    card_list_put(table->list, &card);
}

static Milliseconds put_live(const Table *table, Doubt doubt)
{
    Milliseconds away = session_away_for(table->session);
    OfferKind offer = match_offer_kind(table->match, colour_other(table->seat));
    if (doubt)
        put_doubt(table, doubt);
    else if (games_computer_trouble(table->app->games))
        put_trouble(table);
    else if (session_is_offline(table->session))
        put_offline(table);
    else if (away >= 0)
        put_absence(table, away);
    else if (session_may_sign(table->session, ENTRY_CLAIM, NULL))
        put_flag_fall(table);
    else if (offer != OFFER_NONE)
        put_offer(table, offer);
    else if (shows_waiting_clocks(table))
        put_waiting_clocks(table);
    else
        put_turn(table);
    return away >= 0 && away < ABSENCE_MS ? 1000 - away % 1000 : -1;
}

Milliseconds game_cards_put(CardList *list, App *app, Doubt doubt)
{
    const Session *session = games_session(app->games);
    Table table = {list, app, session, session_match(session), session_seat(session)};
    if (table.seat != COLOUR_NONE)
        table.opponent = seat_label(app, session, colour_other(table.seat));

    if (session_state(session) == SESSION_OVER)
        put_result(&table);
    else if (session_state(session) == SESSION_ADJOURNED)
        put_adjourned(&table);
    else if (!table.opponent)
        put_watched(&table);
    else
        return put_live(&table, doubt);
    return -1;
}

void game_cards_put_line(CardList *list)
{
    CardContent card = {"line", .title = _("The winning line"),
                        .detail = _("These moves have not been played.")};
    card.buttons[0] = (CardButton){_("Back to the Game"), "win.confirm"};
    card_list_put(list, &card);
}

void game_cards_put_way_back(CardList *list, App *app)
{
    const Session *session = games_session(app->games);
    if (!session || session_is_watched(session) || session_state(session) != SESSION_ACTIVE)
        return;
    const Header *header = match_header(session_match(session));
    gboolean shared = session_is_shared(session);
    Colour opponent = colour_other(shared ? header->challenger : session_seat(session));
    const char *name = header->names[opponent];
    g_autofree char *title =
        g_strdup_printf(session_is_my_turn(session) && !shared ? _("It is your turn against %s")
                                                               : _("You are playing %s"),
                        name);
    g_autofree char *detail = terms_describe(&header->terms);
    CardContent card = {"live", "play", &header->keys[opponent], name, title, detail};
    card.buttons[0] = (CardButton){_("Back to the Game"), "win.page", "accent"};
    card_list_put(list, &card);
}
