#include "ui/study/panel.h"

#include "src/common/text.h"
#include "ui/files/summary.h"
#include "ui/seat-card.h"
#include "ui/study/coach.h"
#include "ui/study/move-sheet.h"

#include <glib/gi18n.h>

struct _Panel {
    GtkBox parent;
    SeatCard *seats[2];
    GtkWidget *facts, *tools, *puzzles, *find;
    GtkLabel *result, *about;
    ReviewBox *review;
    MoveSheet *moves;
    Note *note;
    Study *study;
};

G_DEFINE_FINAL_TYPE(Panel, panel, GTK_TYPE_BOX)

static void update_facts(Panel *self, gboolean roomy)
{
    const Trail *trail = &self->study->trail;
    const SavedGame *game = trail->set_up ? trail->variation : trail->game;
    g_autofree char *result = trail->set_up ? NULL : summary_result(game, COLOUR_NONE);
    g_autofree char *setting = summary_setting(game);
    g_autofree char *event = text_clean(game->facts.event);
    g_autoptr(GString) about = g_string_new(setting);
    phrase_add(about, event);
    label_show(self->result, result);
    label_set(self->about, about->str);
    widget_set_tooltip(self->about, about->str);
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self->facts),
                                   roomy ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
    gtk_box_set_spacing(GTK_BOX(self->facts), roomy ? 0 : 8);

    for (Colour colour = COLOUR_BLACK; colour <= COLOUR_WHITE; colour++) {
        g_autofree char *name = summary_name(trail_line(trail), colour);
        seat_card_show(self->seats[colour], &trail->position, colour, name);
    }
}

void panel_update(Panel *self, Headroom room)
{
    const Study *study = self->study;
    gtk_box_set_spacing(GTK_BOX(self), room == HEADROOM_TIGHT ? 4 : 8);
    update_facts(self, room == HEADROOM_AMPLE);
    review_box_update(self->review, room);
    note_update(self->note);
    move_sheet_update(self->moves);
    gtk_widget_set_visible(self->tools, study->puzzles.stage == PUZZLES_OFF);
    gtk_widget_set_visible(self->puzzles, coach_review(study) != NULL);
    gtk_widget_set_visible(self->find, !study->trail.position.game->counts_stones);
}

Note *panel_note(Panel *self)
{
    return self->note;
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
    GtkLabel *label = g_object_new(GTK_TYPE_LABEL, "visible", TRUE, "xalign", 0.0, "ellipsize",
                                   PANGO_ELLIPSIZE_END, NULL);
    widget_set_class(label, style, TRUE);
    gtk_container_add(GTK_CONTAINER(self->facts), GTK_WIDGET(label));
    return label;
}

static void panel_init(Panel *self)
{
    self->facts = g_object_new(GTK_TYPE_BOX, "visible", TRUE, NULL);
    self->result = add_fact(self, "title");
    self->about = add_fact(self, "detail");

    GtkBox *tools = g_object_new(GTK_TYPE_BOX, "visible", TRUE, "spacing", 4, NULL);
    self->tools = GTK_WIDGET(tools);
    self->puzzles = command_button("puzzles", _("Try Again"));
    self->find = command_icon("find", _("Find a Winning Line"), "edit-find-symbolic");
    widget_set_class(self->puzzles, "accent", TRUE);
    gtk_box_pack_start(tools, self->puzzles, TRUE, TRUE, 0);
    gtk_box_pack_start(tools, command_button("play-on", _("Play On…")), TRUE, TRUE, 0);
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
    self->note = note_new(study);
    GtkContainer *seats =
        g_object_new(GTK_TYPE_BOX, "visible", TRUE, "homogeneous", TRUE, "spacing", 6, NULL);
    for (int i = 0; i < 2; i++) {
        self->seats[i] = g_object_new(PARLOUR_TYPE_SEAT_CARD, NULL);
        gtk_container_add(seats, GTK_WIDGET(self->seats[i]));
    }
    gpointer parts[] = {self->facts, seats, self->review, self->moves, self->note, self->tools};
    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++)
        gtk_container_add(GTK_CONTAINER(self), parts[i]);
    return self;
}
