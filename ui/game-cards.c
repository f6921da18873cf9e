#include "ui/game-cards.h"

#include "src/lobby/challenges.h"
#include "src/lobby/games.h"

#include <glib/gi18n.h>

typedef struct {
    CardList *list;
    Lobby *lobby;
    const Session *session;
    const Match *match;
    Colour seat;
    const char *opponent; /* NULL when watching */
} Table;

const char *seat_label(Lobby *lobby, const Session *session, Colour seat)
{
    const Header *header = match_header(session_match(session));
    const Player *player = seat == session_seat(session) ? lobby_self(lobby)
                                                         : lobby_player(lobby, &header->keys[seat]);
    return player ? player->label : header->names[seat];
}

static void add_phrase(GString *text, const char *phrase)
{
    if (phrase && *phrase)
        g_string_append_printf(text, "%s%s", text->len ? " · " : "", phrase);
}

static gboolean rematch_is_possible(const Table *table)
{
    return table->opponent && lobby_player(table->lobby, session_opponent(table->session)) &&
           !lobby_outgoing(table->lobby) && lobby_incoming(table->lobby)->len == 0;
}

static void put_result(const Table *table)
{
    Outcome outcome = match_outcome(table->match);
    const Header *header = match_header(table->match);
    g_autofree char *title = outcome_headline(outcome, header, table->seat);
    g_autofree char *why =
        outcome_detail(outcome, header, match_position(table->match), table->seat);
    g_autofree char *tally =
        table->opponent
            ? tally_describe(lobby_tally(table->lobby, session_opponent(table->session)))
            : NULL;
    g_autoptr(GString) detail = g_string_new(why);
    add_phrase(detail, tally);

    CardContent card = {"result", "lobby", .title = title, .detail = detail->str};
    card.buttons[0] = (CardButton){_("Back to the Lobby"), "win.page"};
    if (rematch_is_possible(table))
        card.buttons[1] = (CardButton){_("Rematch"), "lobby.rematch", "accent"};
    card_list_put(table->list, &card);
}

static void put_adjourned(const Table *table)
{
    CardContent card = {"adjourned", "lobby", .title = _("The game is adjourned"),
                        .detail = _("It is saved, and resumes when the players meet again.")};
    card.buttons[0] = (CardButton){_("Back to the Lobby"), "win.page"};
    card_list_put(table->list, &card);
}

static void put_resignation(const Table *table)
{
    g_autofree char *detail = g_strdup_printf(_("%s will win."), table->opponent);
    CardContent card = {"confirm", .title = _("Resign this game?"), .detail = detail};
    card.buttons[0] = (CardButton){_("Play On"), "win.play-on"};
    card.buttons[1] = (CardButton){_("Yes, Resign"), "lobby.resign", "destructive-action"};
    card_list_put(table->list, &card);
}

static void put_absence(const Table *table, Milliseconds away)
{
    int seconds = (int)((MAX(ABSENCE_MS - away, 0) + 999) / 1000);
    gboolean claimable = session_may(table->session, DEED_CLAIM, NULL);
    g_autofree char *title = g_strdup_printf(_("%s is away"), table->opponent);
    g_autofree char *wait = g_strdup_printf(
        ngettext("The game goes on when they return. You can claim the win in %d s.",
                 "The game goes on when they return. You can claim the win in %d s.", seconds),
        seconds);
    CardContent card = {"away", .title = title, .detail = wait};
    if (seconds == 0 || claimable)
        card.detail = _("You can wait for them, or finish the game another day.");
    if (session_may(table->session, DEED_ADJOURN, NULL))
        card.buttons[0] = (CardButton){_("Adjourn"), "lobby.adjourn"};
    if (claimable)
        card.buttons[1] = (CardButton){_("Claim the Win"), "lobby.claim", "accent"};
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

static char *describe_pass(const Table *table)
{
    const Position *position = match_position(table->match);
    int ply = match_ply(table->match);
    if (ply == 0)
        return NULL;
    Token last = match_move(table->match, ply);
    Action action;
    if (action_parse(position, last.text, &action) != REFUSAL_NONE || action.kind != ACTION_PASS)
        return NULL;
    Colour passer = colour_other(position->turn);
    if (passer == table->seat)
        return g_strdup(_("You had no move and passed"));
    return g_strdup_printf(_("%s had no move and passed"),
                           seat_label(table->lobby, table->session, passer));
}

static char *describe_game(const Table *table)
{
    g_autofree char *pass = describe_pass(table);
    g_autofree char *terms = terms_describe(&match_header(table->match)->terms);
    GString *text = g_string_new(pass ? pass : terms);
    OfferKind offer = table->opponent ? match_offer_kind(table->match, table->seat) : OFFER_NONE;
    if (offer != OFFER_NONE)
        add_phrase(text, _(offers[offer].ours));
    guint count = lobby_watcher_count(table->lobby);
    g_autofree char *watchers =
        g_strdup_printf(table->opponent ? ngettext("%u watcher", "%u watchers", count)
                                        : ngettext("%u other watcher", "%u other watchers", count),
                        count);
    add_phrase(text, count ? watchers : NULL);
    return g_string_free(text, FALSE);
}

static void put_turn(const Table *table)
{
    Colour turn = match_position(table->match)->turn;
    g_autofree char *theirs =
        g_strdup_printf(_("%s to move"), seat_label(table->lobby, table->session, turn));
    g_autofree char *detail = describe_game(table);
    CardContent card = {"their-turn", .title = theirs, .detail = detail};
    if (session_is_my_turn(table->session)) {
        card.kind = "my-turn";
        card.title = _("Your turn");
    } else if (turn == table->seat) {
        card.title = _("One moment…");
    }
    if (!table->opponent)
        card.buttons[0] = (CardButton){_("Stop Watching"), "lobby.unwatch"};
    card_list_put(table->list, &card);
}

static Milliseconds put_live(const Table *table, gboolean confirming_resignation)
{
    Milliseconds away = session_away_for(table->session);
    OfferKind offer = match_offer_kind(table->match, colour_other(table->seat));
    if (confirming_resignation)
        put_resignation(table);
    else if (away >= 0)
        put_absence(table, away);
    else if (session_may(table->session, DEED_CLAIM, NULL))
        put_flag_fall(table);
    else if (offer != OFFER_NONE)
        put_offer(table, offer);
    else
        put_turn(table);
    return away >= 0 && away < ABSENCE_MS ? 1000 - away % 1000 : -1;
}

Milliseconds game_cards_put(CardList *list, Lobby *lobby, gboolean confirming_resignation)
{
    const Session *session = lobby_session(lobby);
    Table table = {list, lobby, session, session_match(session), session_seat(session)};
    if (table.seat != COLOUR_NONE)
        table.opponent = seat_label(lobby, session, colour_other(table.seat));

    if (session_state(session) == SESSION_OVER)
        put_result(&table);
    else if (session_state(session) == SESSION_ADJOURNED)
        put_adjourned(&table);
    else if (!table.opponent)
        put_turn(&table);
    else
        return put_live(&table, confirming_resignation);
    return -1;
}
