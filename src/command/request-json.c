#include "src/command/request-json.h"

#include "src/common/error.h"
#include "src/common/limits.h"

#include <glib/gi18n.h>

json_t *request_to_json(const Request *request)
{
    int count = MAX_ARGUMENTS;
    while (count > 0 && !request->arguments[count - 1])
        count--;
    json_t *arguments = json_array();
    for (int i = 0; i < count; i++)
        json_array_append_new(arguments,
                              json_string(request->arguments[i] ? request->arguments[i] : ""));
    return json_pack("{ss so}", "command", request->name, "arguments", arguments);
}

gboolean request_from_json(const json_t *json, Request *request, GError **error)
{
    const json_t *arguments = json_object_get(json, "arguments");
    *request = (Request){json_get_text(json, "command")};
    gboolean sound = request->name && (!arguments || json_is_array(arguments)) &&
                     json_array_size(arguments) <= MAX_ARGUMENTS;
    for (size_t i = 0; sound && i < json_array_size(arguments); i++) {
        request->arguments[i] = json_string_value(json_array_get(arguments, i));
        sound = request->arguments[i] && strlen(request->arguments[i]) <= MAX_INPUT_LINE;
    }
    return sound || fail(error,
                         _("A request has a command, and a list of up to %d arguments, each a text "
                           "of at most %d bytes."),
                         MAX_ARGUMENTS, MAX_INPUT_LINE);
}
