#include "src/common/json.h"

#include "src/common/error.h"
#include "src/common/key.h"
#include "src/common/limits.h"
#include "src/common/text.h"

#include <glib/gi18n.h>
#include <sodium.h>

/* Jansson's own limit is 2,048 levels and cannot be lowered. */
static gboolean nests_too_deep(const char *text, gsize size)
{
    int depth = 0;
    gboolean quoted = FALSE;
    for (gsize i = 0; i < size && depth <= MAX_JSON_DEPTH; i++) {
        if (quoted && text[i] == '\\')
            i++;
        else if (text[i] == '"')
            quoted = !quoted;
        else if (!quoted)
            depth += (text[i] == '{' || text[i] == '[') - (text[i] == '}' || text[i] == ']');
    }
    return depth > MAX_JSON_DEPTH;
}

json_t *json_read_object(const void *data, gsize size, GError **error)
{
    if (nests_too_deep(data, size))
        return fail_null(error, _("it is nested more than %d levels deep"), MAX_JSON_DEPTH);

    json_error_t problem;
    g_autoptr(json_t) json = json_loadb(size ? data : "", size, JSON_REJECT_DUPLICATES, &problem);
    if (!json) {
        g_autofree char *cause = text_clean(problem.text);
        return fail_null(error, _("it is not valid JSON (line %d: %s)"), problem.line, cause);
    }
    if (!json_is_object(json))
        return fail_null(error, _("it is not a JSON object"));
    return g_steal_pointer(&json);
}

static int append_chunk(const char *chunk, size_t size, void *text)
{
    g_string_append_len(text, chunk, (gssize)size);
    return 0;
}

char *json_write(const json_t *json, size_t flags)
{
    GString *text = g_string_sized_new(512);
    json_dump_callback(json, append_chunk, text, flags);
    return g_string_free(text, FALSE);
}

const char *json_get_text(const json_t *object, const char *field)
{
    return json_string_value(json_object_get(object, field));
}

gboolean json_get_flag(const json_t *object, const char *field)
{
    const json_t *value = json_object_get(object, field);
    return json_is_true(value);
}

gboolean json_text_is(const json_t *object, const char *field, const char *text)
{
    return g_strcmp0(json_get_text(object, field), text) == 0;
}

gint64 json_get_number(const json_t *object, const char *field, gint64 most)
{
    return json_to_number(json_object_get(object, field), most);
}

gint64 json_to_number(const json_t *value, gint64 most)
{
    gint64 number = json_is_integer(value) ? json_integer_value(value) : -1;
    return number >= 0 && number <= most ? number : -1;
}

json_t *json_hex(const void *data, gsize size)
{
    g_autofree char *text = hex_encode(data, size);
    return json_string_nocheck(text);
}

json_t *json_hex_bytes(GBytes *bytes)
{
    return json_hex(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

gboolean json_get_hex(const json_t *object, const char *field, void *data, gsize size)
{
    return hex_decode(json_get_text(object, field), data, size);
}

GBytes *json_to_bytes(const json_t *string)
{
    gsize size = json_string_length(string) / 2;
    g_autofree guint8 *data = g_malloc(size);
    if (size == 0 || !hex_decode(json_string_value(string), data, size))
        return NULL;
    return g_bytes_new_take(g_steal_pointer(&data), size);
}

json_t *json_base64(GBytes *bytes)
{
    g_autofree char *text = g_base64_encode(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    return json_string(text);
}

GBytes *json_from_base64(const json_t *string)
{
    gsize length = json_string_length(string), size;
    g_autofree guint8 *data = g_malloc(length + 1);
    if (length == 0 || sodium_base642bin(data, length, json_string_value(string), length, NULL,
                                         &size, NULL, sodium_base64_VARIANT_ORIGINAL) != 0)
        return NULL;
    return g_bytes_new(data, size);
}
