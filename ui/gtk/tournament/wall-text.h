/* The wall's lettering, which takes its size from the room that there is. */
#pragma once

#include "ui/gtk/widgets/widget.h"

typedef struct {
    double x, y, width, height;
} Box;

typedef enum {
    TEXT_PLAIN = 0,
    TEXT_BOLD = 1,
    TEXT_FAINT = 2,
    TEXT_CENTRED = 4,
    TEXT_AT_END = 8,
} TextStyle;

/* The whole of a widget. */
Box box_of(GtkWidget *widget);

/* A box is measured from the side where reading starts. This gives its place on the screen. */
Box box_on_screen(GtkWidget *widget, Box box);

/* One line that fills the box's height. A long one shrinks a little, and is then cut short. */
void wall_write(GtkWidget *widget, cairo_t *cr, Box box, const char *text, unsigned style);

/* Tints a box with the colour of the text. */
void wall_shade(GtkWidget *widget, cairo_t *cr, Box box, double alpha);
