/* Somebody in the lobby. All text is clean, and none of it is markup. */
#pragma once

#include "src/common/key.h"
#include "src/common/terms.h"
#include "src/common/voucher.h"
#include "src/store/tally.h"

typedef enum { STATUS_FREE, STATUS_WAITING, STATUS_PLAYING, STATUS_DND } Status;

typedef struct Player {
    Key key;
    char *name;
    char *label;    /* what to show and type: the name, with "#idprefix" if it has a namesake */
    char *skeleton; /* see text_skeleton */
    char *sort_key;

    int bot; /* the level of the computer that plays for them; 0 for a person */
    Status status;
    Terms table;         /* while waiting; `game` is NULL for terms that this release cannot play */
    const Game *playing; /* NULL unless they play a game that may be watched; then also: */
    Hash match;
    Key opponent;
    char *opponent_name; /* NULL unless they play a game that is not private */
    Hash watching;       /* zeros unless they watch a game */

    Voucher voucher;
    const Voucher *via; /* that, if they are a guest; else NULL, and so is the next */
    char *host_label;
    gboolean off_screen; /* their browser is silent */

    char *address; /* where they listen, as "host:port" */
    Tally tally;   /* ours against them */
    gboolean verified;
    gboolean muted;
    gboolean new_key; /* a player of this name had another key before, and this is not verified */
} Player;

void player_set_name(Player *player, const char *name);
void player_set_label(Player *player, int digits); /* of the id; 0 for the bare name */
void player_clear(Player *player);
void player_free(gpointer player);

/* One with only a key, a name and a label. */
Player *player_new(const Key *key, const char *name, int digits);

/* The word that the command-line contract and the protocol use. */
const char *status_word(Status status);

/* "Free · you lead 3–2", "Playing Gomoku with Ira", "Guest of Ada · Away from the screen · Free" */
char *player_describe(const Player *player);

/* "you lead 3–2", "level at 1–1, 2 draws"; NULL before the first result. */
char *tally_describe(Tally tally);
