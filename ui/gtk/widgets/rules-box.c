#include "ui/gtk/widgets/rules-box.h"

#include "ui/gtk/widgets/choices.h"

#include <glib/gi18n.h>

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
    return game->min_size < game->max_size || game->openings[1] || game->foul;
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
    label_set(self->summary, _(self->game->openings[choices_index(self->openings)]->summary));
    g_signal_emit_by_name(self, "changed");
}

static void watch(RulesBox *self, GtkWidget *button)
{
    g_signal_connect_swapped(button, "toggled", G_CALLBACK(on_changed), self);
}

static void add_sizes(RulesBox *self, const Terms *terms)
{
    const Game *game = terms->game;
    gboolean is_usual = FALSE;
    for (const int *size = game->usual_sizes; *size; size++) {
        g_autofree char *label = g_strdup_printf("%d×%d", *size, *size);
        watch(self, choices_add(self->sizes, label, *size == terms->size));
        is_usual |= *size == terms->size;
    }
    gtk_spin_button_set_range(self->other_size, game->min_size, game->max_size);
    gtk_spin_button_set_value(self->other_size, terms->size);
    gtk_widget_set_visible(self->size_section, game->min_size < game->max_size);
    if (game->only_usual_sizes)
        return;
    GtkWidget *other = choices_add(self->sizes, C_("board size", "Other"), !is_usual);
    g_object_bind_property(other, "active", self->other_size, "visible", G_BINDING_SYNC_CREATE);
    watch(self, other);
}

static void add_openings(RulesBox *self, const Terms *terms)
{
    int count = 0;
    while (terms->game->openings[count])
        count++;
    for (const Opening *const *opening = terms->game->openings; *opening; opening++)
        watch(self, choices_add_to_grid(self->openings, (count + 1) / 2, _((*opening)->title),
                                        *opening == terms->opening));
    gtk_widget_set_visible(self->opening_section, terms->game->openings[1] != NULL);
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
    add_sizes(self, terms);
    add_openings(self, terms);
    gtk_toggle_button_set_active(self->claim_fouls, terms->claim_fouls);
    gtk_widget_set_visible(GTK_WIDGET(self->claim_fouls), terms->game->foul != NULL);
    self->game = terms->game;
    on_changed(self);
    return self;
}
