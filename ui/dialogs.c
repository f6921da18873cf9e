#include "ui/dialogs.h"

#include "src/common/text.h"
#include "ui/theme.h"

#include <glib/gi18n.h>

GtkWidget *dialog_leave_game(GtkWindow *parent)
{
    GtkWidget *dialog = gtk_message_dialog_new(
        parent, GTK_DIALOG_MODAL | GTK_DIALOG_DESTROY_WITH_PARENT, GTK_MESSAGE_QUESTION,
        GTK_BUTTONS_NONE, "%s", _("Leave in the middle of a game?"));
    gtk_message_dialog_format_secondary_text(
        GTK_MESSAGE_DIALOG(dialog), "%s",
        _("If you finish later, the game resumes when you next meet. After a minute your opponent "
          "may claim the win instead."));
    gtk_dialog_add_button(GTK_DIALOG(dialog), _("_Cancel"), GTK_RESPONSE_CANCEL);
    GtkWidget *resign =
        gtk_dialog_add_button(GTK_DIALOG(dialog), _("_Resign and Quit"), RESPONSE_RESIGN);
    gtk_dialog_add_button(GTK_DIALOG(dialog), _("_Finish Later"), RESPONSE_FINISH_LATER);
    widget_set_class(resign, "destructive-action", TRUE);
    gtk_dialog_set_default_response(GTK_DIALOG(dialog), RESPONSE_FINISH_LATER);
    gtk_widget_show(dialog);
    return dialog;
}

GtkWidget *dialog_failure(const GError *error)
{
    g_autofree char *reason = text_clean(error->message);
    GtkWidget *dialog = gtk_message_dialog_new(NULL, 0, GTK_MESSAGE_ERROR, GTK_BUTTONS_CLOSE, "%s",
                                               _("Parlour cannot start"));
    gtk_message_dialog_format_secondary_text(GTK_MESSAGE_DIALOG(dialog), "%s", reason);
    gtk_window_set_skip_taskbar_hint(GTK_WINDOW(dialog), FALSE);
    gtk_widget_show(dialog);
    return dialog;
}

void dialog_about(GtkWindow *parent)
{
    g_autoptr(GdkPixbuf) logo = theme_paint_icon(96);
    gtk_show_about_dialog(parent, "program-name", PACKAGE_NAME, "version", PACKAGE_VERSION,
                          "comments", _("Board games with the people on your network"), "logo",
                          logo, "license-type", GTK_LICENSE_GPL_3_0, NULL);
}
