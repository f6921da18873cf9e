/* The kinds of short message. The first two float by; the others stand until they are dismissed. */
#pragma once

typedef enum { TOAST_NEWS, TOAST_REFUSAL, TOAST_WARNING, TOAST_FAILURE } ToastKind;
