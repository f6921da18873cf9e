#include "ui/gtk/shell/toasts.h"

#include "ui/gtk/widgets/card-list.h"

struct _Toasts {
    GtkBox parent;
    CardList *cards;
    GtkOverlay *overlay;
    GtkLabel *toast;
    App *app;
    Problems *problems;
    ToastKind floating;
};

G_DEFINE_FINAL_TYPE(Toasts, toasts, GTK_TYPE_BOX)

static void update(gpointer widget)
{
    Toasts *self = widget;
    g_autoptr(Pool) pool = pool_new(self->app, AUDIENCE_OWNER);
    Cards cards = problems_cards(pool, self->problems);
    card_list_show(self->cards, &cards);
}

static void hide_floating(gpointer widget)
{
    label_show(PARLOUR_TOASTS(widget)->toast, NULL);
}

static void show_floating(Toasts *self, ToastKind kind, const char *text)
{
    self->floating = kind;
    label_show(self->toast, text);
    widget_set_class(self->toast, "refusal", kind == TOAST_REFUSAL);
    widget_call_later(self, toast_lifetime(text), hide_floating);
}

void toasts_show(gpointer toasts, ToastKind kind, const char *text)
{
    Toasts *self = toasts;
    widget_announce(self, text);
    if (kind == TOAST_WARNING || kind == TOAST_FAILURE) {
        problems_add(self->problems, kind, text);
        update(self);
    } else if (text && *text) {
        show_floating(self, kind, text);
    } else if (self->floating == kind) {
        hide_floating(self);
    }
}

void toasts_dismiss(Toasts *self, const char *text)
{
    problems_dismiss(self->problems, text);
    update(self);
}

static void toasts_finalize(GObject *object)
{
    problems_free(PARLOUR_TOASTS(object)->problems);
    G_OBJECT_CLASS(toasts_parent_class)->finalize(object);
}

static void toasts_class_init(ToastsClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = toasts_finalize;
    g_type_ensure(PARLOUR_TYPE_CARD_LIST);
    USE_TEMPLATE("shell/toasts.ui");
    BIND_CHILD(Toasts, cards);
    BIND_CHILD(Toasts, overlay);
    BIND_CHILD(Toasts, toast);
}

static void toasts_init(Toasts *self)
{
    self->problems = problems_new();
    gtk_widget_init_template(GTK_WIDGET(self));
    /* The toast can lie over the board's last row, which must stay playable. */
    gtk_overlay_set_overlay_pass_through(self->overlay, GTK_WIDGET(self->toast), TRUE);
}

Toasts *toasts_new(App *app, GtkWidget *pages)
{
    Toasts *self = g_object_new(PARLOUR_TYPE_TOASTS, NULL);
    self->app = app;
    gtk_container_add(GTK_CONTAINER(self->overlay), pages);
    widget_follow(self, app, update);
    return self;
}
