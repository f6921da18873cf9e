#include "src/ai/driver.h"

#include "src/ai/fault.h"

#include <glib/gi18n.h>

gboolean dialogue_check(const Dialogue *dialogue, Span answer, Refusal refusal,
                        const Action *action, GError **error)
{
    if (refusal == REFUSAL_NONE)
        refusal = position_check(&dialogue->told.position, *action);
    if (refusal == REFUSAL_NONE)
        return TRUE;
    g_autofree char *shown = fault_quote(answer);
    return fault(error, FAULT_ILLEGAL, _("%s played “%s”, an illegal move: %s."), dialogue->title,
                 shown, _(refusal_text(refusal)));
}

gboolean dialogue_refused(const Dialogue *dialogue, const char *command, Span reply, GError **error)
{
    g_autofree char *shown = fault_quote(reply);
    return fault(error, FAULT_CRASH, _("%s answered “%s” with “%s”."), dialogue->title, command,
                 shown);
}
