#include "ui/gtk/lobby/game-button.h"

#include "src/draw/board.h"
#include "ui/gtk/widgets/help-page.h"
#include "ui/gtk/widgets/rules-box.h"

#include <glib/gi18n.h>

struct _GameButton {
    GtkBox parent;
    GtkWidget *button, *rules, *help;
    GtkLabel *title, *summary, *size, *variant;
    Terms terms;
};

G_DEFINE_FINAL_TYPE(GameButton, game_button, GTK_TYPE_BOX)

static gboolean on_draw_emblem(GameButton *self, cairo_t *cr, GtkWidget *area)
{
    board_paint_emblem(cr, self->terms.game, gtk_widget_get_allocated_width(area));
    return GDK_EVENT_PROPAGATE;
}

/* Each button is named for its signal. */
static void on_clicked(GameButton *self, GtkWidget *button)
{
    g_signal_emit_by_name(self, gtk_widget_get_name(button));
}

Terms game_button_terms(GameButton *self)
{
    return self->terms;
}

void game_button_set_terms(GameButton *self, const Terms *terms)
{
    self->terms = *terms;
    g_autofree char *size = g_strdup_printf("%d×%d", terms->size, terms->size);
    g_autoptr(GString) variant = g_string_new(NULL);
    if (terms->game->openings[1])
        phrase_add(variant, _(terms->opening->title));
    if (terms->claim_fouls)
        phrase_add(variant, C_("fouls", "claim"));
    label_set(self->size, size);
    label_show(self->variant, variant->str);

    g_autofree char *rules = terms_describe(terms);
    g_autofree char *spoken = g_strdup_printf(_("Rules of %s"), rules);
    widget_set_spoken_name(self->rules, spoken);
}

void game_button_suggest(GameButton *self, gboolean on)
{
    widget_set_class(self->button, "favourite", on);
    if (on)
        gtk_widget_grab_focus(self->button);
}

static void game_button_class_init(GameButtonClass *klass)
{
    static const char *const signals[] = {"chosen", "rules-wanted", "help-wanted"};
    for (gsize i = 0; i < G_N_ELEMENTS(signals); i++)
        g_signal_new(signals[i], PARLOUR_TYPE_GAME_BUTTON, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                     G_TYPE_NONE, 0);
    USE_TEMPLATE("lobby/game-button.ui");
    BIND_CHILD(GameButton, button);
    BIND_CHILD(GameButton, rules);
    BIND_CHILD(GameButton, help);
    BIND_CHILD(GameButton, title);
    BIND_CHILD(GameButton, summary);
    BIND_CHILD(GameButton, size);
    BIND_CHILD(GameButton, variant);
    BIND_CALLBACK(on_draw_emblem);
    BIND_CALLBACK(on_clicked);
}

static void game_button_init(GameButton *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GameButton *game_button_new(const Terms *terms)
{
    GameButton *self = g_object_new(PARLOUR_TYPE_GAME_BUTTON, NULL);
    const Game *game = terms->game;
    g_autofree char *help = help_title(game);
    label_set(self->title, _(game->title));
    label_set(self->summary, _(game->summary));
    widget_set_spoken_name(self->button, _(game->title));
    widget_set_spoken_name(self->help, help);
    gtk_widget_set_tooltip_text(self->help, help);
    gtk_widget_set_visible(self->rules, rules_box_applies(game));
    game_button_set_terms(self, terms);
    return self;
}
