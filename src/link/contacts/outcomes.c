/* What the fate of a link teaches about a contact and its addresses. */
#include "src/link/contacts/contacts-private.h"

#include <glib/gi18n.h>

static Contact *take_contact(Contacts *contacts, Link *link)
{
    Contact *contact = contacts_find(contacts, link->contact);
    g_clear_pointer(&link->contact, g_free);
    if (contact)
        contact->handshake_since = 0;
    contacts_review(contacts);
    return contact;
}

/* Somebody else lives at the address, so the contact's other addresses get their turn. */
static void drop_address(Contact *contact, Address *address)
{
    contact_set_placed(contact, contact->linked);
    if (contact_remove_address(contact, address))
        contact->due = time_now();
    else
        contact_back_off(contact, LOSS_SILENCE);
}

gboolean contacts_was_just_typed(Contacts *contacts, const Link *link)
{
    const Contact *contact = contacts_find(contacts, link->contact);
    return contact && contact->typed && contact->tell;
}

void contacts_answered(Contacts *contacts, Link *link)
{
    Contact *contact = take_contact(contacts, link);
    Hex hint = key_hint(&link->peer.key);
    if (contact && contact->typed) {
        contact->answered = hint;
        link->is_expected = contact->tell;
        contact->tell = FALSE;
        contact->failures = 0;
        contact_back_off(contact, LOSS_SILENCE); /* for when the link is lost */
    } else if (contact && strcmp(contact->id, hint.text) != 0) {
        drop_address(contact, link->remote);
    }
}

void contacts_failed(Contacts *contacts, Link *link, gboolean own_key)
{
    Contact *contact = take_contact(contacts, link);
    if (!contact)
        return;
    if (own_key && contact->typed) {
        contact_tell_failure(contact, _("that is this player’s own address"));
        contact->due = NEVER;
    } else if (own_key || (link->loss == LOSS_OTHER_ROOM && contact->addresses->len > 1)) {
        drop_address(contact, link->remote); /* many machines have the same container address */
    } else {
        /* Whatever accepts connections there must not win the next race too. */
        if (contact_remove_address(contact, link->remote))
            contact_add_address(contact, link->remote);
        contact->met |= link->loss != LOSS_SILENCE && link->loss != LOSS_HUNG_UP;
        contact_note_failure(contact, link->loss, link->cause);
    }
}

void contacts_linked(Contacts *contacts, const Key *key, Address *address)
{
    Contact *contact = contacts_obtain(contacts, key_hint(key).text);
    g_clear_pointer(&contact->dial, dial_free);
    contact->known = contact->met = contact->linked = TRUE;
    contact->not_before = 0;
    contact_set_placed(contact, TRUE);
    if (address) {
        contact_add_address(contact, address);
        contact_remove_address(contact, address);
        g_ptr_array_insert(contact->addresses, 0, g_object_ref(address));
    }
    contacts_review(contacts);
}

void contacts_unlinked(Contacts *contacts, const Key *key, Loss loss)
{
    Contact *contact = contacts_obtain(contacts, key_hint(key).text);
    contact->linked = FALSE;
    contact_set_placed(contact, FALSE);
    contact->failures = loss == LOSS_MISBEHAVED ? contact->failures + 1 : 0;
    contact_back_off(contact, loss);
    contacts_review(contacts);
}
