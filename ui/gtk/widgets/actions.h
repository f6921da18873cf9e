/* How a widget gets something done. Each row of the command table is an action of the group
 * "command", whose parameter is the request's arguments. The window's own actions are in "win", and
 * a page may add a group of its own. */
#pragma once

#include "src/view/card.h"

#include <gtk/gtk.h>

/* Gives `window` the group "command". A refusal is shown as a toast. */
void actions_add_commands(GtkWidget *window, App *app);

/* Gives `widget`, and all within it, a group. */
GActionMap *actions_add_group(gpointer widget, const char *prefix, const GActionEntry *entries,
                              gsize count, gpointer data);

/* Gives the whole window a group for as long as `widget` is on show, so that its keys work wherever
 * the focus is. The widget keeps the group. */
void actions_lend(gpointer widget, const char *prefix, GActionMap *group);

/* The same with a new group, whose actions get `widget` as their data. */
GActionMap *actions_lend_new(gpointer widget, const char *prefix, const GActionEntry *entries,
                             gsize count);

void actions_enable(GActionMap *group, const char *name, gboolean enabled);

/* Activates an action such as "win.page", as GTK 4's function of this name does. `format` and what
 * follows make the parameter, as for g_variant_new; NULL gives none. The action is looked for from
 * the widget outwards, and on through a popover's anchor and a dialog's parent. */
void widget_activate_action(gpointer widget, const char *name, const char *format, ...);

/* Activates the request's command. */
void widget_send(gpointer widget, const Request *request);

/* Makes `button` show `wanted` and activate its action: hidden if it has no label, and insensitive,
 * with the reason as its tooltip, if it is not enabled. A button that holds more than a label keeps
 * what it holds.
 *
 * A local request names an action, in "win" unless it has a prefix. Its arguments are read as the
 * type that the action takes: "s" is the first, "as" is all, and any other is parsed from the
 * first. */
void button_bind(gpointer button, const Button *wanted);

/* Does what a click on that button would, or says why not. */
void widget_press(gpointer widget, const Button *button);

/* A new button, bound. */
GtkWidget *button_new(const Button *wanted);
