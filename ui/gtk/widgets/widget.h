/* What the window's widgets have in common. Each has one function that brings it up to date from
 * its snapshot; the setters here do nothing when nothing changes, so that function may run often
 * without a frame being drawn. */
#pragma once

#include "src/common/event.h"
#include "src/view/snapshot.h"
#include "ui/gtk/widgets/actions.h"
#include "ui/gtk/widgets/toast.h"

#include <gtk/gtk.h>

#define RESOURCE(name) "/parlour/" name

/* For class_init, whose parameter must be called `klass`. */
#define USE_TEMPLATE(name)                                                                         \
    gtk_widget_class_set_template_from_resource(GTK_WIDGET_CLASS(klass), RESOURCE(name))
#define BIND_CHILD(Type, member)                                                                   \
    gtk_widget_class_bind_template_child(GTK_WIDGET_CLASS(klass), Type, member)
#define BIND_CALLBACK(function)                                                                    \
    gtk_widget_class_bind_template_callback(GTK_WIDGET_CLASS(klass), function)

typedef void (*UpdateFunc)(gpointer widget);

/* Calls `update` now, and whenever the app changes until the widget is destroyed. */
void widget_follow(gpointer widget, App *app, UpdateFunc update);

/* Calls `handler(widget, event)` for each event until the widget is destroyed. */
void widget_listen(gpointer widget, App *app, GCallback handler);

/* Calls `callback` once, unless the widget is destroyed first. A widget has one such timer: a new
 * call replaces it, and a negative delay only stops it. */
void widget_call_later(gpointer widget, Milliseconds delay, UpdateFunc callback);

/* Has that timer call `update` when the snapshot in `pool` goes stale by itself. */
void widget_update_when_stale(gpointer widget, const Pool *pool, UpdateFunc update);

/* Its parent, a popover's anchor, or the window that a dialog belongs to; else NULL. */
GtkWidget *widget_owner(GtkWidget *widget);

void widget_set_class(gpointer widget, const char *name, gboolean on);
void widget_set_spoken_name(gpointer widget, const char *name);
void widget_set_tooltip(gpointer widget, const char *text);

/* Has a screen reader speak `text`, wherever the keyboard is. NULL or empty says nothing.
 * What is announced in one turn of the main loop is spoken together, so that nothing is cut off. */
void widget_announce(gpointer widget, const char *text);

/* Plain text that reads in the window's direction, even if it starts with a name that does not. */
void label_set(GtkLabel *label, const char *text);

/* The same, and hides the label while there is no text. */
void label_show(GtkLabel *label, const char *text);

/* In two lines of four groups. */
void label_set_fingerprint(GtkLabel *label, const Key *key);

void button_set(GtkButton *button, const char *text);

/* A title above a line of detail, for the inside of a button. Not yet shown. */
GtkWidget *captions_new(const char *title, const char *detail);

/* Adds to a line of phrases that dots keep apart. NULL or empty adds nothing. */
void phrase_add(GString *line, const char *phrase);
