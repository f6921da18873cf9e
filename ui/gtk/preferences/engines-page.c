#include "ui/gtk/preferences/engines-page.h"

#include "src/ai/opponent.h"
#include "src/app/assistant/engines.h"
#include "src/common/text.h"
#include "ui/gtk/library/chooser.h"
#include "ui/gtk/widgets/choices.h"

#include <glib/gi18n.h>

#define SPEC "parlour-spec"

static const struct {
    const char *title, *word;
} protocols[] = {{"GTP", "gtp"}, {"NBoard", "nboard"}, {"Gomocup", "gomocup"}};

struct _EnginesPage {
    GtkBox parent;
    GtkContainer *rows;
    GtkBox *protocol_choices;
    GtkEntry *command;
    GtkLabel *about, *plays, *problem;
    App *app;
    gboolean choosing;
    GStrv shown;
};

G_DEFINE_FINAL_TYPE(EnginesPage, engines_page, GTK_TYPE_BOX)

static void on_choose(EnginesPage *self, GObject *button)
{
    g_autofree char *spec = g_strdup(g_object_get_data(button, SPEC));
    g_signal_emit_by_name(self, "chosen", spec);
}

static void on_remove(EnginesPage *self, GObject *button)
{
    g_autofree char *spec = g_strdup(g_object_get_data(button, SPEC));
    g_autoptr(GError) error = NULL;
    /* A popover closes when the widget with the focus goes. */
    gtk_widget_grab_focus(GTK_WIDGET(self->command));
    engines_remove(self->app->settings, spec, &error);
    label_show(self->problem, error ? error->message : NULL);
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

static void add_title(EnginesPage *self, GtkContainer *row, const char *spec, const char *title)
{
    g_autofree char *line = text_clean(spec);
    GtkWidget *captions = captions_new(title, line);
    g_object_set(captions, "hexpand", TRUE, "tooltip-text", line, NULL);
    if (!self->choosing) {
        gtk_container_add(row, captions);
        return;
    }
    g_autofree char *play = g_strdup_printf(_("Play against %s"), title);
    GtkWidget *button = add_button(self, row, spec, G_CALLBACK(on_choose));
    gtk_container_add(GTK_CONTAINER(button), captions);
    widget_set_class(button, "game", TRUE);
    widget_set_spoken_name(button, play);
}

static void add_row(EnginesPage *self, const char *spec)
{
    g_autofree char *title = opponent_title(spec);
    g_autofree char *remove = g_strdup_printf(_("Remove %s"), title);
    GtkContainer *row = g_object_new(GTK_TYPE_BOX, "spacing", 4, NULL);
    add_title(self, row, spec, title);

    GtkWidget *button = add_button(self, row, spec, G_CALLBACK(on_remove));
    button_set(GTK_BUTTON(button), _("Remove"));
    widget_set_spoken_name(button, remove);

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
    g_auto(GStrv) engines = engines_list(self->app->settings);
    if (self->shown && g_strv_equal((const char *const *)engines, (const char *const *)self->shown))
        return;
    gtk_container_foreach(self->rows, destroy_row, NULL);
    for (char **spec = engines; *spec; spec++)
        add_row(self, *spec);
    label_set(self->about, *engines && self->choosing
                               ? _("Click an engine to play against it.")
                               : _("An engine is another program that plays. Add one that is "
                                   "on this computer to play against it."));
    g_strfreev(self->shown);
    self->shown = g_steal_pointer(&engines);
}

static char *spec_for(EnginesPage *self, const char *command)
{
    const char *word = protocols[choices_index(self->protocol_choices)].word;
    return g_strchomp(g_strconcat(word, ":", command, NULL));
}

static void on_protocol(EnginesPage *self)
{
    g_autofree char *spec = spec_for(self, "program");
    g_autoptr(GString) games = g_string_new(NULL);
    for (size_t i = 0; game_at(i); i++) {
        Position start = position_start(game_at(i), game_at(i)->size);
        if (opponent_check(spec, &start, NULL))
            phrase_add(games, _(game_at(i)->title));
    }
    g_autofree char *text = g_strdup_printf(_("For %s"), games->str);
    label_set(self->plays, text);
}

static void on_add(EnginesPage *self)
{
    g_autofree char *spec = spec_for(self, gtk_entry_get_text(self->command));
    g_autoptr(GError) error = NULL;
    engines_add(self->app->settings, spec, &error);
    label_show(self->problem, error ? error->message : NULL);
    if (error)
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
    g_strfreev(PARLOUR_ENGINES_PAGE(object)->shown);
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
    for (gsize i = 0; i < G_N_ELEMENTS(protocols); i++)
        g_signal_connect_swapped(choices_add(self->protocol_choices, protocols[i].title, i == 0),
                                 "toggled", G_CALLBACK(on_protocol), self);
    on_protocol(self);
}

static GtkWidget *page_new(App *app, gboolean choosing)
{
    EnginesPage *self = g_object_new(PARLOUR_TYPE_ENGINES_PAGE, NULL);
    self->app = app;
    self->choosing = choosing;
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
