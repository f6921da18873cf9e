#include "ui/gtk/study/facts.h"

#include "ui/gtk/widgets/popover.h"

#include <glib/gi18n.h>

enum { VALUE_CHARS = 32, TALLEST = 320 };

#define PARLOUR_TYPE_FACTS (facts_get_type())
G_DECLARE_FINAL_TYPE(Facts, facts, PARLOUR, FACTS, GtkPopover)

struct _Facts {
    GtkPopover parent;
    GtkGrid *grid;
    int rows;
};

G_DEFINE_FINAL_TYPE(Facts, facts, GTK_TYPE_POPOVER)

static void add_row(Facts *self, const char *title, const char *value)
{
    GtkLabel *name = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "yalign", 0.0, "ellipsize",
                                  PANGO_ELLIPSIZE_END, "max-width-chars", VALUE_CHARS, NULL);
    GtkLabel *text = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                                  PANGO_WRAP_WORD_CHAR, "max-width-chars", VALUE_CHARS, NULL);
    gtk_label_set_width_chars(text, (int)MIN(g_utf8_strlen(value, -1), VALUE_CHARS));
    label_set(name, title);
    label_set(text, value);
    widget_set_class(name, "dim-label", TRUE);
    gtk_grid_attach(self->grid, GTK_WIDGET(name), 0, self->rows, 1, 1);
    gtk_grid_attach(self->grid, GTK_WIDGET(text), 1, self->rows++, 1, 1);
    g_autofree char *spoken = g_strdup_printf(_("%s: %s"), title, value);
    widget_announce(gtk_popover_get_relative_to(GTK_POPOVER(self)), spoken);
}

static void facts_class_init(FactsClass *klass)
{
    popover_class_prepare(klass);
}

static void facts_init(Facts *self)
{
    self->grid =
        g_object_new(GTK_TYPE_GRID, "margin", 12, "row-spacing", 4, "column-spacing", 12, NULL);
}

void facts_open(gpointer anchor, const FactsView *view)
{
    Facts *self =
        g_object_new(PARLOUR_TYPE_FACTS, "position", GTK_POS_BOTTOM, "relative-to", anchor, NULL);
    for (guint i = 0; i < view->count; i++)
        add_row(self, view->rows[i].title, view->rows[i].value);

    GtkWidget *scroller =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                     "propagate-natural-width", TRUE, "propagate-natural-height", TRUE,
                     "max-content-height", TALLEST, "can-focus", TRUE, NULL);
    widget_set_spoken_name(scroller, _("About This Game"));
    gtk_container_add(GTK_CONTAINER(scroller), GTK_WIDGET(self->grid));
    gtk_container_add(GTK_CONTAINER(self), scroller);
    gtk_widget_show_all(scroller);
    popover_open(self, anchor);
}
