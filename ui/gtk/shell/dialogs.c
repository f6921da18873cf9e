#include "ui/gtk/shell/dialogs.h"

#include "src/common/text.h"
#include "ui/gtk/shell/theme.h"
#include "ui/gtk/who/prompt.h"
#include "ui/gtk/widgets/app-id.h"

#include <glib/gi18n.h>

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

GtkWidget *dialog_unsaved(GtkWindow *parent, const GError *loss)
{
    g_autofree char *detail = text_clean(loss->message);
    GtkDialog *prompt = prompt_new(parent, _("Quit without saving?"), detail);
    prompt_add_destructive(prompt, _("_Quit Anyway"), GTK_RESPONSE_ACCEPT);
    gtk_widget_show(GTK_WIDGET(prompt));
    return GTK_WIDGET(prompt);
}

/* The installed icon, and in a build folder a painted likeness. */
static void set_logo(GtkAboutDialog *about)
{
    enum { SIDE = 128 };
    if (gtk_icon_theme_has_icon(gtk_icon_theme_get_default(), APP_ID)) {
        gtk_about_dialog_set_logo_icon_name(about, APP_ID);
        return;
    }
    g_autoptr(GdkPixbuf) logo = theme_paint_icon(SIDE);
    gtk_about_dialog_set_logo(about, logo);
}

GtkWidget *dialog_about(void)
{
    /* Translators: shown under Credits in About. Say who made this translation; if a model made
     * it, say that it is model-made. */
    const char *credits = _("translator-credits");
    GtkWidget *about = g_object_new(
        GTK_TYPE_ABOUT_DIALOG, "destroy-with-parent", TRUE, "program-name", PACKAGE_NAME, "version",
        PACKAGE_VERSION, "comments", _("Board games with the people on your network"),
        "license-type", GTK_LICENSE_GPL_3_0, "translator-credits", credits, NULL);
    set_logo(GTK_ABOUT_DIALOG(about));
    g_signal_connect(about, "response", G_CALLBACK(gtk_widget_destroy), NULL);
    return about;
}

GtkWindow *dialog_frame(const char *title, GtkWidget *content, int width, int height)
{
    GtkWindow *window = g_object_new(GTK_TYPE_WINDOW, "default-width", width, "default-height",
                                     height, "type-hint", GDK_WINDOW_TYPE_HINT_DIALOG,
                                     "destroy-with-parent", TRUE, "child", content, NULL);
    widget_set_class(window, "parlour", TRUE);
    gtk_window_set_titlebar(window, g_object_new(GTK_TYPE_HEADER_BAR, "visible", TRUE, "title",
                                                 title, "show-close-button", TRUE, NULL));
    gtk_window_set_title(window, title);
    return window;
}

static gboolean on_key(GtkWindow *dialog, GdkEventKey *event)
{
    guint key = gdk_keyval_to_lower(event->keyval);
    GdkModifierType held = event->state & gtk_accelerator_get_default_mod_mask();
    if (held == GDK_CONTROL_MASK && key == GDK_KEY_q)
        widget_activate_action(dialog, "win.quit", NULL);
    else if (key == (held == GDK_CONTROL_MASK ? GDK_KEY_w : GDK_KEY_Escape))
        gtk_window_close(dialog);
    else
        return GDK_EVENT_PROPAGATE;
    return GDK_EVENT_STOP;
}

void dialog_attach(GtkWidget *dialog, GtkWindow *parent, GtkWidget **slot)
{
    g_object_set(dialog, "transient-for", parent, "window-position", GTK_WIN_POS_CENTER_ON_PARENT,
                 NULL);
    *slot = dialog;
    g_signal_connect(dialog, "destroy", G_CALLBACK(gtk_widget_destroyed), slot);
    g_signal_connect_after(dialog, "key-press-event", G_CALLBACK(on_key), NULL);
    gtk_widget_show(dialog);
}
