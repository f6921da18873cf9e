#include "ui/gtk/tournament/actions.h"

#include "src/view/tournament/cards.h"
#include "src/view/tournament/status.h"
#include "ui/gtk/library/chooser.h"
#include "ui/gtk/tournament/menus.h"
#include "ui/gtk/tournament/page.h"
#include "ui/gtk/tournament/wall.h"

#include <glib/gi18n.h>
#include <string.h>

#define PARLOUR_TYPE_PAGE_HOLDER (page_holder_get_type())
G_DECLARE_FINAL_TYPE(PageHolder, page_holder, PARLOUR, PAGE_HOLDER, GtkBin)

/* The page's place in the window. It is hidden while no tournament is open. */
struct _PageHolder {
    GtkBin parent;
    GtkWindow *window;
    GtkWidget *menu;
    GtkWidget *page, *wall; /* each NULL until it is wanted */
    App *app;
    Hash id;  /* zeros while none is open */
    Hash own; /* the last that opened by itself */
};

G_DEFINE_FINAL_TYPE(PageHolder, page_holder, GTK_TYPE_BIN)

static gboolean is_open(PageHolder *self)
{
    return tournament_is_known(self->app, &self->id);
}

static TournamentPage *page_of(PageHolder *self)
{
    if (!self->page) {
        self->page = GTK_WIDGET(tournament_page_new(self->app, &self->id));
        gtk_container_add(GTK_CONTAINER(self), self->page);
    }
    return PARLOUR_TOURNAMENT_PAGE(self->page);
}

/* Zeros close the page. */
static void open_tournament(PageHolder *self, Hash id)
{
    GtkWidget *widget = GTK_WIDGET(self);
    if (hash_equal(&self->id, &id))
        return;
    if (hash_is_zero(&id) && gtk_widget_get_mapped(widget))
        widget_activate_action(self, "win.page", "s", "lobby");
    self->id = id;
    g_clear_pointer(&self->page, gtk_widget_destroy);
    gtk_widget_set_visible(widget, !hash_is_zero(&id));
    if (gtk_widget_get_mapped(widget))
        page_of(self);
}

static void update(gpointer widget)
{
    PageHolder *self = widget;
    Hash own = tournament_own_id(self->app);
    if (!hash_is_zero(&own) && (!is_open(self) || !hash_equal(&self->own, &own))) {
        self->own = own;
        open_tournament(self, own);
    } else if (!is_open(self)) {
        open_tournament(self, (Hash){0});
    }
}

static gboolean run(PageHolder *self, Request request)
{
    g_autoptr(GError) error = NULL;
    gboolean done = command_run(self->app, AUDIENCE_OWNER, &request, NULL, &error);
    widget_report(self, error);
    return done;
}

static void act_open(GSimpleAction *action, GVariant *id, gpointer data)
{
    PageHolder *self = data;
    const char *hex = g_variant_get_string(id, NULL);
    Hash wanted;
    if (!hex_decode(hex, &wanted, sizeof wanted) ||
        !run(self, (Request){"tournament recall", {hex}}))
        return;
    open_tournament(self, wanted);
    widget_activate_action(self, "win.page", "s", "tournament");
}

static void act_join(GSimpleAction *action, GVariant *id, gpointer data)
{
    PageHolder *self = data;
    g_autoptr(Pool) pool = pool_new(self->app, AUDIENCE_OWNER);
    Hash wanted;
    if (hex_decode(g_variant_get_string(id, NULL), &wanted, sizeof wanted) &&
        run(self, tournament_join_request(pool, &wanted)))
        act_open(action, id, self);
}

static void act_close(GSimpleAction *action, GVariant *unused, gpointer data)
{
    PageHolder *self = data;
    open_tournament(self, (Hash){0});
    update(self);
}

static void act_past(GSimpleAction *action, GVariant *unused, gpointer data)
{
    PageHolder *self = data;
    g_autoptr(Pool) pool = pool_new(self->app, AUDIENCE_OWNER);
    tournament_menu_open(self->menu, tournament_menu_past(pool));
}

static void act_ask(GSimpleAction *action, GVariant *step, gpointer data)
{
    PageHolder *self = data;
    g_autofree const char **words = g_variant_get_strv(step, NULL);
    if (is_open(self))
        tournament_page_ask(page_of(self), words);
}

static void act_decide(GSimpleAction *action, GVariant *game_number, gpointer data)
{
    PageHolder *self = data;
    if (is_open(self))
        tournament_page_decide(page_of(self), g_variant_get_uint32(game_number));
}

static void act_rename(GSimpleAction *action, GVariant *player_and_name, gpointer data)
{
    PageHolder *self = data;
    gsize count;
    g_autofree const char **words = g_variant_get_strv(player_and_name, &count);
    if (is_open(self) && count >= 2)
        tournament_page_rename(page_of(self), words[0], words[1]);
}

static void act_export(GSimpleAction *action, GVariant *format, gpointer data)
{
    PageHolder *self = data;
    g_autoptr(Pool) pool = pool_new(self->app, AUDIENCE_OWNER);
    g_autoptr(GError) error = NULL;
    const TournamentExport *file =
        tournament_export(pool, &self->id, g_variant_get_string(format, NULL), &error);
    widget_report(self, error);
    if (!file)
        return;
    g_autoptr(GBytes) bytes = g_bytes_new(file->text, strlen(file->text));
    g_autofree char *name = chooser_file_name(file->name, file->extension);
    chooser_save(self->window, file->title, name, bytes);
}

static void act_wall(GSimpleAction *action, GVariant *unused, gpointer data)
{
    PageHolder *self = data;
    if (!is_open(self))
        return;
    if (self->wall && wall_shows(PARLOUR_WALL(self->wall), &self->id)) {
        gtk_window_present_with_time(GTK_WINDOW(self->wall), gtk_get_current_event_time());
        return;
    }
    g_clear_pointer(&self->wall, gtk_widget_destroy);
    self->wall = wall_open(self->window, self->app, &self->id);
    g_signal_connect(self->wall, "destroy", G_CALLBACK(gtk_widget_destroyed), &self->wall);
}

static const GActionEntry entries[] = {
    {"open", act_open, "s"},      {"join", act_join, "s"},     {"past", act_past},
    {"close", act_close},         {"ask", act_ask, "as"},      {"decide", act_decide, "u"},
    {"rename", act_rename, "as"}, {"export", act_export, "s"}, {"wall", act_wall},
};

static void page_holder_map(GtkWidget *widget)
{
    page_of(PARLOUR_PAGE_HOLDER(widget));
    GTK_WIDGET_CLASS(page_holder_parent_class)->map(widget);
}

static void page_holder_destroy(GtkWidget *widget)
{
    g_clear_pointer(&PARLOUR_PAGE_HOLDER(widget)->wall, gtk_widget_destroy);
    GTK_WIDGET_CLASS(page_holder_parent_class)->destroy(widget);
}

static void page_holder_class_init(PageHolderClass *klass)
{
    GTK_WIDGET_CLASS(klass)->map = page_holder_map;
    GTK_WIDGET_CLASS(klass)->destroy = page_holder_destroy;
}

static void page_holder_init(PageHolder *self)
{
}

void tournament_actions_install(GtkWindow *window, GtkStack *pages, GtkWidget *menu, App *app)
{
    PageHolder *self = g_object_new(PARLOUR_TYPE_PAGE_HOLDER, NULL);
    self->window = window;
    self->menu = menu;
    self->app = app;
    gtk_stack_add_titled(pages, GTK_WIDGET(self), "tournament", C_("page", "Tournament"));
    actions_add_group(window, "tournament", entries, G_N_ELEMENTS(entries), self);
    widget_follow(self, app, update);
}
