/* A tournament's log with fixed keys, and games for it. Player N has the key of signer_of(N). */
#pragma once

#include "src/match/proof.h"
#include "src/tournament/ledger.h"
#include "tests/match/table.h"

enum { ORGANISER = 200 };

static inline gboolean club_try(Ledger *ledger, const LedgerEntry *entry, GError **error)
{
    Signer organiser = signer_of(ORGANISER);
    return ledger_append(ledger, entry, &organiser, ledger->tournament.updated, error);
}

static inline void club_append(Ledger *ledger, const LedgerEntry *entry)
{
    g_autoptr(GError) error = NULL;
    club_try(ledger, entry, &error);
    g_assert_no_error(error);
}

static inline LedgerEntry club_entry(const Ledger *ledger, int player, const char *name)
{
    Signer signer = signer_of(player);
    Hash consent = ledger_consent(&ledger->tournament, &signer.key, name);
    LedgerEntry entry = {LEDGER_ENTER, .key = signer.key, .elsewhere = TRUE,
                         .consent = signature_make(&signer, SIGNED_ENTRANT, &consent)};
    g_strlcpy(entry.name, name, sizeof entry.name);
    return entry;
}

static inline Ledger *club_open(const char *options, int players)
{
    Ledger *ledger = ledger_new(NULL);
    LedgerEntry entry = {LEDGER_CREATE, .key = signer_of(ORGANISER).key, .name = "Teacher"};
    g_assert_true(tournament_options_parse(&entry.options, "Cup", options, NULL));
    club_append(ledger, &entry);
    for (int player = 0; player < players; player++) {
        entry = club_entry(ledger, player, (char[]){(char)('A' + player), '\0'});
        club_append(ledger, &entry);
    }
    return ledger;
}

static inline Ledger *club_start(const char *options, int players)
{
    Ledger *ledger = club_open(options, players);
    club_append(ledger, &(LedgerEntry){LEDGER_START, .rounds = ledger->tournament.options.rounds});
    return ledger;
}

/* Between players 0 and 1, who sign as BLACK and WHITE do in table.h. */
static inline Match *club_match(const Ledger *ledger, guint game_number)
{
    Signer black = signer_of(BLACK), white = signer_of(WHITE);
    Header header = {.keys = {black.key, white.key},
                     .names = {"A", "B"},
                     .terms = ledger->tournament.options.terms,
                     .tournament = ledger->tournament.id,
                     .game_number = game_number};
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
static inline Match *club_game(const Ledger *ledger, guint game_number, gboolean final)
{
    static const char *const moves[] = {"h8", "h9", "i8", "i9", "j8"};
    Match *match = club_match(ledger, game_number);
    for (gsize i = 0; i < G_N_ELEMENTS(moves); i++)
        club_play(match, (Colour)(i % 2), ENTRY_MOVE, moves[i]);
    club_play(match, WHITE, ENTRY_RESIGN, "");
    for (Colour seat = BLACK; final && seat <= WHITE; seat++)
        club_play(match, seat, ENTRY_RESULT, "black");
    return match;
}
