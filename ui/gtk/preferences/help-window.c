#include "ui/gtk/preferences/help-window.h"

#include "ui/gtk/shell/dialogs.h"
#include "ui/gtk/widgets/help-page.h"

#include <glib/gi18n.h>

enum { WIDTH = 700, HEIGHT = 470 };

static void add_topics(GtkStack *pages)
{
    g_autoptr(Pool) pool = pool_new(NULL, AUDIENCE_OWNER);
    const HelpView *view;
    for (gsize i = 0; (view = help_view_at(pool, i)); i++)
        gtk_stack_add_titled(pages, help_page_new_headed(view), view->title, view->topic);
}

/* GTK gives the sidebar's rows no names of their own. */
static void name_rows(GtkWidget *widget, gpointer unused)
{
    GtkWidget *parent = gtk_widget_get_parent(widget);
    if (GTK_IS_LABEL(widget) && GTK_IS_LIST_BOX_ROW(parent))
        widget_set_spoken_name(parent, gtk_label_get_text(GTK_LABEL(widget)));
    else if (GTK_IS_CONTAINER(widget))
        gtk_container_foreach(GTK_CONTAINER(widget), name_rows, NULL);
}

/* Left alone, Tab would choose each topic in turn, and only the last one's text could be reached.
 */
static gboolean leave_on_tab(GtkWidget *sidebar, GtkDirectionType way)
{
    if ((way == GTK_DIR_TAB_FORWARD || way == GTK_DIR_TAB_BACKWARD) &&
        gtk_container_get_focus_child(GTK_CONTAINER(sidebar)))
        g_signal_stop_emission_by_name(sidebar, "focus");
    return FALSE;
}

GtkWidget *help_window_new(void)
{
    GtkStack *pages = g_object_new(GTK_TYPE_STACK, "visible", TRUE, "hexpand", TRUE, NULL);
    widget_set_class(pages, "help-topics", TRUE);
    add_topics(pages);

    GtkWidget *sidebar =
        g_object_new(GTK_TYPE_STACK_SIDEBAR, "visible", TRUE, "stack", pages, NULL);
    name_rows(sidebar, NULL);
    g_signal_connect(sidebar, "focus", G_CALLBACK(leave_on_tab), NULL);
    GtkContainer *body = g_object_new(GTK_TYPE_BOX, "visible", TRUE, NULL);
    gtk_container_add(body, sidebar);
    gtk_container_add(body, GTK_WIDGET(pages));
    return GTK_WIDGET(dialog_frame(_("Help"), GTK_WIDGET(body), WIDTH, HEIGHT));
}
