#include "ui/gtk/who/naming.h"

#include "src/app/switching/switching.h"
#include "src/common/text.h"
#include "src/profile/profiles.h"
#include "ui/gtk/who/prompt.h"

#include <glib/gi18n.h>

#define NAME_KEY "parlour-name"

enum { RESPONSE_RENAME, RESPONSE_SWITCH };

static void on_response(GtkWindow *prompt, int response, App *app)
{
    const char *name = g_object_get_data(G_OBJECT(prompt), NAME_KEY);
    g_autoptr(GError) error = NULL;
    if (response == RESPONSE_RENAME)
        roster_set_name(app->roster, name, &error);
    else if (response == RESPONSE_SWITCH)
        switching_switch_player(app->switching, NULL, name, &error);
    widget_report(gtk_window_get_transient_for(prompt), error);
}

static GtkDialog *ask_if_other_player(gpointer field, const char *name)
{
    g_autofree char *title = g_strdup_printf(_("Switch to %s?"), name);
    GtkDialog *prompt = prompt_new(
        field, title, _("A player of that name has their own games and chat on this computer."));
    gtk_dialog_add_button(prompt, _("_Switch Player"), RESPONSE_SWITCH);
    gtk_dialog_set_default_response(prompt, RESPONSE_SWITCH);
    return prompt;
}

/* Neither answer is the default: a hasty Enter must not give anything away, or seem to lose it. */
static GtkDialog *ask_if_same_person(gpointer field, const char *old, const char *name)
{
    g_autofree char *title = g_strdup_printf(_("Have you been playing as %s?"), old);
    g_autofree char *detail =
        g_strdup_printf(_("If so, you keep your games and chat under the name %1$s. If not, %1$s "
                          "starts afresh, and all that %2$s has is kept for them."),
                        name, old);
    GtkDialog *prompt = prompt_new(field, title, detail);
    gtk_dialog_add_button(prompt, _("_No, I Am New"), RESPONSE_SWITCH);
    gtk_dialog_add_button(prompt, _("_Yes, Rename Me"), RESPONSE_RENAME);
    return prompt;
}

gboolean naming_submit(gpointer field, App *app, const char *name, GError **error)
{
    if (!switching_name_is_in_doubt(app->switching, name))
        return roster_set_name(app->roster, name, error);
    char *clean = text_force_name(name);
    GtkDialog *prompt = profiles_check_name(switching_profile_id(app->switching), clean, NULL)
                            ? ask_if_same_person(field, roster_self(app->roster)->name, clean)
                            : ask_if_other_player(field, clean);
    g_object_set_data_full(G_OBJECT(prompt), NAME_KEY, clean, g_free);
    g_signal_connect(prompt, "response", G_CALLBACK(on_response), app);
    gtk_widget_show(GTK_WIDGET(prompt));
    return TRUE;
}
