#include "ui/gtk/lobby/clock-box.h"

#include "src/view/lobby/terms-form.h"
#include "ui/gtk/widgets/choices.h"

enum { SECOND = 1000, MINUTE = 60 * SECOND };

struct _ClockBox {
    GtkBox parent;
    GtkBox *clock_choices;
    GtkWidget *custom;
    GtkSpinButton *minutes, *seconds;
};

G_DEFINE_FINAL_TYPE(ClockBox, clock_box, GTK_TYPE_BOX)

static int spin_value(GtkSpinButton *spin)
{
    gtk_spin_button_update(spin);
    return gtk_spin_button_get_value_as_int(spin);
}

void clock_box_read(ClockBox *self, Terms *terms)
{
    clock_option_apply(choices_index(self->clock_choices), spin_value(self->minutes),
                       spin_value(self->seconds), terms);
}

void clock_box_fill(ClockBox *self, const Terms *terms)
{
    g_autoptr(Pool) pool = pool_new(NULL, AUDIENCE_OWNER);
    GtkWidget *button = choices_fill(self->clock_choices, clock_options(pool, terms));

    gtk_spin_button_set_range(self->minutes, 1, MAX_CLOCK_MINUTES);
    gtk_spin_button_set_range(self->seconds, 0, MAX_INCREMENT_SECONDS);
    gtk_spin_button_set_value(self->minutes, terms->clock ? (double)terms->clock / MINUTE : 15);
    gtk_spin_button_set_value(self->seconds, (double)terms->increment / SECOND);

    /* A popover that grew wider for a custom clock could jump to where it does not fit. */
    int width;
    gtk_widget_show(self->custom);
    gtk_widget_get_preferred_width(self->custom, NULL, &width);
    gtk_widget_set_size_request(GTK_WIDGET(self), width, -1);
    g_object_bind_property(button, "active", self->custom, "visible", G_BINDING_SYNC_CREATE);
}

static void clock_box_class_init(ClockBoxClass *klass)
{
    USE_TEMPLATE("lobby/clock-box.ui");
    BIND_CHILD(ClockBox, clock_choices);
    BIND_CHILD(ClockBox, custom);
    BIND_CHILD(ClockBox, minutes);
    BIND_CHILD(ClockBox, seconds);
}

static void clock_box_init(ClockBox *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
