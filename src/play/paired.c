#include "src/play/paired.h"

#include "src/match/proof.h"
#include "src/play/archive.h"
#include "src/play/arena-private.h"
#include "src/store/tournaments.h"

static Session *find_session(const Arena *arena, const Pairing *pairing)
{
    for (guint i = 0; i < arena->sessions->len; i++) {
        Session *session = arena->sessions->pdata[i];
        const Header *header = match_header(session->match);
        if (session_is_with(session, &pairing->opponent) && header->bout == pairing->bout &&
            hash_equal(&header->tournament, &pairing->tournament))
            return session;
    }
    return NULL;
}

static StoredGame *find_stored(const Arena *arena, const Pairing *pairing)
{
    g_autofree char *text = header_pairing_text(&pairing->tournament, pairing->bout);
    Hash match;
    return store_find_paired(arena->store, &pairing->opponent, text, &match)
               ? store_find_game(arena->store, &match)
               : NULL;
}

PairedGame paired_game(Arena *arena, const Pairing *pairing)
{
    const Session *session = find_session(arena, pairing);
    if (session)
        return (PairedGame){
            .exists = TRUE,
            .live = session == arena_live(arena),
            .together = session == arena_live(arena) && session->party.together,
            .claims = session->party.appealing ||
                      (session_is_over(session) && !match_has_ended(session->match)),
            .over = match_has_ended(session->match),
            .final = session_is_final(session),
        };
    g_autoptr(StoredGame) stored = find_stored(arena, pairing);
    gboolean over = stored && stored->result != RESULT_UNFINISHED;
    return (PairedGame){.exists = stored != NULL, .over = over, .final = over && stored->final};
}

GBytes *paired_proof(Arena *arena, const Pairing *pairing)
{
    const Session *session = find_session(arena, pairing);
    if (session)
        return proof_write(session->match);
    g_autoptr(StoredGame) stored = find_stored(arena, pairing);
    g_autoptr(Match) match = stored ? archive_load(arena->store, stored, NULL) : NULL;
    return match ? proof_write(match) : NULL;
}

void paired_witness(Arena *arena, const Pairing *pairing, Milliseconds missing_for)
{
    Session *session = find_session(arena, pairing);
    if (session && session == arena_live(arena)) {
        party_witness(&session->party, missing_for, time_now());
        session_publish(session);
    }
}

void paired_resume(Arena *arena, const Pairing *pairing)
{
    Session *session = find_session(arena, pairing);
    g_autoptr(StoredGame) stored = session ? NULL : find_stored(arena, pairing);
    if (stored)
        session = recall_session(arena, stored);
    if (!session || session_state(session) != SESSION_ADJOURNED)
        return;
    g_clear_pointer(&session->stopped, g_free);
    if (!session->party.link.offering && mesh_is_linked(arena->mesh, &pairing->opponent))
        exchange_offer(session);
}

gboolean paired_stop(Arena *arena, const Pairing *pairing, const char *why)
{
    Session *session = find_session(arena, pairing);
    gboolean live = session && session == arena_live(arena);
    if (session && !match_has_ended(session->match) && g_strcmp0(session->stopped, why) != 0) {
        g_free(session->stopped);
        session->stopped = g_strdup(why);
        session_observe(session);
        session_publish(session);
        news_tell(arena, session, NEWS_CHANGED);
    }
    g_autoptr(StoredGame) stored = find_stored(arena, pairing);
    gboolean closed = stored && !stored->final && stored->result == RESULT_UNFINISHED &&
                      store_close_game(arena->store, &stored->match);
    if (closed)
        news_tell(arena, NULL, NEWS_CHANGED);
    return live || closed;
}

void paired_forfeit(Arena *arena)
{
    Session *session = arena_live(arena);
    party_sign(&session->party, ENTRY_RESIGN, ending_word(ENDING_ABSENCE), time_now(), NULL);
    session_publish(session);
}
