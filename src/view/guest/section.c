#include "src/view/guest/section.h"

#include "src/common/error.h"

#include <glib/gi18n.h>

gboolean guest_call_command(GuestCall *call, Request request)
{
    g_autofree char *reply = NULL;
    if (!command_run(pool_app(call->pool), AUDIENCE_GUESTS, &request, &reply, call->error))
        return FALSE;
    json_decref(call->answer);
    call->answer = reply ? json_string(reply) : NULL;
    return TRUE;
}

gboolean guest_refuse(GError **error)
{
    return fail(error, _("That is not possible now."));
}

gboolean guest_read_player(const char *argument, Key *key, GError **error)
{
    Key read;
    if (argument[0] != '#' || !hex_decode(argument + 1, &read, sizeof read))
        return guest_refuse(error);
    *key = read;
    return TRUE;
}

json_t *guest_button_json(Pool *pool, const char *label, Request request)
{
    Button button = button_local(pool, label, BUTTON_PLAIN, request);
    return button_json(&button);
}

json_t *guest_switch_json(const Button *flip, gboolean on, const char *detail)
{
    return json_pack("{so sb ss?}", "flip", button_json(flip), "on", on, "detail", detail);
}
