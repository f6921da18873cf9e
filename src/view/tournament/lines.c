#include "src/view/tournament/lines.h"

#include "src/app/app.h"
#include "src/app/tournaments/tournaments.h"

#include "src/app/records/offline-tournaments.h"
#include "src/tournament/standings.h"

#include "src/view/terms-json.h"
#include "src/view/tournament/report.h"

#include <glib/gi18n.h>

/* The organiser needs each round's pairings, and those who took part want the final table. */
const char *tournament_event_table(Pool *pool, const Event *event)
{
    const Tournament *tournament = event->tournament;
    const Key *self = &roster_self(pool_app(pool)->roster)->key;
    gboolean ours = key_equal(&tournament->organiser, self);
    if (event->kind != EVENT_TOURNAMENT)
        return NULL;
    if (tournament->state == TOURNAMENT_FINISHED &&
        (ours || tournament_find(tournament, self) != NOBODY))
        return pool_take(pool, report_standings_text(tournament));
    if (ours && tournament->round > 0 && !tournament->paused)
        return pool_take(pool, report_pairings_text(tournament));
    return NULL;
}

const char *tournament_event_hint(Pool *pool, const Event *event)
{
    Tournaments *tournaments = pool_app(pool)->tournaments;
    if (event->kind == EVENT_WARNING && tournaments_hold(tournaments) != HOLD_NONE)
        return _("If they have really gone, type /tournament resume.");
    if (event->kind != EVENT_TOURNAMENT)
        return NULL;
    if (event->tournament == tournaments_organised(tournaments))
        return tournament_awaits_next(event->tournament)
                   ? _("Type /tournament next when you are ready.")
                   : NULL;
    return event->tournament->state == TOURNAMENT_OPEN && !tournaments_entered(tournaments)
               ? _("Type /tournament join and its name to play.")
               : NULL;
}

json_t *tournament_event_id(const Event *event)
{
    return json_hex(&event->tournament->id, HASH_SIZE);
}

static json_t *standings_json(const Tournament *tournament)
{
    g_autoptr(GArray) standings = standings_of(tournament);
    json_t *rows = json_array();
    for (guint i = 0; i < standings->len; i++) {
        const Place *place = &g_array_index(standings, Place, i);
        const Entrant *entrant = tournament_entrant(tournament, place->player);
        json_array_append_new(
            rows, json_pack("{ss sf so si sf sf si si si sb}", "name", entrant->name, "points",
                            place->points, "id", json_hex(&entrant->key, KEY_SIZE), "rank",
                            place->rank, "buchholz", place->buchholz, "sonneborn_berger",
                            place->sonneborn_berger, "wins", place->wins, "draws", place->draws,
                            "losses", place->losses, "in", entrant->status == ENTRANT_IN));
    }
    return rows;
}

json_t *tournament_event_json(App *app, const Event *event)
{
    const Tournament *tournament = event->tournament;
    const TournamentOptions *options = &tournament->options;
    return json_pack("{ss ss so ss ss ss so si si sb si}", "title", options->title, "state",
                     tournament_state_word(tournament->state), "standings",
                     standings_json(tournament), "organiser", tournament->organiser_name, "format",
                     format_word(options->format), "game", options->terms.game->name, "options",
                     terms_options_json(&options->terms), "round", tournament->round, "rounds",
                     MAX(tournament->rounds, options->rounds), "paused", tournament->paused,
                     "pending", tournament_count_pending(tournament));
}

json_t *tournament_paired_json(App *app, const Event *event)
{
    const Tournament *tournament = event->tournament;
    int self = tournament_find(tournament, &roster_self(app->roster)->key);
    const PairedGame *paired = tournament_latest_game(tournament, self);
    Colour seat = paired_game_seat_of(paired, self);
    int other = paired->pair.players[colour_other(seat)];
    return json_pack("{si ss? ss? ss}", "round", paired->round, "opponent",
                     other == NOBODY ? NULL : tournament_entrant(tournament, other)->name, "seat",
                     other == NOBODY ? NULL : colour_word(seat), "message", event->text);
}

static void append_stored(const StoredTournament *one, gpointer text)
{
    g_autoptr(GDateTime) day = g_date_time_new_from_unix_local(one->date);
    g_autofree char *date = day ? g_date_time_format(day, "%F") : NULL;
    g_string_append_printf(text, "%.8s  %s  %s\n", hash_hex(&one->id).text, date ? date : "",
                           one->title);
}

gboolean stored_tournaments_list(const char *profile, GString *text, GError **error)
{
    return offline_tournaments_list(profile, append_stored, text, error);
}

char *stored_tournament_text(const char *profile, const char *wanted, const char *format,
                             GError **error)
{

    g_autoptr(Ledger) ledger = offline_tournaments_find(profile, wanted, error);
    if (!ledger)
        return NULL;
    if (format)
        return report_find(format)->write(&ledger->tournament, error);
    g_autofree char *standings = report_standings_text(&ledger->tournament);
    return g_strconcat(standings, "\n", NULL);
}
