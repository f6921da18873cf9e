#include "ui/gtk/library/file-view.h"

#include "src/app/library/imports.h"
#include "ui/gtk/library/button-act.h"
#include "ui/gtk/library/encoding-box.h"
#include "ui/gtk/library/game-list.h"
#include "ui/gtk/study/replay.h"

#include <glib/gi18n.h>

enum { MOST_SENTENCES_SHOWN = 10, GAMES_PER_PAGE = 10, WIDTH_FOR_BOTH = 980 };

typedef struct {
    const Game *game;
    int size;
} Guess;

struct _FileView {
    GtkBox parent;
    GtkLabel *title, *count, *problems, *nothing;
    GtkWidget *guess, *problem_box, *contents, *add;
    GtkToggleButton *list_button;
    GtkComboBoxText *read_as;
    EncodingBox *encoding;
    GameList *list;
    Replay *replay;

    App *app;
    Reading *reading; /* NULL until the first is shown */
    GArray *guesses;  /* of Guess, one for each row of `read_as` */
    gboolean narrow;
};

G_DEFINE_FINAL_TYPE(FileView, file_view, GTK_TYPE_BOX)

/* A narrow window has room for the list or for the replay. */
static void arrange(FileView *self)
{
    gboolean choice = self->narrow && self->reading && self->reading->games->len > 1;
    gboolean listing = choice && gtk_toggle_button_get_active(self->list_button);
    gtk_widget_set_visible(GTK_WIDGET(self->list_button), choice);
    gtk_widget_set_visible(GTK_WIDGET(self->list), listing || !self->narrow);
    gtk_widget_set_hexpand(GTK_WIDGET(self->list), listing);
    gtk_widget_set_visible(GTK_WIDGET(self->replay), !listing);
}

static void hide_list(FileView *self)
{
    gtk_toggle_button_set_active(self->list_button, FALSE);
    gtk_widget_grab_focus(GTK_WIDGET(self));
}

static gboolean on_window_resized(FileView *self, const GdkEventConfigure *event)
{
    self->narrow = event->width < WIDTH_FOR_BOTH;
    arrange(self);
    return GDK_EVENT_PROPAGATE;
}

static void on_read_as(FileView *self)
{
    int row = gtk_combo_box_get_active(GTK_COMBO_BOX(self->read_as));
    if (row < 0)
        return;
    Guess guess = g_array_index(self->guesses, Guess, row);
    Source source = self->reading->source;
    source.game = guess.game;
    source.size = guess.size;
    g_signal_emit_by_name(self, "reread", &source);
}

static void on_encoding(FileView *self, char *name)
{
    Source source = self->reading->source;
    source.encoding = name;
    g_signal_emit_by_name(self, "encoding", name);
    g_signal_emit_by_name(self, "reread", &source);
}

static gboolean is_usual_size(const Game *game, int size)
{
    for (const int *usual = game->usual_sizes; *usual; usual++)
        if (*usual == size)
            return TRUE;
    return size == game->size;
}

static char *describe_guess(Guess guess)
{
    if (!guess.game)
        return g_strdup(_("Best Guess"));
    Terms terms = terms_default(guess.game);
    terms.size = guess.size;
    return terms_describe(&terms);
}

/* What the user chose, else what every game turned out to be, else nothing. */
static Guess guess_in_force(const Reading *reading)
{
    if (reading->source.game || !reading->games->len)
        return (Guess){reading->source.game, reading->source.size};
    const SavedGame *first = reading->games->pdata[0];
    for (guint i = 1; i < reading->games->len; i++) {
        const SavedGame *game = reading->games->pdata[i];
        if (game->game != first->game || game->size != first->size)
            return (Guess){0};
    }
    return (Guess){first->game, first->size};
}

static void add_guess(FileView *self, Guess guess, gboolean active)
{
    g_autofree char *title = describe_guess(guess);
    gtk_combo_box_text_append_text(self->read_as, title);
    if (active)
        gtk_combo_box_set_active(GTK_COMBO_BOX(self->read_as), (int)self->guesses->len);
    g_array_append_val(self->guesses, guess);
}

static void show_guesses(FileView *self, const Reading *reading)
{
    gtk_widget_set_visible(self->guess, reading->guessed);
    if (!reading->guessed)
        return;
    Guess shown = guess_in_force(reading);
    g_signal_handlers_block_by_func(self->read_as, on_read_as, self);
    gtk_combo_box_text_remove_all(self->read_as);
    g_array_set_size(self->guesses, 0);
    add_guess(self, (Guess){0}, !shown.game);
    for (gsize i = 0; game_at(i); i++) {
        const Game *game = game_at(i);
        for (int size = game->min_size; size <= game->max_size; size++) {
            gboolean active = game == shown.game && size == shown.size;
            if (active || is_usual_size(game, size))
                add_guess(self, (Guess){game, size}, active);
        }
    }
    g_signal_handlers_unblock_by_func(self->read_as, on_read_as, self);
}

/* Gives how many of `count` it left out. */
static guint add_lines(GString *text, const GPtrArray *sentences, guint count)
{
    guint shown = MIN(sentences->len, MOST_SENTENCES_SHOWN);
    for (guint i = 0; i < shown; i++)
        g_string_append_printf(text, "%s\n", (char *)sentences->pdata[i]);
    return count - shown;
}

static void show_problems(FileView *self, const Reading *reading)
{
    g_autoptr(GString) text = g_string_new(NULL);
    guint more = add_lines(text, reading->warnings, reading->warnings->len);
    if (more) {
        g_string_append_printf(
            text, ngettext("There is %u more warning.", "There are %u more warnings.", more), more);
        g_string_append_c(text, '\n');
    }
    more = add_lines(text, reading->problems, reading->problem_count);
    if (more)
        g_string_append_printf(
            text, ngettext("%u more game was left out.", "%u more games were left out.", more),
            more);
    label_set(self->problems, g_strchomp(text->str));
    gtk_widget_set_visible(self->problem_box, text->len > 0);
}

static void show_count(FileView *self, guint games, guint problems)
{
    g_autofree char *read = g_strdup_printf(ngettext("%u game", "%u games", games), games);
    g_autofree char *unread =
        g_strdup_printf(ngettext("%u left out", "%u left out", problems), problems);
    g_autofree char *count = g_strjoin(" · ", read, problems ? unread : NULL, NULL);
    label_set(self->count, count);
}

void file_view_wait(FileView *self, const char *title)
{
    label_set(self->title, title);
    label_set(self->count, "");
    label_show(self->nothing, _("Reading…"));
    gtk_widget_hide(self->guess);
    gtk_widget_hide(self->add);
    encoding_box_set(self->encoding, NULL, NULL);
    gtk_widget_hide(self->problem_box);
    gtk_widget_hide(self->contents);
}

gboolean file_view_stop_waiting(FileView *self)
{
    const Reading *reading = self->reading;
    if (!reading)
        return FALSE;
    label_set(self->title, reading->source.title);
    show_count(self, reading->games->len, reading->problem_count);
    show_guesses(self, reading);
    show_problems(self, reading);
    encoding_box_set(self->encoding, reading->sample, reading->source.encoding);
    label_show(self->nothing, reading->games->len ? NULL : _("There is no game to show"));
    gtk_widget_set_visible(self->contents, reading->games->len > 0);
    gtk_widget_set_visible(self->add, reading->games->len > 0);
    arrange(self);
    return TRUE;
}

void file_view_show(FileView *self, Reading *reading)
{
    game_list_set(self->list, reading->games);
    g_clear_pointer(&self->reading, reading_free);
    self->reading = reading;
    gtk_toggle_button_set_active(self->list_button, TRUE);
    file_view_stop_waiting(self);
}

Exhibit file_view_exhibit(FileView *self)
{
    if (!gtk_widget_get_visible(self->contents))
        return (Exhibit){0};
    return replay_exhibit(self->replay);
}

gboolean file_view_take_key(FileView *self, GdkEventKey *event)
{
    static const struct {
        guint key, keypad;
        int games;
    } keys[] = {
        {GDK_KEY_Up, GDK_KEY_KP_Up, -1},
        {GDK_KEY_Down, GDK_KEY_KP_Down, 1},
        {GDK_KEY_Page_Up, GDK_KEY_KP_Page_Up, -GAMES_PER_PAGE},
        {GDK_KEY_Page_Down, GDK_KEY_KP_Page_Down, GAMES_PER_PAGE},
    };
    if (!gtk_widget_get_visible(self->contents))
        return FALSE;
    if (gtk_widget_get_visible(GTK_WIDGET(self->replay)) && replay_take_key(self->replay, event))
        return TRUE;
    for (gsize i = 0; i < G_N_ELEMENTS(keys); i++) {
        if (event->keyval == keys[i].key || event->keyval == keys[i].keypad) {
            game_list_step(self->list, keys[i].games);
            return TRUE;
        }
    }
    return FALSE;
}

static void on_chosen(FileView *self)
{
    replay_set(self->replay, game_list_chosen(self->list), 0);
    replay_set_own_colour(self->replay, COLOUR_NONE);
}

static void on_add(FileView *self)
{
    g_autoptr(GError) error = NULL;
    library_import(self->app->library, self->reading->games, self->reading->source.title, &error);
    widget_report(self, error);
}

static void file_view_grab_focus(GtkWidget *widget)
{
    FileView *self = PARLOUR_FILE_VIEW(widget);
    if (gtk_widget_get_visible(GTK_WIDGET(self->list)))
        gtk_widget_grab_focus(GTK_WIDGET(self->list));
    else
        gtk_widget_grab_focus(GTK_WIDGET(self->replay));
}

static void file_view_finalize(GObject *object)
{
    FileView *self = PARLOUR_FILE_VIEW(object);
    g_clear_pointer(&self->reading, reading_free);
    g_array_unref(self->guesses);
    G_OBJECT_CLASS(file_view_parent_class)->finalize(object);
}

static void file_view_class_init(FileViewClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = file_view_finalize;
    GTK_WIDGET_CLASS(klass)->grab_focus = file_view_grab_focus;
    g_signal_new("reread", PARLOUR_TYPE_FILE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 1, G_TYPE_POINTER);
    g_signal_new("encoding", PARLOUR_TYPE_FILE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 1, G_TYPE_STRING);
    g_type_ensure(PARLOUR_TYPE_ENCODING_BOX);
    g_type_ensure(PARLOUR_TYPE_GAME_LIST);
    g_type_ensure(PARLOUR_TYPE_REPLAY);
    USE_TEMPLATE("library/file-view.ui");
    BIND_CHILD(FileView, list_button);
    BIND_CHILD(FileView, add);
    BIND_CHILD(FileView, title);
    BIND_CHILD(FileView, count);
    BIND_CHILD(FileView, problems);
    BIND_CHILD(FileView, nothing);
    BIND_CHILD(FileView, guess);
    BIND_CHILD(FileView, problem_box);
    BIND_CHILD(FileView, contents);
    BIND_CHILD(FileView, read_as);
    BIND_CHILD(FileView, encoding);
    BIND_CHILD(FileView, list);
    BIND_CHILD(FileView, replay);
    BIND_CALLBACK(on_read_as);
    BIND_CALLBACK(on_encoding);
    BIND_CALLBACK(on_chosen);
    BIND_CALLBACK(on_add);
    BIND_CALLBACK(arrange);
    BIND_CALLBACK(hide_list);
    BIND_CALLBACK(button_act);
}

static void file_view_init(FileView *self)
{
    self->guesses = g_array_new(FALSE, FALSE, sizeof(Guess));
    gtk_widget_init_template(GTK_WIDGET(self));
    widget_set_spoken_name(self, _("Opened file"));
}

FileView *file_view_new(GtkWindow *window, App *app)
{
    FileView *self = g_object_new(PARLOUR_TYPE_FILE_VIEW, NULL);
    self->app = app;
    replay_attach(self->replay, app);
    self->narrow = gtk_widget_get_allocated_width(GTK_WIDGET(window)) < WIDTH_FOR_BOTH;
    g_signal_connect_object(window, "configure-event", G_CALLBACK(on_window_resized), self,
                            G_CONNECT_SWAPPED);
    return self;
}
