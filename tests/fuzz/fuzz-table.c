#include "tests/fuzz/gamefile.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    return fuzz_reader(&reader_table, data, size);
}
