#include "src/ai/weights.h"

#include <string.h>

/* weights-list.h is made from the names of the files in data/weights/. */
#define WEIGHTS(symbol, name, path)                                                                \
    extern const char symbol##_start[], symbol##_end[];                                            \
    __asm__(".pushsection .rodata\n.balign 64\n" #symbol "_start:\n.incbin \"" path "\"\n" #symbol \
            "_end:\n.popsection");
#include <weights-list.h>
#undef WEIGHTS

Weights weights_for(const Engine *engine)
{
#define WEIGHTS(symbol, name, path)                                                                \
    if (engine->weights && strcmp(engine->weights, name) == 0)                                     \
        return (Weights){symbol##_start, (size_t)(symbol##_end - symbol##_start)};
#include <weights-list.h>
    return (Weights){0};
}
