#include "ui/gtk/library/export.h"

#include "src/draw/picture.h"
#include "ui/gtk/library/chooser.h"
#include "ui/gtk/widgets/popover.h"

static void copy(GtkWindow *window, const Export *export)
{
    gtk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(window), GDK_SELECTION_CLIPBOARD),
                           export->text, -1);
    toast_tell(window, export->copied);
}

static void save(GtkWindow *window, const Export *export, GBytes *contents)
{
    g_autofree char *name = chooser_file_name(export->name, export->extension);
    chooser_save_noting(window, export->title, name, contents, export->left_out);
}

void copy_games(GtkWindow *window, Pool *pool, Exhibit exhibit, const char *format)
{
    g_autoptr(GError) error = NULL;
    const Export *export = export_games(pool, exhibit, format, &error);
    if (export)
        copy(window, export);
    widget_report(window, error);
}

void copy_position(GtkWindow *window, Pool *pool, Exhibit exhibit, const char *format)
{
    copy(window, export_position(pool, exhibit));
}

void save_games(GtkWindow *window, Pool *pool, Exhibit exhibit, const char *format)
{
    g_autoptr(GError) error = NULL;
    const Export *export = export_games(pool, exhibit, format, &error);
    g_autoptr(GBytes) bytes = export ? g_bytes_new(export->text, strlen(export->text)) : NULL;
    if (bytes)
        save(window, export, bytes);
    widget_report(window, error);
}

void save_picture(GtkWindow *window, Pool *pool, Exhibit exhibit, const char *format)
{
    gboolean png = g_str_equal(format, "png");
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes =
        picture_render(exhibit.position, exhibit.numbers, png ? PICTURE_PNG : PICTURE_SVG, &error);
    if (bytes)
        save(window, export_picture(pool, exhibit, png), bytes);
    widget_report(window, error);
}

#define PARLOUR_TYPE_EXPORT_MENU (export_menu_get_type())
G_DECLARE_FINAL_TYPE(ExportMenu, export_menu, PARLOUR, EXPORT_MENU, GtkPopover)

struct _ExportMenu {
    GtkPopover parent;
    GtkContainer *items;
};

G_DEFINE_FINAL_TYPE(ExportMenu, export_menu, GTK_TYPE_POPOVER)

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

static GtkWidget *item_new(const Button *choice)
{
    if (!choice->label)
        return g_object_new(GTK_TYPE_SEPARATOR, "margin", 4, NULL);
    const char *format = choice->request.arguments[0];
    g_autofree char *action = g_strconcat("win.", choice->request.name, NULL);
    return g_object_new(GTK_TYPE_MODEL_BUTTON, "text", choice->label, "action-target",
                        format ? g_variant_new_string(format) : NULL, "action-name", action, NULL);
}

void export_menu_open(gpointer anchor, const ExportChoices *choices)
{
    ExportMenu *self = g_object_new(PARLOUR_TYPE_EXPORT_MENU, "position", GTK_POS_BOTTOM, NULL);
    for (guint i = 0; i < choices->count; i++)
        gtk_container_add(self->items, item_new(&choices->at[i]));
    gtk_widget_show_all(GTK_WIDGET(self->items));
    popover_open(self, anchor);
}
