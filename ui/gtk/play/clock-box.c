#include "ui/gtk/play/clock-box.h"

#include "ui/gtk/widgets/choices.h"

#include <glib/gi18n.h>

enum { SECOND = 1000, MINUTE = 60 * SECOND };

static const struct {
    const char *label;
    int minutes, seconds;
} clocks[] = {
    {N_("None"), 0, 0}, {"3+2", 3, 2},   {"5+0", 5, 0},
    {"5+3", 5, 3},      {"10+0", 10, 0}, {N_("Custom")},
};

enum { CLOCK_CUSTOM = G_N_ELEMENTS(clocks) - 1 };

struct _ClockBox {
    GtkBox parent;
    GtkBox *clock_choices;
    GtkWidget *custom;
    GtkSpinButton *minutes, *seconds;
};

G_DEFINE_FINAL_TYPE(ClockBox, clock_box, GTK_TYPE_BOX)

static Milliseconds spin_value(GtkSpinButton *spin)
{
    gtk_spin_button_update(spin);
    return gtk_spin_button_get_value_as_int(spin);
}

void clock_box_read(ClockBox *self, Terms *terms)
{
    int clock = choices_index(self->clock_choices);
    gboolean custom = clock == CLOCK_CUSTOM;
    terms->clock = MINUTE * (custom ? spin_value(self->minutes) : clocks[clock].minutes);
    terms->increment = SECOND * (custom ? spin_value(self->seconds) : clocks[clock].seconds);
}

static int preset_of(const Terms *terms)
{
    int preset = 0;
    while (preset < CLOCK_CUSTOM &&
           (terms->clock != (Milliseconds)clocks[preset].minutes * MINUTE ||
            terms->increment != (Milliseconds)clocks[preset].seconds * SECOND))
        preset++;
    return preset;
}

void clock_box_fill(ClockBox *self, const Terms *terms)
{
    int preset = preset_of(terms);
    GtkWidget *button = NULL;
    for (int i = 0; i <= CLOCK_CUSTOM; i++)
        button = choices_add(self->clock_choices, _(clocks[i].label), i == preset);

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
    USE_TEMPLATE("play/clock-box.ui");
    BIND_CHILD(ClockBox, clock_choices);
    BIND_CHILD(ClockBox, custom);
    BIND_CHILD(ClockBox, minutes);
    BIND_CHILD(ClockBox, seconds);
}

static void clock_box_init(ClockBox *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
