/* Who is inside and who asks to come back, as the server tells it. */
#include "src/app/guests/guests-private.h"

#include "src/app/roster/roster.h"
#include "src/common/text.h"

#include <glib/gi18n.h>

static void guest_free(gpointer data)
{
    Guest *guest = data;
    player_clear(&guest->player);
    g_free(guest->id);
    g_free(guest);
}

static void returning_free(gpointer data)
{
    ReturningGuest *guest = data;
    g_free(guest->name);
    g_free(guest->number);
    g_free(guest);
}

void list_init(Guests *guests)
{
    guests->inside = g_ptr_array_new_with_free_func(guest_free);
    guests->returning = g_ptr_array_new_with_free_func(returning_free);
}

static char *name_in(const json_t *object, const char *field)
{
    const char *text = json_get_text(object, field);
    return text_force_name(text ? text : "");
}

static Guest *read_guest(const json_t *object)
{
    Guest *guest = g_new(Guest, 1);
    *guest = (Guest){.id = name_in(object, "id"),
                     .connected = json_get_flag(object, "connected"),
                     .busy = json_get_flag(object, "busy")};
    if (!json_get_hex(object, "key", &guest->player.key, KEY_SIZE))
        memcpy(&guest->player.key, hash_of(guest->id, strlen(guest->id)).bytes, KEY_SIZE);
    g_autofree char *name = name_in(object, "name");
    player_set_name(&guest->player, name);
    return guest;
}

static void label(const GPtrArray *inside, Player *player)
{
    int digits = strchr(player->name, '#') ? LABEL_DIGITS : 0;
    for (guint i = 0; i < inside->len; i++) {
        const Player *other = inside->pdata[i];
        if (other != player && g_str_equal(other->skeleton, player->skeleton))
            digits =
                MAX(MAX(digits, LABEL_DIGITS), key_shared_digits(&player->key, &other->key) + 1);
    }
    player_set_label(player, digits);
}

static gint compare_names(gconstpointer a, gconstpointer b)
{
    return strcmp((*(const Player *const *)a)->sort_key, (*(const Player *const *)b)->sort_key);
}

static const ReturningGuest *find_number(const GPtrArray *returning, const char *number)
{
    for (guint i = 0; i < returning->len; i++)
        if (g_str_equal(((const ReturningGuest *)returning->pdata[i])->number, number))
            return returning->pdata[i];
    return NULL;
}

static void tell_of_returning(Guests *guests, const GPtrArray *before)
{
    for (guint i = 0; i < guests->returning->len; i++) {
        const ReturningGuest *guest = guests->returning->pdata[i];
        if (!find_number(before, guest->number))
            events_emit(guests->events,
                        (Event){EVENT_RETURNING, .name = guest->name, .word = guest->number},
                        _("%s asks to come back, with the number %s."), guest->name, guest->number);
    }
}

void list_read(Guests *guests, const json_t *message)
{
    g_autoptr(GPtrArray) before = guests->returning;
    g_ptr_array_unref(guests->inside);
    list_init(guests);

    size_t index;
    const json_t *object;
    json_array_foreach(json_object_get(message, "guests"), index, object)
        g_ptr_array_add(guests->inside, read_guest(object));
    g_ptr_array_sort(guests->inside, compare_names);
    for (guint i = 0; i < guests->inside->len; i++)
        label(guests->inside, guests->inside->pdata[i]);

    json_array_foreach(json_object_get(message, "asking"), index, object)
    {
        ReturningGuest guest = {name_in(object, "name"), name_in(object, "number")};
        g_ptr_array_add(guests->returning, g_memdup2(&guest, sizeof guest));
    }
    tell_of_returning(guests, before);
}

const GPtrArray *guests_inside(Guests *guests)
{
    return guests->inside;
}

const Guest *guests_find(Guests *guests, const char *name, GError **error)
{
    return (const Guest *)roster_resolve(guests->inside, name, error);
}

guint guests_count_present(Guests *guests)
{
    guint count = 0;
    for (guint i = 0; i < guests->inside->len; i++) {
        const Guest *guest = guests->inside->pdata[i];
        count += guest->connected || roster_player(guests->roster, &guest->player.key);
    }
    return count;
}

guint guests_count_busy(Guests *guests)
{
    guint count = 0;
    for (guint i = 0; i < guests->inside->len; i++)
        count += ((const Guest *)guests->inside->pdata[i])->busy;
    return count;
}

gboolean guests_rename(Guests *guests, const Guest *guest, const char *name, GError **error)
{
    g_autofree char *clean = text_to_name(name, error);
    if (!clean || !settings_check_unlocked(guests->settings, SETTING_NAME, error))
        return FALSE;
    door_process_send(guests->door,
                      json_pack("{ss ss ss}", "type", "rename", "id", guest->id, "name", clean));
    return TRUE;
}

void guests_remove(Guests *guests, const Guest *guest)
{
    door_process_send(guests->door, json_pack("{ss ss}", "type", "remove", "id", guest->id));
}

const GPtrArray *guests_returning(Guests *guests)
{
    return guests->returning;
}

void guests_readmit(Guests *guests, const ReturningGuest *guest, gboolean allow)
{
    door_process_send(guests->door, json_pack("{ss ss sb}", "type", "readmit", "number",
                                              guest->number, "allow", allow));
}
