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
