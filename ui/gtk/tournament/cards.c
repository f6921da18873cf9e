#include "ui/gtk/tournament/cards.h"

#include "src/app/games/games.h"
#include "ui/gtk/tournament/words.h"

#include <glib/gi18n.h>

static void put_tournament(CardList *list, App *app, const Tournament *tournament)
{
    Hex id = hash_hex(&tournament->id);
    g_autofree char *detail = tournament_summary(tournament);
    CardContent card = {"tournament-card",         id.text,
                        &tournament->organiser,    tournament->organiser_name,
                        tournament->options.title, detail};
    /* Translators: a button that shows a tournament's page. */
    card.buttons[0] = (CardButton){C_("tournament", "Open"), "tournament.open"};
    if (tournament->state != TOURNAMENT_FINISHED && !tournaments_entered(app->tournaments) &&
        tournament != tournaments_organised(app->tournaments))
        card.buttons[1] = (CardButton){C_("tournament", "Join"), "tournament.join", "accent"};
    card_list_put(list, &card);
}

void tournament_cards_put(CardList *list, App *app)
{
    const GPtrArray *tournaments = tournaments_all(app->tournaments);
    for (guint i = 0; i < tournaments->len; i++)
        put_tournament(list, app, tournaments->pdata[i]);
}

void tournament_cards_put_hold(CardList *list, App *app, CardButton button)
{
    if (tournaments_hold(app->tournaments))
        card_list_put(list,
                      &(CardContent){"caution", "hold", .title = tournaments_hold(app->tournaments),
                                     .buttons = {button}});
}

void tournament_cards_put_troubles(CardList *list, App *app, guint most, CardButton button)
{
    const Tournament *tournament = tournaments_organised(app->tournaments);
    for (guint game_number = 0; game_number < tournament->games->len && most > 0; game_number++) {
        if (tournament_game(tournament, game_number)->basis != BASIS_PENDING)
            continue;
        g_autofree char *trouble = tournaments_game_trouble(app->tournaments, game_number);
        if (!trouble)
            continue;
        g_autofree char *target = g_strdup_printf("%u", game_number);
        card_list_put(list,
                      &(CardContent){"caution", target, .title = trouble, .buttons = {button}});
        most--;
    }
}

#define PARLOUR_TYPE_CALL (call_get_type())
G_DECLARE_FINAL_TYPE(Call, call, PARLOUR, CALL, GtkBin)

struct _Call {
    GtkBin parent;
    CardList *cards;
    GtkStack *pages;
    App *app;
};

G_DEFINE_FINAL_TYPE(Call, call, GTK_TYPE_BIN)

static gboolean is_on_the_board(App *app, const Tournament *tournament, const PairedGame *paired)
{
    const Session *session = games_session(app->games);
    const Header *header = session ? match_header(session_match(session)) : NULL;
    return header && hash_equal(&header->tournament, &tournament->id) &&
           header->game_number == paired->number;
}

static gboolean is_called(App *app, const Tournament *tournament)
{
    int player = tournament_find(tournament, &roster_self(app->roster)->key);
    const PairedGame *paired = player == NOBODY ? NULL : tournament_latest_game(tournament, player);
    if (paired && paired->basis == BASIS_BYE)
        return paired->round == tournament->round &&
               tournaments_round_countdown(app->tournaments, &tournament->id) >= 0;
    return paired && paired->basis == BASIS_PENDING && !is_on_the_board(app, tournament, paired);
}

char *tournament_call_countdown(App *app, const Tournament *tournament)
{
    int seconds =
        (int)((tournaments_round_countdown(app->tournaments, &tournament->id) + 999) / 1000);
    if (seconds <= 0 || !is_called(app, tournament))
        return NULL;
    return g_strdup_printf(
        ngettext("The games begin in %d s.", "The games begin in %d s.", seconds), seconds);
}

/* Returns the time until the card changes, or -1. */
static Milliseconds put_call(Call *self, const Tournament *tournament)
{
    Hex id = hash_hex(&tournament->id);
    Milliseconds left = tournaments_round_countdown(self->app->tournaments, &tournament->id);
    g_autofree char *advice = tournaments_advice(self->app->tournaments, &tournament->id);
    g_autofree char *countdown = tournament_call_countdown(self->app, tournament);
    CardContent card = {"called", id.text, .title = advice ? advice : tournament->options.title,
                        .detail = countdown};
    card.buttons[0] = (CardButton){_("Standings"), "tournament.open"};
    card_list_put(self->cards, &card);
    return left >= 0 ? left % 1000 + 1 : -1;
}

/* A card moves the board under the pointer, so this one waits until the organiser's game is over.
 */
static void put_first_trouble(Call *self)
{
    const Tournament *own = tournaments_organised(self->app->tournaments);
    if (!own || games_is_playing(self->app->games))
        return;
    Hex id = hash_hex(&own->id);
    CardButton open = {C_("tournament", "Open"), "tournament.open", .target = id.text};
    tournament_cards_put_hold(self->cards, self->app, open);
    tournament_cards_put_troubles(self->cards, self->app, 1, open);
}

static void update(gpointer widget)
{
    Call *self = widget;
    const Tournament *tournament = tournaments_entered(self->app->tournaments);
    gboolean elsewhere =
        g_strcmp0(gtk_stack_get_visible_child_name(self->pages), "tournament") != 0;
    gboolean called = elsewhere && tournament && is_called(self->app, tournament);
    widget_call_later(self, called ? put_call(self, tournament) : -1, update);
    if (elsewhere)
        put_first_trouble(self);
    card_list_finish(self->cards);
    gtk_widget_set_visible(widget, gtk_widget_get_visible(GTK_WIDGET(self->cards)));
}

static void on_page_changed(Call *self)
{
    if (gtk_widget_get_parent(GTK_WIDGET(self)) &&
        !gtk_widget_in_destruction(gtk_widget_get_toplevel(GTK_WIDGET(self))))
        update(self);
}

static void call_class_init(CallClass *klass)
{
}

static void call_init(Call *self)
{
    self->cards = g_object_new(PARLOUR_TYPE_CARD_LIST, "margin", 12, "margin-bottom", 0, NULL);
    gtk_container_add(GTK_CONTAINER(self), GTK_WIDGET(self->cards));
}

GtkWidget *tournament_call_new(App *app, GtkStack *pages)
{
    Call *self = g_object_new(PARLOUR_TYPE_CALL, NULL);
    self->app = app;
    self->pages = pages;
    g_signal_connect_object(pages, "notify::visible-child", G_CALLBACK(on_page_changed), self,
                            G_CONNECT_SWAPPED);
    widget_follow(self, app, update);
    return GTK_WIDGET(self);
}
