#include "ui/gtk/library/games-page.h"

#include "src/view/library/export.h"
#include "src/view/library/games-page.h"
#include "src/view/library/library.h"
#include "src/view/library/opened-file.h"
#include "ui/gtk/library/file-pane.h"
#include "ui/gtk/library/game-pane.h"
#include "ui/gtk/library/library-pane.h"
#include "ui/gtk/widgets/card-list.h"

struct _GamesPage {
    GtkBox parent;
    GtkWindow *window;
    App *app;

    CardList *above, *below; /* these three are NULL until the page is built */
    GtkContainer *middle;
    LibraryPane *library;             /* NULL until it is first uncovered */
    GtkWidget *cover;                 /* a GamePane, a FilePane, or NULL */
    guint file_changes, file_summons; /* that have been seen to */
};

G_DEFINE_FINAL_TYPE(GamesPage, games_page, GTK_TYPE_BOX)

static FilePane *file_pane_of(GamesPage *self)
{
    return PARLOUR_IS_FILE_PANE(self->cover) ? PARLOUR_FILE_PANE(self->cover) : NULL;
}

static GamePane *game_pane_of(GamesPage *self)
{
    return PARLOUR_IS_GAME_PANE(self->cover) ? PARLOUR_GAME_PANE(self->cover) : NULL;
}

static void update_contents(gpointer widget)
{
    GamesPage *self = widget;
    g_autoptr(Pool) pool = pool_new(self->app, AUDIENCE_OWNER);
    Cover cover = file_pane_of(self) ? COVER_FILE : self->cover ? COVER_GAME : COVER_NONE;
    const GamesPageView *view = games_page_view(pool, cover);
    card_list_show(self->above, &view->above);
    card_list_show(self->below, &view->below);
    if (file_pane_of(self))
        file_pane_offer(file_pane_of(self), &view->add);
    if (self->library)
        library_pane_refresh(self->library);
    widget_update_when_stale(self, pool, update_contents);

    /* The focus goes with a card's button. */
    if (gtk_widget_get_mapped(widget) && !gtk_window_get_focus(self->window))
        gtk_widget_grab_focus(widget);
}

static void build(GamesPage *self)
{
    if (self->middle)
        return;
    self->above = g_object_new(PARLOUR_TYPE_CARD_LIST, NULL);
    self->middle =
        g_object_new(GTK_TYPE_BOX, "visible", TRUE, "vexpand", TRUE, "homogeneous", TRUE, NULL);
    self->below = g_object_new(PARLOUR_TYPE_CARD_LIST, NULL);
    gtk_container_add(GTK_CONTAINER(self), GTK_WIDGET(self->above));
    gtk_container_add(GTK_CONTAINER(self), GTK_WIDGET(self->middle));
    gtk_container_add(GTK_CONTAINER(self), GTK_WIDGET(self->below));
}

static void on_chosen(GamesPage *self, gint64 row);

static void uncover_library(GamesPage *self)
{
    if (!self->library) {
        self->library = library_pane_new(self->window, self->app);
        g_signal_connect_swapped(self->library, "chosen", G_CALLBACK(on_chosen), self);
        gtk_container_add(self->middle, GTK_WIDGET(self->library));
    }
    gtk_widget_show(GTK_WIDGET(self->library));
}

/* Destroys what covers the library, and puts `pane` there unless it is NULL. */
static void set_cover(GamesPage *self, gpointer pane)
{
    build(self);
    g_clear_pointer(&self->cover, gtk_widget_destroy);
    self->cover = pane;
    if (pane && self->library)
        gtk_widget_hide(GTK_WIDGET(self->library));
    if (pane)
        gtk_container_add(self->middle, pane);
    else
        uncover_library(self);
    update_contents(self);
    if (gtk_widget_get_mapped(GTK_WIDGET(self)))
        gtk_widget_grab_focus(GTK_WIDGET(self));
}

/* The same at the user's wish, which closes an opened file. */
static void show(GamesPage *self, gpointer pane)
{
    if (file_pane_of(self))
        widget_send(self, &(Request){"library close"});
    set_cover(self, pane);
    widget_activate_action(self, "win.page", "s", "games");
}

static void show_file(GamesPage *self, OpenedFileStatus file)
{
    gboolean summoned = file.summons != self->file_summons;
    self->file_changes = file.changes;
    self->file_summons = file.summons;
    if (file.refusal)
        toast_refuse(self, file.refusal);
    if (file.open != (file_pane_of(self) != NULL))
        set_cover(self, file.open ? file_pane_new(self->window, self->app) : NULL);
    if (!file.open)
        return;
    file_pane_update(file_pane_of(self));
    if (summoned)
        widget_activate_action(self, "win.page", "s", "games");
    if (summoned || gtk_widget_get_mapped(GTK_WIDGET(self)))
        gtk_widget_grab_focus(GTK_WIDGET(self));
}

static void update(gpointer widget)
{
    GamesPage *self = widget;
    g_autoptr(Pool) pool = pool_new(self->app, AUDIENCE_OWNER);
    OpenedFileStatus file = opened_file_status(pool);
    if (file.changes != self->file_changes)
        show_file(self, file);
    if (self->middle)
        update_contents(self);
}

/* Whoever comes back from a terminal may have changed the library there. */
static void on_window_active(GamesPage *self)
{
    if (self->library)
        library_pane_refresh(self->library);
}

/* As game_pane_new. */
static Replay *show_game(GamesPage *self, const ShownGame *shown)
{
    GamePane *pane = game_pane_new(self->app, shown);
    show(self, pane);
    return game_pane_replay(pane);
}

static void on_chosen(GamesPage *self, gint64 row)
{
    g_autoptr(Pool) pool = pool_new(self->app, AUDIENCE_OWNER);
    const ShownGame *shown = shown_game_of_library(pool, row);
    if (shown)
        show_game(self, shown);
}

static void show_player(GamesPage *self, const char *name, const Key *key)
{
    show(self, NULL);
    library_pane_show_player(self->library, name, key);
}

Exhibit games_page_exhibit(GamesPage *self, Pool *pool, GError **error)
{
    if (file_pane_of(self))
        return file_pane_exhibit(file_pane_of(self));
    if (game_pane_of(self))
        return replay_exhibit(game_pane_replay(game_pane_of(self)));
    g_autoptr(GArray) rows = library_pane_ticked(self->library);
    return exhibit_of_library(pool, rows, error);
}

/* Of a parameter of type "as". */
static const char *argument_at(GVariant *arguments, gsize index)
{
    const char *text = "";
    if (index < g_variant_n_children(arguments))
        g_variant_get_child(arguments, index, "&s", &text);
    return text;
}

static void act_all_games(GSimpleAction *action, GVariant *unused, gpointer data)
{
    GamesPage *self = data;
    if (self->cover)
        show(self, NULL);
    else
        show_player(self, NULL, NULL);
}

static void act_close_file(GSimpleAction *action, GVariant *unused, gpointer self)
{
    if (!gtk_widget_get_mapped(self))
        return;
    widget_send(self, &(Request){"library close"});
    set_cover(self, NULL);
}

static void act_player_record(GSimpleAction *action, GVariant *player, gpointer data)
{
    GamesPage *self = data;
    g_autoptr(Pool) pool = pool_new(self->app, AUDIENCE_OWNER);
    LibrarySearch search = library_search_for(pool, g_variant_get_string(player, NULL));
    if (search.player)
        show_player(self, search.player, search.key);
}

static void act_record_of(GSimpleAction *action, GVariant *arguments, gpointer self)
{
    Key key;
    show_player(self, argument_at(arguments, 0),
                hex_decode(argument_at(arguments, 1), &key, sizeof key) ? &key : NULL);
}

static void act_review_game(GSimpleAction *action, GVariant *unused, gpointer data)
{
    GamesPage *self = data;
    g_autoptr(Pool) pool = pool_new(self->app, AUDIENCE_OWNER);
    const ShownGame *shown = shown_game_of_board(pool);
    if (shown)
        replay_review(show_game(self, shown));
}

static void act_paired_game(GSimpleAction *action, GVariant *arguments, gpointer data)
{
    GamesPage *self = data;
    g_autoptr(Pool) pool = pool_new(self->app, AUDIENCE_OWNER);
    const ShownGame *shown =
        shown_game_of_tournament(pool, argument_at(arguments, 0), argument_at(arguments, 1));
    if (shown)
        show_game(self, shown);
}

static void act_set_up(GSimpleAction *action, GVariant *unused, gpointer self)
{
    replay_set_up(show_game(self, NULL));
}

/* Of gint64: the game on show, or else the ticked ones. */
static GArray *rows_at_hand(GamesPage *self)
{
    if (self->library && !self->cover)
        return library_pane_ticked(self->library);
    gint64 row = game_pane_of(self) ? game_pane_row(game_pane_of(self)) : 0;
    return g_array_append_vals(g_array_new(FALSE, FALSE, sizeof row), &row, row != 0);
}

static void act_delete_games(GSimpleAction *action, GVariant *unused, gpointer data)
{
    GamesPage *self = data;
    g_autoptr(GArray) rows = rows_at_hand(self);
    g_autoptr(Pool) pool = pool_new(self->app, AUDIENCE_OWNER);
    g_autoptr(GError) error = NULL;
    Request request = library_delete_request(pool, rows);
    if (rows->len > 0 && command_run(self->app, AUDIENCE_OWNER, &request, NULL, &error))
        set_cover(self, NULL);
    widget_report(self, error);
}

static const GActionEntry actions[] = {
    {"all-games", act_all_games},
    {"close-file", act_close_file},
    {"delete-games", act_delete_games},
    {"paired-game", act_paired_game, "as"},
    {"player-record", act_player_record, "s"},
    {"record-of", act_record_of, "as"},
    {"review-game", act_review_game},
    {"set-up", act_set_up},
};

static void act_back(GSimpleAction *action, GVariant *unused, gpointer data)
{
    GamesPage *self = data;
    widget_activate_action(self, "replay.leave-set-up", NULL);
    if (game_pane_of(self))
        set_cover(self, NULL);
    else if (self->cover || !library_pane_step_back(self->library))
        widget_activate_action(self, "win.page", "s", games_page_exit(self->app));
}

static void games_page_map(GtkWidget *widget)
{
    GamesPage *self = PARLOUR_GAMES_PAGE(widget);
    if (!self->middle)
        set_cover(self, NULL);
    GTK_WIDGET_CLASS(games_page_parent_class)->map(widget);
}

static void games_page_grab_focus(GtkWidget *widget)
{
    GamesPage *self = PARLOUR_GAMES_PAGE(widget);
    if (self->middle)
        gtk_widget_grab_focus(self->cover ? self->cover : GTK_WIDGET(self->library));
}

static void games_page_class_init(GamesPageClass *klass)
{
    GTK_WIDGET_CLASS(klass)->map = games_page_map;
    GTK_WIDGET_CLASS(klass)->grab_focus = games_page_grab_focus;
}

static void games_page_init(GamesPage *self)
{
    static const GActionEntry keys[] = {{"back", act_back}};
    actions_lend_new(self, "games", keys, G_N_ELEMENTS(keys));
    widget_set_class(self, "games", TRUE);
}

GamesPage *games_page_new(GtkWindow *window, App *app)
{
    GamesPage *self = g_object_new(PARLOUR_TYPE_GAMES_PAGE, "visible", TRUE, "orientation",
                                   GTK_ORIENTATION_VERTICAL, "spacing", 10, "margin", 12, NULL);
    self->window = window;
    self->app = app;
    g_action_map_add_action_entries(G_ACTION_MAP(window), actions, G_N_ELEMENTS(actions), self);
    widget_follow(self, app, update);
    g_signal_connect_object(window, "notify::is-active", G_CALLBACK(on_window_active), self,
                            G_CONNECT_SWAPPED);
    return self;
}
