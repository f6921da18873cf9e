/* One guest: their player process, and what passes between it and their browser. */
#pragma once

#include "src/common/bucket.h"
#include "ui/web/server/logic/book.h"
#include "ui/web/server/logic/caller.h"
#include "ui/web/server/logic/mailbox.h"

struct Guest {
    const World *world;
    const char *folder; /* the door's */
    BookEntry entry;
    Milliseconds save_at; /* 0 unless a new name waits: a guest must not keep the disk busy */
    char *key;            /* NULL until the player has said */
    gboolean busy;

    Process *process;
    gboolean ending;          /* the process has been asked to */
    gboolean forgotten;       /* and the profile is erased when it has */
    Milliseconds start_after; /* a player that has failed is not started again at once */
    int failures;             /* since it last reported */
    int unanswered;

    Caller *caller;   /* the newest to have proved the token, or NULL */
    Mailbox *mailbox; /* of that tab and this process */
    gboolean refreshing;
    gboolean connected;
    Milliseconds heard_at;
    Bucket commands, polls;
};

/* Takes the entry's names. */
Guest *guest_new(const World *world, const char *folder, BookEntry entry);
void guest_free(Guest *guest);

/* Their player takes messages. */
gboolean guest_is_running(const Guest *guest);

/* Takes the message, and drops it unless the player is running. */
void guest_tell(Guest *guest, json_t *message);

/* Warns the host if it fails. */
gboolean guest_save(Guest *guest);

/* `host` is what the host tells every player. */
gboolean guest_start(Guest *guest, json_t *host, const char *language);

/* Takes its last message, if there is to be one. */
void guest_end_player(Guest *guest, json_t *last);

/* After either they are no longer inside. After the first, their token can bring them back. */
void guest_end(Guest *guest);
void guest_forget(Guest *guest, const char *reason);

/* Makes the caller this running guest, in the place of any other. */
void guest_attach(Guest *guest, Caller *caller);
void guest_detach(Guest *guest, const char *reason);

void guest_poll(Guest *guest, Knock knock, const json_t *request);
void guest_command(Guest *guest, Knock knock, const json_t *request);

/* With NULL, the process has ended. */
void guest_hear_player(Guest *guest, json_t *message);

/* Answers the held poll if there is mail. */
void guest_deliver(Guest *guest);
