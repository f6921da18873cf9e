#include "ui/gtk/play/game-panel.h"

#include "src/view/play/panel.h"
#include "ui/gtk/play/move-list.h"
#include "ui/gtk/play/seat-card.h"
#include "ui/gtk/widgets/help-page.h"

struct _GamePanel {
    GtkBox parent;
    GtkLabel *game;
    GtkWidget *help;
    SeatCard *far, *near;
    MoveList *moves;
    GtkWidget *network_controls, *local_controls, *endings;
    GtkWidget *controls[CONTROL_COUNT];
    GtkToggleButton *keep_playing;
    App *app;
};

G_DEFINE_FINAL_TYPE(GamePanel, game_panel, GTK_TYPE_BOX)

static void on_keep_playing(GamePanel *self)
{
    gboolean on = gtk_toggle_button_get_active(self->keep_playing);
    widget_send(self, &(Request){"keep", {on ? "on" : "off"}});
}

static void update(gpointer widget)
{
    GamePanel *self = widget;
    g_autoptr(Pool) pool = pool_new(self->app, AUDIENCE_OWNER);
    const PlayPanel *panel = play_panel(pool);
    widget_update_when_stale(self, pool, update);
    if (!panel)
        return;
    label_set(self->game, panel->title);
    seat_card_set(self->near, &panel->near);
    seat_card_set(self->far, &panel->far);
    move_list_update(self->moves, self->app, panel->moment);

    for (Control control = 0; control < CONTROL_COUNT; control++)
        button_bind(self->controls[control], &panel->controls[control]);
    gtk_widget_set_visible(self->network_controls, panel->controls[CONTROL_RESIGN].label != NULL);
    gtk_widget_set_visible(self->local_controls, panel->controls[CONTROL_UNDO].label != NULL);
    gtk_widget_set_visible(self->endings, panel->controls[CONTROL_QUIT].label != NULL);

    g_signal_handlers_block_by_func(self->keep_playing, on_keep_playing, self);
    gtk_toggle_button_set_active(self->keep_playing, panel->keep_playing);
    g_signal_handlers_unblock_by_func(self->keep_playing, on_keep_playing, self);
    gtk_widget_set_visible(GTK_WIDGET(self->keep_playing), panel->offers_keep_playing);
}

void game_panel_show_help(GamePanel *self)
{
    g_autoptr(Pool) pool = pool_new(self->app, AUDIENCE_OWNER);
    const PlayPanel *panel = play_panel(pool);
    if (panel)
        help_popover_open(self->help, &panel->terms);
}

static void game_panel_class_init(GamePanelClass *klass)
{
    static const char *const ids[CONTROL_COUNT] = {
        [CONTROL_TAKEBACK] = "takeback",
        [CONTROL_ABORT] = "abort",
        [CONTROL_OFFER_DRAW] = "offer_draw",
        [CONTROL_RESIGN] = "resign",
        [CONTROL_LINE] = "line",
        [CONTROL_HINT] = "hint",
        [CONTROL_UNDO] = "undo",
        [CONTROL_RESTART] = "restart",
        [CONTROL_LOCAL_DRAW] = "local_draw",
        [CONTROL_LOCAL_RESIGN] = "local_resign",
        [CONTROL_QUIT] = "quit",
    };
    g_type_ensure(PARLOUR_TYPE_SEAT_CARD);
    g_type_ensure(PARLOUR_TYPE_MOVE_LIST);
    USE_TEMPLATE("play/game-panel.ui");
    BIND_CHILD(GamePanel, game);
    BIND_CHILD(GamePanel, help);
    BIND_CHILD(GamePanel, far);
    BIND_CHILD(GamePanel, near);
    BIND_CHILD(GamePanel, moves);
    BIND_CHILD(GamePanel, network_controls);
    BIND_CHILD(GamePanel, local_controls);
    BIND_CHILD(GamePanel, endings);
    BIND_CHILD(GamePanel, keep_playing);
    for (Control control = 0; control < CONTROL_COUNT; control++)
        gtk_widget_class_bind_template_child_full(
            GTK_WIDGET_CLASS(klass), ids[control], FALSE,
            (gssize)(offsetof(GamePanel, controls) + control * sizeof(GtkWidget *)));
    BIND_CALLBACK(game_panel_show_help);
    BIND_CALLBACK(on_keep_playing);
}

static void game_panel_init(GamePanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *game_panel_new(App *app)
{
    GamePanel *self = g_object_new(PARLOUR_TYPE_GAME_PANEL, NULL);
    self->app = app;
    widget_follow(self, app, update);
    return GTK_WIDGET(self);
}
