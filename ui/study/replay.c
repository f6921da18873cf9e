#include "ui/study/replay.h"

#include "src/common/text.h"
#include "ui/board-view.h"
#include "ui/files/row-list.h"
#include "ui/files/summary.h"
#include "ui/seat-card.h"
#include "ui/study/line-finder.h"

#include <glib/gi18n.h>

struct _Replay {
    GtkBox parent;
    BoardView *board;
    SeatCard *black, *white;
    LineFinder *finder;
    RowList *moves; /* row N is the position after N actions */
    GtkLabel *result, *about, *place;
    GtkWidget *first, *previous, *next, *last;

    SavedGame *game;
    Hash id; /* tells the board one game from the next */
    Position position;
};

G_DEFINE_FINAL_TYPE(Replay, replay, GTK_TYPE_BOX)

static char *describe_row(guint row, gpointer replay)
{
    const SavedGame *game = PARLOUR_REPLAY(replay)->game;
    if (row == 0)
        return g_markup_escape_text(C_("position", "Start"), -1);
    Position before = saved_game_position(game, row - 1);
    Action action = saved_game_action(game, row - 1);
    Colour colour = action_places_stone(action) ? before.turn
                                                : position_holder(&before, position_actor(&before));
    Token token = action_token(&before, action);
    return g_markup_printf_escaped("<span alpha='70%%'>%u.\t%s</span>\t<b>%s</b>", row,
                                   colour == COLOUR_BLACK ? _("Black") : _("White"),
                                   action.kind == ACTION_PASS ? _("pass") : token.text);
}

/* The first stone of a turn that has two. */
static int earlier_stone(Replay *self, guint ply)
{
    if (ply < 2)
        return POINT_NONE;
    Action before = saved_game_action(self->game, ply - 2);
    Action last = saved_game_action(self->game, ply - 1);
    const uint8_t *cells = self->position.cells;
    gboolean pair = self->game->game->moves_again && action_places_stone(before) &&
                    action_places_stone(last) && cells[before.point] == cells[last.point];
    return pair ? before.point : POINT_NONE;
}

static void update(Replay *self)
{
    guint ply = (guint)row_list_chosen(self->moves), length = self->game->length;
    self->position = saved_game_position(self->game, ply);
    board_view_set(self->board, &self->id, &self->position, FALSE);
    board_view_mark_earlier(self->board, earlier_stone(self, ply));
    line_finder_set(self->finder, &self->position);

    SeatCard *cards[] = {self->black, self->white};
    for (Colour colour = COLOUR_BLACK; colour <= COLOUR_WHITE; colour++) {
        g_autofree char *name = summary_name(self->game, colour);
        seat_card_show(cards[colour], &self->position, colour, name);
    }

    g_autofree char *place = g_strdup_printf(_("%u of %u"), ply, length);
    label_set(self->place, place);
    gtk_widget_set_sensitive(self->first, ply > 0);
    gtk_widget_set_sensitive(self->previous, ply > 0);
    gtk_widget_set_sensitive(self->next, ply < length);
    gtk_widget_set_sensitive(self->last, ply < length);
}

static char *describe_game(const SavedGame *game)
{
    Position last = saved_game_position(game, game->length);
    g_autofree char *setting = summary_setting(game);
    g_autofree char *event = text_clean(game->facts.event);
    GString *text = g_string_new(NULL);
    if (last.finish != FINISH_NONE && last.finish != FINISH_COUNT)
        g_string_append_printf(text, "%s\n", _(position_finish_text(&last)));
    g_string_append_printf(text, "%s%s%s", setting, *event ? "\n" : "", event);
    return g_string_free(text, FALSE);
}

void replay_attach(Replay *self, Lobby *lobby)
{
    line_finder_attach(self->finder, lobby, self->board);
}

void replay_set(Replay *self, const SavedGame *game)
{
    g_clear_pointer(&self->game, saved_game_free);
    self->game = saved_game_copy(game);
    self->id.bytes[0]++;

    g_autofree char *result = summary_result(game);
    g_autofree char *about = describe_game(game);
    label_set(self->result, result);
    label_set(self->about, about);
    row_list_fill(self->moves, game->length + 1, describe_row, self);
    row_list_choose(self->moves, (int)game->length);
}

void replay_step(Replay *self, int actions)
{
    row_list_choose(self->moves, row_list_chosen(self->moves) + actions);
}

gboolean replay_hide_line(Replay *self)
{
    gboolean shown = board_view_shows_line(self->board);
    board_view_hide_line(self->board);
    return shown;
}

const Position *replay_position(Replay *self)
{
    return &self->position;
}

void replay_set_own_colour(Replay *self, Colour colour)
{
}

void replay_review(Replay *self)
{
}

void replay_set_up(Replay *self)
{
}

gboolean replay_take_key(Replay *self, GdkEventKey *event)
{
    guint key = event->keyval;
    int distance = key == GDK_KEY_Home || key == GDK_KEY_End ? SAVED_MAX_ACTIONS : 1;
    if (key == GDK_KEY_Left || key == GDK_KEY_Home)
        replay_step(self, -distance);
    else if (key == GDK_KEY_Right || key == GDK_KEY_End)
        replay_step(self, distance);
    else
        return key == GDK_KEY_Escape && replay_hide_line(self);
    return TRUE;
}

Exhibit replay_exhibit(Replay *self)
{
    return (Exhibit){self->game, &self->position};
}

static void on_step(Replay *self, GtkWidget *button)
{
    int distance = button == self->first || button == self->last ? SAVED_MAX_ACTIONS : 1;
    replay_step(self, button == self->first || button == self->previous ? -distance : distance);
}

static void replay_finalize(GObject *object)
{
    g_clear_pointer(&PARLOUR_REPLAY(object)->game, saved_game_free);
    G_OBJECT_CLASS(replay_parent_class)->finalize(object);
}

static void replay_class_init(ReplayClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = replay_finalize;
    g_type_ensure(PARLOUR_TYPE_BOARD_VIEW);
    g_type_ensure(PARLOUR_TYPE_LINE_FINDER);
    g_type_ensure(PARLOUR_TYPE_ROW_LIST);
    g_type_ensure(PARLOUR_TYPE_SEAT_CARD);
    USE_TEMPLATE("study/replay.ui");
    BIND_CHILD(Replay, board);
    BIND_CHILD(Replay, black);
    BIND_CHILD(Replay, white);
    BIND_CHILD(Replay, finder);
    BIND_CHILD(Replay, moves);
    BIND_CHILD(Replay, result);
    BIND_CHILD(Replay, about);
    BIND_CHILD(Replay, place);
    BIND_CHILD(Replay, first);
    BIND_CHILD(Replay, previous);
    BIND_CHILD(Replay, next);
    BIND_CHILD(Replay, last);
    BIND_CALLBACK(update);
    BIND_CALLBACK(on_step);
}

static void replay_init(Replay *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
