/* Stands in for picture.c in a terminal client that is built without Cairo. */
#include "src/common/error.h"
#include "src/draw/picture.h"

#include <glib/gi18n.h>

GBytes *picture_render(const Position *position, const guint16 *numbers, PictureFormat format,
                       GError **error)
{
    return fail_null(error, _("This copy of Parlour was built without Cairo, so it cannot draw "
                              "pictures."));
}
