/* The ways in which an outside program fails. */
#pragma once

#include "engine/formats/span.h"

#define OPPONENT_ERROR (opponent_error_quark())

typedef enum {
    FAULT_CRASH, /* it did not start, died, flooded us, or answered with an error */
    FAULT_TIME,
    FAULT_ILLEGAL,
    FAULT_RESIGNED,
    FAULT_KINDS,
} Fault;

GQuark opponent_error_quark(void);

#define fault_set(error, kind, ...) g_set_error(error, OPPONENT_ERROR, kind, __VA_ARGS__)

/* Sets the error and is FALSE. */
#define fault(error, kind, ...) (fault_set(error, kind, __VA_ARGS__), FALSE)

/* A program's words, cut short and safe to show. */
char *fault_quote(Span words);
