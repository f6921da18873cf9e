#include "ui/gtk/widgets/widget.h"

#include <string.h>

#define LEFT_TO_RIGHT_MARK "\u200e"
#define RIGHT_TO_LEFT_MARK "\u200f"
#define ISOLATE "\u2068"
#define POP_ISOLATE "\u2069"

/* A destroyed widget can outlive its children, so g_signal_connect_object would be too late. */
static void disconnect_from(GtkWidget *widget, App *app)
{
    g_signal_handlers_disconnect_by_data(app, widget);
}

static void connect_while_alive(gpointer widget, App *app, const char *name, GCallback handler)
{
    g_signal_connect_swapped(app, name, handler, widget);
    g_signal_connect_object(widget, "destroy", G_CALLBACK(disconnect_from), app, 0);
}

void widget_follow(gpointer widget, App *app, UpdateFunc update)
{
    connect_while_alive(widget, app, "changed", G_CALLBACK(update));
    update(widget);
}

void widget_listen(gpointer widget, App *app, GCallback handler)
{
    connect_while_alive(widget, app, "event", handler);
}

typedef struct {
    GtkWidget *widget;
    UpdateFunc callback;
    guint source;
} Timer;

static gboolean timer_fire(gpointer data)
{
    Timer *timer = data;
    timer->source = 0;
    timer->callback(timer->widget);
    return G_SOURCE_REMOVE;
}

static void timer_stop(Timer *timer)
{
    g_clear_handle_id(&timer->source, g_source_remove);
}

void widget_call_later(gpointer widget, Milliseconds delay, UpdateFunc callback)
{
    Timer *timer = g_object_get_data(widget, "parlour-timer");
    if (!timer) {
        timer = g_new0(Timer, 1);
        timer->widget = widget;
        g_object_set_data_full(widget, "parlour-timer", timer, g_free);
        g_signal_connect_swapped(widget, "destroy", G_CALLBACK(timer_stop), timer);
    }
    timer_stop(timer);
    timer->callback = callback;
    if (delay >= 0)
        timer->source = g_timeout_add((guint)delay, timer_fire, timer);
}

void widget_update_when_stale(gpointer widget, const Pool *pool, UpdateFunc update)
{
    widget_call_later(widget, pool_lifetime(pool), update);
}

GtkWidget *widget_owner(GtkWidget *widget)
{
    if (GTK_IS_WINDOW(widget))
        return GTK_WIDGET(gtk_window_get_transient_for(GTK_WINDOW(widget)));
    if (GTK_IS_POPOVER(widget))
        return gtk_popover_get_relative_to(GTK_POPOVER(widget));
    return gtk_widget_get_parent(widget);
}

void widget_set_class(gpointer widget, const char *name, gboolean on)
{
    GtkStyleContext *style = gtk_widget_get_style_context(widget);
    if (on)
        gtk_style_context_add_class(style, name);
    else
        gtk_style_context_remove_class(style, name);
}

void widget_set_spoken_name(gpointer widget, const char *name)
{
    AtkObject *accessible = gtk_widget_get_accessible(widget);
    if (g_strcmp0(atk_object_get_name(accessible), name) != 0)
        atk_object_set_name(accessible, name);
}

void widget_set_tooltip(gpointer widget, const char *text)
{
    g_autofree char *shown = gtk_widget_get_tooltip_text(widget);
    if (g_strcmp0(shown, text) != 0)
        gtk_widget_set_tooltip_text(widget, text);
}

/* Untranslated text lines up on the right, yet keeps its own order, or "4 of 9" would be "of 9 4".
 */
static char *mark_right_to_left(const char *text)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    g_autofree char *joined = g_strjoinv(POP_ISOLATE "\n" RIGHT_TO_LEFT_MARK ISOLATE, lines);
    return g_strconcat(RIGHT_TO_LEFT_MARK ISOLATE, joined, POP_ISOLATE, NULL);
}

/* Pango takes a line's direction from its first letter. */
static char *mark_direction(GtkWidget *widget, const char *text)
{
    if (gtk_widget_get_direction(widget) == GTK_TEXT_DIR_RTL)
        return mark_right_to_left(text);
    return g_strconcat(g_ascii_isalpha(*text) || g_str_is_ascii(text) ? "" : LEFT_TO_RIGHT_MARK,
                       text, NULL);
}

void label_set(GtkLabel *label, const char *text)
{
    g_autofree char *marked = mark_direction(GTK_WIDGET(label), text);
    if (strcmp(gtk_label_get_text(label), marked) != 0)
        gtk_label_set_text(label, marked);
}

void label_show(GtkLabel *label, const char *text)
{
    label_set(label, text ? text : "");
    gtk_widget_set_visible(GTK_WIDGET(label), text && *text);
}

void label_set_fingerprint(GtkLabel *label, const Key *key)
{
    g_autofree char *text = key_fingerprint(key);
    char *middle = strchr(text + strlen(text) / 2, ' ');
    if (middle)
        *middle = '\n';
    label_set(label, text);
}

void button_set(GtkButton *button, const char *text)
{
    if (g_strcmp0(gtk_button_get_label(button), text) != 0)
        gtk_button_set_label(button, text);
}

static void add_caption(GtkWidget *box, const char *text, const char *style)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize",
                                    PANGO_ELLIPSIZE_END, NULL);
    widget_set_class(label, style, TRUE);
    gtk_container_add(GTK_CONTAINER(box), label);
}

GtkWidget *captions_new(const char *title, const char *detail)
{
    GtkWidget *box = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                  GTK_ALIGN_CENTER, NULL);
    add_caption(box, title, "title");
    add_caption(box, detail, "detail");
    return box;
}

void phrase_add(GString *line, const char *phrase)
{
    if (phrase && *phrase)
        g_string_append_printf(line, "%s%s", line->len ? " · " : "", phrase);
}
