#include "src/view/offline/output.h"

char *json_line(const json_t *json)
{
    g_autofree char *text = json_write(json, JSON_REAL_PRECISION(7));
    return g_strconcat(text, "\n", NULL);
}

json_t *json_actions(const Position *position, const Action *actions, guint count)
{
    json_t *tokens = json_array();
    for (guint i = 0; i < count; i++)
        json_array_append_new(tokens, json_string(action_token(position, actions[i]).text));
    return tokens;
}
