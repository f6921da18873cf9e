/* What a player may sign. Each entry is judged by what its author had seen, so the verdict is the
 * same in whatever order entries arrive. */
#include "src/common/error.h"
#include "src/common/text.h"
#include "src/match/match-private.h"

#include <glib/gi18n.h>
#include <string.h>

static gboolean says(const Entry *entry, const char *text)
{
    return entry && strcmp(entry->text, text) == 0;
}

static gboolean is_on_move(LogPrefix prefix, const Entry *entry)
{
    return prefix_step(prefix)->mover == entry->author;
}

gboolean refuse_move(const char *token, Refusal refusal, GError **error)
{
    if (refusal == REFUSAL_NO_FOUL)
        return fail(error, _("There is nothing to claim: %s."), _(refusal_text(refusal)));
    g_autofree char *shown = text_force_name(token);
    return fail(error, _("%s is an illegal move: %s."), shown, _(refusal_text(refusal)));
}

static gboolean check_move(LogPrefix prefix, const Entry *entry, GError **error)
{
    if (!is_on_move(prefix, entry))
        return fail(error, _("The move is out of turn."));

    /* Nobody else can make a step while the author is on move, so this is the author's board. */
    const Position *position = &prefix.match->position;
    Action action;
    Refusal refusal = action_parse(position, entry->text, &action);
    if (refusal == REFUSAL_NONE)
        refusal = says(entry, action_token(position, action).text)
                      ? position_check(position, action)
                      : REFUSAL_UNREADABLE;
    return refusal == REFUSAL_NONE || refuse_move(entry->text, refusal, error);
}

static gboolean check_offer(LogPrefix prefix, const Entry *entry, GError **error)
{
    Colour seat = entry->author;
    if (says(entry, "adjourn") && header_is_paired(&prefix.match->header))
        return fail(error, _("A tournament game cannot be aborted or adjourned."));
    if (!says(entry, "draw") && header_is_paired(&prefix.match->header))
        return fail(error, _("There are no takebacks in a tournament."));
    gboolean takeback = prefix_step(prefix)->undo_to[seat] >= 0 &&
                        says(entry, prefix_offer_text(prefix, seat, OFFER_TAKEBACK).text);
    if (!takeback && !says(entry, "draw") && !says(entry, "adjourn"))
        return fail(error, _("There is no such move to take back."));
    if (prefix_find(prefix, seat, ENTRY_OFFER))
        return fail(error, _("A player may make only one offer between two moves."));
    if (prefix_recent_offers(prefix, seat) >= MAX_RECENT_OFFERS)
        return fail(error, _("A player may make at most %d offers in %d moves."), MAX_RECENT_OFFERS,
                    OFFER_WINDOW_STEPS);
    return TRUE;
}

static gboolean check_consent(LogPrefix prefix, const Entry *entry, GError **error)
{
    return (!is_on_move(prefix, entry) && !says(entry, "adjourn") &&
            says(prefix_open_offer(prefix, colour_other(entry->author)), entry->text)) ||
           fail(error, _("There is no such offer to accept."));
}

static gboolean check_decline(LogPrefix prefix, const Entry *entry, GError **error)
{
    return (says(entry, "") && prefix_open_offer(prefix, colour_other(entry->author))) ||
           fail(error, _("There is no offer to decline."));
}

static gboolean check_agree(LogPrefix prefix, const Entry *entry, GError **error)
{
    Colour other = colour_other(entry->author);
    gboolean consent = says(prefix_open_offer(prefix, other), entry->text) ||
                       says(prefix_find(prefix, other, ENTRY_CONSENT), entry->text);
    return (is_on_move(prefix, entry) && consent && !says(entry, "adjourn")) ||
           fail(error, _("A draw or a takeback needs the other player’s consent."));
}

Ending referee_resignation(const char *text)
{
    if (!*text)
        return ENDING_RESIGNATION;
    for (Ending ending = ENDING_TIME; ending <= ENDING_ABSENCE; ending++)
        if (strcmp(text, ending_word(ending)) == 0)
            return ending;
    return ENDING_NONE;
}

static gboolean check_resign(LogPrefix prefix, const Entry *entry, GError **error)
{
    return referee_resignation(entry->text) != ENDING_NONE ||
           fail(error, _("The resignation is malformed."));
}

static gboolean check_abort(LogPrefix prefix, const Entry *entry, GError **error)
{
    if (header_is_paired(&prefix.match->header))
        return fail(error, _("A tournament game cannot be aborted or adjourned."));
    return (says(entry, "") && !step_is_under_way(prefix_step(prefix))) ||
           fail(error, _("A game cannot be aborted once both players have moved."));
}

static gboolean check_result(LogPrefix prefix, const Entry *entry, GError **error)
{
    Outcome outcome = prefix_outcome(prefix);
    return (outcome.ending != ENDING_NONE && says(entry, winner_word(outcome.winner))) ||
           fail(error, _("The signed result is not that of the game."));
}

static gboolean check_charge(LogPrefix prefix, const Entry *entry, GError **error)
{
    return says(entry, "") || fail(error, _("The entry is malformed."));
}

static gboolean check_wait(LogPrefix prefix, const Entry *entry, GError **error)
{
    return says(entry, "over") || says(entry, "outage") || check_charge(prefix, entry, error);
}

static gboolean (*const checks[])(LogPrefix prefix, const Entry *entry, GError **error) = {
    [ENTRY_MOVE] = check_move,       [ENTRY_OFFER] = check_offer,   [ENTRY_CONSENT] = check_consent,
    [ENTRY_DECLINE] = check_decline, [ENTRY_AGREE] = check_agree,   [ENTRY_RESIGN] = check_resign,
    [ENTRY_ABORT] = check_abort,     [ENTRY_RESULT] = check_result, [ENTRY_CHARGE] = check_charge,
    [ENTRY_WAIT] = check_wait,
};

static Verdict rule(Verdict verdict, GError **error, const char *reason)
{
    error_set(error, PARLOUR_ERROR_FAILED, "%s", reason);
    return verdict;
}

static Verdict judge_claim(const Match *match, const Entry *claim, GError **error)
{
    guint opposing = match->sides[colour_other(claim->author)].claims->len;
    if (claim->index >= MAX_CLAIMS)
        return rule(VERDICT_REFUSE, error, _("There have been too many claims in this game."));
    if (claim->index > opposing)
        return rule(VERDICT_REFUSE, error, _("The win has already been claimed."));

    gboolean known = says(claim, "dispute") ? claim->index < opposing
                                            : says(claim, "time") || says(claim, "absence");
    return known ? VERDICT_ACCEPT : rule(VERDICT_REFUSE, error, _("The claim is malformed."));
}

/* Whether `hash` is that of the last of the first `count` entries of a log. */
static gboolean cites(const Match *match, Colour seat, guint count, const Hash *hash)
{
    if (count == 0)
        return hash_is_zero(hash);
    const Entry *cited = match_log_entry(match, seat, count - 1);
    return cited && hash_equal(hash, &cited->hash);
}

static Verdict judge_next(const Match *match, const Entry *entry, GError **error)
{
    if (!cites(match, entry->author, entry->index, &entry->previous))
        return rule(VERDICT_FOUL, error, _("The entry does not follow its author’s last one."));
    if (!cites(match, colour_other(entry->author), entry->seen, &entry->last_seen))
        return rule(VERDICT_REFUSE, error, _("The entry answers one that is not in this game."));
    if (entry->kind >= G_N_ELEMENTS(checks) || !checks[entry->kind])
        return rule(VERDICT_REFUSE, error,
                    _("The entry is of an unknown kind, perhaps from a newer release."));
    if (entry->index >= MAX_LOG_ENTRIES)
        return rule(VERDICT_REFUSE, error, _("The game’s log is full."));
    if (entry->index > 0 &&
        entry->seen < match_log_entry(match, entry->author, entry->index - 1)->seen)
        return rule(VERDICT_FOUL, error, _("The entry ignores moves that its author had seen."));

    LogPrefix prefix = prefix_of_author(match, entry);
    if (entry->kind != ENTRY_RESULT && prefix_outcome(prefix).ending != ENDING_NONE)
        return rule(VERDICT_FOUL, error, _("The game is over."));
    return checks[entry->kind](prefix, entry, error) ? VERDICT_ACCEPT : VERDICT_FOUL;
}

Verdict referee_judge(const Match *match, const Entry *entry, GError **error)
{
    const Side *side = &match->sides[entry->author];
    const GPtrArray *held = entry->kind == ENTRY_CLAIM ? side->claims : side->log;
    const Entry *same_place = entry->index < held->len ? held->pdata[entry->index] : NULL;

    if ((same_place && hash_equal(&same_place->hash, &entry->hash)) ||
        (match->evidence && hash_equal(&match->evidence->hash, &entry->hash))) {
        error_set(error, PARLOUR_ERROR_REPLAYED, _("The entry is a replay of an earlier one."));
        return VERDICT_REFUSE;
    }
    if (match->evidence)
        return rule(VERDICT_REFUSE, error, _("The game is over."));
    if (same_place)
        return rule(VERDICT_FOUL, error,
                    _("Its author signed two different entries for one place in the log."));
    if (entry->index > held->len)
        return rule(VERDICT_REFUSE, error, _("The entry skips part of its author’s log."));
    return entry->kind == ENTRY_CLAIM ? judge_claim(match, entry, error)
                                      : judge_next(match, entry, error);
}
