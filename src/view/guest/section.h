/* A section of a guest's screen: its own state, its snapshot, and its local requests. */
#pragma once

#include "src/common/event.h"
#include "src/view/card.h"

/* A page fills the screen. A sheet lies over it, one at a time. */
typedef struct {
    const char *page;  /* "lobby", "play", "tournament", "games" or "chat" */
    const char *sheet; /* "terms", "player", "profile", "rules", or NULL */
} GuestPlace;

/* What a section's functions are given. */
typedef struct {
    Pool *pool;
    gpointer state;               /* the section's own */
    GuestPlace *place;            /* they may change it, to literals; a new page shuts the sheet */
    const char *const *arguments; /* of a request: MAX_ARGUMENTS, empty if left out; untrusted */
    json_t *answer;               /* a request may set it */
    GError **error;
} GuestCall;

typedef struct {
    const char *name;
    gboolean (*run)(GuestCall *call);
} GuestAction;

typedef struct {
    const char *name; /* in the snapshot; it is on show while this is the page or the sheet */
    gboolean always;  /* or else at all times */

    gsize state_size; /* it starts as zeros */
    void (*clear)(gpointer state);

    json_t *(*json)(GuestCall *call);
    const GuestAction *actions; /* ends with an empty row */
    void (*event)(GuestCall *call, const Event *event);
} GuestSection; /* only the name and json() are needed */

/* A local request that stands for a command gives that command's reply as its answer. */
gboolean guest_call_command(GuestCall *call, Request request);

/* For a request that no button makes, or whose button has gone. Returns FALSE. */
gboolean guest_refuse(GError **error);

/* Reads a player as pool_player writes one. */
gboolean guest_read_player(const char *argument, Key *key, GError **error);

/* As JSON: a plain local button; and a switch, which `flip` turns the other way. */
json_t *guest_button_json(Pool *pool, const char *label, Request request);
json_t *guest_switch_json(const Button *flip, gboolean on, const char *detail);
