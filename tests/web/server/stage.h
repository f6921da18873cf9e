/* A door with a clock that the test moves, players that only note what they are told, and pages
 * that need no socket. */
#pragma once

#include "src/common/bytes.h"
#include "ui/web/server/logic/door.h"
#include "ui/web/server/logic/limits.h"
#include "ui/web/server/logic/seal.h"

#include <ftw.h>
#include <sodium.h>
#include <stdio.h>
#include <string.h>

#define CODE "bakot-mirun"

struct HttpRequest {
    guint64 counter;
    Status status; /* 0 while it is held */
    GBytes *body;
};

struct Process {
    char *id;
    json_t *told;
    gboolean ending;
};

typedef struct {
    World world;
    Door *door;
    char *folder;
    Milliseconds now;
    json_t *host_heard;
    GPtrArray *processes, *requests, *pages, *kept;
} Stage;

typedef struct {
    Stage *stage;
    char address[16];
    guint8 id[CHANNEL_ID_SIZE];
    Seal seal;
    guint64 counter;
    char tab[33];
} Page;

static inline Milliseconds stage_now(gpointer data)
{
    return ((Stage *)data)->now;
}

static inline void stage_respond(HttpRequest *request, Status status, GBytes *body)
{
    g_assert_cmpint(request->status, ==, 0);
    request->status = status;
    request->body = body;
}

static inline void stage_tell_host(json_t *message, gpointer data)
{
    g_assert_nonnull(message);
    json_array_append_new(((Stage *)data)->host_heard, message);
}

static inline Process *stage_start_player(const char *id, gpointer data, GError **error)
{
    Process *process = g_new(Process, 1);
    *process = (Process){g_strdup(id), json_array()};
    g_ptr_array_add(((Stage *)data)->processes, process);
    return process;
}

static inline void stage_tell_player(Process *process, json_t *message)
{
    g_assert_true(message && !process->ending);
    json_array_append_new(process->told, message);
}

static inline void stage_end_player(Process *process, json_t *last)
{
    if (last)
        stage_tell_player(process, last);
    process->ending = TRUE;
}

static inline void stage_free_process(gpointer data)
{
    Process *process = data;
    g_free(process->id);
    json_decref(process->told);
    g_free(process);
}

static inline void stage_free_request(gpointer data)
{
    HttpRequest *request = data;
    g_assert_cmpint(request->status, !=, 0);
    g_bytes_unref(request->body);
    g_free(request);
}

static inline void stage_free_json(gpointer json)
{
    json_decref(json);
}

/* It lasts as long as the stage. */
static inline json_t *stage_keep(Stage *stage, json_t *json)
{
    g_ptr_array_add(stage->kept, json);
    return json;
}

/* JSON, in which ' stands for ". */
G_GNUC_PRINTF(2, 3) static inline json_t *stage_json(Stage *stage, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *text = g_strdelimit(g_strdup_vprintf(format, values), "'", '"');
    va_end(values);
    json_t *json = json_loads(text, 0, NULL);
    g_assert_nonnull(json);
    return stage_keep(stage, json);
}

#define host_says(stage, ...)                                                                      \
    (door_hear_host((stage)->door, stage_json(stage, __VA_ARGS__)), door_settle((stage)->door))
#define player_says(stage, process, ...)                                                           \
    (door_hear_player((stage)->door, (process)->id, stage_json(stage, __VA_ARGS__)),               \
     door_settle((stage)->door))

static inline void player_ends(Stage *stage, const Process *process)
{
    door_hear_player(stage->door, process->id, NULL);
    door_settle(stage->door);
}

/* Starts the door, or starts it again. It is shut. */
static inline void stage_restart(Stage *stage)
{
    if (stage->door) {
        door_end_players(stage->door);
        door_free(stage->door);
    }
    stage->door = door_new(&stage->world, stage->folder);
    host_says(stage, "{'type':'start','player':{'name':'Ada'}}");
}

static inline Stage *stage_new(void)
{
    Stage *stage = g_new(Stage, 1);
    *stage = (Stage){
        .world = {stage_now, stage_respond, stage_tell_host, stage_start_player, stage_tell_player,
                  stage_end_player, stage},
        .folder = g_dir_make_tmp("parlour-door-XXXXXX", NULL),
        .now = 1000000,
        .host_heard = json_array(),
        .processes = g_ptr_array_new_with_free_func(stage_free_process),
        .requests = g_ptr_array_new_with_free_func(stage_free_request),
        .pages = g_ptr_array_new_with_free_func(g_free),
        .kept = g_ptr_array_new_with_free_func(stage_free_json),
    };
    stage_restart(stage);
    host_says(stage, "{'type':'open','code':'" CODE "'}");
    return stage;
}

static inline int stage_remove(const char *path, const struct stat *status, int kind,
                               struct FTW *place)
{
    return remove(path);
}

static inline void stage_free(Stage *stage)
{
    door_free(stage->door);
    nftw(stage->folder, stage_remove, 4, FTW_DEPTH | FTW_PHYS);
    g_free(stage->folder);
    json_decref(stage->host_heard);
    g_ptr_array_unref(stage->processes);
    g_ptr_array_unref(stage->requests);
    g_ptr_array_unref(stage->pages);
    g_ptr_array_unref(stage->kept);
    g_free(stage);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Stage, stage_free)

static inline void stage_wait(Stage *stage, Milliseconds span)
{
    stage->now += span;
    door_tick(stage->door);
    door_settle(stage->door);
}

static inline HttpRequest *stage_post(Stage *stage, const char *address, GBytes *body,
                                      void (*to)(Door *, HttpRequest *, const char *, GBytes *))
{
    HttpRequest *request = g_new0(HttpRequest, 1);
    g_ptr_array_add(stage->requests, request);
    to(stage->door, request, address, body);
    door_settle(stage->door);
    return request;
}

/* A new channel for the same tab. FALSE if the door says to slow down. */
static inline gboolean page_reconnect(Page *page)
{
    guint8 hello[1 + EXCHANGE_KEY_SIZE] = {GUEST_PROTOCOL}, secret[32], shared[32];
    crypto_box_keypair(hello + 1, secret);
    g_autoptr(GBytes) body = g_bytes_new(hello, sizeof hello);
    const HttpRequest *request = stage_post(page->stage, page->address, body, door_hello);
    if (request->status == STATUS_SLOW)
        return FALSE;
    const guint8 *answer = g_bytes_get_data(request->body, NULL);
    memcpy(page->id, answer, CHANNEL_ID_SIZE);
    g_assert_cmpint(crypto_box_beforenm(shared, answer + CHANNEL_ID_SIZE, secret), ==, 0);
    page->seal = seal_derive(shared, hello + 1, answer + CHANNEL_ID_SIZE);
    return TRUE;
}

/* A new tab, on the device with that number. */
static inline Page *page_new(Stage *stage, int device)
{
    Page *page = g_new0(Page, 1);
    page->stage = stage;
    g_snprintf(page->address, sizeof page->address, "10.0.%d.%d", device / 256, device % 256);
    g_snprintf(page->tab, sizeof page->tab, "%032x", stage->pages->len);
    g_ptr_array_add(stage->pages, page);
    g_assert_true(page_reconnect(page));
    return page;
}

static inline GBytes *page_seal(const Page *page, guint64 counter, const char *text)
{
    g_autoptr(GBytes) box = seal_close(&page->seal.up, counter, text);
    GByteArray *body = g_byte_array_new();
    bytes_put(body, page->id, sizeof page->id);
    bytes_put_number(body, counter, COUNTER_SIZE);
    bytes_put(body, g_bytes_get_data(box, NULL), g_bytes_get_size(box));
    return g_byte_array_free_to_bytes(body);
}

static inline HttpRequest *page_post_text(Page *page, const char *text)
{
    g_autoptr(GBytes) body = page_seal(page, ++page->counter, text);
    HttpRequest *request = stage_post(page->stage, page->address, body, door_sealed);
    request->counter = page->counter;
    return request;
}

static inline HttpRequest *page_post_json(Page *page, const json_t *message)
{
    g_autofree char *text = json_write(message, 0);
    return page_post_text(page, text);
}

/* What came back. The types "held", "slow", "gone" and "bad" stand for no sealed response. */
static inline json_t *page_read(const Page *page, const HttpRequest *request)
{
    if (request->status != STATUS_OK)
        return stage_json(page->stage, "{'type':'%s'}",
                          request->status == STATUS_SLOW   ? "slow"
                          : request->status == STATUS_GONE ? "gone"
                          : request->status == STATUS_BAD  ? "bad"
                                                           : "held");
    Seal reading = {.up = page->seal.down};
    g_autoptr(GBytes) plain = seal_open(&reading, request->counter, request->body);
    g_assert_nonnull(plain);
    json_t *json = json_loadb(g_bytes_get_data(plain, NULL), g_bytes_get_size(plain), 0, NULL);
    g_assert_nonnull(json_get_text(json, "type"));
    return stage_keep(page->stage, json);
}

#define page_post(page, ...) page_post_json(page, stage_json((page)->stage, __VA_ARGS__))
#define page_ask(page, ...) page_read(page, page_post(page, __VA_ARGS__))

/* `more` is nothing, or a comma and more fields. */
static inline json_t *page_join_with(Page *page, const char *code, const char *name,
                                     const char *more)
{
    Hash proof = seal_proof(&page->seal, code);
    return page_ask(page, "{'type':'join','proof':'%s','name':'%s','tab':'%s','language':'de'%s}",
                    hash_hex(&proof).text, name, page->tab, more);
}

static inline json_t *page_join(Page *page, const char *name)
{
    return page_join_with(page, CODE, name, "");
}

static inline json_t *page_resume(Page *page, const char *token, gboolean unattended)
{
    return page_ask(page,
                    "{'type':'resume','token':'%s','tab':'%s','language':'en','unattended':%s}",
                    token, page->tab, unattended ? "true" : "false");
}

/* The reason of a refusal, or else the type. */
static inline const char *outcome(const json_t *answer)
{
    return json_get_text(answer, json_text_is(answer, "type", "refused") ? "reason" : "type");
}

#define assert_outcome(answer, expected) g_assert_cmpstr(outcome(answer), ==, expected)

static inline int count_of(const json_t *messages, const char *type)
{
    int count = 0;
    for (size_t i = 0; i < json_array_size(messages); i++)
        count += json_text_is(json_array_get(messages, i), "type", type);
    return count;
}

static inline json_t *last_of(const json_t *messages, const char *type)
{
    for (size_t i = json_array_size(messages); i-- > 0;)
        if (json_text_is(json_array_get(messages, i), "type", type))
            return json_array_get(messages, i);
    return NULL;
}

/* "guests" or "asking", as the host was last told. */
static inline json_t *stage_list(const Stage *stage, const char *which)
{
    return json_object_get(last_of(stage->host_heard, "guests"), which);
}

/* One who has joined, on a device of their own. */
typedef struct {
    Page *page;
    Process *player;
    const char *token, *mailbox;
} Visit;

static inline Visit stage_visit(Stage *stage, const char *name)
{
    Page *page = page_new(stage, (int)stage->pages->len);
    const json_t *welcome = page_join(page, name);
    assert_outcome(welcome, "welcome");
    return (Visit){page, stage->processes->pdata[stage->processes->len - 1],
                   json_get_text(welcome, "token"), json_get_text(welcome, "mailbox")};
}
