/* The state of Guests, and what its files ask of each other. */
#pragma once

#include "src/app/guests/awake.h"
#include "src/app/guests/door-process.h"
#include "src/app/guests/folder.h"
#include "src/app/guests/guests.h"
#include "src/common/time.h"

/* Of the profile's settings. */
#define GUESTS_GROUP "guests"

struct Guests {
    Events *events;
    Settings *settings;
    Network *network;
    Roster *roster;
    Games *games;
    Address *listen; /* NULL for all addresses */

    GuestsFolder *folder; /* NULL until it is needed */
    DoorProcess *door;    /* NULL unless the server runs, or is ending */
    int port;             /* 0 unless it listens */
    json_t *host;         /* what it was last told of this player */
    gulong follower;
    int crashes; /* in quick succession */
    Milliseconds crashed_at;
    gboolean expected; /* guests were inside, and the server has yet to say who */
    Awake *awake;

    char *code;     /* NULL while the door is shut */
    gboolean asked; /* the user waits to be shown the invitation */
    GPtrArray *networks;
    char *interfaces; /* from which those were listed, spelt out */
    const GuestNetwork *chosen;
    char *address;   /* the last that was chosen, even if it has gone */
    gboolean loaded; /* somebody has got the page since then */
    Invitation invitation;
    guint overdue_timer;

    GPtrArray *inside, *returning;
};

/* invitation.c */
void invitation_update(Guests *guests);
void invitation_note_loaded(Guests *guests);
void invitation_clear(Guests *guests);

/* list.c */
void list_read(Guests *guests, const json_t *message); /* NULL empties it */
void list_init(Guests *guests);
