/* The input is an exported record. One that holds must hold again once it is written back. */
#include "src/common/textfile.h"
#include "src/session/record.h"
#include "tests/fuzz/fuzz.h"

#include <sodium.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_assert(sodium_init() >= 0);
    g_autofree char *text = textfile_decode(data, size, NULL);
    g_autoptr(Match) match = text ? record_read(text, NULL) : NULL;
    if (match) {
        g_autofree char *written = record_write(match);
        g_autoptr(Match) again = record_read(written, NULL);
        g_assert(again);
    }
    return 0;
}
