/* What a host sees: the invitation, and the guests. For the owner alone, since it has the code. */
#pragma once

#include "src/view/card.h"
#include "src/view/invite/qr.h"

/* Local requests. Those to rename and remove take a guest. */
#define SHOW_INVITATION "invite"
#define ASK_TO_RENAME_GUEST "invite.rename"
#define ASK_TO_REMOVE_GUEST "invite.remove"
#define ASK_TO_DISMISS_GUESTS "invite.dismiss"
#define SHOW_POSTER "invite.full-screen"

/* What guests need to come in. */
typedef struct {
    const char *url, *address, *code; /* `code` is as in the URL */
    const char *words;                /* the code, to be read out */
    const char *audience;             /* "Phones, tablets and laptops on School Wi-Fi" */
    const char *or_type;              /* between the QR code and the address */
    const char *code_line;            /* "Code: bakod timus" */
    const char *spoken;
    QrCode qr;
} Poster;

/* NULL unless guests can come in. */
const Poster *invite_poster(Pool *pool);

typedef struct {
    const Poster *poster;
    const char *notice;     /* why there is none */
    const Button *networks; /* on which guests could be invited; none if there is no choice */
    guint network_count, network_chosen;
    const char *advice; /* likely causes, one to a line, if nobody has loaded the page */

    Cards returning;
    const char *waiting; /* how many those are, or NULL */
    Button readmit_all;
    const char *heading; /* "3 guests"; NULL if there are none */
    Cards guests;
    const char *footnote;
    Button dismiss;

    Button full_screen, new_code, door;
} InviteView;

const InviteView *invite_view(Pool *pool);
json_t *invite_view_json(const InviteView *view);

/* For the header bar and the empty lobby. There is none where guests are turned off. */
Button invite_button(Pool *pool);

/* For the status line: "door open · 3 guests". NULL if the door is shut and nobody is inside. */
const char *invite_status(Pool *pool);

/* Why the computer should not go to sleep; NULL if it may. */
const char *invite_reason_to_stay_awake(Pool *pool);

/* For the lobby: one card for all who ask to come back. */
void invite_cards_add(Pool *pool, Cards *cards);
