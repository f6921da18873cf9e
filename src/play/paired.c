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
        return (PairedGame){TRUE, session == arena_live(arena), session_is_over(session),
                            session_is_final(session)};
    g_autoptr(StoredGame) stored = find_stored(arena, pairing);
    gboolean over = stored && stored->result != RESULT_UNFINISHED;
    return (PairedGame){stored != NULL, FALSE, over, over && stored->final};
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

void paired_resume(Arena *arena, const Pairing *pairing)
{
    g_ptr_array_unref(recall_open_sessions(arena, &pairing->opponent));
    Session *session = find_session(arena, pairing);
    if (session && session_state(session) == SESSION_ADJOURNED && !session->we_play)
        exchange_send_sync(session, TRUE);
}

gboolean paired_abandon(Arena *arena, const Pairing *pairing)
{
    Session *session = find_session(arena, pairing);
    gboolean live = session && session == arena_live(arena);
    if (live) {
        exchange_send_sync(session, FALSE);
        session_adjourn(session);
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
