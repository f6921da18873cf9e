#include "ui/gtk/study/editor.h"

#include "ui/gtk/study/narration.h"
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
    Study *study;
    const Game *game; /* whose sizes are listed */
    gboolean updating;
};

G_DEFINE_FINAL_TYPE(Editor, editor, GTK_TYPE_BOX)

static int size_at(const Game *game, int row)
{
    for (int size = game->min_size; size <= game->max_size; size++)
        if (game_has_size(game, size) && row-- == 0)
            return size;
    return 0;
}

/* Stones stay through a change of rules, and keep their place from the centre on a new size. */
static Position carry_over(const Position *old, const Game *game, int size)
{
    Position position = position_start(game, size);
    if (game->style != old->game->style)
        return position;
    int shift = size / 2 - old->size / 2;
    for (int point = 0; point < old->size * old->size; point++) {
        int row = point / old->size + shift, column = point % old->size + shift;
        if (row >= 0 && row < size && column >= 0 && column < size)
            position.cells[row * size + column] = old->cells[point];
    }
    position.turn = old->turn;
    return position;
}

static void on_board_changed(Editor *self, GtkComboBox *box)
{
    if (self->updating)
        return;
    Position old = study_position(self->study);
    const Game *game = game_at((gsize)gtk_combo_box_get_active(GTK_COMBO_BOX(self->games)));
    int size = game == old.game ? size_at(game, gtk_combo_box_get_active(box)) : game->size;
    Position position = carry_over(&old, game, size);
    study_draft(self->study, &position);
}

static void on_state_changed(Editor *self)
{
    if (self->updating)
        return;
    Position position = study_position(self->study);
    position.turn = choices_index(self->turn_choices);
    for (int i = 0; position.game->pairs_to_win && i < 2; i++)
        position.captures[i] = gtk_spin_button_get_value_as_int(self->captures[i]);
    study_draft(self->study, &position);
}

static void on_turn_toggled(Editor *self, GtkToggleButton *button)
{
    if (gtk_toggle_button_get_active(button))
        on_state_changed(self);
}

static void on_clear(Editor *self)
{
    Position position = position_empty(self->study->draft->game, self->study->draft->size);
    study_draft(self->study, &position);
}

static void on_reset(Editor *self)
{
    Position position = position_start(self->study->draft->game, self->study->draft->size);
    study_draft(self->study, &position);
}

static void on_export(Editor *self)
{
    widget_act(self, "file.menu", NULL);
}

void editor_choose_point(Editor *self, int point)
{
    static const char *const texts[] = {N_("%s, black"), N_("%s, white"), N_("%s, empty")};
    Position position = study_position(self->study);
    Colour stone = choices_index(self->stone_choices);
    position.cells[point] = position.cells[point] == stone ? COLOUR_NONE : stone;
    study_draft(self->study, &position);

    Token token = action_token(&position, (Action){ACTION_POINT, point});
    g_autofree char *text = g_strdup_printf(_(texts[position.cells[point]]), token.text);
    widget_announce(self, text);
}

void editor_next_stone(Editor *self)
{
    GtkWidget *next = self->stones[(choices_index(self->stone_choices) + 1) % (COLOUR_NONE + 1)];
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(next), TRUE);
    widget_announce(self, gtk_button_get_label(GTK_BUTTON(next)));
}

static void list_sizes(Editor *self, const Game *game)
{
    self->game = game;
    gtk_combo_box_text_remove_all(self->sizes);
    for (int row = 0; size_at(game, row); row++) {
        g_autofree char *text = g_strdup_printf("%d×%d", size_at(game, row), size_at(game, row));
        gtk_combo_box_text_append_text(self->sizes, text);
    }
    gtk_widget_set_sensitive(GTK_WIDGET(self->sizes), size_at(game, 1) != 0);
    gtk_widget_set_visible(self->capture_title, game->pairs_to_win > 0);
    gtk_widget_set_visible(GTK_WIDGET(self->capture_row), game->pairs_to_win > 0);
    for (int i = 0; i < 2; i++)
        gtk_spin_button_set_range(self->captures[i], 0, game->pairs_to_win);
}

void editor_update(Editor *self)
{
    Position position = study_position(self->study);
    self->updating = TRUE;
    if (position.game != self->game)
        list_sizes(self, position.game);
    gtk_combo_box_set_active_id(GTK_COMBO_BOX(self->games), position.game->name);
    for (int row = 0; size_at(position.game, row); row++)
        if (size_at(position.game, row) == position.size)
            gtk_combo_box_set_active(GTK_COMBO_BOX(self->sizes), row);
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->turns[position.turn]), TRUE);
    for (int i = 0; i < 2; i++)
        if (gtk_spin_button_get_value_as_int(self->captures[i]) != position.captures[i])
            gtk_spin_button_set_value(self->captures[i], position.captures[i]);
    self->updating = FALSE;

    g_autofree char *turn = narrate_turn(&position);
    g_autofree char *over = g_strdup_printf(_("The game is over here: %s."), turn);
    label_set(self->state, position.winner != WINNER_NONE
                               ? over
                               : _("Choose a point to put a stone there, or to take it away."));
    gtk_widget_set_visible(self->cancel, replay_cursor_line(&self->study->cursor) != NULL);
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

static GtkComboBoxText *add_list(Editor *self, const char *title)
{
    GtkComboBoxText *list = g_object_new(GTK_TYPE_COMBO_BOX_TEXT, "focus-on-click", FALSE, NULL);
    g_signal_connect_swapped(list, "changed", G_CALLBACK(on_board_changed), self);
    add_row(self, title, list);
    return list;
}

static void add_options(Editor *self)
{
    /* Translators: a kind of game, such as Reversi. */
    self->games = add_list(self, C_("kind of game", "Game"));
    for (gsize i = 0; game_at(i); i++)
        gtk_combo_box_text_append(self->games, game_at(i)->name, _(game_at(i)->title));
    self->sizes = add_list(self, _("Board size"));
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
        g_signal_connect_swapped(spin, "value-changed", G_CALLBACK(on_state_changed), self);
        gtk_container_add(GTK_CONTAINER(self->capture_row), spin);
    }
    self->stones[COLOUR_NONE] = choices_add(self->stone_choices, C_("editor", "Erase"), FALSE);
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
    self->cancel = command_button("drop-draft", _("Cancel"));
    GtkWidget *done = command_button("keep-draft", _("Try Moves"));
    widget_set_class(done, "accent", TRUE);
    add_options(self);

    gtk_container_add(GTK_CONTAINER(self), heading);
    gtk_container_add(GTK_CONTAINER(self), GTK_WIDGET(self->grid));
    add_pair(self, make_button(self, _("Empty Board"), G_CALLBACK(on_clear)),
             make_button(self, _("Usual Start"), G_CALLBACK(on_reset)));
    gtk_container_add(GTK_CONTAINER(self), GTK_WIDGET(self->state));
    add_pair(self, make_button(self, _("Copy or Save"), G_CALLBACK(on_export)),
             command_button("play-on", _("Play On…")));
    add_pair(self, self->cancel, done);
    gtk_widget_show_all(GTK_WIDGET(self));
}

Editor *editor_new(Study *study)
{
    Editor *self = g_object_new(PARLOUR_TYPE_EDITOR, "orientation", GTK_ORIENTATION_VERTICAL,
                                "spacing", 6, NULL);
    self->study = study;
    return self;
}
