#include "ui/gtk/chat/chat-view.h"

#include "src/command/slash.h"
#include "ui/gtk/widgets/avatar.h"
#include "ui/gtk/widgets/desktop.h"

struct _ChatView {
    GtkBox parent;
    GtkContainer *lines;
    GtkAdjustment *scroll;
    GtkEntry *entry;
    GtkWidget *tab, *unread, *close;
    GtkLabel *title;
    App *app;
    Scope scope;
    Key key;
    guint64 last; /* the serial of the last line shown */
    guint count, remarks;
    gboolean following; /* whether new lines scroll into view */
};

G_DEFINE_FINAL_TYPE(ChatView, chat_view, GTK_TYPE_BOX)

/* The avatar's colour, drawn towards the theme's text so that it reads on any background. */
static void tint_writer(GtkWidget *label, const Rgb *own)
{
    GtkStyleContext *style = gtk_widget_get_style_context(label);
    GdkRGBA text;
    gtk_style_context_get_color(style, gtk_style_context_get_state(style), &text);
    Rgb colour =
        rgb_mix(*own, (Rgb){text.red, text.green, text.blue}, desktop_wants_contrast() ? 1 : 0.3);
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    pango_attr_list_insert(attributes,
                           pango_attr_foreground_new((guint16)(colour.red * G_MAXUINT16),
                                                     (guint16)(colour.green * G_MAXUINT16),
                                                     (guint16)(colour.blue * G_MAXUINT16)));
    gtk_label_set_attributes(GTK_LABEL(label), attributes);
}

static void free_colour(gpointer colour, GClosure *closure)
{
    g_free(colour);
}

static GtkWidget *writer_label(const ChatLineView *line)
{
    GtkLabel *label = g_object_new(GTK_TYPE_LABEL, "visible", TRUE, "xalign", 0.0, "ellipsize",
                                   PANGO_ELLIPSIZE_MIDDLE, NULL);
    label_set(label, line->writer);
    widget_set_class(label, "writer", TRUE);
    widget_set_class(label, "mine", line->mine);
    if (!line->mine) {
        Rgb colour = avatar_colour(&line->key);
        g_signal_connect_data(label, "style-updated", G_CALLBACK(tint_writer),
                              g_memdup2(&colour, sizeof colour), free_colour, 0);
    }
    return GTK_WIDGET(label);
}

static void show_remark(GtkWidget *box, const ChatLineView *line)
{
    GtkLabel *remark = g_object_get_data(G_OBJECT(box), "remark");
    if (!remark && !line->remark)
        return;
    if (!remark) {
        remark = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                              PANGO_WRAP_WORD_CHAR, "max-width-chars", 1, NULL);
        widget_set_class(remark, "undelivered", TRUE);
        gtk_container_add(GTK_CONTAINER(box), GTK_WIDGET(remark));
        g_object_set_data(G_OBJECT(box), "remark", remark);
    }
    label_set(remark, line->remark ? line->remark : "");
    gtk_widget_set_visible(GTK_WIDGET(remark), line->remark != NULL);
}

static GtkWidget *line_widget(const ChatLineView *line)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    if (line->writer)
        gtk_container_add(GTK_CONTAINER(box), writer_label(line));
    GtkWidget *text =
        g_object_new(GTK_TYPE_LABEL, "label", line->text, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                     PANGO_WRAP_WORD_CHAR, "max-width-chars", 1, "selectable", TRUE, NULL);
    /* Tab must not stop at each of hundreds of lines. */
    gtk_widget_set_can_focus(text, FALSE);
    widget_set_class(text, "reply", !line->writer);
    gtk_container_add(GTK_CONTAINER(box), text);

    gtk_widget_set_tooltip_text(box, line->when);
    gtk_widget_show_all(box);
    show_remark(box, line);
    return box;
}

/* Lines only ever leave from the front and arrive at the back. */
static void update_lines(ChatView *self, Pool *pool, const ConversationView *conversation)
{
    if (conversation->line_count == self->count && conversation->last == self->last)
        return;
    ChatLines added = chat_lines(pool, self->scope, &self->key, self->last);
    guint kept = conversation->line_count - added.count;
    g_autoptr(GList) shown = gtk_container_get_children(self->lines);
    for (GList *item = shown; self->count > kept; item = item->next, self->count--)
        gtk_widget_destroy(item->data);
    for (guint i = 0; i < added.count; i++, self->count++)
        gtk_container_add(self->lines, line_widget(&added.at[i]));
    self->last = conversation->last;
}

static void update_remarks(ChatView *self, Pool *pool, const ConversationView *conversation)
{
    if (self->remarks == conversation->remarks)
        return;
    self->remarks = conversation->remarks;
    g_autoptr(GList) shown = gtk_container_get_children(self->lines);
    ChatLines lines = chat_lines(pool, self->scope, &self->key, 0);
    guint index = 0;
    for (GList *item = shown; item; item = item->next)
        show_remark(item->data, &lines.at[index++]);
}

static gboolean is_being_read(ChatView *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    return gtk_widget_get_mapped(widget) &&
           gtk_window_is_active(GTK_WINDOW(gtk_widget_get_toplevel(widget)));
}

static void update_tab(ChatView *self, const ConversationView *conversation, gboolean unread)
{
    enum { LONGEST_TITLE = 12 };
    const char *title = conversation->title;
    gboolean cut = g_utf8_strlen(title, -1) > LONGEST_TITLE;
    label_set(self->title, title);
    gtk_label_set_ellipsize(self->title, cut ? PANGO_ELLIPSIZE_MIDDLE : PANGO_ELLIPSIZE_NONE);
    gtk_label_set_width_chars(self->title, cut ? LONGEST_TITLE : -1);
    gtk_widget_set_visible(self->unread, unread);

    /* A screen reader is told of the tab, but not of the dot on it. */
    AtkObject *page = atk_object_get_parent(gtk_widget_get_accessible(GTK_WIDGET(self)));
    const char *spoken = unread ? conversation->unread_title : title;
    if (g_strcmp0(atk_object_get_name(page), spoken) != 0)
        atk_object_set_name(page, spoken);
}

void chat_view_update(ChatView *self, const ConversationView *conversation)
{
    g_autoptr(Pool) pool = pool_new(self->app, AUDIENCE_OWNER);
    gboolean reading = is_being_read(self);
    update_tab(self, conversation, conversation->unread > 0 && !reading);
    update_lines(self, pool, conversation);
    update_remarks(self, pool, conversation);
    if (g_strcmp0(gtk_entry_get_placeholder_text(self->entry), conversation->prompt) != 0) {
        gtk_entry_set_placeholder_text(self->entry, conversation->prompt);
        gtk_widget_queue_draw(GTK_WIDGET(self->entry));
    }
    if (conversation->unread > 0 && reading)
        widget_send(self, &conversation->mark_read);
}

static void on_send(ChatView *self)
{
    g_autofree char *line = g_strdup(gtk_entry_get_text(self->entry));
    g_autoptr(GError) error = NULL;
    self->following = TRUE;
    if (slash_input(self->app, self->scope, chat_view_key(self), line, &error))
        gtk_entry_set_text(self->entry, "");
    widget_report(self, error);
}

static void on_close(ChatView *self)
{
    g_autoptr(Pool) pool = pool_new(self->app, AUDIENCE_OWNER);
    widget_send(self, &(Request){"chat close", {pool_player(pool, &self->key)}});
}

/* The bottom, or the start of the last line if that is too long to be shown whole. */
static double resting_place(ChatView *self)
{
    double bottom =
        gtk_adjustment_get_upper(self->scroll) - gtk_adjustment_get_page_size(self->scroll);
    g_autoptr(GList) shown = gtk_container_get_children(self->lines);
    GtkAllocation last = {.y = -1};
    if (shown)
        gtk_widget_get_allocation(g_list_last(shown)->data, &last);
    return last.y < 0 ? bottom : MIN(bottom, last.y);
}

static void on_scrolled(ChatView *self)
{
    self->following = gtk_adjustment_get_value(self->scroll) >= resting_place(self) - 1;
}

static void on_resized(ChatView *self)
{
    if (self->following)
        gtk_adjustment_set_value(self->scroll, resting_place(self));
}

const Key *chat_view_key(ChatView *self)
{
    return self->scope == SCOPE_PRIVATE ? &self->key : NULL;
}

GtkEntry *chat_view_entry(ChatView *self)
{
    return self->entry;
}

GtkWidget *chat_view_tab(ChatView *self)
{
    return self->tab;
}

static void chat_view_class_init(ChatViewClass *klass)
{
    USE_TEMPLATE("chat/chat-view.ui");
    BIND_CHILD(ChatView, lines);
    BIND_CHILD(ChatView, scroll);
    BIND_CHILD(ChatView, entry);
    BIND_CHILD(ChatView, tab);
    BIND_CHILD(ChatView, title);
    BIND_CHILD(ChatView, unread);
    BIND_CHILD(ChatView, close);
    BIND_CALLBACK(on_send);
    BIND_CALLBACK(on_close);
    BIND_CALLBACK(on_scrolled);
    BIND_CALLBACK(on_resized);
}

static void chat_view_init(ChatView *self)
{
    self->following = TRUE;
    gtk_widget_init_template(GTK_WIDGET(self));
}

ChatView *chat_view_new(App *app, Scope scope, const Key *key)
{
    ChatView *self = g_object_new(PARLOUR_TYPE_CHAT_VIEW, NULL);
    self->app = app;
    self->scope = scope;
    if (key)
        self->key = *key;
    gtk_widget_set_visible(self->close, key != NULL);
    return self;
}
