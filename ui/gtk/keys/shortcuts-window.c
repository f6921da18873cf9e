#include "ui/gtk/keys/shortcuts-window.h"

#include "ui/gtk/keys/shortcuts.h"

#include <glib/gi18n.h>

/* So that two columns fit the smallest window. */
enum { LINES_PER_COLUMN = 9, TITLE_CHARS = 17, WIDTH = 620, HEIGHT = 380 };

/* GTK keeps a title on one line, however wide that makes the window. */
static void wrap_titles(GtkWidget *widget, gpointer unused)
{
    if (GTK_IS_LABEL(widget))
        g_object_set(widget, "wrap", TRUE, "max-width-chars", TITLE_CHARS, NULL);
    else if (GTK_IS_CONTAINER(widget) && !GTK_IS_SHORTCUT_LABEL(widget))
        gtk_container_forall(GTK_CONTAINER(widget), wrap_titles, NULL);
}

static GtkWidget *shortcut_new(const char *title, const char *keys)
{
    GtkWidget *shortcut = g_object_new(GTK_TYPE_SHORTCUTS_SHORTCUT, "visible", TRUE, "title", title,
                                       "accelerator", keys, NULL);
    wrap_titles(shortcut, NULL);
    return shortcut;
}

/* Takes the rows from `*index` up to the next group. */
static GtkWidget *group_new(gsize *index)
{
    GtkContainer *group =
        g_object_new(GTK_TYPE_SHORTCUTS_GROUP, "visible", TRUE, "spacing", 6, "title",
                     g_dpgettext2(NULL, "shortcut", shortcut_at(*index)->title), NULL);
    const Shortcut *row;
    while ((row = shortcut_at(++*index)) && row->keys)
        if (row->title)
            gtk_container_add(group,
                              shortcut_new(g_dpgettext2(NULL, "shortcut", row->title), row->keys));
    return GTK_WIDGET(group);
}

/* GTK leaves that button without a name. */
static void name_search(GtkWidget *widget, gpointer unused)
{
    if (GTK_IS_TOGGLE_BUTTON(widget))
        widget_set_spoken_name(widget, C_("shortcut", "Search"));
}

GtkWidget *shortcuts_window_new(GtkWindow *parent)
{
    GtkContainer *section =
        g_object_new(GTK_TYPE_SHORTCUTS_SECTION, "visible", TRUE, "section-name", "all",
                     "max-height", LINES_PER_COLUMN, "border-width", 16, NULL);
    for (gsize index = 0; shortcut_at(index);)
        gtk_container_add(section, group_new(&index));
    /* GTK centres the window before it has laid out the groups. */
    gtk_widget_set_size_request(GTK_WIDGET(section), WIDTH, HEIGHT);
    GtkContainer *window = g_object_new(GTK_TYPE_SHORTCUTS_WINDOW, NULL);
    gtk_container_add(window, GTK_WIDGET(section));
    gtk_window_set_title(GTK_WINDOW(window), _("Keyboard Shortcuts"));
    gtk_container_foreach(GTK_CONTAINER(gtk_window_get_titlebar(GTK_WINDOW(window))), name_search,
                          NULL);
    g_signal_connect(window, "delete-event", G_CALLBACK(gtk_widget_hide_on_delete), NULL);
    g_signal_connect_swapped(parent, "destroy", G_CALLBACK(gtk_widget_hide), window);
    return GTK_WIDGET(window);
}
