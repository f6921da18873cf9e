#include "src/match/party.h"

#include "src/common/error.h"

#include <glib/gi18n.h>
#include <string.h>

/* The two sides last heard each other a ping or two apart. */
enum { ABSENCE_MARGIN_MS = 5000 };

Party party_restored(Match *match, Colour seat, const Signer *signer, Milliseconds last_heard)
{
    return (Party){
        .match = match, .seat = seat, .signer = signer, .clock = turn_clock_stopped(last_heard)};
}

Party party_new(Match *match, Colour seat, const Signer *signer, Milliseconds now)
{
    Party party = party_restored(match, seat, signer, now);
    party.may_sign = TRUE;
    return party;
}

static gboolean is_over(const Party *party)
{
    return match_outcome(party->match).ending != ENDING_NONE;
}

static Colour mover(const Party *party)
{
    return position_actor(match_position(party->match));
}

void party_forget_link(Party *party, Milliseconds now)
{
    party->feed = (Feed){0};
    party->catching_up = FALSE;
    turn_clock_stop(&party->clock, now);
}

void party_heard(Party *party, Milliseconds now)
{
    if (now - party->clock.last_heard >= ABSENCE_MS - ABSENCE_MARGIN_MS && !party->stayed)
        party->was_away = TRUE;
    turn_clock_heard(&party->clock, now);
}

/* Gives an entry to the match, and starts the next turn if it was a step. */
static gboolean apply(Party *party, const Entry *entry, Milliseconds now, GError **error)
{
    guint steps = match_steps(party->match);
    gboolean measured = party_running_clock(party, now) == colour_other(party->seat);
    gboolean late = party_opponent_is_late(party, now);
    if (!match_receive(party->match, entry, error))
        return FALSE;

    if (match_steps(party->match) != steps) {
        Milliseconds used = turn_clock_used(&party->clock, now) - LAG_ALLOWANCE_MS;
        if (measured && used > entry->used)
            party->unreported += used - entry->used;
        party->overran = late;
        turn_clock_new_turn(&party->clock, party->feed.open && !party->catching_up, now);
    }
    if (is_over(party))
        turn_clock_stop(&party->clock, now);
    return TRUE;
}

static gboolean sign(Party *party, EntryKind kind, const char *text, Milliseconds now,
                     GError **error)
{
    Entry entry;
    if (!match_draft(party->match, party->seat, kind, text, &entry, error))
        return FALSE;
    if (kind == ENTRY_MOVE || kind == ENTRY_AGREE)
        entry.used = (guint32)MIN(turn_clock_used(&party->clock, now), G_MAXUINT32);
    entry_sign(&entry, party->signer);
    return apply(party, &entry, now, error);
}

/* What both players have said yes to, where we are the one to make it take effect. */
static const char *agreed_text(const Party *party)
{
    Colour opponent = colour_other(party->seat);
    const Entry *consent = match_consent(party->match, opponent);
    if (consent)
        return consent->text;
    const Entry *ours = match_offer(party->match, party->seat);
    const Entry *theirs = match_offer(party->match, opponent);
    return ours && theirs && strcmp(ours->text, theirs->text) == 0 ? ours->text : NULL;
}

static gboolean do_next_duty(Party *party, Milliseconds now)
{
    const Match *match = party->match;
    if (match_owes_result(match, party->seat))
        return sign(party, ENTRY_RESULT, winner_word(match_outcome(match).winner), now, NULL);

    const Entry *claim = match_claim(match);
    if (claim && claim->author != party->seat) {
        if (party->was_away && strcmp(claim->text, "absence") == 0)
            return sign(party, ENTRY_RESIGN, "absence", now, NULL);
        return sign(party, ENTRY_CLAIM, "dispute", now, NULL);
    }

    if (is_over(party) || mover(party) != party->seat)
        return FALSE;
    if (agreed_text(party))
        return sign(party, ENTRY_AGREE, agreed_text(party), now, NULL);
    if (position_must_pass(match_position(match)))
        return sign(party, ENTRY_MOVE, "pass", now, NULL);
    if (party_running_clock(party, now) == party->seat &&
        party_time_left(party, party->seat, now) == 0)
        return sign(party, ENTRY_RESIGN, "time", now, NULL);
    return FALSE;
}

void party_settle(Party *party, Milliseconds now)
{
    gboolean caught_up = party->catching_up && match_holds_all(party->match, &party->awaited);
    if (caught_up) {
        party->catching_up = FALSE;
        party->may_sign = TRUE;
    }
    while (party->may_sign && do_next_duty(party, now))
        ;
    /* A claim made during our absence was among those heads. A later one is false. */
    if (caught_up)
        party->was_away = party->stayed = FALSE;
}

void party_receive_heads(Party *party, const Heads *heads, Milliseconds now)
{
    turn_clock_stop(&party->clock, now);
    feed_open(&party->feed, party->match, heads);
    party->awaited = *heads;
    party->catching_up = TRUE;
    party_settle(party, now);
}

gboolean party_receive(Party *party, const Entry *entry, Milliseconds now, GError **error)
{
    if (!apply(party, entry, now, error))
        return FALSE;
    feed_note(&party->feed, party->match, entry);
    party_settle(party, now);
    return TRUE;
}

gboolean party_may(const Party *party, EntryKind kind, const char *text, GError **error)
{
    Entry entry;
    if (is_over(party))
        return fail(error, _("The game is over."));
    if (!party->may_sign)
        return fail(error, _("The game goes on when your opponent is back."));
    return match_draft(party->match, party->seat, kind, text, &entry, error);
}

gboolean party_sign(Party *party, EntryKind kind, const char *text, Milliseconds now,
                    GError **error)
{
    party_settle(party, now); /* our flag may have fallen since the last look */
    if (!party_may(party, kind, text, error) || !sign(party, kind, text, now, error))
        return FALSE;
    party_settle(party, now);
    return TRUE;
}

Colour party_running_clock(const Party *party, Milliseconds now)
{
    return match_is_timed(party->match) && turn_clock_is_running(&party->clock, now) ? mover(party)
                                                                                     : COLOUR_NONE;
}

Milliseconds party_time_left(const Party *party, Colour seat, Milliseconds now)
{
    Milliseconds left = match_time_left(party->match, seat);
    if (seat == mover(party) && match_is_timed(party->match))
        left -= turn_clock_used(&party->clock, now);
    return MAX(left, 0);
}

gboolean party_opponent_is_late(const Party *party, Milliseconds now)
{
    Colour opponent = colour_other(party->seat);
    Milliseconds used = MAX(turn_clock_used(&party->clock, now) - LAG_ALLOWANCE_MS, 0);
    if (party->overran)
        return TRUE;
    return party_running_clock(party, now) == opponent &&
           party->unreported + used > match_time_left(party->match, opponent) + CLAIM_GRACE_MS;
}
