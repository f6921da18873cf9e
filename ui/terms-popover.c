#include "ui/terms-popover.h"

#include "src/lobby/challenges.h"
#include "ui/game-button.h"
#include "ui/popover.h"

#include <glib/gi18n.h>

#define LAST_TERMS "terms"

enum { SECOND = 1000, MINUTE = 60 * SECOND };

static const char *const colours[] = {
    [CHOICE_BLACK] = N_("Black"),
    [CHOICE_WHITE] = N_("White"),
    [CHOICE_RANDOM] = N_("Random"),
};

static const struct {
    const char *label;
    int minutes, seconds;
} clocks[] = {
    {N_("None"), 0, 0}, {"3+2", 3, 2},   {"5+0", 5, 0},
    {"5+3", 5, 3},      {"10+0", 10, 0}, {N_("Custom")},
};

enum { CLOCK_CUSTOM = G_N_ELEMENTS(clocks) - 1 };

struct _TermsPopover {
    GtkPopover parent;
    GtkLabel *heading;
    GtkContainer *games, *colour_choices, *clock_choices;
    GtkWidget *custom;
    GtkSpinButton *minutes, *seconds;
    GtkToggleButton *private_game;
    Lobby *lobby;
    gboolean table;
    Key opponent;
};

G_DEFINE_FINAL_TYPE(TermsPopover, terms_popover, GTK_TYPE_POPOVER)

static GtkWidget *add_choice(GtkContainer *choices, const char *label, gboolean chosen)
{
    g_autoptr(GList) others = gtk_container_get_children(choices);
    GtkWidget *button =
        gtk_radio_button_new_with_label_from_widget(others ? others->data : NULL, label);
    g_object_set(button, "draw-indicator", FALSE, "hexpand", TRUE, "visible", TRUE, NULL);
    if (chosen)
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(button), TRUE);
    gtk_container_add(choices, button);
    return button;
}

static int chosen_index(GtkContainer *choices)
{
    g_autoptr(GList) buttons = gtk_container_get_children(choices);
    for (GList *item = buttons; item; item = item->next)
        if (gtk_toggle_button_get_active(item->data))
            return g_list_position(buttons, item);
    return 0;
}

static Milliseconds spin_value(GtkSpinButton *spin)
{
    gtk_spin_button_update(spin);
    return gtk_spin_button_get_value_as_int(spin);
}

static Terms read_terms(TermsPopover *self, GameButton *button)
{
    Terms terms = game_button_terms(button);
    int clock = chosen_index(self->clock_choices);
    gboolean custom = clock == CLOCK_CUSTOM;
    terms.colour = chosen_index(self->colour_choices);
    terms.clock = MINUTE * (custom ? spin_value(self->minutes) : clocks[clock].minutes);
    terms.increment = SECOND * (custom ? spin_value(self->seconds) : clocks[clock].seconds);
    terms.private_game = gtk_toggle_button_get_active(self->private_game);
    return terms;
}

static void on_game_chosen(TermsPopover *self, GameButton *button)
{
    Terms terms = read_terms(self, button);
    g_autofree char *text = terms_text(&terms);
    lobby_remember(self->lobby, LAST_TERMS, text);

    g_autoptr(GError) error = NULL;
    if (self->table)
        lobby_open_table(self->lobby, &terms, &error);
    else
        lobby_challenge(self->lobby, &self->opponent, &terms, &error);
    widget_report(self, error);
    gtk_widget_hide(GTK_WIDGET(self));
}

static Terms recall_terms(Lobby *lobby)
{
    g_autofree char *text = lobby_recall(lobby, LAST_TERMS);
    Terms terms;
    return text && terms_parse(text, &terms, NULL) ? terms : terms_default(game_at(0));
}

static int preset_of(const Terms *terms)
{
    int preset = 0;
    while (preset < CLOCK_CUSTOM &&
           (terms->clock != (Milliseconds)clocks[preset].minutes * MINUTE ||
            terms->increment != (Milliseconds)clocks[preset].seconds * SECOND))
        preset++;
    return preset;
}

static void add_options(TermsPopover *self, const Terms *last)
{
    for (ColourChoice colour = 0; colour < G_N_ELEMENTS(colours); colour++)
        add_choice(self->colour_choices, _(colours[colour]), colour == last->colour);

    int preset = preset_of(last);
    GtkWidget *button = NULL;
    for (int i = 0; i <= CLOCK_CUSTOM; i++)
        button = add_choice(self->clock_choices, _(clocks[i].label), i == preset);
    g_object_bind_property(button, "active", self->custom, "visible", G_BINDING_SYNC_CREATE);

    gtk_spin_button_set_range(self->minutes, 1, MAX_CLOCK_MINUTES);
    gtk_spin_button_set_range(self->seconds, 0, MAX_INCREMENT_SECONDS);
    gtk_spin_button_set_value(self->minutes, last->clock ? (double)last->clock / MINUTE : 15);
    gtk_spin_button_set_value(self->seconds, (double)last->increment / SECOND);
    gtk_toggle_button_set_active(self->private_game, last->private_game);
}

/* Returns the button of the last game. */
static GameButton *add_games(TermsPopover *self, const Terms *last)
{
    GameButton *favourite = NULL;
    for (size_t i = 0; game_at(i); i++) {
        const Game *game = game_at(i);
        GameButton *button = game_button_new(game, game == last->game ? last->size : game->size);
        g_signal_connect_swapped(button, "chosen", G_CALLBACK(on_game_chosen), self);
        gtk_container_add(self->games, GTK_WIDGET(button));
        if (game == last->game)
            favourite = button;
    }
    return favourite;
}

static void terms_popover_class_init(TermsPopoverClass *klass)
{
    popover_class_prepare(klass);
    USE_TEMPLATE("terms-popover.ui");
    BIND_CHILD(TermsPopover, heading);
    BIND_CHILD(TermsPopover, games);
    BIND_CHILD(TermsPopover, colour_choices);
    BIND_CHILD(TermsPopover, clock_choices);
    BIND_CHILD(TermsPopover, custom);
    BIND_CHILD(TermsPopover, minutes);
    BIND_CHILD(TermsPopover, seconds);
    BIND_CHILD(TermsPopover, private_game);
}

static void terms_popover_init(TermsPopover *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void terms_popover_open(gpointer anchor, Lobby *lobby, const Player *opponent)
{
    TermsPopover *self = g_object_new(PARLOUR_TYPE_TERMS_POPOVER, NULL);
    self->lobby = lobby;
    self->table = !opponent;
    if (opponent)
        self->opponent = opponent->key;
    g_autofree char *heading = opponent ? g_strdup_printf(_("Challenge %s to…"), opponent->label)
                                        : g_strdup(_("Open a table for…"));
    label_set(self->heading, heading);

    Terms last = recall_terms(lobby);
    add_options(self, &last);
    GameButton *favourite = add_games(self, &last);
    popover_open(self, anchor);
    game_button_suggest(favourite);
}
