#include "src/link/contacts.h"

#include "src/common/limits.h"
#include "src/link/dial.h"

#include <glib/gi18n.h>

enum { INTRODUCED_TRIES = 3, INTRODUCED_ADDRESSES = 4, SLOW_HANDSHAKE_MS = 3000 };

#define NEVER G_MAXINT64

typedef struct {
    Contacts *contacts;
    char *id;               /* the key hint, or the typed text */
    GNetworkAddress *typed; /* or else: */
    GPtrArray *addresses;   /* the likeliest first */
    Hex answered;           /* the hint of whoever is at a typed address */
    char *instance, *name;  /* while discovery shows it */

    gboolean known; /* we have had a link to it, in this run or the last */
    gboolean met;   /* ...since discovery showed this instance */
    gboolean linked;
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
    Milliseconds started_at;
    guint timer;
};

static void review(Contacts *contacts);

static void contact_free(gpointer data)
{
    Contact *contact = data;
    g_clear_pointer(&contact->dial, dial_free);
    g_clear_object(&contact->typed);
    g_ptr_array_unref(contact->addresses);
    g_free(contact->id);
    g_free(contact->instance);
    g_free(contact->name);
    g_free(contact);
}

static Contact *find(const Contacts *contacts, const char *id)
{
    return id ? g_hash_table_lookup(contacts->table, id) : NULL;
}

static gboolean is_hearsay(const Contact *contact)
{
    return !contact->typed && !contact->known && !contact->instance;
}

static gboolean is_linked(const Contact *contact)
{
    const Contact *player =
        contact->typed ? find(contact->contacts, contact->answered.text) : contact;
    return player && player->linked;
}

static gboolean is_busy(const Contact *contact)
{
    return contact->dial || contact->handshake_since;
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
    Contact *contact = find(contacts, id);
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

static guint count_where(const Contacts *contacts, gboolean (*holds)(const Contact *contact))
{
    guint count = 0;
    GHashTableIter iter;
    Contact *contact;
    for (g_hash_table_iter_init(&iter, contacts->table);
         g_hash_table_iter_next(&iter, NULL, (gpointer *)&contact);)
        count += holds(contact);
    return count;
}

static gboolean is_untried(const Contact *contact)
{
    return !contact->typed && !contact->met && contact->failures == 0;
}

/* The higher key lets the lower dial first, so that one link is made rather than two. When a whole
 * room starts at once everyone is slow, and a short wait would double the work. */
static Milliseconds courtesy(const Contact *contact)
{
    const Contacts *contacts = contact->contacts;
    gboolean newcomer = time_now() - contacts->started_at < NEWCOMER_MS;
    gboolean lower = strcmp(contacts->self.text, contact->id) <= 0;
    if (newcomer || lower || contact->typed)
        return 0;
    guint crowd = count_where(contacts, is_untried) - is_untried(contact);
    return MIN(DIAL_COURTESY_MS + crowd * CROWD_COURTESY_MS, LONGEST_COURTESY_MS);
}

static void dial_soon(Contact *contact)
{
    contact->due = MIN(contact->due, time_now() + courtesy(contact));
    review(contact->contacts);
}

/* Keeps a contact from being dialled for as long as its way of ending calls for. */
static void back_off(Contact *contact, Loss loss)
{
    Milliseconds now = time_now();
    Milliseconds wait = MIN(REDIAL_FIRST_MS << MIN(contact->failures, 8), REDIAL_LONGEST_MS);
    contact->due = now + wait + courtesy(contact);
    if (loss == LOSS_REFUSED || loss == LOSS_FLOODED)
        contact->not_before = now + BAN_MS;
    else if (loss == LOSS_OTHER_ROOM || loss == LOSS_REJECTED ||
             (loss == LOSS_QUIT && !contact->typed))
        contact->not_before = NEVER;
}

static void tell_failure(Contact *contact, const char *cause)
{
    Contacts *contacts = contact->contacts;
    if (contact->tell)
        contacts->handlers->typed_failed(contact->id, cause, contacts->data);
    contact->tell = FALSE;
}

static void note_failure(Contact *contact, Loss loss, const char *cause)
{
    Contacts *contacts = contact->contacts;
    back_off(contact, loss);
    contact->failures++;
    tell_failure(contact, cause);
    if (is_hearsay(contact) && contact->failures >= INTRODUCED_TRIES)
        g_hash_table_remove(contacts->table, contact->id);
    else if (contact->failures == 1 && contact->name)
        contacts->handlers->changed(contacts->data);
    review(contacts);
}

static void on_dialled(GSocket *socket, const char *cause, gpointer data)
{
    Contact *contact = data;
    Contacts *contacts = contact->contacts;
    Link *link = socket ? contacts->handlers->connected(socket, contacts->data) : NULL;
    g_clear_pointer(&contact->dial, dial_free);
    if (!link) {
        note_failure(contact, LOSS_SILENCE, cause ? cause : _("the connection was closed"));
        return;
    }
    link->contact = g_strdup(contact->id);
    link->wants_introductions = !contact->instance;
    link->asks_to_spread = contact->typed != NULL;
    contact->handshake_since = time_now();
}

static void start_dial(Contact *contact)
{
    contact->due = NEVER;
    contact->dial = dial_new(on_dialled, contact);
    if (contact->typed)
        dial_add_typed(contact->dial, contact->typed);
    for (guint i = 0; i < contact->addresses->len; i++)
        dial_add(contact->dial, contact->addresses->pdata[i]);
}

static Milliseconds next_dial_time(const Contact *contact)
{
    if (is_linked(contact) || is_busy(contact) || (!contact->typed && !contact->addresses->len))
        return NEVER;
    return MAX(contact->due, contact->not_before);
}

static gint compare_urgency(gconstpointer a, gconstpointer b)
{
    const Contact *first = a, *second = b;
    if (is_hearsay(first) != is_hearsay(second))
        return is_hearsay(first) - is_hearsay(second);
    return (int)first->failures - (int)second->failures;
}

static gboolean on_timer(gpointer data)
{
    Contacts *contacts = data;
    g_autoptr(GSList) due = NULL;
    Milliseconds now = time_now(), next = NEVER;
    GHashTableIter iter;
    Contact *contact;
    for (g_hash_table_iter_init(&iter, contacts->table);
         g_hash_table_iter_next(&iter, NULL, (gpointer *)&contact);) {
        Milliseconds when = next_dial_time(contact);
        if (when > now)
            next = MIN(next, when);
        else
            due = g_slist_insert_sorted(due, contact, compare_urgency);
    }

    /* One that finds no room gets its turn when a dial ends. */
    guint busy = due ? count_where(contacts, is_busy) : 0;
    for (const GSList *item = due; item; item = item->next, busy++)
        if (busy < (is_hearsay(item->data) ? MAX_DIALS / 2 : MAX_DIALS))
            start_dial(item->data);
    contacts->timer = next == NEVER ? 0 : g_timeout_add((guint)(next - now), on_timer, contacts);
    return G_SOURCE_REMOVE;
}

/* Looks over all contacts on the next turn of the main loop. */
static void review(Contacts *contacts)
{
    g_clear_handle_id(&contacts->timer, g_source_remove);
    contacts->timer = g_timeout_add(0, on_timer, contacts);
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

static void start_afresh(Contact *contact)
{
    contact->failures = 0;
    contact->not_before = 0;
    dial_soon(contact);
}

void contacts_found(Contacts *contacts, const char *instance, const char *hint, const char *name,
                    Address *address)
{
    Contact *contact = obtain(contacts, hint);
    if (add_address(contact, address))
        dial_soon(contact);
    if (g_strcmp0(contact->instance, instance) == 0)
        return;

    g_free(contact->instance);
    g_free(contact->name);
    contact->instance = g_strdup(instance);
    contact->name = g_strdup(name);
    contact->met = contact->linked;
    start_afresh(contact);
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
    g_clear_pointer(&contact->name, g_free);
    if (!contact->known)
        g_hash_table_remove(contacts->table, contact->id);
    contacts->handlers->changed(contacts->data);
    review(contacts);
}

void contacts_add_typed(Contacts *contacts, GNetworkAddress *typed, gboolean tell)
{
    g_autofree char *text = address_typed_text(typed);
    Contact *contact = obtain(contacts, text);
    g_set_object(&contact->typed, typed);
    contact->answered.text[0] = '\0';
    contact->tell = tell;
    start_afresh(contact);
}

void contacts_forget_typed(Contacts *contacts, const char *text)
{
    g_hash_table_remove(contacts->table, text);
    review(contacts);
}

void contacts_add_remembered(Contacts *contacts, const Key *key, Address *address)
{
    Contact *contact = obtain(contacts, key_hint(key).text);
    contact->known = TRUE;
    add_address(contact, address);
    dial_soon(contact);
}

void contacts_add_introduced(Contacts *contacts, const Key *key, Address *address)
{
    Hex hint = key_hint(key);
    if (!find(contacts, hint.text) && (g_hash_table_size(contacts->table) >= MAX_CONTACTS ||
                                       count_where(contacts, is_hearsay) >= MAX_INTRODUCTIONS))
        return;

    Contact *contact = obtain(contacts, hint.text);
    gboolean news = (contact->addresses->len < INTRODUCED_ADDRESSES || contact->known) &&
                    add_address(contact, address);
    /* One who had quit or changed room is evidently back. */
    if (contact->not_before == NEVER)
        start_afresh(contact);
    else if (news || contact->failures == 0)
        dial_soon(contact);
}

gboolean contacts_has_address(const Contacts *contacts, const Key *key, Address *address)
{
    const Contact *contact = find(contacts, key_hint(key).text);
    return contact && has_address(contact, address);
}

static Contact *take_contact(Contacts *contacts, Link *link)
{
    Contact *contact = find(contacts, link->contact);
    g_clear_pointer(&link->contact, g_free);
    if (contact)
        contact->handshake_since = 0;
    review(contacts);
    return contact;
}

/* Somebody else lives at the address, so the contact's other addresses get their turn. */
static void drop_address(Contact *contact, Address *address)
{
    if (remove_address(contact, address))
        contact->due = time_now();
    else
        back_off(contact, LOSS_SILENCE);
}

void contacts_answered(Contacts *contacts, Link *link)
{
    Contact *contact = take_contact(contacts, link);
    Hex hint = key_hint(&link->peer.key);
    if (contact && contact->typed) {
        contact->answered = hint;
        contact->tell = FALSE;
        contact->failures = 0;
        back_off(contact, LOSS_SILENCE); /* for when the link is lost */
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
        tell_failure(contact, _("that is this player’s own address"));
        contact->due = NEVER;
    } else if (own_key || (link->loss == LOSS_OTHER_ROOM && contact->addresses->len > 1)) {
        drop_address(contact, link->remote); /* many machines have the same container address */
    } else {
        /* Whatever accepts connections there must not win the next race too. */
        if (remove_address(contact, link->remote))
            add_address(contact, link->remote);
        contact->met |= link->loss != LOSS_SILENCE && link->loss != LOSS_HUNG_UP;
        note_failure(contact, link->loss, link->cause);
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
    review(contacts);
}

void contacts_unlinked(Contacts *contacts, const Key *key, Loss loss)
{
    Contact *contact = obtain(contacts, key_hint(key).text);
    contact->linked = FALSE;
    contact->failures = loss == LOSS_MISBEHAVED ? contact->failures + 1 : 0;
    back_off(contact, loss);
    review(contacts);
}

void contacts_urge(Contacts *contacts, const Key *key)
{
    Contact *contact = find(contacts, key_hint(key).text);
    Milliseconds now = time_now();
    if (!contact || !contact->addresses->len || contact->not_before > now ||
        (contact->handshake_since && now - contact->handshake_since < SLOW_HANDSHAKE_MS))
        return;
    g_clear_pointer(&contact->dial, dial_free);
    start_dial(contact);
}

void contacts_retry(Contacts *contacts)
{
    GHashTableIter iter;
    Contact *contact;
    for (g_hash_table_iter_init(&iter, contacts->table);
         g_hash_table_iter_next(&iter, NULL, (gpointer *)&contact);)
        start_afresh(contact);
}

GPtrArray *contacts_unreachable(const Contacts *contacts)
{
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    GHashTableIter iter;
    Contact *contact;
    for (g_hash_table_iter_init(&iter, contacts->table);
         g_hash_table_iter_next(&iter, NULL, (gpointer *)&contact);)
        if (contact->instance && contact->failures > 0 && !contact->met &&
            strcmp(contact->id, contacts->self.text) != 0 && contact->name)
            g_ptr_array_add(names, g_strdup(contact->name));
    return names;
}
