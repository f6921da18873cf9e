#include "ui/web/server/logic/caller.h"

#include "ui/web/server/logic/limits.h"

#include <sodium.h>
#include <string.h>

static const char nothing[] = "{\"type\":\"nothing\"}";

static void respond_text(const Caller *caller, Knock knock, const char *text)
{
    caller->world->respond(knock.request, STATUS_OK,
                           seal_close(&caller->seal.down, knock.counter, text));
}

void caller_respond(const Caller *caller, Knock knock, json_t *message)
{
    g_autofree char *text = json_write(message, JSON_COMPACT);
    json_decref(message);
    respond_text(caller, knock, text);
}

static json_t *refusal(const char *reason)
{
    return json_pack("{ss ss}", "type", "refused", "reason", reason);
}

void caller_refuse(const Caller *caller, Knock knock, const char *reason)
{
    caller_respond(caller, knock, refusal(reason));
}

void caller_respond_standing(const Caller *caller, Knock knock)
{
    caller_respond(caller, knock,
                   caller->standing ? json_incref(caller->standing) : refusal("again"));
}

void caller_slow_down(const Caller *caller, Knock knock)
{
    caller->world->respond(knock.request, STATUS_SLOW, NULL);
}

void caller_release(Caller *caller, const char *text)
{
    if (caller->held.request)
        respond_text(caller, caller->held, text);
    caller->held.request = NULL;
}

void caller_hold(Caller *caller, Knock knock)
{
    caller_release(caller, nothing);
    caller->held = knock;
    caller->held_at = world_now(caller->world);
}

void caller_set_standing(Caller *caller, json_t *message)
{
    json_decref(caller->standing);
    caller->standing = message;
    g_autofree char *text = json_write(message, JSON_COMPACT);
    caller_release(caller, text);
}

void caller_dismiss(Caller *caller, const char *reason)
{
    caller->guest = NULL;
    g_clear_pointer(&caller->asks_for, g_free);
    caller_set_standing(caller, refusal(reason));
}

static void caller_free(gpointer data)
{
    Caller *caller = data;
    caller_dismiss(caller, "again");
    json_decref(caller->standing);
    g_free(caller->address);
    sodium_memzero(caller, sizeof *caller);
    g_free(caller);
}

Callers *callers_new(const World *world)
{
    Callers *callers = g_new(Callers, 1);
    *callers = (Callers){world, g_ptr_array_new_with_free_func(caller_free)};
    return callers;
}

void callers_free(Callers *callers)
{
    g_ptr_array_unref(callers->all);
    g_free(callers);
}

/* Of those outside, at that address or with NULL at any: the oldest goes if there are `most`. One
 * who waits for the host goes last. */
static void limit(Callers *callers, const char *address, int most)
{
    Caller *oldest = NULL;
    int count = 0;
    for (guint i = 0; i < callers->all->len; i++) {
        Caller *caller = callers->all->pdata[i];
        if (caller->guest || (address && !g_str_equal(caller->address, address)))
            continue;
        count++;
        if (!oldest || (oldest->asks_for && !caller->asks_for))
            oldest = caller;
    }
    if (count >= most)
        g_ptr_array_remove(callers->all, oldest);
}

Caller *callers_add(Callers *callers, const char *address, const Seal *seal)
{
    limit(callers, address, MAX_CALLERS_PER_ADDRESS);
    limit(callers, NULL, MAX_CALLERS);
    Caller *caller = g_new(Caller, 1);
    *caller = (Caller){
        .world = callers->world,
        .address = g_strdup(address),
        .seal = *seal,
        .heard_at = world_now(callers->world),
    };
    randombytes_buf(caller->id, sizeof caller->id);
    g_ptr_array_add(callers->all, caller);
    return caller;
}

Caller *callers_find(const Callers *callers, const guint8 *id)
{
    for (guint i = 0; i < callers->all->len; i++) {
        Caller *caller = callers->all->pdata[i];
        if (memcmp(caller->id, id, CHANNEL_ID_SIZE) == 0)
            return caller;
    }
    return NULL;
}

void callers_tick(Callers *callers)
{
    Milliseconds now = world_now(callers->world);
    for (guint i = callers->all->len; i-- > 0;) {
        Caller *caller = callers->all->pdata[i];
        if (now - caller->held_at >= POLL_HOLD_MS)
            caller_release(caller, nothing);
        if (!caller->guest && now - caller->heard_at >= CALLER_TIMEOUT_MS)
            g_ptr_array_remove_index(callers->all, i);
    }
}
