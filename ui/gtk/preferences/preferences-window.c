#include "ui/gtk/preferences/preferences-window.h"

#include "ui/gtk/preferences/engines-page.h"
#include "ui/gtk/preferences/general-page.h"
#include "ui/gtk/preferences/people-page.h"
#include "ui/gtk/shell/dialogs.h"

#include <glib/gi18n.h>

enum { WIDTH = 600, HEIGHT = 410 };

static GtkWidget *scrolling(GtkWidget *page)
{
    GtkWidget *scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "visible", TRUE, "can-focus",
                                       FALSE, "hscrollbar-policy", GTK_POLICY_NEVER, NULL);
    gtk_container_add(GTK_CONTAINER(scroller), page);
    return scroller;
}

GtkWidget *preferences_window_new(App *app, GSettings *settings, const Attention *attention)
{
    GtkStack *pages = g_object_new(GTK_TYPE_STACK, "visible", TRUE, NULL);
    GtkWidget *engines = engines_page_new_for_upkeep(app);
    g_object_set(engines, "margin", 20, NULL);
    gtk_stack_add_titled(pages, scrolling(general_page_new(app, settings, attention)), "general",
                         C_("preferences", "General"));
    gtk_stack_add_titled(pages, scrolling(people_page_new(app)), "people",
                         C_("preferences", "People"));
    /* Translators: outside programs that play. */
    gtk_stack_add_titled(pages, engines, "engines", C_("preferences", "Engines"));

    GtkWindow *window = dialog_frame(_("Preferences"), GTK_WIDGET(pages), WIDTH, HEIGHT);
    widget_set_class(window, "preferences", TRUE);
    gtk_header_bar_set_custom_title(
        GTK_HEADER_BAR(gtk_window_get_titlebar(window)),
        g_object_new(GTK_TYPE_STACK_SWITCHER, "visible", TRUE, "stack", pages, NULL));
    return GTK_WIDGET(window);
}
