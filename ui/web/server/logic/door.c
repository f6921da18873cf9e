#include "ui/web/server/logic/door.h"

#include "src/common/bytes.h"
#include "src/common/text.h"
#include "ui/web/server/logic/admission.h"
#include "ui/web/server/logic/limits.h"

#include <sodium.h>

struct Door {
    const World *world;
    House *house;
    Admission admission;
    gboolean
        may_have_changed; /* the list for the host, which is too costly to make for each move */
    json_t *listed;
};

Door *door_new(const World *world, const char *folder)
{
    Door *door = g_new0(Door, 1);
    door->world = world;
    door->house = house_new(world, folder);
    door->admission = (Admission){door->house, callers_new(world), throttle_new(world_now(world))};
    door->may_have_changed = TRUE;
    return door;
}

void door_free(Door *door)
{
    house_free(door->house);
    callers_free(door->admission.callers);
    throttle_free(door->admission.throttle);
    g_free(door->admission.code);
    json_decref(door->listed);
    g_free(door);
}

static gboolean charge(Door *door, const char *address, int tokens)
{
    return throttle_request(door->admission.throttle, address, tokens, world_now(door->world));
}

gboolean door_may_serve(Door *door, const char *address, gsize size)
{
    return charge(door, address, 1 + (int)(size / BYTES_PER_TOKEN));
}

void door_hello(Door *door, HttpRequest *request, const char *address, GBytes *body)
{
    guint8 theirs[EXCHANGE_KEY_SIZE], ours[EXCHANGE_KEY_SIZE];
    Reader reader = reader_of(body);
    guint64 version = reader_get_number(&reader, 1);
    reader_get(&reader, theirs, sizeof theirs);

    Seal seal;
    if (!charge(door, address, HELLO_TOKENS)) {
        door->world->respond(request, STATUS_SLOW, NULL);
    } else if (version != GUEST_PROTOCOL || !reader_done(&reader) ||
               !seal_accept(&seal, theirs, ours)) {
        door->world->respond(request, STATUS_BAD, NULL);
    } else {
        const Caller *caller = callers_add(door->admission.callers, address, &seal);
        sodium_memzero(&seal, sizeof seal);
        GByteArray *answer = g_byte_array_new();
        bytes_put(answer, caller->id, sizeof caller->id);
        bytes_put(answer, ours, sizeof ours);
        door->world->respond(request, STATUS_OK, g_byte_array_free_to_bytes(answer));
    }
}

static void hear_guest(Door *door, Caller *caller, Knock knock, const json_t *request)
{
    Guest *guest = caller->guest;
    guest->heard_at = caller->heard_at;
    if (!guest->connected)
        guest->connected = door->may_have_changed = TRUE;
    house_tell_presence(door->house);

    /* One who was readmitted between two polls has yet to be given their token. */
    gboolean welcomed = json_object_get(request, "seen") != NULL;
    if (json_text_is(request, "type", "poll") && welcomed) {
        guest_poll(guest, knock, request);
    } else if (json_text_is(request, "type", "send")) {
        guest_command(guest, knock, request);
    } else if (json_text_is(request, "type", "forget")) {
        guest_forget(guest, "forgotten");
        door->may_have_changed = TRUE;
        caller_respond_standing(caller, knock);
    } else if (bucket_take(&guest->commands, 1, caller->heard_at)) {
        caller_respond_standing(caller, knock);
    } else {
        caller_slow_down(caller, knock);
    }
}

void door_sealed(Door *door, HttpRequest *request, const char *address, GBytes *body)
{
    guint8 id[CHANNEL_ID_SIZE];
    Reader reader = reader_of(body);
    reader_get(&reader, id, sizeof id);
    Knock knock = {request, reader_get_number(&reader, COUNTER_SIZE)};
    g_autoptr(GBytes) box = reader_get_bytes(&reader, reader.left);

    Caller *caller = callers_find(door->admission.callers, id);
    g_autoptr(GBytes) plain = caller ? seal_open(&caller->seal, knock.counter, box) : NULL;
    g_autoptr(json_t) message =
        plain ? json_read_object(g_bytes_get_data(plain, NULL), g_bytes_get_size(plain), NULL)
              : NULL;

    /* A guest has rates of their own, which nobody else at their address can use up. */
    if (!(message && caller->guest) && !charge(door, address, 1)) {
        door->world->respond(request, STATUS_SLOW, NULL);
    } else if (!plain) {
        door->world->respond(request, caller ? STATUS_BAD : STATUS_GONE, NULL);
    } else if (!message) {
        caller_refuse(caller, knock, "malformed");
    } else if (caller->guest) {
        caller->heard_at = world_now(door->world);
        hear_guest(door, caller, knock, message);
    } else {
        caller->heard_at = world_now(door->world);
        admission_hear(&door->admission, caller, knock, message);
        door->may_have_changed |= caller->guest || caller->asks_for;
    }
}

static void rename_guest(Guest *guest, json_t *message)
{
    const char *name = json_get_text(message, "name");
    if (guest_is_running(guest)) {
        guest_tell(guest, json_incref(message));
    } else if (name) {
        g_free(guest->entry.name);
        guest->entry.name = text_force_name(name);
        guest->entry.renamed = TRUE;
        guest_save(guest);
    }
}

void door_hear_host(Door *door, json_t *message)
{
    door->may_have_changed = TRUE;
    Guest *guest = house_find(door->house, json_get_text(message, "id"));
    if (json_text_is(message, "type", "start") || json_text_is(message, "type", "player"))
        house_set_host(door->house, json_object_get(message, "player"));
    else if (json_text_is(message, "type", "open") || json_text_is(message, "type", "shut"))
        admission_set_code(&door->admission, json_get_text(message, "code"));
    else if (json_text_is(message, "type", "readmit"))
        admission_decide(&door->admission, json_get_text(message, "number"),
                         json_get_flag(message, "allow"));
    else if (json_text_is(message, "type", "dismiss"))
        house_dismiss(door->house);
    else if (!guest || guest->forgotten)
        return;
    else if (json_text_is(message, "type", "vouched"))
        guest_tell(guest, json_incref(message));
    else if (json_text_is(message, "type", "rename"))
        rename_guest(guest, message);
    else if (json_text_is(message, "type", "remove"))
        guest_forget(guest, "removed");
}

void door_hear_player(Door *door, const char *id, json_t *message)
{
    guest_hear_player(house_find(door->house, id), message);
    if (!json_object_get(message, "message"))
        door->may_have_changed = TRUE;
}

void door_tick(Door *door)
{
    callers_tick(door->admission.callers);
    house_tick(door->house);
    door->may_have_changed = TRUE;
}

void door_settle(Door *door)
{
    house_settle(door->house);
    if (!door->may_have_changed)
        return;
    door->may_have_changed = FALSE;
    g_autoptr(json_t) list =
        json_pack("{ss so so}", "type", "guests", "guests", house_json(door->house), "asking",
                  admission_json(&door->admission));
    if (json_equal(list, door->listed))
        return;
    json_decref(door->listed);
    door->listed = json_incref(list);
    world_tell_host(door->world, json_incref(list));
}

void door_end_players(Door *door)
{
    for (guint i = 0; i < door->house->guests->len; i++)
        guest_end_player(door->house->guests->pdata[i], NULL);
}
