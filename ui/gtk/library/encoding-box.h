/* A choice of character set, each with a preview of the file's own text. Emits "chosen" (const char
 * *name). */
#pragma once

#include "ui/gtk/widgets/widget.h"

#define PARLOUR_TYPE_ENCODING_BOX (encoding_box_get_type())
G_DECLARE_FINAL_TYPE(EncodingBox, encoding_box, PARLOUR, ENCODING_BOX, GtkBox)

/* It hides while there is no `sample`. `chosen` is NULL if nobody has chosen yet. */
void encoding_box_set(EncodingBox *self, GBytes *sample, const char *chosen);
