#include "src/link/routes.h"

#include "src/common/limits.h"

#include <glib-unix.h>
#include <linux/netlink.h>
#include <linux/rtnetlink.h>
#include <sys/socket.h>

enum { MAX_ROUTES = 4 * MAX_PEERS, SURVEY_MS = 1000 };

typedef struct {
    RouteChanged changed;
    gpointer data;
} Watcher;

struct Routes {
    void (*moved)(gpointer data);
    gpointer data;
    GPtrArray *interfaces;
    GHashTable *table; /* of Route, by key */
    GArray *watchers;
    int kernel; /* a netlink socket, or -1 */
    guint source;
};

static void route_free(gpointer data)
{
    Route *route = data;
    g_clear_object(&route->local);
    g_free(route);
}

static void tell_watchers(const Routes *routes, const Key *key, RouteState state)
{
    for (guint i = 0; i < routes->watchers->len; i++) {
        Watcher watcher = g_array_index(routes->watchers, Watcher, i);
        watcher.changed(key, state, watcher.data);
    }
}

/* Every route is brought up to date before anyone is told, since a watcher may ask of others. */
static void review_routes(Routes *routes)
{
    g_autoptr(GArray) changed = g_array_new(FALSE, FALSE, sizeof(Key));
    GHashTableIter iter;
    Route *route;
    for (g_hash_table_iter_init(&iter, routes->table);
         g_hash_table_iter_next(&iter, NULL, (gpointer *)&route);) {
        gboolean up = !route->local || interfaces_find(routes->interfaces, route->local);
        if (up != (route->state == ROUTE_UP))
            g_array_append_val(changed, route->key);
        route->state = up ? ROUTE_UP : ROUTE_DOWN;
    }
    for (guint i = 0; i < changed->len; i++) {
        const Key *key = &g_array_index(changed, Key, i);
        tell_watchers(routes, key, routes_find(routes, key).state);
    }
}

void routes_survey(Routes *routes)
{
    g_autoptr(GPtrArray) before = routes->interfaces;
    routes->interfaces = interfaces_list();
    if (interfaces_equal(before, routes->interfaces))
        return;
    review_routes(routes);
    routes->moved(routes->data);
}

static gboolean on_survey(gpointer routes)
{
    routes_survey(routes);
    return G_SOURCE_CONTINUE;
}

/* What the kernel says is not read: that it spoke is reason enough to look. */
static gboolean on_kernel_message(int kernel, GIOCondition condition, gpointer routes)
{
    char byte;
    while (recv(kernel, &byte, sizeof byte, 0) >= 0)
        ;
    return on_survey(routes);
}

/* GNetworkMonitor follows the routing table, which a pulled cable leaves as it was. */
static int subscribe_to_kernel(void)
{
    struct sockaddr_nl groups = {
        .nl_family = AF_NETLINK,
        .nl_groups = RTMGRP_LINK | RTMGRP_IPV4_IFADDR | RTMGRP_IPV6_IFADDR,
    };
    int kernel = socket(AF_NETLINK, SOCK_RAW | SOCK_CLOEXEC | SOCK_NONBLOCK, NETLINK_ROUTE);
    if (kernel >= 0 && bind(kernel, (struct sockaddr *)&groups, sizeof groups) != 0) {
        close(kernel);
        return -1;
    }
    return kernel;
}

Routes *routes_new(void (*moved)(gpointer data), gpointer data)
{
    Routes *routes = g_new(Routes, 1);
    *routes = (Routes){
        .moved = moved,
        .data = data,
        .table = key_table_new(route_free),
        .watchers = g_array_new(FALSE, FALSE, sizeof(Watcher)),
        .kernel = subscribe_to_kernel(),
    };
    routes->interfaces = interfaces_list();
    routes->source = routes->kernel >= 0
                         ? g_unix_fd_add(routes->kernel, G_IO_IN, on_kernel_message, routes)
                         : g_timeout_add(SURVEY_MS, on_survey, routes);
    return routes;
}

void routes_free(Routes *routes)
{
    g_source_remove(routes->source);
    if (routes->kernel >= 0)
        close(routes->kernel);
    g_ptr_array_unref(routes->interfaces);
    g_hash_table_unref(routes->table);
    g_array_unref(routes->watchers);
    g_free(routes);
}

const GPtrArray *routes_interfaces(const Routes *routes)
{
    return routes->interfaces;
}

static void forget_longest_lost(Routes *routes)
{
    const Route *oldest = NULL;
    GHashTableIter iter;
    Route *route;
    for (g_hash_table_iter_init(&iter, routes->table);
         g_hash_table_iter_next(&iter, NULL, (gpointer *)&route);)
        if (route->lost_at && (!oldest || route->lost_at < oldest->lost_at))
            oldest = route;
    if (oldest)
        g_hash_table_remove(routes->table, &oldest->key);
}

/* A peer that gives no tag is told from others by its address. */
static Machine machine_of(const Link *link, gboolean inside)
{
    if (link->peer.machine != MACHINE_UNKNOWN)
        return link->peer.machine;
    GInetAddress *host = g_inet_socket_address_get_address(link->remote);
    Hash tag = hash_of(g_inet_address_to_bytes(host), g_inet_address_get_native_size(host));
    return inside ? MACHINE_HERE : machine_from_tag(&tag);
}

void routes_linked(Routes *routes, const Link *link)
{
    const Key *key = &link->peer.key;
    if (!address_is_loopback(link->local) && !interfaces_find(routes->interfaces, link->local))
        routes_survey(routes);
    gboolean inside =
        address_is_loopback(link->remote) || interfaces_find(routes->interfaces, link->remote);
    gboolean watched = !inside && interfaces_find(routes->interfaces, link->local);

    RouteState before = routes_find(routes, key).state;
    if (before == ROUTE_UNKNOWN && g_hash_table_size(routes->table) >= MAX_ROUTES)
        forget_longest_lost(routes);
    Route *route = g_new(Route, 1);
    *route = (Route){
        .key = *key,
        .version = link->peer.version,
        .machine = machine_of(link, inside),
        .state = ROUTE_UP,
        .local = watched ? g_object_ref(link->local) : NULL,
    };
    g_hash_table_replace(routes->table, &route->key, route);
    if (before == ROUTE_DOWN)
        tell_watchers(routes, key, ROUTE_UP);
}

void routes_unlinked(Routes *routes, const Key *key)
{
    Route *route = g_hash_table_lookup(routes->table, key);
    if (route)
        route->lost_at = time_now();
}

Route routes_find(const Routes *routes, const Key *key)
{
    const Route *route = g_hash_table_lookup(routes->table, key);
    return route ? *route : (Route){0};
}

void routes_watch(Routes *routes, RouteChanged changed, gpointer data)
{
    Watcher watcher = {changed, data};
    g_array_append_val(routes->watchers, watcher);
}

void routes_unwatch(Routes *routes, gpointer data)
{
    for (guint i = routes->watchers->len; i-- > 0;)
        if (g_array_index(routes->watchers, Watcher, i).data == data)
            g_array_remove_index(routes->watchers, i);
}
