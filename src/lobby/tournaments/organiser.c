/* Running a tournament: the organiser's orders, players' requests, and the director's decisions. */
#include "src/common/error.h"
#include "src/common/text.h"
#include "src/lobby/tournaments/private.h"
#include "src/tournament/pairing.h"

#include <glib/gi18n.h>

/* After a restart: how long to listen for longer copies, and how long to try to fetch one. */
enum { LISTEN_MS = 5000, FETCH_MS = 30000 };

static gboolean append(Lobby *lobby, Copy *copy, const Minute *minute, GError **error)
{
    if (!ledger_append(copy->ledger, minute, &lobby->profile->identity.signer, time_unix(), error))
        return FALSE;
    copy_publish(lobby, copy);
    tournaments_attend_soon(lobby);
    return TRUE;
}

static gboolean has_heard_all(Lobby *lobby, const Copy *copy)
{
    const Tournament *tournament = copy_tournament(copy);
    for (int player = 0; player < (int)tournament->entrants->len; player++) {
        const Entrant *entrant = tournament_entrant(tournament, player);
        if (entrant->status == ENTRANT_IN && !key_equal(&entrant->key, &lobby->self.key) &&
            !g_hash_table_contains(copy->heads, &entrant->key))
            return FALSE;
    }
    return TRUE;
}

/* Our store may have lost the end of the log, and to sign another end would split the room. */
static void settle(Lobby *lobby, Copy *copy)
{
    if (lobby->players->len == 0 || !copy->company_since)
        copy->company_since = time_now();
    Milliseconds waited = time_now() - copy->company_since;
    gboolean heard =
        waited >= LISTEN_MS || (g_hash_table_size(copy->heads) > 0 && has_heard_all(lobby, copy));
    copy->settled |= waited >= FETCH_MS || (heard && !gossip_is_behind(copy));
}

static gboolean may_sign(Lobby *lobby, const Copy *copy)
{
    return copy_is_ours(lobby, copy) && copy->settled &&
           copy_tournament(copy)->state != TOURNAMENT_FINISHED;
}

static Director *director_of(Copy *copy)
{
    if (!copy->director) {
        copy->director = g_new(Director, 1);
        director_init(copy->director, time_now());
    }
    return copy->director;
}

static void take_attendance(Lobby *lobby, Copy *copy)
{
    const Tournament *tournament = copy_tournament(copy);
    for (int number = 0; number < (int)tournament->entrants->len; number++) {
        const Key *key = &tournament_entrant(tournament, number)->key;
        const Player *player =
            key_equal(key, &lobby->self.key) ? &lobby->self : roster_find(lobby, key);
        director_of(copy)->players[number].here = player != NULL;
        director_of(copy)->players[number].free = player && player->status != STATUS_PLAYING;
    }
}

static void tell_troubles(Lobby *lobby, Copy *copy)
{
    const Tournament *tournament = copy_tournament(copy);
    Trouble troubles[MAX_ENTRANTS] = {TROUBLE_NONE};
    for (guint i = 0; i < tournament->bouts->len; i++) {
        const Bout *bout = tournament_bout(tournament, i);
        int black = bout->pair.players[COLOUR_BLACK];
        troubles[black] = director_trouble(director_of(copy), bout, time_now());
        if (troubles[black] != TROUBLE_NONE && troubles[black] != copy->told_troubles[black]) {
            g_autofree char *text = lobby_bout_trouble(lobby, i);
            lobby_emit(lobby, (Event){EVENT_WARNING, .tournament = tournament}, "%s", text);
        }
    }
    if (memcmp(troubles, copy->told_troubles, sizeof troubles) != 0)
        lobby_changed(lobby);
    memcpy(copy->told_troubles, troubles, sizeof troubles);
}

void organiser_attend(Lobby *lobby, Copy *copy)
{
    if (copy_is_ours(lobby, copy))
        settle(lobby, copy);
    if (!may_sign(lobby, copy))
        return;
    take_attendance(lobby, copy);
    Minute minute;
    while (director_decide(director_of(copy), copy->ledger, time_now(), time_unix(), &minute) &&
           append(lobby, copy, &minute, NULL))
        ;
    if (copy_tournament(copy) == lobby_organised(lobby))
        tell_troubles(lobby, copy);
}

void organiser_receive_join(Lobby *lobby, Copy *copy, const Player *player, const json_t *message)
{
    const char *name = json_get_text(message, "name");
    Minute minute = {MINUTE_ENTER, .key = player->key, .bot = player->bot};
    if (!may_sign(lobby, copy) || !name || !text_is_name(name) ||
        !json_get_hex(message, "signature", &minute.consent, SIGNATURE_SIZE))
        return;
    g_strlcpy(minute.name, name, sizeof minute.name);
    append(lobby, copy, &minute, NULL); /* a request is repeated, so it may be stale */
}

static gboolean take_out(Lobby *lobby, Copy *copy, const Key *key, EntrantStatus status,
                         GError **error)
{
    const Tournament *tournament = copy_tournament(copy);
    if (!tournament_has_in(tournament, key))
        return fail(error, _("That player is not in the tournament."));
    Minute minute = {MINUTE_LEAVE, .player = tournament_find(tournament, key), .status = status};
    return append(lobby, copy, &minute, error);
}

void organiser_receive_leave(Lobby *lobby, Copy *copy, const Player *player, const json_t *message)
{
    if (may_sign(lobby, copy))
        take_out(lobby, copy, &player->key, ENTRANT_WITHDREW, NULL);
}

void organiser_receive_report(Lobby *lobby, Copy *copy, const Player *player, const json_t *message)
{
    int number = tournament_find(copy_tournament(copy), &player->key);
    gint64 bout = json_get_number(message, "game", MAX_BOUTS);
    int doing =
        text_find_word(doing_words, G_N_ELEMENTS(doing_words), json_get_text(message, "doing"));
    if (copy_is_ours(lobby, copy) && number != NOBODY && bout >= 0 && doing >= 0)
        director_hear(director_of(copy), copy_tournament(copy), number, (guint)bout, (Doing)doing,
                      json_get_flag(message, "reaches"), time_now());
}

void organiser_take_record(Lobby *lobby, Copy *copy, const Match *match, GBytes *proof,
                           const Key *sender)
{
    const Header *header = match_header(match);
    if (may_sign(lobby, copy) && director_accepts(ledger_bout_of(copy_tournament(copy), header),
                                                  match, header_seat_of(header, sender)))
        append(lobby, copy, &(Minute){MINUTE_RECORD, .proof = proof}, NULL);
}

gboolean lobby_create_tournament(Lobby *lobby, const Charter *charter, GError **error)
{
    if (lobby_organised(lobby))
        return fail(error, _("You are running “%s”. Finish it first."),
                    lobby_organised(lobby)->charter.title);
    if (!lobby_may_send(lobby, COSTLY_MESSAGE_TOKENS, error))
        return FALSE;
    Minute minute = {MINUTE_CREATE, .key = lobby->self.key, .charter = *charter};
    g_strlcpy(minute.name, lobby->self.name, sizeof minute.name);
    Copy *copy = copies_add(lobby, NULL);
    copy->settled = TRUE;
    return append(lobby, copy, &minute, error);
}

/* With nobody here, there is no other copy to wait for. */
static Copy *require_organised(Lobby *lobby, GError **error)
{
    const Tournament *tournament = lobby_organised(lobby);
    if (!tournament)
        return fail_null(error, _("You are not running a tournament."));
    Copy *copy = copies_find(lobby, &tournament->id);
    if (!copy->settled && (lobby->players->len > 0 || time_now() - copy->loaded_at < LISTEN_MS))
        return fail_null(error, _("The latest results are being fetched. Try again in a moment."));
    return copy;
}

static gboolean may_pair(const Tournament *tournament, GError **error)
{
    guint pending = tournament_count_pending(tournament);
    if (tournament->charter.format == FORMAT_ARENA && tournament->state != TOURNAMENT_OPEN)
        return fail(error, _("An arena has no rounds to wait for."));
    if (pending > 0)
        return fail(error,
                    ngettext("%u game of this round has no result yet.",
                             "%u games of this round have no result yet.", pending),
                    pending);
    return tournament_count_in(tournament) >= 2 ||
           fail(error, _("A tournament needs at least two players."));
}

gboolean lobby_may_order(Lobby *lobby, Order order, GError **error)
{
    const Copy *copy = require_organised(lobby, error);
    if (!copy)
        return FALSE;
    const Tournament *tournament = copy_tournament(copy);
    gboolean open = tournament->state == TOURNAMENT_OPEN;
    if (order == ORDER_FINISH)
        return TRUE;
    if (order == ORDER_START)
        return open ? may_pair(tournament, error)
                    : fail(error, _("The tournament has started already."));
    if (open)
        return fail(error, _("The tournament has not started yet."));
    if (order == ORDER_RESUME)
        return tournament->paused || fail(error, _("The tournament is not paused."));
    if (tournament->paused)
        return fail(error, _("The tournament is paused."));
    return order == ORDER_PAUSE || may_pair(tournament, error);
}

gboolean lobby_order(Lobby *lobby, Order order, GError **error)
{
    static const MinuteKind kinds[] = {[ORDER_START] = MINUTE_START,
                                       [ORDER_PAUSE] = MINUTE_PAUSE,
                                       [ORDER_RESUME] = MINUTE_RESUME,
                                       [ORDER_FINISH] = MINUTE_CLOSE};
    if (!lobby_may_order(lobby, order, error))
        return FALSE;
    Copy *copy = require_organised(lobby, NULL);
    const Tournament *tournament = copy_tournament(copy);
    Minute minute = {kinds[order], .rounds = tournament->charter.rounds};
    if (tournament->charter.format == FORMAT_SWISS && !minute.rounds)
        minute.rounds = pairing_usual_rounds(tournament_count_in(tournament));

    if (order == ORDER_NEXT)
        director_of(copy)->round_is_wanted = TRUE;
    else if (!append(lobby, copy, &minute, error))
        return FALSE;
    organiser_attend(lobby, copy);
    return TRUE;
}

gboolean lobby_invite_bot(Lobby *lobby, const Key *key, GError **error)
{
    const Copy *copy = require_organised(lobby, error);
    const Player *player = copy ? roster_require(lobby, key, error) : NULL;
    if (!player || !ledger_may_enter(copy_tournament(copy), key, error))
        return FALSE;
    if (!player->bot)
        return fail(error, _("%s is a person, and must join for themselves."), player->label);
    if (!lobby_may_send(lobby, 1, error))
        return FALSE;
    gossip_announce_to(lobby, copy, key);
    lobby_send(lobby, key, copy_message(copy, "tournament-invite"));
    return TRUE;
}

gboolean lobby_remove_entrant(Lobby *lobby, const Key *key, GError **error)
{
    Copy *copy = require_organised(lobby, error);
    return copy && take_out(lobby, copy, key, ENTRANT_REMOVED, error);
}

gboolean lobby_rule(Lobby *lobby, guint bout, Winner winner, GError **error)
{
    Copy *copy = require_organised(lobby, error);
    if (!copy)
        return FALSE;
    if (bout >= copy_tournament(copy)->bouts->len ||
        tournament_bout(copy_tournament(copy), bout)->basis == BASIS_BYE)
        return fail(error, _("There is no such game to decide."));
    return append(lobby, copy, &(Minute){MINUTE_RULING, .bout = bout, .winner = winner}, error);
}
