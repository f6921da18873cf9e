/* Strict reading of untrusted JSON, and the field types that messages and records share. The
 * getters take NULL for an object, and fail on a missing field or one of another type. */
#pragma once

#include <glib.h>
#include <jansson.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)

/* One object, with no repeated key and at most MAX_JSON_DEPTH levels. */
json_t *json_read_object(const void *data, gsize size, GError **error);

/* `flags` are those of json_dumps. Free the text with g_free. */
char *json_write(const json_t *json, size_t flags);

const char *json_get_text(const json_t *object, const char *field);
gboolean json_get_flag(const json_t *object, const char *field);
gboolean json_text_is(const json_t *object, const char *field, const char *text);

/* -1 unless it is a whole number from 0 to `most`. */
gint64 json_to_number(const json_t *value, gint64 most);
gint64 json_get_number(const json_t *object, const char *field, gint64 most);

json_t *json_hex(const void *data, gsize size);
json_t *json_hex_bytes(GBytes *bytes);
gboolean json_get_hex(const json_t *object, const char *field, void *data, gsize size);

/* For long runs of bytes. The second gives NULL for anything but a string in that form. */
json_t *json_base64(GBytes *bytes);
GBytes *json_from_base64(const json_t *string);

/* The bytes that a hexadecimal string spells, or NULL. */
GBytes *json_to_bytes(const json_t *string);
