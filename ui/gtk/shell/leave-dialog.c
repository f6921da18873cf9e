#include "ui/gtk/shell/leave-dialog.h"

#include "src/view/shell/leave.h"

#include <glib/gi18n.h>

#define APP_KEY "parlour-app"

static App *app_of(GtkDialog *dialog)
{
    return g_object_get_data(G_OBJECT(dialog), APP_KEY);
}

static void leave(GtkDialog *dialog)
{
    GtkWindow *parent = gtk_window_get_transient_for(GTK_WINDOW(dialog));
    gtk_widget_destroy(GTK_WIDGET(dialog));
    g_signal_emit_by_name(parent, "done");
}

static void explain(GtkDialog *dialog, const char *text)
{
    gtk_message_dialog_format_secondary_text(GTK_MESSAGE_DIALOG(dialog), "%s", text);
}

/* From the request for an adjournment on. */
static void update(gpointer dialog)
{
    g_autoptr(Pool) pool = pool_new(app_of(dialog), AUDIENCE_OWNER);
    const LeaveView *view = leave_view(pool, TRUE);
    if (view->state == LEAVE_IN_DOUBT)
        explain(dialog, view->detail);
    else if (view->state == LEAVE_AT_ONCE)
        leave(dialog);
    else
        gtk_widget_destroy(dialog);
}

/* The game may have moved on, or ended, since the question was put. */
static gboolean carry_out(GtkDialog *dialog, LeaveAnswer answer, GError **error)
{
    g_autoptr(Pool) pool = pool_new(app_of(dialog), AUDIENCE_OWNER);
    const Button *button = &leave_view(pool, FALSE)->answers[answer];
    return !button->label || button->local ||
           command_run(app_of(dialog), AUDIENCE_OWNER, &button->request, NULL, error);
}

static void on_response(GtkDialog *dialog, int response)
{
    g_autoptr(GError) error = NULL;
    if (response < 0) {
        gtk_widget_destroy(GTK_WIDGET(dialog));
    } else if (!carry_out(dialog, response, &error)) {
        explain(dialog, error->message);
    } else if (response == LEAVE_ADJOURN) {
        gtk_dialog_set_response_sensitive(dialog, LEAVE_ADJOURN, FALSE);
        gtk_widget_grab_focus(gtk_dialog_get_widget_for_response(dialog, GTK_RESPONSE_CANCEL));
        widget_follow(dialog, app_of(dialog), update);
    } else {
        leave(dialog);
    }
}

static void add_answers(GtkDialog *dialog, const LeaveView *view)
{
    gtk_dialog_add_button(dialog, _("_Cancel"), GTK_RESPONSE_CANCEL);
    for (int answer = 0; answer < LEAVE_ANSWERS; answer++) {
        const Button *button = &view->answers[answer];
        if (button->label)
            widget_set_class(gtk_dialog_add_button(dialog, button->label, answer),
                             "destructive-action", button->style == BUTTON_DESTRUCTIVE);
    }
    gtk_dialog_set_default_response(dialog, view->usual == LEAVE_ANSWERS ? GTK_RESPONSE_CANCEL
                                                                         : (int)view->usual);
}

GtkWidget *leave_dialog_ask(GtkWindow *parent, App *app)
{
    g_autoptr(Pool) pool = pool_new(app, AUDIENCE_OWNER);
    const LeaveView *view = leave_view(pool, FALSE);
    if (view->state == LEAVE_AT_ONCE) {
        g_signal_emit_by_name(parent, "done");
        return NULL;
    }
    GtkDialog *dialog = GTK_DIALOG(
        gtk_message_dialog_new(parent, GTK_DIALOG_MODAL | GTK_DIALOG_DESTROY_WITH_PARENT,
                               GTK_MESSAGE_QUESTION, GTK_BUTTONS_NONE, "%s", view->title));
    explain(dialog, view->detail);
    add_answers(dialog, view);
    g_object_set_data(G_OBJECT(dialog), APP_KEY, app);
    g_signal_connect(dialog, "response", G_CALLBACK(on_response), NULL);
    gtk_widget_show(GTK_WIDGET(dialog));
    return GTK_WIDGET(dialog);
}
