/* Running a tournament: when we may sign, players' requests, and the director's decisions. */
#include "src/app/tournaments/private.h"
#include "src/common/error.h"
#include "src/common/text.h"

#include <glib/gi18n.h>

enum {
    LISTEN_MS = 5000, /* after a restart, for longer copies */
    FETCH_MS = 30000, /* and to fetch one */
    SAVE_CLOCK_MS = 10000,
    BRIEF_HOLD_MS = 10000, /* which is not worth a word */
};

gboolean organiser_append(App *app, Copy *copy, Minute minute, GError **error)
{
    minute.run = copy_run(app, copy);
    if (!ledger_append(copy->ledger, &minute, &app->old->profile->identity.signer, time_unix(),
                       error))
        return FALSE;
    copy->changed_at = time_now();
    copy_publish(app, copy);
    tournaments_attend_soon(app);
    return TRUE;
}

static gboolean has_heard_all(App *app, const Copy *copy)
{
    const Tournament *tournament = copy_tournament(copy);
    for (int player = 0; player < (int)tournament->entrants->len; player++) {
        const Entrant *entrant = tournament_entrant(tournament, player);
        if (entrant->status == ENTRANT_IN && !key_equal(&entrant->key, &app->old->self.key) &&
            !g_hash_table_contains(copy->heads, &entrant->key))
            return FALSE;
    }
    return TRUE;
}

/* Our store may have lost the end of the log, and to sign another end would split the room. */
static void settle(App *app, Copy *copy)
{
    if (app->old->players->len == 0 || !copy->company_since)
        copy->company_since = time_now();
    Milliseconds waited = time_now() - copy->company_since;
    gboolean heard =
        waited >= LISTEN_MS || (g_hash_table_size(copy->heads) > 0 && has_heard_all(app, copy));
    copy->settled |= waited >= FETCH_MS || (heard && !gossip_is_behind(copy));
}

static gboolean is_finished(const Copy *copy)
{
    return copy_tournament(copy)->state == TOURNAMENT_FINISHED;
}

static gboolean may_sign(App *app, const Copy *copy)
{
    return copy_is_ours(app, copy) && clones_settled(app) &&
           (is_finished(copy) ? !gossip_is_behind(copy) : copy->settled);
}

/* With nobody here, there is no other copy to wait for. */
gboolean organiser_check_settled(App *app, const Copy *copy, GError **error)
{
    if (!clones_check_settled(app, error))
        return FALSE;
    return may_sign(app, copy) ||
           (app->old->players->len == 0 && time_now() - copy->loaded_at >= LISTEN_MS) ||
           fail(error, _("The latest results are being fetched. Try again in a moment."));
}

Director *organiser_director(Copy *copy)
{
    if (!copy->director) {
        copy->director = g_new(Director, 1);
        director_init(copy->director, copy_tournament(copy), copy->run, time_now());
    }
    return copy->director;
}

static gboolean is_elsewhere(App *app, const Key *key)
{
    return mesh_machine(app->old->mesh, key) != MACHINE_HERE;
}

static void check_routes(App *app, const Tournament *tournament, Roll *roll)
{
    for (int player = 0; player < (int)tournament->entrants->len; player++)
        roll->players[player].unplugged =
            mesh_route(app->old->mesh, &tournament_entrant(tournament, player)->key) == ROUTE_DOWN;
}

const char *tournaments_hold(Tournaments *app)
{
    static const char *const texts[] = {
        [HOLD_OFFLINE] = N_("You are offline, so nobody forfeits until the players are back in "
                            "reach."),
        [HOLD_ALONE] = N_("No player on another computer is in reach, so nobody forfeits until "
                          "they are back."),
        [HOLD_LOST_MOST] = N_("Most players went out of reach at once, so nobody forfeits until "
                              "they are back."),
    };
    const Tournament *tournament = tournaments_organised(app);
    const Director *director = tournament ? copies_find(app, &tournament->id)->director : NULL;
    if (!director || tournament->state != TOURNAMENT_RUNNING || tournament->paused)
        return NULL;
    const Roll *roll = &director->roll;
    return roll->hold != HOLD_NONE && roll->looked_at - roll->held_since >= BRIEF_HOLD_MS
               ? _(texts[roll->hold])
               : NULL;
}

static void tell_hold(App *app, Copy *copy)
{
    const char *text = tournaments_hold(app);
    if (copy->told_hold == (text != NULL))
        return;
    copy->told_hold = text != NULL;
    if (text)
        events_emit(app, (Event){EVENT_WARNING, .tournament = copy_tournament(copy)}, "%s", text);
    else if (copy->director->roll.hold == HOLD_NONE)
        events_tell(app, EVENT_NOTICE, _("The players are back in reach."));
    events_changed(app);
}

static void tell_troubles(App *app, Copy *copy)
{
    const Tournament *tournament = copy_tournament(copy);
    Trouble troubles[MAX_ENTRANTS] = {TROUBLE_NONE};
    for (guint i = 0; i < tournament->bouts->len; i++) {
        const Bout *bout = tournament_bout(tournament, i);
        int black = bout->pair.players[COLOUR_BLACK];
        const Witness *witness = director_witness(copy->director, bout);
        troubles[black] = witness ? witness_trouble(witness, time_now()) : TROUBLE_NONE;
        if (troubles[black] != TROUBLE_NONE && troubles[black] != copy->told_troubles[black]) {
            g_autofree char *text = tournaments_bout_trouble(app, i);
            events_emit(app, (Event){EVENT_WARNING, .tournament = tournament}, "%s", text);
        }
    }
    if (memcmp(troubles, copy->told_troubles, sizeof troubles) != 0)
        events_changed(app);
    memcpy(copy->told_troubles, troubles, sizeof troubles);
}

void organiser_attend(App *app, Copy *copy)
{
    const Tournament *tournament = copy_tournament(copy);
    if (copy_is_ours(app, copy))
        settle(app, copy);
    if (!may_sign(app, copy) || !copy_is_listed(app, copy))
        return;
    rulings_follow_names(app, copy);
    if (is_finished(copy))
        return;

    Director *director = organiser_director(copy);
    check_routes(app, tournament, &director->roll);
    Minute minute;
    while (director_decide(director, copy->ledger, time_now(), &minute) &&
           organiser_append(app, copy, minute, NULL))
        ;
    copy->unsaved |=
        tournament->charter.minutes && director->run - copy->saved_run >= SAVE_CLOCK_MS;
    if (tournament == tournaments_organised(app)) {
        tell_hold(app, copy);
        tell_troubles(app, copy);
    }
}

void organiser_unlinked(App *app, Copy *copy, const Key *key)
{
    int player = tournament_find(copy_tournament(copy), key);
    if (copy->director && player != NOBODY)
        roll_lose(&copy->director->roll, player, time_now());
}

void organiser_receive_join(App *app, Copy *copy, const Player *player, const json_t *message)
{
    const char *name = json_get_text(message, "name");
    Minute minute = {MINUTE_ENTER, .key = player->key, .bot = player->bot,
                     .elsewhere = is_elsewhere(app, &player->key)};
    if (!may_sign(app, copy) || !name || !text_is_name(name) ||
        !json_get_hex(message, "signature", &minute.consent, SIGNATURE_SIZE))
        return;
    g_strlcpy(minute.name, name, sizeof minute.name);
    organiser_append(app, copy, minute, NULL); /* a request is repeated, so it may be stale */
}

gboolean organiser_take_out(App *app, Copy *copy, const Key *key, EntrantStatus status,
                            GError **error)
{
    const Tournament *tournament = copy_tournament(copy);
    if (!tournament_has_in(tournament, key))
        return fail(error, _("That player is not in the tournament."));
    Minute minute = {MINUTE_LEAVE, .player = tournament_find(tournament, key), .status = status};
    return organiser_append(app, copy, minute, error);
}

void organiser_receive_leave(App *app, Copy *copy, const Player *player, const json_t *message)
{
    if (may_sign(app, copy))
        organiser_take_out(app, copy, &player->key, ENTRANT_WITHDREW, NULL);
}

/* So that the player's program can have the opponent charged for the time. */
static void bear_witness(App *app, const Copy *copy, int player)
{
    const Bout *bout = tournament_pending_bout(copy_tournament(copy), player);
    const Witness *witness = bout ? director_witness(copy->director, bout) : NULL;
    const Roll *roll = &copy->director->roll;
    Milliseconds missing =
        witness ? witness_absence(witness, roll, colour_other(bout_seat_of(bout, player))) : 0;
    if (missing == 0 || time_now() - roll->looked_at > ROLL_GAP_MS)
        return;
    json_t *message = copy_message(copy, "tournament-witness");
    json_object_update_new(
        message, json_pack("{si sI}", "game", bout->number, "missing", (json_int_t)missing));
    tournaments_send(app, &tournament_entrant(copy_tournament(copy), player)->key, message);
}

void organiser_take_report(App *app, Copy *copy, const Key *sender, const json_t *message)
{
    int player = tournament_find(copy_tournament(copy), sender);
    gint64 bout = json_get_number(message, "game", MAX_BOUTS);
    int doing =
        text_find_word(doing_words, G_N_ELEMENTS(doing_words), json_get_text(message, "doing"));
    if (!may_sign(app, copy) || is_finished(copy) || player == NOBODY || doing < 0)
        return;
    PlayerReport report = {bout < 0 ? NO_GAME : (guint)bout, (Doing)doing,
                           json_get_flag(message, "reaches"), json_get_flag(message, "claims")};
    director_hear(organiser_director(copy), copy_tournament(copy), player, report,
                  is_elsewhere(app, sender), time_now());
    if (report.doing == DOING_PLAYING && !report.reaches)
        bear_witness(app, copy, player);
}

void organiser_receive_report(App *app, Copy *copy, const Player *player, const json_t *message)
{
    organiser_take_report(app, copy, &player->key, message);
}

void organiser_take_record(App *app, Copy *copy, const Match *match, GBytes *proof,
                           const Key *sender)
{
    const Header *header = match_header(match);
    if (may_sign(app, copy) &&
        director_accepts(organiser_director(copy), ledger_bout_of(copy_tournament(copy), header),
                         match, header_seat_of(header, sender)))
        organiser_append(app, copy, (Minute){MINUTE_RECORD, .proof = proof}, NULL);
}
