#include "ui/gtk/preferences/general-page.h"

#include "src/app/games/computer.h"
#include "ui/gtk/preferences/rows.h"
#include "ui/gtk/widgets/choices.h"

#include <glib/gi18n.h>

struct _GeneralPage {
    GtkBox parent;
    GtkBox *style_choices;
    GtkWidget *styles[STYLE_COUNT];
    GtkSwitch *dots, *sound, *do_not_disturb;
    App *app;
    WindowSettings *settings;
    const Alerts *alerts;
};

G_DEFINE_FINAL_TYPE(GeneralPage, general_page, GTK_TYPE_BOX)

static void update(gpointer widget)
{
    GeneralPage *self = widget;
    gtk_switch_set_active(self->dots, settings_dots(self->app->settings));
    gtk_switch_set_active(self->sound, settings_sound(self->app->settings));
    gtk_switch_set_active(self->do_not_disturb, roster_do_not_disturb(self->app->roster));
    row_set_locked(self->sound, settings_is_locked(self->app->settings, SETTING_SOUND));
    row_set_problem(self->sound, alerts_sound_has_failed(self->alerts)
                                     ? _("A sound could not be played. Check the sound settings, "
                                         "then start Parlour again.")
                                     : NULL);
}

static void update_style(GeneralPage *self)
{
    gtk_toggle_button_set_active(
        GTK_TOGGLE_BUTTON(self->styles[window_settings_style(self->settings)]), TRUE);
}

static void on_style(GeneralPage *self, GtkToggleButton *button)
{
    if (gtk_toggle_button_get_active(button))
        window_settings_set_style(self->settings, choices_index(self->style_choices));
}

static void on_switch(GeneralPage *self, GParamSpec *unused, GtkSwitch *control)
{
    gboolean on = gtk_switch_get_active(control);
    g_autoptr(GError) error = NULL;
    if (control == self->dots && on != settings_dots(self->app->settings))
        settings_set_dots(self->app->settings, on);
    else if (control == self->sound && on != settings_sound(self->app->settings))
        settings_set_sound(self->app->settings, on, &error);
    else if (control == self->do_not_disturb && on != roster_do_not_disturb(self->app->roster))
        roster_set_do_not_disturb(self->app->roster, on, &error);
    else
        return;
    if (error)
        update(self);
    row_set_problem(control, error ? error->message : NULL);
}

static GtkSwitch *add_shared_switch(GeneralPage *self, GtkWidget *group, const char *title,
                                    const char *detail)
{
    GtkSwitch *control = rows_add_switch(group, title, detail);
    g_signal_connect_swapped(control, "notify::active", G_CALLBACK(on_switch), self);
    return control;
}

static void add_own_switch(GeneralPage *self, GtkWidget *group, const char *key, const char *title,
                           const char *detail)
{
    GtkSwitch *control = rows_add_switch(group, title, detail);
    g_object_bind_property(self->settings, key, control, "active",
                           G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
    row_set_locked(control, window_settings_is_locked(self->settings, key));
}

static void add_styles(GeneralPage *self, GtkWidget *group)
{
    const char *titles[STYLE_COUNT] = {
        /* Translators: the style that follows the desktop's. Keep these four short. */
        C_("style", "System"),
        C_("style", "Light"),
        C_("style", "Dark"),
        C_("style", "High Contrast"),
    };
    self->style_choices = rows_add(group, _("Style"), NULL, g_object_new(GTK_TYPE_BOX, NULL));
    widget_set_class(self->style_choices, "linked", TRUE);
    widget_set_class(self->style_choices, "choices", TRUE);
    for (Style style = 0; style < STYLE_COUNT; style++) {
        self->styles[style] = choices_add(self->style_choices, titles[style],
                                          style == window_settings_style(self->settings));
        g_signal_connect_swapped(self->styles[style], "toggled", G_CALLBACK(on_style), self);
    }
    row_set_locked(self->style_choices, window_settings_is_locked(self->settings, "style"));
    g_signal_connect_object(self->settings, "notify::style", G_CALLBACK(update_style), self,
                            G_CONNECT_SWAPPED);
}

static void general_page_class_init(GeneralPageClass *klass)
{
}

static void general_page_init(GeneralPage *self)
{
    rows_init_page(self);
}

GtkWidget *general_page_new(App *app, WindowSettings *settings, const Alerts *alerts)
{
    GeneralPage *self = g_object_new(PARLOUR_TYPE_GENERAL_PAGE, NULL);
    self->app = app;
    self->settings = settings;
    self->alerts = alerts;

    GtkWidget *group = rows_add_group(self, _("Appearance"));
    add_styles(self, group);
    add_own_switch(self, group, "animations", _("Animations"),
                   _("They stay off while the desktop asks for less motion."));
    self->dots = add_shared_switch(self, group, _("Dots on Legal Moves"), NULL);

    group = rows_add_group(self, _("Alerts"));
    self->sound = add_shared_switch(self, group, _("Play Sounds"), NULL);
    add_own_switch(self, group, "notifications", _("Notifications"),
                   _("For challenges, messages and your turn, while Parlour is not in front."));
    self->do_not_disturb = add_shared_switch(self, group, _("Do Not Disturb"),
                                             _("While this is on, nobody can challenge you."));
    widget_follow(self, app, update);
    return GTK_WIDGET(self);
}
