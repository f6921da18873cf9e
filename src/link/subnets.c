#include "src/link/subnets.h"

#include "src/common/error.h"
#include "src/common/text.h"

#include <glib/gi18n.h>

enum { MAX_SUBNETS = 64 };

/* GLib's own reader refuses 10.1.2.3/16, which is how `ip address` shows a subnet. */
static GInetAddressMask *parse_one(const char *word)
{
    g_auto(GStrv) parts = g_strsplit(word, "/", 2);
    g_autoptr(GInetAddress) host = g_inet_address_new_from_string(parts[0]);
    if (!host)
        return NULL;
    guint64 length = 8 * g_inet_address_get_native_size(host);
    if (parts[1] && !g_ascii_string_to_unsigned(parts[1], 10, 0, length, &length, NULL))
        return NULL;
    return address_subnet(host, (guint)length);
}

GPtrArray *subnets_parse(const char *text, GError **error)
{
    g_autoptr(GPtrArray) subnets = g_ptr_array_new_with_free_func(g_object_unref);
    g_autofree char *clean = text_clean(text);
    g_auto(GStrv) words = g_strsplit_set(clean, " ,;", -1);
    for (char **word = words; *word; word++) {
        if (!**word)
            continue;
        if (subnets->len == MAX_SUBNETS)
            return fail_null(error, _("At most %d subnets can be named."), MAX_SUBNETS);
        GInetAddressMask *subnet = parse_one(*word);
        if (!subnet) {
            g_autofree char *shown = text_force_name(*word);
            return fail_null(error, _("“%s” is not a subnet. Write it like 10.1.0.0/16."), shown);
        }
        g_ptr_array_add(subnets, subnet);
    }
    return g_steal_pointer(&subnets);
}

char *subnets_clean(const char *text, GError **error)
{
    g_autoptr(GPtrArray) subnets = subnets_parse(text, error);
    if (!subnets)
        return NULL;
    GString *list = g_string_new(NULL);
    for (guint i = 0; i < subnets->len; i++) {
        g_autofree char *one = g_inet_address_mask_to_string(subnets->pdata[i]);
        g_string_append_printf(list, "%s%s", i ? ", " : "", one);
    }
    return g_string_free(list, FALSE);
}

gboolean subnets_contain(const GPtrArray *subnets, Address *address)
{
    for (guint i = 0; i < subnets->len; i++)
        if (g_inet_address_mask_matches(subnets->pdata[i],
                                        g_inet_socket_address_get_address(address)))
            return TRUE;
    return FALSE;
}
