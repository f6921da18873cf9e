#include "src/view/shell/speech.h"

#include <glib/gi18n.h>

char *describe_turnover(const Position *before, const Position *after)
{
    g_autoptr(GString) points = g_string_new(NULL);
    gboolean captured = FALSE;
    int count = 0;
    for (int point = 0; point < after->size * after->size; point++) {
        if (before->cells[point] == COLOUR_NONE || before->cells[point] == after->cells[point])
            continue;
        Token token = action_token(after, (Action){ACTION_POINT, point});
        g_string_append_printf(points, "%s%s", count++ ? ", " : "", token.text);
        captured = after->cells[point] == COLOUR_NONE;
    }
    if (count == 0)
        return NULL;
    return g_strdup_printf(
        /* Translators: a screen reader speaks this. The %s is a list of points. */
        captured ? ngettext("%d stone is captured: %s.", "%d stones are captured: %s.", count)
                 /* Translators: a screen reader speaks this. The %s is a list of points. */
                 : ngettext("%d disc flips: %s.", "%d discs flip: %s.", count),
        count, points->str);
}
