/* A party's timeline: keeping it, saving it, and reading the clocks from it. */
#include "src/match/party-private.h"

/* The layout of party_save. */
enum { SAVED_FORMAT = 1 };

static Colour mover(const Party *party)
{
    return position_actor(match_position(party->match));
}

gboolean party_has_claimed(const Party *party)
{
    const Entry *claim = match_claim(party->match);
    return claim && claim->author == party->seat;
}

static GamePresence find_presence(const Party *party, gboolean asleep)
{
    if (party->adjourned)
        return PRESENCE_ADJOURNED;
    if (party_has_claimed(party) || (asleep && party->local))
        return PRESENCE_BARRED;
    gboolean outage = party->around.outage_since > 0;
    if (asleep || party->unattended || (party->around.offline && !outage))
        return PRESENCE_AWAY;
    if (party->refusing)
        return PRESENCE_REFUSING;
    if (!party->on_board)
        return party->put_aside ? PRESENCE_ASIDE : PRESENCE_RESTARTED;
    return party->around.cut_off || outage ? PRESENCE_CUT_OFF : PRESENCE_THERE;
}

GamePresence party_presence(const Party *party)
{
    return timeline_last(&party->timeline)->presence;
}

static ClockTurn find_turn(const Party *party)
{
    if (!match_is_timed(party->match) || match_has_ended(party->match))
        return TURN_UNTIMED;
    return party->local || mover(party) == party->seat ? TURN_OWN : TURN_OTHER;
}

void party_part(Party *party)
{
    party->together = party->local;
    party->measured = party->link.informed = FALSE;
    party->link.ask_due |= party->link.theirs != STANCE_NO;
}

void party_note(Party *party)
{
    GamePresence presence = find_presence(party, FALSE);
    GamePresence before = party_presence(party);
    if (presence != before && (presence_is_away(before) || !presence_is_at_board(presence)))
        party_part(party);
    timeline_note(&party->timeline, presence, find_turn(party));
}

void party_advance(Party *party, Milliseconds now)
{
    Timeline *timeline = &party->timeline;
    Milliseconds passed = now - party_now(party);
    if (passed <= 0)
        return;

    gboolean slept = passed > SILENCE_MS;
    if (slept)
        timeline_note(timeline, find_presence(party, TRUE), timeline_last(timeline)->turn);
    else if (party_running_clock(party) == colour_other(party->seat))
        party->their_turn += passed;
    timeline->now += passed;
    if (slept || (party->together && !party->local && now - party->last_heard > SILENCE_MS))
        party_part(party);
    if (slept)
        party_note(party);
}

Milliseconds party_time_used(const Party *party)
{
    return timeline_thinking(&party->timeline, (Interval){party->reckoned, party->timeline.now});
}

static Interval sure_time(const Party *party)
{
    const Timeline *timeline = &party->timeline;
    return (Interval){party->reckoned, party->together
                                           ? timeline->now
                                           : timeline_first_lapse(timeline, party->reckoned)};
}

Milliseconds party_sure_time_used(const Party *party)
{
    return timeline_thinking(&party->timeline, sure_time(party));
}

Milliseconds party_take_time_used(Party *party)
{
    Milliseconds used = party_sure_time_used(party);
    party->reckoned = sure_time(party).to;
    return used;
}

Colour party_running_clock(const Party *party)
{
    const Stretch *last = timeline_last(&party->timeline);
    gboolean runs = last->turn == TURN_OWN
                        ? last->presence <= PRESENCE_ASIDE
                        : last->turn == TURN_OTHER && presence_is_at_board(last->presence);
    return runs ? mover(party) : COLOUR_NONE;
}

Milliseconds party_time_left(const Party *party, Colour seat, Milliseconds now)
{
    Milliseconds left = match_time_left(party->match, seat);
    if (seat == (party->local ? mover(party) : party->seat))
        left -= party_time_used(party);
    else if (!party->local)
        left -= party->their_turn;
    if (seat == party_running_clock(party))
        left -= CLAMP(now - party_now(party), 0, SILENCE_MS);
    return MAX(left, 0);
}

gboolean party_opponent_is_late(const Party *party)
{
    Colour opponent = colour_other(party->seat);
    Milliseconds used = MAX(party->their_turn - LAG_ALLOWANCE_MS, 0);
    return party->overran ||
           (party_running_clock(party) == opponent &&
            party->unreported + used > match_time_left(party->match, opponent) + CLAIM_GRACE_MS);
}

Milliseconds party_waited(const Party *party, Milliseconds now)
{
    if (party->together)
        return -1;
    Milliseconds since = MAX(party->together_at, timeline_present_since(&party->timeline));
    return party_presence(party) == PRESENCE_THERE ? MAX(now - party->origin - since, 0) : 0;
}

gboolean party_is_attending(const Party *party)
{
    return !party->adjourned && !party_is_over(party);
}

void party_witness(Party *party, Interval missing, Milliseconds now)
{
    Timeline *timeline = &party->timeline;
    Interval accounted = {0, party->link.accounted};
    Milliseconds told = timeline_time_witnessed(timeline, accounted);
    party_advance(party, now);
    /* It holds until the next word is due. Only the opponent's own absence within it is charged. */
    timeline_witness(timeline, (Interval){missing.from - party->origin,
                                          missing.to - party->origin + SILENCE_MS});
    /* A sync has them ask for another account. */
    party->link.sync_due |= timeline_time_witnessed(timeline, accounted) > told;
    party_settle(party, now);
}

Milliseconds party_align(Party *party, Account *account, Milliseconds round_trip)
{
    Timeline *ours = &party->timeline, *theirs = &account->timeline;
    Milliseconds their_now = theirs->now + round_trip / 2 + party->skew;
    Milliseconds both_off = ours->adrift >= 0 && theirs->adrift >= 0
                                ? CLAMP(theirs->adrift + party->skew, 0, ours->adrift)
                                : -1;
    /* One who has not rebooted knows the time. If both have, it is the least that fits. */
    Milliseconds behind = their_now - ours->now;
    if (ours->adrift >= 0) {
        party->origin -= timeline_close_reboot(ours, both_off < 0 ? behind : MAX(behind, 0));
        ours->adrift = -1;
        party->reckoned = MIN(party->reckoned, ours->now);
    }
    if (theirs->adrift >= 0)
        timeline_close_reboot(theirs, ours->now - their_now);
    else
        party->skew += ours->now - their_now;
    party->skew_doubt = theirs->adrift >= 0 ? party->skew_doubt : round_trip / 2;
    timeline_shift(theirs, -1, party->skew);
    account->together += party->skew;
    return both_off;
}

GBytes *party_save(const Party *party, gint64 boot)
{
    GByteArray *bytes = g_byte_array_sized_new(512);
    bytes_put_number(bytes, SAVED_FORMAT, 1);
    bytes_put_number(bytes, boot, 8);
    bytes_put_number(bytes, party_now(party), 8);
    bytes_put_number(bytes, party->reckoned, 8);
    bytes_put_number(bytes, party->together_at, 8);
    bytes_put_number(bytes, party->skew + 2 * GAME_TIME_LIMIT, 8);
    bytes_put_number(bytes, party->skew_doubt, 2);
    bytes_put_number(bytes, party->adjourned, 1);
    bytes_put_number(bytes, party->forgetful, 1);
    bytes_put_number(bytes, match_heads(party->match).entries[party->seat], 4);
    bytes_put_number(bytes, party->their_turn_together, 6);
    bytes_put_number(bytes, party->hold_up.time.from, 6);
    bytes_put_number(bytes, party->hold_up.time.to, 6);
    bytes_put_number(bytes, party->hold_up.charged, 6);
    timeline_put(bytes, &party->timeline);
    return g_byte_array_free_to_bytes(bytes);
}

/* Gives the instant at which it was saved. */
static gboolean load(Party *party, GBytes *saved, Instant *then)
{
    Reader reader = reader_of(saved);
    Party read = *party;
    guint64 format = reader_get_number(&reader, 1);
    then->boot = (gint64)reader_get_number(&reader, 8);
    guint64 time = reader_get_number(&reader, 8);
    guint64 reckoned = reader_get_number(&reader, 8), together_at = reader_get_number(&reader, 8);
    guint64 skew = reader_get_number(&reader, 8);
    read.skew_doubt = (Milliseconds)reader_get_number(&reader, 2);
    read.adjourned = reader_get_number(&reader, 1) != 0;
    read.forgetful = reader_get_number(&reader, 1) != 0;
    read.forgetful |=
        reader_get_number(&reader, 4) != match_heads(party->match).entries[party->seat];
    read.their_turn_together = (Milliseconds)reader_get_number(&reader, 6);
    read.hold_up.time.from = (Milliseconds)reader_get_number(&reader, 6);
    read.hold_up.time.to = (Milliseconds)reader_get_number(&reader, 6);
    read.hold_up.charged = (Milliseconds)reader_get_number(&reader, 6);
    if (format != SAVED_FORMAT || !timeline_get(&reader, &read.timeline) || !reader_done(&reader) ||
        time > GAME_TIME_LIMIT || MAX(reckoned, together_at) > (guint64)read.timeline.now ||
        skew > 4 * GAME_TIME_LIMIT)
        return FALSE;

    then->time = (Milliseconds)time;
    read.reckoned = (Milliseconds)reckoned;
    read.together_at = (Milliseconds)together_at;
    read.skew = (Milliseconds)skew - 2 * GAME_TIME_LIMIT;
    *party = read;
    return TRUE;
}

Party party_restored(Match *match, Colour seat, const Signer *signer, GBytes *saved, Instant now,
                     Milliseconds running_for)
{
    Instant since = {now.boot, now.time - running_for};
    Party party = {.match = match, .seat = seat, .signer = signer};
    Timeline *timeline = &party.timeline;
    Instant then;
    if (!saved || !load(&party, saved, &then)) {
        *timeline = timeline_new(PRESENCE_AWAY);
        then = (Instant){0};
        party.forgetful = TRUE;
        party.adjourned = match_header(match)->first_rules;
    }
    party.adjourned |= party_has_claimed(&party); /* and has left the board */
    party.to_judge = match_claim(match) && !party_has_claimed(&party);
    GamePresence meanwhile = find_presence(&party, TRUE);
    if (then.boot != since.boot || then.time > since.time)
        timeline_reboot(timeline, meanwhile, then.boot ? since.time : 0);
    else {
        timeline_note(timeline, meanwhile, timeline_last(timeline)->turn);
        timeline->now += since.time - then.time;
    }
    party.origin = since.time - timeline->now;
    party_note(&party);
    timeline->now += running_for;
    return party;
}
