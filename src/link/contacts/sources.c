/* Where addresses come from: discovery, the user, earlier runs and other players. */
#include "src/common/limits.h"
#include "src/link/contacts/contacts-private.h"

enum { INTRODUCED_ADDRESSES = 4 };

void contacts_found(Contacts *contacts, const char *instance, const char *hint, Address *address)
{
    Contact *contact = contacts_obtain(contacts, hint);
    gboolean news = contact_add_address(contact, address);
    if (g_strcmp0(contact->instance, instance) == 0) {
        if (news)
            contact_dial_soon(contact);
        return;
    }

    g_free(contact->instance);
    contact->instance = g_strdup(instance);
    contact->met = contact->linked;
    contact_set_placed(contact, TRUE);
    contact_start_afresh(contact);
}

static gboolean has_instance(gpointer id, gpointer contact, gpointer instance)
{
    return g_strcmp0(((const Contact *)contact)->instance, instance) == 0;
}

void contacts_withdrawn(Contacts *contacts, const char *instance)
{
    Contact *contact = g_hash_table_find(contacts->table, has_instance, (gpointer)instance);
    if (!contact)
        return;
    g_clear_pointer(&contact->instance, g_free);
    if (!contact->known)
        g_hash_table_remove(contacts->table, contact->id);
    contacts->handlers->changed(contacts->data);
    contacts_review(contacts);
}

void contacts_add_typed(Contacts *contacts, GNetworkAddress *typed, gboolean tell)
{
    g_autofree char *text = address_typed_text(typed);
    Contact *contact = contacts_obtain(contacts, text);
    g_set_object(&contact->typed, typed);
    contact->answered.text[0] = '\0';
    contact->tell = tell;
    contact_start_afresh(contact);
}

void contacts_forget_typed(Contacts *contacts, const char *text)
{
    g_hash_table_remove(contacts->table, text);
    contacts_review(contacts);
}

void contacts_add_remembered(Contacts *contacts, const Key *key, Address *address)
{
    Contact *contact = contacts_obtain(contacts, key_hint(key).text);
    contact->known = TRUE;
    contact_add_address(contact, address);
    contact_dial_soon(contact);
}

void contacts_add_introduced(Contacts *contacts, const Key *key, Address *address)
{
    Hex hint = key_hint(key);
    if (!contacts_find(contacts, hint.text) &&
        (g_hash_table_size(contacts->table) >= MAX_CONTACTS ||
         contacts_count(contacts, contact_is_hearsay) >= MAX_INTRODUCTIONS))
        return;

    Contact *contact = contacts_obtain(contacts, hint.text);
    gboolean news = (contact->addresses->len < INTRODUCED_ADDRESSES || contact->known) &&
                    contact_add_address(contact, address);
    if (news && contact->failures == 0)
        contact_set_placed(contact, TRUE);
    /* One who had quit or changed room is evidently back. */
    if (contact->not_before == NEVER)
        contact_start_afresh(contact);
    else if (news || contact->failures == 0)
        contact_dial_soon(contact);
}
