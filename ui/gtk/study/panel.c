#include "ui/gtk/study/panel.h"

#include "src/view/library/summary.h"
#include "ui/gtk/play/seat-card.h"
#include "ui/gtk/study/coach.h"
#include "ui/gtk/study/facts.h"
#include "ui/gtk/study/move-sheet.h"

#include <glib/gi18n.h>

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
    Study *study;
};

G_DEFINE_FINAL_TYPE(Panel, panel, GTK_TYPE_BOX)

/* The result is never shortened. It has a line to itself if the rest would get too little. */
static void update_facts(Panel *self, gboolean roomy)
{
    const ReplayCursor *cursor = &self->study->cursor;
    const SavedGame *game = cursor->game;
    g_autofree char *result = self->study->set_up ? NULL : summary_result(game, COLOUR_NONE);
    g_autofree char *about = facts_in_brief(game);
    gboolean stacked = roomy || (result && g_utf8_strlen(result, -1) > SHORT_RESULT);
    label_show(self->result, result);
    label_set(self->about, about);
    widget_set_tooltip(self->about, about);
    gtk_label_set_line_wrap(self->result, stacked);
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self->facts),
                                   stacked ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
    gtk_box_set_spacing(GTK_BOX(self->facts), stacked ? 0 : 8);

    /* Names go by final colour, which a variation that swaps differently turns round. */
    gboolean turned =
        g_strcmp0(replay_cursor_line(cursor)->facts.names[0], game->facts.names[0]) != 0;
    for (Colour colour = COLOUR_BLACK; colour <= COLOUR_WHITE; colour++) {
        g_autofree char *name = summary_name(replay_cursor_line(cursor), colour);
        g_autofree char *rated = facts_rate(name, game, turned ? colour_other(colour) : colour);
        seat_card_show(self->seats[colour], &cursor->position, colour, rated);
    }
}

void panel_update(Panel *self, Headroom room)
{
    const Study *study = self->study;
    gtk_box_set_spacing(GTK_BOX(self), room == HEADROOM_TIGHT ? 4 : 8);
    update_facts(self, room == HEADROOM_AMPLE);
    review_box_update(self->review, room);
    move_card_update(self->card);
    move_sheet_update(self->moves);
    comment_box_update(self->comment, room);
    gtk_widget_set_visible(self->tools, study->puzzles.stage == PUZZLES_OFF);
    gtk_widget_set_visible(self->puzzles, coach_review(study) != NULL);
    gtk_widget_set_visible(self->deepen, coach_review(study) != NULL);
    gtk_widget_set_visible(self->find, !study->cursor.position.game->counts_stones);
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
    self->puzzles = command_button("puzzles", _("Try Again"));
    self->find = command_icon("find", _("Find a Winning Line"), "edit-find-symbolic");
    widget_set_class(self->puzzles, "accent", TRUE);
    gtk_box_pack_start(tools, self->puzzles, TRUE, TRUE, 0);
    gtk_box_pack_start(tools, command_button("play-on", _("Play On…")), TRUE, TRUE, 0);
    self->deepen = command_icon("deepen", _("Review More Deeply"), "view-refresh-symbolic");
    gtk_container_add(GTK_CONTAINER(tools), self->deepen);
    gtk_container_add(GTK_CONTAINER(tools), self->find);
    gtk_container_add(GTK_CONTAINER(tools),
                      command_icon("edit", _("Set Up a Position"), "document-edit-symbolic"));
}

Panel *panel_new(Study *study)
{
    Panel *self = g_object_new(PARLOUR_TYPE_PANEL, "orientation", GTK_ORIENTATION_VERTICAL,
                               "spacing", 4, NULL);
    self->study = study;
    self->review = review_box_new(study);
    self->moves = move_sheet_new(study);
    self->card = move_card_new(study);
    self->comment = comment_box_new(study);
    GtkContainer *seats =
        g_object_new(GTK_TYPE_BOX, "visible", TRUE, "homogeneous", TRUE, "spacing", 6, NULL);
    for (int i = 0; i < 2; i++) {
        self->seats[i] = g_object_new(PARLOUR_TYPE_SEAT_CARD, NULL);
        gtk_container_add(seats, GTK_WIDGET(self->seats[i]));
    }
    GtkBox *heading = g_object_new(GTK_TYPE_BOX, "visible", TRUE, "spacing", 2, NULL);
    GtkWidget *more = command_icon("facts", _("About This Game"), "view-more-symbolic");
    g_object_set(more, "relief", GTK_RELIEF_NONE, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_box_pack_start(heading, self->facts, TRUE, TRUE, 0);
    gtk_container_add(GTK_CONTAINER(heading), more);
    gpointer parts[] = {heading,    seats,         self->review, self->moves,
                        self->card, self->comment, self->tools};
    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++)
        gtk_container_add(GTK_CONTAINER(self), parts[i]);
    return self;
}
