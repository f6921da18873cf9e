#include "ui/gtk/study/editor.h"

#include "src/view/study/words.h"
#include "ui/gtk/widgets/choices.h"

#include <glib/gi18n.h>

struct _Editor {
    GtkBox parent;
    GtkGrid *grid;
    int rows;
    GtkComboBoxText *games, *sizes;
    GtkBox *stone_choices, *turn_choices, *capture_row;
    GtkWidget *stones[COLOUR_NONE + 1], *turns[2], *capture_title, *cancel;
    GtkSpinButton *captures[2];
    GtkLabel *state;
    const Game *game; /* whose sizes are listed */
    gboolean updating;
};

G_DEFINE_FINAL_TYPE(Editor, editor, GTK_TYPE_BOX)

static void on_game_changed(Editor *self, GtkComboBox *box)
{
    if (!self->updating)
        study_send_text(self, "draft-game", gtk_combo_box_get_active_id(box));
}

static void on_size_changed(Editor *self, GtkComboBox *box)
{
    if (!self->updating)
        study_send_text(self, "draft-size", gtk_combo_box_get_active_id(box));
}

static void on_stone_toggled(Editor *self, GtkToggleButton *button)
{
    if (!self->updating && gtk_toggle_button_get_active(button))
        study_send_number(self, "draft-stone", choices_index(self->stone_choices));
}

static void on_turn_toggled(Editor *self, GtkToggleButton *button)
{
    if (!self->updating && gtk_toggle_button_get_active(button))
        study_send_number(self, "draft-turn", choices_index(self->turn_choices));
}

static void on_captures_changed(Editor *self, GtkSpinButton *spin)
{
    if (!self->updating)
        study_send_numbers(self, "draft-captures",
                           spin == self->captures[COLOUR_BLACK] ? COLOUR_BLACK : COLOUR_WHITE,
                           gtk_spin_button_get_value_as_int(spin));
}

static void on_export(Editor *self)
{
    widget_activate_action(self, "win.export-menu", NULL);
}

void editor_next_stone(Editor *self)
{
    GtkWidget *next = self->stones[(choices_index(self->stone_choices) + 1) % (COLOUR_NONE + 1)];
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(next), TRUE);
    widget_announce(self, gtk_button_get_label(GTK_BUTTON(next)));
}

static void list_sizes(Editor *self, const EditorView *view)
{
    self->game = view->game;
    gtk_combo_box_text_remove_all(self->sizes);
    for (guint i = 0; i < view->size_count; i++) {
        g_autofree char *id = g_strdup_printf("%d", view->sizes[i]);
        g_autofree char *text = g_strdup_printf("%s×%s", id, id);
        gtk_combo_box_text_append(self->sizes, id, text);
    }
    gtk_widget_set_sensitive(GTK_WIDGET(self->sizes), view->size_count > 1);
    gtk_widget_set_visible(self->capture_title, view->most_captures > 0);
    gtk_widget_set_visible(GTK_WIDGET(self->capture_row), view->most_captures > 0);
    for (int i = 0; i < 2; i++)
        gtk_spin_button_set_range(self->captures[i], 0, view->most_captures);
}

void editor_update(Editor *self, const EditorView *view)
{
    g_autofree char *size = g_strdup_printf("%d", view->size);
    self->updating = TRUE;
    if (view->game != self->game)
        list_sizes(self, view);
    gtk_combo_box_set_active_id(GTK_COMBO_BOX(self->games), view->game->name);
    gtk_combo_box_set_active_id(GTK_COMBO_BOX(self->sizes), size);
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->stones[view->stone]), TRUE);
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->turns[view->turn]), TRUE);
    for (int i = 0; i < 2; i++)
        if (gtk_spin_button_get_value_as_int(self->captures[i]) != view->captures[i])
            gtk_spin_button_set_value(self->captures[i], view->captures[i]);
    self->updating = FALSE;

    label_set(self->state, view->state);
    action_show_if_possible(self->cancel);
}

/* Returns the row's title. */
static GtkWidget *add_row(Editor *self, const char *title, gpointer control)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", title, "xalign", 0.0, NULL);
    widget_set_spoken_name(control, title);
    gtk_widget_set_hexpand(control, TRUE);
    gtk_grid_attach(self->grid, label, 0, self->rows, 1, 1);
    gtk_grid_attach(self->grid, control, 1, self->rows++, 1, 1);
    return label;
}

static GtkBox *add_choices(Editor *self, const char *title)
{
    GtkBox *choices = g_object_new(GTK_TYPE_BOX, NULL);
    widget_set_class(choices, "linked", TRUE);
    add_row(self, title, choices);
    return choices;
}

static GtkComboBoxText *add_list(Editor *self, const char *title, GCallback changed)
{
    GtkComboBoxText *list = g_object_new(GTK_TYPE_COMBO_BOX_TEXT, "focus-on-click", FALSE, NULL);
    g_signal_connect_swapped(list, "changed", changed, self);
    add_row(self, title, list);
    return list;
}

static void add_options(Editor *self)
{
    /* Translators: a kind of game, such as Reversi. */
    self->games = add_list(self, C_("kind of game", "Game"), G_CALLBACK(on_game_changed));
    for (gsize i = 0; game_at(i); i++)
        gtk_combo_box_text_append(self->games, game_at(i)->name, _(game_at(i)->title));
    self->sizes = add_list(self, _("Board size"), G_CALLBACK(on_size_changed));
    /* Translators: which stone a click puts on the board. */
    self->stone_choices = add_choices(self, C_("editor", "Stone"));
    self->turn_choices = add_choices(self, _("To move"));
    self->capture_row = g_object_new(GTK_TYPE_BOX, "spacing", 4, "homogeneous", TRUE, NULL);
    self->capture_title = add_row(self, _("Pairs taken"), self->capture_row);
    for (Colour colour = COLOUR_BLACK; colour <= COLOUR_WHITE; colour++) {
        const char *title = colour_title(colour);
        self->stones[colour] = choices_add(self->stone_choices, title, FALSE);
        self->turns[colour] = choices_add(self->turn_choices, title, FALSE);
        g_signal_connect_swapped(self->turns[colour], "toggled", G_CALLBACK(on_turn_toggled), self);

        GtkWidget *spin = gtk_spin_button_new_with_range(0, 1, 1);
        self->captures[colour] = GTK_SPIN_BUTTON(spin);
        widget_set_spoken_name(spin, title);
        widget_set_tooltip(spin, title);
        g_signal_connect_swapped(spin, "value-changed", G_CALLBACK(on_captures_changed), self);
        gtk_container_add(GTK_CONTAINER(self->capture_row), spin);
    }
    self->stones[COLOUR_NONE] = choices_add(self->stone_choices, C_("editor", "Erase"), FALSE);
    for (gsize i = 0; i < G_N_ELEMENTS(self->stones); i++)
        g_signal_connect_swapped(self->stones[i], "toggled", G_CALLBACK(on_stone_toggled), self);
}

static GtkWidget *make_button(Editor *self, const char *text, GCallback handler)
{
    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "label", text, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "child", label, "focus-on-click", FALSE, NULL);
    g_signal_connect_swapped(button, "clicked", handler, self);
    return button;
}

static void add_pair(Editor *self, GtkWidget *first, GtkWidget *second)
{
    GtkBox *row = g_object_new(GTK_TYPE_BOX, "spacing", 6, NULL);
    gtk_box_pack_start(row, first, TRUE, TRUE, 0);
    gtk_box_pack_start(row, second, TRUE, TRUE, 0);
    gtk_container_add(GTK_CONTAINER(self), GTK_WIDGET(row));
}

static void editor_class_init(EditorClass *klass)
{
}

static void editor_init(Editor *self)
{
    GtkWidget *heading = g_object_new(GTK_TYPE_LABEL, "label", _("Set Up a Position"), "xalign",
                                      0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    widget_set_class(heading, "heading", TRUE);
    self->grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 10, NULL);
    self->state = g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, "xalign", 0.0, "yalign", 0.0,
                               "max-width-chars", 1, "vexpand", TRUE, NULL);
    widget_set_class(self->state, "detail", TRUE);
    self->cancel = action_button("drop-draft");
    add_options(self);

    gtk_container_add(GTK_CONTAINER(self), heading);
    gtk_container_add(GTK_CONTAINER(self), GTK_WIDGET(self->grid));
    add_pair(self, action_button("draft-empty"), action_button("draft-usual"));
    gtk_container_add(GTK_CONTAINER(self), GTK_WIDGET(self->state));
    add_pair(self, make_button(self, _("Copy or Save"), G_CALLBACK(on_export)),
             action_button("play-on"));
    add_pair(self, self->cancel, action_button("keep-draft"));
    gtk_widget_show_all(GTK_WIDGET(self));
}

Editor *editor_new(void)
{
    return g_object_new(PARLOUR_TYPE_EDITOR, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6,
                        NULL);
}
