/* The table of contacts, and the addresses of each. */
#include "src/link/contacts/contacts-private.h"

#include "src/common/limits.h"

enum { CROWD = 8 };

Contact *contacts_find(const Contacts *contacts, const char *id)
{
    return id ? g_hash_table_lookup(contacts->table, id) : NULL;
}

gboolean contact_is_hearsay(const Contact *contact)
{
    return !contact->typed && !contact->known && !contact->instance;
}

guint contacts_count(const Contacts *contacts, gboolean (*holds)(const Contact *contact))
{
    guint count = 0;
    GHashTableIter iter;
    Contact *contact;
    for (g_hash_table_iter_init(&iter, contacts->table);
         g_hash_table_iter_next(&iter, NULL, (gpointer *)&contact);)
        count += holds(contact);
    return count;
}

void contact_set_placed(Contact *contact, gboolean placed)
{
    const Contacts *contacts = contact->contacts;
    if (contact->typed || contact->placed == placed)
        return;
    contact->placed = placed;
    contacts->handlers->placed(contact->id, placed, contacts->data);
}

static void contact_free(gpointer data)
{
    Contact *contact = data;
    contact_set_placed(contact, FALSE);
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

Contact *contacts_obtain(Contacts *contacts, const char *id)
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

gboolean contact_remove_address(Contact *contact, Address *address)
{
    guint index;
    if (!g_ptr_array_find_with_equal_func(contact->addresses, address, same_address, &index))
        return FALSE;
    g_ptr_array_remove_index(contact->addresses, index);
    return TRUE;
}

gboolean contact_has_address(const Contact *contact, Address *address)
{
    return g_ptr_array_find_with_equal_func(contact->addresses, address, same_address, NULL);
}

gboolean contact_add_address(Contact *contact, Address *address)
{
    if (contact_has_address(contact, address))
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

gboolean contacts_has_address(const Contacts *contacts, const Key *key, Address *address)
{
    const Contact *contact = contacts_find(contacts, key_hint(key).text);
    return contact && contact_has_address(contact, address);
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

gboolean contacts_are_a_crowd(const Contacts *contacts)
{
    return g_hash_table_size(contacts->table) > CROWD;
}

gboolean contacts_is_placed(const Contacts *contacts, const Key *key)
{
    const Contact *contact = contacts_find(contacts, key_hint(key).text);
    return contact && contact->placed;
}

char *contacts_list_placed(const Contacts *contacts, int digits)
{
    GString *list = g_string_new(NULL);
    GHashTableIter iter;
    Contact *contact;
    for (g_hash_table_iter_init(&iter, contacts->table);
         g_hash_table_iter_next(&iter, NULL, (gpointer *)&contact);)
        if (contact->placed)
            g_string_append_len(g_string_append(list, list->len ? " " : ""), contact->id, digits);
    return g_string_free(list, FALSE);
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
