#include "ui/gtk/study/panel/review-box.h"

#include "ui/gtk/study/panel/graph.h"
#include "ui/gtk/study/panel/sign.h"

#include <glib/gi18n.h>

struct _ReviewBox {
    GtkBox parent;
    GtkWidget *start, *waiting, *tallies;
    GtkLabel *barred;
    GtkProgressBar *progress;
    GtkOrientable *columns[2];
    GtkWidget *counts[2 * FAULT_TALLIES]; /* Black's, and then White's */
    Graph *graph;
    int kinds[2 * FAULT_TALLIES];
    guint serial; /* of the review, at the last update */
};

G_DEFINE_FINAL_TYPE(ReviewBox, review_box, GTK_TYPE_BOX)

static Colour player_at(int place)
{
    return place < FAULT_TALLIES ? COLOUR_BLACK : COLOUR_WHITE;
}

static void on_count(ReviewBox *self, GtkWidget *button)
{
    for (int i = 0; i < 2 * FAULT_TALLIES; i++)
        if (button == self->counts[i])
            study_send_numbers(self, "seek", (int)player_at(i), self->kinds[i]);
}

static void show_count(ReviewBox *self, int place, const FaultTally *tally, gboolean roomy)
{
    GtkWidget *button = self->counts[place];
    self->kinds[place] = tally->kind;
    g_autofree char *number = g_strdup_printf("%u", tally->count);
    g_autofree char *badge = sign_markup(tally->sign);
    g_autofree char *text = g_markup_escape_text(roomy ? tally->words : number, -1);
    g_autofree char *markup = g_strjoin(roomy ? "\t" : " ", badge, text, NULL);

    GtkLabel *label = GTK_LABEL(gtk_bin_get_child(GTK_BIN(button)));
    if (g_strcmp0(gtk_label_get_label(label), markup) != 0)
        gtk_label_set_markup(label, markup);
    widget_set_spoken_name(button, tally->name);
    widget_set_tooltip(button, tally->name);
    gtk_widget_set_sensitive(button, tally->count > 0);
}

static void update_progress(ReviewBox *self, const ReviewView *view)
{
    gboolean waiting = view->progress >= 0;
    if (gtk_widget_get_mapped(self->waiting) && self->serial != view->serial)
        widget_announce(self, _("The review is ready"));
    self->serial = view->serial;
    gtk_widget_set_visible(self->waiting, waiting);
    if (waiting && gtk_progress_bar_get_fraction(self->progress) != view->progress)
        gtk_progress_bar_set_fraction(self->progress, view->progress);
}

void review_box_update(ReviewBox *self, const Study *study, const ReviewView *view, Headroom room)
{
    static const int graph_heights[] = {
        [HEADROOM_TIGHT] = 48, [HEADROOM_FAIR] = 96, [HEADROOM_AMPLE] = 130};
    gboolean roomy = room == HEADROOM_AMPLE;
    gtk_widget_set_visible(GTK_WIDGET(self), view->shown);
    gtk_widget_set_visible(self->start, view->offered);
    gtk_widget_set_visible(self->tallies, view->counted);
    gtk_widget_set_visible(GTK_WIDGET(self->graph), view->reviewed);
    label_show(self->barred, view->barred);
    update_progress(self, view);

    gtk_widget_set_size_request(GTK_WIDGET(self->graph), -1, graph_heights[room]);
    graph_update(self->graph, study, view);
    for (int i = 0; i < 2; i++)
        gtk_orientable_set_orientation(self->columns[i], roomy ? GTK_ORIENTATION_VERTICAL
                                                               : GTK_ORIENTATION_HORIZONTAL);
    for (int i = 0; view->counted && i < 2 * FAULT_TALLIES; i++)
        show_count(self, i, &view->tallies[player_at(i)][i % FAULT_TALLIES], roomy);
}

static void add_tallies(ReviewBox *self)
{
    self->tallies = g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, "spacing", 6, NULL);
    widget_set_class(self->tallies, "tallies", TRUE);
    for (int i = 0; i < 2; i++) {
        self->columns[i] = g_object_new(GTK_TYPE_BOX, "visible", TRUE, "homogeneous", TRUE, NULL);
        gtk_container_add(GTK_CONTAINER(self->tallies), GTK_WIDGET(self->columns[i]));
    }
    for (int i = 0; i < 2 * FAULT_TALLIES; i++) {
        GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "visible", TRUE, "xalign", 0.0, NULL);
        self->counts[i] = g_object_new(GTK_TYPE_BUTTON, "visible", TRUE, "child", label, "relief",
                                       GTK_RELIEF_NONE, "focus-on-click", FALSE, NULL);
        g_signal_connect_swapped(self->counts[i], "clicked", G_CALLBACK(on_count), self);
        gtk_container_add(GTK_CONTAINER(self->columns[player_at(i)]), self->counts[i]);
    }
    gtk_container_add(GTK_CONTAINER(self), self->tallies);
}

static void review_box_class_init(ReviewBoxClass *klass)
{
}

static void review_box_init(ReviewBox *self)
{
    self->start = action_button("review");
    self->barred =
        g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, "xalign", 0.0, "max-width-chars", 1, NULL);
    widget_set_class(self->barred, "detail", TRUE);

    self->progress = g_object_new(GTK_TYPE_PROGRESS_BAR, "visible", TRUE, "show-text", TRUE, "text",
                                  _("Reviewing…"), "valign", GTK_ALIGN_CENTER, NULL);
    widget_set_spoken_name(self->progress, _("Reviewing…"));
    self->waiting = g_object_new(GTK_TYPE_BOX, "spacing", 8, NULL);
    gtk_box_pack_start(GTK_BOX(self->waiting), GTK_WIDGET(self->progress), TRUE, TRUE, 0);
    gtk_container_add(GTK_CONTAINER(self->waiting), action_button("cancel-review"));

    gtk_container_add(GTK_CONTAINER(self), self->start);
    gtk_container_add(GTK_CONTAINER(self), GTK_WIDGET(self->barred));
    gtk_container_add(GTK_CONTAINER(self), self->waiting);
    add_tallies(self);
}

ReviewBox *review_box_new(void)
{
    ReviewBox *self = g_object_new(PARLOUR_TYPE_REVIEW_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                   "spacing", 4, NULL);
    self->graph = graph_new();
    gtk_container_add(GTK_CONTAINER(self), GTK_WIDGET(self->graph));
    return self;
}
