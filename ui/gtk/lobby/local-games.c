#include "ui/gtk/lobby/local-games.h"

#include "src/app/games/games.h"
#include "src/draw/board.h"
#include "ui/gtk/lobby/terms-popover.h"

#include <glib/gi18n.h>

static void open_file(gpointer tile, App *app)
{
    widget_act(tile, "file.open", NULL);
}

static const struct {
    const char *title, *detail;
    size_t emblem; /* the place of the game that it shows */
    void (*open)(gpointer tile, App *app);
    gboolean starts_game;
} tiles[] = {
    {N_("Play the Computer"), N_("Eight levels"), 0, terms_popover_open_computer, TRUE},
    {N_("Two Players"), N_("One keyboard"), 1, terms_popover_open_shared, TRUE},
    {N_("Open a Game"), N_("Replay and review"), 3, open_file},
};

static gboolean on_draw_emblem(GtkWidget *area, cairo_t *cr, gpointer game)
{
    int side = MIN(gtk_widget_get_allocated_width(area), gtk_widget_get_allocated_height(area));
    if (side > 1)
        board_paint_emblem(cr, game, side);
    return GDK_EVENT_PROPAGATE;
}

static void allow_while_free(App *app, GtkWidget *tile)
{
    gtk_widget_set_sensitive(tile, !games_is_playing(app->games));
}

static GtkWidget *tile_new(gsize index, App *app)
{
    /* A box takes its size from the style sheet, which leaves it none in a narrow window. */
    GtkWidget *emblem = g_object_new(GTK_TYPE_BOX, "valign", GTK_ALIGN_CENTER, NULL);
    widget_set_class(emblem, "emblem", TRUE);
    g_signal_connect(emblem, "draw", G_CALLBACK(on_draw_emblem),
                     (gpointer)game_at(tiles[index].emblem));
    GtkContainer *content = g_object_new(GTK_TYPE_BOX, NULL);
    gtk_container_add(content, emblem);
    gtk_container_add(content, captions_new(_(tiles[index].title), _(tiles[index].detail)));

    GtkWidget *tile = g_object_new(GTK_TYPE_BUTTON, "child", content, "hexpand", TRUE, NULL);
    widget_set_class(tile, "tile", TRUE);
    widget_set_spoken_name(tile, _(tiles[index].title));
    g_signal_connect(tile, "clicked", G_CALLBACK(tiles[index].open), app);
    if (tiles[index].starts_game)
        g_signal_connect_object(app, "changed", G_CALLBACK(allow_while_free), tile, 0);
    return tile;
}

GtkWidget *local_games_new(App *app)
{
    GtkContainer *row = g_object_new(GTK_TYPE_BOX, "spacing", 10, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(tiles); i++)
        gtk_container_add(row, tile_new(i, app));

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
