/* The guest protocol. Each line is one step: a letter for what happens, a digit for which of three
 * tabs it concerns, and text. In text that is sealed, $P, $T and $I stand for that tab's proof of
 * the code, the first guest's token and the tab's id, so that the input gets past them. */
#include "tests/fuzz/fuzz.h"
#include "tests/web/server/stage.h"

enum { TABS = 3, MOST_STEPS = 40 };

static void send_sealed(Page *page, const char *token, const char *text)
{
    g_autoptr(GString) filled = g_string_new(text);
    Hash proof = seal_proof(&page->seal, CODE);
    g_string_replace(filled, "$P", hash_hex(&proof).text, 0);
    g_string_replace(filled, "$T", token, 0);
    g_string_replace(filled, "$I", page->tab, 0);
    page_read(page, page_post_text(page, filled->str));
}

static void send_unsealed(Page *page, const guint8 *data, gsize size)
{
    Stage *stage = page->stage;
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    bytes_put(bytes, page->id, sizeof page->id);
    bytes_put(bytes, data, size);
    g_autoptr(GBytes) bare = g_bytes_new(data, size);
    g_autoptr(GBytes) addressed = g_bytes_new(bytes->data, bytes->len);
    size_t heard = json_array_size(stage->host_heard);
    stage_post(stage, page->address, bare, door_hello);
    g_assert_null(stage_post(stage, page->address, bare, door_sealed)->body);
    g_assert_null(stage_post(stage, page->address, addressed, door_sealed)->body);
    g_assert(json_array_size(stage->host_heard) == heard);
}

static void end_player(Stage *stage, guint which)
{
    if (which >= stage->processes->len)
        return;
    player_ends(stage, stage->processes->pdata[which]);
    g_ptr_array_remove_index(stage->processes, which);
}

static void step(Page **pages, const char *token, const guint8 *line, gsize size)
{
    guint which = line[1] % TABS;
    Page *page = pages[which];
    Stage *stage = page->stage;
    const json_t *asker = json_array_get(stage_list(stage, "asking"), 0);
    const Process *player = which < stage->processes->len ? stage->processes->pdata[which] : NULL;
    g_autofree char *text = g_strndup((const char *)line + 2, size - 2);
    if (*line == 's')
        send_sealed(page, token, text);
    else if (*line == 'c')
        page_reconnect(page);
    else if (*line == 'w')
        stage_wait(stage,
                   (Milliseconds[]){PLAYER_RESTART_MS, BROWSER_SILENCE_MS, GUEST_IDLE_MS}[which]);
    else if (*line == 'e')
        end_player(stage, which);
    else if (*line == 'a' && asker)
        host_says(stage, "{'type':'readmit','number':'%s','allow':%s}",
                  json_get_text(asker, "number"), which ? "true" : "false");
    else if (*line == 'r' && player)
        host_says(stage, "{'type':'remove','id':'%s'}", player->id);
    else if (*line == 'p' && player)
        player_says(stage, player, "{'type':'page','whole':true,'message':{'snapshot':{}}}");
    else
        send_unsealed(page, line + 2, size - 2);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_assert(sodium_init() >= 0);
    g_autoptr(Stage) stage = stage_new();
    Visit first = stage_visit(stage, "Zoe");
    Page *pages[TABS] = {first.page, page_new(stage, 1), page_new(stage, 2)};
    for (int steps = 0; size > 0 && steps < MOST_STEPS; steps++) {
        const guint8 *end = memchr(data, '\n', size);
        gsize length = end ? (gsize)(end - data) : size;
        if (length >= 2)
            step(pages, first.token, data, length);
        data += length + (end != NULL);
        size -= length + (end != NULL);
    }
    return 0;
}
