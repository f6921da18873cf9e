#include "src/view/invite/qr.h"

#include <qrencode.h>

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
    QRcode *symbol = QRcode_encodeString8bit(text, 0, QR_ECLEVEL_M);
    QrCode code = symbol ? add_margin(pool, symbol) : (QrCode){0};
    QRcode_free(symbol);
    return code;
}
