#include "engine/formats/moves.h"

#include <string.h>

static const char separators[] = " \t\r\n,;";
static const char digits[] = "0123456789";

/* The length of the point or pass that starts the text; 0 if there is none. */
static gsize move_length(const char *text)
{
    if (g_ascii_strncasecmp(text, "pass", 4) == 0)
        return 4;
    gsize number = g_ascii_isalpha(*text) ? strspn(text + 1, digits) : 0;
    return number ? 1 + number : 0;
}

char **moves_split(const char *text)
{
    g_autoptr(GStrvBuilder) tokens = g_strv_builder_new();
    while (*(text += strspn(text, separators))) {
        gsize number = strspn(text, digits);
        if (number > 0 && (text[number] == '.' || text[number] == ')')) {
            text += number + strspn(text + number, ".)");
            continue;
        }
        gsize length = move_length(text) ? move_length(text) : strcspn(text, separators);
        g_autofree char *token = g_strndup(text, length);
        g_strv_builder_add(tokens, token);
        text += length;
    }
    return g_strv_builder_end(tokens);
}

Refusal moves_play(Position *position, const char *token)
{
    Action action;
    Refusal refusal = action_parse(position, token, &action);
    if (refusal != REFUSAL_NONE)
        return refusal;

    Position next = *position;
    if (action.kind != ACTION_PASS && position_must_pass(&next))
        position_apply(&next, (Action){ACTION_PASS, POINT_NONE});
    refusal = position_apply(&next, action);
    if (refusal == REFUSAL_NONE)
        *position = next;
    return refusal;
}
