/* The input is a file of positions to solve, and a list of openings. */
#include "engine/formats/obf.h"
#include "engine/formats/opening-list.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *text = g_strndup((const char *)data, size);
    ObfReader reader = {span_of(text)};
    for (ObfEntry entry; obf_next(&reader, &entry);)
        g_assert(entry.fault || entry.position.turn != COLOUR_NONE);

    for (gsize i = 0; game_at(i); i++) {
        Position start = position_start(game_at(i), game_at(i)->size);
        g_autofree char *complaint = NULL;
        g_autoptr(GPtrArray) openings = opening_list_read(text, &start, &complaint);
        g_assert(!openings != !complaint);
        for (guint j = 0; openings && j < openings->len; j++)
            g_assert(saved_game_position(openings->pdata[j], G_MAXUINT).winner == WINNER_NONE);
    }
    return 0;
}
