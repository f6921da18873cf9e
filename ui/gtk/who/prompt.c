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

typedef struct {
    Pool *pool;
    gpointer parent;
    Answered answered;
    Request requests[CARD_BUTTONS];
    GtkEntry *field;
} Asking;

static void asking_free(gpointer data, GClosure *closure)
{
    pool_free(((Asking *)data)->pool);
}

static void on_response(GtkDialog *prompt, int response, Asking *asking)
{
    if (response >= 0 && asking->field)
        asking->requests[response].arguments[1] = gtk_entry_get_text(asking->field);
    asking->answered(asking->parent, response >= 0 ? &asking->requests[response] : NULL);
}

static GtkEntry *add_field(GtkDialog *prompt, const char *text)
{
    GtkWidget *field = g_object_new(GTK_TYPE_ENTRY, "visible", TRUE, "text", text,
                                    "activates-default", TRUE, NULL);
    widget_set_spoken_name(field, _("New name"));
    gtk_container_add(
        GTK_CONTAINER(gtk_message_dialog_get_message_area(GTK_MESSAGE_DIALOG(prompt))), field);
    gtk_widget_grab_focus(field);
    return GTK_ENTRY(field);
}

void prompt_ask(gpointer parent, const Card *question, Answered answered)
{
    GtkDialog *prompt = prompt_new(parent, question->title, question->detail);
    Pool *pool = pool_new(NULL, AUDIENCE_OWNER);
    Asking *asking = pool_zeros(pool, Asking, 1);
    *asking = (Asking){pool, pool_take_full(pool, g_object_ref(parent), g_object_unref), answered};
    for (int i = 0; i < CARD_BUTTONS && question->buttons[i].label; i++) {
        const Button *button = &question->buttons[i];
        asking->requests[i] = button_local(pool, NULL, button->style, button->request).request;
        widget_set_class(gtk_dialog_add_button(prompt, button->label, i), "destructive-action",
                         button->style == BUTTON_DESTRUCTIVE);
        if (button->style == BUTTON_ACCENT)
            gtk_dialog_set_default_response(prompt, i);
    }
    if (question->name)
        asking->field = add_field(prompt, question->name);
    g_signal_connect_data(prompt, "response", G_CALLBACK(on_response), asking, asking_free, 0);
    gtk_widget_show(GTK_WIDGET(prompt));
}
