#include "ui/gtk/widgets/choices.h"

#define PLACE "parlour-place"

static GtkWidget *make_button(gpointer choices, const char *label, gboolean chosen, int *place)
{
    g_autoptr(GList) others = gtk_container_get_children(choices);
    GtkWidget *button =
        gtk_radio_button_new_with_label_from_widget(others ? others->data : NULL, label);
    g_object_set(button, "draw-indicator", FALSE, "hexpand", TRUE, "visible", TRUE, NULL);
    if (chosen)
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(button), TRUE);
    *place = (int)g_list_length(others);
    g_object_set_data(G_OBJECT(button), PLACE, GINT_TO_POINTER(*place));
    return button;
}

GtkWidget *choices_add(GtkBox *choices, const char *label, gboolean chosen)
{
    int place;
    GtkWidget *button = make_button(choices, label, chosen, &place);
    gtk_container_add(GTK_CONTAINER(choices), button);
    return button;
}

GtkWidget *choices_add_to_grid(GtkGrid *choices, int columns, const char *label, gboolean chosen)
{
    int place;
    GtkWidget *button = make_button(choices, label, chosen, &place);
    gtk_grid_attach(choices, button, place % columns, place / columns, 1, 1);
    return button;
}

GtkWidget *choices_fill(GtkBox *choices, OptionList options)
{
    GtkWidget *button = NULL;
    for (int i = 0; i < options.count; i++)
        button = choices_add(choices, options.labels[i], i == options.chosen);
    return button;
}

int choices_index(gpointer choices)
{
    g_autoptr(GList) buttons = gtk_container_get_children(choices);
    for (GList *item = buttons; item; item = item->next)
        if (gtk_toggle_button_get_active(item->data))
            return GPOINTER_TO_INT(g_object_get_data(item->data, PLACE));
    return 0;
}
