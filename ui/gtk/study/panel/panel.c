#include "ui/gtk/study/panel/panel.h"

#include "ui/gtk/play/seat-card.h"
#include "ui/gtk/study/panel/move-sheet.h"

enum { SHORT_RESULT = 18 }; /* characters */

struct _Panel {
    GtkBox parent;
    SeatCard *seats[2];
    GtkWidget *facts, *tools, *puzzles, *find, *deepen;
    GtkLabel *result, *about;
    ReviewBox *review;
    MoveSheet *moves;
    MoveCard *card;
    CommentBox *comment;
};

G_DEFINE_FINAL_TYPE(Panel, panel, GTK_TYPE_BOX)

/* The result is never shortened. It has a line to itself if the rest would get too little. */
static void update_facts(Panel *self, const StudyView *view, gboolean roomy)
{
    const char *result = view->panel->result, *about = view->panel->about;
    gboolean stacked = roomy || (result && g_utf8_strlen(result, -1) > SHORT_RESULT);
    label_show(self->result, result);
    label_set(self->about, about);
    widget_set_tooltip(self->about, about);
    gtk_label_set_line_wrap(self->result, stacked);
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self->facts),
                                   stacked ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
    gtk_box_set_spacing(GTK_BOX(self->facts), stacked ? 0 : 8);

    for (Colour colour = COLOUR_BLACK; colour <= COLOUR_WHITE; colour++)
        seat_card_show(self->seats[colour], &view->board->position, colour,
                       view->panel->names[colour]);
}

void panel_update(Panel *self, const Study *study, const StudyView *view, Headroom room)
{
    const PanelView *panel = view->panel;
    gtk_box_set_spacing(GTK_BOX(self), room == HEADROOM_TIGHT ? 4 : 8);
    update_facts(self, view, room == HEADROOM_AMPLE);
    review_box_update(self->review, study, &panel->review, room);
    move_card_update(self->card, &panel->card);
    move_sheet_update(self->moves, study, view);
    comment_box_update(self->comment, view, room);
    gtk_widget_set_visible(self->tools, view->mode == STUDY_REPLAYING);
    gtk_widget_set_visible(self->puzzles, panel->review.reviewed);
    gtk_widget_set_visible(self->deepen, panel->review.reviewed);
    gtk_widget_set_visible(self->find, panel->can_find_wins);
}

MoveCard *panel_card(Panel *self)
{
    return self->card;
}

CommentBox *panel_comment(Panel *self)
{
    return self->comment;
}

static void panel_grab_focus(GtkWidget *widget)
{
    gtk_widget_grab_focus(GTK_WIDGET(PARLOUR_PANEL(widget)->moves));
}

static void panel_class_init(PanelClass *klass)
{
    GTK_WIDGET_CLASS(klass)->grab_focus = panel_grab_focus;
}

static GtkLabel *add_fact(Panel *self, const char *style)
{
    GtkLabel *label = g_object_new(GTK_TYPE_LABEL, "visible", TRUE, "xalign", 0.0, NULL);
    widget_set_class(label, style, TRUE);
    gtk_container_add(GTK_CONTAINER(self->facts), GTK_WIDGET(label));
    return label;
}

static void panel_init(Panel *self)
{
    self->facts = g_object_new(GTK_TYPE_BOX, "visible", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
    self->result = add_fact(self, "title");
    self->about = add_fact(self, "detail");
    gtk_label_set_ellipsize(self->about, PANGO_ELLIPSIZE_END);

    GtkBox *tools = g_object_new(GTK_TYPE_BOX, "visible", TRUE, "spacing", 4, NULL);
    self->tools = GTK_WIDGET(tools);
    self->puzzles = action_button("puzzles");
    self->find = action_icon("find", "edit-find-symbolic");
    gtk_box_pack_start(tools, self->puzzles, TRUE, TRUE, 0);
    gtk_box_pack_start(tools, action_button("play-on"), TRUE, TRUE, 0);
    self->deepen = action_icon("deepen", "view-refresh-symbolic");
    gtk_container_add(GTK_CONTAINER(tools), self->deepen);
    gtk_container_add(GTK_CONTAINER(tools), self->find);
    gtk_container_add(GTK_CONTAINER(tools), action_icon("edit", "document-edit-symbolic"));
}

Panel *panel_new(void)
{
    Panel *self = g_object_new(PARLOUR_TYPE_PANEL, "orientation", GTK_ORIENTATION_VERTICAL,
                               "spacing", 4, NULL);
    self->review = review_box_new();
    self->moves = move_sheet_new();
    self->card = move_card_new();
    self->comment = comment_box_new();
    GtkContainer *seats =
        g_object_new(GTK_TYPE_BOX, "visible", TRUE, "homogeneous", TRUE, "spacing", 6, NULL);
    for (int i = 0; i < 2; i++) {
        self->seats[i] = g_object_new(PARLOUR_TYPE_SEAT_CARD, NULL);
        gtk_container_add(seats, GTK_WIDGET(self->seats[i]));
    }
    GtkBox *heading = g_object_new(GTK_TYPE_BOX, "visible", TRUE, "spacing", 2, NULL);
    GtkWidget *more = action_icon("facts", "view-more-symbolic");
    g_object_set(more, "relief", GTK_RELIEF_NONE, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_box_pack_start(heading, self->facts, TRUE, TRUE, 0);
    gtk_container_add(GTK_CONTAINER(heading), more);
    gpointer parts[] = {heading,    seats,         self->review, self->moves,
                        self->card, self->comment, self->tools};
    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++)
        gtk_container_add(GTK_CONTAINER(self), parts[i]);
    return self;
}
