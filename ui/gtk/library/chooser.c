#include "ui/gtk/library/chooser.h"

#include "src/common/text.h"

#include <glib/gi18n.h>

#define DIALOG_KEY "parlour-chooser"
#define FOLDER_KEY "parlour-folder"

typedef struct {
    GtkWidget *owner;
    GtkFileChooserNative *dialog;
    ChosenFunc chosen; /* when opening */
    GBytes *contents;  /* when saving */
    char *remark;
} Chooser;

static void dismiss(GtkWidget *owner)
{
    g_object_set_data(G_OBJECT(owner), DIALOG_KEY, NULL);
}

static void chooser_free(gpointer data)
{
    Chooser *self = data;
    g_signal_handlers_disconnect_by_func(self->owner, dismiss, NULL);
    gtk_native_dialog_destroy(GTK_NATIVE_DIALOG(self->dialog));
    g_object_unref(self->dialog);
    g_bytes_unref(self->contents);
    g_free(self->remark);
    g_free(self);
}

static void save(Chooser *self, const char *path)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GError) error = NULL;
    g_autofree char *name = g_filename_display_basename(path);
    gsize size;
    const char *data = g_bytes_get_data(self->contents, &size);
    g_file_replace_contents(file, data, size, NULL, FALSE, G_FILE_CREATE_NONE, NULL, NULL, &error);
    g_autofree char *news = error ? g_strdup_printf(_("%s was not saved. %s"), name, error->message)
                                  : g_strdup_printf(_("Saved as %s"), name);
    g_autofree char *clean = text_clean(news);
    g_autofree char *lines = g_strjoin("\n", clean, error ? NULL : self->remark, NULL);
    (error ? toast_fail : toast_tell)(self->owner, lines);
}

static char **chosen_paths(Chooser *self)
{
    g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
    GSList *list = gtk_file_chooser_get_filenames(GTK_FILE_CHOOSER(self->dialog));
    for (GSList *item = list; item; item = item->next)
        g_strv_builder_add(paths, item->data);
    g_slist_free_full(list, g_free);
    return g_strv_builder_end(paths);
}

static void on_response(Chooser *self, int response)
{
    g_auto(GStrv) paths = response == GTK_RESPONSE_ACCEPT ? chosen_paths(self) : NULL;
    if (paths && paths[0]) {
        g_object_set_data_full(G_OBJECT(self->owner), FOLDER_KEY, g_path_get_dirname(paths[0]),
                               g_free);
        if (self->contents)
            save(self, paths[0]);
        else
            self->chosen(self->owner, paths);
    }
    dismiss(self->owner);
}

/* It starts in the folder that was used last, or at first where the program was started. */
static Chooser *chooser_new(gpointer owner, const char *title, GtkFileChooserAction action)
{
    Chooser *self = g_new0(Chooser, 1);
    GtkWindow *window = GTK_WINDOW(gtk_widget_get_toplevel(owner));
    self->owner = owner;
    self->dialog = gtk_file_chooser_native_new(title, window, action, NULL, NULL);
    g_object_set_data_full(owner, DIALOG_KEY, self, chooser_free);
    g_signal_connect(owner, "destroy", G_CALLBACK(dismiss), NULL);
    g_signal_connect_swapped(self->dialog, "response", G_CALLBACK(on_response), self);
    const char *folder = g_object_get_data(owner, FOLDER_KEY);
    g_autofree char *current = g_get_current_dir();
    gtk_file_chooser_set_current_folder(GTK_FILE_CHOOSER(self->dialog), folder ? folder : current);
    return self;
}

/* No filter: a file is known by its content, whatever it is called. */
void chooser_open(gpointer owner, const char *title, gboolean several, ChosenFunc chosen)
{
    Chooser *self = chooser_new(owner, title, GTK_FILE_CHOOSER_ACTION_OPEN);
    self->chosen = chosen;
    gtk_file_chooser_set_select_multiple(GTK_FILE_CHOOSER(self->dialog), several);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(self->dialog));
}

void chooser_ask_place(gpointer owner, const char *title, const char *name, ChosenFunc chosen)
{
    Chooser *self = chooser_new(owner, title, GTK_FILE_CHOOSER_ACTION_SAVE);
    self->chosen = chosen;
    gtk_file_chooser_set_do_overwrite_confirmation(GTK_FILE_CHOOSER(self->dialog), TRUE);
    gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(self->dialog), name);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(self->dialog));
}

void chooser_save(GtkWindow *window, const char *title, const char *name, GBytes *contents)
{
    chooser_save_noting(window, title, name, contents, NULL);
}

void chooser_save_noting(GtkWindow *window, const char *title, const char *name, GBytes *contents,
                         const char *remark)
{
    chooser_ask_place(window, title, name, NULL);
    Chooser *self = g_object_get_data(G_OBJECT(window), DIALOG_KEY);
    self->contents = g_bytes_ref(contents);
    self->remark = g_strdup(remark);
}

char *chooser_file_name(const char *text, const char *extension)
{
    char *name = g_strdelimit(g_strjoin(".", text, extension, NULL), "/\\", '_');
    /* The dialog would take these for a hidden file and a home folder. */
    if (name[0] == '.' || name[0] == '~')
        name[0] = '_';
    return name;
}
