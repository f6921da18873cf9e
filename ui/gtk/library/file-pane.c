#include "ui/gtk/library/file-pane.h"

#include "src/view/library/opened-file.h"
#include "ui/gtk/library/game-list.h"
#include "ui/gtk/study/replay.h"

#include <glib/gi18n.h>

enum { WIDTH_FOR_BOTH = 980 };

struct _FilePane {
    GtkBox parent;
    GtkLabel *title, *count, *problems, *nothing;
    GtkWidget *guess, *doubts, *problem_box, *charset_box, *contents, *add;
    GtkToggleButton *list_button;
    GtkComboBoxText *read_as, *charsets;
    GameList *list;
    Replay *replay;

    App *app;
    GActionMap *actions;
    Pool *pool, *games_pool; /* of `file`, and of `games` */
    const OpenedFile *file;  /* NULL until the first update */
    const GPtrArray *games;  /* in the list, where they stay while another file is awaited */
    gboolean filling;
    gboolean narrow;
};

G_DEFINE_FINAL_TYPE(FilePane, file_pane, GTK_TYPE_BOX)

/* A narrow window has room for the list or for the replay. */
static void arrange(FilePane *self)
{
    gboolean choice = self->narrow && self->games && self->games->len > 1;
    gboolean listing = choice && gtk_toggle_button_get_active(self->list_button);
    gtk_widget_set_visible(GTK_WIDGET(self->list_button), choice);
    gtk_widget_set_visible(GTK_WIDGET(self->list), listing || !self->narrow);
    gtk_widget_set_hexpand(GTK_WIDGET(self->list), listing);
    gtk_widget_set_visible(GTK_WIDGET(self->replay), !listing);
}

static void hide_list(FilePane *self)
{
    gtk_toggle_button_set_active(self->list_button, FALSE);
    gtk_widget_grab_focus(GTK_WIDGET(self));
}

static gboolean on_window_resized(FilePane *self, const GdkEventConfigure *event)
{
    self->narrow = event->width < WIDTH_FOR_BOTH;
    arrange(self);
    return GDK_EVENT_PROPAGATE;
}

static const Request *chosen_request(FilePane *self, GtkComboBoxText *combo,
                                     const ReadingChoices *choices)
{
    int row = gtk_combo_box_get_active(GTK_COMBO_BOX(combo));
    return !self->filling && row >= 0 && choices->at[row].request.name ? &choices->at[row].request
                                                                       : NULL;
}

static void on_read_as(FilePane *self)
{
    const Request *request = chosen_request(self, self->read_as, &self->file->rules);
    if (request)
        widget_send(self, request);
}

static void on_charset(FilePane *self)
{
    const Request *request = chosen_request(self, self->charsets, &self->file->charsets);
    if (!request)
        return;
    widget_activate_action(self, "win.remember-charset", "s", request->arguments[0]);
    widget_send(self, request);
}

static void show_choices(FilePane *self, GtkWidget *box, GtkComboBoxText *combo,
                         const ReadingChoices *choices)
{
    self->filling = TRUE;
    gtk_widget_set_visible(box, choices->count > 0);
    gtk_combo_box_text_remove_all(combo);
    for (guint i = 0; i < choices->count; i++)
        gtk_combo_box_text_append_text(combo, choices->at[i].title);
    gtk_combo_box_set_active(GTK_COMBO_BOX(combo), choices->count ? (int)choices->chosen : -1);
    self->filling = FALSE;
}

/* Games that were there before keep their place. */
static void show_games(FilePane *self)
{
    if (!self->file->games || self->file->games == self->games)
        return;
    G_GNUC_UNUSED g_autoptr(Pool) earlier = self->games_pool;
    self->games_pool = g_steal_pointer(&self->pool);
    self->games = self->file->games;
    game_list_set(self->list, self->games);
    gtk_toggle_button_set_active(self->list_button, TRUE);
}

void file_pane_update(FilePane *self)
{
    G_GNUC_UNUSED g_autoptr(Pool) earlier = self->pool;
    self->pool = pool_new(self->app, AUDIENCE_OWNER);
    const OpenedFile *file = self->file = opened_file(self->pool);
    label_set(self->title, file->title);
    label_set(self->count, file->count);
    label_set(self->problems, file->problems ? file->problems : "");
    label_show(self->nothing, file->nothing);
    gtk_widget_set_visible(self->doubts, file->problems || file->charsets.count);
    gtk_widget_set_visible(self->problem_box, file->problems != NULL);
    gtk_widget_set_visible(self->contents, file->games != NULL);
    actions_enable(self->actions, "step", file->games != NULL);
    show_choices(self, self->guess, self->read_as, &file->rules);
    show_choices(self, self->charset_box, self->charsets, &file->charsets);
    show_games(self);
    arrange(self);
}

void file_pane_offer(FilePane *self, const Button *add)
{
    button_bind(self->add, add);
}

Exhibit file_pane_exhibit(FilePane *self)
{
    if (!gtk_widget_get_visible(self->contents))
        return (Exhibit){0};
    return replay_exhibit(self->replay);
}

static void act_step(GSimpleAction *action, GVariant *games, gpointer self)
{
    game_list_step(PARLOUR_FILE_PANE(self)->list, g_variant_get_int32(games));
}

static void on_chosen(FilePane *self)
{
    replay_set(self->replay, game_list_chosen(self->list), 0);
    replay_set_own_colour(self->replay, COLOUR_NONE);
}

static void file_pane_grab_focus(GtkWidget *widget)
{
    FilePane *self = PARLOUR_FILE_PANE(widget);
    if (gtk_widget_get_visible(GTK_WIDGET(self->list)))
        gtk_widget_grab_focus(GTK_WIDGET(self->list));
    else
        gtk_widget_grab_focus(GTK_WIDGET(self->replay));
}

static void file_pane_finalize(GObject *object)
{
    FilePane *self = PARLOUR_FILE_PANE(object);
    g_clear_pointer(&self->pool, pool_free);
    g_clear_pointer(&self->games_pool, pool_free);
    G_OBJECT_CLASS(file_pane_parent_class)->finalize(object);
}

static void file_pane_class_init(FilePaneClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = file_pane_finalize;
    GTK_WIDGET_CLASS(klass)->grab_focus = file_pane_grab_focus;
    g_type_ensure(PARLOUR_TYPE_GAME_LIST);
    g_type_ensure(PARLOUR_TYPE_REPLAY);
    USE_TEMPLATE("library/file-pane.ui");
    BIND_CHILD(FilePane, list_button);
    BIND_CHILD(FilePane, add);
    BIND_CHILD(FilePane, title);
    BIND_CHILD(FilePane, count);
    BIND_CHILD(FilePane, problems);
    BIND_CHILD(FilePane, nothing);
    BIND_CHILD(FilePane, guess);
    BIND_CHILD(FilePane, doubts);
    BIND_CHILD(FilePane, problem_box);
    BIND_CHILD(FilePane, contents);
    BIND_CHILD(FilePane, read_as);
    BIND_CHILD(FilePane, charset_box);
    BIND_CHILD(FilePane, charsets);
    BIND_CHILD(FilePane, list);
    BIND_CHILD(FilePane, replay);
    BIND_CALLBACK(on_read_as);
    BIND_CALLBACK(on_charset);
    BIND_CALLBACK(on_chosen);
    BIND_CALLBACK(arrange);
    BIND_CALLBACK(hide_list);
}

static void file_pane_init(FilePane *self)
{
    static const GActionEntry actions[] = {{"step", act_step, "i"}};
    gtk_widget_init_template(GTK_WIDGET(self));
    self->actions = actions_lend_new(self, "file", actions, G_N_ELEMENTS(actions));
    widget_set_spoken_name(self, _("Opened file"));
    g_autoptr(GList) cells = gtk_cell_layout_get_cells(GTK_CELL_LAYOUT(self->charsets));
    if (cells)
        g_object_set(cells->data, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
}

FilePane *file_pane_new(GtkWindow *window, App *app)
{
    FilePane *self = g_object_new(PARLOUR_TYPE_FILE_PANE, NULL);
    self->app = app;
    replay_attach(self->replay, app);
    self->narrow = gtk_widget_get_allocated_width(GTK_WIDGET(window)) < WIDTH_FOR_BOTH;
    g_signal_connect_object(window, "configure-event", G_CALLBACK(on_window_resized), self,
                            G_CONNECT_SWAPPED);
    return self;
}
