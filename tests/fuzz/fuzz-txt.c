/* A TXT record as it comes off the wire. What we accept must be safe to use and to publish. */
#include "discovery/txt.h"
#include "tests/fuzz/fuzz.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(AvahiStringList) txt = NULL;
    Announcement first;
    if (avahi_string_list_parse(data, size, &txt) < 0 || !txt_parse(txt, &first))
        return 0;
    g_assert(first.version >= 1);
    g_assert(strlen(first.hint) == sizeof first.hint - 1);

    g_autoptr(AvahiStringList) encoded = txt_encode(&first);
    Announcement second;
    g_assert(txt_parse(encoded, &second));
    g_assert(second.version == first.version && second.in_room == first.in_room);
    g_assert(g_str_equal(second.hint, first.hint));
    return 0;
}
