#include "src/app/tournaments/reports.h"

#include "src/app/tournaments/publish.h"
#include "src/app/tournaments/relay.h"

const char *const reported_state_words[] = {"unknown", "busy", "ready", "playing", "ended"};

void reports_put_browser(const Replica *replica, json_t *message)
{
    const Browsers *browsers = network_games_browsers(games_over_network(replica->services->games));
    if (browsers->is_guest)
        json_object_set_new(message, "browser",
                            json_string(browsers->silent_since ? "silent" : "heard"));
}

static void send_report(Replica *replica, PlayerReport report)
{
    if (network_games_are_unattended(games_over_network(replica->services->games)))
        return;
    json_t *message = replica_message(replica, "tournament-report");
    reports_put_browser(replica, message);
    json_object_update_new(message,
                           json_pack("{ss sb sb sI}", "doing", reported_state_words[report.state],
                                     "reaches", report.reaches, "claims", report.claims, "at",
                                     (json_int_t)(time_now() - replica->loaded_at)));
    if (report.game_number != NO_GAME)
        json_object_set_new(message, "game", json_integer(report.game_number));
    relay_to_organiser(replica, message);
}

/* One who has asked to leave starts no game, and the request may not have arrived. */
static void report_game(Replica *replica, const Pairing *pairing, PairingProgress game)
{
    const Player *opponent = replica_player(replica, &pairing->opponent);
    gboolean elsewhere = !game.live && (games_is_playing(replica->services->games) ||
                                        (!game.exists && !replica_is_wanted(replica)));
    ReportedState state = game.over     ? REPORTED_ENDED
                          : elsewhere   ? REPORTED_BUSY
                          : game.exists ? REPORTED_PLAYING
                                        : REPORTED_READY;
    gboolean reaches = opponent && (!game.exists || game.together || game.over);
    replica->reported_together = game.together;
    send_report(replica, (PlayerReport){pairing->game_number, state, reaches, game.claims});
    if (state == REPORTED_PLAYING && !game.live && opponent && opponent->status != STATUS_PLAYING)
        paired_resume(games_over_network(replica->services->games), pairing);
}

static void follow_up(Replica *replica, const PairedGame *paired)
{
    Pairing pairing = replica_pairing(replica, paired);
    PairingProgress game = paired_progress(games_over_network(replica->services->games), &pairing);
    if (paired == replica_own_game(replica))
        report_game(replica, &pairing, game);
    else if (game.exists && !game.over)
        replica_stop_game(replica, paired);

    gboolean is_news = game.final || (game.over && !paired->game);
    g_autoptr(GBytes) proof =
        is_news ? paired_proof(games_over_network(replica->services->games), &pairing) : NULL;
    if (!proof || g_bytes_get_size(proof) > MAX_LEDGER_ENTRY)
        return;
    json_t *message = replica_message(replica, "tournament-game");
    json_object_set_new(message, "proof", json_base64(proof));
    relay_to_organiser(replica, message);
}

gboolean reports_are_outdated(const Replica *replica)
{
    const PairedGame *paired = replica_own_game(replica);
    return paired && replica_progress(replica, paired).together != replica->reported_together;
}

void reports_send(Replica *replica)
{
    const Tournament *tournament = replica_tournament(replica);
    int self = replica_own_number(replica);
    for (guint i = 0; self != NOBODY && i < tournament->games->len; i++) {
        const PairedGame *paired = tournament_game(tournament, i);
        if (paired_game_seat_of(paired, self) != COLOUR_NONE && paired->basis != BASIS_BYE &&
            !paired->final)
            follow_up(replica, paired);
    }
    if (tournament->state == TOURNAMENT_FINISHED || replica_own_game(replica) ||
        !tournament_has_in(tournament, &replica->self->key) || !replica_is_wanted(replica))
        return;
    const PairedGame *latest = tournament_latest_game(tournament, self);
    send_report(replica,
                (PlayerReport){latest ? latest->number : NO_GAME,
                               games_is_playing(replica->services->games) ? REPORTED_BUSY
                                                                          : REPORTED_READY});
}

void reports_take_witness(Replica *replica, const json_t *message)
{
    const PairedGame *paired = replica_own_game(replica);
    Milliseconds missing = json_get_number(message, "missing", G_MAXUINT32);
    Milliseconds at = json_get_number(message, "at", time_now() - replica->loaded_at);
    if (!paired || missing < 0 || at < 0 ||
        json_get_number(message, "game", MAX_TOURNAMENT_GAMES) != paired->number)
        return;
    Pairing pairing = replica_pairing(replica, paired);
    at += replica->loaded_at;
    paired_witness(games_over_network(replica->services->games), &pairing,
                   (Interval){at - missing, at});
}

void reports_receive_witness(Replica *replica, const Player *player, const json_t *message)
{
    if (key_equal(&player->key, &replica_tournament(replica)->organiser))
        reports_take_witness(replica, message);
}
