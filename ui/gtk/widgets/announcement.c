/* widget_announce. ATK has a signal for this, but not before 2.46, and Debian 12's Orca does not
 * listen for it. Every Orca speaks a notification as it appears. */
#include "ui/gtk/widgets/widget.h"

#define PENDING "parlour-announcement"

G_DECLARE_FINAL_TYPE(Announcement, announcement, PARLOUR, ANNOUNCEMENT, AtkObject)

struct _Announcement {
    AtkObject parent;
    GPtrArray *lines;
};

G_DEFINE_FINAL_TYPE(Announcement, announcement, ATK_TYPE_OBJECT)

static AtkStateSet *announcement_states(AtkObject *object)
{
    AtkStateType types[] = {ATK_STATE_ENABLED, ATK_STATE_SENSITIVE, ATK_STATE_VISIBLE,
                            ATK_STATE_SHOWING};
    AtkStateSet *states = atk_state_set_new();
    atk_state_set_add_states(states, types, G_N_ELEMENTS(types));
    return states;
}

/* Orca takes an object with no index for a dead one. */
static int announcement_index(AtkObject *object)
{
    return 0;
}

static void announcement_finalize(GObject *object)
{
    g_ptr_array_unref(PARLOUR_ANNOUNCEMENT(object)->lines);
    G_OBJECT_CLASS(announcement_parent_class)->finalize(object);
}

static void announcement_class_init(AnnouncementClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = announcement_finalize;
    ATK_OBJECT_CLASS(klass)->ref_state_set = announcement_states;
    ATK_OBJECT_CLASS(klass)->get_index_in_parent = announcement_index;
}

static void announcement_init(Announcement *self)
{
    ATK_OBJECT(self)->role = ATK_ROLE_NOTIFICATION;
    self->lines = g_ptr_array_new_with_free_func(g_free);
}

/* The AT-SPI bridge keeps the object for some seconds, while a screen reader asks for its name. */
static gboolean speak(gpointer window)
{
    g_autoptr(Announcement) self = g_object_steal_data(window, PENDING);
    g_ptr_array_add(self->lines, NULL);
    g_autofree char *text = g_strjoinv("\n", (char **)self->lines->pdata);
    atk_object_set_name(ATK_OBJECT(self), text);
    atk_object_set_parent(ATK_OBJECT(self), gtk_widget_get_accessible(window));
    atk_object_notify_state_change(ATK_OBJECT(self), ATK_STATE_SHOWING, TRUE);
    return G_SOURCE_REMOVE;
}

void widget_announce(gpointer widget, const char *text)
{
    if (!text || !*text)
        return;
    GObject *window = G_OBJECT(gtk_widget_get_toplevel(widget));
    Announcement *self = g_object_get_data(window, PENDING);
    if (!self) {
        self = g_object_new(announcement_get_type(), NULL);
        g_object_set_data_full(window, PENDING, self, g_object_unref);
        g_autoptr(GSource) idle = g_idle_source_new();
        g_source_set_closure(idle, g_cclosure_new_object(G_CALLBACK(speak), window));
        g_source_attach(idle, NULL);
    }
    /* Of a line that comes twice, such as whose turn it is, the later one is the news. */
    guint earlier;
    if (g_ptr_array_find_with_equal_func(self->lines, text, g_str_equal, &earlier))
        g_ptr_array_remove_index(self->lines, earlier);
    g_ptr_array_add(self->lines, g_strdup(text));
}
