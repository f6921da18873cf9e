#include "ui/gtk/play/seat-card.h"

#include "src/draw/stone.h"
#include "ui/gtk/widgets/rating-label.h"

struct _SeatCard {
    GtkBox parent;
    GtkLabel *stone, *name, *rating, *detail, *captures, *keys, *clock;
    Colour colour;
};

G_DEFINE_FINAL_TYPE(SeatCard, seat_card, GTK_TYPE_BOX)

/* Runs before the label draws the disc count on top. */
static gboolean on_draw_stone(SeatCard *self, cairo_t *cr, GtkWidget *label)
{
    Spot centre = {gtk_widget_get_allocated_width(label) / 2.0,
                   gtk_widget_get_allocated_height(label) / 2.0};
    cairo_save(cr);
    stone_paint(cr, self->colour, centre, MIN(centre.x, centre.y) / STONE_REACH);
    cairo_restore(cr);
    return GDK_EVENT_PROPAGATE;
}

void seat_card_set(SeatCard *self, const SeatView *seat)
{
    if (self->colour != seat->colour)
        gtk_widget_queue_draw(GTK_WIDGET(self->stone));
    self->colour = seat->colour;

    label_set(self->stone, seat->count ? seat->count : "");
    label_set(self->name, seat->name);
    label_set_rating(self->rating, seat->rating);
    label_show(self->detail, seat->detail);
    label_show(self->captures, seat->captures);
    label_show(self->keys, seat->keys);
    label_show(self->clock, seat->clock);
    widget_set_class(self->stone, "white", seat->colour == COLOUR_WHITE);
    widget_set_class(self->clock, "running", seat->running);
    widget_set_class(self->clock, "low", seat->low);
    widget_set_class(self, "mine", seat->mine);
    widget_set_class(self, "on-move", seat->on_move);
}

void seat_card_show(SeatCard *self, const Position *position, Colour colour, const char *name)
{
    g_autoptr(Pool) pool = pool_new(NULL, AUDIENCE_OWNER);
    SeatView seat = seat_view_of(pool, position, colour, name);
    seat_card_set(self, &seat);
}

static void seat_card_class_init(SeatCardClass *klass)
{
    USE_TEMPLATE("play/seat-card.ui");
    BIND_CHILD(SeatCard, stone);
    BIND_CHILD(SeatCard, name);
    BIND_CHILD(SeatCard, rating);
    BIND_CHILD(SeatCard, detail);
    BIND_CHILD(SeatCard, captures);
    BIND_CHILD(SeatCard, keys);
    BIND_CHILD(SeatCard, clock);
    BIND_CALLBACK(on_draw_stone);
}

static void seat_card_init(SeatCard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
