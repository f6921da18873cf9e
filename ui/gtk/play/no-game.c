#include "ui/gtk/play/no-game.h"

#include "ui/gtk/lobby/local-games.h"

#include <glib/gi18n.h>

static GtkWidget *add_line(GtkContainer *column, const char *text)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "justify",
                                    GTK_JUSTIFY_CENTER, NULL);
    gtk_container_add(column, label);
    return label;
}

GtkWidget *no_game_new(App *app)
{
    GtkContainer *words =
        g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 12, "margin",
                     24, "expand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
    widget_set_class(add_line(words, _("No Game in Progress")), "headline", TRUE);
    add_line(words, _("Challenge someone in the lobby, or play on this computer."));
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", _("Back to the Lobby"), "halign",
                                     GTK_ALIGN_CENTER, NULL);
    gtk_actionable_set_detailed_action_name(GTK_ACTIONABLE(button), "win.page::lobby");
    gtk_container_add(words, button);
    gtk_widget_show_all(GTK_WIDGET(words));

    GtkContainer *page =
        g_object_new(GTK_TYPE_BOX, "visible", TRUE, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
    gtk_container_add(page, GTK_WIDGET(words));
    gtk_container_add(page, local_games_new(app));
    return GTK_WIDGET(page);
}
