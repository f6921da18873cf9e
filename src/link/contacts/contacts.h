/* Where other players might be, and when to dial them. Addresses from every source are merged by
 * key hint. A contact proves nothing: the handshake says who answered. */
#pragma once

#include "src/common/key.h"
#include "src/link/link.h"

typedef struct Contacts Contacts;

typedef struct {
    /* Starts a handshake on the socket. Returns its link, or NULL. */
    Link *(*connected)(GSocket *socket, gpointer data);
    /* An address that the user has just typed could not be used. `cause` is a clause. */
    void (*typed_failed)(const char *address, const char *cause, gpointer data);
    /* The result of contacts_unreachable is different. */
    void (*changed)(gpointer data);
    /* We have come to have, or no longer have, a link or an address that has yet to fail. */
    void (*placed)(const char *hint, gboolean placed, gpointer data);
} ContactHandlers;

Contacts *contacts_new(const Key *self, const ContactHandlers *handlers, gpointer data);
void contacts_free(Contacts *contacts);

void contacts_stay_on_loopback(Contacts *contacts);

/* From discovery. */
void contacts_found(Contacts *contacts, const char *instance, const char *hint, Address *address);
void contacts_withdrawn(Contacts *contacts, const char *instance);

/* With `tell`, the first failure is reported. It is redialled until it is forgotten. */
void contacts_add_typed(Contacts *contacts, GNetworkAddress *typed, gboolean tell);
void contacts_forget_typed(Contacts *contacts, const char *text);

/* Where an opponent was last time. */
void contacts_add_remembered(Contacts *contacts, const Key *key, Address *address);

/* Somebody's word for it: tried a few times, and never at the cost of another contact. */
void contacts_add_introduced(Contacts *contacts, const Key *key, Address *address);
gboolean contacts_has_address(const Contacts *contacts, const Key *key, Address *address);

/* Whether a link that is not yet up goes to an address that the user has just typed. */
gboolean contacts_was_just_typed(Contacts *contacts, const Link *link);

/* What became of a dialled link: it came up, or else it ended or led back to our own key. */
void contacts_answered(Contacts *contacts, Link *link);
void contacts_failed(Contacts *contacts, Link *link, gboolean own_key);

/* The state of the one link to a key, whoever dialled. `address` is where they listen, or NULL. */
void contacts_linked(Contacts *contacts, const Key *key, Address *address);
void contacts_unlinked(Contacts *contacts, const Key *key, Loss loss);

/* Dials afresh now, even if there seems to be a link. */
void contacts_urge(Contacts *contacts, const Key *key);

/* Forgets every back-off and refusal, as after a change of network. */
void contacts_retry(Contacts *contacts);

/* Whether there is an address for the key that has not had its first try, or is having it. */
gboolean contacts_is_trying(const Contacts *contacts, const Key *key);

/* Whether there are so many that what each link costs matters. */
gboolean contacts_are_a_crowd(const Contacts *contacts);

gboolean contacts_is_placed(const Contacts *contacts, const Key *key); /* see ContactHandlers */

/* The first `digits` of the key of each who is placed, separated by spaces. */
char *contacts_list_placed(const Contacts *contacts, int digits);

/* Of Address, borrowed: one for each service that has not answered. */
GPtrArray *contacts_unreachable(const Contacts *contacts);
