/* A tournament's log with fixed keys, and games for it. Player N has the key of signer_of(N). */
#pragma once

#include "src/match/proof.h"
#include "src/tournament/ledger.h"
#include "tests/match/table.h"

enum { ORGANISER = 200 };

static inline gboolean club_try(Ledger *ledger, const Minute *minute, GError **error)
{
    Signer organiser = signer_of(ORGANISER);
    return ledger_append(ledger, minute, &organiser, ledger->tournament.updated, error);
}

static inline void club_append(Ledger *ledger, const Minute *minute)
{
    g_autoptr(GError) error = NULL;
    club_try(ledger, minute, &error);
    g_assert_no_error(error);
}

static inline Minute club_entry(const Ledger *ledger, int player, const char *name)
{
    Signer signer = signer_of(player);
    Hash consent = ledger_consent(&ledger->tournament, &signer.key, name);
    Minute minute = {MINUTE_ENTER, .key = signer.key, .elsewhere = TRUE,
                     .consent = signature_make(&signer, SIGNED_ENTRANT, &consent)};
    g_strlcpy(minute.name, name, sizeof minute.name);
    return minute;
}

static inline Ledger *club_open(const char *charter, int players)
{
    Ledger *ledger = ledger_new(NULL);
    Minute minute = {MINUTE_CREATE, .key = signer_of(ORGANISER).key, .name = "Teacher"};
    g_assert_true(charter_parse(&minute.charter, "Cup", charter, NULL));
    club_append(ledger, &minute);
    for (int player = 0; player < players; player++) {
        minute = club_entry(ledger, player, (char[]){(char)('A' + player), '\0'});
        club_append(ledger, &minute);
    }
    return ledger;
}

static inline Ledger *club_start(const char *charter, int players)
{
    Ledger *ledger = club_open(charter, players);
    club_append(ledger, &(Minute){MINUTE_START, .rounds = ledger->tournament.charter.rounds});
    return ledger;
}

/* Between players 0 and 1, who sign as BLACK and WHITE do in table.h. */
static inline Match *club_match(const Ledger *ledger, guint bout)
{
    Signer black = signer_of(BLACK), white = signer_of(WHITE);
    Header header = {.keys = {black.key, white.key},
                     .names = {"A", "B"},
                     .terms = ledger->tournament.charter.terms,
                     .tournament = ledger->tournament.id,
                     .bout = bout};
    g_autoptr(GBytes) bytes = header_encode(&header);
    Hash id = hash_of_bytes(bytes);
    Signature signatures[] = {signature_make(&black, SIGNED_HEADER, &id),
                              signature_make(&white, SIGNED_HEADER, &id)};
    return match_new(bytes, signatures, NULL);
}

static inline void club_play(Match *match, Colour seat, EntryKind kind, const char *text)
{
    Entry entry = entry_of(match, seat, kind, text);
    g_assert_true(match_replay(match, &entry, NULL));
}

/* White resigns after a few moves. */
static inline Match *club_game(const Ledger *ledger, guint bout, gboolean final)
{
    static const char *const moves[] = {"h8", "h9", "i8", "i9", "j8"};
    Match *match = club_match(ledger, bout);
    for (gsize i = 0; i < G_N_ELEMENTS(moves); i++)
        club_play(match, (Colour)(i % 2), ENTRY_MOVE, moves[i]);
    club_play(match, WHITE, ENTRY_RESIGN, "");
    for (Colour seat = BLACK; final && seat <= WHITE; seat++)
        club_play(match, seat, ENTRY_RESULT, "black");
    return match;
}
