#include "src/common/error.h"
#include "src/match/match-private.h"

#include <glib/gi18n.h>
#include <string.h>

static const Step *current_step(const Match *match)
{
    return &g_array_index(match->steps, Step, match->steps->len - 1);
}

static gboolean is_chosen_by(const Match *match, int index, Colour seat)
{
    const Move *move = &g_array_index(match->moves, Move, index);
    return move->seat == seat && !move->forced;
}

/* A turn is all the actions that a player makes in a row. */
static int last_turn_of(const Match *match, Colour seat)
{
    int index = (int)match->moves->len - 1;
    while (index >= 0 && !is_chosen_by(match, index, seat))
        index--;
    while (index > 0 && is_chosen_by(match, index - 1, seat))
        index--;
    return index;
}

static void record_step(Match *match, guint last_takeback, int returns_to, Milliseconds used)
{
    Step step = {(int)match->moves->len,
                 position_actor(&match->position),
                 {last_turn_of(match, COLOUR_BLACK), last_turn_of(match, COLOUR_WHITE)},
                 last_takeback,
                 returns_to,
                 used,
                 {match->header.terms.clock, match->header.terms.clock}};
    g_array_append_val(match->steps, step);
    if (match->steps->len > 1)
        clocks_follow(match, match->steps->len - 2);
}

static void play_dictated_moves(Match *match)
{
    for (Move move = {.forced = TRUE}; opening_dictates(&match->position, &move.action);) {
        move.seat = position_actor(&match->position);
        position_apply(&match->position, move.action);
        g_array_append_val(match->moves, move);
    }
}

Match *match_new(GBytes *header_bytes, const Signature signatures[2], GError **error)
{
    Header header;
    if (!header_decode(header_bytes, &header, error))
        return NULL;
    Hash id = hash_of_bytes(header_bytes);
    for (Colour seat = COLOUR_BLACK; seat <= COLOUR_WHITE; seat++)
        if (!signature_holds(&signatures[seat], &header.keys[seat], SIGNED_HEADER, &id))
            return fail_null(error, _("The game’s header does not carry the signature of %s."),
                             header.names[seat]);

    Match *match = g_new(Match, 1);
    *match = (Match){
        .id = id,
        .header = header,
        .header_bytes = g_bytes_ref(header_bytes),
        .signatures = {signatures[0], signatures[1]},
        .entries = g_ptr_array_new_with_free_func(g_free),
        .steps = g_array_new(FALSE, FALSE, sizeof(Step)),
        .moves = g_array_new(FALSE, FALSE, sizeof(Move)),
        .position = header_start(&header),
    };
    for (Colour seat = COLOUR_BLACK; seat <= COLOUR_WHITE; seat++)
        match->sides[seat] = (Side){
            .log = g_ptr_array_new(),
            .claims = g_ptr_array_new(),
            .ending = ENDING_NONE,
            .winner = WINNER_NONE,
        };
    play_dictated_moves(match);
    record_step(match, 0, -1, 0);
    return match;
}

void match_free(Match *match)
{
    for (Colour seat = COLOUR_BLACK; seat <= COLOUR_WHITE; seat++) {
        g_ptr_array_unref(match->sides[seat].log);
        g_ptr_array_unref(match->sides[seat].claims);
    }
    g_ptr_array_unref(match->entries);
    g_array_unref(match->steps);
    g_array_unref(match->moves);
    g_bytes_unref(match->header_bytes);
    g_free(match);
}

static void end_game(Match *match, const Entry *entry, Ending ending, Winner winner)
{
    match->sides[entry->author].ending = ending;
    match->sides[entry->author].winner = winner;
}

/* From a colour to its seat, or back. */
static Winner winner_held(const Position *position, Winner winner)
{
    return winner < WINNER_DRAW ? (Winner)position_holder(position, (Colour)winner) : winner;
}

static void play_move(Match *match, const Entry *entry)
{
    Move move = {.seat = entry->author,
                 .forced = position_must_pass(&match->position),
                 .step = (int)match_steps(match)};
    action_parse(&match->position, entry->text, &move.action);
    position_apply(&match->position, move.action);
    g_array_append_val(match->moves, move);
    record_step(match, current_step(match)->last_takeback, -1, entry->used);
    if (match->position.winner != WINNER_NONE)
        end_game(match, entry, ENDING_BOARD, winner_held(&match->position, match->position.winner));
}

static void take_back(Match *match, const Entry *entry)
{
    int returns_to = g_array_index(match->moves, Move, entry_takeback_ply(entry)).step;
    g_array_set_size(match->moves, entry_takeback_ply(entry));
    match->position = match_start(match);
    for (guint i = 0; i < match->moves->len; i++)
        position_apply(&match->position, g_array_index(match->moves, Move, i).action);
    record_step(match, match->steps->len, returns_to, entry->used);
}

static void take_effect(Match *match, const Entry *entry)
{
    if (entry->kind == ENTRY_MOVE)
        play_move(match, entry);
    else if (entry_takeback_ply(entry) >= 0)
        take_back(match, entry);
    else if (entry->kind == ENTRY_AGREE)
        end_game(match, entry, ENDING_AGREEMENT, WINNER_DRAW);
    else if (entry->kind == ENTRY_RESIGN)
        end_game(match, entry, referee_resignation(entry->text),
                 (Winner)colour_other(entry->author));
    else if (entry->kind == ENTRY_ABORT)
        end_game(match, entry, ENDING_ABORT, WINNER_NONE);
}

static Logged *keep(Match *match, const Entry *entry)
{
    Logged *logged = g_new0(Logged, 1);
    logged->entry = *entry;
    g_ptr_array_add(match->entries, logged);
    return logged;
}

static void append(Match *match, Logged *logged)
{
    const Entry *entry = &logged->entry;
    Side *side = &match->sides[entry->author];
    const Logged *previous = entry->index ? side->log->pdata[entry->index - 1] : NULL;
    guint steps_before = match_steps(match);

    logged->step = prefix_steps(prefix_of_author(match, entry));
    take_effect(match, entry);
    logged->steps_made = (previous ? previous->steps_made : 0) + match_steps(match) - steps_before;
    g_ptr_array_add(side->log, logged);
    side->plays += entry->kind != ENTRY_RESULT;
    if (entry->kind == ENTRY_CHARGE)
        clocks_charge(match, logged);
    match->waits = prefix_waits(prefix_of_all(match));
}

gboolean match_receive(Match *match, const Entry *entry, GError **error)
{
    if (!hash_equal(&entry->match, &match->id))
        return fail(error, _("The entry belongs to another game."));
    if (!entry_is_signed_by(entry, &match->header.keys[entry->author]))
        return fail(error, _("The entry is forged: it does not carry the signature of %s."),
                    match->header.names[entry->author]);

    Verdict verdict = referee_judge(match, entry, error);
    if (verdict == VERDICT_FOUL && match_outcome(match).standing != STANDING_FINAL)
        match->evidence = &keep(match, entry)->entry;
    if (verdict != VERDICT_ACCEPT)
        return FALSE;

    if (entry->kind == ENTRY_CLAIM)
        g_ptr_array_add(match->sides[entry->author].claims, keep(match, entry));
    else
        append(match, keep(match, entry));
    return TRUE;
}

gboolean match_receive_unsigned(Match *match, const Entry *entry, GError **error)
{
    if (referee_judge(match, entry, error) != VERDICT_ACCEPT)
        return FALSE;
    append(match, keep(match, entry));
    return TRUE;
}

gboolean match_replay(Match *match, const Entry *entry, GError **error)
{
    guint kept = match->entries->len;
    g_autoptr(GError) cause = NULL;
    if (match_receive(match, entry, &cause) || match->entries->len > kept)
        return TRUE;
    g_propagate_error(error, g_steal_pointer(&cause));
    return FALSE;
}

gboolean match_draft(const Match *match, Colour author, EntryKind kind, const char *text,
                     Entry *entry, GError **error)
{
    Heads heads = match_heads(match);
    *entry = (Entry){.match = match->id, .author = author, .kind = kind};
    g_strlcpy(entry->text, text, sizeof entry->text);
    if (kind == ENTRY_CLAIM) {
        entry->index = heads.claims[author];
    } else {
        entry->index = heads.entries[author];
        entry->previous = heads.last[author];
        entry->seen = heads.entries[colour_other(author)];
        entry->last_seen = heads.last[colour_other(author)];
    }
    return referee_judge(match, entry, error) == VERDICT_ACCEPT;
}

const Hash *match_id(const Match *match)
{
    return &match->id;
}

const Header *match_header(const Match *match)
{
    return &match->header;
}

GBytes *match_header_bytes(const Match *match)
{
    return match->header_bytes;
}

const Signature *match_signatures(const Match *match)
{
    return match->signatures;
}

const Position *match_position(const Match *match)
{
    return &match->position;
}

static gboolean has_signed_result(const Match *match, Colour seat)
{
    const Side *side = &match->sides[seat];
    return side->log->len > side->plays && match_log_entry(match, seat, side->log->len - 1)->seen >=
                                               match->sides[colour_other(seat)].plays;
}

static gboolean logs_have_ended(const Match *match)
{
    return match->sides[COLOUR_BLACK].ending != ENDING_NONE ||
           match->sides[COLOUR_WHITE].ending != ENDING_NONE;
}

gboolean match_has_ended(const Match *match)
{
    return match->evidence || logs_have_ended(match);
}

gboolean match_owes_result(const Match *match, Colour seat)
{
    return !match->evidence && logs_have_ended(match) && !has_signed_result(match, seat);
}

const Entry *match_claim(const Match *match)
{
    if (match_has_ended(match))
        return NULL;
    for (Colour seat = COLOUR_BLACK; seat <= COLOUR_WHITE; seat++) {
        const GPtrArray *claims = match->sides[seat].claims;
        if (claims->len > match->sides[colour_other(seat)].claims->len)
            return claims->pdata[claims->len - 1];
    }
    return NULL;
}

gboolean match_has_disputed(const Match *match, Colour seat, guint number)
{
    const GPtrArray *claims = match->sides[seat].claims;
    return number < claims->len ||
           (number == claims->len &&
            strcmp(((const Entry *)claims->pdata[number - 1])->text, "dispute") == 0);
}

Outcome match_outcome(const Match *match)
{
    if (match->evidence)
        return (Outcome){ENDING_FOUL, (Winner)colour_other(match->evidence->author),
                         STANDING_FINAL};
    const Entry *claim = match_claim(match);
    if (claim)
        return (Outcome){referee_resignation(claim->text), (Winner)claim->author, STANDING_CLAIMED};

    Outcome outcome = prefix_outcome(prefix_of_all(match));
    if (has_signed_result(match, COLOUR_BLACK) && has_signed_result(match, COLOUR_WHITE))
        outcome.standing = STANDING_FINAL;
    return outcome;
}

Position match_start(const Match *match)
{
    return header_start(&match->header);
}

Winner match_winner(const Match *match)
{
    return winner_held(&match->position, match_outcome(match).winner);
}

const char *match_name(const Match *match, Colour colour)
{
    return match->header.names[position_holder(&match->position, colour)];
}

int match_ply(const Match *match)
{
    return (int)match->moves->len;
}

Action match_action(const Match *match, int ply)
{
    return g_array_index(match->moves, Move, ply - 1).action;
}

Action *match_actions(const Match *match)
{
    Action *actions = g_new(Action, match_ply(match));
    for (int i = 0; i < match_ply(match); i++)
        actions[i] = match_action(match, i + 1);
    return actions;
}

Token match_move(const Match *match, int ply)
{
    return action_token(&match->position, match_action(match, ply));
}

Colour match_mover(const Match *match, int ply)
{
    return g_array_index(match->moves, Move, ply - 1).seat;
}

gboolean match_was_forced(const Match *match, int ply)
{
    return g_array_index(match->moves, Move, ply - 1).forced;
}

int match_undo_ply(const Match *match, Colour seat)
{
    return current_step(match)->undo_to[seat];
}

guint match_steps(const Match *match)
{
    return match->steps->len - 1;
}

const Entry *match_offer(const Match *match, Colour seat)
{
    if (match_has_ended(match) || match_claim(match))
        return NULL;
    return prefix_open_offer(prefix_of_all(match), seat);
}

OfferKind match_offer_kind(const Match *match, Colour seat)
{
    const Entry *offer = match_offer(match, seat);
    if (!offer)
        return OFFER_NONE;
    if (strcmp(offer->text, "adjourn") == 0)
        return OFFER_ADJOURNMENT;
    return strcmp(offer->text, "draw") == 0 ? OFFER_DRAW : OFFER_TAKEBACK;
}

Token match_offer_text(const Match *match, Colour seat, OfferKind kind)
{
    return prefix_offer_text(prefix_of_all(match), seat, kind);
}

const Entry *match_consent(const Match *match, Colour seat)
{
    return prefix_find(prefix_of_all(match), seat, ENTRY_CONSENT);
}

const Entry *match_evidence(const Match *match)
{
    return match->evidence;
}

guint match_entry_count(const Match *match)
{
    return match->entries->len;
}

const Entry *match_entry(const Match *match, guint position)
{
    return match->entries->pdata[position];
}

const Entry *match_log_entry(const Match *match, Colour seat, guint index)
{
    const GPtrArray *log = match->sides[seat].log;
    return index < log->len ? log->pdata[index] : NULL;
}

Heads match_heads(const Match *match)
{
    Heads heads = {0};
    for (Colour seat = COLOUR_BLACK; seat <= COLOUR_WHITE; seat++) {
        heads.entries[seat] = match->sides[seat].log->len;
        heads.claims[seat] = match->sides[seat].claims->len;
        if (heads.entries[seat] > 0)
            heads.last[seat] = match_log_entry(match, seat, heads.entries[seat] - 1)->hash;
    }
    return heads;
}

gboolean match_holds_all(const Match *match, const Heads *heads)
{
    Heads held = match_heads(match);
    for (Colour seat = COLOUR_BLACK; seat <= COLOUR_WHITE; seat++)
        if (held.entries[seat] < heads->entries[seat] || held.claims[seat] < heads->claims[seat])
            return FALSE;
    return TRUE;
}
