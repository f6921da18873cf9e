/* All that the door's logic does outside itself, apart from its folder. No function calls back. */
#pragma once

#include "src/common/json.h"
#include "src/common/time.h"

/* The program that holds these defines them. */
typedef struct HttpRequest HttpRequest;
typedef struct Process Process;

typedef enum {
    STATUS_OK = 200,
    STATUS_BAD = 400,
    STATUS_GONE = 410, /* no such channel */
    STATUS_SLOW = 429, /* over a rate: nothing was done, and the page asks again */
} Status;

/* Each function takes the json_t or GBytes that it is given. */
typedef struct {
    Milliseconds (*now)(gpointer data);
    void (*respond)(HttpRequest *request, Status status, GBytes *body);
    void (*tell_host)(json_t *message, gpointer data);

    /* Its messages and its end come to door_hear_player, with `id`. */
    Process *(*start_player)(const char *id, gpointer data, GError **error);
    void (*tell_player)(Process *process, json_t *message);
    /* With a last message, or else by closing its input. */
    void (*end_player)(Process *process, json_t *last);

    gpointer data;
} World;

static inline Milliseconds world_now(const World *world)
{
    return world->now(world->data);
}

static inline void world_tell_host(const World *world, json_t *message)
{
    world->tell_host(message, world->data);
}

static inline void world_warn(const World *world, const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    world_tell_host(world, json_pack("{ss ss}", "type", "warning", "text", valid));
}
