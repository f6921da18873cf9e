#include "ui/gtk/study/panel/move-card.h"

#include "src/view/play/guide.h"

enum { NUMBERS_IN_A_ROW = 10, WORDS_IN_A_ROW = 2 };

static const char *const buttons[] = {
    "better",        "keep",          "undo",   "back", "ask-again",   "refute",
    "black-puzzles", "white-puzzles", "reveal", "skip", "next-puzzle", "stop-puzzles",
};

/* Beside the title. No icon is widely known for a comment, so that has a word. */
static const struct {
    const char *action, *icon;
} tools[] = {{"promote", "go-up-symbolic"}, {"delete", "user-trash-symbolic"}, {"comment"}};

struct _MoveCard {
    GtkBox parent;
    GtkLabel *title, *detail;
    GtkGrid *grid;
    GtkWidget *row, *buttons[G_N_ELEMENTS(buttons)], *tools[G_N_ELEMENTS(tools)];
    char *choices; /* those in the grid, as one text */
    gboolean choice_is_due;
    char *spoken;
};

G_DEFINE_FINAL_TYPE(MoveCard, move_card, GTK_TYPE_BOX)

static void add_choice(MoveCard *self, const Button *choice, guint index, guint columns)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", choice->label, "ellipsize",
                                    columns == WORDS_IN_A_ROW ? PANGO_ELLIPSIZE_END : 0, NULL);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", label, "hexpand", TRUE,
                                     "focus-on-click", FALSE, NULL);
    gtk_actionable_set_action_target_value(GTK_ACTIONABLE(button),
                                           g_variant_new_strv(choice->request.arguments, 1));
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), choice->request.name);
    gtk_grid_attach(self->grid, button, (int)(index % columns), (int)(index / columns), 1, 1);
    gtk_widget_show_all(button);
}

static void update_choices(MoveCard *self, const MoveCardView *view)
{
    g_autoptr(GString) choices = g_string_new(NULL);
    for (guint i = 0; i < view->choice_count; i++)
        g_string_append_printf(choices, "%s %s\n", view->choices[i].request.arguments[0],
                               view->choices[i].label);
    self->choice_is_due = view->choice_is_due;
    if (g_strcmp0(choices->str, self->choices) == 0)
        return;
    g_free(self->choices);
    self->choices = g_strdup(choices->str);

    g_autoptr(GList) old = gtk_container_get_children(GTK_CONTAINER(self->grid));
    for (GList *item = old; item; item = item->next)
        gtk_widget_destroy(item->data);
    for (guint i = 0; i < view->choice_count; i++)
        add_choice(self, &view->choices[i], i,
                   view->choices_are_numbers ? NUMBERS_IN_A_ROW : WORDS_IN_A_ROW);
    gtk_widget_set_visible(GTK_WIDGET(self->grid), view->choice_count > 0);
}

static void update_buttons(MoveCard *self)
{
    gboolean any = FALSE;
    for (gsize i = 0; i < G_N_ELEMENTS(buttons); i++)
        any |= action_show_if_possible(self->buttons[i]);
    gtk_widget_set_visible(self->row, any);
    for (gsize i = 0; i < G_N_ELEMENTS(tools); i++)
        action_show_if_possible(self->tools[i]);
}

static void speak(MoveCard *self, const MoveCardView *view)
{
    g_autofree char *text = g_strjoin("\n", view->title, view->detail, NULL);
    if (g_strcmp0(text, self->spoken) == 0)
        return;
    if (gtk_widget_get_mapped(GTK_WIDGET(self))) {
        widget_announce(self, text);
        widget_announce(self, view->turnover);
        widget_announce(self, view->comment);
    }
    g_free(self->spoken);
    self->spoken = g_steal_pointer(&text);
}

void move_card_update(MoveCard *self, const MoveCardView *view)
{
    label_set(self->title, view->title);
    label_set(self->detail, view->detail);
    update_choices(self, view);
    update_buttons(self);
    widget_set_class(self, "solved", view->solved);
    widget_set_class(self, "caution", view->caution);
    widget_set_class(self, "aside", view->aside);
    speak(self, view);
}

gboolean move_card_focus_choices(MoveCard *self)
{
    if (self->choice_is_due)
        gtk_widget_grab_focus(gtk_grid_get_child_at(self->grid, 0, 0));
    return self->choice_is_due;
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
    g_free(PARLOUR_MOVE_CARD(object)->choices);
    g_free(PARLOUR_MOVE_CARD(object)->spoken);
    G_OBJECT_CLASS(move_card_parent_class)->finalize(object);
}

static void move_card_class_init(MoveCardClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = move_card_finalize;
}

static void move_card_init(MoveCard *self)
{
    self->title = g_object_new(GTK_TYPE_LABEL, "visible", TRUE, "xalign", 0.0, "wrap", TRUE,
                               "max-width-chars", 1, NULL);
    self->detail = g_object_new(GTK_TYPE_LABEL, "visible", TRUE, "xalign", 0.0, "wrap", TRUE,
                                "max-width-chars", 1, NULL);
    self->grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 2, "row-spacing", 2, "margin-top", 2,
                              "column-homogeneous", TRUE, NULL);
    self->row = g_object_new(GTK_TYPE_BOX, "spacing", 4, "margin-top", 2, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(buttons); i++) {
        self->buttons[i] = action_button(buttons[i]);
        gtk_box_pack_start(GTK_BOX(self->row), self->buttons[i], TRUE, TRUE, 0);
    }
    widget_set_class(self->title, "title", TRUE);
    widget_set_class(self->detail, "comment", TRUE);
    widget_set_class(self, "card", TRUE);
    GtkBox *heading = g_object_new(GTK_TYPE_BOX, "visible", TRUE, NULL);
    gtk_box_pack_start(heading, GTK_WIDGET(self->title), TRUE, TRUE, 0);
    for (gsize i = 0; i < G_N_ELEMENTS(tools); i++) {
        self->tools[i] = tools[i].icon ? action_icon(tools[i].action, tools[i].icon)
                                       : action_button(tools[i].action);
        widget_set_class(self->tools[i], "tool", TRUE);
        g_object_set(self->tools[i], "relief", GTK_RELIEF_NONE, "valign", GTK_ALIGN_START, NULL);
        gtk_container_add(GTK_CONTAINER(heading), self->tools[i]);
    }
    gtk_container_add(GTK_CONTAINER(self), GTK_WIDGET(heading));
    gtk_container_add(GTK_CONTAINER(self), GTK_WIDGET(self->detail));
    gtk_box_pack_end(GTK_BOX(self), self->row, FALSE, FALSE, 0);
    gtk_box_pack_end(GTK_BOX(self), GTK_WIDGET(self->grid), FALSE, FALSE, 0);
}

MoveCard *move_card_new(void)
{
    return g_object_new(PARLOUR_TYPE_MOVE_CARD, "visible", TRUE, "orientation",
                        GTK_ORIENTATION_VERTICAL, "spacing", 2, NULL);
}
