#include "ui/gtk/lobby/local-games.h"

#include "src/draw/board.h"
#include "src/view/lobby/lobby.h"
#include "ui/gtk/lobby/terms-popover.h"

#include <glib/gi18n.h>

#define APP_KEY "parlour-app"

static void on_computer(GtkWidget *tile, App *app)
{
    terms_popover_open(tile, app, START_COMPUTER, NULL);
}

static void on_shared(GtkWidget *tile, App *app)
{
    terms_popover_open(tile, app, START_SHARED, NULL);
}

/* For the tiles whose requests need terms. */
static void (*const open_form[TILE_COUNT])(GtkWidget *tile, App *app) = {
    [TILE_COMPUTER] = on_computer,
    [TILE_SHARED] = on_shared,
};

static gboolean on_draw_emblem(GtkWidget *area, cairo_t *cr, gpointer game)
{
    int side = MIN(gtk_widget_get_allocated_width(area), gtk_widget_get_allocated_height(area));
    if (side > 1)
        board_paint_emblem(cr, game, side);
    return GDK_EVENT_PROPAGATE;
}

static void update(gpointer row)
{
    g_autoptr(Pool) pool = pool_new(g_object_get_data(row, APP_KEY), AUDIENCE_OWNER);
    const Tile *tiles = lobby_tiles(pool);
    g_autoptr(GList) buttons = gtk_container_get_children(row);
    for (TileKind kind = 0; kind < TILE_COUNT; kind++) {
        Button button = tiles[kind].button;
        if (open_form[kind])
            button.request = (Request){0};
        button_bind(g_list_nth_data(buttons, kind), &button);
    }
}

static GtkWidget *tile_new(const Tile *view)
{
    /* A box takes its size from the style sheet, which leaves it none in a narrow window. */
    GtkWidget *emblem = g_object_new(GTK_TYPE_BOX, "valign", GTK_ALIGN_CENTER, NULL);
    widget_set_class(emblem, "emblem", TRUE);
    g_signal_connect(emblem, "draw", G_CALLBACK(on_draw_emblem), (gpointer)view->emblem);
    GtkContainer *content = g_object_new(GTK_TYPE_BOX, NULL);
    gtk_container_add(content, emblem);
    gtk_container_add(content, captions_new(view->button.label, view->detail));

    GtkWidget *tile = g_object_new(GTK_TYPE_BUTTON, "child", content, "hexpand", TRUE, NULL);
    widget_set_class(tile, "tile", TRUE);
    widget_set_spoken_name(tile, view->button.label);
    return tile;
}

GtkWidget *local_games_new(App *app)
{
    GtkContainer *row = g_object_new(GTK_TYPE_BOX, "spacing", 10, NULL);
    g_autoptr(Pool) pool = pool_new(app, AUDIENCE_OWNER);
    const Tile *tiles = lobby_tiles(pool);
    for (TileKind kind = 0; kind < TILE_COUNT; kind++) {
        GtkWidget *tile = tile_new(&tiles[kind]);
        if (open_form[kind])
            g_signal_connect(tile, "clicked", G_CALLBACK(open_form[kind]), app);
        gtk_container_add(row, tile);
    }
    g_object_set_data(G_OBJECT(row), APP_KEY, app);
    widget_follow(row, app, update);

    GtkWidget *section = gtk_box_new(GTK_ORIENTATION_VERTICAL, 8);
    widget_set_class(section, "local-games", TRUE);
    GtkWidget *heading =
        g_object_new(GTK_TYPE_LABEL, "label", _("On This Computer"), "xalign", 0.0, NULL);
    widget_set_class(heading, "heading", TRUE);
    gtk_container_add(GTK_CONTAINER(section), heading);
    gtk_container_add(GTK_CONTAINER(section), GTK_WIDGET(row));
    gtk_widget_show_all(section);
    return section;
}
