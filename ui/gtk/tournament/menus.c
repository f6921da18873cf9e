#include "ui/gtk/tournament/menus.h"

#include "src/tournament/report.h"
#include "ui/gtk/tournament/words.h"
#include "ui/gtk/widgets/popover.h"

#include <glib/gi18n.h>

enum { MOST_HEIGHT = 280, MOST_CHARS = 40 };

#define PARLOUR_TYPE_LIST_MENU (list_menu_get_type())
G_DECLARE_FINAL_TYPE(ListMenu, list_menu, PARLOUR, LIST_MENU, GtkPopover)

struct _ListMenu {
    GtkPopover parent;
    GtkContainer *items;
    guint count;
};

G_DEFINE_FINAL_TYPE(ListMenu, list_menu, GTK_TYPE_POPOVER)

static void list_menu_class_init(ListMenuClass *klass)
{
    popover_class_prepare(klass);
}

static void list_menu_init(ListMenu *self)
{
    self->items =
        g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "margin", 10, NULL);
    GtkScrolledWindow *scroller =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                     "propagate-natural-height", TRUE, "propagate-natural-width", TRUE,
                     "max-content-height", MOST_HEIGHT, "child", self->items, NULL);
    gtk_container_set_focus_vadjustment(self->items, gtk_scrolled_window_get_vadjustment(scroller));
    gtk_container_add(GTK_CONTAINER(self), GTK_WIDGET(scroller));
}

static ListMenu *menu_new(void)
{
    return g_object_new(PARLOUR_TYPE_LIST_MENU, "position", GTK_POS_BOTTOM, NULL);
}

/* Not a GtkModelButton, which would take an underscore in a name for a mnemonic. */
static void add_item(ListMenu *self, const char *text, const char *action, const char *target)
{
    GtkLabel *label = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                                   "max-width-chars", MOST_CHARS, NULL);
    label_set(label, text);
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "child", label, "relief", GTK_RELIEF_NONE, "action-name",
                     action, "action-target", g_variant_new_string(target), NULL);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(gtk_widget_hide), self);
    gtk_container_add(self->items, button);
    self->count++;
}

/* With no items, the window says `otherwise` instead. */
static void show(ListMenu *self, gpointer anchor, const char *otherwise)
{
    if (self->count == 0) {
        g_object_unref(g_object_ref_sink(self));
        widget_act(anchor, "win.tell", otherwise);
        return;
    }
    gtk_widget_show_all(gtk_bin_get_child(GTK_BIN(self)));
    popover_open(self, anchor);
}

void menu_open_past(gpointer anchor, App *app)
{
    ListMenu *self = menu_new();
    g_autoptr(GPtrArray) all = tournaments_past(app->tournaments);
    for (guint i = 0; i < all->len; i++) {
        const PastTournament *past = all->pdata[i];
        g_autoptr(GDateTime) date = g_date_time_new_from_unix_local(past->date);
        g_autofree char *day = date ? g_date_time_format(date, "%x") : NULL;
        g_autoptr(GString) text = g_string_new(day);
        phrase_add(text, past->title);
        Hex id = hash_hex(&past->id);
        add_item(self, text->str, "tournament.open", id.text);
    }
    show(self, anchor, _("You have not finished a tournament yet."));
}

void menu_open_bots(gpointer anchor, App *app, const Tournament *tournament)
{
    ListMenu *self = menu_new();
    const GPtrArray *players = roster_players(app->roster);
    for (guint i = 0; i < players->len; i++) {
        const Player *player = players->pdata[i];
        Hex key = key_hex(&player->key);
        if (player->bot && !tournament_has_in(tournament, &player->key))
            add_item(self, player->label, "tournament.invite", key.text);
    }
    show(self, anchor,
         /* Translators: the command is typed as it is. */
         _("There is no bot to add. To start one, run “parlour-cli join --bot 3” in a terminal."));
}

void menu_open_entrants(gpointer anchor, const Tournament *tournament)
{
    ListMenu *self = menu_new();
    for (int player = 0; player < (int)tournament->entrants->len; player++) {
        const Entrant *entrant = tournament_entrant(tournament, player);
        Hex key = key_hex(&entrant->key);
        if (entrant->status == ENTRANT_IN)
            add_item(self, entrant->label, "tournament.ask-remove", key.text);
    }
    show(self, anchor, _("Nobody has joined yet."));
}

void menu_open_names(gpointer anchor, const Tournament *tournament)
{
    ListMenu *self = menu_new();
    for (int player = 0; player < (int)tournament->entrants->len; player++) {
        const Entrant *entrant = tournament_entrant(tournament, player);
        Hex key = key_hex(&entrant->key);
        add_item(self, entrant->label, "tournament.rename", key.text);
    }
    show(self, anchor, _("Nobody has joined yet."));
}

static void add_ruling(ListMenu *self, const char *text, const PairedGame *paired, Winner winner)
{
    g_autofree char *target = g_strdup_printf("%u %d", paired->number, winner);
    add_item(self, text, "tournament.ask-rule", target);
}

void menu_open_rulings(gpointer anchor, const Tournament *tournament, const PairedGame *paired)
{
    ListMenu *self = menu_new();
    for (Colour seat = COLOUR_BLACK; seat <= COLOUR_WHITE; seat++) {
        g_autofree char *text =
            g_strdup_printf(_("%s won"), paired_game_label(tournament, paired, seat));
        add_ruling(self, text, paired, (Winner)seat);
    }
    add_ruling(self, _("Draw"), paired, WINNER_DRAW);
    add_ruling(self, _("Nobody scores"), paired, WINNER_NONE);
    g_autofree char *number = g_strdup_printf("%u", paired->number);
    if (paired->basis == BASIS_RULING)
        add_item(self, _("Undo the Ruling"), "tournament.undo-ruling", number);
    show(self, anchor, NULL);
}

void menu_open_reports(gpointer anchor)
{
    ListMenu *self = menu_new();
    for (gsize i = 0; report_at(i); i++)
        add_item(self, _(report_at(i)->title), "tournament.export", report_at(i)->name);
    show(self, anchor, NULL);
}
