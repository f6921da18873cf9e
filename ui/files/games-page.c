#include "ui/files/games-page.h"

#include "ui/challenge-cards.h"
#include "ui/files/game-list.h"
#include "ui/game-cards.h"
#include "ui/study/replay.h"

#include <glib/gi18n.h>

enum { MOST_PROBLEMS_SHOWN = 200, GAMES_PER_PAGE = 10 };

typedef struct {
    const Game *game;
    int size;
} Guess;

struct _GamesPage {
    GtkBox parent;
    CardList *cards;
    GtkLabel *title, *count, *problems, *nothing;
    GtkWidget *guess, *problem_box, *contents;
    GtkComboBoxText *read_as;
    GameList *list;
    Replay *replay;

    Lobby *lobby;
    Reading *reading; /* NULL until the first is shown */
    GArray *guesses;  /* of Guess, one for each row of `read_as` */
};

G_DEFINE_FINAL_TYPE(GamesPage, games_page, GTK_TYPE_BOX)

static void update_cards(gpointer widget)
{
    GamesPage *self = widget;
    game_cards_put_way_back(self->cards, self->lobby);
    Milliseconds tick = challenge_cards_put_open(self->cards, self->lobby, 1);
    card_list_finish(self->cards);
    widget_call_later(self, tick, update_cards);
}

static void on_read_as(GamesPage *self)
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

static void add_guess(GamesPage *self, Guess guess, gboolean active)
{
    g_autofree char *title = describe_guess(guess);
    gtk_combo_box_text_append_text(self->read_as, title);
    if (active)
        gtk_combo_box_set_active(GTK_COMBO_BOX(self->read_as), (int)self->guesses->len);
    g_array_append_val(self->guesses, guess);
}

static void show_guesses(GamesPage *self, const Reading *reading)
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

static void show_problems(GamesPage *self, const Reading *reading)
{
    g_autoptr(GString) text = g_string_new(NULL);
    guint shown = MIN(reading->problems->len, MOST_PROBLEMS_SHOWN);
    for (guint i = 0; i < shown; i++)
        g_string_append_printf(text, "%s%s", i ? "\n" : "", (char *)reading->problems->pdata[i]);
    guint more = reading->problem_count - shown;
    if (more) {
        g_string_append_c(text, '\n');
        g_string_append_printf(text,
                               ngettext("%u more. “parlour-cli show” lists every problem.",
                                        "%u more. “parlour-cli show” lists every problem.", more),
                               more);
    }
    label_set(self->problems, text->str);
    gtk_widget_set_visible(self->problem_box, shown > 0);
}

static void show_count(GamesPage *self, guint games, guint problems)
{
    g_autofree char *read = g_strdup_printf(ngettext("%u game", "%u games", games), games);
    g_autofree char *unread =
        g_strdup_printf(ngettext("%u left out", "%u left out", problems), problems);
    g_autofree char *count = g_strjoin(" · ", read, problems ? unread : NULL, NULL);
    label_set(self->count, count);
}

void games_page_wait(GamesPage *self, const char *title)
{
    label_set(self->title, title);
    label_set(self->count, "");
    label_show(self->nothing, _("Reading…"));
    gtk_widget_hide(self->guess);
    gtk_widget_hide(self->problem_box);
    gtk_widget_hide(self->contents);
}

gboolean games_page_stop_waiting(GamesPage *self)
{
    const Reading *reading = self->reading;
    if (!reading)
        return FALSE;
    label_set(self->title, reading->source.title);
    show_count(self, reading->games->len, reading->problem_count);
    show_guesses(self, reading);
    show_problems(self, reading);
    label_show(self->nothing, reading->games->len ? NULL : _("There is no game to show"));
    gtk_widget_set_visible(self->contents, reading->games->len > 0);
    return TRUE;
}

void games_page_show(GamesPage *self, Reading *reading)
{
    game_list_set(self->list, reading->games);
    g_clear_pointer(&self->reading, reading_free);
    self->reading = reading;
    games_page_stop_waiting(self);
}

Exhibit games_page_exhibit(GamesPage *self)
{
    if (!gtk_widget_get_visible(self->contents))
        return (Exhibit){0};
    return (Exhibit){game_list_chosen(self->list), replay_position(self->replay)};
}

gboolean games_page_take_key(GamesPage *self, guint key)
{
    static const struct {
        guint key, keypad;
        int actions, games;
    } keys[] = {
        {GDK_KEY_Left, GDK_KEY_KP_Left, .actions = -1},
        {GDK_KEY_Right, GDK_KEY_KP_Right, .actions = 1},
        {GDK_KEY_Home, GDK_KEY_KP_Home, .actions = -SAVED_MAX_ACTIONS},
        {GDK_KEY_End, GDK_KEY_KP_End, .actions = SAVED_MAX_ACTIONS},
        {GDK_KEY_Up, GDK_KEY_KP_Up, .games = -1},
        {GDK_KEY_Down, GDK_KEY_KP_Down, .games = 1},
        {GDK_KEY_Page_Up, GDK_KEY_KP_Page_Up, .games = -GAMES_PER_PAGE},
        {GDK_KEY_Page_Down, GDK_KEY_KP_Page_Down, .games = GAMES_PER_PAGE},
    };
    if (key == GDK_KEY_Escape)
        return replay_hide_line(self->replay);
    for (gsize i = 0; gtk_widget_get_visible(self->contents) && i < G_N_ELEMENTS(keys); i++) {
        if (key != keys[i].key && key != keys[i].keypad)
            continue;
        if (keys[i].games)
            game_list_step(self->list, keys[i].games);
        else
            replay_step(self->replay, keys[i].actions);
        return TRUE;
    }
    return FALSE;
}

static void on_chosen(GamesPage *self)
{
    replay_set(self->replay, game_list_chosen(self->list));
}

/* Each button is named for its action. */
static void on_button(GamesPage *self, GtkWidget *button)
{
    widget_act(self, gtk_widget_get_name(button), NULL);
}

static void games_page_grab_focus(GtkWidget *widget)
{
    gtk_widget_grab_focus(GTK_WIDGET(PARLOUR_GAMES_PAGE(widget)->list));
}

static void games_page_finalize(GObject *object)
{
    GamesPage *self = PARLOUR_GAMES_PAGE(object);
    g_clear_pointer(&self->reading, reading_free);
    g_array_unref(self->guesses);
    G_OBJECT_CLASS(games_page_parent_class)->finalize(object);
}

static void games_page_class_init(GamesPageClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = games_page_finalize;
    GTK_WIDGET_CLASS(klass)->grab_focus = games_page_grab_focus;
    g_signal_new("reread", PARLOUR_TYPE_GAMES_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 1, G_TYPE_POINTER);
    g_type_ensure(PARLOUR_TYPE_CARD_LIST);
    g_type_ensure(PARLOUR_TYPE_GAME_LIST);
    g_type_ensure(PARLOUR_TYPE_REPLAY);
    USE_TEMPLATE("files/games-page.ui");
    BIND_CHILD(GamesPage, cards);
    BIND_CHILD(GamesPage, title);
    BIND_CHILD(GamesPage, count);
    BIND_CHILD(GamesPage, problems);
    BIND_CHILD(GamesPage, nothing);
    BIND_CHILD(GamesPage, guess);
    BIND_CHILD(GamesPage, problem_box);
    BIND_CHILD(GamesPage, contents);
    BIND_CHILD(GamesPage, read_as);
    BIND_CHILD(GamesPage, list);
    BIND_CHILD(GamesPage, replay);
    BIND_CALLBACK(on_read_as);
    BIND_CALLBACK(on_chosen);
    BIND_CALLBACK(on_button);
}

static void games_page_init(GamesPage *self)
{
    self->guesses = g_array_new(FALSE, FALSE, sizeof(Guess));
    gtk_widget_init_template(GTK_WIDGET(self));
    widget_set_spoken_name(self, _("Opened file"));
}

GamesPage *games_page_new(Lobby *lobby)
{
    GamesPage *self = g_object_new(PARLOUR_TYPE_GAMES_PAGE, NULL);
    self->lobby = lobby;
    replay_attach(self->replay, lobby);
    widget_follow(self, lobby, update_cards);
    return self;
}
