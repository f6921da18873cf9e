#include "ui/study/line-finder.h"

#include "src/lobby/games.h"
#include "src/play/async-brain.h"

#include <glib/gi18n.h>

enum { SEARCH_SECONDS = 3, SEARCH_MEMORY = 16 << 20 };

struct _LineFinder {
    GtkBox parent;
    GtkWidget *button;
    GtkLabel *answer;
    Lobby *lobby;
    BoardView *board;
    Position position;
    AsyncBrain *brain; /* while it searches */
};

G_DEFINE_FINAL_TYPE(LineFinder, line_finder, GTK_TYPE_BOX)

static void stop(LineFinder *self)
{
    g_clear_pointer(&self->brain, async_brain_free);
    board_view_hide_line(self->board);
    label_show(self->answer, NULL);
}

static void update(gpointer widget)
{
    LineFinder *self = widget;
    gboolean barred = lobby_is_playing(self->lobby);
    if (barred)
        stop(self);
    gtk_widget_set_sensitive(self->button, !barred && !self->brain);
    widget_set_tooltip(self->button, barred ? _("Not during a game over the network") : NULL);
}

static const char *verdict(const SearchResult *result, const Position *position)
{
    static const struct {
        const char *wins, *loses, *unknown;
    } texts[] = {
        [COLOUR_BLACK] = {N_("Black wins by force."), N_("Black has none: White wins by force."),
                          N_("No winning line was found for Black.")},
        [COLOUR_WHITE] = {N_("White wins by force."), N_("White has none: Black wins by force."),
                          N_("No winning line was found for White.")},
    };
    Colour colour = position_holder(position, position_actor(position));
    if (search_proves_win(result, position))
        return _(texts[colour].wins);
    return _(result->proven == (Winner)colour_other(colour) ? texts[colour].loses
                                                            : texts[colour].unknown);
}

static void on_answer(const SearchResult *result, const GError *error, gpointer data)
{
    LineFinder *self = data;
    stop(self);
    label_show(self->answer, result ? verdict(result, &self->position) : error->message);
    if (result && search_proves_win(result, &self->position))
        board_view_show_line(self->board, result);
    update(self);
}

static void on_clicked(LineFinder *self)
{
    stop(self);
    if (position_phase(&self->position) == PHASE_OVER) {
        label_show(self->answer, _("The game is over here. Go back a few moves first."));
        return;
    }
    g_autofree char *spec = g_strdup_printf("level:%d", LEVEL_MAX);
    SearchRequest request = {.seconds = SEARCH_SECONDS, .threads = (int)g_get_num_processors()};
    self->brain = async_brain_new(spec, SEARCH_MEMORY, on_answer, self);
    async_brain_ask(self->brain, &(Question){self->position, .request = request});
    label_show(self->answer, _("Searching…"));
    update(self);
}

void line_finder_set(LineFinder *self, const Position *position)
{
    stop(self);
    self->position = *position;
    gtk_widget_set_visible(GTK_WIDGET(self), !position->game->counts_stones);
    update(self);
}

void line_finder_attach(LineFinder *self, Lobby *lobby, BoardView *board)
{
    self->lobby = lobby;
    self->board = board;
    widget_follow(self, lobby, update);
}

static void line_finder_destroy(GtkWidget *widget)
{
    g_clear_pointer(&PARLOUR_LINE_FINDER(widget)->brain, async_brain_free);
    GTK_WIDGET_CLASS(line_finder_parent_class)->destroy(widget);
}

static void line_finder_class_init(LineFinderClass *klass)
{
    GTK_WIDGET_CLASS(klass)->destroy = line_finder_destroy;
}

static void line_finder_init(LineFinder *self)
{
    self->answer = g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, "max-width-chars", 1, "xalign", 0.0,
                                "margin", 2, NULL);
    self->button = g_object_new(GTK_TYPE_BUTTON, "visible", TRUE, "label", _("Find a Winning Line"),
                                "focus-on-click", FALSE, NULL);
    g_signal_connect_swapped(self->button, "clicked", G_CALLBACK(on_clicked), self);
    gtk_container_add(GTK_CONTAINER(self), GTK_WIDGET(self->answer));
    gtk_container_add(GTK_CONTAINER(self), self->button);
}
