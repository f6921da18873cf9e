/* When each contact is dialled. */
#include "src/common/limits.h"
#include "src/link/contacts/contacts-private.h"

#include <glib/gi18n.h>

enum { INTRODUCED_TRIES = 3, SLOW_HANDSHAKE_MS = 3000 };

static gboolean is_linked(const Contact *contact)
{
    const Contact *player =
        contact->typed ? contacts_find(contact->contacts, contact->answered.text) : contact;
    return player && player->linked;
}

static gboolean is_busy(const Contact *contact)
{
    return contact->dial || contact->handshake_since;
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
    /* In a crowd, one of whom we have heard from others will hear of us likewise, by and by. */
    gboolean hears_late = contact_is_hearsay(contact) && contacts_are_a_crowd(contacts);
    gboolean newcomer = time_now() - contacts->started_at < NEWCOMER_MS && !hears_late;
    gboolean lower = strcmp(contacts->self.text, contact->id) <= 0;
    if (newcomer || lower || contact->typed)
        return 0;
    guint crowd = hears_late ? g_hash_table_size(contacts->table)
                             : contacts_count(contacts, is_untried) - is_untried(contact);
    return MIN(DIAL_COURTESY_MS + crowd * CROWD_COURTESY_MS, LONGEST_COURTESY_MS);
}

void contact_dial_soon(Contact *contact)
{
    contact->due = MIN(contact->due, time_now() + courtesy(contact));
    contacts_review(contact->contacts);
}

void contact_back_off(Contact *contact, Loss loss)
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

void contact_tell_failure(Contact *contact, const char *cause)
{
    Contacts *contacts = contact->contacts;
    if (contact->tell)
        contacts->handlers->typed_failed(contact->id, cause, contacts->data);
    contact->tell = FALSE;
}

void contact_note_failure(Contact *contact, Loss loss, const char *cause)
{
    Contacts *contacts = contact->contacts;
    contact_back_off(contact, loss);
    contact->failures++;
    contact_set_placed(contact, contact->linked);
    contact_tell_failure(contact, cause);
    if (contact_is_hearsay(contact) && contact->failures >= INTRODUCED_TRIES)
        g_hash_table_remove(contacts->table, contact->id);
    else if (contact->failures == 1 && contact->instance)
        contacts->handlers->changed(contacts->data);
    contacts_review(contacts);
}

static void on_dialled(GSocket *socket, const char *cause, gpointer data)
{
    Contact *contact = data;
    Contacts *contacts = contact->contacts;
    Link *link = socket ? contacts->handlers->connected(socket, contacts->data) : NULL;
    g_clear_pointer(&contact->dial, dial_free);
    if (!link) {
        link_debug("cannot reach %s: %s", contact->id, cause ? cause : "closed at once");
        contact_note_failure(contact, LOSS_SILENCE, cause ? cause : _("the connection was closed"));
        return;
    }
    link->contact = g_strdup(contact->id);
    link->wants_introductions = !contact->instance;
    link->asks_to_spread = contact->typed != NULL;
    contact->handshake_since = time_now();
}

static void start_dial(Contact *contact)
{
    link_debug("dialling %s, after %u failures", contact->id, contact->failures);
    contact->due = NEVER;
    contact->dial = dial_new(contact->contacts->loopback_only, on_dialled, contact);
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
    if (contact_is_hearsay(first) != contact_is_hearsay(second))
        return contact_is_hearsay(first) - contact_is_hearsay(second);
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
    guint busy = due ? contacts_count(contacts, is_busy) : 0;
    for (const GSList *item = due; item; item = item->next, busy++)
        if (busy < (contact_is_hearsay(item->data) ? MAX_DIALS / 2 : MAX_DIALS))
            start_dial(item->data);
    contacts->timer = next == NEVER ? 0 : g_timeout_add((guint)(next - now), on_timer, contacts);
    return G_SOURCE_REMOVE;
}

void contacts_review(Contacts *contacts)
{
    g_clear_handle_id(&contacts->timer, g_source_remove);
    contacts->timer = g_timeout_add(0, on_timer, contacts);
}

void contact_start_afresh(Contact *contact)
{
    contact->failures = 0;
    contact->not_before = 0;
    contact_dial_soon(contact);
}

void contacts_urge(Contacts *contacts, const Key *key)
{
    Contact *contact = contacts_find(contacts, key_hint(key).text);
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
        contact_start_afresh(contact);
}
