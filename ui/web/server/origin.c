#include "ui/web/server/origin.h"

gboolean origin_host_is_own(const char *host, GInetAddress *own)
{
    g_autoptr(GSocketConnectable) parsed = host ? g_network_address_parse(host, 0, NULL) : NULL;
    if (!parsed)
        return FALSE;
    g_autoptr(GInetAddress) named =
        g_inet_address_new_from_string(g_network_address_get_hostname(G_NETWORK_ADDRESS(parsed)));
    return named && g_inet_address_equal(named, own);
}

gboolean origin_matches(const char *origin, const char *host)
{
    g_autofree char *own = g_strconcat("http://", host, NULL);
    return g_strcmp0(origin, own) == 0;
}
