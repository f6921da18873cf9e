#include "src/link/contacts-private.h"

#include "src/common/limits.h"

#include <glib/gi18n.h>

enum { INTRODUCED_ADDRESSES = 4 };

static void contact_free(gpointer data)
{
    Contact *contact = data;
    g_clear_pointer(&contact->dial, dial_free);
    g_clear_object(&contact->typed);
    g_ptr_array_unref(contact->addresses);
    g_free(contact->id);
    g_free(contact->instance);
    g_free(contact);
}

static void make_room(Contacts *contacts)
{
    const Contact *worst = NULL;
    GHashTableIter iter;
    Contact *contact;
    for (g_hash_table_iter_init(&iter, contacts->table);
         g_hash_table_iter_next(&iter, NULL, (gpointer *)&contact);)
        if (!contact->linked && !contact->typed && (!worst || contact->failures > worst->failures))
            worst = contact;
    if (worst)
        g_hash_table_remove(contacts->table, worst->id);
}

static Contact *obtain(Contacts *contacts, const char *id)
{
    Contact *contact = contacts_find(contacts, id);
    if (contact)
        return contact;
    if (g_hash_table_size(contacts->table) >= MAX_CONTACTS)
        make_room(contacts);

    contact = g_new(Contact, 1);
    *contact = (Contact){
        .contacts = contacts,
        .id = g_strdup(id),
        .addresses = g_ptr_array_new_with_free_func(g_object_unref),
        .due = NEVER,
    };
    g_hash_table_insert(contacts->table, contact->id, contact);
    return contact;
}

static gboolean same_address(gconstpointer a, gconstpointer b)
{
    return address_equal((Address *)a, (Address *)b);
}

static gboolean remove_address(Contact *contact, Address *address)
{
    guint index;
    if (!g_ptr_array_find_with_equal_func(contact->addresses, address, same_address, &index))
        return FALSE;
    g_ptr_array_remove_index(contact->addresses, index);
    return TRUE;
}

static gboolean has_address(const Contact *contact, Address *address)
{
    return g_ptr_array_find_with_equal_func(contact->addresses, address, same_address, NULL);
}

/* Returns whether it is new. */
static gboolean add_address(Contact *contact, Address *address)
{
    if (has_address(contact, address))
        return FALSE;
    if (contact->addresses->len == MAX_ADDRESSES_PER_CONTACT)
        g_ptr_array_remove_index(contact->addresses, MAX_ADDRESSES_PER_CONTACT / 2);
    g_ptr_array_add(contact->addresses, g_object_ref(address));
    if (contact->dial)
        dial_add(contact->dial, address);
    return TRUE;
}

Contacts *contacts_new(const Key *self, const ContactHandlers *handlers, gpointer data)
{
    Contacts *contacts = g_new(Contacts, 1);
    *contacts = (Contacts){
        .self = key_hint(self),
        .handlers = handlers,
        .data = data,
        .table = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, contact_free),
        .started_at = time_now(),
    };
    return contacts;
}

void contacts_free(Contacts *contacts)
{
    g_clear_handle_id(&contacts->timer, g_source_remove);
    g_hash_table_unref(contacts->table);
    g_free(contacts);
}

void contacts_found(Contacts *contacts, const char *instance, const char *hint, Address *address)
{
    Contact *contact = obtain(contacts, hint);
    if (add_address(contact, address))
        contact_dial_soon(contact);
    if (g_strcmp0(contact->instance, instance) == 0)
        return;

    g_free(contact->instance);
    contact->instance = g_strdup(instance);
    contact->met = contact->linked;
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
    Contact *contact = obtain(contacts, text);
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
    Contact *contact = obtain(contacts, key_hint(key).text);
    contact->known = TRUE;
    add_address(contact, address);
    contact_dial_soon(contact);
}

void contacts_add_introduced(Contacts *contacts, const Key *key, Address *address)
{
    Hex hint = key_hint(key);
    if (!contacts_find(contacts, hint.text) &&
        (g_hash_table_size(contacts->table) >= MAX_CONTACTS ||
         contacts_count(contacts, contact_is_hearsay) >= MAX_INTRODUCTIONS))
        return;

    Contact *contact = obtain(contacts, hint.text);
    gboolean news = (contact->addresses->len < INTRODUCED_ADDRESSES || contact->known) &&
                    add_address(contact, address);
    /* One who had quit or changed room is evidently back. */
    if (contact->not_before == NEVER)
        contact_start_afresh(contact);
    else if (news || contact->failures == 0)
        contact_dial_soon(contact);
}

gboolean contacts_has_address(const Contacts *contacts, const Key *key, Address *address)
{
    const Contact *contact = contacts_find(contacts, key_hint(key).text);
    return contact && has_address(contact, address);
}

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
    if (remove_address(contact, address))
        contact->due = time_now();
    else
        contact_back_off(contact, LOSS_SILENCE);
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
        if (remove_address(contact, link->remote))
            add_address(contact, link->remote);
        contact->met |= link->loss != LOSS_SILENCE && link->loss != LOSS_HUNG_UP;
        contact_note_failure(contact, link->loss, link->cause);
    }
}

void contacts_linked(Contacts *contacts, const Key *key, Address *address)
{
    Contact *contact = obtain(contacts, key_hint(key).text);
    g_clear_pointer(&contact->dial, dial_free);
    contact->known = contact->met = contact->linked = TRUE;
    contact->not_before = 0;
    if (address) {
        add_address(contact, address);
        remove_address(contact, address);
        g_ptr_array_insert(contact->addresses, 0, g_object_ref(address));
    }
    contacts_review(contacts);
}

void contacts_unlinked(Contacts *contacts, const Key *key, Loss loss)
{
    Contact *contact = obtain(contacts, key_hint(key).text);
    contact->linked = FALSE;
    contact->failures = loss == LOSS_MISBEHAVED ? contact->failures + 1 : 0;
    contact_back_off(contact, loss);
    contacts_review(contacts);
}

void contacts_stay_on_loopback(Contacts *contacts)
{
    contacts->loopback_only = TRUE;
}

gboolean contacts_is_trying(const Contacts *contacts, const Key *key)
{
    const Contact *contact = contacts_find(contacts, key_hint(key).text);
    return contact && contact->failures == 0 && contact->addresses->len > 0;
}

/* People know each other's IPv4 addresses, if any. */
static Address *plainest_address(const Contact *contact)
{
    for (guint i = 0; i < contact->addresses->len; i++)
        if (g_socket_address_get_family(contact->addresses->pdata[i]) == G_SOCKET_FAMILY_IPV4)
            return contact->addresses->pdata[i];
    return contact->addresses->pdata[0];
}

GPtrArray *contacts_unreachable(const Contacts *contacts)
{
    GPtrArray *found = g_ptr_array_new();
    GHashTableIter iter;
    Contact *contact;
    for (g_hash_table_iter_init(&iter, contacts->table);
         g_hash_table_iter_next(&iter, NULL, (gpointer *)&contact);) {
        if (!contact->instance || contact->failures == 0 || contact->met ||
            contact->addresses->len == 0 || strcmp(contact->id, contacts->self.text) == 0)
            continue;
        g_ptr_array_add(found, plainest_address(contact));
    }
    return found;
}
