#include "src/tournament/ledger.h"

#include "src/common/bytes.h"
#include "src/common/error.h"
#include "src/match/proof.h"
#include "src/match/saved-match.h"
#include "src/tournament/names.h"
#include "src/tournament/pairing.h"

#include <glib/gi18n.h>

static void bout_clear(gpointer bout)
{
    g_clear_pointer(&((Bout *)bout)->game, saved_game_free);
}

Ledger *ledger_new(const Hash *id)
{
    Ledger *ledger = g_new0(Ledger, 1);
    ledger->entries = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    ledger->tournament.id = id ? *id : (Hash){0};
    ledger->tournament.entrants = g_array_new(FALSE, FALSE, sizeof(Entrant));
    ledger->tournament.bouts = g_array_new(FALSE, FALSE, sizeof(Bout));
    g_array_set_clear_func(ledger->tournament.bouts, bout_clear);
    return ledger;
}

void ledger_free(Ledger *ledger)
{
    g_array_unref(ledger->tournament.entrants);
    g_array_unref(ledger->tournament.bouts);
    g_ptr_array_unref(ledger->entries);
    g_free(ledger);
}

static gboolean refuse_turn(GError **error)
{
    return fail(error, _("The entry does not fit the state of the tournament."));
}

static gboolean apply_create(Tournament *tournament, const Minute *minute, GError **error)
{
    if (minute->index > 0)
        return refuse_turn(error);
    tournament->id = minute->hash;
    tournament->rules = minute->format;
    tournament->organiser = minute->key;
    g_strlcpy(tournament->organiser_name, minute->name, NAME_CAPACITY);
    tournament->charter = minute->charter;
    tournament->created = minute->date;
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

static gboolean apply_enter(Tournament *tournament, const Minute *minute, GError **error)
{
    Hash consent = ledger_consent(tournament, &minute->key, minute->name);
    if (tournament_has_in(tournament, &minute->key))
        return refuse_turn(error);
    if (!ledger_may_enter(tournament, &minute->key, error))
        return FALSE;
    if (!signature_holds(&minute->consent, &minute->key, SIGNED_ENTRANT, &consent))
        return fail(error, _("%s did not ask to be entered."), minute->name);

    if (tournament_find(tournament, &minute->key) == NOBODY) {
        Entrant newcomer = {minute->key};
        g_strlcpy(newcomer.name, minute->name, sizeof newcomer.name);
        g_array_append_val(tournament->entrants, newcomer);
        names_label(tournament);
    }
    Entrant *entrant =
        &g_array_index(tournament->entrants, Entrant, tournament_find(tournament, &minute->key));
    entrant->bot = minute->bot;
    entrant->elsewhere = minute->elsewhere;
    entrant->status = ENTRANT_IN;
    entrant->times_entered++;
    return TRUE;
}

static gboolean apply_leave(Tournament *tournament, const Minute *minute, GError **error)
{
    if ((guint)minute->player >= tournament->entrants->len ||
        tournament_entrant(tournament, minute->player)->status != ENTRANT_IN)
        return refuse_turn(error);
    g_array_index(tournament->entrants, Entrant, minute->player).status = minute->status;
    return TRUE;
}

static gboolean apply_name(Tournament *tournament, const Minute *minute, GError **error)
{
    if (minute->player >= (int)tournament->entrants->len)
        return refuse_turn(error);
    if (minute->player != NOBODY &&
        tournament_entrant(tournament, minute->player)->renames >= MAX_RENAMES)
        return fail(error, _("A player’s name can change at most %d times in one tournament."),
                    MAX_RENAMES);
    names_change(tournament, minute->player, minute->name, minute->fixed);
    return TRUE;
}

static gboolean apply_start(Tournament *tournament, const Minute *minute, GError **error)
{
    const Charter *charter = &tournament->charter;
    if (tournament->state != TOURNAMENT_OPEN ||
        (charter->format == FORMAT_SWISS) != (minute->rounds > 0) ||
        (charter->rounds && minute->rounds != charter->rounds))
        return refuse_turn(error);
    tournament->state = TOURNAMENT_RUNNING;
    tournament->rounds = minute->rounds;
    return TRUE;
}

static gboolean apply_round(Tournament *tournament, const Minute *minute, GError **error)
{
    if (tournament->state != TOURNAMENT_RUNNING || tournament->paused ||
        tournament->bouts->len + minute->pair_count > MAX_BOUTS)
        return refuse_turn(error);
    if (!pairing_check(tournament, minute->pairs, minute->pair_count, error))
        return FALSE;

    tournament->round++;
    tournament->countdown = minute->countdown;
    for (guint i = 0; i < minute->pair_count; i++) {
        gboolean bye = minute->pairs[i].players[COLOUR_WHITE] == NOBODY;
        gboolean scores = bye && tournament->charter.format == FORMAT_SWISS;
        Bout bout = {tournament->bouts->len,
                     tournament->round,
                     minute->pairs[i],
                     bye ? BASIS_BYE : BASIS_PENDING,
                     scores ? WINNER_BLACK : WINNER_NONE,
                     .played = WINNER_NONE};
        g_array_append_val(tournament->bouts, bout);
    }
    return TRUE;
}

static Bout *find_game(const Tournament *tournament, guint number)
{
    Bout *bout =
        number < tournament->bouts->len ? &g_array_index(tournament->bouts, Bout, number) : NULL;
    return bout && bout->basis != BASIS_BYE ? bout : NULL;
}

const Bout *ledger_bout_of(const Tournament *tournament, const Header *header)
{
    const Bout *bout = find_game(tournament, header->bout);
    if (!bout || !hash_equal(&header->tournament, &tournament->id) ||
        !terms_equal(&header->terms, &tournament->charter.terms))
        return NULL;
    for (Colour seat = COLOUR_BLACK; seat <= COLOUR_WHITE; seat++)
        if (tournament_find(tournament, &header->keys[seat]) != bout->pair.players[seat])
            return NULL;
    return bout;
}

static gboolean apply_record(Tournament *tournament, const Minute *minute, GError **error)
{
    g_autoptr(Match) match = proof_read(minute->proof, error);
    if (!match)
        return FALSE;
    if (!ledger_bout_of(tournament, match_header(match)))
        return fail(error, _("The record is not that of a game in this tournament."));
    Bout *bout = find_game(tournament, match_header(match)->bout);
    Outcome outcome = match_outcome(match);
    gboolean final = outcome.standing == STANDING_FINAL;
    if (outcome.winner == WINNER_NONE || bout->final || (bout->game && !final))
        return refuse_turn(error);

    g_autoptr(SavedGame) game = match_to_saved(match);
    game->facts.event = tournament->charter.title;
    bout_clear(bout);
    bout->game = saved_game_copy(game);
    bout->match = *match_id(match);
    bout->date = match_header(match)->date;
    bout->final = final;
    bout->played = outcome.winner;
    bout->swapped = position_holder(match_position(match), COLOUR_BLACK) != COLOUR_BLACK;
    bout->recorded_at = minute->index;
    if (minute->format > 1)
        names_write_in_game(tournament, bout);
    if (bout->basis == BASIS_FORFEIT && bout->winner != outcome.winner)
        bout->decided_at = minute->index;
    if (bout->basis != BASIS_RULING)
        *bout = bout_without_ruling(bout);
    return TRUE;
}

static gboolean apply_ruling(Tournament *tournament, const Minute *minute, GError **error)
{
    Bout *bout = find_game(tournament, minute->bout);
    gboolean forfeit = minute->kind == MINUTE_FORFEIT;
    if (!bout || (forfeit && (bout->basis != BASIS_PENDING || minute->winner == WINNER_DRAW)))
        return refuse_turn(error);
    bout->basis = forfeit ? BASIS_FORFEIT : BASIS_RULING;
    bout->winner = minute->winner;
    bout->decided_at = minute->index;
    if (forfeit) {
        bout->forfeited = TRUE;
        bout->begun = minute->begun;
        bout->by_forfeit = minute->winner;
    }
    return TRUE;
}

/* Nobody may come to have two games pending, nor one of an earlier round. */
static gboolean may_be_played_on(const Tournament *tournament, const Bout *bout)
{
    return tournament_latest_bout(tournament, bout->pair.players[COLOUR_BLACK]) == bout &&
           tournament_latest_bout(tournament, bout->pair.players[COLOUR_WHITE]) == bout &&
           (tournament->charter.format == FORMAT_ARENA || bout->round == tournament->round);
}

gboolean ledger_may_undo(const Tournament *tournament, guint number, GError **error)
{
    const Bout *bout = find_game(tournament, number);
    if (!bout || bout->basis != BASIS_RULING)
        return fail(error, _("That game has no ruling to undo."));
    return bout_without_ruling(bout).basis != BASIS_PENDING ||
           tournament->state == TOURNAMENT_FINISHED || may_be_played_on(tournament, bout) ||
           fail(error, _("That game was never finished, and later ones have been paired. Give it "
                         "another result instead."));
}

static gboolean apply_undo(Tournament *tournament, const Minute *minute, GError **error)
{
    if (!ledger_may_undo(tournament, minute->bout, error))
        return FALSE;
    Bout *bout = find_game(tournament, minute->bout);
    *bout = bout_without_ruling(bout);
    bout->decided_at = minute->index;
    return TRUE;
}

static gboolean apply_pause(Tournament *tournament, const Minute *minute, GError **error)
{
    gboolean pause = minute->kind == MINUTE_PAUSE;
    if (tournament->state != TOURNAMENT_RUNNING || tournament->paused == pause)
        return refuse_turn(error);
    tournament->paused = pause;
    return TRUE;
}

static gboolean apply_close(Tournament *tournament, const Minute *minute, GError **error)
{
    tournament->state = TOURNAMENT_FINISHED;
    tournament->paused = FALSE;
    return TRUE;
}

static gboolean may_follow_close(const Minute *minute)
{
    return minute->format > 1 && (minute->kind == MINUTE_RECORD || minute->kind == MINUTE_RULING ||
                                  minute->kind == MINUTE_UNDO || minute->kind == MINUTE_NAME);
}

static gboolean check_place(const Ledger *ledger, const Minute *minute, gsize size, GError **error)
{
    const Tournament *tournament = &ledger->tournament;
    gboolean first = ledger->entries->len == 0;
    if (minute->index != ledger->entries->len || (first && minute->kind != MINUTE_CREATE) ||
        (first && !hash_is_zero(&tournament->id) && !hash_equal(&minute->hash, &tournament->id)))
        return fail(error, _("The entry is not the next one of this tournament."));
    if (!signature_holds(&minute->signature, first ? &minute->key : &tournament->organiser,
                         SIGNED_MINUTE, &minute->hash))
        return fail(error, _("The entry is forged: it does not carry the signature of %s."),
                    first ? minute->name : tournament->organiser_name);
    if (!first && !hash_equal(&minute->previous, &ledger->head))
        return fail_as(error, PARLOUR_ERROR_FORKED,
                       _("The entry does not follow its author’s last one."));
    if (minute->format < tournament->rules)
        return fail(error, _("The entry is malformed."));
    if (tournament->state == TOURNAMENT_FINISHED && !may_follow_close(minute))
        return fail(error, _("The tournament is over."));
    return minute->kind == MINUTE_CLOSE ||
           (minute->index + 1 < MAX_LEDGER_LENGTH && ledger->size + size < MAX_LEDGER_BYTES) ||
           fail(error, _("The tournament’s log is full."));
}

gboolean ledger_receive(Ledger *ledger, GBytes *entry, GError **error)
{
    static gboolean (*const appliers[MINUTE_KINDS])(Tournament *, const Minute *, GError **) = {
        [MINUTE_CREATE] = apply_create,  [MINUTE_ENTER] = apply_enter,
        [MINUTE_LEAVE] = apply_leave,    [MINUTE_START] = apply_start,
        [MINUTE_ROUND] = apply_round,    [MINUTE_RECORD] = apply_record,
        [MINUTE_FORFEIT] = apply_ruling, [MINUTE_RULING] = apply_ruling,
        [MINUTE_PAUSE] = apply_pause,    [MINUTE_RESUME] = apply_pause,
        [MINUTE_CLOSE] = apply_close,    [MINUTE_UNDO] = apply_undo,
        [MINUTE_NAME] = apply_name,
    };
    Tournament *tournament = &ledger->tournament;
    gboolean ran = tournament->state == TOURNAMENT_RUNNING && !tournament->paused;
    g_auto(Minute) minute = {0};
    if (!minute_decode(entry, &minute, error) ||
        !check_place(ledger, &minute, g_bytes_get_size(entry), error) ||
        !appliers[minute.kind](tournament, &minute, error))
        return FALSE;

    if (minute.format == 1 && ran) /* which has only the date to go by */
        tournament->run += MAX(minute.date - tournament->updated, 0) * 1000;
    tournament->run = MAX(tournament->run, minute.run);
    tournament->updated = minute.date;
    g_ptr_array_add(ledger->entries, g_bytes_ref(entry));
    ledger->head = minute.hash;
    ledger->size += g_bytes_get_size(entry);
    return TRUE;
}

gboolean ledger_append(Ledger *ledger, const Minute *minute, const Signer *organiser, gint64 date,
                       GError **error)
{
    Minute placed = *minute;
    placed.index = ledger->entries->len;
    placed.previous = placed.index ? ledger->head : hash_random();
    placed.date = date;
    placed.run = MAX(minute->run, ledger->tournament.run);
    g_autoptr(GBytes) entry = minute_sign(&placed, organiser);
    return ledger_receive(ledger, entry, error);
}

gboolean ledger_is_nearly_full(const Ledger *ledger)
{
    return ledger->entries->len + 3 * MAX_ENTRANTS > MAX_LEDGER_LENGTH ||
           ledger->size + (gsize)MAX_ENTRANTS * MAX_LEDGER_ENTRY > MAX_LEDGER_BYTES ||
           ledger->tournament.bouts->len + MAX_ENTRANTS > MAX_BOUTS;
}
