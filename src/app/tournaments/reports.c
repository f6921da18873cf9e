/* What an entrant keeps telling the organiser: what they are doing, and how their games ended. */
#include "src/app/games/games.h"
#include "src/app/tournaments/private.h"

const char *const doing_words[] = {"unknown", "busy", "ready", "playing", "ended"};

static void send_report(App *app, Copy *copy, PlayerReport report)
{
    json_t *message = copy_message(copy, "tournament-report");
    json_object_update_new(message, json_pack("{ss sb sb}", "doing", doing_words[report.doing],
                                              "reaches", report.reaches, "claims", report.claims));
    if (report.bout != NO_GAME)
        json_object_set_new(message, "game", json_integer(report.bout));
    relay_to_organiser(app, copy, message);
}

/* One who has asked to leave starts no game, and the request may not have arrived. */
static void report_game(App *app, Copy *copy, const Pairing *pairing, PairedGame game)
{
    const Player *opponent = roster_find(app, &pairing->opponent);
    gboolean elsewhere =
        !game.live && (games_is_playing(app) || (!game.exists && !copy_is_wanted(app, copy)));
    Doing doing = game.over     ? DOING_ENDED
                  : elsewhere   ? DOING_BUSY
                  : game.exists ? DOING_PLAYING
                                : DOING_READY;
    gboolean reaches = opponent && (!game.exists || game.together || game.over);
    send_report(app, copy, (PlayerReport){pairing->bout, doing, reaches, game.claims});
    if (doing == DOING_PLAYING && !game.live && opponent && opponent->status != STATUS_PLAYING)
        paired_resume(app->old->sessions, pairing);
}

/* A ruling or a forfeit is told when it comes, and the end of the tournament is not about us. */
static void stop_game(App *app, const Copy *copy, const Bout *bout, const Pairing *pairing)
{
    g_autofree char *why = words_of_verdict(app, copy, bout);
    if (paired_stop(app->old->sessions, pairing, why) && bout->decided_at == 0)
        events_tell(app, EVENT_NOTICE, "%s", why);
}

static void follow_up(App *app, Copy *copy, const Bout *bout)
{
    Pairing pairing = entrant_pairing(app, copy, bout);
    PairedGame game = paired_game(app->old->sessions, &pairing);
    if (bout == entrant_pending_bout(app, copy))
        report_game(app, copy, &pairing, game);
    else if (game.exists && !game.over)
        stop_game(app, copy, bout, &pairing);

    gboolean is_news = game.final || (game.over && !bout->game);
    g_autoptr(GBytes) proof = is_news ? paired_proof(app->old->sessions, &pairing) : NULL;
    if (!proof || g_bytes_get_size(proof) > MAX_LEDGER_ENTRY)
        return;
    json_t *message = copy_message(copy, "tournament-game");
    json_object_set_new(message, "proof", json_base64(proof));
    relay_to_organiser(app, copy, message);
}

void reports_stop_game(App *app, const Copy *copy)
{
    const Session *live = sessions_live(app->old->sessions);
    const Bout *bout =
        live ? ledger_bout_of(copy_tournament(copy), match_header(session_match(live))) : NULL;
    if (!bout || bout == entrant_pending_bout(app, copy))
        return;
    Pairing pairing = entrant_pairing(app, copy, bout);
    stop_game(app, copy, bout, &pairing);
}

void reports_send(App *app, Copy *copy)
{
    const Tournament *tournament = copy_tournament(copy);
    int self = tournament_find(tournament, &app->old->self.key);
    for (guint i = 0; self != NOBODY && i < tournament->bouts->len; i++) {
        const Bout *bout = tournament_bout(tournament, i);
        if (bout_seat_of(bout, self) != COLOUR_NONE && bout->basis != BASIS_BYE && !bout->final)
            follow_up(app, copy, bout);
    }
    if (tournament->state == TOURNAMENT_FINISHED || entrant_pending_bout(app, copy) ||
        !tournament_has_in(tournament, &app->old->self.key) || !copy_is_wanted(app, copy))
        return;
    const Bout *latest = tournament_latest_bout(tournament, self);
    send_report(app, copy,
                (PlayerReport){latest ? latest->number : NO_GAME,
                               games_is_playing(app) ? DOING_BUSY : DOING_READY});
}

void reports_receive_witness(App *app, Copy *copy, const Player *player, const json_t *message)
{
    const Bout *bout = entrant_pending_bout(app, copy);
    Milliseconds missing = json_get_number(message, "missing", G_MAXUINT32);
    if (!bout || !key_equal(&player->key, &copy_tournament(copy)->organiser) || missing < 0 ||
        json_get_number(message, "game", MAX_BOUTS) != bout->number)
        return;
    Pairing pairing = entrant_pairing(app, copy, bout);
    paired_witness(app->old->sessions, &pairing, missing);
}
