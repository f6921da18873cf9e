/* The state of the Contacts, and what their files ask of each other. */
#pragma once

#include "src/link/contacts/contacts.h"
#include "src/link/contacts/dial.h"

#define NEVER G_MAXINT64

typedef struct {
    Contacts *contacts;
    char *id;               /* the key hint, or the typed text */
    GNetworkAddress *typed; /* or else: */
    GPtrArray *addresses;   /* the likeliest first */
    Hex answered;           /* the hint of whoever is at a typed address */
    char *instance;         /* while discovery shows it */

    gboolean known; /* we have had a link to it, in this run or the last */
    gboolean met;   /* ...since discovery showed this instance */
    gboolean linked;
    gboolean placed; /* see ContactHandlers */
    gboolean tell;
    guint failures;
    Milliseconds due;        /* when to dial next */
    Milliseconds not_before; /* after a refusal */
    Dial *dial;
    Milliseconds handshake_since; /* 0 unless one that we dialled is under way */
} Contact;

struct Contacts {
    Hex self;
    const ContactHandlers *handlers;
    gpointer data;
    GHashTable *table; /* of Contact, by id */
    gboolean loopback_only;
    Milliseconds started_at;
    guint timer;
};

/* contacts.c */
Contact *contacts_find(const Contacts *contacts, const char *id); /* or NULL */
Contact *contacts_obtain(Contacts *contacts, const char *id);
guint contacts_count(const Contacts *contacts, gboolean (*holds)(const Contact *contact));
gboolean contact_is_hearsay(const Contact *contact);
gboolean contact_has_address(const Contact *contact, Address *address);
void contact_set_placed(Contact *contact, gboolean placed);

/* These two return whether that changed anything. */
gboolean contact_add_address(Contact *contact, Address *address);
gboolean contact_remove_address(Contact *contact, Address *address);

/* redial.c. Looks over all contacts on the next turn of the main loop. */
void contacts_review(Contacts *contacts);

void contact_dial_soon(Contact *contact);
void contact_start_afresh(Contact *contact);

/* Keeps a contact from being dialled for as long as its way of ending calls for. */
void contact_back_off(Contact *contact, Loss loss);

void contact_tell_failure(Contact *contact, const char *cause);
void contact_note_failure(Contact *contact, Loss loss, const char *cause); /* it may free it */
