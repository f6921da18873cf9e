#include "ui/gtk/shell/toasts.h"

#include "src/app/games/computer.h"
#include "src/app/games/games.h"
#include "ui/gtk/widgets/card-list.h"

#include <glib/gi18n.h>
#include <string.h>

enum { MOST_STANDING = 3, TOAST_MS = 3000, TOAST_MS_PER_CHARACTER = 60 };

typedef struct {
    gboolean failure; /* or only a warning */
    char *text;
} Problem;

struct _Notices {
    GtkBox parent;
    CardList *cards;
    GtkOverlay *overlay;
    GtkLabel *toast;
    App *app;
    GArray *problems;  /* of Problem, oldest first */
    gboolean refusing; /* whether the toast is a refusal */
};

G_DEFINE_FINAL_TYPE(Notices, notices, GTK_TYPE_BOX)

static void hide_toast(gpointer widget)
{
    label_show(PARLOUR_NOTICES(widget)->toast, NULL);
}

static void show_toast(Notices *self, const char *text, gboolean refusing)
{
    self->refusing = refusing;
    label_show(self->toast, text);
    widget_announce(self, text);
    widget_set_class(self->toast, "refusal", refusing);
    widget_call_later(self, TOAST_MS + TOAST_MS_PER_CHARACTER * g_utf8_strlen(text, -1),
                      hide_toast);
}

void notices_refuse(Notices *self, const char *text)
{
    if (*text)
        show_toast(self, text, TRUE);
    else if (self->refusing)
        hide_toast(self);
}

/* A card moves the board under the pointer, so warnings wait until the game is over. */
static void update_cards(gpointer widget)
{
    Notices *self = widget;
    for (guint i = 0; i < self->problems->len; i++) {
        const Problem *problem = &g_array_index(self->problems, Problem, i);
        if (!problem->failure && games_is_playing(self->app->games))
            continue;
        CardContent card = {problem->failure ? "failure" : "caution", problem->text,
                            .title = problem->text};
        card.buttons[0] = (CardButton){_("Dismiss"), "win.dismiss"};
        card_list_put(self->cards, &card);
    }
    card_list_finish(self->cards);
}

static void forget(Notices *self, const char *text)
{
    for (guint i = self->problems->len; i-- > 0;)
        if (strcmp(g_array_index(self->problems, Problem, i).text, text) == 0)
            g_array_remove_index(self->problems, i);
}

void notices_dismiss(Notices *self, const char *text)
{
    forget(self, text);
    update_cards(self);
}

static void add_problem(Notices *self, gboolean failure, const char *text)
{
    forget(self, text);
    if (self->problems->len == MOST_STANDING)
        g_array_remove_index(self->problems, 0);
    Problem problem = {failure, g_strdup(text)};
    g_array_append_val(self->problems, problem);
    widget_announce(self, text);
    update_cards(self);
}

void notices_tell(Notices *self, const char *text)
{
    show_toast(self, text, FALSE);
}

void notices_fail(Notices *self, const char *text)
{
    add_problem(self, TRUE, text);
}

static void on_event(Notices *self, const Event *event)
{
    if (event->kind == EVENT_START || event->kind == EVENT_UNDO || event->kind == EVENT_END)
        notices_refuse(self, "");
    switch (event->kind) {
    case EVENT_ERROR:
        /* The card above the board tells of the computer's trouble. */
        if (g_strcmp0(event->text, games_computer_trouble(self->app->games)) != 0)
            add_problem(self, TRUE, event->text);
        break;
    case EVENT_WARNING:
        /* A tournament has a card of its own for as long as the trouble lasts. */
        if (event->tournament)
            widget_announce(self, event->text);
        else
            add_problem(self, FALSE, event->text);
        if (games_is_playing(self->app->games))
            show_toast(self, event->text, FALSE);
        break;
    case EVENT_END:
        if (event->session != games_session(self->app->games))
            show_toast(self, event->text, FALSE);
        break;
    case EVENT_UNDO:
        if (!session_is_local(event->session))
            show_toast(self, event->text, FALSE);
        break;
    case EVENT_NOTICE:
    case EVENT_STRANGER:
    case EVENT_DECLINED:
    case EVENT_COLOURS:
    case EVENT_BACK:
    case EVENT_LOW_TIME:
        show_toast(self, event->text, FALSE);
        break;
    default:
        break;
    }
}

static void problem_clear(gpointer problem)
{
    g_free(((Problem *)problem)->text);
}

static void notices_finalize(GObject *object)
{
    g_array_unref(PARLOUR_NOTICES(object)->problems);
    G_OBJECT_CLASS(notices_parent_class)->finalize(object);
}

static void notices_class_init(NoticesClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = notices_finalize;
    g_type_ensure(PARLOUR_TYPE_CARD_LIST);
    USE_TEMPLATE("shell/toasts.ui");
    BIND_CHILD(Notices, cards);
    BIND_CHILD(Notices, overlay);
    BIND_CHILD(Notices, toast);
}

static void notices_init(Notices *self)
{
    self->problems = g_array_new(FALSE, FALSE, sizeof(Problem));
    g_array_set_clear_func(self->problems, problem_clear);
    gtk_widget_init_template(GTK_WIDGET(self));
    /* The toast can lie over the board's last row, which must stay playable. */
    gtk_overlay_set_overlay_pass_through(self->overlay, GTK_WIDGET(self->toast), TRUE);
}

Notices *notices_new(App *app, GtkWidget *pages)
{
    Notices *self = g_object_new(PARLOUR_TYPE_NOTICES, NULL);
    self->app = app;
    gtk_container_add(GTK_CONTAINER(self->overlay), pages);
    widget_listen(self, app, G_CALLBACK(on_event));
    widget_follow(self, app, update_cards);
    return self;
}
