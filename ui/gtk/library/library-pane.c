#include "ui/gtk/library/library-pane.h"

#include "src/view/library/library.h"
#include "ui/gtk/library/library-list.h"
#include "ui/gtk/library/player-panel.h"

struct _LibraryPane {
    GtkBox parent;
    PlayerPanel *panel;
    GtkEntry *search;
    GtkComboBoxText *games, *results;
    LibraryList *list;
    GtkLabel *empty_title, *empty_detail, *count;
    GtkWidget *filters, *scroller, *empty, *clear, *delete, *sources;

    App *app;
    char *player; /* NULL unless this is a player's page */
    Key key;
    gboolean has_key;
    gboolean clearing;

    Pool *pool;
    const LibraryView *view; /* NULL until the first search */
};

G_DEFINE_FINAL_TYPE(LibraryPane, library_pane, GTK_TYPE_BOX)

static guint choice_of(GtkComboBoxText *combo)
{
    return (guint)gtk_combo_box_get_active(GTK_COMBO_BOX(combo));
}

static gboolean is_filtered(LibraryPane *self)
{
    return gtk_entry_get_text_length(self->search) || choice_of(self->games) ||
           choice_of(self->results);
}

static void show_count(LibraryPane *self)
{
    g_autoptr(Pool) pool = pool_new(self->app, AUDIENCE_OWNER);
    guint selected = library_list_count_selected(self->list);
    label_set(self->count, self->view ? library_view_count(pool, self->view, selected) : "");
    gtk_widget_set_visible(self->delete, selected > 0);
    gtk_widget_set_visible(self->sources, !selected && !self->player);
}

static void search(LibraryPane *self, gboolean keep_place)
{
    LibrarySearch wanted = {gtk_entry_get_text(self->search), choice_of(self->games),
                            choice_of(self->results), self->player,
                            self->has_key ? &self->key : NULL};
    g_clear_pointer(&self->pool, pool_free);
    self->pool = pool_new(self->app, AUDIENCE_OWNER);
    const LibraryView *view = self->view = library_view(self->pool, &wanted);
    gboolean empty = view->rows->len == 0;
    library_list_set(self->list, self->app, view->rows, keep_place);
    player_panel_set(self->panel, view->record);
    label_show(self->empty_title, view->empty_title);
    label_show(self->empty_detail, view->empty_detail);
    gtk_widget_set_visible(GTK_WIDGET(self->search), !view->record);
    gtk_widget_set_visible(self->clear, view->filtered);
    gtk_widget_set_visible(self->filters, view->filtered || !empty);
    gtk_widget_set_visible(self->scroller, !empty);
    gtk_widget_set_visible(self->empty, empty);
    show_count(self);
}

void library_pane_refresh(LibraryPane *self)
{
    if (gtk_widget_get_mapped(GTK_WIDGET(self)) &&
        (!self->view || library_view_is_stale(self->app, self->view)))
        search(self, TRUE);
}

static void on_filter(LibraryPane *self)
{
    if (self->clearing)
        return;
    search(self, FALSE);
    widget_announce(self, gtk_label_get_text(library_list_length(self->list) ? self->count
                                                                             : self->empty_title));
}

static void focus_list(LibraryPane *self)
{
    if (library_list_length(self->list))
        gtk_widget_grab_focus(GTK_WIDGET(self->list));
    else
        gtk_widget_child_focus(is_filtered(self) ? self->empty : GTK_WIDGET(self),
                               GTK_DIR_TAB_FORWARD);
}

static void clear_filters(LibraryPane *self)
{
    self->clearing = TRUE;
    gtk_entry_set_text(self->search, "");
    gtk_combo_box_set_active(GTK_COMBO_BOX(self->games), 0);
    gtk_combo_box_set_active(GTK_COMBO_BOX(self->results), 0);
    self->clearing = FALSE;
    search(self, FALSE);
    focus_list(self);
}

void library_pane_show_player(LibraryPane *self, const char *name, const Key *key)
{
    g_free(self->player);
    self->player = g_strdup(name);
    self->has_key = key != NULL;
    self->key = key ? *key : (Key){0};
    clear_filters(self);
}

static void on_chosen(LibraryPane *self, gint64 row)
{
    g_signal_emit_by_name(self, "chosen", row);
}

GArray *library_pane_ticked(LibraryPane *self)
{
    library_pane_refresh(self);
    return library_list_selected(self->list);
}

gboolean library_pane_step_back(LibraryPane *self)
{
    if (library_list_count_selected(self->list))
        library_list_unselect(self->list);
    else if (is_filtered(self))
        clear_filters(self);
    else if (self->player)
        library_pane_show_player(self, NULL, NULL);
    else
        return FALSE;
    return TRUE;
}

static void act_search(GSimpleAction *action, GVariant *unused, gpointer self)
{
    GtkWidget *entry = GTK_WIDGET(PARLOUR_LIBRARY_PANE(self)->search);
    if (gtk_widget_get_mapped(entry))
        gtk_widget_grab_focus(entry);
}

static void act_delete(GSimpleAction *action, GVariant *unused, gpointer self)
{
    widget_activate_action(self, "win.delete-games", NULL);
}

static void act_undelete(GSimpleAction *action, GVariant *unused, gpointer self)
{
    widget_send(self, &(Request){"undelete"});
    library_pane_refresh(self);
    gtk_widget_grab_focus(self);
}

/* The entry keeps Escape to itself. */
static void on_stop_search(LibraryPane *self)
{
    widget_activate_action(self, "games.back", NULL);
}

/* A letter that nothing else wants starts a search. */
static gboolean on_stray_key(LibraryPane *self, GdkEventKey *event)
{
    GtkWidget *entry = GTK_WIDGET(self->search);
    if (gtk_grab_get_current() || !gtk_widget_get_mapped(entry) ||
        event->state & (GDK_CONTROL_MASK | GDK_MOD1_MASK) ||
        !g_unichar_isgraph(gdk_keyval_to_unicode(event->keyval)))
        return GDK_EVENT_PROPAGATE;
    gtk_widget_grab_focus(entry);
    return gtk_widget_event(entry, (GdkEvent *)event);
}

static void library_pane_map(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(library_pane_parent_class)->map(widget);
    library_pane_refresh(PARLOUR_LIBRARY_PANE(widget));
}

static void library_pane_grab_focus(GtkWidget *widget)
{
    focus_list(PARLOUR_LIBRARY_PANE(widget));
}

static void library_pane_finalize(GObject *object)
{
    LibraryPane *self = PARLOUR_LIBRARY_PANE(object);
    g_free(self->player);
    g_clear_pointer(&self->pool, pool_free);
    G_OBJECT_CLASS(library_pane_parent_class)->finalize(object);
}

static void library_pane_class_init(LibraryPaneClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = library_pane_finalize;
    GTK_WIDGET_CLASS(klass)->map = library_pane_map;
    GTK_WIDGET_CLASS(klass)->grab_focus = library_pane_grab_focus;
    g_signal_new("chosen", PARLOUR_TYPE_LIBRARY_PANE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 1, G_TYPE_INT64);
    g_type_ensure(PARLOUR_TYPE_LIBRARY_LIST);
    g_type_ensure(PARLOUR_TYPE_PLAYER_PANEL);
    USE_TEMPLATE("library/library-pane.ui");
    BIND_CHILD(LibraryPane, panel);
    BIND_CHILD(LibraryPane, search);
    BIND_CHILD(LibraryPane, games);
    BIND_CHILD(LibraryPane, results);
    BIND_CHILD(LibraryPane, list);
    BIND_CHILD(LibraryPane, empty_title);
    BIND_CHILD(LibraryPane, empty_detail);
    BIND_CHILD(LibraryPane, count);
    BIND_CHILD(LibraryPane, filters);
    BIND_CHILD(LibraryPane, scroller);
    BIND_CHILD(LibraryPane, empty);
    BIND_CHILD(LibraryPane, clear);
    BIND_CHILD(LibraryPane, delete);
    BIND_CHILD(LibraryPane, sources);
    BIND_CALLBACK(on_filter);
    BIND_CALLBACK(on_chosen);
    BIND_CALLBACK(on_stop_search);
    BIND_CALLBACK(focus_list);
    BIND_CALLBACK(show_count);
    BIND_CALLBACK(clear_filters);
}

static void library_pane_init(LibraryPane *self)
{
    static const GActionEntry actions[] = {
        {"search", act_search}, {"delete", act_delete}, {"undelete", act_undelete}};
    gtk_widget_init_template(GTK_WIDGET(self));
    actions_lend_new(self, "library", actions, G_N_ELEMENTS(actions));
    self->clearing = TRUE;
    for (guint i = 0; library_game_choice(i); i++)
        gtk_combo_box_text_append_text(self->games, library_game_choice(i));
    for (guint i = 0; library_result_choice(i); i++)
        gtk_combo_box_text_append_text(self->results, library_result_choice(i));
    gtk_combo_box_set_active(GTK_COMBO_BOX(self->games), 0);
    gtk_combo_box_set_active(GTK_COMBO_BOX(self->results), 0);
    self->clearing = FALSE;
}

LibraryPane *library_pane_new(GtkWindow *window, App *app)
{
    LibraryPane *self = g_object_new(PARLOUR_TYPE_LIBRARY_PANE, NULL);
    self->app = app;
    g_signal_connect_object(window, "key-press-event", G_CALLBACK(on_stray_key), self,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    return self;
}
