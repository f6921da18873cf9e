#include "ui/gtk/tournament/page.h"

#include "src/app/games/games.h"
#include "ui/gtk/lobby/challenge-cards.h"
#include "ui/gtk/play/game-cards.h"
#include "ui/gtk/tournament/cards.h"
#include "ui/gtk/tournament/menus.h"
#include "ui/gtk/tournament/rename.h"
#include "ui/gtk/tournament/tables.h"
#include "ui/gtk/tournament/words.h"
#include "ui/gtk/widgets/card-list.h"

#include <glib/gi18n.h>

/* Bots can finish many games in a second. */
enum { REFILL_MS = 100 };
enum { NARROWEST_NOTES = 680, TALLEST_NOTES = 180 };

struct _TournamentPage {
    GtkBox parent;
    GtkLabel *title, *summary, *caption, *time;
    GtkWidget *join, *leave, *export, *close, *notes, *switcher;
    GtkWidget *orders, *start, *next, *pause, *resume, *finish, *bots, *entrants, *decide, *rename;
    GtkButton *open;
    CardList *cards;
    GtkStack *tabs;
    Sheet *standings, *pairings, *crosstable;

    App *app;
    Hash id;
    Question question;
    gboolean refilling; /* whether a timer is set to do that */
};

G_DEFINE_FINAL_TYPE(TournamentPage, tournament_page, GTK_TYPE_BOX)

static const Tournament *tournament_of(TournamentPage *self)
{
    return tournaments_find(self->app->tournaments, &self->id);
}

static const PairedGame *find_game(TournamentPage *self, int number)
{
    const Tournament *tournament = tournament_of(self);
    const PairedGame *paired = tournament && (guint)number < tournament->games->len
                                   ? tournament_game(tournament, number)
                                   : NULL;
    return paired && paired->basis != BASIS_BYE ? paired : NULL;
}

static gboolean is_organiser(TournamentPage *self)
{
    const Tournament *own = tournaments_organised(self->app->tournaments);
    return own && hash_equal(&own->id, &self->id) && own->state != TOURNAMENT_FINISHED;
}

static void update_game_buttons(TournamentPage *self)
{
    const PairedGame *paired = find_game(self, sheet_chosen(self->pairings));
    gboolean live = paired && paired->basis == BASIS_PENDING &&
                    tournament_of(self)->state != TOURNAMENT_FINISHED;
    /* Translators: a button that opens a finished game. */
    button_set(self->open, paired && paired->game ? C_("button", "Replay") : _("Watch"));
    gtk_widget_set_sensitive(GTK_WIDGET(self->open), live || (paired && paired->game));
    gtk_widget_set_visible(self->decide,
                           tournaments_is_organiser(self->app->tournaments, &self->id));
    gtk_widget_set_sensitive(self->decide, paired != NULL);
}

static void refill(TournamentPage *self)
{
    const Tournament *tournament =
        gtk_widget_get_mapped(GTK_WIDGET(self)) ? tournament_of(self) : NULL;
    self->refilling = FALSE;
    if (!tournament)
        return;
    const char *tab = gtk_stack_get_visible_child_name(self->tabs);
    if (g_strcmp0(tab, "pairings") == 0)
        table_fill_pairings(self->pairings, self->app, tournament);
    else if (g_strcmp0(tab, "crosstable") == 0)
        table_fill_crosstable(self->crosstable, self->app, tournament);
    else
        table_fill_standings(self->standings, self->app, tournament);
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

/* Returns the time until a card changes, or -1. */
static Milliseconds update_cards(TournamentPage *self, const Tournament *tournament)
{
    question_put(self->cards, &self->question, tournament);
    if (is_organiser(self))
        tournament_cards_put_hold(
            self->cards, self->app,
            (CardButton){_("Go On Without Them"), "tournament.order", .target = "go-on"});
    if (is_organiser(self))
        tournament_cards_put_troubles(self->cards, self->app, G_MAXUINT,
                                      (CardButton){_("Decide…"), "tournament.decide"});
    game_cards_put_way_back(self->cards, self->app);
    g_autofree char *advice = tournaments_advice(self->app->tournaments, &self->id);
    g_autofree char *countdown = tournament->options.format == FORMAT_ARENA
                                     ? tournament_call_countdown(self->app, tournament)
                                     : NULL;
    if (advice)
        card_list_put(self->cards, &(CardContent){"called", .title = advice, .detail = countdown});
    Milliseconds tick = challenge_cards_put_open(self->cards, self->app, 1);
    card_list_finish(self->cards);
    fit_notes(self);
    return tick;
}

/* A button that cannot be used says why in its tooltip. */
static void allow(TournamentPage *self, GtkWidget *button, Order order, gboolean shown)
{
    g_autoptr(GError) error = NULL;
    gboolean allowed = tournaments_may_order(self->app->tournaments, order, &error);
    gtk_widget_set_visible(button, shown);
    gtk_widget_set_sensitive(button, allowed);
    widget_set_class(button, "accent", allowed && order != ORDER_PAUSE && order != ORDER_FINISH);
    widget_set_tooltip(button, error ? error->message : NULL);
}

static void update_buttons(TournamentPage *self, const Tournament *tournament)
{
    const Tournament *entered = tournaments_entered(self->app->tournaments);
    gboolean running = tournament->state == TOURNAMENT_RUNNING;
    gtk_widget_set_visible(self->join, !entered && tournament->state != TOURNAMENT_FINISHED);
    widget_set_class(self->join, "accent", !is_organiser(self));
    gtk_widget_set_visible(self->leave, entered == tournament);
    gtk_widget_set_visible(self->export, tournament->round > 0);
    gtk_widget_set_visible(self->rename,
                           tournament->entrants->len > 0 &&
                               tournaments_is_organiser(self->app->tournaments, &self->id));
    gtk_widget_set_visible(self->close, entered != tournament && !is_organiser(self));
    gtk_widget_set_visible(self->orders, is_organiser(self));
    update_game_buttons(self);
    if (!is_organiser(self))
        return;
    allow(self, self->start, ORDER_START, !running);
    allow(self, self->next, ORDER_NEXT, running && tournament->options.manual);
    allow(self, self->pause, ORDER_PAUSE, running && !tournament->paused);
    allow(self, self->resume, ORDER_RESUME, running && tournament->paused);
    allow(self, self->finish, ORDER_FINISH, TRUE);
}

static void update(gpointer widget)
{
    TournamentPage *self = widget;
    const Tournament *tournament = gtk_widget_get_mapped(widget) ? tournament_of(self) : NULL;
    if (!tournament)
        return;
    g_autofree char *summary = tournament_summary(tournament);
    g_auto(Timing) timing = timing_of(self->app, tournament);
    label_set(self->title, tournament->options.title);
    label_set(self->summary, summary);
    label_show(self->caption, timing.caption);
    label_show(self->time, timing.time);
    update_buttons(self, tournament);
    Milliseconds tick = update_cards(self, tournament);
    widget_call_later(self, timing.tick >= 0 ? timing.tick : tick, update);
}

void tournament_page_ask(TournamentPage *self, Question question)
{
    self->question = question;
    update(self);
    if (question.kind && gtk_widget_get_mapped(GTK_WIDGET(self->cards)))
        card_focus_first(card_list_first(self->cards));
    else
        gtk_widget_child_focus(self->switcher, GTK_DIR_TAB_FORWARD);
}

static void offer_rulings(TournamentPage *self, gpointer anchor, int number)
{
    const PairedGame *paired = find_game(self, number);
    if (paired)
        menu_open_rulings(anchor, tournament_of(self), paired);
}

void tournament_page_decide(TournamentPage *self, guint game_number)
{
    offer_rulings(self, self->notes, (int)game_number);
}

void tournament_page_rename(TournamentPage *self, const Key *key)
{
    int player = tournament_find(tournament_of(self), key);
    if (player != NOBODY)
        rename_open(self->rename, self->app, tournament_of(self), player);
}

static void on_opened(TournamentPage *self, int game_number)
{
    g_autofree char *target = g_strdup_printf("%d", game_number);
    widget_act(self, "tournament.game", target);
}

static void on_open(TournamentPage *self)
{
    on_opened(self, sheet_chosen(self->pairings));
}

static void on_menu(TournamentPage *self, GtkWidget *button)
{
    const Tournament *tournament = tournament_of(self);
    if (button == self->decide)
        offer_rulings(self, button, sheet_chosen(self->pairings));
    else if (button == self->export)
        menu_open_reports(button);
    else if (tournament && button == self->bots)
        menu_open_bots(button, self->app, tournament);
    else if (tournament && button == self->rename)
        menu_open_names(button, tournament);
    else if (tournament)
        menu_open_entrants(button, tournament);
}

static void tournament_page_map(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(tournament_page_parent_class)->map(widget);
    update(widget);
    refill(PARLOUR_TOURNAMENT_PAGE(widget));
}

static void tournament_page_class_init(TournamentPageClass *klass)
{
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
    BIND_CHILD(TournamentPage, entrants);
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
    BIND_CALLBACK(on_open);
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
