#include "ui/gtk/widgets/levels.h"

#include "ui/gtk/widgets/choices.h"

#define SPEC_KEY "parlour-spec"

struct _LevelBox {
    GtkBox parent;
    GtkBox *choices;
    GPtrArray *buttons; /* by level; the first is hidden, and is pressed for an engine */
    GtkLabel *title;
    App *app;
    char *spec;
};

G_DEFINE_FINAL_TYPE(LevelBox, level_box, GTK_TYPE_BOX)

static void update(gpointer widget)
{
    LevelBox *self = widget;
    g_autoptr(Pool) pool = pool_new(self->app, AUDIENCE_OWNER);
    const OpponentView *chosen = opponents_view(pool)->chosen;
    if (g_strcmp0(chosen->spec, self->spec) == 0)
        return;
    g_free(self->spec);
    self->spec = g_strdup(chosen->spec);
    label_set(self->title, chosen->title);
    gtk_toggle_button_set_active(self->buttons->pdata[chosen->level], TRUE);
    g_signal_emit_by_name(self, "changed");
}

void level_box_choose(LevelBox *self, const char *spec)
{
    if (g_strcmp0(spec, self->spec) == 0)
        return;
    widget_send(self, &(Request){"opponent", {spec}});
    update(self);
}

static void on_toggled(LevelBox *self, GtkToggleButton *button)
{
    if (gtk_toggle_button_get_active(button))
        level_box_choose(self, g_object_get_data(G_OBJECT(button), SPEC_KEY));
}

static void add_levels(LevelBox *self)
{
    g_autoptr(Pool) pool = pool_new(self->app, AUDIENCE_OWNER);
    const OpponentsView *view = opponents_view(pool);
    for (const OpponentView *level = view->levels; level < view->levels + LEVEL_COUNT; level++) {
        GtkWidget *button = choices_add(self->choices, level->choose.label, FALSE);
        g_ptr_array_add(self->buttons, button);
        g_object_set_data_full(G_OBJECT(button), SPEC_KEY, g_strdup(level->spec), g_free);
        gtk_widget_set_tooltip_text(button, level->title);
        widget_set_spoken_name(button, level->detail);
        g_signal_connect_swapped(button, "toggled", G_CALLBACK(on_toggled), self);
    }
}

static void level_box_finalize(GObject *object)
{
    g_free(PARLOUR_LEVEL_BOX(object)->spec);
    g_ptr_array_unref(PARLOUR_LEVEL_BOX(object)->buttons);
    G_OBJECT_CLASS(level_box_parent_class)->finalize(object);
}

static void level_box_class_init(LevelBoxClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = level_box_finalize;
    g_signal_new("changed", PARLOUR_TYPE_LEVEL_BOX, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
}

static void level_box_init(LevelBox *self)
{
    self->choices = g_object_new(GTK_TYPE_BOX, "visible", TRUE, "homogeneous", TRUE, NULL);
    widget_set_class(self->choices, "linked", TRUE);
    widget_set_class(self->choices, "levels", TRUE);
    self->buttons = g_ptr_array_new();
    g_ptr_array_add(self->buttons, choices_add(self->choices, "", TRUE));
    gtk_widget_hide(self->buttons->pdata[0]);
    self->title = g_object_new(GTK_TYPE_LABEL, "visible", TRUE, "xalign", 0.0, "width-chars", 11,
                               "max-width-chars", 11, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    gtk_container_add(GTK_CONTAINER(self), GTK_WIDGET(self->choices));
    gtk_container_add(GTK_CONTAINER(self), GTK_WIDGET(self->title));
}

LevelBox *level_box_new(App *app)
{
    LevelBox *self = g_object_new(PARLOUR_TYPE_LEVEL_BOX, "visible", TRUE, "spacing", 8, NULL);
    self->app = app;
    add_levels(self);
    widget_follow(self, app, update);
    return self;
}
