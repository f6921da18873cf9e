#include "ui/seat-card.h"

#include "src/draw/stone.h"
#include "src/lobby/games.h"
#include "ui/game-cards.h"

#include <glib/gi18n.h>

struct _SeatCard {
    GtkBox parent;
    GtkLabel *stone, *name, *detail, *clock;
    Lobby *lobby;
    Colour seat;
};

G_DEFINE_FINAL_TYPE(SeatCard, seat_card, GTK_TYPE_BOX)

/* Runs before the label draws the disc count on top. */
static gboolean on_draw_stone(SeatCard *self, cairo_t *cr, GtkWidget *label)
{
    Spot centre = {gtk_widget_get_allocated_width(label) / 2.0,
                   gtk_widget_get_allocated_height(label) / 2.0};
    cairo_save(cr);
    stone_paint(cr, self->seat, centre, MIN(centre.x, centre.y) / STONE_REACH);
    cairo_restore(cr);
    return GDK_EVENT_PROPAGATE;
}

static void update_clock(gpointer widget)
{
    SeatCard *self = widget;
    const Session *session = lobby_session(self->lobby);
    if (!session || !match_header(session_match(session))->terms.clock) {
        label_show(self->clock, NULL);
        return;
    }
    Milliseconds left = session_time_left(session, self->seat);
    gboolean running = session_running_clock(session) == self->seat;
    g_autofree char *text = time_format_clock(left);
    label_show(self->clock, text);
    widget_set_class(self->clock, "running", running);
    widget_set_class(self->clock, "low",
                     session_state(session) == SESSION_ACTIVE &&
                         session_time_is_low(session, self->seat));
    widget_call_later(self, running && left > 0 ? left % 1000 + 1 : -1, update_clock);
}

static char *describe(SeatCard *self, const Session *session)
{
    static const char *const colours[] = {N_("Black"), N_("White")};
    gboolean mine = self->seat == session_seat(session);
    const char *state = _(colours[self->seat]);
    if (mine && session_is_my_turn(session))
        state = _("Your turn");
    if (!session_opponent(session))
        return g_strdup(state);
    if (!mine && session_away_for(session) >= 0)
        state = _("Away");

    Tally tally = lobby_tally(self->lobby, session_opponent(session));
    int wins = mine ? tally.wins : tally.losses;
    g_autofree char *won = g_strdup_printf(ngettext("%d win", "%d wins", wins), wins);
    return g_strjoin(" · ", state, wins ? won : NULL, NULL);
}

void seat_card_set(SeatCard *self, Lobby *lobby, Colour seat)
{
    const Session *session = lobby_session(lobby);
    const Position *position = match_position(session_match(session));
    self->lobby = lobby;
    if (self->seat != seat)
        gtk_widget_queue_draw(GTK_WIDGET(self->stone));
    self->seat = seat;

    g_autofree char *count = g_strdup_printf("%d", position_count(position, seat));
    g_autofree char *detail = describe(self, session);
    label_set(self->stone, position->game->counts_stones ? count : "");
    label_set(self->name, seat_label(lobby, session, seat));
    label_set(self->detail, detail);
    widget_set_class(self->stone, "white", seat == COLOUR_WHITE);
    widget_set_class(self, "mine", seat == session_seat(session));
    widget_set_class(self, "on-move",
                     session_state(session) == SESSION_ACTIVE && position->turn == seat);
    update_clock(self);
}

static void seat_card_class_init(SeatCardClass *klass)
{
    USE_TEMPLATE("seat-card.ui");
    BIND_CHILD(SeatCard, stone);
    BIND_CHILD(SeatCard, name);
    BIND_CHILD(SeatCard, detail);
    BIND_CHILD(SeatCard, clock);
    BIND_CALLBACK(on_draw_stone);
}

static void seat_card_init(SeatCard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
