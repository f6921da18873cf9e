#include "ui/web/server/logic/house.h"

#include "src/common/text.h"
#include "ui/web/server/logic/limits.h"

#include <glib/gi18n.h>

House *house_new(const World *world, const char *folder)
{
    House *house = g_new(House, 1);
    *house = (House){
        .world = world,
        .folder = g_strdup(folder),
        .guests = g_ptr_array_new_with_free_func((GDestroyNotify)guest_free),
        .presence = g_string_new(NULL),
    };
    g_autoptr(GPtrArray) damaged = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GArray) entries = book_load(folder, damaged);
    for (guint i = 0; i < entries->len; i++)
        g_ptr_array_add(house->guests,
                        guest_new(world, house->folder, g_array_index(entries, BookEntry, i)));
    for (guint i = 0; i < damaged->len; i++) {
        g_autofree char *text = g_strdup_printf(
            _("%s is damaged, so that guest cannot come back. Delete it to erase their games."),
            (const char *)damaged->pdata[i]);
        world_warn(world, text);
    }
    return house;
}

void house_free(House *house)
{
    g_ptr_array_unref(house->guests);
    g_string_free(house->presence, TRUE);
    json_decref(house->host);
    g_free(house->folder);
    g_free(house);
}

Guest *house_find(const House *house, const char *id)
{
    for (guint i = 0; i < house->guests->len; i++) {
        Guest *guest = house->guests->pdata[i];
        if (g_strcmp0(guest->entry.id, id) == 0)
            return guest;
    }
    return NULL;
}

Guest *house_find_token(const House *house, const Hash *token)
{
    Hash hash = hash_of(token, sizeof *token);
    for (guint i = 0; i < house->guests->len; i++) {
        Guest *guest = house->guests->pdata[i];
        if (!guest->forgotten && hash_equal(&guest->entry.token_hash, &hash))
            return guest;
    }
    return NULL;
}

static gboolean looks_like(const char *name, const char *skeleton)
{
    g_autofree char *own = text_skeleton(name);
    return g_str_equal(own, skeleton);
}

/* 0 if whoever gives that name cannot mean this guest. */
static int likelihood(const Guest *guest, const char *skeleton)
{
    gboolean has_it = looks_like(guest->entry.name, skeleton);
    if (guest->forgotten || (!has_it && !looks_like(guest->entry.typed, skeleton)))
        return 0;
    return guest->connected ? 1 : 2 + has_it;
}

Guest *house_find_name(const House *house, const char *name)
{
    g_autofree char *skeleton = text_skeleton(name);
    Guest *best = NULL;
    int most = 0;
    for (guint i = 0; i < house->guests->len; i++) {
        Guest *guest = house->guests->pdata[i];
        int likely = likelihood(guest, skeleton);
        if (likely > most || (best && likely == most && guest->entry.seen > best->entry.seen)) {
            best = guest;
            most = likely;
        }
    }
    return best;
}

static gboolean has_been_idle(const Guest *guest, Milliseconds span)
{
    return guest->entry.inside && !guest->busy && world_now(guest->world) - guest->heard_at >= span;
}

gboolean house_make_room(House *house)
{
    Guest *idlest = NULL;
    int inside = 0;
    for (guint i = 0; i < house->guests->len; i++) {
        Guest *guest = house->guests->pdata[i];
        inside += guest->entry.inside;
        if (has_been_idle(guest, MAKE_ROOM_MS) && (!idlest || guest->heard_at < idlest->heard_at))
            idlest = guest;
    }
    if (inside >= MAX_GUESTS && idlest)
        guest_end(idlest);
    return inside < MAX_GUESTS || idlest;
}

/* So that a browser which joins again and again pushes out its own guests, and no one's games. */
static gboolean has_less_to_lose(const BookEntry *a, const BookEntry *b)
{
    return a->played == b->played ? a->seen < b->seen : b->played;
}

Guest *house_add(House *house, const char *name, const char *typed)
{
    Guest *first_to_go = NULL;
    int kept = 0;
    for (guint i = 0; i < house->guests->len; i++) {
        Guest *guest = house->guests->pdata[i];
        kept += !guest->forgotten;
        if (!guest->forgotten && !guest->entry.inside &&
            (!first_to_go || has_less_to_lose(&guest->entry, &first_to_go->entry)))
            first_to_go = guest;
    }
    if (kept >= MAX_KEPT_GUESTS && first_to_go)
        guest_forget(first_to_go, "removed");

    Guest *guest = guest_new(house->world, house->folder, book_entry_new(name, typed));
    g_ptr_array_add(house->guests, guest);
    return guest;
}

void house_set_host(House *house, json_t *host)
{
    json_decref(house->host);
    house->host = json_incref(host);
    for (guint i = 0; i < house->guests->len; i++)
        guest_tell(house->guests->pdata[i], json_pack("{ss sO?}", "type", "host", "host", host));
}

void house_dismiss(House *house)
{
    for (guint i = 0; i < house->guests->len; i++) {
        Guest *guest = house->guests->pdata[i];
        if (guest->entry.inside)
            guest_end(guest);
    }
}

void house_tick(House *house)
{
    Milliseconds now = world_now(house->world);
    for (guint i = 0; i < house->guests->len; i++) {
        Guest *guest = house->guests->pdata[i];
        if (guest->connected && now - guest->heard_at >= BROWSER_SILENCE_MS) {
            guest->connected = FALSE;
            guest->refreshing = FALSE;
            mailbox_drop_news(guest->mailbox);
        }
        if (guest->save_at && now >= guest->save_at)
            guest_save(guest);
        if (has_been_idle(guest, GUEST_IDLE_MS))
            guest_end(guest);
    }
}

static gboolean presence_has_changed(House *house)
{
    g_autoptr(GString) presence = g_string_new(NULL);
    for (guint i = 0; i < house->guests->len; i++) {
        const Guest *guest = house->guests->pdata[i];
        if (guest_is_running(guest))
            g_string_append_c(g_string_append(presence, guest->entry.id),
                              guest->connected ? '+' : '-');
    }
    gboolean changed = !g_string_equal(presence, house->presence);
    g_string_assign(house->presence, presence->str);
    return changed;
}

void house_tell_presence(House *house)
{
    if (!presence_has_changed(house))
        return;
    Milliseconds now = world_now(house->world);
    g_autoptr(json_t) spans = json_array();
    for (guint i = 0; i < house->guests->len; i++) {
        const Guest *guest = house->guests->pdata[i];
        if (guest_is_running(guest))
            json_array_append_new(
                spans, json_integer(guest->connected ? 0 : MAX(1, now - guest->heard_at)));
    }
    for (guint i = 0, own = 0; i < house->guests->len; i++)
        if (guest_is_running(house->guests->pdata[i]))
            guest_tell(house->guests->pdata[i], json_pack("{ss sO si}", "type", "presence",
                                                          "silent_for", spans, "own", (int)own++));
    world_tell_host(house->world, json_pack("{ss sO}", "type", "presence", "silent_for", spans));
}

void house_settle(House *house)
{
    for (guint i = house->guests->len; i-- > 0;) {
        Guest *guest = house->guests->pdata[i];
        guest_deliver(guest);
        if (guest->forgotten && !guest->process)
            g_ptr_array_remove_index(house->guests, i);
    }
    house_tell_presence(house);
}

json_t *house_json(const House *house)
{
    json_t *list = json_array();
    for (guint i = 0; i < house->guests->len; i++) {
        const Guest *guest = house->guests->pdata[i];
        if (guest->entry.inside)
            json_array_append_new(list,
                                  json_pack("{ss ss ss? sb sb}", "id", guest->entry.id, "name",
                                            guest->entry.name, "key", guest->key, "connected",
                                            guest->connected, "busy", guest->busy));
    }
    return list;
}
