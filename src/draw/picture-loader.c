/* Stands in for picture.c in the terminal client, and loads it when a picture is wanted. Linking
 * Cairo would load its twenty libraries at every start. */
#include "src/common/error.h"
#include "src/common/program.h"
#include "src/draw/picture.h"

#include <glib/gi18n.h>
#include <gmodule.h>

#define MODULE "parlour-picture.so"

GBytes *picture_render(const Position *position, const guint16 *numbers, PictureFormat format,
                       GError **error)
{
    GBytes *(*render)(const Position *, const guint16 *, PictureFormat, GError **) = NULL;
    g_autofree char *path = program_find(MODULE, PKGLIBEXECDIR "/" MODULE);
    /* It stays loaded, as Cairo keeps caches. */
    GModule *module = g_module_open(path, G_MODULE_BIND_LOCAL);
    if (!module || !g_module_symbol(module, "picture_render", (gpointer *)&render))
        return fail_null(error, _("Cannot load the part of Parlour that draws pictures: %s"),
                         g_module_error());
    return render(position, numbers, format, error);
}
