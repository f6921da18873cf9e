#include "ui/gtk/widgets/levels.h"

#include "src/ai/opponent.h"
#include "src/app/games/computer.h"
#include "ui/gtk/widgets/choices.h"

#include <glib/gi18n.h>

struct _LevelBox {
    GtkBox parent;
    GtkBox *choices;
    GtkWidget *buttons[LEVEL_MAX + 1]; /* the first is hidden, and is pressed for an engine */
    GtkLabel *title;
    App *app;
    char *spec;
};

G_DEFINE_FINAL_TYPE(LevelBox, level_box, GTK_TYPE_BOX)

const char *level_title(int level)
{
    static const char *const titles[LEVEL_MAX - LEVEL_MIN + 1] = {
        N_("Beginner"), N_("Easy"),   N_("Casual"), N_("Skilled"),
        N_("Strong"),   N_("Expert"), N_("Master"), N_("Full strength"),
    };
    return _(titles[level - LEVEL_MIN]);
}

const char *level_box_spec(LevelBox *self)
{
    return self->spec;
}

void level_box_choose(LevelBox *self, const char *spec)
{
    if (g_strcmp0(spec, self->spec) == 0)
        return;
    g_free(self->spec);
    self->spec = g_strdup(spec);
    settings_remember(self->app->settings, "computer", spec);

    int level = opponent_level(spec);
    g_autofree char *title = level ? g_strdup(level_title(level)) : opponent_title(spec);
    label_set(self->title, title);
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->buttons[level]), TRUE);
    g_signal_emit_by_name(self, "changed");
}

static void choose_level(LevelBox *self, int level)
{
    g_autofree char *spec = g_strdup_printf("level:%d", level);
    level_box_choose(self, spec);
}

static void on_toggled(LevelBox *self, GtkToggleButton *button)
{
    if (gtk_toggle_button_get_active(button))
        choose_level(self, choices_index(self->choices));
}

/* An engine that has been removed gives way to the usual level. */
static void update(gpointer widget)
{
    LevelBox *self = widget;
    g_autofree char *spec = settings_recall(self->app->settings, "computer");
    g_auto(GStrv) engines = settings_engines(self->app->settings);
    if (spec && (opponent_level(spec) || g_strv_contains((const char *const *)engines, spec)))
        level_box_choose(self, spec);
    else
        choose_level(self, LEVEL_DEFAULT);
}

static void level_box_finalize(GObject *object)
{
    g_free(PARLOUR_LEVEL_BOX(object)->spec);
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
    self->buttons[0] = choices_add(self->choices, "", TRUE);
    gtk_widget_hide(self->buttons[0]);
    for (int level = LEVEL_MIN; level <= LEVEL_MAX; level++) {
        g_autofree char *number = g_strdup_printf("%d", level);
        g_autofree char *name = g_strdup_printf(_("Level %d: %s"), level, level_title(level));
        GtkWidget *button = self->buttons[level] = choices_add(self->choices, number, FALSE);
        gtk_widget_set_tooltip_text(button, level_title(level));
        widget_set_spoken_name(button, name);
        g_signal_connect_swapped(button, "toggled", G_CALLBACK(on_toggled), self);
    }
    self->title = g_object_new(GTK_TYPE_LABEL, "visible", TRUE, "xalign", 0.0, "width-chars", 11,
                               "max-width-chars", 11, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    gtk_container_add(GTK_CONTAINER(self), GTK_WIDGET(self->choices));
    gtk_container_add(GTK_CONTAINER(self), GTK_WIDGET(self->title));
}

LevelBox *level_box_new(App *app)
{
    LevelBox *self = g_object_new(PARLOUR_TYPE_LEVEL_BOX, "visible", TRUE, "spacing", 8, NULL);
    self->app = app;
    widget_follow(self, app, update);
    return self;
}
