#include "ui/gtk/study/panel/sign.h"

#include "src/draw/marks.h"
#include "src/view/study/words.h"

#include <glib.h>

char *sign_markup(const char *sign)
{
    return g_markup_printf_escaped(
        "<span background='#%06x' foreground='white'><b>" AS_WRITTEN(" %s ") "</b></span>",
        marks_verdict_colour(sign), sign);
}
