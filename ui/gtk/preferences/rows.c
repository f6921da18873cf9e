#include "ui/gtk/preferences/rows.h"

#include <glib/gi18n.h>

#define LOCK_KEY "parlour-lock"
#define PROBLEM_KEY "parlour-problem"

static gpointer add_box(gpointer parent, GtkOrientation orientation, const char *style)
{
    GtkWidget *box = g_object_new(GTK_TYPE_BOX, "visible", TRUE, "orientation", orientation, NULL);
    if (style)
        widget_set_class(box, style, TRUE);
    gtk_container_add(parent, box);
    return box;
}

static GtkLabel *add_label(gpointer parent, const char *text, const char *style)
{
    GtkLabel *label = g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                   "xalign", 0.0, NULL);
    label_show(label, text);
    if (style)
        widget_set_class(label, style, TRUE);
    gtk_container_add(parent, GTK_WIDGET(label));
    return label;
}

void rows_init_page(gpointer page)
{
    g_object_set(page, "visible", TRUE, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
    widget_set_class(page, "settings", TRUE);
}

GtkWidget *rows_add_group(gpointer page, const char *title)
{
    if (title)
        add_label(page, title, "title");
    return add_box(page, GTK_ORIENTATION_VERTICAL, "setting-group");
}

gpointer rows_add(GtkWidget *group, const char *title, const char *detail, GtkWidget *control)
{
    GtkBox *row = add_box(group, GTK_ORIENTATION_HORIZONTAL, "setting");
    gtk_box_set_spacing(row, 12);
    GtkWidget *words = add_box(row, GTK_ORIENTATION_VERTICAL, NULL);
    g_object_set(words, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
    add_label(words, title, NULL);
    add_label(words, detail, "detail");
    g_object_set_data(G_OBJECT(control), LOCK_KEY, add_label(words, NULL, "detail"));
    GtkLabel *problem = add_label(words, NULL, "small");
    widget_set_class(problem, "problem", TRUE);
    g_object_set_data(G_OBJECT(control), PROBLEM_KEY, problem);

    g_object_set(control, "visible", TRUE, "valign", GTK_ALIGN_CENTER, "hexpand", FALSE, NULL);
    gtk_container_add(GTK_CONTAINER(row), control);
    if (!GTK_IS_BUTTON(control))
        widget_set_spoken_name(control, title);
    if (detail)
        atk_object_set_description(gtk_widget_get_accessible(control), detail);
    return control;
}

GtkSwitch *rows_add_switch(GtkWidget *group, const char *title, const char *detail)
{
    return rows_add(group, title, detail, gtk_switch_new());
}

void row_set_locked(gpointer control, gboolean locked)
{
    gtk_widget_set_sensitive(control, !locked);
    label_show(g_object_get_data(control, LOCK_KEY),
               locked ? _("Locked by whoever runs this computer.") : NULL);
}

void row_set_problem(gpointer control, const char *text)
{
    label_show(g_object_get_data(control, PROBLEM_KEY), text);
}
