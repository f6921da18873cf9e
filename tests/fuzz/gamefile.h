/* The body of each game-file reader's target. */
#pragma once

#include "engine/formats/charset.h"
#include "engine/formats/types/formats.h"
#include "tests/engine/formats/roundtrip.h"
#include "tests/fuzz/fuzz.h"

/* An input that the reader takes for its own is opened as any file is, and its first games must
 * then come through every writer unchanged. */
static inline int fuzz_reader(const FileReader *reader, const uint8_t *data, size_t size)
{
    enum { GAMES_CHECKED = 3, GAMES_AND_NONE = 12 };
    Span bytes = {(const char *)data, (const char *)data + size};
    if (!reader->recognises(bytes) && !charset_marked(bytes))
        return 0;

    FileHints hints = {game_at(size % GAMES_AND_NONE)};
    g_autoptr(GameFile) file = gamefile_read(data, size, &hints, NULL);
    for (guint i = 0; file && i < file->problems->len; i++)
        g_assert(g_utf8_validate(((FileProblem *)file->problems->pdata[i])->message, -1, NULL));
    for (guint i = 0; file && i < file->warnings->len; i++)
        g_assert(g_utf8_validate(((FileWarning *)file->warnings->pdata[i])->message, -1, NULL));
    for (gsize i = 0; file && writer_at(i); i++)
        assert_round_trip(writer_at(i), (SavedGame **)file->games->pdata,
                          MIN(file->games->len, GAMES_CHECKED));
    return 0;
}
