#include "ui/gtk/preferences/engines-page.h"

#include "src/view/computer/opponents.h"
#include "ui/gtk/library/chooser.h"
#include "ui/gtk/widgets/choices.h"

#include <glib/gi18n.h>
#include <string.h>

#define SPEC "parlour-spec"

struct _EnginesPage {
    GtkBox parent;
    GtkContainer *rows;
    GtkBox *protocol_choices;
    GtkEntry *command;
    GtkLabel *about, *plays, *problem;
    App *app;
    gboolean choosing;
    char *shown; /* the engines' specs, a line each */
};

G_DEFINE_FINAL_TYPE(EnginesPage, engines_page, GTK_TYPE_BOX)

static void on_choose(EnginesPage *self, GObject *button)
{
    g_autofree char *spec = g_strdup(g_object_get_data(button, SPEC));
    g_signal_emit_by_name(self, "chosen", spec);
}

static gboolean run_engine_command(EnginesPage *self, const char *verb, const char *spec)
{
    g_autoptr(GError) error = NULL;
    command_run(self->app, AUDIENCE_OWNER, &(Request){"engine", {verb, spec}}, NULL, &error);
    label_show(self->problem, error ? error->message : NULL);
    return !error;
}

static void on_remove(EnginesPage *self, GObject *button)
{
    g_autofree char *spec = g_strdup(g_object_get_data(button, SPEC));
    /* A popover closes when the widget with the focus goes. */
    gtk_widget_grab_focus(GTK_WIDGET(self->command));
    run_engine_command(self, "remove", spec);
}

static GtkWidget *add_button(EnginesPage *self, GtkContainer *row, const char *spec,
                             GCallback clicked)
{
    GtkWidget *button = gtk_button_new();
    g_object_set_data_full(G_OBJECT(button), SPEC, g_strdup(spec), g_free);
    g_signal_connect_swapped(button, "clicked", clicked, self);
    gtk_container_add(row, button);
    return button;
}

static void add_title(EnginesPage *self, GtkContainer *row, const OpponentView *engine)
{
    GtkWidget *captions = captions_new(engine->title, engine->detail);
    g_object_set(captions, "hexpand", TRUE, "tooltip-text", engine->detail, NULL);
    if (!self->choosing) {
        gtk_container_add(row, captions);
        return;
    }
    GtkWidget *button = add_button(self, row, engine->spec, G_CALLBACK(on_choose));
    gtk_container_add(GTK_CONTAINER(button), captions);
    widget_set_class(button, "game", TRUE);
    widget_set_spoken_name(button, engine->choose.label);
}

static void add_row(EnginesPage *self, const OpponentView *engine)
{
    GtkContainer *row = g_object_new(GTK_TYPE_BOX, "spacing", 4, NULL);
    add_title(self, row, engine);

    GtkWidget *button = add_button(self, row, engine->spec, G_CALLBACK(on_remove));
    button_set(GTK_BUTTON(button), _("Remove"));
    widget_set_spoken_name(button, engine->remove.label);

    gtk_widget_show_all(GTK_WIDGET(row));
    gtk_container_add(self->rows, GTK_WIDGET(row));
}

static void destroy_row(GtkWidget *row, gpointer unused)
{
    gtk_widget_destroy(row);
}

static void update(gpointer widget)
{
    EnginesPage *self = widget;
    g_autoptr(Pool) pool = pool_new(self->app, AUDIENCE_OWNER);
    const OpponentsView *view = opponents_view(pool);
    label_set(self->plays, view->protocols[choices_index(self->protocol_choices)].plays);

    g_autoptr(GString) specs = g_string_new(NULL);
    for (guint i = 0; i < view->engine_count; i++)
        g_string_append_printf(specs, "%s\n", view->engines[i].spec);
    if (g_strcmp0(specs->str, self->shown) == 0)
        return;
    g_free(self->shown);
    self->shown = g_strdup(specs->str);
    gtk_container_foreach(self->rows, destroy_row, NULL);
    for (guint i = 0; i < view->engine_count; i++)
        add_row(self, &view->engines[i]);
    label_set(self->about, view->engine_count && self->choosing
                               ? _("Click an engine to play against it.")
                               : _("An engine is another program that plays. Add one that is "
                                   "on this computer to play against it."));
}

static void on_add(EnginesPage *self)
{
    g_autoptr(Pool) pool = pool_new(self->app, AUDIENCE_OWNER);
    const char *word = opponents_view(pool)->protocols[choices_index(self->protocol_choices)].word;
    g_autofree char *spec =
        g_strchomp(g_strconcat(word, ":", gtk_entry_get_text(self->command), NULL));
    if (!run_engine_command(self, "add", spec))
        return;
    gtk_entry_set_text(self->command, "");
    g_signal_emit_by_name(self, "chosen", spec);
}

static void on_program_chosen(gpointer page, char **paths)
{
    EnginesPage *self = page;
    if (!g_utf8_validate(paths[0], -1, NULL)) {
        label_show(self->problem, _("That file’s name is not UTF-8. Rename it, and try again."));
        return;
    }
    gboolean plain = !strpbrk(paths[0], " \t\n'\"\\");
    g_autofree char *command = plain ? g_strdup(paths[0]) : g_shell_quote(paths[0]);
    gtk_entry_set_text(self->command, command);
    gtk_entry_grab_focus_without_selecting(self->command);
    gtk_editable_set_position(GTK_EDITABLE(self->command), -1);
}

static void on_browse(EnginesPage *self)
{
    chooser_open(self, _("Choose a Program"), FALSE, on_program_chosen);
}

static void engines_page_grab_focus(GtkWidget *widget)
{
    gtk_widget_grab_focus(GTK_WIDGET(PARLOUR_ENGINES_PAGE(widget)->command));
}

static void engines_page_finalize(GObject *object)
{
    g_free(PARLOUR_ENGINES_PAGE(object)->shown);
    G_OBJECT_CLASS(engines_page_parent_class)->finalize(object);
}

static void engines_page_class_init(EnginesPageClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = engines_page_finalize;
    GTK_WIDGET_CLASS(klass)->grab_focus = engines_page_grab_focus;
    g_signal_new("chosen", PARLOUR_TYPE_ENGINES_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 1, G_TYPE_STRING);
    USE_TEMPLATE("preferences/engines-page.ui");
    BIND_CHILD(EnginesPage, about);
    BIND_CHILD(EnginesPage, rows);
    BIND_CHILD(EnginesPage, protocol_choices);
    BIND_CHILD(EnginesPage, plays);
    BIND_CHILD(EnginesPage, command);
    BIND_CHILD(EnginesPage, problem);
    BIND_CALLBACK(on_add);
    BIND_CALLBACK(on_browse);
}

static void engines_page_init(EnginesPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

static GtkWidget *page_new(App *app, gboolean choosing)
{
    EnginesPage *self = g_object_new(PARLOUR_TYPE_ENGINES_PAGE, NULL);
    self->app = app;
    self->choosing = choosing;
    g_autoptr(Pool) pool = pool_new(app, AUDIENCE_OWNER);
    const OpponentsView *view = opponents_view(pool);
    for (gsize i = 0; i < G_N_ELEMENTS(view->protocols); i++)
        g_signal_connect_swapped(
            choices_add(self->protocol_choices, view->protocols[i].title, i == 0), "toggled",
            G_CALLBACK(update), self);
    widget_follow(self, app, update);
    return GTK_WIDGET(self);
}

GtkWidget *engines_page_new(App *app)
{
    return page_new(app, TRUE);
}

GtkWidget *engines_page_new_for_upkeep(App *app)
{
    return page_new(app, FALSE);
}
