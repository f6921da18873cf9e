#include "ui/gtk/tournament/form.h"

#include "src/view/tournament/form.h"
#include "ui/gtk/lobby/clock-box.h"
#include "ui/gtk/widgets/choices.h"
#include "ui/gtk/widgets/popover.h"
#include "ui/gtk/widgets/rules-box.h"

#include <glib/gi18n.h>

enum { GAMES_IN_A_ROW = 3 };

struct _TournamentForm {
    GtkPopover parent;
    GtkStack *pages;
    GtkWidget *main_page, *rules_page, *options, *back;
    GtkContainer *rules_holder;
    GtkEntry *title;
    GtkBox *formats;
    GtkGrid *games;
    GtkLabel *summary, *length_label, *setting, *rules_heading, *problem;
    GtkSpinButton *rounds, *minutes;
    ClockBox *clock;
    GtkToggleButton *manual, *playing;

    GtkWidget *rules; /* in `rules_holder`, or NULL */
    Terms terms;      /* the game and its rules, with no clock */
    App *app;
    Pool *pool;
    TournamentFormView view; /* in `pool` */
};

G_DEFINE_FINAL_TYPE(TournamentForm, tournament_form, GTK_TYPE_POPOVER)

static void update(TournamentForm *self)
{
    const FormatChoice *format = &self->view.formats[choices_index(self->formats)];
    const Game *game = game_at(choices_index(self->games));
    if (game != self->terms.game)
        self->terms = terms_default(game);
    g_autofree char *setting = terms_describe(&self->terms);
    label_set(self->setting, setting);
    gtk_widget_set_sensitive(self->options, rules_box_applies(game));

    label_set(self->summary, format->summary);
    label_set(self->length_label, format->length_label);
    gtk_widget_set_visible(GTK_WIDGET(self->rounds), !format->has_minutes);
    gtk_widget_set_visible(GTK_WIDGET(self->minutes), format->has_minutes);
    gtk_widget_set_sensitive(GTK_WIDGET(self->rounds), format->has_rounds);
    gtk_widget_set_sensitive(GTK_WIDGET(self->manual), format->has_pace);
    if (!format->has_rounds && !format->has_minutes)
        gtk_spin_button_set_value(self->rounds, 0);
}

static gboolean on_rounds_output(GtkSpinButton *rounds)
{
    if (gtk_spin_button_get_value_as_int(rounds) > 0)
        return FALSE;
    /* Translators: the number of rounds will suit the number of players. */
    gtk_entry_set_text(GTK_ENTRY(rounds), C_("rounds", "Automatic"));
    return TRUE;
}

static void on_rules_changed(TournamentForm *self, RulesBox *box)
{
    self->terms = rules_box_terms(box);
    update(self);
}

static void on_options(TournamentForm *self)
{
    g_clear_pointer(&self->rules, gtk_widget_destroy);
    self->rules = GTK_WIDGET(rules_box_new(&self->terms));
    g_signal_connect_swapped(self->rules, "changed", G_CALLBACK(on_rules_changed), self);
    gtk_container_add(self->rules_holder, self->rules);
    label_set(self->rules_heading, _(self->terms.game->title));
    gtk_stack_set_visible_child(self->pages, self->rules_page);
    gtk_widget_grab_focus(self->back);
}

static void on_back(TournamentForm *self)
{
    on_rules_changed(self, PARLOUR_RULES_BOX(self->rules));
    gtk_stack_set_visible_child(self->pages, self->main_page);
    gtk_widget_grab_focus(self->options);
}

static TournamentChoices read_choices(TournamentForm *self)
{
    gtk_spin_button_update(self->rounds);
    gtk_spin_button_update(self->minutes);
    TournamentChoices choices = {
        gtk_entry_get_text(self->title),
        self->terms,
        choices_index(self->formats),
        gtk_spin_button_get_value_as_int(self->rounds),
        gtk_spin_button_get_value_as_int(self->minutes),
        gtk_toggle_button_get_active(self->manual),
    };
    clock_box_read(self->clock, &choices.terms);
    return choices;
}

static void on_create(TournamentForm *self)
{
    TournamentChoices choices = read_choices(self);
    Request create = tournament_form_create(self->pool, &choices);
    Request remember = tournament_form_remember(self->pool, &choices);
    g_autoptr(GError) error = NULL;
    if (!command_run(self->app, AUDIENCE_OWNER, &create, NULL, &error)) {
        label_show(self->problem, error->message);
        widget_announce(self, error->message);
        return;
    }
    widget_send(self, &remember);
    Hash made = tournament_form_result(self->app);
    Hex id = hash_hex(&made);
    gtk_widget_hide(GTK_WIDGET(self));
    widget_activate_action(self, "tournament.open", "s", id.text);
    if (gtk_toggle_button_get_active(self->playing))
        widget_activate_action(self, "tournament.join", "s", id.text);
}

static void on_toggled(TournamentForm *self, GtkToggleButton *button)
{
    if (self->terms.game && gtk_toggle_button_get_active(button))
        update(self);
}

static void add_choices(TournamentForm *self, const TournamentChoices *last)
{
    for (guint format = 0; format < self->view.format_count; format++)
        g_signal_connect_swapped(
            choices_add(self->formats, self->view.formats[format].title, format == last->format),
            "toggled", G_CALLBACK(on_toggled), self);
    for (size_t i = 0; game_at(i); i++)
        g_signal_connect_swapped(choices_add_to_grid(self->games, GAMES_IN_A_ROW,
                                                     _(game_at(i)->title),
                                                     game_at(i) == last->terms.game),
                                 "toggled", G_CALLBACK(on_toggled), self);
}

static void fill(TournamentForm *self)
{
    self->pool = pool_new(self->app, AUDIENCE_OWNER);
    self->view = tournament_form_view(self->pool);
    TournamentChoices last = self->view.first;
    gtk_entry_set_text(self->title, last.title);
    add_choices(self, &last);
    gtk_spin_button_set_range(self->rounds, 0, self->view.most_rounds);
    gtk_spin_button_set_range(self->minutes, 1, self->view.most_minutes);
    gtk_spin_button_set_value(self->rounds, last.rounds);
    gtk_spin_button_set_value(self->minutes, last.minutes);
    gtk_toggle_button_set_active(self->manual, last.manual);
    gtk_widget_set_sensitive(GTK_WIDGET(self->playing), self->view.may_play);
    clock_box_fill(self->clock, &last.terms);
    self->terms = last.terms;
    self->terms.clock = self->terms.increment = 0;
    update(self);
}

static void tournament_form_finalize(GObject *object)
{
    g_clear_pointer(&PARLOUR_TOURNAMENT_FORM(object)->pool, pool_free);
    G_OBJECT_CLASS(tournament_form_parent_class)->finalize(object);
}

static void tournament_form_class_init(TournamentFormClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = tournament_form_finalize;
    popover_class_prepare(klass);
    g_type_ensure(PARLOUR_TYPE_CLOCK_BOX);
    USE_TEMPLATE("tournament/form.ui");
    BIND_CHILD(TournamentForm, pages);
    BIND_CHILD(TournamentForm, main_page);
    BIND_CHILD(TournamentForm, rules_page);
    BIND_CHILD(TournamentForm, options);
    BIND_CHILD(TournamentForm, back);
    BIND_CHILD(TournamentForm, rules_holder);
    BIND_CHILD(TournamentForm, title);
    BIND_CHILD(TournamentForm, formats);
    BIND_CHILD(TournamentForm, games);
    BIND_CHILD(TournamentForm, summary);
    BIND_CHILD(TournamentForm, length_label);
    BIND_CHILD(TournamentForm, setting);
    BIND_CHILD(TournamentForm, rules_heading);
    BIND_CHILD(TournamentForm, problem);
    BIND_CHILD(TournamentForm, rounds);
    BIND_CHILD(TournamentForm, minutes);
    BIND_CHILD(TournamentForm, clock);
    BIND_CHILD(TournamentForm, manual);
    BIND_CHILD(TournamentForm, playing);
    BIND_CALLBACK(on_rounds_output);
    BIND_CALLBACK(on_options);
    BIND_CALLBACK(on_back);
    BIND_CALLBACK(on_create);
}

static void tournament_form_init(TournamentForm *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void tournament_form_open(gpointer anchor, App *app)
{
    TournamentForm *self = g_object_new(PARLOUR_TYPE_TOURNAMENT_FORM, NULL);
    self->app = app;
    fill(self);
    popover_open(self, anchor);
    gtk_widget_grab_focus(GTK_WIDGET(self->title));
}
