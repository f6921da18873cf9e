#include "ui/gtk/study/panel/comment-box.h"

#include <glib/gi18n.h>

struct _CommentBox {
    GtkScrolledWindow parent;
    GtkWidget *view;
    GtkTextBuffer *buffer;
    gboolean typing; /* the study is being told of a change */
    gboolean allowed;
    Hash stamp; /* of the comment in the buffer */
};

G_DEFINE_FINAL_TYPE(CommentBox, comment_box, GTK_TYPE_SCROLLED_WINDOW)

static void on_typed(CommentBox *self)
{
    g_autofree char *text = NULL;
    g_object_get(self->buffer, "text", &text, NULL);
    self->typing = TRUE;
    study_send_text(self, "write", text);
    self->typing = FALSE;
}

static void show_if_wanted(gpointer widget)
{
    CommentBox *self = widget;
    gboolean writing = gtk_widget_is_focus(self->view);
    widget_set_class(self, "writing", writing);
    gtk_widget_set_visible(
        widget, self->allowed && (writing || gtk_text_buffer_get_char_count(self->buffer) > 0));
}

/* Hiding it at once would move whatever is being clicked. */
static void on_focus_changed(CommentBox *self)
{
    enum { CLICK_MS = 300 };
    gboolean writing = gtk_widget_is_focus(self->view);
    widget_call_later(self, writing ? 0 : CLICK_MS, show_if_wanted);
    widget_activate_action(self, writing ? STUDY_GROUP ".pause" : STUDY_GROUP ".save", NULL);
}

void comment_box_update(CommentBox *self, const StudyView *view, Headroom room)
{
    static const int heights[] = {
        [HEADROOM_TIGHT] = 58, [HEADROOM_FAIR] = 76, [HEADROOM_AMPLE] = 96};
    if (!self->typing && !hash_equal(&self->stamp, &view->panel->comment_stamp)) {
        const char *comment = view->panel->card.comment;
        g_signal_handlers_block_by_func(self->buffer, on_typed, self);
        gtk_text_buffer_set_text(self->buffer, comment ? comment : "", -1);
        g_signal_handlers_unblock_by_func(self->buffer, on_typed, self);
    }
    self->stamp = view->panel->comment_stamp;
    self->allowed = view->mode == STUDY_REPLAYING;
    gtk_widget_set_size_request(GTK_WIDGET(self), -1, heights[room]);
    show_if_wanted(self);
}

static void comment_box_grab_focus(GtkWidget *widget)
{
    gtk_widget_show(widget);
    gtk_widget_grab_focus(PARLOUR_COMMENT_BOX(widget)->view);
}

static void comment_box_destroy(GtkWidget *widget)
{
    CommentBox *self = PARLOUR_COMMENT_BOX(widget);
    if (self->view)
        g_signal_handlers_disconnect_by_data(g_steal_pointer(&self->view), self);
    GTK_WIDGET_CLASS(comment_box_parent_class)->destroy(widget);
}

static void comment_box_class_init(CommentBoxClass *klass)
{
    GTK_WIDGET_CLASS(klass)->grab_focus = comment_box_grab_focus;
    GTK_WIDGET_CLASS(klass)->destroy = comment_box_destroy;
}

static void comment_box_init(CommentBox *self)
{
    self->view = g_object_new(GTK_TYPE_TEXT_VIEW, "visible", TRUE, "wrap-mode", GTK_WRAP_WORD_CHAR,
                              "accepts-tab", FALSE, "left-margin", 6, "right-margin", 6,
                              "top-margin", 3, "bottom-margin", 3, NULL);
    self->buffer = gtk_text_view_get_buffer(GTK_TEXT_VIEW(self->view));
    widget_set_spoken_name(self->view, _("Comment on this move"));
    widget_set_class(self, "remark", TRUE);
    g_signal_connect_swapped(self->buffer, "changed", G_CALLBACK(on_typed), self);
    g_signal_connect_swapped(self->view, "notify::is-focus", G_CALLBACK(on_focus_changed), self);
}

CommentBox *comment_box_new(void)
{
    CommentBox *self = g_object_new(PARLOUR_TYPE_COMMENT_BOX, "hscrollbar-policy", GTK_POLICY_NEVER,
                                    "overlay-scrolling", FALSE, NULL);
    gtk_container_add(GTK_CONTAINER(self), self->view);
    return self;
}
