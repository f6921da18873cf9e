#include "src/tournament/ledger.h"

#include "src/common/bytes.h"
#include "src/common/error.h"
#include "src/match/proof.h"
#include "src/match/saved-match.h"
#include "src/tournament/names.h"
#include "src/tournament/pairing/pairing.h"

#include <glib/gi18n.h>

static void paired_game_clear(gpointer game_number)
{
    g_clear_pointer(&((PairedGame *)game_number)->game, saved_game_free);
}

Ledger *ledger_new(const Hash *id)
{
    Ledger *ledger = g_new0(Ledger, 1);
    ledger->entries = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    ledger->tournament.id = id ? *id : (Hash){0};
    ledger->tournament.entrants = g_array_new(FALSE, FALSE, sizeof(Entrant));
    ledger->tournament.games = g_array_new(FALSE, FALSE, sizeof(PairedGame));
    g_array_set_clear_func(ledger->tournament.games, paired_game_clear);
    return ledger;
}

void ledger_free(Ledger *ledger)
{
    g_array_unref(ledger->tournament.entrants);
    g_array_unref(ledger->tournament.games);
    g_ptr_array_unref(ledger->entries);
    g_free(ledger);
}

static gboolean refuse_turn(GError **error)
{
    return fail(error, _("The entry does not fit the state of the tournament."));
}

static gboolean apply_create(Tournament *tournament, const LedgerEntry *entry, GError **error)
{
    if (entry->index > 0)
        return refuse_turn(error);
    tournament->id = entry->hash;
    tournament->rules = entry->format;
    tournament->organiser = entry->key;
    g_strlcpy(tournament->organiser_name, entry->name, NAME_CAPACITY);
    tournament->options = entry->options;
    tournament->created = entry->date;
    return TRUE;
}

static guint times_entered(const Tournament *tournament, const Key *key)
{
    int player = tournament_find(tournament, key);
    return player == NOBODY ? 0 : tournament_entrant(tournament, player)->times_entered;
}

Hash ledger_consent(const Tournament *tournament, const Key *key, const char *name)
{
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    bytes_put(bytes, &tournament->id, HASH_SIZE);
    bytes_put_number(bytes, times_entered(tournament, key), 1);
    bytes_put_text(bytes, name);
    return hash_of(bytes->data, bytes->len);
}

gboolean ledger_may_enter(const Tournament *tournament, const Key *key, GError **error)
{
    guint times = times_entered(tournament, key);
    if (tournament->state == TOURNAMENT_FINISHED)
        return fail(error, _("The tournament is over."));
    if (times >= MAX_TIMES_ENTERED)
        return fail(error, _("A player can enter one tournament at most %d times."),
                    MAX_TIMES_ENTERED);
    return times > 0 || tournament->entrants->len < MAX_ENTRANTS ||
           fail(error, _("The tournament is full: it has %d players."), MAX_ENTRANTS);
}

static gboolean apply_enter(Tournament *tournament, const LedgerEntry *entry, GError **error)
{
    Hash consent = ledger_consent(tournament, &entry->key, entry->name);
    if (tournament_has_in(tournament, &entry->key))
        return refuse_turn(error);
    if (!ledger_may_enter(tournament, &entry->key, error))
        return FALSE;
    if (!signature_holds(&entry->consent, &entry->key, SIGNED_ENTRANT, &consent))
        return fail(error, _("%s did not ask to be entered."), entry->name);

    if (tournament_find(tournament, &entry->key) == NOBODY) {
        Entrant newcomer = {entry->key};
        g_strlcpy(newcomer.name, entry->name, sizeof newcomer.name);
        g_array_append_val(tournament->entrants, newcomer);
        names_label(tournament);
    }
    Entrant *entrant =
        &g_array_index(tournament->entrants, Entrant, tournament_find(tournament, &entry->key));
    entrant->bot = entry->bot;
    entrant->elsewhere = entry->elsewhere;
    entrant->status = ENTRANT_IN;
    entrant->times_entered++;
    return TRUE;
}

static gboolean apply_leave(Tournament *tournament, const LedgerEntry *entry, GError **error)
{
    if ((guint)entry->player >= tournament->entrants->len ||
        tournament_entrant(tournament, entry->player)->status != ENTRANT_IN)
        return refuse_turn(error);
    g_array_index(tournament->entrants, Entrant, entry->player).status = entry->status;
    return TRUE;
}

static gboolean apply_name(Tournament *tournament, const LedgerEntry *entry, GError **error)
{
    if (entry->player >= (int)tournament->entrants->len)
        return refuse_turn(error);
    if (entry->player != NOBODY &&
        tournament_entrant(tournament, entry->player)->renames >= MAX_RENAMES)
        return fail(error, _("A player’s name can change at most %d times in one tournament."),
                    MAX_RENAMES);
    names_change(tournament, entry->player, entry->name, entry->fixed);
    return TRUE;
}

static gboolean apply_start(Tournament *tournament, const LedgerEntry *entry, GError **error)
{
    const TournamentOptions *options = &tournament->options;
    if (tournament->state != TOURNAMENT_OPEN ||
        (options->format == FORMAT_SWISS) != (entry->rounds > 0) ||
        (options->rounds && entry->rounds != options->rounds))
        return refuse_turn(error);
    tournament->state = TOURNAMENT_RUNNING;
    tournament->rounds = entry->rounds;
    return TRUE;
}

static gboolean apply_round(Tournament *tournament, const LedgerEntry *entry, GError **error)
{
    if (tournament->state != TOURNAMENT_RUNNING || tournament->paused ||
        tournament->games->len + entry->pair_count > MAX_TOURNAMENT_GAMES)
        return refuse_turn(error);
    if (!pairing_check(tournament, entry->pairs, entry->pair_count, error))
        return FALSE;

    tournament->round++;
    tournament->countdown = entry->countdown;
    for (guint i = 0; i < entry->pair_count; i++) {
        gboolean bye = entry->pairs[i].players[COLOUR_WHITE] == NOBODY;
        gboolean scores = bye && tournament->options.format == FORMAT_SWISS;
        PairedGame paired = {tournament->games->len,
                             tournament->round,
                             entry->pairs[i],
                             bye ? BASIS_BYE : BASIS_PENDING,
                             scores ? WINNER_BLACK : WINNER_NONE,
                             .played = WINNER_NONE};
        g_array_append_val(tournament->games, paired);
    }
    return TRUE;
}

static PairedGame *find_game(const Tournament *tournament, guint number)
{
    PairedGame *paired = number < tournament->games->len
                             ? &g_array_index(tournament->games, PairedGame, number)
                             : NULL;
    return paired && paired->basis != BASIS_BYE ? paired : NULL;
}

const PairedGame *ledger_game_of(const Tournament *tournament, const Header *header)
{
    const PairedGame *paired = find_game(tournament, header->game_number);
    if (!paired || !hash_equal(&header->tournament, &tournament->id) ||
        !terms_equal(&header->terms, &tournament->options.terms))
        return NULL;
    for (Colour seat = COLOUR_BLACK; seat <= COLOUR_WHITE; seat++)
        if (tournament_find(tournament, &header->keys[seat]) != paired->pair.players[seat])
            return NULL;
    return paired;
}

static gboolean apply_record(Tournament *tournament, const LedgerEntry *entry, GError **error)
{
    g_autoptr(Match) match = proof_read(entry->proof, error);
    if (!match)
        return FALSE;
    if (!ledger_game_of(tournament, match_header(match)))
        return fail(error, _("The record is not that of a game in this tournament."));
    PairedGame *paired = find_game(tournament, match_header(match)->game_number);
    Outcome outcome = match_outcome(match);
    gboolean final = outcome.standing == STANDING_FINAL;
    if (outcome.winner == WINNER_NONE || paired->final || (paired->game && !final))
        return refuse_turn(error);

    g_autoptr(SavedGame) game = match_to_saved(match);
    game->facts.event = tournament->options.title;
    paired_game_clear(paired);
    paired->game = saved_game_copy(game);
    paired->match = *match_id(match);
    paired->date = match_header(match)->date;
    paired->final = final;
    paired->rated = header_is_rated(match_header(match));
    paired->played = outcome.winner;
    paired->swapped = position_holder(match_position(match), COLOUR_BLACK) != COLOUR_BLACK;
    paired->recorded_at = entry->index;
    if (entry->format > 1)
        names_write_in_game(tournament, paired);
    if (paired->basis == BASIS_FORFEIT && paired->winner != outcome.winner)
        paired->decided_at = entry->index;
    if (paired->basis != BASIS_RULING)
        *paired = paired_game_without_ruling(paired);
    return TRUE;
}

static gboolean apply_ruling(Tournament *tournament, const LedgerEntry *entry, GError **error)
{
    PairedGame *paired = find_game(tournament, entry->game_number);
    gboolean forfeit = entry->kind == LEDGER_FORFEIT;
    if (!paired || (forfeit && (paired->basis != BASIS_PENDING || entry->winner == WINNER_DRAW)))
        return refuse_turn(error);
    paired->basis = forfeit ? BASIS_FORFEIT : BASIS_RULING;
    paired->winner = entry->winner;
    paired->decided_at = entry->index;
    if (forfeit) {
        paired->forfeited = TRUE;
        paired->begun = entry->begun;
        paired->by_forfeit = entry->winner;
    }
    return TRUE;
}

/* Nobody may come to have two games pending, nor one of an earlier round. */
static gboolean may_be_played_on(const Tournament *tournament, const PairedGame *paired)
{
    return tournament_latest_game(tournament, paired->pair.players[COLOUR_BLACK]) == paired &&
           tournament_latest_game(tournament, paired->pair.players[COLOUR_WHITE]) == paired &&
           (tournament->options.format == FORMAT_ARENA || paired->round == tournament->round);
}

gboolean ledger_may_undo(const Tournament *tournament, guint number, GError **error)
{
    const PairedGame *paired = find_game(tournament, number);
    if (!paired || paired->basis != BASIS_RULING)
        return fail(error, _("That game has no ruling to undo."));
    return paired_game_without_ruling(paired).basis != BASIS_PENDING ||
           tournament->state == TOURNAMENT_FINISHED || may_be_played_on(tournament, paired) ||
           fail(error, _("That game was never finished, and later ones have been paired. Give it "
                         "another result instead."));
}

static gboolean apply_undo(Tournament *tournament, const LedgerEntry *entry, GError **error)
{
    if (!ledger_may_undo(tournament, entry->game_number, error))
        return FALSE;
    PairedGame *paired = find_game(tournament, entry->game_number);
    *paired = paired_game_without_ruling(paired);
    paired->decided_at = entry->index;
    return TRUE;
}

static gboolean apply_pause(Tournament *tournament, const LedgerEntry *entry, GError **error)
{
    gboolean pause = entry->kind == LEDGER_PAUSE;
    if (tournament->state != TOURNAMENT_RUNNING || tournament->paused == pause)
        return refuse_turn(error);
    tournament->paused = pause;
    return TRUE;
}

static gboolean apply_close(Tournament *tournament, const LedgerEntry *entry, GError **error)
{
    tournament->state = TOURNAMENT_FINISHED;
    tournament->paused = FALSE;
    return TRUE;
}

static gboolean may_follow_close(const LedgerEntry *entry)
{
    return entry->format > 1 && (entry->kind == LEDGER_RECORD || entry->kind == LEDGER_RULING ||
                                 entry->kind == LEDGER_UNDO || entry->kind == LEDGER_NAME);
}

static gboolean check_place(const Ledger *ledger, const LedgerEntry *entry, gsize size,
                            GError **error)
{
    const Tournament *tournament = &ledger->tournament;
    gboolean first = ledger->entries->len == 0;
    if (entry->index != ledger->entries->len || (first && entry->kind != LEDGER_CREATE) ||
        (first && !hash_is_zero(&tournament->id) && !hash_equal(&entry->hash, &tournament->id)))
        return fail(error, _("The entry is not the next one of this tournament."));
    if (!signature_holds(&entry->signature, first ? &entry->key : &tournament->organiser,
                         SIGNED_LEDGER_ENTRY, &entry->hash))
        return fail(error, _("The entry is forged: it does not carry the signature of %s."),
                    first ? entry->name : tournament->organiser_name);
    if (!first && !hash_equal(&entry->previous, &ledger->head))
        return fail_as(error, PARLOUR_ERROR_FORKED,
                       _("The entry does not follow its author’s last one."));
    if (entry->format < tournament->rules)
        return fail(error, _("The entry is malformed."));
    if (tournament->state == TOURNAMENT_FINISHED && !may_follow_close(entry))
        return fail(error, _("The tournament is over."));
    return entry->kind == LEDGER_CLOSE ||
           (entry->index + 1 < MAX_LEDGER_LENGTH && ledger->size + size < MAX_LEDGER_BYTES) ||
           fail(error, _("The tournament’s log is full."));
}

gboolean ledger_receive(Ledger *ledger, GBytes *bytes, GError **error)
{
    static gboolean (*const appliers[LEDGER_ENTRY_KINDS])(Tournament *, const LedgerEntry *,
                                                          GError **) = {
        [LEDGER_CREATE] = apply_create,  [LEDGER_ENTER] = apply_enter,
        [LEDGER_LEAVE] = apply_leave,    [LEDGER_START] = apply_start,
        [LEDGER_ROUND] = apply_round,    [LEDGER_RECORD] = apply_record,
        [LEDGER_FORFEIT] = apply_ruling, [LEDGER_RULING] = apply_ruling,
        [LEDGER_PAUSE] = apply_pause,    [LEDGER_RESUME] = apply_pause,
        [LEDGER_CLOSE] = apply_close,    [LEDGER_UNDO] = apply_undo,
        [LEDGER_NAME] = apply_name,
    };
    Tournament *tournament = &ledger->tournament;
    gboolean ran = tournament->state == TOURNAMENT_RUNNING && !tournament->paused;
    g_auto(LedgerEntry) entry = {0};
    if (!ledger_entry_decode(bytes, &entry, error) ||
        !check_place(ledger, &entry, g_bytes_get_size(bytes), error) ||
        !appliers[entry.kind](tournament, &entry, error))
        return FALSE;

    if (entry.format == 1 && ran) /* which has only the date to go by */
        tournament->run += MAX(entry.date - tournament->updated, 0) * 1000;
    tournament->run = MAX(tournament->run, entry.run);
    tournament->updated = entry.date;
    g_ptr_array_add(ledger->entries, g_bytes_ref(bytes));
    ledger->head = entry.hash;
    ledger->size += g_bytes_get_size(bytes);
    return TRUE;
}

gboolean ledger_append(Ledger *ledger, const LedgerEntry *entry, const Signer *organiser,
                       gint64 date, GError **error)
{
    LedgerEntry placed = *entry;
    placed.index = ledger->entries->len;
    placed.previous = placed.index ? ledger->head : hash_random();
    placed.date = date;
    placed.run = MAX(entry->run, ledger->tournament.run);
    g_autoptr(GBytes) bytes = ledger_entry_sign(&placed, organiser);
    return ledger_receive(ledger, bytes, error);
}

gboolean ledger_is_nearly_full(const Ledger *ledger)
{
    return ledger->entries->len + 3 * MAX_ENTRANTS > MAX_LEDGER_LENGTH ||
           ledger->size + (gsize)MAX_ENTRANTS * MAX_LEDGER_ENTRY > MAX_LEDGER_BYTES ||
           ledger->tournament.games->len + MAX_ENTRANTS > MAX_TOURNAMENT_GAMES;
}
