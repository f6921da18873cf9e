#include "ui/gtk/shell/leave-dialog.h"

#include "src/app/games/games.h"

#include <glib/gi18n.h>

enum { RESPONSE_RESIGN, RESPONSE_LEAVE, RESPONSE_ASK };

static App *lobby_of(GtkDialog *dialog)
{
    return g_object_get_data(G_OBJECT(dialog), "lobby");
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
static void follow_request(GtkDialog *dialog)
{
    const Session *session = games_session(lobby_of(dialog)->games);
    if (!session || session_state(session) == SESSION_OVER)
        gtk_widget_destroy(GTK_WIDGET(dialog));
    else if (session_state(session) == SESSION_ADJOURNED)
        leave(dialog);
    else if (match_offer_kind(session_match(session), session_seat(session)) == OFFER_ADJOURNMENT)
        explain(dialog, _("Parlour will close when your opponent agrees to adjourn. Until then the "
                          "clocks run."));
    else
        explain(dialog, _("Your opponent did not agree to adjourn. If you leave, your clock will "
                          "run."));
}

static void on_response(GtkDialog *dialog, int response)
{
    App *app = lobby_of(dialog);
    g_autoptr(GError) error = NULL;
    if (response >= 0 && response != RESPONSE_LEAVE && games_is_playing(app->games))
        session_do(games_session(app->games), response == RESPONSE_ASK ? DEED_ADJOURN : DEED_RESIGN,
                   &error);
    if (error) {
        explain(dialog, error->message);
    } else if (response == RESPONSE_ASK) {
        gtk_dialog_set_response_sensitive(dialog, RESPONSE_ASK, FALSE);
        gtk_widget_grab_focus(gtk_dialog_get_widget_for_response(dialog, GTK_RESPONSE_CANCEL));
        g_signal_connect_object(app, "changed", G_CALLBACK(follow_request), dialog,
                                G_CONNECT_SWAPPED);
        follow_request(dialog);
    } else if (response >= 0) {
        leave(dialog);
    } else {
        gtk_widget_destroy(GTK_WIDGET(dialog));
    }
}

GtkWidget *leave_dialog_new(GtkWindow *parent, App *app)
{
    const Session *session = games_session(app->games);
    gboolean costly = session_leaving_costs_time(session);
    gboolean may_ask =
        costly && !session_is_offline(session) && session_may(session, DEED_ADJOURN, NULL);
    GtkDialog *dialog = GTK_DIALOG(gtk_message_dialog_new(
        parent, GTK_DIALOG_MODAL | GTK_DIALOG_DESTROY_WITH_PARENT, GTK_MESSAGE_QUESTION,
        GTK_BUTTONS_NONE, "%s", _("Leave in the middle of a game?")));
    explain(dialog, app_leaving_text(app));

    gtk_dialog_add_button(dialog, _("_Cancel"), GTK_RESPONSE_CANCEL);
    widget_set_class(gtk_dialog_add_button(dialog, _("_Resign and Quit"), RESPONSE_RESIGN),
                     "destructive-action", TRUE);
    gtk_dialog_add_button(dialog, costly ? _("_Leave Anyway") : _("_Finish Later"), RESPONSE_LEAVE);
    if (may_ask)
        gtk_dialog_add_button(
            dialog, session_away_for(session) < 0 ? _("_Ask to Adjourn") : _("_Adjourn and Quit"),
            RESPONSE_ASK);
    gtk_dialog_set_default_response(dialog, may_ask  ? RESPONSE_ASK
                                            : costly ? GTK_RESPONSE_CANCEL
                                                     : RESPONSE_LEAVE);
    g_object_set_data(G_OBJECT(dialog), "lobby", app);
    g_signal_connect(dialog, "response", G_CALLBACK(on_response), NULL);
    gtk_widget_show(GTK_WIDGET(dialog));
    return GTK_WIDGET(dialog);
}
