#pragma once

/* A sign such as "?!" on its colour, as Pango markup. */
char *sign_markup(const char *sign);
