#include "ui/gtk/preferences/general-page.h"

#include "src/view/preferences/preferences.h"
#include "ui/gtk/preferences/rows.h"
#include "ui/gtk/preferences/stored-settings.h"
#include "ui/gtk/widgets/choices.h"

#include <glib/gi18n.h>

struct _GeneralPage {
    GtkBox parent;
    GtkBox *style_choices;
    GtkWidget *styles[STYLE_COUNT];
    GtkSwitch *dots, *sound, *do_not_disturb;
    App *app;
    GSettings *settings;
    const Attention *attention;
};

G_DEFINE_FINAL_TYPE(GeneralPage, general_page, GTK_TYPE_BOX)

static void show_switch(GtkSwitch *control, const SwitchView *view)
{
    gtk_switch_set_active(control, view->on);
    row_set_locked(control, view->locked);
}

static void update(gpointer widget)
{
    GeneralPage *self = widget;
    g_autoptr(Pool) pool = pool_new(self->app, AUDIENCE_OWNER);
    const PreferencesView *view = preferences_view(pool);
    show_switch(self->dots, &view->dots);
    show_switch(self->sound, &view->sound);
    show_switch(self->do_not_disturb, &view->do_not_disturb);
    row_set_problem(self->sound, attention_sound_has_failed(self->attention)
                                     ? _("A sound could not be played. Check the sound settings, "
                                         "then start Parlour again.")
                                     : NULL);
}

static void update_style(GeneralPage *self)
{
    gtk_toggle_button_set_active(
        GTK_TOGGLE_BUTTON(self->styles[g_settings_get_enum(self->settings, "style")]), TRUE);
}

static void on_style(GeneralPage *self, GtkToggleButton *button)
{
    int style = choices_index(self->style_choices);
    if (gtk_toggle_button_get_active(button) &&
        style != g_settings_get_enum(self->settings, "style"))
        g_settings_set_enum(self->settings, "style", style);
}

static void on_switch(GeneralPage *self, GParamSpec *unused, GtkSwitch *control)
{
    g_autoptr(Pool) pool = pool_new(self->app, AUDIENCE_OWNER);
    const PreferencesView *view = preferences_view(pool);
    const SwitchView *setting = control == self->dots    ? &view->dots
                                : control == self->sound ? &view->sound
                                                         : &view->do_not_disturb;
    if (gtk_switch_get_active(control) == setting->on)
        return;
    g_autoptr(GError) error = NULL;
    if (!command_run(self->app, AUDIENCE_OWNER, &setting->flip, NULL, &error))
        update(self);
    row_set_problem(control, error ? error->message : NULL);
}

static GtkSwitch *add_shared_switch(GeneralPage *self, GtkWidget *group, const SwitchView *view)
{
    GtkSwitch *control = rows_add_switch(group, view->title, view->detail);
    g_signal_connect_swapped(control, "notify::active", G_CALLBACK(on_switch), self);
    return control;
}

static void add_own_switch(GeneralPage *self, GtkWidget *group, const char *key, const char *title,
                           const char *detail)
{
    GtkSwitch *control = rows_add_switch(group, title, detail);
    g_settings_bind(self->settings, key, control, "active", G_SETTINGS_BIND_DEFAULT);
    row_set_locked(control, !g_settings_is_writable(self->settings, key));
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
    for (int style = 0; style < STYLE_COUNT; style++) {
        self->styles[style] = choices_add(self->style_choices, titles[style],
                                          style == g_settings_get_enum(self->settings, "style"));
        g_signal_connect_swapped(self->styles[style], "toggled", G_CALLBACK(on_style), self);
    }
    row_set_locked(self->style_choices, !g_settings_is_writable(self->settings, "style"));
    g_signal_connect_object(self->settings, "changed::style", G_CALLBACK(update_style), self,
                            G_CONNECT_SWAPPED);
}

static void general_page_class_init(GeneralPageClass *klass)
{
}

static void general_page_init(GeneralPage *self)
{
    rows_init_page(self);
}

GtkWidget *general_page_new(App *app, GSettings *settings, const Attention *attention)
{
    GeneralPage *self = g_object_new(PARLOUR_TYPE_GENERAL_PAGE, NULL);
    self->app = app;
    self->settings = settings;
    self->attention = attention;
    g_autoptr(Pool) pool = pool_new(app, AUDIENCE_OWNER);
    const PreferencesView *view = preferences_view(pool);

    GtkWidget *group = rows_add_group(self, _("Appearance"));
    add_styles(self, group);
    add_own_switch(self, group, "animations", _("Animations"),
                   _("They stay off while the desktop asks for less motion."));
    self->dots = add_shared_switch(self, group, &view->dots);

    group = rows_add_group(self, _("Alerts"));
    self->sound = add_shared_switch(self, group, &view->sound);
    add_own_switch(self, group, "notifications", _("Notifications"),
                   _("For challenges, messages and your turn, while Parlour is not in front."));
    self->do_not_disturb = add_shared_switch(self, group, &view->do_not_disturb);
    widget_follow(self, app, update);
    return GTK_WIDGET(self);
}
