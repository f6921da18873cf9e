#include "ui/gtk/study/action-button.h"

#include "src/view/study/actions.h"
#include "ui/gtk/keys/shortcuts.h"

#include <glib/gi18n.h>

#define NAME "parlour-study-action"

void action_describe(GtkWidget *button, const char *label)
{
    g_autofree char *action =
        g_strconcat(REPLAY_GROUP ".", g_object_get_data(G_OBJECT(button), NAME), NULL);
    g_autofree char *key = shortcut_label(action);
    g_autofree char *tooltip = key ? g_strdup_printf("%s (%s)", label, key) : g_strdup(label);
    widget_set_spoken_name(button, label);
    widget_set_tooltip(button, tooltip);
}

static GtkWidget *make_button(GType type, const char *name, GtkWidget *child)
{
    g_autofree char *action = g_strconcat(STUDY_GROUP ".", name, NULL);
    GtkWidget *button =
        g_object_new(type, "action-name", action, "focus-on-click", FALSE, "child", child, NULL);
    g_object_set_data_full(G_OBJECT(button), NAME, g_strdup(name), g_free);
    action_describe(button, _(study_action_find(name)->label));
    widget_set_class(button, "accent", study_action_find(name)->style == BUTTON_ACCENT);
    gtk_widget_show_all(button);
    return button;
}

GtkWidget *action_button(const char *name)
{
    return make_button(GTK_TYPE_BUTTON, name,
                       g_object_new(GTK_TYPE_LABEL, "label", _(study_action_find(name)->label),
                                    "ellipsize", PANGO_ELLIPSIZE_END, NULL));
}

GtkWidget *action_icon(const char *name, const char *icon)
{
    GtkWidget *button = make_button(GTK_TYPE_BUTTON, name,
                                    gtk_image_new_from_icon_name(icon, GTK_ICON_SIZE_BUTTON));
    widget_set_class(button, "image-button", TRUE);
    return button;
}

GtkWidget *action_toggle(const char *name, const char *face)
{
    return make_button(GTK_TYPE_TOGGLE_BUTTON, name, gtk_label_new(face));
}

gboolean action_show_if_possible(GtkWidget *button)
{
    gboolean possible =
        g_action_group_get_action_enabled(gtk_widget_get_action_group(button, STUDY_GROUP),
                                          g_object_get_data(G_OBJECT(button), NAME));
    gtk_widget_set_visible(button, possible);
    return possible;
}

GtkWidget *action_find_button(GtkWidget *widget, const char *name)
{
    if (!GTK_IS_CONTAINER(widget) || !gtk_widget_get_visible(widget))
        return NULL;
    if (g_strcmp0(g_object_get_data(G_OBJECT(widget), NAME), name) == 0)
        return widget;
    g_autoptr(GList) children = gtk_container_get_children(GTK_CONTAINER(widget));
    GtkWidget *found = NULL;
    for (GList *item = children; item && !found; item = item->next)
        found = action_find_button(item->data, name);
    return found;
}
