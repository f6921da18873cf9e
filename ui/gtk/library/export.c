#include "ui/gtk/library/export.h"

#include "engine/formats/gamefile.h"
#include "src/ai/review/words.h"
#include "src/app/assistant/reviews.h"
#include "src/common/text.h"
#include "src/draw/picture.h"
#include "ui/gtk/library/chooser.h"
#include "ui/gtk/widgets/popover.h"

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

static guint count_games(Exhibit exhibit)
{
    return exhibit.several ? exhibit.several->len : 1;
}

static const SavedGame *game_of(Exhibit exhibit, guint index)
{
    return exhibit.several ? exhibit.several->pdata[index] : exhibit.game;
}

static gboolean holds_all(const FileWriter *writer, Exhibit exhibit)
{
    for (guint i = 0; i < count_games(exhibit); i++)
        if ((i > 0 && writer->one_game) || !writer_applies(writer, game_of(exhibit, i)))
            return FALSE;
    return TRUE;
}

/* `*left_out` is NULL if the format holds everything. */
/* NOLINTNEXTLINE(misc-no-recursion): a line has no variations */
static char *write_games(GtkWindow *window, Exhibit exhibit, const FileWriter *writer,
                         char **left_out)
{
    g_autoptr(GString) all = g_string_new(NULL);
    guint losses = 0;
    for (guint i = 0; i < count_games(exhibit); i++) {
        const SavedGame *game = game_of(exhibit, i);
        const Review *review =
            exhibit.several ? assistant_review(exhibit.app->assistant, game) : exhibit.review;
        g_autoptr(GError) error = NULL;
        g_autofree char *text = review && writer == writer_find("sgf")
                                    ? review_to_sgf(review, game)
                                    : writer_write_noting(writer, game, &losses, &error);
        widget_report(window, error);
        if (!text)
            return NULL;
        g_string_append(all, text);
    }
    if (exhibit.line && losses & LOSS_VARIATIONS) {
        g_autofree char *line = writer_write_noting(writer, exhibit.line, &losses, NULL);
        g_string_assign(all, line ? line : all->str);
    }
    *left_out = writer_describe_losses(writer, losses);
    return g_string_free(g_steal_pointer(&all), FALSE);
}

void export_copy_game(GtkWindow *window, Exhibit exhibit, const char *format)
{
    g_autofree char *left_out = NULL;
    g_autofree char *text = write_games(window, exhibit, writer_find(format), &left_out);
    guint count = count_games(exhibit);
    g_autofree char *news = count == 1
                                ? g_strdup(_("The game is on the clipboard"))
                                : g_strdup_printf(ngettext("%u game is on the clipboard",
                                                           "%u games are on the clipboard", count),
                                                  count);
    g_autofree char *lines = g_strjoin("\n", news, left_out, NULL);
    if (text)
        copy(window, text, lines);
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
    g_autofree char *left_out = NULL;
    char *text = write_games(window, exhibit, writer, &left_out);
    if (!text)
        return;
    g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));
    g_autofree char *kind = writer_title(writer);
    g_autofree char *title = exhibit.several ? g_strdup_printf(_("Save Games as %s"), kind)
                                             : g_strdup_printf(_("Save Game as %s"), kind);
    g_autofree char *name = exhibit.several
                                ? chooser_file_name(C_("page", "Games"), writer->extension)
                                : suggest_name(exhibit.game, writer->extension);
    chooser_save_noting(window, title, name, bytes, left_out);
}

void export_save_picture(GtkWindow *window, Exhibit exhibit, const char *format)
{
    gboolean png = g_str_equal(format, "png");
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes =
        picture_render(exhibit.position, exhibit.numbers, png ? PICTURE_PNG : PICTURE_SVG, &error);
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
static void add_formats(ExportMenu *self, Exhibit exhibit, const char *pattern, const char *action)
{
    for (gsize i = 0; writer_at(i); i++) {
        const FileWriter *writer = writer_at(i);
        g_autofree char *kind = writer_title(writer);
        g_autofree char *text = g_strdup_printf(pattern, kind);
        if (holds_all(writer, exhibit))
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

void export_menu_open(gpointer anchor, Exhibit exhibit)
{
    ExportMenu *self = g_object_new(PARLOUR_TYPE_EXPORT_MENU, "position", GTK_POS_BOTTOM, NULL);
    if (exhibit.several) {
        add_formats(self, exhibit, _("Copy Games as %s"), "file.copy-game");
        add_separator(self);
        add_formats(self, exhibit, _("Save Games as %s…"), "file.save-game");
    } else {
        add_formats(self, exhibit, _("Copy Game as %s"), "file.copy-game");
        add_item(self, _("Copy Position"), "file.copy-position", "");
        add_separator(self);
        add_formats(self, exhibit, _("Save Game as %s…"), "file.save-game");
        add_separator(self);
        add_item(self, _("Save Board as PNG…"), "file.save-picture", "png");
        add_item(self, _("Save Board as SVG…"), "file.save-picture", "svg");
    }
    gtk_widget_show_all(GTK_WIDGET(self->items));
    popover_open(self, anchor);
}
