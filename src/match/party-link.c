/* What two parties tell each other, and when their game is on the board. */
#include "src/match/party-private.h"

static Stance own_stance(const Party *party)
{
    if (match_has_ended(party->match))
        return STANCE_NO;
    if (party->on_board)
        return party->unattended ? STANCE_NO : STANCE_LIVE;
    return party->link.offering ? STANCE_READY : STANCE_NO;
}

static gboolean could_play(const Party *party)
{
    const Exchange *link = &party->link;
    return party->around.board == BOARD_FREE ||
           (party->around.board == BOARD_YIELDS && (link->theirs == STANCE_LIVE || link->offering));
}

/* The last account could not tell of the time that it was on its way. */
static void settle_the_rest(Party *party)
{
    enum { TRIFLE_MS = 100 };
    if (party->timeline.now - party->reckoned > TRIFLE_MS)
        party->link.ask_due = TRUE;
    else
        party->reckoned = party->timeline.now;
}

static void sit_down(Party *party)
{
    settle_the_rest(party);
    party->on_board = TRUE;
    party->adjourned = party->put_aside = party->refusing = party->confirmed = FALSE;
}

static void refuse(Party *party)
{
    Exchange *link = &party->link;
    link->offering = FALSE;
    party->refusing = link->theirs == STANCE_LIVE;
    if (link->theirs == STANCE_READY) {
        link->theirs = STANCE_NO;
        link->sync_due = TRUE;
    }
}

/* A game that has been off the board for a minute, with nothing wrong at our end, is adjourned as
 * its player could have done. */
static gboolean has_given_up(const Party *party)
{
    GamePresence presence = party_presence(party);
    return (presence == PRESENCE_BARRED || presence == PRESENCE_RESTARTED ||
            presence == PRESENCE_ASIDE) &&
           !party->around.cut_off &&
           (!party->cut_off_at || party_now(party) - party->cut_off_at >= ABSENCE_MS) &&
           !header_is_paired(match_header(party->match)) &&
           party->timeline.now - timeline_present_since(&party->timeline) >= ABSENCE_MS;
}

static gboolean must_leave(const Party *party)
{
    const Exchange *link = &party->link;
    if (party_has_claimed(party) && party->around.board != BOARD_FREE)
        return TRUE;
    if (!link->cursor.open || link->catching_up || link->theirs != STANCE_NO)
        return FALSE;
    return !party->confirmed ||
           (match_waits(party->match) && !header_is_paired(match_header(party->match)));
}

static void choose_board(Party *party)
{
    const Exchange *link = &party->link;
    if (party->around.board == BOARD_CLOSED) {
        if (link->theirs != STANCE_NO)
            party->link.sync_due = TRUE;
        party_adjourn(party);
    } else if (party->on_board) {
        if (must_leave(party))
            party_adjourn(party);
    } else if (party->refusing && party->around.board != BOARD_TAKEN) {
        party->refusing = FALSE; /* which calls for a new account */
    } else if (link->informed && link->theirs != STANCE_NO && !party_is_over(party)) {
        (could_play(party) ? sit_down : refuse)(party);
    } else {
        party->adjourned |= has_given_up(party);
    }
}

/* The opponent is first told that the game is on our board, or they would take it off theirs. An
 * outage is nobody's absence, but a tournament's organiser must be able to end the round. */
static gboolean is_unattended(const Party *party)
{
    const Match *match = party->match;
    return party->around.gone && party->on_board && !party_is_over(party) &&
           position_actor(match_position(match)) == party->seat &&
           (party->unattended || party->link.said == STANCE_LIVE || !party->link.cursor.open) &&
           party->confirmed &&
           (!party->around.outage_since || header_is_paired(match_header(match)));
}

void party_take_stance(Party *party)
{
    Exchange *link = &party->link;
    if (link->catching_up && match_holds_all(party->match, &link->awaited)) {
        link->catching_up = FALSE;
        party->may_sign = TRUE;
    }
    if (!match_has_ended(party->match))
        choose_board(party);

    party->unattended = is_unattended(party);
    party_note(party);
    party->confirmed |= party->on_board && link->theirs == STANCE_LIVE;
    if (!party->together && link->informed && link->theirs == STANCE_LIVE &&
        presence_is_at_board(party_presence(party))) {
        party->together = TRUE;
        party->appealing = FALSE;
        party->met_at = party_now(party);
        party->together_at = party->timeline.now;
        party->their_turn_together = party->their_turn;
    }
}

void party_greet(Party *party, gboolean offer, Milliseconds now)
{
    party_advance(party, now);
    party->link.offering = offer;
    party->link.greeted = party->link.sync_due = TRUE;
    party_settle(party, now);
}

void party_forget_link(Party *party, Milliseconds now)
{
    party_advance(party, now);
    /* A claim that was announced and never came will be announced again. */
    Colour opponent = colour_other(party->seat);
    party->to_judge &=
        match_heads(party->match).claims[opponent] >= party->link.awaited.claims[opponent];
    party->link = (Exchange){0};
    party_part(party);
}

void party_heard(Party *party, Milliseconds now)
{
    party_advance(party, now);
    /* A program that refuses the game pings too seldom for its silence to mean anything. */
    if (now - party->last_heard > SILENCE_MS && party->on_board && party->link.theirs != STANCE_NO)
        party_part(party);
    party->last_heard = now;
    if (party->together) {
        party->together_at = party->timeline.now;
        party->their_turn_together = party->their_turn;
    }
}

static void receive_sync(Party *party, const Sync *sync)
{
    Exchange *link = &party->link;
    Colour opponent = colour_other(party->seat);
    send_cursor_open(&link->cursor, party->match, &sync->heads);
    link->awaited = sync->heads;
    link->catching_up = link->ask_due = TRUE;
    link->theirs = sync->stance;
    party->to_judge |= sync->heads.claims[opponent] > sync->heads.claims[party->seat] &&
                       !match_has_disputed(party->match, party->seat, sync->heads.claims[opponent]);
    if (!party->together || sync->stance != STANCE_LIVE)
        party_part(party);
    if (sync->stance != STANCE_LIVE)
        party->refusing = FALSE;
    link->sync_due |= sync->stance == STANCE_READY && link->said == STANCE_LIVE;

    if (!link->greeted) {
        link->offering = sync->stance != STANCE_NO && could_play(party);
        link->greeted = link->sync_due = TRUE;
    } else if (sync->stance == STANCE_NO && link->said == STANCE_READY && !link->sync_due) {
        link->offering = FALSE;
        link->said = STANCE_NO; /* as they take it */
    }
}

static gboolean receive_entry(Party *party, const Entry *entry, GError **error)
{
    if (!party_apply(party, entry, error))
        return FALSE;
    send_cursor_note(&party->link.cursor, party->match, entry);
    if (entry->author == party->seat) {
        party->forgetful = TRUE;
        party->adjourned |= !party->on_board && party_has_claimed(party);
    } else if (entry->kind == ENTRY_CLAIM && !g_str_equal(entry->text, "dispute")) {
        party->to_judge |= !match_has_disputed(party->match, party->seat, entry->index + 1);
    }
    if (entry->kind == ENTRY_CLAIM && !party->together) {
        party_part(party);
        party->link.ask_due = TRUE;
    }
    return TRUE;
}

/* Only they know when our move reached them. */
static void take_their_word(Party *party, Milliseconds used)
{
    if (party->their_turn - used > LAG_ALLOWANCE_MS + SILENCE_MS && party->together)
        party->setbacks++;
    party->their_turn = used;
}

static void receive_account(Party *party, Account account)
{
    Exchange *link = &party->link;
    Milliseconds round_trip = party_now(party) - link->asked_at;
    if (!link->asked_at || account.ask != party->asks)
        return;
    link->asked_at = 0;
    /* One that lay in a buffer, or while we slept, says nothing of the time since. */
    link->ask_due |= round_trip > SILENCE_MS;
    if (link->ask_due || link->catching_up)
        return;

    take_their_word(party, account.used);
    party_reckon(party, &account, round_trip);
    if (timeline_last(&account.timeline)->presence == PRESENCE_ADJOURNED &&
        link->theirs == STANCE_NO && !party->adjourned)
        party_adjourn(party);
    link->informed = TRUE;
}

gboolean party_receive(Party *party, const PartyMessage *message, Milliseconds now, GError **error)
{
    gboolean accepted = TRUE;
    party_advance(party, now);
    switch (message->kind) {
    case MESSAGE_SYNC:
        receive_sync(party, &message->sync);
        break;
    case MESSAGE_ENTRY:
        accepted = receive_entry(party, &message->entry, error);
        break;
    case MESSAGE_ASK:
        party->link.their_ask = message->ask.number;
        take_their_word(party, message->ask.used);
        party->link.account_due = TRUE;
        break;
    case MESSAGE_ACCOUNT:
        receive_account(party, message->account);
        break;
    }
    party_settle(party, now);
    return accepted;
}

static gboolean sync_is_due(const Party *party)
{
    const Exchange *link = &party->link;
    return link->sync_due ||
           (link->greeted && own_stance(party) != link->said && !match_has_ended(party->match));
}

/* An account follows every entry that it speaks of. */
gboolean party_next_message(Party *party, PartyMessage *message)
{
    Exchange *link = &party->link;
    const Entry *entry = NULL;
    if (sync_is_due(party)) {
        link->sync_due = FALSE;
        link->said = own_stance(party);
        message->kind = MESSAGE_SYNC;
        message->sync = (Sync){link->said, match_heads(party->match)};
    } else if ((entry = send_cursor_next(&link->cursor, party->match))) {
        message->kind = MESSAGE_ENTRY;
        message->entry = *entry;
    } else if (link->account_due && link->cursor.open) {
        link->account_due = FALSE;
        link->accounted = party->timeline.now;
        message->kind = MESSAGE_ACCOUNT;
        message->account = (Account){link->their_ask, party->timeline, party->together_at,
                                     party_sure_time_used(party), party->their_turn_together};
    } else if (link->ask_due && !link->asked_at && link->cursor.open &&
               !match_has_ended(party->match)) {
        link->ask_due = FALSE;
        link->asked_at = party_now(party);
        message->kind = MESSAGE_ASK;
        message->ask = (Ask){++party->asks, party_sure_time_used(party)};
    } else {
        return FALSE;
    }
    return TRUE;
}
