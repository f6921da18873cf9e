#include "ui/gtk/widgets/toast.h"

#include "ui/gtk/widgets/widget.h"

#define HANDLER "parlour-toasts"

typedef struct {
    ToastFunc show;
    gpointer data;
} Handler;

static void post(GtkWidget *widget, ToastKind kind, const char *text)
{
    for (; widget && !gtk_widget_in_destruction(widget); widget = widget_owner(widget)) {
        const Handler *handler = g_object_get_data(G_OBJECT(widget), HANDLER);
        if (handler) {
            handler->show(handler->data, kind, text);
            return;
        }
    }
}

void toast_tell(gpointer widget, const char *text)
{
    post(widget, TOAST_NEWS, text);
}

void toast_refuse(gpointer widget, const char *text)
{
    post(widget, TOAST_REFUSAL, text);
}

void toast_fail(gpointer widget, const char *text)
{
    post(widget, TOAST_FAILURE, text);
}

void widget_report(gpointer widget, const GError *error)
{
    if (error)
        toast_refuse(widget, error->message);
}

void toast_set_handler(gpointer window, ToastFunc show, gpointer data)
{
    Handler handler = {show, data};
    g_object_set_data_full(window, HANDLER, g_memdup2(&handler, sizeof handler), g_free);
}
