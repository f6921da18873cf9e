/* A caller is a browser at the other end of one sealed channel, whether it has been let in or not.
 * Each request that opens gets one response: at once, or later if the caller holds it. */
#pragma once

#include "ui/web/server/logic/seal.h"
#include "ui/web/server/logic/world.h"

typedef struct Guest Guest;

enum { TAB_SIZE = 16, NUMBER_DIGITS = 4 };

/* A request that has opened. */
typedef struct {
    HttpRequest *request;
    guint64 counter;
} Knock;

/* What a page says of itself when it joins or resumes. */
typedef struct {
    guint8 id[TAB_SIZE];
    char language[8];
} Tab;

typedef struct {
    const World *world;
    guint8 id[CHANNEL_ID_SIZE];
    char *address;
    Seal seal;
    Tab tab;
    Milliseconds heard_at;
    Knock held; /* its request is NULL if there is none */
    Milliseconds held_at;

    Guest *guest;     /* while it is inside */
    json_t *standing; /* how its last try to get in stands; said again if it asks again */
    char *asks_for;   /* the id of the guest whom it waits to be readmitted as */
    char number[NUMBER_DIGITS + 1];
} Caller;

/* These take the message. */
void caller_respond(const Caller *caller, Knock knock, json_t *message);
void caller_set_standing(Caller *caller, json_t *message); /* also answers what it holds */

void caller_respond_standing(const Caller *caller, Knock knock);
void caller_refuse(const Caller *caller, Knock knock, const char *reason);
void caller_slow_down(const Caller *caller, Knock knock);

/* It is no longer inside, nor waiting to be. */
void caller_dismiss(Caller *caller, const char *reason);

/* One request is held at a time, and for POLL_HOLD_MS at most; it is then told "nothing". */
void caller_hold(Caller *caller, Knock knock);
void caller_release(Caller *caller, const char *text);

typedef struct {
    const World *world;
    GPtrArray *all; /* of Caller, oldest first */
} Callers;

Callers *callers_new(const World *world);
void callers_free(Callers *callers);

/* An old caller that is not inside may have to make way. */
Caller *callers_add(Callers *callers, const char *address, const Seal *seal);
Caller *callers_find(const Callers *callers, const guint8 *id);

/* Answers what has been held long enough, and drops those outside who have gone quiet. */
void callers_tick(Callers *callers);
