#include "src/view/invite/qr.h"

#include <gmodule.h>
#include <qrencode.h>

/* It is loaded when it is wanted, so that a start without guests does not pay for it. */
#define LIBRARY "libqrencode.so.4"

enum { MARGIN = 4 };

static QrCode add_margin(Pool *pool, const QRcode *symbol)
{
    int side = symbol->width + 2 * MARGIN;
    guint8 *dark = pool_zeros(pool, guint8, (gsize)side * side);
    for (int row = 0; row < symbol->width; row++)
        for (int column = 0; column < symbol->width; column++)
            dark[(row + MARGIN) * side + column + MARGIN] =
                symbol->data[row * symbol->width + column] & 1;
    return (QrCode){side, dark};
}

QrCode qr_encode(Pool *pool, const char *text)
{
    __typeof__(QRcode_encodeString8bit) *encode = NULL;
    __typeof__(QRcode_free) *release = NULL;
    GModule *library = g_module_open(LIBRARY, G_MODULE_BIND_LOCAL);
    if (!library || !g_module_symbol(library, "QRcode_encodeString8bit", (gpointer *)&encode) ||
        !g_module_symbol(library, "QRcode_free", (gpointer *)&release))
        return (QrCode){0};
    g_module_make_resident(library);
    g_module_close(library);

    QRcode *symbol = encode(text, 0, QR_ECLEVEL_M);
    QrCode code = symbol ? add_margin(pool, symbol) : (QrCode){0};
    release(symbol);
    return code;
}
