/* What a party signs, by itself and for its player. */
#include "src/common/error.h"
#include "src/match/party-private.h"

#include <glib/gi18n.h>
#include <string.h>

/* In a tournament, clocks that wait start by themselves. */
enum { TOURNAMENT_WAIT_MS = 10000 };

/* One whom a restart kept from moving keeps this much, since the cut may have been anyone's fault.
 */
enum { SPARED_MS = 10000 };

Party party_new(Match *match, Colour seat, const Signer *signer, Milliseconds now)
{
    Party party = {.match = match, .seat = seat, .signer = signer};
    party.timeline = timeline_new(PRESENCE_THERE);
    party.origin = party.last_heard = party.met_at = now;
    party.may_sign = party.on_board = party.together = party.link.informed = TRUE;
    return party;
}

Party party_local(Match *match, Colour seat, const Signer *signer, Milliseconds now)
{
    Party party = party_new(match, seat, signer, now);
    party.local = TRUE;
    party_note(&party);
    return party;
}

gboolean party_is_over(const Party *party)
{
    return match_has_ended(party->match) || party_has_claimed(party);
}

static gboolean is_on_move(const Party *party)
{
    return position_actor(match_position(party->match)) == party->seat;
}

static gboolean is_paired(const Party *party)
{
    return header_is_paired(match_header(party->match));
}

static void measure_step(Party *party, const Entry *step, gboolean late)
{
    gboolean theirs = step->author != party->seat;
    if (theirs && party->measured)
        party->unreported += MAX(party->their_turn - LAG_ALLOWANCE_MS - step->used, 0);
    party->overran = late && (party->measured || !theirs);
    if (step->kind == ENTRY_AGREE)
        party->unreported = party->overran = 0;
    party->their_turn = party->their_turn_together = 0;
    party->measured = party->together;
}

static void measure_off(Party *party, Milliseconds logged)
{
    party->their_turn = MAX(party->their_turn - logged, 0);
    party->their_turn_together = MAX(party->their_turn_together - logged, 0);
}

gboolean party_apply(Party *party, const Entry *entry, GError **error)
{
    guint steps = match_steps(party->match);
    gboolean late = party_opponent_is_late(party);
    if (!match_receive(party->match, entry, error))
        return FALSE;

    if (match_steps(party->match) != steps)
        measure_step(party, entry, late);
    else if (entry->kind == ENTRY_CHARGE && entry->author != party->seat)
        measure_off(party, entry->used);
    else if (entry->kind == ENTRY_WAIT && match_waits_for(party->match, colour_other(party->seat)))
        party->their_turn = party->their_turn_together = 0;
    party_note(party);
    return TRUE;
}

static gboolean sign_with(Party *party, EntryKind kind, const char *text, Milliseconds used,
                          GError **error)
{
    Entry entry;
    if (!match_draft(party->match, party->seat, kind, text, &entry, error))
        return FALSE;
    if (kind == ENTRY_MOVE || kind == ENTRY_AGREE || (kind == ENTRY_CHARGE && used == 0))
        used = party_take_time_used(party);
    entry.used = (guint32)MIN(used, G_MAXUINT32);
    entry_sign(&entry, party->signer);
    return party_apply(party, &entry, error);
}

static gboolean sign(Party *party, EntryKind kind, const char *text)
{
    return sign_with(party, kind, text, 0, NULL);
}

static gboolean is_out_of_time(const Party *party)
{
    return match_has_clocks(party->match) && (!party->local || is_on_move(party)) &&
           party_time_used(party) >= match_time_left(party->match, party->seat);
}

/* An absence is conceded only here, by an account. */
static gboolean answer_claim(Party *party, gboolean absent)
{
    Colour opponent = colour_other(party->seat);
    const Entry *claim = match_claim(party->match);
    party->to_judge = FALSE;
    if (absent)
        return sign(party, ENTRY_RESIGN, ending_word(ENDING_ABSENCE));
    if (is_out_of_time(party))
        return sign(party, ENTRY_RESIGN, ending_word(ENDING_TIME));
    return claim && claim->author == opponent && sign(party, ENTRY_CLAIM, "dispute");
}

/* The timeline says nothing true of the time in which we played on without it, so the
 * opponent's measure stands in. Returns what we had used of the turn. */
static Milliseconds recall_from(Party *party, const Account *account)
{
    Timeline *timeline = &party->timeline;
    Milliseconds since = MAX(account->together, timeline_timed_since(&account->timeline));
    party->reckoned = CLAMP(since, party->reckoned, timeline->now);
    gboolean had_position = account->yours > 0 && timeline_last(timeline)->turn == TURN_OWN;
    for (guint i = 0; i + 1 < timeline->count; i++)
        timeline->stretches[i].turn = had_position ? TURN_OWN : TURN_UNTIMED;
    for (guint i = 0; i < timeline->count && timeline->stretches[i].from < party->reckoned; i++)
        timeline->stretches[i].from = party->reckoned;
    party->forgetful = FALSE;
    return is_on_move(party) ? account->yours : 0;
}

/* As after going back to a backup. */
static gboolean was_seen_while_away(const Party *party, const Account *account, Milliseconds doubt)
{
    const Timeline *timeline = &party->timeline;
    Milliseconds unnoticed = (Milliseconds)2 * SILENCE_MS + doubt;
    return !party->on_board && account->together > party->together_at + unnoticed &&
           timeline_time_away(timeline, account->together - unnoticed) -
                   timeline_time_away(timeline, account->together) ==
               unnoticed;
}

static gboolean last_step_was_a_move(const Party *party)
{
    for (guint i = match_heads(party->match).entries[party->seat]; i-- > 0;) {
        guint kind = match_log_entry(party->match, party->seat, i)->kind;
        if (kind == ENTRY_MOVE || kind == ENTRY_AGREE)
            return kind == ENTRY_MOVE;
    }
    return FALSE;
}

static void pay(Party *party, Reckoning reckoning)
{
    const Match *match = party->match;
    Milliseconds left = match_time_left(match, party->seat);
    /* A move that was held up earns its increment only if it got through in time. */
    Milliseconds unearned = !is_on_move(party) && last_step_was_a_move(party)
                                ? match_header(match)->terms.increment
                                : 0;
    Milliseconds charge = reckoning.charge + CLAMP(left - unearned - reckoning.charge - SPARED_MS,
                                                   0, reckoning.restarted);
    party->reckoned = reckoning.until;
    if (charge > 0 && left > 0 && match_has_clocks(match))
        sign_with(party, ENTRY_CHARGE, "", charge >= left - unearned ? left : charge, NULL);
}

void party_reckon(Party *party, Account *account, Milliseconds round_trip)
{
    const Match *match = party->match;
    const Timeline *ours = &party->timeline, *theirs = &account->timeline;
    Milliseconds doubt =
        round_trip + (MAX(ours->adrift, theirs->adrift) >= 0 ? party->skew_doubt : 0);
    gboolean rebooted = ours->adrift >= 0;
    Milliseconds both_off = party_align(party, account, round_trip);
    party->missed_since = account->together;
    if (match_has_ended(match) || party->around.board == BOARD_CLOSED)
        return;
    party->forgetful |= was_seen_while_away(party, account, doubt);
    Milliseconds arrears = party->forgetful ? MAX(recall_from(party, account) - round_trip, 0) : 0;

    Reckoning reckoning =
        reckon(ours, theirs,
               (Break){party->reckoned, party->together_at, doubt, both_off, is_paired(party),
                       match_waits(match), party->to_judge, rebooted});
    /* Claims that cross cancel as they arrive, so the opponent may take us to be back already. */
    Milliseconds missed =
        match_claim(match) ? account->together : MIN(account->together, party->together_at);
    gboolean absent = party->to_judge && !is_paired(party) && reckon_absence(ours, theirs, missed);
    arrears += reckon_late_word(&party->hold_up, theirs, doubt);
    if (reckoning.hold_up.time.to > 0)
        party->hold_up = reckoning.hold_up;
    reckoning.charge += arrears;
    /* Plain thinking can wait for the move. */
    if (arrears > 0 || reckoning.wait || match_waits(match) ||
        timeline_first_lapse(ours, party->reckoned) < ours->now)
        pay(party, reckoning);

    if (party->to_judge)
        answer_claim(party, absent);
    else if (!party_has_claimed(party) && is_out_of_time(party))
        sign(party, ENTRY_RESIGN, ending_word(ENDING_TIME));
    if (reckoning.wait && (!match_waits(match) || match_waits_for(match, party->seat)))
        sign(party, ENTRY_WAIT, "");
}

/* What both players have said yes to, where we are the one to make it take effect. */
static const char *agreed_text(const Party *party)
{
    Colour opponent = colour_other(party->seat);
    const Entry *consent = match_consent(party->match, opponent);
    if (consent)
        return consent->text;
    const Entry *ours = match_offer(party->match, party->seat);
    const Entry *theirs = ours ? match_offer(party->match, opponent) : NULL;
    return theirs && strcmp(ours->text, theirs->text) == 0 ? ours->text : NULL;
}

static gboolean sign_if_allowed(Party *party, EntryKind kind, const char *text)
{
    return party_may(party, kind, text, NULL) && sign(party, kind, text);
}

/* Whether no account could show that we have lost. */
static gboolean is_blameless(const Party *party)
{
    const Match *match = party->match;
    const Timeline *timeline = &party->timeline;
    if (timeline_time_away(timeline, party->missed_since) >= ABSENCE_MS / 2)
        return FALSE;
    Milliseconds most_owed = party_time_used(party) +
                             timeline_time_away(timeline, party->reckoned) +
                             match_header(match)->terms.increment;
    return party->together ||
           (!party->forgetful && !party->link.catching_up && timeline->adrift < 0 &&
            (!match_has_clocks(match) || most_owed < match_time_left(match, party->seat)));
}

static gboolean make_due_step(Party *party)
{
    const char *agreed = agreed_text(party);
    return (agreed && sign_if_allowed(party, ENTRY_AGREE, agreed)) ||
           (position_must_pass(match_position(party->match)) &&
            sign_if_allowed(party, ENTRY_MOVE, "pass"));
}

static gboolean mind_outage(Party *party)
{
    if (!party->around.outage_since)
        return match_waits_for(party->match, party->seat) && sign(party, ENTRY_WAIT, "over");
    if (!is_on_move(party) || !match_is_timed(party->match) || party->to_judge)
        return FALSE;
    if (party_sure_time_used(party) > 0)
        sign(party, ENTRY_CHARGE, "");
    return sign(party, ENTRY_WAIT, "outage");
}

static gboolean should_start_clocks(const Party *party)
{
    const Match *match = party->match;
    return match_waits(match) && is_paired(party) &&
           party_now(party) - party->met_at >= TOURNAMENT_WAIT_MS &&
           !match_waits_for(match, COLOUR_BLACK) && !match_waits_for(match, COLOUR_WHITE);
}

static gboolean do_next_duty(Party *party)
{
    const Match *match = party->match;
    if (match_has_ended(match))
        return match_owes_result(match, party->seat) &&
               sign(party, ENTRY_RESULT, winner_word(match_outcome(match).winner));
    if (!party->on_board || party_has_claimed(party))
        return FALSE;

    if (party->to_judge && is_blameless(party))
        return answer_claim(party, FALSE);
    if (mind_outage(party))
        return TRUE;
    if ((party->to_judge && party->together) ||
        (party->unattended && party->link.informed && is_out_of_time(party)))
        party_part(party);
    if (party->together) {
        if (is_out_of_time(party))
            return sign(party, ENTRY_RESIGN, ending_word(ENDING_TIME));
        if (should_start_clocks(party))
            return sign(party, ENTRY_WAIT, "over");
        if (match_offer_kind(match, party->seat) == OFFER_ADJOURNMENT && party_may_adjourn(party))
            party_adjourn(party); /* both have asked */
    }
    return is_on_move(party) && make_due_step(party);
}

void party_settle(Party *party, Milliseconds now)
{
    party_advance(party, now);
    if (!party->local)
        party_take_stance(party);
    while (party->may_sign && do_next_duty(party))
        ;
}

void party_observe(Party *party, Surroundings around, Milliseconds now)
{
    party_advance(party, now);
    if (party->around.cut_off)
        party->cut_off_at = now;
    /* An outage is known only some seconds after it began. */
    if (around.outage_since && !party->around.outage_since)
        timeline_excuse(&party->timeline,
                        MAX(around.outage_since - party->origin, party->reckoned));
    party->around = around;
    party_settle(party, now);
}

/* Whether the opponent may have won by now, so that nothing of ours should end the game first. */
static gboolean may_have_lost(const Party *party)
{
    if (party->together)
        return FALSE;
    Milliseconds away = timeline_time_away(&party->timeline, party->reckoned);
    return party_presence(party) == PRESENCE_AWAY || away >= ABSENCE_MS / 2 ||
           (match_has_clocks(party->match) && away >= match_time_left(party->match, party->seat));
}

static gboolean would_end(const Party *party, EntryKind kind, const char *text)
{
    if (kind != ENTRY_MOVE)
        return kind == ENTRY_ABORT || kind == ENTRY_AGREE;
    Position position = *match_position(party->match);
    Action action;
    action_parse(&position, text, &action);
    position_apply(&position, action);
    return position.winner != WINNER_NONE;
}

gboolean party_may(const Party *party, EntryKind kind, const char *text, GError **error)
{
    Entry entry;
    if (party_is_over(party))
        return fail(error, _("The game is over."));
    if (!party->may_sign || !party->on_board || party->to_judge)
        return fail(error, _("The game goes on when your opponent is back."));
    if (!match_draft(party->match, party->seat, kind, text, &entry, error))
        return FALSE;
    if (kind != ENTRY_RESIGN && kind != ENTRY_CLAIM && is_out_of_time(party))
        return fail(error, _("Your clock has run out. That is settled when the link is back."));
    return !may_have_lost(party) || !would_end(party, kind, text) ||
           fail(error, _("You have been offline, so that has to wait until the link is back."));
}

gboolean party_sign(Party *party, EntryKind kind, const char *text, Milliseconds now,
                    GError **error)
{
    party_settle(party, now); /* our flag may have fallen since the last look */
    if (!party_may(party, kind, text, error) || !sign_with(party, kind, text, 0, error))
        return FALSE;
    party_settle(party, now);
    return TRUE;
}

Ending party_grounds(const Party *party)
{
    if (party_is_over(party) || party_presence(party) != PRESENCE_THERE || party->appealing)
        return ENDING_NONE;
    if (party_opponent_is_late(party))
        return ENDING_TIME;
    return party_waited(party, party_now(party)) >= ABSENCE_MS ? ENDING_ABSENCE : ENDING_NONE;
}

gboolean party_claim(Party *party, Milliseconds now, GError **error)
{
    party_settle(party, now);
    Ending grounds = party_grounds(party);
    if (grounds == ENDING_NONE)
        return fail(error, _("There is nothing to claim."));
    if (is_paired(party) && !party->together) {
        party->appealing = TRUE;
        return TRUE;
    }
    return party_sign(party, ENTRY_CLAIM, ending_word(grounds), now, error);
}

gboolean party_may_adjourn(const Party *party)
{
    const Match *match = party->match;
    if (is_paired(party) || party->local)
        return FALSE;
    return match_waits(match) || party_has_claimed(party) ||
           party_waited(party, party_now(party)) >= ABSENCE_MS ||
           (party->together &&
            match_offer_kind(match, colour_other(party->seat)) == OFFER_ADJOURNMENT);
}

void party_adjourn(Party *party)
{
    if (party->together && party->around.board != BOARD_CLOSED && !match_has_ended(party->match)) {
        if (party_time_used(party) > 0)
            sign(party, ENTRY_CHARGE, "");
        if (!match_waits(party->match))
            sign(party, ENTRY_WAIT, "");
    }
    party->adjourned = TRUE;
    party->on_board = party->link.offering = party->appealing = FALSE;
    party->link.theirs = STANCE_NO;
    party_note(party);
}

void party_leave_board(Party *party, Milliseconds now)
{
    party_settle(party, now);
    if (!party->on_board || match_has_ended(party->match))
        return;
    if (party_may_adjourn(party)) {
        party_adjourn(party);
    } else {
        party->on_board = FALSE;
        party->put_aside = TRUE;
        party_part(party);
        party_note(party);
    }
}
