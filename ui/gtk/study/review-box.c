#include "ui/gtk/study/review-box.h"

#include "ui/gtk/study/coach.h"
#include "ui/gtk/study/graph.h"
#include "ui/gtk/study/narration.h"

#include <glib/gi18n.h>

enum { KINDS = FAULT_MISSED_WIN - VERDICT_INACCURACY + 1 };

struct _ReviewBox {
    GtkBox parent;
    GtkWidget *start, *waiting, *tallies;
    GtkLabel *barred;
    GtkProgressBar *progress;
    GtkOrientable *columns[2];
    GtkWidget *counts[2 * KINDS]; /* Black's, and then White's */
    Graph *graph;
    Study *study;
    guint reviews; /* the study's, at the last update */
};

G_DEFINE_FINAL_TYPE(ReviewBox, review_box, GTK_TYPE_BOX)

static Colour player_at(int place)
{
    return place < KINDS ? COLOUR_BLACK : COLOUR_WHITE;
}

static int kind_at(int place)
{
    return VERDICT_INACCURACY + place % KINDS;
}

static void on_count(ReviewBox *self, GtkWidget *button)
{
    for (int i = 0; i < 2 * KINDS; i++)
        if (button == self->counts[i])
            coach_seek(self->study, player_at(i), kind_at(i), 1);
}

static char *count_in_words(int kind, guint count)
{
    switch (kind) {
    case VERDICT_INACCURACY:
        return g_strdup_printf(ngettext("%u inaccuracy", "%u inaccuracies", count), count);
    case VERDICT_MISTAKE:
        return g_strdup_printf(ngettext("%u mistake", "%u mistakes", count), count);
    case VERDICT_BLUNDER:
        return g_strdup_printf(ngettext("%u blunder", "%u blunders", count), count);
    default:
        return g_strdup_printf(ngettext("%u missed win", "%u missed wins", count), count);
    }
}

static void show_count(ReviewBox *self, int place, gboolean roomy)
{
    const Review *review = self->study->review;
    GtkWidget *button = self->counts[place];
    Colour player = player_at(place);
    int kind = kind_at(place);
    guint count = kind == FAULT_MISSED_WIN ? review_count_missed_wins(review, player)
                                           : review_count(review, player, kind);
    const char *sign = fault_sign(&(Judgement){.verdict = kind % VERDICT_COUNT});
    g_autofree char *words = count_in_words(kind, count);
    g_autofree char *number = g_strdup_printf("%u", count);
    g_autofree char *name = g_strdup_printf(_("%s: %s"), colour_title(player), words);
    g_autofree char *badge = sign_markup(sign);
    g_autofree char *text = g_markup_escape_text(roomy ? words : number, -1);
    g_autofree char *markup = g_strjoin(roomy ? "\t" : " ", badge, text, NULL);

    GtkLabel *label = GTK_LABEL(gtk_bin_get_child(GTK_BIN(button)));
    if (g_strcmp0(gtk_label_get_label(label), markup) != 0)
        gtk_label_set_markup(label, markup);
    widget_set_spoken_name(button, name);
    widget_set_tooltip(button, name);
    gtk_widget_set_sensitive(button, count > 0);
}

static void update_progress(ReviewBox *self, gboolean waiting)
{
    if (gtk_widget_get_mapped(self->waiting) && self->reviews != self->study->reviews)
        widget_announce(self, _("The review is ready"));
    self->reviews = self->study->reviews;
    gtk_widget_set_visible(self->waiting, waiting);
    if (waiting && gtk_progress_bar_get_fraction(self->progress) != self->study->progress)
        gtk_progress_bar_set_fraction(self->progress, self->study->progress);
}

void review_box_update(ReviewBox *self, Headroom room)
{
    static const int graph_heights[] = {
        [HEADROOM_TIGHT] = 48, [HEADROOM_FAIR] = 96, [HEADROOM_AMPLE] = 130};
    gboolean roomy = room == HEADROOM_AMPLE;
    const Study *study = self->study;
    const ReplayCursor *cursor = &study->cursor;
    gboolean reviewable = cursor->game->length > 0;
    gboolean reviewed = coach_review(study) != NULL;
    gboolean waiting = reviewable && study->progress >= 0;
    gboolean counted = reviewed && !waiting && study->puzzles.stage == PUZZLES_OFF;
    gtk_widget_set_visible(GTK_WIDGET(self), reviewable || study->barred);
    gtk_widget_set_visible(self->start, reviewable && !reviewed && !waiting && !study->barred);
    gtk_widget_set_visible(self->tallies, counted);
    gtk_widget_set_visible(GTK_WIDGET(self->graph), reviewed);
    label_show(self->barred, study->barred);
    update_progress(self, waiting);

    gtk_widget_set_size_request(GTK_WIDGET(self->graph), -1, graph_heights[room]);
    graph_update(self->graph);
    for (int i = 0; i < 2; i++)
        gtk_orientable_set_orientation(self->columns[i], roomy ? GTK_ORIENTATION_VERTICAL
                                                               : GTK_ORIENTATION_HORIZONTAL);
    for (int i = 0; counted && i < 2 * KINDS; i++)
        show_count(self, i, roomy);
}

static void add_tallies(ReviewBox *self)
{
    self->tallies = g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, "spacing", 6, NULL);
    widget_set_class(self->tallies, "tallies", TRUE);
    for (int i = 0; i < 2; i++) {
        self->columns[i] = g_object_new(GTK_TYPE_BOX, "visible", TRUE, "homogeneous", TRUE, NULL);
        gtk_container_add(GTK_CONTAINER(self->tallies), GTK_WIDGET(self->columns[i]));
    }
    for (int i = 0; i < 2 * KINDS; i++) {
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
    self->start = command_button("review", _("Review the Game"));
    widget_set_class(self->start, "accent", TRUE);
    self->barred =
        g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, "xalign", 0.0, "max-width-chars", 1, NULL);
    widget_set_class(self->barred, "detail", TRUE);

    self->progress = g_object_new(GTK_TYPE_PROGRESS_BAR, "visible", TRUE, "show-text", TRUE, "text",
                                  _("Reviewing…"), "valign", GTK_ALIGN_CENTER, NULL);
    widget_set_spoken_name(self->progress, _("Reviewing…"));
    self->waiting = g_object_new(GTK_TYPE_BOX, "spacing", 8, NULL);
    gtk_box_pack_start(GTK_BOX(self->waiting), GTK_WIDGET(self->progress), TRUE, TRUE, 0);
    gtk_container_add(GTK_CONTAINER(self->waiting), command_button("cancel-review", _("Cancel")));

    gtk_container_add(GTK_CONTAINER(self), self->start);
    gtk_container_add(GTK_CONTAINER(self), GTK_WIDGET(self->barred));
    gtk_container_add(GTK_CONTAINER(self), self->waiting);
    add_tallies(self);
}

ReviewBox *review_box_new(Study *study)
{
    ReviewBox *self = g_object_new(PARLOUR_TYPE_REVIEW_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                   "spacing", 4, NULL);
    self->study = study;
    self->graph = graph_new(study);
    gtk_container_add(GTK_CONTAINER(self), GTK_WIDGET(self->graph));
    return self;
}
