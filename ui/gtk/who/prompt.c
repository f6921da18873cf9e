#include "ui/gtk/who/prompt.h"

#include <glib/gi18n.h>

GtkDialog *prompt_new(gpointer parent, const char *title, const char *detail)
{
    GtkWidget *prompt = gtk_message_dialog_new(GTK_WINDOW(gtk_widget_get_toplevel(parent)),
                                               GTK_DIALOG_MODAL | GTK_DIALOG_DESTROY_WITH_PARENT,
                                               GTK_MESSAGE_QUESTION, GTK_BUTTONS_NONE, "%s", title);
    if (detail)
        gtk_message_dialog_format_secondary_text(GTK_MESSAGE_DIALOG(prompt), "%s", detail);
    gtk_dialog_add_button(GTK_DIALOG(prompt), _("_Cancel"), GTK_RESPONSE_CANCEL);
    gtk_dialog_set_default_response(GTK_DIALOG(prompt), GTK_RESPONSE_CANCEL);
    g_signal_connect_after(prompt, "response", G_CALLBACK(gtk_widget_destroy), NULL);
    return GTK_DIALOG(prompt);
}

void prompt_add_destructive(GtkDialog *prompt, const char *label, int response)
{
    widget_set_class(gtk_dialog_add_button(prompt, label, response), "destructive-action", TRUE);
}
