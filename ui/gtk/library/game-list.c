#include "ui/gtk/library/game-list.h"

#include "src/view/library/game-row.h"
#include "ui/gtk/library/row-list.h"
#include "ui/gtk/widgets/widget.h"

#include <glib/gi18n.h>

struct _GameList {
    GtkScrolledWindow parent;
    RowList *rows;
    const GPtrArray *games;
};

G_DEFINE_FINAL_TYPE(GameList, game_list, GTK_TYPE_SCROLLED_WINDOW)

static char *describe_row(guint row, gpointer list)
{
    const SavedGame *game = PARLOUR_GAME_LIST(list)->games->pdata[row];
    g_autoptr(Pool) pool = pool_new(NULL, AUDIENCE_OWNER);
    GameRow shown = game_row_of_file(pool, game);
    return g_markup_printf_escaped(
        "<span alpha='70%%'>%u.</span> <b>%s</b>\n<small>%s\n<span alpha='70%%'>%s</span></small>",
        shown.number, shown.players, shown.result, shown.setting);
}

void game_list_set(GameList *self, const GPtrArray *games)
{
    self->games = games;
    row_list_fill(self->rows, games->len, describe_row, self);
    row_list_choose(self->rows, 0);
}

const SavedGame *game_list_chosen(GameList *self)
{
    int row = row_list_chosen(self->rows);
    return row < 0 ? NULL : self->games->pdata[row];
}

void game_list_step(GameList *self, int rows)
{
    row_list_choose(self->rows, row_list_chosen(self->rows) + rows);
}

static void on_chosen(GameList *self)
{
    g_signal_emit_by_name(self, "chosen");
}

static void on_activated(GameList *self)
{
    g_signal_emit_by_name(self, "activated");
}

static void game_list_grab_focus(GtkWidget *widget)
{
    gtk_widget_grab_focus(GTK_WIDGET(PARLOUR_GAME_LIST(widget)->rows));
}

static void game_list_constructed(GObject *object)
{
    GameList *self = PARLOUR_GAME_LIST(object);
    G_OBJECT_CLASS(game_list_parent_class)->constructed(object);
    self->rows = g_object_new(PARLOUR_TYPE_ROW_LIST, "visible", TRUE, "activate-on-single-click",
                              TRUE, NULL);
    gtk_container_add(GTK_CONTAINER(self), GTK_WIDGET(self->rows));
    widget_set_spoken_name(self->rows, _("Opened games"));
    g_signal_connect_swapped(self->rows, "chosen", G_CALLBACK(on_chosen), self);
    g_signal_connect_swapped(self->rows, "row-activated", G_CALLBACK(on_activated), self);
}

static void game_list_class_init(GameListClass *klass)
{
    G_OBJECT_CLASS(klass)->constructed = game_list_constructed;
    GTK_WIDGET_CLASS(klass)->grab_focus = game_list_grab_focus;
    g_signal_new("chosen", PARLOUR_TYPE_GAME_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
    g_signal_new("activated", PARLOUR_TYPE_GAME_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
}

static void game_list_init(GameList *self)
{
}
