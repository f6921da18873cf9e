/* A QR code in block characters, two rows of it to a line. */
#pragma once

#include "src/view/invite/qr.h"

/* Each line starts with a newline and an indent. */
void qr_text_append(GString *text, const QrCode *code);
