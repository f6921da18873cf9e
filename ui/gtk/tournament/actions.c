#include "ui/gtk/tournament/actions.h"

#include "src/app/games/games.h"
#include "src/tournament/report.h"
#include "ui/gtk/library/chooser.h"
#include "ui/gtk/tournament/menus.h"
#include "ui/gtk/tournament/page.h"
#include "ui/gtk/tournament/wall.h"

#include <glib/gi18n.h>
#include <string.h>

#define PARLOUR_TYPE_HALL (hall_get_type())
G_DECLARE_FINAL_TYPE(Hall, hall, PARLOUR, HALL, GtkBin)

/* The page's place in the window. It is hidden while no tournament is open. */
struct _Hall {
    GtkBin parent;
    GtkWindow *window;
    GtkWidget *menu;
    GtkWidget *page, *wall; /* each NULL until it is wanted */
    App *app;
    Hash id;  /* zeros while none is open */
    Hash own; /* the last that opened by itself */
};

G_DEFINE_FINAL_TYPE(Hall, hall, GTK_TYPE_BIN)

static const Tournament *tournament_of(Hall *self)
{
    return hash_is_zero(&self->id) ? NULL : tournaments_find(self->app->tournaments, &self->id);
}

static TournamentPage *page_of(Hall *self)
{
    if (!self->page) {
        self->page = GTK_WIDGET(tournament_page_new(self->app, &self->id));
        gtk_container_add(GTK_CONTAINER(self), self->page);
    }
    return PARLOUR_TOURNAMENT_PAGE(self->page);
}

/* Zeros close the page. */
static void open_tournament(Hall *self, Hash id)
{
    GtkWidget *widget = GTK_WIDGET(self);
    if (hash_equal(&self->id, &id))
        return;
    if (hash_is_zero(&id) && gtk_widget_get_mapped(widget))
        widget_act(self, "win.page", "lobby");
    self->id = id;
    g_clear_pointer(&self->page, gtk_widget_destroy);
    gtk_widget_set_visible(widget, !hash_is_zero(&id));
    if (gtk_widget_get_mapped(widget))
        page_of(self);
}

static void update(gpointer widget)
{
    Hall *self = widget;
    const Tournament *own = tournaments_entered(self->app->tournaments);
    if (!own)
        own = tournaments_organised(self->app->tournaments);
    if (own && (!tournament_of(self) || !hash_equal(&self->own, &own->id))) {
        self->own = own->id;
        open_tournament(self, own->id);
    } else if (!tournament_of(self)) {
        open_tournament(self, (Hash){0});
    }
}

static void act_open(Hall *self, const char *hex, GError **error)
{
    Hash id;
    if (!hex_decode(hex, &id, sizeof id) || !tournaments_find(self->app->tournaments, &id)) {
        widget_act(self, "win.report", _("That tournament is no longer available."));
        return;
    }
    open_tournament(self, id);
    widget_act(self, "win.page", "tournament");
}

static void act_close(Hall *self, const char *unused, GError **error)
{
    open_tournament(self, (Hash){0});
    update(self);
}

static void act_past(Hall *self, const char *unused, GError **error)
{
    menu_open_past(self->menu, self->app);
}

/* With no target, it joins the one that is open. */
static void act_join(Hall *self, const char *hex, GError **error)
{
    Hash id = self->id;
    if (*hex && !hex_decode(hex, &id, sizeof id))
        return;
    Hex joined = hash_hex(&id);
    if (tournaments_join(self->app->tournaments, &id, error))
        act_open(self, joined.text, error);
}

static void act_never_mind(Hall *self, const char *unused, GError **error)
{
    tournament_page_ask(page_of(self), (Question){QUESTION_NONE});
}

static void act_ask_leave(Hall *self, const char *unused, GError **error)
{
    if (tournament_of(self)->state == TOURNAMENT_OPEN)
        tournaments_leave(self->app->tournaments, error);
    else
        tournament_page_ask(page_of(self), (Question){QUESTION_LEAVE});
}

static void act_leave(Hall *self, const char *unused, GError **error)
{
    act_never_mind(self, NULL, NULL);
    tournaments_leave(self->app->tournaments, error);
}

static void act_order(Hall *self, const char *word, GError **error)
{
    static const char *const words[] = {[ORDER_START] = "start",
                                        [ORDER_NEXT] = "next",
                                        [ORDER_PAUSE] = "pause",
                                        [ORDER_RESUME] = "resume",
                                        [ORDER_GO_ON] = "go-on"};
    for (Order order = 0; order < G_N_ELEMENTS(words); order++)
        if (g_strcmp0(word, words[order]) == 0)
            tournaments_order(self->app->tournaments, order, error);
}

static void act_ask_finish(Hall *self, const char *unused, GError **error)
{
    tournament_page_ask(page_of(self), (Question){QUESTION_FINISH});
}

static void act_finish(Hall *self, const char *unused, GError **error)
{
    act_never_mind(self, NULL, NULL);
    tournaments_order(self->app->tournaments, ORDER_FINISH, error);
}

static void act_invite(Hall *self, const char *hex, GError **error)
{
    Key key;
    if (hex_decode(hex, &key, sizeof key))
        tournaments_invite_bot(self->app->tournaments, &key, error);
}

static void act_ask_remove(Hall *self, const char *hex, GError **error)
{
    Key key;
    if (hex_decode(hex, &key, sizeof key))
        tournament_page_ask(page_of(self), (Question){QUESTION_REMOVE, key});
}

static void act_remove(Hall *self, const char *hex, GError **error)
{
    Key key;
    act_never_mind(self, NULL, NULL);
    if (hex_decode(hex, &key, sizeof key))
        tournaments_remove_entrant(self->app->tournaments, &key, error);
}

static void act_decide(Hall *self, const char *game_number, GError **error)
{
    tournament_page_decide(page_of(self), (guint)g_ascii_strtoull(game_number, NULL, 10));
}

/* The target is a game's number and a Winner. */
static Question read_ruling(const char *target)
{
    char *winner;
    guint game_number = (guint)g_ascii_strtoull(target, &winner, 10);
    return (Question){QUESTION_RULE, .game_number = game_number,
                      .winner = (Winner)g_ascii_strtoull(winner, NULL, 10)};
}

static void act_ask_rule(Hall *self, const char *target, GError **error)
{
    tournament_page_ask(page_of(self), read_ruling(target));
}

static void act_rule(Hall *self, const char *target, GError **error)
{
    Question ruling = read_ruling(target);
    act_never_mind(self, NULL, NULL);
    tournaments_set_result(self->app->tournaments, &self->id, ruling.game_number, ruling.winner,
                           error);
}

static void act_undo_ruling(Hall *self, const char *game_number, GError **error)
{
    tournaments_undo_ruling(self->app->tournaments, &self->id,
                            (guint)g_ascii_strtoull(game_number, NULL, 10), error);
}

static void act_rename(Hall *self, const char *hex, GError **error)
{
    Key key;
    if (hex_decode(hex, &key, sizeof key))
        tournament_page_rename(page_of(self), &key);
}

static void watch(Hall *self, const Tournament *tournament, const PairedGame *paired,
                  GError **error)
{
    const Key *black = &tournament_entrant(tournament, paired->pair.players[COLOUR_BLACK])->key;
    const Key *white = &tournament_entrant(tournament, paired->pair.players[COLOUR_WHITE])->key;
    const Key *own = &roster_self(self->app->roster)->key;
    if (key_equal(black, own) || key_equal(white, own))
        widget_act(self, "win.page", "play");
    else
        games_watch(self->app->games, roster_player(self->app->roster, black) ? black : white,
                    error);
}

static void act_game(Hall *self, const char *target, GError **error)
{
    const Tournament *tournament = tournament_of(self);
    guint64 number = g_ascii_strtoull(target, NULL, 10);
    if (number >= tournament->games->len)
        return;
    const PairedGame *paired = tournament_game(tournament, (guint)number);
    Hex id = hash_hex(&self->id);
    g_autofree char *place = g_strjoin(" ", id.text, target, NULL);
    if (paired->game)
        widget_act(self, "games.bout", place);
    else if (paired->basis == BASIS_PENDING)
        watch(self, tournament, paired, error);
}

static void act_export(Hall *self, const char *format, GError **error)
{
    const Tournament *tournament = tournament_of(self);
    const Report *report = report_find(format);
    char *text = report->write(tournament, error);
    if (!text)
        return;
    g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));
    g_autofree char *name = chooser_file_name(tournament->options.title, report->name);
    chooser_save(self->window, _(report->title), name, bytes);
}

static void act_wall(Hall *self, const char *unused, GError **error)
{
    if (self->wall && wall_shows(PARLOUR_WALL(self->wall), &self->id)) {
        gtk_window_present_with_time(GTK_WINDOW(self->wall), gtk_get_current_event_time());
        return;
    }
    g_clear_pointer(&self->wall, gtk_widget_destroy);
    self->wall = wall_open(self->window, self->app, &self->id);
    g_signal_connect(self->wall, "destroy", G_CALLBACK(gtk_widget_destroyed), &self->wall);
}

static const struct {
    const char *name;
    void (*run)(Hall *self, const char *target, GError **error);
    gboolean at_any_time; /* or only while one is open */
} requests[] = {
    {"open", act_open, TRUE},
    {"join", act_join, TRUE},
    {"past", act_past, TRUE},
    {"close", act_close},
    {"never-mind", act_never_mind},
    {"ask-leave", act_ask_leave},
    {"leave", act_leave},
    {"order", act_order},
    {"ask-finish", act_ask_finish},
    {"finish", act_finish},
    {"invite", act_invite},
    {"ask-remove", act_ask_remove},
    {"remove", act_remove},
    {"decide", act_decide},
    {"rule", act_rule},
    {"game", act_game},
    {"export", act_export},
    {"wall", act_wall},
    {"ask-rule", act_ask_rule},
    {"undo-ruling", act_undo_ruling},
    {"rename", act_rename},
};

static void on_activate(Hall *self, GVariant *target, GAction *action)
{
    g_autoptr(GError) error = NULL;
    for (gsize i = 0; i < G_N_ELEMENTS(requests); i++)
        if (g_str_equal(requests[i].name, g_action_get_name(action)) &&
            (requests[i].at_any_time || tournament_of(self)))
            requests[i].run(self, g_variant_get_string(target, NULL), &error);
    widget_report(self, error);
}

static void hall_map(GtkWidget *widget)
{
    page_of(PARLOUR_HALL(widget));
    GTK_WIDGET_CLASS(hall_parent_class)->map(widget);
}

static void hall_destroy(GtkWidget *widget)
{
    g_clear_pointer(&PARLOUR_HALL(widget)->wall, gtk_widget_destroy);
    GTK_WIDGET_CLASS(hall_parent_class)->destroy(widget);
}

static void hall_class_init(HallClass *klass)
{
    GTK_WIDGET_CLASS(klass)->map = hall_map;
    GTK_WIDGET_CLASS(klass)->destroy = hall_destroy;
}

static void hall_init(Hall *self)
{
}

void tournament_actions_install(GtkWindow *window, GtkStack *pages, GtkWidget *menu, App *app)
{
    Hall *self = g_object_new(PARLOUR_TYPE_HALL, NULL);
    self->window = window;
    self->menu = menu;
    self->app = app;
    gtk_stack_add_titled(pages, GTK_WIDGET(self), "tournament", C_("page", "Tournament"));
    g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();
    for (gsize i = 0; i < G_N_ELEMENTS(requests); i++) {
        g_autoptr(GSimpleAction) action =
            g_simple_action_new(requests[i].name, G_VARIANT_TYPE_STRING);
        g_signal_connect_swapped(action, "activate", G_CALLBACK(on_activate), self);
        g_action_map_add_action(G_ACTION_MAP(group), G_ACTION(action));
    }
    gtk_widget_insert_action_group(GTK_WIDGET(window), "tournament", G_ACTION_GROUP(group));
    widget_follow(self, app, update);
}
