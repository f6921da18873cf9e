#include "ui/gtk/lobby/terms-popover.h"

#include "ui/gtk/lobby/clock-box.h"
#include "ui/gtk/lobby/game-button.h"
#include "ui/gtk/preferences/engines-page.h"
#include "ui/gtk/widgets/choices.h"
#include "ui/gtk/widgets/help-page.h"
#include "ui/gtk/widgets/levels.h"
#include "ui/gtk/widgets/popover.h"
#include "ui/gtk/widgets/rules-box.h"

#include <glib/gi18n.h>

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
    StartMode mode;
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

static void on_game_chosen(TermsPopover *self, GameButton *button)
{
    g_autoptr(Pool) pool = pool_new(self->app, AUDIENCE_OWNER);
    Terms terms = read_terms(self, button);
    Request remember = terms_form_remember(pool, self->mode, &terms);
    Request start = terms_form_start(pool, self->mode, &terms, &self->opponent);
    widget_send(self, &remember);
    /* First, so that the popover does not take the focus back from a game that starts at once. */
    gtk_widget_hide(GTK_WIDGET(self));
    widget_send(self, &start);
}

static void on_rules_changed(TermsPopover *self, RulesBox *box)
{
    g_autoptr(Pool) pool = pool_new(self->app, AUDIENCE_OWNER);
    Terms terms = rules_box_terms(box);
    GameOffer offer = game_offer(pool, &terms);
    Request remember = terms_form_remember_rules(pool, &terms);
    game_button_set(self->current, &offer);
    widget_send(self, &remember);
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
    g_autoptr(Pool) pool = pool_new(self->app, AUDIENCE_OWNER);
    Terms terms = game_button_terms(button);
    RulesBox *box = rules_box_new(&terms);
    g_signal_connect_swapped(box, "changed", G_CALLBACK(on_rules_changed), self);
    show_page(self, button, game_offer(pool, &terms).title, GTK_WIDGET(box));
}

static void on_help_wanted(TermsPopover *self, GameButton *button)
{
    g_autoptr(Pool) pool = pool_new(self->app, AUDIENCE_OWNER);
    Terms terms = game_button_terms(button);
    show_page(self, button, game_offer(pool, &terms).help_title, help_page_new(&terms));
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
    g_autoptr(Pool) pool = pool_new(self->app, AUDIENCE_OWNER);
    g_autoptr(GList) buttons = gtk_container_get_children(self->games);
    for (GList *item = buttons; item; item = item->next) {
        Terms terms = game_button_terms(item->data);
        const char *why_not = terms_form_computer_refusal(pool, &terms);
        gtk_widget_set_sensitive(item->data, !why_not);
        widget_set_tooltip(item->data, why_not);
    }
    for (GList *item = buttons; item; item = item->next)
        if (!gtk_widget_get_sensitive(GTK_WIDGET(self->current)))
            self->current = item->data;
}

static void on_start(TermsPopover *self)
{
    on_game_chosen(self, self->current);
}

static void add_options(TermsPopover *self, const TermsForm *form)
{
    choices_fill(self->colour_choices, form->colours);
    gtk_widget_set_visible(self->colour_label, form->colours.count > 0);
    gtk_widget_set_visible(GTK_WIDGET(self->colour_choices), form->colours.count > 0);
    clock_box_fill(self->clock, &form->last);
    gtk_toggle_button_set_active(self->private_game, form->last.private_game);
    gtk_widget_set_visible(GTK_WIDGET(self->private_game), form->has_privacy);
}

static void add_level(TermsPopover *self)
{
    self->level = level_box_new(self->app);
    gtk_grid_attach_next_to(self->options, GTK_WIDGET(self->level), self->level_label,
                            GTK_POS_RIGHT, 1, 1);
    g_signal_connect_swapped(self->level, "changed", G_CALLBACK(limit_games), self);
    limit_games(self);
    gtk_widget_show(self->level_label);
    gtk_widget_show(self->engines);
}

static void add_games(TermsPopover *self, const TermsForm *form)
{
    for (const GameOffer *offer = form->games; offer < form->games + form->game_count; offer++) {
        GameButton *button = game_button_new(offer);
        g_signal_connect_swapped(button, "chosen", G_CALLBACK(on_game_chosen), self);
        g_signal_connect_swapped(button, "rules-wanted", G_CALLBACK(on_rules_wanted), self);
        g_signal_connect_swapped(button, "help-wanted", G_CALLBACK(on_help_wanted), self);
        gtk_container_add(self->games, GTK_WIDGET(button));
        if (offer->terms.game == form->last.game)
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

void terms_popover_open(gpointer anchor, App *app, StartMode mode, const Key *opponent)
{
    TermsPopover *self = g_object_new(PARLOUR_TYPE_TERMS_POPOVER, NULL);
    self->app = app;
    self->mode = mode;
    if (opponent)
        self->opponent = *opponent;

    g_autoptr(Pool) pool = pool_new(app, AUDIENCE_OWNER);
    const TermsForm *form = terms_form(pool, mode, opponent);
    label_set(self->heading, form->heading);
    button_set(self->start, form->start);
    add_options(self, form);
    add_games(self, form);
    if (form->has_level)
        add_level(self);
    if (mode == START_SHARED || mode == START_COMPUTER)
        gtk_popover_set_position(GTK_POPOVER(self),
                                 mode == START_SHARED ? GTK_POS_TOP : GTK_POS_RIGHT);
    popover_open(self, anchor);
    game_button_suggest(self->current, TRUE);
}
