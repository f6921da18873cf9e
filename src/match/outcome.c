#include "src/match/outcome.h"

const char *ending_word(Ending ending)
{
    static const char *const words[] = {"foul", "board",   "agreement", "resignation",
                                        "time", "absence", "abort",     "none"};
    return words[ending];
}

const char *standing_word(Standing standing)
{
    static const char *const words[] = {"unfinished", "claimed", "final"};
    return words[standing];
}
