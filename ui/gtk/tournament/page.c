#include "ui/gtk/tournament/page.h"

#include "src/common/event.h"
#include "src/view/tournament/page.h"
#include "ui/gtk/tournament/menus.h"
#include "ui/gtk/tournament/rename.h"
#include "ui/gtk/tournament/sheet.h"
#include "ui/gtk/widgets/card-list.h"

/* Bots can finish many games in a second. */
enum { REFILL_MS = 100 };
enum { NARROWEST_NOTES = 680, TALLEST_NOTES = 180 };

struct _TournamentPage {
    GtkBox parent;
    GtkLabel *title, *summary, *caption, *time;
    GtkWidget *join, *leave, *export, *close, *notes, *switcher;
    GtkWidget *orders, *start, *next, *pause, *resume, *finish, *bots, *decide, *rename;
    GtkButton *open;
    CardList *cards;
    GtkStack *tabs;
    Sheet *standings, *pairings, *crosstable;

    App *app;
    Hash id;
    GStrv step;         /* that waits to be confirmed, or NULL */
    gboolean refilling; /* whether a timer is set to do that */
};

G_DEFINE_FINAL_TYPE(TournamentPage, tournament_page, GTK_TYPE_BOX)

static Pool *new_pool(TournamentPage *self)
{
    return pool_new(self->app, AUDIENCE_OWNER);
}

static void update_game_buttons(TournamentPage *self)
{
    g_autoptr(Pool) pool = new_pool(self);
    PairingButtons buttons =
        tournament_pairing_buttons(pool, &self->id, sheet_chosen(self->pairings));
    button_bind(self->open, &buttons.open);
    button_bind(self->decide, &buttons.decide);
}

static void refill(TournamentPage *self)
{
    self->refilling = FALSE;
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    const char *tab = gtk_stack_get_visible_child_name(self->tabs);
    Pool *pool = new_pool(self);
    if (g_strcmp0(tab, "pairings") == 0)
        sheet_show(self->pairings, pool, tournament_pairings_view(pool, &self->id));
    else if (g_strcmp0(tab, "crosstable") == 0)
        sheet_show(self->crosstable, pool, tournament_crosstable_view(pool, &self->id));
    else
        sheet_show(self->standings, pool, tournament_standings_view(pool, &self->id));
}

static void on_refill_due(gpointer tabs)
{
    refill(PARLOUR_TOURNAMENT_PAGE(gtk_widget_get_ancestor(tabs, PARLOUR_TYPE_TOURNAMENT_PAGE)));
}

static void on_event(TournamentPage *self, const Event *event)
{
    if (self->refilling || (event->kind != EVENT_TOURNAMENT && event->kind != EVENT_FINAL))
        return;
    self->refilling = TRUE;
    widget_call_later(self->tabs, REFILL_MS, on_refill_due);
}

/* Left alone, it would ask for the height that the cards need with a word on each line. */
static void fit_notes(TournamentPage *self)
{
    int height;
    gtk_widget_get_preferred_height_for_width(GTK_WIDGET(self->cards), NARROWEST_NOTES, NULL,
                                              &height);
    gtk_scrolled_window_set_max_content_height(GTK_SCROLLED_WINDOW(self->notes),
                                               MIN(height, TALLEST_NOTES));
    gtk_widget_set_visible(self->notes, height > 0);
}

static void update_buttons(TournamentPage *self, const TournamentPageView *view)
{
    button_bind(self->join, &view->join);
    button_bind(self->leave, &view->leave);
    button_bind(self->start, &view->start);
    button_bind(self->next, &view->next);
    button_bind(self->pause, &view->pause);
    button_bind(self->resume, &view->resume);
    button_bind(self->finish, &view->finish);
    gtk_widget_set_visible(self->export, view->exports);
    gtk_widget_set_visible(self->rename, view->renames);
    gtk_widget_set_visible(self->close, view->closes);
    gtk_widget_set_visible(self->orders, view->organises);
    update_game_buttons(self);
}

static void drop_question(TournamentPage *self)
{
    g_clear_pointer(&self->step, g_strfreev);
    gtk_widget_child_focus(self->switcher, GTK_DIR_TAB_FORWARD);
}

static void update(gpointer widget)
{
    TournamentPage *self = widget;
    if (!gtk_widget_get_mapped(widget))
        return;
    g_autoptr(Pool) pool = new_pool(self);
    Request step = {self->step ? self->step[0] : NULL};
    for (int i = 0; step.name && i < MAX_ARGUMENTS && self->step[i + 1]; i++)
        step.arguments[i] = self->step[i + 1];
    const TournamentPageView *view =
        tournament_page_view(pool, &self->id, step.name ? &step : NULL);
    if (!view)
        return;
    label_set(self->title, view->heading.title);
    label_set(self->summary, view->heading.summary);
    label_show(self->caption, view->heading.caption);
    label_show(self->time, view->heading.time);
    update_buttons(self, view);
    card_list_show(self->cards, &view->cards);
    fit_notes(self);
    if (self->step && !view->asks)
        drop_question(self);
    widget_update_when_stale(self, pool, update);
}

void tournament_page_ask(TournamentPage *self, const char *const *step)
{
    g_strfreev(self->step);
    self->step = g_strdupv((char **)step);
    update(self);
    if (self->step && gtk_widget_get_mapped(GTK_WIDGET(self->cards)))
        card_box_focus_first(card_list_top(self->cards));
}

void tournament_page_decide(TournamentPage *self, guint game_number)
{
    g_autoptr(Pool) pool = new_pool(self);
    gboolean chosen =
        gtk_widget_get_mapped(self->decide) && sheet_chosen(self->pairings) == (int)game_number;
    tournament_menu_open(chosen ? self->decide : self->notes,
                         tournament_menu_rulings(pool, &self->id, game_number));
}

void tournament_page_rename(TournamentPage *self, const char *player, const char *name)
{
    rename_open(self->rename, &self->id, player, name);
}

static void on_opened(TournamentPage *self, int game_number)
{
    g_autoptr(Pool) pool = new_pool(self);
    PairingButtons buttons = tournament_pairing_buttons(pool, &self->id, game_number);
    widget_press(self, &buttons.open);
}

static void on_menu(TournamentPage *self, GtkWidget *button)
{
    g_autoptr(Pool) pool = new_pool(self);
    if (button == self->export)
        tournament_menu_open(button, tournament_menu_exports(pool));
    else if (button == self->bots)
        tournament_menu_open(button, tournament_menu_bots(pool));
    else if (button == self->rename)
        tournament_menu_open(button, tournament_menu_names(pool, &self->id));
    else
        tournament_menu_open(button, tournament_menu_removals(pool, &self->id));
}

static void tournament_page_map(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(tournament_page_parent_class)->map(widget);
    update(widget);
    refill(PARLOUR_TOURNAMENT_PAGE(widget));
}

static void tournament_page_finalize(GObject *object)
{
    g_strfreev(PARLOUR_TOURNAMENT_PAGE(object)->step);
    G_OBJECT_CLASS(tournament_page_parent_class)->finalize(object);
}

static void tournament_page_class_init(TournamentPageClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = tournament_page_finalize;
    GTK_WIDGET_CLASS(klass)->map = tournament_page_map;
    g_type_ensure(PARLOUR_TYPE_CARD_LIST);
    g_type_ensure(PARLOUR_TYPE_SHEET);
    USE_TEMPLATE("tournament/page.ui");
    BIND_CHILD(TournamentPage, title);
    BIND_CHILD(TournamentPage, summary);
    BIND_CHILD(TournamentPage, caption);
    BIND_CHILD(TournamentPage, time);
    BIND_CHILD(TournamentPage, join);
    BIND_CHILD(TournamentPage, leave);
    BIND_CHILD(TournamentPage, export);
    BIND_CHILD(TournamentPage, close);
    BIND_CHILD(TournamentPage, notes);
    BIND_CHILD(TournamentPage, orders);
    BIND_CHILD(TournamentPage, start);
    BIND_CHILD(TournamentPage, next);
    BIND_CHILD(TournamentPage, pause);
    BIND_CHILD(TournamentPage, resume);
    BIND_CHILD(TournamentPage, finish);
    BIND_CHILD(TournamentPage, bots);
    BIND_CHILD(TournamentPage, decide);
    BIND_CHILD(TournamentPage, rename);
    BIND_CHILD(TournamentPage, open);
    BIND_CHILD(TournamentPage, cards);
    BIND_CHILD(TournamentPage, switcher);
    BIND_CHILD(TournamentPage, tabs);
    BIND_CHILD(TournamentPage, standings);
    BIND_CHILD(TournamentPage, pairings);
    BIND_CHILD(TournamentPage, crosstable);
    BIND_CALLBACK(refill);
    BIND_CALLBACK(update_game_buttons);
    BIND_CALLBACK(on_opened);

    BIND_CALLBACK(on_menu);
}

static void tournament_page_init(TournamentPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

TournamentPage *tournament_page_new(App *app, const Hash *id)
{
    TournamentPage *self = g_object_new(PARLOUR_TYPE_TOURNAMENT_PAGE, NULL);
    self->app = app;
    self->id = *id;
    widget_listen(self, app, G_CALLBACK(on_event));
    widget_follow(self, app, update);
    return self;
}
