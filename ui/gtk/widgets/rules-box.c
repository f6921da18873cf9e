#include "ui/gtk/widgets/rules-box.h"

#include "ui/gtk/widgets/choices.h"

struct _RulesBox {
    GtkBox parent;
    GtkWidget *size_section, *opening_section;
    GtkBox *sizes;
    GtkSpinButton *other_size;
    GtkGrid *openings;
    GtkLabel *summary;
    GtkToggleButton *claim_fouls;
    const Game *game; /* NULL while the box is being filled */
};

G_DEFINE_FINAL_TYPE(RulesBox, rules_box, GTK_TYPE_BOX)

gboolean rules_box_applies(const Game *game)
{
    return game_has_rules_to_choose(game);
}

Terms rules_box_terms(RulesBox *self)
{
    Terms terms = terms_default(self->game);
    /* The list of usual sizes ends in 0, at the place of "Other". */
    int usual = self->game->usual_sizes[choices_index(self->sizes)];
    gtk_spin_button_update(self->other_size);
    terms.size = usual ? usual : gtk_spin_button_get_value_as_int(self->other_size);
    terms.opening = self->game->openings[choices_index(self->openings)];
    terms.claim_fouls = gtk_toggle_button_get_active(self->claim_fouls);
    return terms;
}

static void on_changed(RulesBox *self)
{
    if (!self->game)
        return;
    g_autoptr(Pool) pool = pool_new(NULL, AUDIENCE_OWNER);
    Terms terms = terms_default(self->game);
    terms.opening = self->game->openings[choices_index(self->openings)];
    label_set(self->summary, rules_form(pool, &terms).opening_summary);
    g_signal_emit_by_name(self, "changed");
}

static void watch(GtkWidget *button, gpointer self)
{
    g_signal_connect_swapped(button, "toggled", G_CALLBACK(on_changed), self);
}

static void add_sizes(RulesBox *self, const RulesForm *form, const Terms *terms)
{
    GtkWidget *last = choices_fill(self->sizes, form->sizes);
    gtk_container_foreach(GTK_CONTAINER(self->sizes), watch, self);
    gtk_spin_button_set_range(self->other_size, terms->game->min_size, terms->game->max_size);
    gtk_spin_button_set_value(self->other_size, terms->size);
    gtk_widget_set_visible(self->size_section, form->has_sizes);
    if (form->has_other_size)
        g_object_bind_property(last, "active", self->other_size, "visible", G_BINDING_SYNC_CREATE);
}

static void add_openings(RulesBox *self, const RulesForm *form)
{
    OptionList options = form->openings;
    for (int i = 0; i < options.count; i++)
        choices_add_to_grid(self->openings, (options.count + 1) / 2, options.labels[i],
                            i == options.chosen);
    gtk_container_foreach(GTK_CONTAINER(self->openings), watch, self);
    gtk_widget_set_visible(self->opening_section, form->has_openings);
}

static void rules_box_class_init(RulesBoxClass *klass)
{
    g_signal_new("changed", PARLOUR_TYPE_RULES_BOX, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
    USE_TEMPLATE("widgets/rules-box.ui");
    BIND_CHILD(RulesBox, size_section);
    BIND_CHILD(RulesBox, opening_section);
    BIND_CHILD(RulesBox, sizes);
    BIND_CHILD(RulesBox, other_size);
    BIND_CHILD(RulesBox, openings);
    BIND_CHILD(RulesBox, summary);
    BIND_CHILD(RulesBox, claim_fouls);
    BIND_CALLBACK(on_changed);
}

static void rules_box_init(RulesBox *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

RulesBox *rules_box_new(const Terms *terms)
{
    RulesBox *self = g_object_new(PARLOUR_TYPE_RULES_BOX, NULL);
    g_autoptr(Pool) pool = pool_new(NULL, AUDIENCE_OWNER);
    RulesForm form = rules_form(pool, terms);
    add_sizes(self, &form, terms);
    add_openings(self, &form);
    gtk_toggle_button_set_active(self->claim_fouls, terms->claim_fouls);
    gtk_widget_set_visible(GTK_WIDGET(self->claim_fouls), form.has_fouls);
    self->game = terms->game;
    on_changed(self);
    return self;
}
