#include "ui/local-games.h"

#include "src/draw/board.h"
#include "src/lobby/games.h"
#include "ui/terms-popover.h"

#include <glib/gi18n.h>

enum { EMBLEM_SIDE = 44 };

static void open_file(gpointer tile, Lobby *lobby)
{
    widget_act(tile, "file.open", NULL);
}

static const struct {
    const char *title, *detail;
    size_t emblem; /* the place of the game that it shows */
    void (*open)(gpointer tile, Lobby *lobby);
    gboolean starts_game;
} tiles[] = {
    {N_("Two Players"), N_("One keyboard"), 1, terms_popover_open_shared, TRUE},
    {N_("Open a Game"), N_("Replay a file"), 0, open_file},
};

static gboolean on_draw_emblem(GtkWidget *area, cairo_t *cr, gpointer game)
{
    board_paint_emblem(cr, game, EMBLEM_SIDE);
    return GDK_EVENT_PROPAGATE;
}

static void add_label(GtkContainer *box, const char *text, const char *style)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize",
                                    PANGO_ELLIPSIZE_END, NULL);
    widget_set_class(label, style, TRUE);
    gtk_container_add(box, label);
}

static void allow_while_free(Lobby *lobby, GtkWidget *tile)
{
    gtk_widget_set_sensitive(tile, !lobby_is_playing(lobby));
}

static GtkWidget *tile_new(gsize index, Lobby *lobby)
{
    GtkWidget *emblem = g_object_new(GTK_TYPE_DRAWING_AREA, "width-request", EMBLEM_SIDE,
                                     "height-request", EMBLEM_SIDE, NULL);
    g_signal_connect(emblem, "draw", G_CALLBACK(on_draw_emblem),
                     (gpointer)game_at(tiles[index].emblem));
    GtkContainer *words = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                       "valign", GTK_ALIGN_CENTER, NULL);
    add_label(words, _(tiles[index].title), "title");
    add_label(words, _(tiles[index].detail), "detail");
    GtkContainer *content = g_object_new(GTK_TYPE_BOX, "spacing", 10, NULL);
    gtk_container_add(content, emblem);
    gtk_container_add(content, GTK_WIDGET(words));

    GtkWidget *tile = g_object_new(GTK_TYPE_BUTTON, "child", content, "hexpand", TRUE, NULL);
    widget_set_class(tile, "tile", TRUE);
    widget_set_spoken_name(tile, _(tiles[index].title));
    g_signal_connect(tile, "clicked", G_CALLBACK(tiles[index].open), lobby);
    if (tiles[index].starts_game)
        g_signal_connect_object(lobby, "changed", G_CALLBACK(allow_while_free), tile, 0);
    return tile;
}

GtkWidget *local_games_new(Lobby *lobby)
{
    GtkContainer *row = g_object_new(GTK_TYPE_BOX, "spacing", 10, "homogeneous", TRUE, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(tiles); i++)
        gtk_container_add(row, tile_new(i, lobby));

    GtkWidget *section = gtk_box_new(GTK_ORIENTATION_VERTICAL, 8);
    widget_set_class(section, "local-games", TRUE);
    add_label(GTK_CONTAINER(section), _("On This Computer"), "heading");
    gtk_container_add(GTK_CONTAINER(section), GTK_WIDGET(row));
    gtk_widget_show_all(section);
    return section;
}
