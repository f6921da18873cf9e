#include "ui/gtk/study/move-card.h"

#include "src/view/play/guide.h"
#include "ui/gtk/shell/screen-reader.h"
#include "ui/gtk/study/narration.h"

#include <glib/gi18n.h>
#include <string.h>

enum { NUMBERS_IN_A_ROW = 10, WORDS_IN_A_ROW = 2 };

static const struct {
    const char *command, *label;
    gboolean suggested;
} buttons[] = {
    {"better", N_("Show the Better Line")},
    {"keep", N_("Keep This Line")},
    {"undo", N_("Undo")},
    {"back", N_("Leave This Line")},
    {"ask-again", N_("Try Another Move"), TRUE},
    {"refute", N_("Show Why")},
    {"black-puzzles", N_("Black")},
    {"white-puzzles", N_("White")},
    {"reveal", N_("Show the Answer")},
    {"skip", N_("Skip")},
    {"next-puzzle", N_("Next"), TRUE},
    {"stop-puzzles", N_("Stop")},
};

/* Beside the title. No icon is widely known for a comment, so that has a word. */
static const struct {
    const char *command, *label, *icon;
} tools[] = {
    {"promote", N_("Promote This Variation"), "go-up-symbolic"},
    {"delete", N_("Delete from This Move On"), "user-trash-symbolic"},
    {"comment", N_("Comment")},
};

struct _MoveCard {
    GtkBox parent;
    GtkLabel *title, *detail;
    GtkGrid *grid;
    GtkWidget *row, *buttons[G_N_ELEMENTS(buttons)], *tools[G_N_ELEMENTS(tools)];
    Study *study;
    GArray *choices; /* of Choice, as in the grid */
    char *spoken;
};

G_DEFINE_FINAL_TYPE(MoveCard, move_card, GTK_TYPE_BOX)

static void on_choice(MoveCard *self, GObject *button)
{
    guint index = GPOINTER_TO_UINT(g_object_get_data(button, "parlour-choice"));
    g_autoptr(GError) error = NULL;
    study_play(self->study, g_array_index(self->choices, Choice, index).action, &error);
    widget_report(self, error);
}

static void add_choice(MoveCard *self, guint index, guint columns)
{
    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "label", g_array_index(self->choices, Choice, index).label,
                     "ellipsize", columns == WORDS_IN_A_ROW ? PANGO_ELLIPSIZE_END : 0, NULL);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", label, "hexpand", TRUE,
                                     "focus-on-click", FALSE, NULL);
    g_object_set_data(G_OBJECT(button), "parlour-choice", GUINT_TO_POINTER(index));
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_choice), self);
    gtk_grid_attach(self->grid, button, (int)(index % columns), (int)(index / columns), 1, 1);
    gtk_widget_show_all(button);
}

static gboolean same_choices(const GArray *a, const GArray *b)
{
    return a->len == b->len && (!a->len || memcmp(a->data, b->data, a->len * sizeof(Choice)) == 0);
}

static void update_choices(MoveCard *self)
{
    const Position *position = &self->study->cursor.position;
    PuzzleStage stage = self->study->puzzles.stage;
    g_autoptr(GArray) choices = guide_choices(position);
    if (stage == PUZZLES_CHOOSING || stage == PUZZLES_FINISHED)
        g_array_set_size(choices, 0);
    if (same_choices(choices, self->choices))
        return;
    g_array_unref(self->choices);
    self->choices = g_steal_pointer(&choices);

    g_autoptr(GList) old = gtk_container_get_children(GTK_CONTAINER(self->grid));
    for (GList *item = old; item; item = item->next)
        gtk_widget_destroy(item->data);
    for (guint i = 0; i < self->choices->len; i++)
        add_choice(self, i,
                   position_phase(position) == PHASE_COUNT ? NUMBERS_IN_A_ROW : WORDS_IN_A_ROW);
    gtk_widget_set_visible(GTK_WIDGET(self->grid), self->choices->len > 0);
}

static void update_buttons(MoveCard *self)
{
    GActionGroup *group = gtk_widget_get_action_group(GTK_WIDGET(self), COMMAND_GROUP);
    gboolean any = FALSE;
    for (gsize i = 0; i < G_N_ELEMENTS(buttons); i++) {
        gboolean applies = g_action_group_get_action_enabled(group, buttons[i].command);
        gtk_widget_set_visible(self->buttons[i], applies);
        any |= applies;
    }
    gtk_widget_set_visible(self->row, any);
    for (gsize i = 0; i < G_N_ELEMENTS(tools); i++)
        gtk_widget_set_visible(self->tools[i],
                               g_action_group_get_action_enabled(group, tools[i].command));
}

static char *describe_last_turnover(const Study *study)
{
    const ReplayCursor *cursor = &study->cursor;
    if (cursor->ply == 0 || study->puzzles.stage != PUZZLES_OFF)
        return NULL;
    Position before = saved_game_position(replay_cursor_line(cursor), cursor->ply - 1);
    return describe_turnover(&before, &cursor->position);
}

static void speak(MoveCard *self, const Narration *narration)
{
    g_autofree char *text = g_strjoin("\n", narration->title, narration->detail, NULL);
    if (g_strcmp0(text, self->spoken) == 0)
        return;
    if (gtk_widget_get_mapped(GTK_WIDGET(self))) {
        g_autofree char *turnover = describe_last_turnover(self->study);
        widget_announce(self, text);
        widget_announce(self, turnover);
        if (self->study->puzzles.stage == PUZZLES_OFF)
            widget_announce(self,
                            notes_find(replay_cursor_notes(&self->study->cursor), NOTE_COMMENT));
    }
    g_free(self->spoken);
    self->spoken = g_steal_pointer(&text);
}

void move_card_update(MoveCard *self)
{
    const Study *study = self->study;
    g_auto(Narration) narration = narrate(study);
    label_set(self->title, narration.title);
    label_set(self->detail, narration.detail);
    update_choices(self);
    update_buttons(self);
    widget_set_class(self, "solved", study->puzzles.stage == PUZZLES_SOLVED);
    widget_set_class(self, "caution",
                     study->unsaved || (study->puzzles.stage != PUZZLES_OFF &&
                                        study->puzzles.outcome >= TRY_WRONG));
    widget_set_class(self, "aside", study->cursor.variation || study->puzzles.stage != PUZZLES_OFF);
    speak(self, &narration);
}

gboolean move_card_focus_choices(MoveCard *self)
{
    const Position *position = &self->study->cursor.position;
    Phase phase = position_phase(position);
    GtkWidget *first = gtk_grid_get_child_at(self->grid, 0, 0);
    if (!first || (phase != PHASE_CHOOSE && phase != PHASE_COUNT && !position_must_pass(position)))
        return FALSE;
    gtk_widget_grab_focus(first);
    return TRUE;
}

gboolean move_card_focus_buttons(MoveCard *self)
{
    for (gsize i = 0; i < G_N_ELEMENTS(buttons); i++) {
        if (gtk_widget_get_visible(self->buttons[i])) {
            gtk_widget_grab_focus(self->buttons[i]);
            return TRUE;
        }
    }
    return FALSE;
}

static void move_card_finalize(GObject *object)
{
    g_array_unref(PARLOUR_MOVE_CARD(object)->choices);
    g_free(PARLOUR_MOVE_CARD(object)->spoken);
    G_OBJECT_CLASS(move_card_parent_class)->finalize(object);
}

static void move_card_class_init(MoveCardClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = move_card_finalize;
}

static void move_card_init(MoveCard *self)
{
    self->choices = g_array_new(FALSE, FALSE, sizeof(Choice));
    self->title = g_object_new(GTK_TYPE_LABEL, "visible", TRUE, "xalign", 0.0, "wrap", TRUE,
                               "max-width-chars", 1, NULL);
    self->detail = g_object_new(GTK_TYPE_LABEL, "visible", TRUE, "xalign", 0.0, "wrap", TRUE,
                                "max-width-chars", 1, NULL);
    self->grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 2, "row-spacing", 2, "margin-top", 2,
                              "column-homogeneous", TRUE, NULL);
    self->row = g_object_new(GTK_TYPE_BOX, "spacing", 4, "margin-top", 2, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(buttons); i++) {
        self->buttons[i] = command_button(buttons[i].command, _(buttons[i].label));
        widget_set_class(self->buttons[i], "accent", buttons[i].suggested);
        gtk_box_pack_start(GTK_BOX(self->row), self->buttons[i], TRUE, TRUE, 0);
    }
    widget_set_class(self->title, "title", TRUE);
    widget_set_class(self->detail, "comment", TRUE);
    widget_set_class(self, "card", TRUE);
    GtkBox *heading = g_object_new(GTK_TYPE_BOX, "visible", TRUE, NULL);
    gtk_box_pack_start(heading, GTK_WIDGET(self->title), TRUE, TRUE, 0);
    for (gsize i = 0; i < G_N_ELEMENTS(tools); i++) {
        self->tools[i] = tools[i].icon
                             ? command_icon(tools[i].command, _(tools[i].label), tools[i].icon)
                             : command_button(tools[i].command, _(tools[i].label));
        widget_set_class(self->tools[i], "tool", TRUE);
        g_object_set(self->tools[i], "relief", GTK_RELIEF_NONE, "valign", GTK_ALIGN_START, NULL);
        gtk_container_add(GTK_CONTAINER(heading), self->tools[i]);
    }
    gtk_container_add(GTK_CONTAINER(self), GTK_WIDGET(heading));
    gtk_container_add(GTK_CONTAINER(self), GTK_WIDGET(self->detail));
    gtk_box_pack_end(GTK_BOX(self), self->row, FALSE, FALSE, 0);
    gtk_box_pack_end(GTK_BOX(self), GTK_WIDGET(self->grid), FALSE, FALSE, 0);
}

MoveCard *move_card_new(Study *study)
{
    MoveCard *self = g_object_new(PARLOUR_TYPE_MOVE_CARD, "visible", TRUE, "orientation",
                                  GTK_ORIENTATION_VERTICAL, "spacing", 2, NULL);
    self->study = study;
    return self;
}
