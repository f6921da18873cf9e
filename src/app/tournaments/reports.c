/* What an entrant keeps telling the organiser: what they are doing, and how their games ended. */
#include "src/app/games/games.h"
#include "src/app/tournaments/private.h"

const char *const reported_state_words[] = {"unknown", "busy", "ready", "playing", "ended"};

static void send_report(App *app, Replica *replica, PlayerReport report)
{
    json_t *message = replica_message(replica, "tournament-report");
    json_object_update_new(message,
                           json_pack("{ss sb sb}", "doing", reported_state_words[report.state],
                                     "reaches", report.reaches, "claims", report.claims));
    if (report.game_number != NO_GAME)
        json_object_set_new(message, "game", json_integer(report.game_number));
    relay_to_organiser(app, replica, message);
}

/* One who has asked to leave starts no game, and the request may not have arrived. */
static void report_game(App *app, Replica *replica, const Pairing *pairing, PairingProgress game)
{
    const Player *opponent = roster_find(app, &pairing->opponent);
    gboolean elsewhere =
        !game.live && (games_is_playing(app) || (!game.exists && !replica_is_wanted(app, replica)));
    ReportedState state = game.over     ? REPORTED_ENDED
                          : elsewhere   ? REPORTED_BUSY
                          : game.exists ? REPORTED_PLAYING
                                        : REPORTED_READY;
    gboolean reaches = opponent && (!game.exists || game.together || game.over);
    send_report(app, replica, (PlayerReport){pairing->game_number, state, reaches, game.claims});
    if (state == REPORTED_PLAYING && !game.live && opponent && opponent->status != STATUS_PLAYING)
        paired_resume(app->old->sessions, pairing);
}

/* A ruling or a forfeit is told when it comes, and the end of the tournament is not about us. */
static void stop_game(App *app, const Replica *replica, const PairedGame *paired,
                      const Pairing *pairing)
{
    g_autofree char *why = words_of_verdict(app, replica, paired);
    if (paired_stop(app->old->sessions, pairing, why) && paired->decided_at == 0)
        events_tell(app, EVENT_NOTICE, "%s", why);
}

static void follow_up(App *app, Replica *replica, const PairedGame *paired)
{
    Pairing pairing = entrant_pairing(app, replica, paired);
    PairingProgress game = paired_progress(app->old->sessions, &pairing);
    if (paired == entrant_pending_game(app, replica))
        report_game(app, replica, &pairing, game);
    else if (game.exists && !game.over)
        stop_game(app, replica, paired, &pairing);

    gboolean is_news = game.final || (game.over && !paired->game);
    g_autoptr(GBytes) proof = is_news ? paired_proof(app->old->sessions, &pairing) : NULL;
    if (!proof || g_bytes_get_size(proof) > MAX_LEDGER_ENTRY)
        return;
    json_t *message = replica_message(replica, "tournament-game");
    json_object_set_new(message, "proof", json_base64(proof));
    relay_to_organiser(app, replica, message);
}

void reports_stop_game(App *app, const Replica *replica)
{
    const Session *live = sessions_live(app->old->sessions);
    const PairedGame *paired =
        live ? ledger_game_of(replica_tournament(replica), match_header(session_match(live)))
             : NULL;
    if (!paired || paired == entrant_pending_game(app, replica))
        return;
    Pairing pairing = entrant_pairing(app, replica, paired);
    stop_game(app, replica, paired, &pairing);
}

void reports_send(App *app, Replica *replica)
{
    const Tournament *tournament = replica_tournament(replica);
    int self = tournament_find(tournament, &app->old->self.key);
    for (guint i = 0; self != NOBODY && i < tournament->games->len; i++) {
        const PairedGame *paired = tournament_game(tournament, i);
        if (paired_game_seat_of(paired, self) != COLOUR_NONE && paired->basis != BASIS_BYE &&
            !paired->final)
            follow_up(app, replica, paired);
    }
    if (tournament->state == TOURNAMENT_FINISHED || entrant_pending_game(app, replica) ||
        !tournament_has_in(tournament, &app->old->self.key) || !replica_is_wanted(app, replica))
        return;
    const PairedGame *latest = tournament_latest_game(tournament, self);
    send_report(app, replica,
                (PlayerReport){latest ? latest->number : NO_GAME,
                               games_is_playing(app) ? REPORTED_BUSY : REPORTED_READY});
}

void reports_receive_witness(App *app, Replica *replica, const Player *player,
                             const json_t *message)
{
    const PairedGame *paired = entrant_pending_game(app, replica);
    Milliseconds missing = json_get_number(message, "missing", G_MAXUINT32);
    if (!paired || !key_equal(&player->key, &replica_tournament(replica)->organiser) ||
        missing < 0 || json_get_number(message, "game", MAX_TOURNAMENT_GAMES) != paired->number)
        return;
    Pairing pairing = entrant_pairing(app, replica, paired);
    paired_witness(app->old->sessions, &pairing, missing);
}
