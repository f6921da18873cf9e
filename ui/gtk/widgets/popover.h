/* Popovers are built when they are wanted and destroyed when they close, so none costs anything at
 * the start. */
#pragma once

#include "ui/gtk/widgets/widget.h"

/* For the class_init of each popover. */
void popover_class_prepare(gpointer klass);

void popover_open(gpointer popover, gpointer anchor);
