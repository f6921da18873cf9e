#include "ui/gtk/who/naming.h"

#include "src/view/lobby/login.h"
#include "ui/gtk/who/prompt.h"

static void on_answer(gpointer window, const Request *request)
{
    if (request)
        widget_send(window, request);
}

gboolean naming_submit(gpointer field, App *app, const char *name, GError **error)
{
    g_autoptr(Pool) pool = pool_new(app, AUDIENCE_OWNER);
    Card question = name_question(pool, name);
    if (!question.title)
        return command_run(app, AUDIENCE_OWNER, &question.buttons[0].request, NULL, error);
    /* The field may be gone by the time of the answer. */
    prompt_ask(gtk_widget_get_toplevel(field), &question, on_answer);
    return TRUE;
}
