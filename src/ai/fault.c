#include "src/ai/fault.h"

#include "src/common/text.h"

enum { LONGEST_QUOTE = 200 };

GQuark opponent_error_quark(void)
{
    return g_quark_from_static_string("parlour-opponent-error");
}

char *fault_quote(Span words)
{
    g_autofree char *start = g_strndup(words.at, MIN(span_length(words), LONGEST_QUOTE));
    return text_clean(start);
}
