#include "ui/gtk/lobby/lobby-page.h"

#include "src/app/games/games.h"
#include "src/app/network/network.h"
#include "src/app/tournaments/tournaments.h"
#include "ui/gtk/lobby/challenge-cards.h"
#include "ui/gtk/lobby/empty-lobby.h"
#include "ui/gtk/lobby/local-games.h"
#include "ui/gtk/lobby/player-row.h"
#include "ui/gtk/lobby/stranger-cards.h"
#include "ui/gtk/lobby/terms-popover.h"
#include "ui/gtk/lobby/unfinished-cards.h"
#include "ui/gtk/play/game-cards.h"
#include "ui/gtk/tournament/cards.h"
#include "ui/gtk/tournament/form.h"
#include "ui/gtk/who/name-card.h"

#include <glib/gi18n.h>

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
    App *app;
};

G_DEFINE_FINAL_TYPE(LobbyPage, lobby_page, GTK_TYPE_BOX)

static void update_questions(gpointer widget)
{
    LobbyPage *self = widget;
    game_cards_put_way_back(self->questions, self->app);
    Milliseconds tick = challenge_cards_put_open(self->questions, self->app, G_MAXUINT);
    stranger_cards_put(self->questions, self->app);
    card_list_finish(self->questions);
    widget_call_later(self, tick, update_questions);
}

/* Returns the rows that are left, by key. */
static GHashTable *drop_absent_rows(LobbyPage *self)
{
    GHashTable *rows = key_table_new(NULL);
    g_autoptr(GList) children = gtk_container_get_children(GTK_CONTAINER(self->players));
    for (GList *item = children; item; item = item->next) {
        const Key *key = player_row_key(item->data);
        if (roster_player(self->app->roster, key))
            g_hash_table_insert(rows, (gpointer)key, item->data);
        else
            gtk_widget_destroy(item->data);
    }
    return rows;
}

static void update_players(LobbyPage *self, const GPtrArray *players)
{
    g_autoptr(GHashTable) rows = drop_absent_rows(self);
    gboolean in_order = TRUE;
    for (int rank = 0; rank < (int)players->len; rank++) {
        const Player *player = players->pdata[rank];
        PlayerRow *row = g_hash_table_lookup(rows, &player->key);
        if (!row) {
            row = player_row_new(self->app, &player->key);
            gtk_container_add(GTK_CONTAINER(self->players), GTK_WIDGET(row));
            in_order = FALSE;
        }
        player_row_update(row, player, rank);
        in_order &= gtk_list_box_row_get_index(GTK_LIST_BOX_ROW(row)) == rank;
    }
    if (!in_order)
        gtk_list_box_invalidate_sort(self->players);
}

static void update_empty(LobbyPage *self)
{
    gboolean alone = roster_players(self->app->roster)->len == 0, empty = alone && self->has_looked;
    if (empty && !self->empty) {
        self->empty = empty_lobby_new(self->app);
        gtk_container_add(self->nobody, self->empty);
    } else if (!empty) {
        g_clear_pointer(&self->empty, gtk_widget_destroy);
    }
    gtk_widget_set_visible(GTK_WIDGET(self->nobody), empty);
    gtk_widget_set_visible(GTK_WIDGET(self->players), !alone);
}

static void end_first_look(gpointer nobody)
{
    LobbyPage *self = PARLOUR_LOBBY_PAGE(gtk_widget_get_ancestor(nobody, PARLOUR_TYPE_LOBBY_PAGE));
    self->has_looked = TRUE;
    update_empty(self);
}

static void update_unreachable(LobbyPage *self)
{
    g_autoptr(NetworkReport) report = network_report(self->app->network);
    for (guint i = 0; i < report->unreachable->len; i++) {
        const char *name = report->unreachable->pdata[i];
        g_autofree char *title = g_strdup_printf(_("%s is nearby but cannot be reached"), name);
        g_autofree char *detail = g_strdup_printf(
            _("They may have just left, or firewalls are in the way: one of you must allow TCP "
              "ports %d to %d."),
            PORT_FIRST, PORT_LAST);
        card_list_put(self->unreachable,
                      &(CardContent){"unreachable", name, .title = title, .detail = detail});
    }
    card_list_finish(self->unreachable);
}

static void update(gpointer widget)
{
    LobbyPage *self = widget;
    update_questions(self);
    tournament_cards_put(self->tournaments, self->app);
    card_list_finish(self->tournaments);
    gtk_widget_set_sensitive(self->new_tournament, !tournaments_organised(self->app->tournaments));
    challenge_cards_put_standing(self->standing, self->app);
    card_list_finish(self->standing);
    gtk_widget_set_sensitive(self->open_table,
                             !games_is_playing(self->app->games) &&
                                 roster_self(self->app->roster)->status != STATUS_WAITING);

    const GPtrArray *players = roster_players(self->app->roster);
    update_players(self, players);
    update_empty(self);
    update_unreachable(self);

    unfinished_cards_put(self->unfinished, self->app);
    card_list_finish(self->unfinished);
}

static void on_new_tournament(LobbyPage *self)
{
    tournament_form_open(self->new_tournament, self->app);
}

static void on_open_table(LobbyPage *self)
{
    terms_popover_open(self->open_table, self->app, NULL);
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
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_list_box_set_sort_func(self->players, player_row_compare, NULL, NULL);
}

GtkWidget *lobby_page_new(App *app)
{
    LobbyPage *self = g_object_new(PARLOUR_TYPE_LOBBY_PAGE, NULL);
    self->app = app;
    gtk_container_add(GTK_CONTAINER(self), local_games_new(app));
    if (roster_wants_name(app->roster))
        gtk_container_add_with_properties(self->column, name_card_new(app), "position", 1, NULL);
    widget_follow(self, app, update);
    widget_call_later(self->nobody, FIRST_LOOK_MS, end_first_look);
    return GTK_WIDGET(self);
}
