#include "src/session/paired.h"

#include "src/match/proof.h"
#include "src/session/archive.h"
#include "src/session/sessions-private.h"
#include "src/store/tournaments.h"

static Session *find_session(const Sessions *sessions, const Pairing *pairing)
{
    for (guint i = 0; i < sessions->all->len; i++) {
        Session *session = sessions->all->pdata[i];
        const Header *header = match_header(session->match);
        if (session_is_with(session, &pairing->opponent) &&
            header->game_number == pairing->game_number &&
            hash_equal(&header->tournament, &pairing->tournament))
            return session;
    }
    return NULL;
}

static StoredGame *find_stored(const Sessions *sessions, const Pairing *pairing)
{
    g_autofree char *text = header_pairing_text(&pairing->tournament, pairing->game_number);
    Hash match;
    return store_find_paired(sessions->store, &pairing->opponent, text, &match)
               ? store_find_game(sessions->store, &match)
               : NULL;
}

PairingProgress paired_progress(Sessions *sessions, const Pairing *pairing)
{
    const Session *session = find_session(sessions, pairing);
    if (session)
        return (PairingProgress){
            .exists = TRUE,
            .live = session == sessions_live(sessions),
            .together = session == sessions_live(sessions) && session->party.together,
            .claims = session->party.appealing ||
                      (session_is_over(session) && !match_has_ended(session->match)),
            .over = match_has_ended(session->match),
            .final = session_is_final(session),
        };
    g_autoptr(StoredGame) stored = find_stored(sessions, pairing);
    gboolean over = stored && stored->result != RESULT_UNFINISHED;
    return (PairingProgress){
        .exists = stored != NULL, .over = over, .final = over && stored->final};
}

GBytes *paired_proof(Sessions *sessions, const Pairing *pairing)
{
    const Session *session = find_session(sessions, pairing);
    if (session)
        return proof_write(session->match);
    g_autoptr(StoredGame) stored = find_stored(sessions, pairing);
    g_autoptr(Match) match = stored ? archive_load(sessions->store, stored, NULL) : NULL;
    return match ? proof_write(match) : NULL;
}

void paired_witness(Sessions *sessions, const Pairing *pairing, Milliseconds missing_for)
{
    Session *session = find_session(sessions, pairing);
    if (session && session == sessions_live(sessions)) {
        party_witness(&session->party, missing_for, time_now());
        session_publish(session);
    }
}

void paired_resume(Sessions *sessions, const Pairing *pairing)
{
    Session *session = find_session(sessions, pairing);
    g_autoptr(StoredGame) stored = session ? NULL : find_stored(sessions, pairing);
    if (stored)
        session = recall_session(sessions, stored);
    if (!session || session_state(session) != SESSION_ADJOURNED)
        return;
    g_clear_pointer(&session->stopped, g_free);
    if (!session->party.link.offering && mesh_is_linked(sessions->mesh, &pairing->opponent))
        exchange_offer(session);
}

gboolean paired_stop(Sessions *sessions, const Pairing *pairing, const char *why)
{
    Session *session = find_session(sessions, pairing);
    gboolean live = session && session == sessions_live(sessions);
    if (session && !match_has_ended(session->match) && g_strcmp0(session->stopped, why) != 0) {
        g_free(session->stopped);
        session->stopped = g_strdup(why);
        session_observe(session);
        session_publish(session);
        news_tell(sessions, session, NEWS_CHANGED);
    }
    g_autoptr(StoredGame) stored = find_stored(sessions, pairing);
    gboolean closed = stored && !stored->final && stored->result == RESULT_UNFINISHED &&
                      store_close_game(sessions->store, &stored->match);
    if (closed)
        news_tell(sessions, NULL, NEWS_CHANGED);
    return live || closed;
}

void paired_forfeit(Sessions *sessions)
{
    Session *session = sessions_live(sessions);
    party_sign(&session->party, ENTRY_RESIGN, ending_word(ENDING_ABSENCE), time_now(), NULL);
    session_publish(session);
}
