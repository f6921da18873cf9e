#include "ui/gtk/play/seat-card.h"

#include "src/ai/opponent.h"
#include "src/app/games/games.h"
#include "src/draw/stone.h"
#include "ui/gtk/widgets/keys.h"
#include "ui/gtk/widgets/levels.h"
#include "ui/gtk/widgets/rating-label.h"

#include <glib/gi18n.h>

struct _SeatCard {
    GtkBox parent;
    GtkLabel *stone, *name, *rating, *detail, *captures, *keys, *clock;
    App *app;
    Colour seat, colour;
};

G_DEFINE_FINAL_TYPE(SeatCard, seat_card, GTK_TYPE_BOX)

const char *seat_label(App *app, const Session *session, Colour seat)
{
    const Header *header = match_header(session_match(session));
    const Player *player = seat == session_viewer(session)
                               ? roster_self(app->roster)
                               : roster_player(app->roster, &header->keys[seat]);
    return player ? player->label : header->names[seat];
}

const Key *seat_rival(const Session *session)
{
    if (!session_computer(session))
        return session_opponent(session);
    return &match_header(session_match(session))->keys[colour_other(session_viewer(session))];
}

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

static void update_clock(gpointer widget)
{
    SeatCard *self = widget;
    const Session *session = games_session(self->app->games);
    if (!session || !match_has_clocks(session_match(session))) {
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
    gboolean mine = self->seat == session_seat(session);
    const char *state = self->colour == COLOUR_BLACK ? _("Black") : _("White");
    if (self->seat == session_viewer(session) && session_is_my_turn(session))
        state = _("Your turn");
    if (session_seat_is_away(session, self->seat))
        state = mine ? _("Offline") : _("Away");
    if (!seat_rival(session))
        return g_strdup(state);

    Tally tally = games_tally(self->app->games, seat_rival(session));
    int wins = mine ? tally.wins : tally.losses;
    g_autofree char *won = g_strdup_printf(ngettext("%d win", "%d wins", wins), wins);
    int level = !mine && session_computer(session) ? opponent_level(session_computer(session)) : 0;
    GString *text = g_string_new(state);
    phrase_add(text, level ? level_title(level) : NULL);
    phrase_add(text, wins ? won : NULL);
    return g_string_free(text, FALSE);
}

static char *describe_captures(const Position *position, Colour colour)
{
    int goal = position->game->pairs_to_win;
    return goal ? g_strdup_printf(ngettext("%d of %d pair taken", "%d of %d pairs taken", goal),
                                  position->captures[colour], goal)
                : NULL;
}

void seat_card_show(SeatCard *self, const Position *position, Colour colour, const char *name)
{
    if (self->colour != colour)
        gtk_widget_queue_draw(GTK_WIDGET(self->stone));
    self->colour = colour;

    g_autofree char *count = g_strdup_printf("%d", position_count(position, colour));
    g_autofree char *captures = describe_captures(position, colour);
    label_set(self->stone, position->game->counts_stones ? count : "");
    label_set(self->name, name);
    label_show(self->captures, captures);
    widget_set_class(self->stone, "white", colour == COLOUR_WHITE);
}

void seat_card_set(SeatCard *self, App *app, Colour seat)
{
    const Session *session = games_session(app->games);
    const Match *match = session_match(session);
    const Position *position = match_position(match);
    self->app = app;
    self->seat = seat;
    seat_card_show(self, position, position_holder(position, seat), seat_label(app, session, seat));

    const Key *key = &match_header(match)->keys[seat];
    g_autoptr(Pool) pool = pool_new(app, AUDIENCE_OWNER);
    label_set_rating(self->rating, session_is_local(session)
                                       ? (RatingView){0}
                                       : rating_view(pool, key, position->game));
    g_autofree char *detail = describe(self, session);
    label_show(self->detail, detail);
    label_show(self->keys, session_is_shared(session)
                               ? keys_describe(keys_of_seat(match_header(match), seat))
                               : NULL);

    gboolean active = session_state(session) == SESSION_ACTIVE;
    widget_set_class(self, "mine",
                     seat == (active ? session_seat(session) : session_viewer(session)));
    widget_set_class(self, "on-move", active && position_actor(position) == seat);
    update_clock(self);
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
