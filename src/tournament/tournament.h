/* A tournament as its log leaves it. Only ledger.h changes one. No I/O, and no clock. */
#pragma once

#include "engine/formats/saved.h"
#include "src/common/time.h"
#include "src/tournament/options.h"

/* Players are numbered in the order of their first entry, from 0. */
enum { NOBODY = -1 };

typedef enum { TOURNAMENT_OPEN, TOURNAMENT_RUNNING, TOURNAMENT_FINISHED } TournamentState;

typedef enum { ENTRANT_IN, ENTRANT_WITHDREW, ENTRANT_ABSENT, ENTRANT_REMOVED } EntrantStatus;

typedef struct {
    Key key;
    char name[NAME_CAPACITY];
    char label[NAME_CAPACITY + KEY_HINT_LENGTH + 1]; /* with "#idprefix" if there is a namesake */
    gboolean name_is_fixed; /* by the organiser, so it no longer follows the player's own */
    guint renames;
    int bot;
    gboolean elsewhere; /* entered from another machine than the organiser's */
    EntrantStatus status;
    guint times_entered;
} Entrant;

/* What a result rests on. A later basis may replace an earlier one. */
typedef enum {
    BASIS_PENDING,
    BASIS_FORFEIT, /* somebody did not come */
    BASIS_CLAIM,   /* a record whose result only one player has signed */
    BASIS_RECORD,  /* one that both have signed */
    BASIS_RULING,  /* the organiser's word */
    BASIS_BYE,
} Basis;

/* By seat: the colours that they start with. In a bye, White is NOBODY. */
typedef struct {
    int players[2];
} Pair;

/* One pairing, and what came of it. */
typedef struct PairedGame {
    guint number; /* its place among all of the tournament's, from 0 */
    int round;    /* from 1; in an arena, each batch of pairings is a round */
    Pair pair;
    Basis basis;
    Winner winner;    /* a seat; WINNER_NONE if nobody scores, as in a round robin's bye */
    guint decided_at; /* the index of the last entry that gave or changed it, if the players did not
                       */

    /* Once it has been forfeited, whatever the basis is now. */
    gboolean forfeited, begun;
    Winner by_forfeit;

    /* Once the log has the players' record, whatever the basis; else NULL and zeros. */
    SavedGame *game;
    Hash match;
    gint64 date;       /* in its header */
    guint recorded_at; /* the index of that entry */
    gboolean final;
    gboolean rated;   /* see header_is_rated */
    Winner played;    /* the seat that won in the record */
    gboolean swapped; /* the seats ended with each other's colours */
} PairedGame;

typedef struct Tournament {
    Hash id;
    int rules; /* the format of the first entry, which decides how ties are broken */
    Key organiser;
    char organiser_name[NAME_CAPACITY];
    TournamentOptions options;
    gint64 created, updated; /* Unix time on the organiser's machine */

    TournamentState state;
    gboolean paused;
    int round;     /* the latest; 0 before the first */
    int countdown; /* seconds from the latest round's pairings to its games */
    int rounds;    /* of a Swiss, once it has started; else 0 */

    Milliseconds run; /* since the start and up to the last entry, without pauses */

    GArray *entrants; /* of Entrant */
    GArray *games;    /* of PairedGame */
} Tournament;

static inline const Entrant *tournament_entrant(const Tournament *tournament, int player)
{
    return &g_array_index(tournament->entrants, Entrant, player);
}

static inline const PairedGame *tournament_game(const Tournament *tournament, guint number)
{
    return &g_array_index(tournament->games, PairedGame, number);
}

/* COLOUR_NONE if the player has no part in it. */
static inline Colour paired_game_seat_of(const PairedGame *paired, int player)
{
    return player == NOBODY                               ? COLOUR_NONE
           : paired->pair.players[COLOUR_BLACK] == player ? COLOUR_BLACK
           : paired->pair.players[COLOUR_WHITE] == player ? COLOUR_WHITE
                                                          : COLOUR_NONE;
}

/* Empty for the missing player of a bye. */
static inline const char *paired_game_label(const Tournament *tournament, const PairedGame *paired,
                                            Colour seat)
{
    int player = paired->pair.players[seat];
    return player == NOBODY ? "" : tournament_entrant(tournament, player)->label;
}

/* In half points. */
static inline int paired_game_score(const PairedGame *paired, Colour seat)
{
    return paired->winner == WINNER_DRAW ? 1 : paired->winner == (Winner)seat ? 2 : 0;
}

int tournament_find(const Tournament *tournament, const Key *key); /* or NOBODY */
gboolean tournament_has_in(const Tournament *tournament, const Key *key);
int tournament_count_in(const Tournament *tournament);
guint tournament_count_pending(const Tournament *tournament);

/* Whether a round is over, and any other must wait for the organiser. */
gboolean tournament_awaits_next(const Tournament *tournament);

/* The last that the player was paired in, be it a bye; or NULL. */
const PairedGame *tournament_latest_game(const Tournament *tournament, int player);

const PairedGame *tournament_pending_game(const Tournament *tournament, int player); /* or NULL */

/* Of an arena that has run for that long. */
Milliseconds tournament_time_left(const Tournament *tournament, Milliseconds run);

/* The game as it would stand without the organiser's ruling. */
PairedGame paired_game_without_ruling(const PairedGame *paired);

const char *tournament_state_word(TournamentState state); /* "open", "running", "finished" */
