#include "src/view/play/game-card.h"

#include "src/app/app.h"
#include "src/app/challenges/challenges.h"
#include "src/app/games/computer.h"
#include "src/session/words.h"
#include "src/view/play/status.h"
#include "src/view/play/turn-card.h"

#include <glib/gi18n.h>

static Button offer(Pool *pool, const char *label, ButtonStyle style, const char *command)
{
    return button_if_possible(pool, label, style, (Request){command});
}

static Button back_to_lobby(Pool *pool)
{
    return button_local(pool, _("Back to the Lobby"), BUTTON_PLAIN, (Request){"page", {"lobby"}});
}

static const char *opponent_label(Pool *pool, const Session *session)
{
    return play_seat_label(pool, session, colour_other(session_seat(session)));
}

static Button what_next(Pool *pool, const Session *session)
{
    Challenges *challenges = pool_app(pool)->challenges;
    const Header *header = match_header(session_match(session));
    if (header_is_paired(header))
        return button_local(pool, _("Standings"), BUTTON_ACCENT,
                            (Request){"tournament.open", {pool_id(pool, &header->tournament)}});
    if (session_is_local(session))
        return offer(pool, _("Play Again"), BUTTON_ACCENT, "rematch");
    /* A challenge has a card of its own. */
    if (challenges_outgoing(challenges) || challenges_incoming(challenges)->len)
        return (Button){0};
    return offer(pool, _("Rematch"), BUTTON_ACCENT, "rematch");
}

static Card result_card(Pool *pool, const Session *session)
{
    const Match *match = session_match(session);
    Outcome outcome = match_outcome(match);
    Colour viewer = session_viewer(session);
    const Key *rival = play_rival(session);
    g_autofree char *why =
        outcome_detail(outcome, match_header(match), match_position(match), viewer);
    g_autofree char *tally =
        rival ? tally_describe(games_tally(pool_app(pool)->games, rival)) : NULL;

    Card card = {"result",
                 .title = pool_take(pool, outcome_headline(outcome, match_header(match), viewer)),
                 .detail = pool_phrases(pool, why, tally)};
    if (match_ply(match) > 0)
        card.buttons[0] = button_local(pool, _("Review"), BUTTON_PLAIN, (Request){"review-game"});
    else if (session_is_local(session))
        card.buttons[0] = offer(pool, _("Quit Game"), BUTTON_PLAIN, "close");
    else
        card.buttons[0] = back_to_lobby(pool);
    card.buttons[1] = what_next(pool, session);
    return card;
}

static Card adjourned_card(Pool *pool, const Session *session)
{
    Card card = {"adjourned", .title = _("The game is adjourned"),
                 .detail = _("It is saved, and resumes when the players meet again.")};
    if (session_stopped(session)) {
        card.title = _("The game has been stopped");
        card.detail = pool_text(pool, session_stopped(session));
    } else if (session_is_put_aside(session)) {
        card.title = _("The game is put aside");
        card.detail = _("You count as away until it goes on, which it does when you are back.");
    }
    card.buttons[0] = back_to_lobby(pool);
    return card;
}

/* A detail may name the player who is not to act. */
static const struct {
    const char *command, *title, *detail, *yes;
} confirmations[] = {
    [CONFIRM_RESIGN] = {"resign", N_("Resign this game?"), N_("%s will win."), N_("Yes, Resign")},
    [CONFIRM_DRAW] = {"draw", N_("Call it a draw?"), N_("%s has to agree."), N_("Yes, Draw")},
    [CONFIRM_RESTART] = {"restart", N_("Restart this game?"), N_("The moves so far will be lost."),
                         N_("Yes, Restart")},
};

Confirmation confirmation_named(const char *command)
{
    for (Confirmation one = CONFIRM_NOTHING + 1; one < G_N_ELEMENTS(confirmations); one++)
        if (g_strcmp0(command, confirmations[one].command) == 0)
            return one;
    return CONFIRM_NOTHING;
}

static Card confirmation_card(Pool *pool, const Session *session, Confirmation which)
{
    Card card = {"confirm", .title = _(confirmations[which].title)};
    card.detail = pool_printf(pool, _(confirmations[which].detail), opponent_label(pool, session));
    card.buttons[0] = button_local(pool, _("Play On"), BUTTON_PLAIN, (Request){"confirm"});
    card.buttons[1] = button_for(pool, _(confirmations[which].yes), BUTTON_DESTRUCTIVE,
                                 (Request){confirmations[which].command});
    return card;
}

static Card trouble_card(Pool *pool, const char *trouble)
{
    return (Card){"failure", .title = _("The computer could not move"),
                  .detail = pool_text(pool, trouble),
                  .buttons = {offer(pool, _("Try Again"), BUTTON_ACCENT, "retry")}};
}

static Card offline_card(Pool *pool, const Session *session)
{
    Card card = {"away", "offline", .title = _("You are offline")};
    card.detail = match_is_timed(session_match(session))
                      ? _("The game goes on when you are back. Your clock runs on your turn.")
                      : _("The game goes on when this computer is back on the network.");
    card.buttons[0] = offer(pool, _("Put Aside"), BUTTON_PLAIN, "adjourn");
    return card;
}

/* The command claims a foul too, which is a move and has its own button. */
static Button claim_button(Pool *pool, const Session *session)
{
    return session_may_sign(session, ENTRY_CLAIM, NULL)
               ? offer(pool, _("Claim the Win"), BUTTON_ACCENT, "claim")
               : (Button){0};
}

static Card absence_card(Pool *pool, const Session *session, Milliseconds away)
{
    int seconds = (int)((MAX(ABSENCE_MS - away, 0) + 999) / 1000);
    Card card = {"away", .buttons = {offer(pool, _("Adjourn"), BUTTON_PLAIN, "adjourn"),
                                     claim_button(pool, session)}};
    card.title = pool_printf(pool,
                             session_running_clock(session) == session_seat(session)
                                 ? _("%s is away, but your clock is running")
                                 : _("%s is away"),
                             opponent_label(pool, session));
    if (session_is_appealing(session))
        card.detail = _("You have claimed the win, and the organiser will decide.");
    else if (seconds == 0 && card.buttons[0].label)
        card.detail = _("You can wait for them, or finish the game another day.");
    else if (seconds > 0 && !card.buttons[1].label)
        card.detail = pool_printf(
            pool,
            ngettext("The game goes on when they return. You can claim the win in %d s.",
                     "The game goes on when they return. You can claim the win in %d s.", seconds),
            seconds);
    if (seconds > 0)
        pool_expire_in(pool, 1000 - away % 1000);
    return card;
}

static Card flag_fall_card(Pool *pool, const Session *session)
{
    return (Card){"question", "claim",
                  .title =
                      pool_printf(pool, _("%s has run out of time"), opponent_label(pool, session)),
                  .buttons = {claim_button(pool, session)}};
}

static const struct {
    const char *theirs, *ours, *command;
} offers[] = {
    [OFFER_DRAW] = {N_("%s offers a draw"), N_("you have offered a draw"), "draw"},
    [OFFER_TAKEBACK] = {N_("%s asks to take back a move"), N_("you have asked to take back a move"),
                        "takeback"},
    [OFFER_ADJOURNMENT] = {N_("%s asks to adjourn the game"), N_("you have asked to adjourn"),
                           "adjourn"},
};

static Card offer_card(Pool *pool, const Session *session, OfferKind kind)
{
    Card card = {"question", offers[kind].command,
                 .title = pool_printf(pool, _(offers[kind].theirs), opponent_label(pool, session)),
                 .detail = _("The offer lapses at the next move.")};
    card.buttons[0] = button_for(pool, _("Decline"), BUTTON_PLAIN, (Request){"decline"});
    card.buttons[1] = button_for(pool, _("Accept"), BUTTON_ACCENT, (Request){offers[kind].command});
    return card;
}

/* Not in place of an opening's question, or of a button such as Pass. */
static gboolean shows_waiting_clocks(Pool *pool, const Session *session)
{
    const Match *match = session_match(session);
    if (!match_waits(match) || !match_has_clocks(match) ||
        !session_may_offer(session, OFFER_ADJOURNMENT, NULL))
        return FALSE;
    guint choices;
    turn_choices(pool, &choices);
    return !session_is_my_turn(session) || (!play_prompt(pool) && choices == 0);
}

static Card waiting_clocks_card(Pool *pool, const Session *session)
{
    Card card = {"away", "waiting", .title = _("The clocks wait for the next move")};
    card.detail = session_is_my_turn(session)
                      ? _("It is your turn.")
                      : pool_printf(pool, _("%s is to move."), opponent_label(pool, session));
    card.buttons[0] = offer(pool, _("Adjourn Again"), BUTTON_PLAIN, "adjourn");
    return card;
}

static Card watched_card(Pool *pool, const Session *session)
{
    Colour seat = session_seat_is_away(session, COLOUR_BLACK) ? COLOUR_BLACK : COLOUR_WHITE;
    if (!session_seat_is_away(session, seat))
        return turn_card(pool, NULL);
    Card card = {"away", .detail = _("The game goes on when they return.")};
    card.title = session_seat_is_away(session, colour_other(seat))
                     ? _("Both players are away")
                     : pool_printf(pool, _("%s is away"), play_seat_label(pool, session, seat));
    return card;
}

static Card playing_card(Pool *pool, const Session *session)
{
    const char *trouble = games_computer_trouble(pool_app(pool)->games);
    OfferKind own = match_offer_kind(session_match(session), session_seat(session));
    Milliseconds away = session_away_for(session);
    if (trouble)
        return trouble_card(pool, trouble);
    if (session_is_offline(session))
        return offline_card(pool, session);
    if (away >= 0)
        return absence_card(pool, session, away);
    if (session_may_sign(session, ENTRY_CLAIM, NULL))
        return flag_fall_card(pool, session);
    if (session_their_offer(session) != OFFER_NONE)
        return offer_card(pool, session, session_their_offer(session));
    if (shows_waiting_clocks(pool, session))
        return waiting_clocks_card(pool, session);
    return turn_card(pool, own != OFFER_NONE ? _(offers[own].ours) : NULL);
}

Card game_card(Pool *pool, Confirmation confirmation)
{
    const Session *session = games_session(pool_app(pool)->games);
    if (session_state(session) == SESSION_OVER)
        return result_card(pool, session);
    if (session_state(session) == SESSION_ADJOURNED)
        return adjourned_card(pool, session);
    if (session_is_watched(session))
        return watched_card(pool, session);
    return confirmation ? confirmation_card(pool, session, confirmation)
                        : playing_card(pool, session);
}

Card winning_line_card(Pool *pool)
{
    return (Card){
        "line", .title = _("The winning line"), .detail = _("These moves have not been played."),
        .buttons = {button_local(pool, _("Back to the Game"), BUTTON_PLAIN, (Request){"confirm"})}};
}
