#include "ui/gtk/library/games-page.h"

#include "src/app/games/games.h"
#include "src/app/library/imports.h"
#include "src/app/tournaments/tournaments.h"
#include "src/match/saved-match.h"
#include "ui/gtk/library/game-view.h"
#include "ui/gtk/library/library-view.h"
#include "ui/gtk/lobby/challenge-cards.h"
#include "ui/gtk/play/game-cards.h"

#include <glib/gi18n.h>

struct _GamesPage {
    GtkBox parent;
    GtkWindow *window;
    App *app;

    CardList *above, *below; /* these three are NULL until the page is built */
    GtkContainer *middle;
    LibraryView *library; /* NULL until it is first uncovered */
    GtkWidget *cover;     /* a GameView, a FileView, or NULL */
};

G_DEFINE_FINAL_TYPE(GamesPage, games_page, GTK_TYPE_BOX)

static void put_import(GamesPage *self)
{
    ImportStatus status = library_import_status(self->app->library);
    if (status.stage == IMPORT_ADDING) {
        g_autofree char *detail = g_strdup_printf(_("%u of %u"), status.done, status.total);
        CardContent card = {"import", .title = _("Adding games to the library…"), .detail = detail};
        card.buttons[0] = (CardButton){_("Stop"), "games.stop-import"};
        card_list_put(self->below, &card);
    } else if (status.stage == IMPORT_UNDOING) {
        card_list_put(self->below,
                      &(CardContent){"import", "undoing", .title = _("Undoing the import…")});
    } else if (status.stage == IMPORT_ENDED && !PARLOUR_IS_GAME_VIEW(self->cover)) {
        CardContent card = {"import", "ended", .title = status.title, .detail = status.outcome};
        card.buttons[0] = (CardButton){_("Dismiss"), "games.accept-import"};
        card.buttons[1] = (CardButton){_("Undo Import"), "games.undo-import"};
        card_list_put(self->below, &card);
    }
}

static void put_undo(GamesPage *self)
{
    guint games = library_undoable_games(self->app->library);
    if (!games || self->cover)
        return;
    g_autofree char *title =
        g_strdup_printf(ngettext("%u game was deleted", "%u games were deleted", games), games);
    CardContent card = {"undo", .title = title};
    card.buttons[0] = (CardButton){_("Dismiss"), "games.dismiss"};
    card.buttons[1] = (CardButton){_("Undo"), "games.undo", "accent"};
    card_list_put(self->below, &card);
}

static void update(gpointer widget)
{
    GamesPage *self = widget;
    game_cards_put_way_back(self->above, self->app);
    Milliseconds tick = challenge_cards_put_open(self->above, self->app, 1);
    card_list_finish(self->above);
    put_import(self);
    put_undo(self);
    card_list_finish(self->below);
    if (self->library)
        library_view_refresh(self->library);
    widget_call_later(self, tick, update);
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
    widget_follow(self, self->app, update);
}

/* Whoever comes back from a terminal may have changed the library there. */
static void on_window_active(GamesPage *self)
{
    if (self->library && gtk_widget_get_mapped(GTK_WIDGET(self)))
        library_view_refresh(self->library);
}

static void on_player(GamesPage *self, const char *name, const Key *key);

/* As game_view_new. */
static Replay *show_game(GamesPage *self, LibraryGame *game, gint64 row)
{
    GameView *view = game_view_new(self->app, game, row);
    g_signal_connect_swapped(view, "player", G_CALLBACK(on_player), self);
    games_page_cover(self, GTK_WIDGET(view));
    widget_act(self, "win.page", "games");
    return game_view_replay(view);
}

static void on_chosen(GamesPage *self, gint64 row)
{
    LibraryGame *game = library_summary(self->app->library, row);
    if (game)
        show_game(self, game, row);
}

static void uncover_library(GamesPage *self)
{
    if (!self->library) {
        self->library = library_view_new(self->app);
        g_signal_connect_swapped(self->library, "chosen", G_CALLBACK(on_chosen), self);
        gtk_container_add(self->middle, GTK_WIDGET(self->library));
    }
    gtk_widget_show(GTK_WIDGET(self->library));
}

void games_page_cover(GamesPage *self, GtkWidget *view)
{
    build(self);
    g_clear_pointer(&self->cover, gtk_widget_destroy);
    self->cover = view;
    if (view && self->library)
        gtk_widget_hide(GTK_WIDGET(self->library));
    if (view)
        gtk_container_add(self->middle, view);
    else
        uncover_library(self);
    update(self);
    if (gtk_widget_get_mapped(GTK_WIDGET(self)))
        gtk_widget_grab_focus(GTK_WIDGET(self));
}

static void on_player(GamesPage *self, const char *name, const Key *key)
{
    games_page_cover(self, NULL);
    widget_act(self, "win.page", "games");
    library_view_show_player(self->library, name, key);
}

FileView *games_page_file(GamesPage *self)
{
    return PARLOUR_IS_FILE_VIEW(self->cover) ? PARLOUR_FILE_VIEW(self->cover) : NULL;
}

Exhibit games_page_exhibit(GamesPage *self)
{
    if (games_page_file(self))
        return file_view_exhibit(games_page_file(self));
    return self->cover ? replay_exhibit(game_view_replay(PARLOUR_GAME_VIEW(self->cover)))
                       : library_view_exhibit(self->library);
}

static void act_back(GSimpleAction *action, GVariant *unused, gpointer data)
{
    GamesPage *self = data;
    if (self->cover)
        games_page_cover(self, NULL);
    else
        on_player(self, NULL, NULL);
}

static void act_player(GSimpleAction *action, GVariant *hex, gpointer data)
{
    GamesPage *self = data;
    Key key;
    const Player *player = hex_decode(g_variant_get_string(hex, NULL), &key, sizeof key)
                               ? roster_player(self->app->roster, &key)
                               : NULL;
    if (player)
        on_player(self, player->label, &key);
}

/* A game that was only watched, or that could not be saved, is not in the library. */
static void act_review(GSimpleAction *action, GVariant *unused, gpointer data)
{
    GamesPage *self = data;
    const Session *session = games_session(self->app->games);
    if (!session)
        return;
    const Match *match = session_match(session);
    gint64 row = library_row(self->app->library, match_id(match));
    LibraryGame *game = row ? library_summary(self->app->library, row) : NULL;
    if (!game) {
        game = g_new0(LibraryGame, 1);
        game->own = position_holder(match_position(match), session_viewer(session));
    }
    saved_game_free(game->saved);
    game->saved = match_to_saved(match);
    replay_review(show_game(self, game, row));
}

/* The target is a tournament's id, a space, and the number of one of its games. */
static void act_game(GSimpleAction *action, GVariant *target, gpointer data)
{
    GamesPage *self = data;
    g_auto(GStrv) words = g_strsplit(g_variant_get_string(target, NULL), " ", 2);
    Hash id;
    if (g_strv_length(words) != 2 || !hex_decode(words[0], &id, sizeof id))
        return;
    const Tournament *tournament = tournaments_find(self->app->tournaments, &id);
    guint64 number = g_ascii_strtoull(words[1], NULL, 10);
    if (!tournament || number >= tournament->games->len ||
        !tournament_game(tournament, (guint)number)->game)
        return;
    LibraryGame *game = g_new0(LibraryGame, 1);
    game->own = COLOUR_NONE;
    game->saved = saved_game_copy(tournament_game(tournament, (guint)number)->game);
    show_game(self, game, 0);
}

static void act_set_up(GSimpleAction *action, GVariant *unused, gpointer self)
{
    replay_set_up(show_game(self, NULL, 0));
}

static void act_undo(GSimpleAction *action, GVariant *unused, gpointer data)
{
    GamesPage *self = data;
    g_autoptr(GError) error = NULL;
    library_undo_deletion(self->app->library, &error);
    widget_report(self, error);
    update(self);
    gtk_widget_grab_focus(GTK_WIDGET(self));
}

static void act_dismiss(GSimpleAction *action, GVariant *unused, gpointer self)
{
    library_accept_deletions(PARLOUR_GAMES_PAGE(self)->app->library);
    gtk_widget_grab_focus(self);
}

static void act_stop_import(GSimpleAction *action, GVariant *unused, gpointer self)
{
    library_stop_import(PARLOUR_GAMES_PAGE(self)->app->library);
}

static void act_undo_import(GSimpleAction *action, GVariant *unused, gpointer self)
{
    g_autoptr(GError) error = NULL;
    library_undo_import(PARLOUR_GAMES_PAGE(self)->app->library, &error);
    widget_report(self, error);
    gtk_widget_grab_focus(self);
}

static void act_accept_import(GSimpleAction *action, GVariant *unused, gpointer self)
{
    library_accept_import(PARLOUR_GAMES_PAGE(self)->app->library);
    gtk_widget_grab_focus(self);
}

static const GActionEntry actions[] = {
    {"undo-import", act_undo_import, "s"},
    {"accept-import", act_accept_import, "s"},
    {"back", act_back, "s"},
    {"player", act_player, "s"},
    {"review", act_review, "s"},
    {"bout", act_game, "s"},
    {"set-up", act_set_up, "s"},
    {"undo", act_undo, "s"},
    {"dismiss", act_dismiss, "s"},
    {"stop-import", act_stop_import, "s"},
};

static gboolean take_library_key(GamesPage *self, GdkEventKey *event)
{
    if (!(event->state & GDK_CONTROL_MASK) || gdk_keyval_to_lower(event->keyval) != GDK_KEY_z)
        return library_view_take_key(self->library, event);
    widget_act(self, "games.undo", NULL);
    return TRUE;
}

gboolean games_page_take_key(GamesPage *self, GdkEventKey *event)
{
    if (!self->cover)
        return take_library_key(self, event);
    GtkWidget *focus = gtk_window_get_focus(self->window);
    if (event->keyval != GDK_KEY_Escape && focus &&
        (GTK_IS_EDITABLE(focus) || gtk_widget_get_ancestor(focus, GTK_TYPE_COMBO_BOX)))
        return FALSE;
    if (games_page_file(self))
        return file_view_take_key(games_page_file(self), event);
    if (replay_take_key(game_view_replay(PARLOUR_GAME_VIEW(self->cover)), event))
        return TRUE;
    if (event->keyval == GDK_KEY_Escape)
        games_page_cover(self, NULL);
    return event->keyval == GDK_KEY_Escape;
}

static void games_page_map(GtkWidget *widget)
{
    GamesPage *self = PARLOUR_GAMES_PAGE(widget);
    if (!self->middle)
        games_page_cover(self, NULL);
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
    widget_set_class(self, "games", TRUE);
}

GamesPage *games_page_new(GtkWindow *window, App *app)
{
    GamesPage *self = g_object_new(PARLOUR_TYPE_GAMES_PAGE, "visible", TRUE, "orientation",
                                   GTK_ORIENTATION_VERTICAL, "spacing", 10, "margin", 12, NULL);
    self->window = window;
    self->app = app;
    g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();
    g_action_map_add_action_entries(G_ACTION_MAP(group), actions, G_N_ELEMENTS(actions), self);
    gtk_widget_insert_action_group(GTK_WIDGET(window), "games", G_ACTION_GROUP(group));
    g_signal_connect_object(window, "notify::is-active", G_CALLBACK(on_window_active), self,
                            G_CONNECT_SWAPPED);
    return self;
}
