#include "ui/gtk/lobby/game-button.h"

#include "src/draw/board.h"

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

void game_button_set(GameButton *self, const GameOffer *offer)
{
    self->terms = offer->terms;
    label_set(self->title, offer->title);
    label_set(self->summary, offer->summary);
    label_set(self->size, offer->size);
    label_show(self->variant, offer->variant);
    widget_set_spoken_name(self->button, offer->title);
    widget_set_spoken_name(self->help, offer->help_title);
    widget_set_tooltip(self->help, offer->help_title);
    gtk_widget_set_visible(self->rules, offer->rules_title != NULL);
    if (offer->rules_title)
        widget_set_spoken_name(self->rules, offer->rules_title);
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

GameButton *game_button_new(const GameOffer *offer)
{
    GameButton *self = g_object_new(PARLOUR_TYPE_GAME_BUTTON, NULL);
    game_button_set(self, offer);
    return self;
}
