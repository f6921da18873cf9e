#include "ui/files/export.h"

#include "engine/formats/gamefile.h"
#include "src/common/text.h"
#include "src/draw/picture.h"
#include "src/review/words.h"
#include "ui/files/chooser.h"
#include "ui/popover.h"

#include <glib/gi18n.h>

/* People know most formats by their extension. */
static char *writer_title(const FileWriter *writer)
{
    return g_str_equal(writer->name, writer->extension) ? g_ascii_strup(writer->name, -1)
                                                        : g_strdup(_(writer->title));
}

static void copy(GtkWindow *window, const char *text, const char *news)
{
    gtk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(window), GDK_SELECTION_CLIPBOARD),
                           text, -1);
    widget_act(window, "win.tell", news);
}

static char *write_game(GtkWindow *window, Exhibit exhibit, const FileWriter *writer)
{
    if (exhibit.review && writer == writer_find("sgf"))
        return review_to_sgf(exhibit.review, exhibit.game);
    g_autoptr(GError) error = NULL;
    char *text = writer_write(writer, exhibit.game, &error);
    widget_report(window, error);
    return text;
}

void export_copy_game(GtkWindow *window, Exhibit exhibit, const char *format)
{
    g_autofree char *text = write_game(window, exhibit, writer_find(format));
    if (text)
        copy(window, text, _("The game is on the clipboard"));
}

void export_copy_position(GtkWindow *window, Exhibit exhibit, const char *format)
{
    g_autofree char *text = gamefile_position_text(exhibit.position);
    copy(window, text, _("The position is on the clipboard"));
}

/* "Maya-Omar.sgf", or the game's name where a player has none. */
static char *suggest_name(const SavedGame *game, const char *extension)
{
    g_autofree char *black = text_force_name(game->facts.names[COLOUR_BLACK]);
    g_autofree char *white = text_force_name(game->facts.names[COLOUR_WHITE]);
    if (g_str_equal(black, "?") || g_str_equal(white, "?"))
        return g_strdup_printf("%s.%s", game->game->name, extension);
    g_autofree char *players = g_strjoin("-", black, white, NULL);
    return chooser_file_name(players, extension);
}

void export_save_game(GtkWindow *window, Exhibit exhibit, const char *format)
{
    const FileWriter *writer = writer_find(format);
    char *text = write_game(window, exhibit, writer);
    if (!text)
        return;
    g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));
    g_autofree char *kind = writer_title(writer);
    g_autofree char *title = g_strdup_printf(_("Save Game as %s"), kind);
    g_autofree char *name = suggest_name(exhibit.game, writer->extension);
    chooser_save(window, title, name, bytes);
}

void export_save_picture(GtkWindow *window, Exhibit exhibit, const char *format)
{
    gboolean png = g_str_equal(format, "png");
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes =
        picture_render(exhibit.position, png ? PICTURE_PNG : PICTURE_SVG, &error);
    g_autofree char *name = suggest_name(exhibit.game, format);
    if (bytes)
        chooser_save(window, png ? _("Save Board as PNG") : _("Save Board as SVG"), name, bytes);
    widget_report(window, error);
}

#define PARLOUR_TYPE_EXPORT_MENU (export_menu_get_type())
G_DECLARE_FINAL_TYPE(ExportMenu, export_menu, PARLOUR, EXPORT_MENU, GtkPopover)

struct _ExportMenu {
    GtkPopover parent;
    GtkContainer *items;
};

G_DEFINE_FINAL_TYPE(ExportMenu, export_menu, GTK_TYPE_POPOVER)

static void add_item(ExportMenu *self, const char *text, const char *action, const char *format)
{
    gtk_container_add(self->items,
                      g_object_new(GTK_TYPE_MODEL_BUTTON, "text", text, "action-name", action,
                                   "action-target", g_variant_new_string(format), NULL));
}

static void add_separator(ExportMenu *self)
{
    gtk_container_add(self->items, g_object_new(GTK_TYPE_SEPARATOR, "margin", 4, NULL));
}

/* `pattern` has a place for the format's title. */
static void add_formats(ExportMenu *self, const SavedGame *game, const char *pattern,
                        const char *action)
{
    for (gsize i = 0; writer_at(i); i++) {
        const FileWriter *writer = writer_at(i);
        g_autofree char *kind = writer_title(writer);
        g_autofree char *text = g_strdup_printf(pattern, kind);
        if (writer_applies(writer, game))
            add_item(self, text, action, writer->name);
    }
}

static void export_menu_class_init(ExportMenuClass *klass)
{
    popover_class_prepare(klass);
}

static void export_menu_init(ExportMenu *self)
{
    self->items =
        g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "margin", 10, NULL);
    gtk_container_add(GTK_CONTAINER(self), GTK_WIDGET(self->items));
}

void export_menu_open(gpointer anchor, const SavedGame *game)
{
    ExportMenu *self = g_object_new(PARLOUR_TYPE_EXPORT_MENU, "position", GTK_POS_BOTTOM, NULL);
    add_formats(self, game, _("Copy Game as %s"), "file.copy-game");
    add_item(self, _("Copy Position"), "file.copy-position", "");
    add_separator(self);
    add_formats(self, game, _("Save Game as %s…"), "file.save-game");
    add_separator(self);
    add_item(self, _("Save Board as PNG…"), "file.save-picture", "png");
    add_item(self, _("Save Board as SVG…"), "file.save-picture", "svg");
    gtk_widget_show_all(GTK_WIDGET(self->items));
    popover_open(self, anchor);
}
