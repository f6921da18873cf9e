/* Errors carry a translated sentence for the user. A code exists only where a caller acts on it. */
#pragma once

#include <glib.h>

#define PARLOUR_ERROR (parlour_error_quark())

typedef enum {
    PARLOUR_ERROR_FAILED,
    PARLOUR_ERROR_USAGE,    /* a wrong command line */
    PARLOUR_ERROR_REPLAYED, /* a log entry that we already hold */
    PARLOUR_ERROR_FORKED,   /* one that belongs to another version of the log */
} ParlourError;

GQuark parlour_error_quark(void);

void error_set(GError **error, ParlourError code, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* Both set the error and are FALSE, for `return fail(error, ...)`. */
#define fail_as(error, code, ...) (error_set(error, code, __VA_ARGS__), FALSE)
#define fail(error, ...) fail_as(error, PARLOUR_ERROR_FAILED, __VA_ARGS__)

/* The same for a function that returns a pointer. */
#define fail_null(error, ...) (error_set(error, PARLOUR_ERROR_FAILED, __VA_ARGS__), NULL)
