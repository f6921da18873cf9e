#include "ui/game-button.h"

#include "src/draw/board.h"

#include <glib/gi18n.h>

struct _GameButton {
    GtkBox parent;
    GtkWidget *button, *size_box;
    GtkLabel *title, *summary;
    GtkSpinButton *size;
    const Game *game;
};

G_DEFINE_FINAL_TYPE(GameButton, game_button, GTK_TYPE_BOX)

static gboolean on_draw_emblem(GameButton *self, cairo_t *cr, GtkWidget *area)
{
    board_paint_emblem(cr, self->game, gtk_widget_get_allocated_width(area));
    return GDK_EVENT_PROPAGATE;
}

static void on_clicked(GameButton *self)
{
    g_signal_emit_by_name(self, "chosen");
}

Terms game_button_terms(GameButton *self)
{
    Terms terms = terms_default(self->game);
    gtk_spin_button_update(self->size);
    terms.size = gtk_spin_button_get_value_as_int(self->size);
    return terms;
}

void game_button_suggest(GameButton *self)
{
    widget_set_class(self->button, "favourite", TRUE);
    gtk_widget_grab_focus(self->button);
}

static void game_button_class_init(GameButtonClass *klass)
{
    g_signal_new("chosen", PARLOUR_TYPE_GAME_BUTTON, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
    USE_TEMPLATE("game-button.ui");
    BIND_CHILD(GameButton, button);
    BIND_CHILD(GameButton, size_box);
    BIND_CHILD(GameButton, title);
    BIND_CHILD(GameButton, summary);
    BIND_CHILD(GameButton, size);
    BIND_CALLBACK(on_draw_emblem);
    BIND_CALLBACK(on_clicked);
}

static void game_button_init(GameButton *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GameButton *game_button_new(const Game *game, int size)
{
    GameButton *self = g_object_new(PARLOUR_TYPE_GAME_BUTTON, NULL);
    self->game = game;
    label_set(self->title, _(game->title));
    label_set(self->summary, _(game->summary));
    widget_set_spoken_name(self->button, _(game->title));
    gtk_spin_button_set_range(self->size, game->min_size, game->max_size);
    gtk_spin_button_set_value(self->size, size);
    gtk_widget_set_visible(self->size_box, game->min_size < game->max_size);
    return self;
}
