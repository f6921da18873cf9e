/* The input is what another program says to our engine, in each protocol. */
#include "src/ai/server/server.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    FILE *replies = fopen("/dev/null", "w");
    const SearchRequest limits = {LEVEL_MIN, .seconds = 0.001, .threads = 1};
    for (Protocol protocol = PROTOCOL_GTP; protocol < PROTOCOL_NONE; protocol++) {
        g_autoptr(Server) server = server_new(protocol, &limits, replies);
        server_feed(server, (Span){(const char *)data, (const char *)data + size});
    }
    fclose(replies);
    return 0;
}
