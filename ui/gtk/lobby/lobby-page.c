#include "ui/gtk/lobby/lobby-page.h"

#include "src/view/lobby/lobby.h"
#include "ui/gtk/lobby/empty-lobby.h"
#include "ui/gtk/lobby/local-games.h"
#include "ui/gtk/lobby/player-row.h"
#include "ui/gtk/lobby/terms-popover.h"
#include "ui/gtk/tournament/form.h"
#include "ui/gtk/who/name-card.h"
#include "ui/gtk/widgets/card-list.h"

/* Players who are already there turn up within this time, so advice would only flash past. */
enum { FIRST_LOOK_MS = 500 };

struct _LobbyPage {
    GtkBox parent;
    CardList *questions, *tournaments, *standing, *unreachable, *unfinished;
    GtkWidget *new_tournament, *open_table;
    GtkListBox *players;
    GtkContainer *column, *nobody;
    GtkWidget *empty; /* in `nobody`, only while there are no players */
    gboolean has_looked;
    guint unfinished_wanted;
    App *app;
};

G_DEFINE_FINAL_TYPE(LobbyPage, lobby_page, GTK_TYPE_BOX)

static void update_players(LobbyPage *self, const LobbyView *view)
{
    g_autoptr(GHashTable) unused = key_table_new(NULL);
    g_autoptr(GList) children = gtk_container_get_children(GTK_CONTAINER(self->players));
    for (GList *item = children; item; item = item->next)
        g_hash_table_insert(unused, (gpointer)player_row_key(item->data), item->data);

    gboolean in_order = TRUE;
    for (int rank = 0; rank < (int)view->player_count; rank++) {
        const PlayerView *player = &view->players[rank];
        PlayerRow *row = g_hash_table_lookup(unused, &player->key);
        g_hash_table_remove(unused, &player->key);
        if (!row) {
            row = player_row_new(self->app, &player->key);
            gtk_container_add(GTK_CONTAINER(self->players), GTK_WIDGET(row));
            in_order = FALSE;
        }
        player_row_update(row, player, rank);
        in_order &= gtk_list_box_row_get_index(GTK_LIST_BOX_ROW(row)) == rank;
    }
    g_list_free_full(g_hash_table_get_values(unused), (GDestroyNotify)gtk_widget_destroy);
    if (!in_order)
        gtk_list_box_invalidate_sort(self->players);
    gtk_widget_set_visible(GTK_WIDGET(self->players), view->player_count > 0);
}

static void update_empty(LobbyPage *self, const LobbyView *view)
{
    gboolean empty = view->advice && self->has_looked;
    if (empty && !self->empty) {
        self->empty = empty_lobby_new(self->app);
        gtk_container_add(self->nobody, self->empty);
    }
    if (empty)
        empty_lobby_advise(self->empty, view->advice, &view->invite);
    else
        g_clear_pointer(&self->empty, gtk_widget_destroy);
    gtk_widget_set_visible(GTK_WIDGET(self->nobody), empty);
}

/* The form that it opens sends the request. */
static void update_form_button(GtkWidget *widget, Button button)
{
    button.request = (Request){0};
    button_bind(widget, &button);
}

static void update(gpointer widget)
{
    LobbyPage *self = widget;
    g_autoptr(Pool) pool = pool_new(self->app, AUDIENCE_OWNER);
    const LobbyView *view = lobby_view(pool, self->unfinished_wanted);
    card_list_show(self->questions, &view->questions);
    card_list_show(self->tournaments, &view->tournaments);
    card_list_show(self->standing, &view->standing);
    update_form_button(self->new_tournament, view->new_tournament);
    update_form_button(self->open_table, view->open_table);
    update_players(self, view);
    update_empty(self, view);
    card_list_show(self->unreachable, &view->unreachable);
    card_list_show(self->unfinished, &view->unfinished);
    widget_update_when_stale(self, pool, update);
}

static void end_first_look(gpointer nobody)
{
    LobbyPage *self = PARLOUR_LOBBY_PAGE(gtk_widget_get_ancestor(nobody, PARLOUR_TYPE_LOBBY_PAGE));
    self->has_looked = TRUE;
    update(self);
}

static void act_more_unfinished(GSimpleAction *action, GVariant *unused, gpointer self)
{
    PARLOUR_LOBBY_PAGE(self)->unfinished_wanted += UNFINISHED_MORE;
    update(self);
}

static void on_new_tournament(LobbyPage *self)
{
    tournament_form_open(self->new_tournament, self->app);
}

static void on_open_table(LobbyPage *self)
{
    terms_popover_open(self->open_table, self->app, START_TABLE, NULL);
}

static void on_row_activated(GtkListBox *list, PlayerRow *row)
{
    player_row_open(row);
}

static void lobby_page_class_init(LobbyPageClass *klass)
{
    g_type_ensure(PARLOUR_TYPE_CARD_LIST);
    USE_TEMPLATE("lobby/lobby-page.ui");
    BIND_CHILD(LobbyPage, column);
    BIND_CHILD(LobbyPage, questions);
    BIND_CHILD(LobbyPage, tournaments);
    BIND_CHILD(LobbyPage, new_tournament);
    BIND_CHILD(LobbyPage, standing);
    BIND_CHILD(LobbyPage, unreachable);
    BIND_CHILD(LobbyPage, unfinished);
    BIND_CHILD(LobbyPage, open_table);
    BIND_CHILD(LobbyPage, players);
    BIND_CHILD(LobbyPage, nobody);
    BIND_CALLBACK(on_new_tournament);
    BIND_CALLBACK(on_open_table);
    BIND_CALLBACK(on_row_activated);
}

static void lobby_page_init(LobbyPage *self)
{
    static const GActionEntry actions[] = {{"more-unfinished", act_more_unfinished}};
    self->unfinished_wanted = UNFINISHED_FIRST;
    gtk_widget_init_template(GTK_WIDGET(self));
    actions_add_group(self, "lobby", actions, G_N_ELEMENTS(actions), self);
    gtk_list_box_set_sort_func(self->players, player_row_compare, NULL, NULL);
}

GtkWidget *lobby_page_new(App *app)
{
    LobbyPage *self = g_object_new(PARLOUR_TYPE_LOBBY_PAGE, NULL);
    self->app = app;
    gtk_container_add(GTK_CONTAINER(self), local_games_new(app));
    g_autoptr(Pool) pool = pool_new(app, AUDIENCE_OWNER);
    if (name_card(pool).title)
        gtk_container_add_with_properties(self->column, name_card_new(app), "position", 1, NULL);
    widget_follow(self, app, update);
    widget_call_later(self->nobody, FIRST_LOOK_MS, end_first_look);
    return GTK_WIDGET(self);
}
