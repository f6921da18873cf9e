/* A QR code for the terminal on stdout: in half blocks, unless there is room for it without. */
#pragma once

#include "src/view/invite/qr.h"

/* Each line starts with a newline and an indent. */
void qr_text_append(GString *text, const QrCode *code);
