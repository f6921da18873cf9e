#include "src/common/error.h"

GQuark parlour_error_quark(void)
{
    return g_quark_from_static_string("parlour-error");
}

void error_set(GError **error, ParlourError code, const char *format, ...)
{
    if (!error)
        return;
    va_list arguments;
    va_start(arguments, format);
    g_propagate_error(error, g_error_new_valist(PARLOUR_ERROR, (int)code, format, arguments));
    va_end(arguments);
}
