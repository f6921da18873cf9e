#include "ui/gtk/lobby/terms-popover.h"

#include "src/ai/opponent.h"
#include "src/app/challenges/challenges.h"
#include "src/app/games/computer.h"
#include "src/app/games/local.h"
#include "ui/gtk/lobby/game-button.h"
#include "ui/gtk/play/clock-box.h"
#include "ui/gtk/preferences/engines-page.h"
#include "ui/gtk/widgets/choices.h"
#include "ui/gtk/widgets/help-page.h"
#include "ui/gtk/widgets/levels.h"
#include "ui/gtk/widgets/popover.h"
#include "ui/gtk/widgets/rules-box.h"

#include <glib/gi18n.h>

static const char *const colours[] = {
    [CHOICE_BLACK] = N_("Black"),
    [CHOICE_WHITE] = N_("White"),
    [CHOICE_RANDOM] = N_("Random"),
};

typedef enum { ERRAND_CHALLENGE, ERRAND_TABLE, ERRAND_SHARED, ERRAND_COMPUTER } Errand;

static const struct {
    const char *start;
    const char *memory; /* where the last terms are kept */
    gboolean (*begin)(App *app, const Terms *terms, GError **error); /* with no opponent */
} errands[] = {
    [ERRAND_CHALLENGE] = {N_("Send the Challenge"), "terms"},
    [ERRAND_TABLE] = {N_("Open the Table"), "terms", challenges_open_table},
    [ERRAND_SHARED] = {N_("Start the Game"), "shared-terms", games_play_local},
    [ERRAND_COMPUTER] = {N_("Start the Game"), "computer-terms"},
};

struct _TermsPopover {
    GtkPopover parent;
    GtkStack *pages;
    GtkWidget *list, *game_page, *colour_label, *level_label, *engines;
    GtkGrid *options;
    GtkLabel *heading, *game_heading;
    GtkContainer *games, *content;
    GtkBox *colour_choices;
    ClockBox *clock;
    GtkToggleButton *private_game;
    GtkButton *start;

    GameButton *current; /* the game that is suggested, or whose page is open */
    GtkWidget *page;     /* in `content`: that game's rules or help, or NULL */
    App *app;
    Errand errand;
    Key opponent;
    LevelBox *level; /* NULL unless the computer is the opponent */
};

G_DEFINE_FINAL_TYPE(TermsPopover, terms_popover, GTK_TYPE_POPOVER)

static Terms read_terms(TermsPopover *self, GameButton *button)
{
    Terms terms = game_button_terms(button);
    terms.colour = choices_index(self->colour_choices);
    clock_box_read(self->clock, &terms);
    terms.private_game = gtk_toggle_button_get_active(self->private_game);
    return terms;
}

static void remember(TermsPopover *self, const char *key, const Terms *terms)
{
    g_autofree char *text = terms_text(terms);
    settings_remember(self->app->settings, key, text);
}

static Terms recall(TermsPopover *self, const char *key, Terms otherwise)
{
    g_autofree char *text = settings_recall(self->app->settings, key);
    Terms terms;
    return text && terms_parse(text, &terms, NULL) ? terms : otherwise;
}

/* Each game keeps its own rules, whatever was played since. */
static char *rules_key(const Game *game)
{
    return g_strconcat("rules-", game->name, NULL);
}

static void on_game_chosen(TermsPopover *self, GameButton *button)
{
    Terms terms = read_terms(self, button);
    remember(self, errands[self->errand].memory, &terms);
    /* First, so that the popover does not take the focus back from a game that starts at once. */
    gtk_widget_hide(GTK_WIDGET(self));

    g_autoptr(GError) error = NULL;
    if (errands[self->errand].begin)
        errands[self->errand].begin(self->app, &terms, &error);
    else if (self->level)
        games_play_computer(self->app->games, &terms, level_box_spec(self->level), &error);
    else
        challenges_offer(self->app->challenges, &self->opponent, &terms, &error);
    widget_report(self, error);
}

static void on_rules_changed(TermsPopover *self, RulesBox *box)
{
    Terms terms = rules_box_terms(box);
    g_autofree char *key = rules_key(terms.game);
    game_button_set_terms(self->current, &terms);
    remember(self, key, &terms);
}

static void show_page(TermsPopover *self, GameButton *button, const char *title, GtkWidget *page)
{
    g_clear_pointer(&self->page, gtk_widget_destroy);
    game_button_suggest(self->current, FALSE);
    self->current = button;
    self->page = page;
    label_set(self->game_heading, title);
    gtk_container_add(self->content, page);
    gtk_stack_set_visible_child(self->pages, self->game_page);
    gboolean starts = !PARLOUR_IS_ENGINES_PAGE(page);
    gtk_widget_set_visible(GTK_WIDGET(self->start), starts);
    gtk_widget_grab_focus(starts ? GTK_WIDGET(self->start) : page);
}

static void on_rules_wanted(TermsPopover *self, GameButton *button)
{
    Terms terms = game_button_terms(button);
    RulesBox *box = rules_box_new(&terms);
    g_signal_connect_swapped(box, "changed", G_CALLBACK(on_rules_changed), self);
    show_page(self, button, _(terms.game->title), GTK_WIDGET(box));
}

static void on_help_wanted(TermsPopover *self, GameButton *button)
{
    Terms terms = game_button_terms(button);
    g_autofree char *title = help_title(terms.game);
    show_page(self, button, title, help_page_new(&terms));
}

static void on_back(TermsPopover *self)
{
    gtk_stack_set_visible_child(self->pages, self->list);
    game_button_suggest(self->current, TRUE);
}

static void on_engine_chosen(TermsPopover *self, const char *spec)
{
    level_box_choose(self->level, spec);
    on_back(self);
}

static void on_engines(TermsPopover *self)
{
    GtkWidget *page = engines_page_new(self->app);
    g_signal_connect_swapped(page, "chosen", G_CALLBACK(on_engine_chosen), self);
    show_page(self, self->current, _("Outside Engines"), page);
}

/* Leaves only the games that the chosen opponent can play, and suggests one of them. */
static void limit_games(TermsPopover *self)
{
    g_autoptr(GList) buttons = gtk_container_get_children(self->games);
    for (GList *item = buttons; item; item = item->next) {
        Terms terms = game_button_terms(item->data);
        Position start = terms_start(&terms);
        g_autoptr(GError) error = NULL;
        gtk_widget_set_sensitive(item->data,
                                 opponent_check(level_box_spec(self->level), &start, &error));
        widget_set_tooltip(item->data, error ? error->message : NULL);
    }
    for (GList *item = buttons; item; item = item->next)
        if (!gtk_widget_get_sensitive(GTK_WIDGET(self->current)))
            self->current = item->data;
}

static void on_start(TermsPopover *self)
{
    on_game_chosen(self, self->current);
}

static void add_options(TermsPopover *self, const Terms *last)
{
    for (ColourChoice colour = 0; colour < G_N_ELEMENTS(colours); colour++)
        choices_add(self->colour_choices, _(colours[colour]), colour == last->colour);
    clock_box_fill(self->clock, last);
    gtk_toggle_button_set_active(self->private_game, last->private_game);
}

static void add_games(TermsPopover *self, const Terms *last)
{
    for (size_t i = 0; game_at(i); i++) {
        const Game *game = game_at(i);
        Terms usual = terms_default(game);
        if (game == last->game)
            usual.size = last->size;
        g_autofree char *key = rules_key(game);
        Terms terms = recall(self, key, usual);
        GameButton *button = game_button_new(terms.game == game ? &terms : &usual);
        g_signal_connect_swapped(button, "chosen", G_CALLBACK(on_game_chosen), self);
        g_signal_connect_swapped(button, "rules-wanted", G_CALLBACK(on_rules_wanted), self);
        g_signal_connect_swapped(button, "help-wanted", G_CALLBACK(on_help_wanted), self);
        gtk_container_add(self->games, GTK_WIDGET(button));
        if (game == last->game)
            self->current = button;
    }
}

static void terms_popover_class_init(TermsPopoverClass *klass)
{
    popover_class_prepare(klass);
    g_type_ensure(PARLOUR_TYPE_CLOCK_BOX);
    USE_TEMPLATE("lobby/terms-popover.ui");
    BIND_CHILD(TermsPopover, heading);
    BIND_CHILD(TermsPopover, games);
    BIND_CHILD(TermsPopover, colour_choices);
    BIND_CHILD(TermsPopover, clock);
    BIND_CHILD(TermsPopover, private_game);
    BIND_CHILD(TermsPopover, pages);
    BIND_CHILD(TermsPopover, list);
    BIND_CHILD(TermsPopover, game_page);
    BIND_CHILD(TermsPopover, game_heading);
    BIND_CHILD(TermsPopover, content);
    BIND_CHILD(TermsPopover, colour_label);
    BIND_CHILD(TermsPopover, start);
    BIND_CHILD(TermsPopover, options);
    BIND_CHILD(TermsPopover, level_label);
    BIND_CHILD(TermsPopover, engines);
    BIND_CALLBACK(on_engines);
    BIND_CALLBACK(on_back);
    BIND_CALLBACK(on_start);
}

static void terms_popover_init(TermsPopover *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

static TermsPopover *make(App *app, Errand errand, const char *heading)
{
    TermsPopover *self = g_object_new(PARLOUR_TYPE_TERMS_POPOVER, NULL);
    self->app = app;
    self->errand = errand;
    label_set(self->heading, heading);
    button_set(self->start, _(errands[errand].start));

    Terms last = recall(self, errands[errand].memory, terms_default(game_at(0)));
    add_options(self, &last);
    add_games(self, &last);
    return self;
}

static void open_at(TermsPopover *self, gpointer anchor)
{
    popover_open(self, anchor);
    game_button_suggest(self->current, TRUE);
}

void terms_popover_open(gpointer anchor, App *app, const Player *opponent)
{
    if (!opponent) {
        open_at(make(app, ERRAND_TABLE, _("Open a table for…")), anchor);
        return;
    }
    g_autofree char *heading = g_strdup_printf(_("Challenge %s to…"), opponent->label);
    TermsPopover *self = make(app, ERRAND_CHALLENGE, heading);
    self->opponent = opponent->key;
    open_at(self, anchor);
}

void terms_popover_open_shared(gpointer anchor, App *app)
{
    TermsPopover *self = make(app, ERRAND_SHARED, _("Two players at one keyboard"));
    gtk_widget_hide(self->colour_label);
    gtk_widget_hide(GTK_WIDGET(self->colour_choices));
    gtk_widget_hide(GTK_WIDGET(self->private_game));
    gtk_popover_set_position(GTK_POPOVER(self), GTK_POS_TOP);
    open_at(self, anchor);
}

void terms_popover_open_computer(gpointer anchor, App *app)
{
    TermsPopover *self = make(app, ERRAND_COMPUTER, _("Play the computer at…"));
    self->level = level_box_new(app);
    gtk_grid_attach_next_to(self->options, GTK_WIDGET(self->level), self->level_label,
                            GTK_POS_RIGHT, 1, 1);
    g_signal_connect_swapped(self->level, "changed", G_CALLBACK(limit_games), self);
    limit_games(self);
    gtk_widget_show(self->level_label);
    gtk_widget_show(self->engines);
    gtk_widget_hide(GTK_WIDGET(self->private_game));
    gtk_popover_set_position(GTK_POPOVER(self), GTK_POS_RIGHT);
    open_at(self, anchor);
}
