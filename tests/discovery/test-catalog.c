/* Plays Avahi's part, and checks what the catalog asks of it and reports. */
#include "discovery/catalog.h"
#include "discovery/txt.h"

static const Channel WIRED = {2, AVAHI_PROTO_INET};
static const Channel WIRED_IPV6 = {2, AVAHI_PROTO_INET6};
static const Channel WIRELESS = {3, AVAHI_PROTO_INET};
static const Channel LOOPBACK = {1, AVAHI_PROTO_INET};

typedef struct {
    Catalog *catalog;
    Placed placed;
    GString *reports;
    int live_lookups;
    int resolvers_started;
    CatalogService *service; /* of the latest resolver */
    CatalogHost *host;       /* of the latest watch */
} Fixture;

static gpointer resolve(gpointer avahi, const char *instance, Channel channel,
                        CatalogService *service)
{
    Fixture *fixture = avahi;
    fixture->service = service;
    fixture->live_lookups++;
    fixture->resolvers_started++;
    return fixture;
}

static gpointer watch(gpointer avahi, const char *host_name, guint16 dns_type, CatalogHost *host)
{
    Fixture *fixture = avahi;
    fixture->host = host;
    fixture->live_lookups++;
    return fixture;
}

static void free_lookup(gpointer lookup)
{
    Fixture *fixture = lookup;
    fixture->live_lookups--;
}

static void on_report(const Report *report, gpointer data)
{
    Fixture *fixture = data;
    if (report->kind == REPORT_LOST)
        g_string_append_printf(fixture->reports, "%s lost;", report->instance);
    else
        g_string_append_printf(fixture->reports, "%s %s/%u;", report->instance, report->address,
                               report->scope);
}

/* With `data`, the catalog is told who is placed. */
static void set_up(Fixture *fixture, gconstpointer data)
{
    static const Lookups LOOKUPS = {resolve, free_lookup, watch, free_lookup};
    fixture->reports = g_string_new(NULL);
    placed_init(&fixture->placed);
    fixture->catalog =
        catalog_new(&LOOKUPS, fixture, data ? &fixture->placed : NULL, "mine", on_report, fixture);
}

static void tear_down(Fixture *fixture, gconstpointer data)
{
    catalog_free(fixture->catalog);
    placed_clear(&fixture->placed);
    g_string_free(fixture->reports, TRUE);
    g_assert_cmpint(fixture->live_lookups, ==, 0);
}

static void assert_reported(Fixture *fixture, const char *expected)
{
    g_assert_cmpstr(fixture->reports->str, ==, expected);
    g_string_truncate(fixture->reports, 0);
}

static AvahiAddress address_of(const char *text)
{
    AvahiAddress address;
    g_assert_nonnull(avahi_address_parse(text, AVAHI_PROTO_UNSPEC, &address));
    return address;
}

static void answer(Fixture *fixture, const char *host_name, const char *text)
{
    g_autoptr(AvahiStringList) txt = txt_encode(&(Announcement){1, "0123456789abcdef"});
    AvahiAddress address = address_of(text);
    catalog_service_resolved(fixture->service,
                             &(Resolution){WIRED, host_name, &address, 7465, txt});
    while (g_main_context_iteration(NULL, FALSE))
        continue;
}

static void add_service(Fixture *fixture, const char *instance, const char *host_name)
{
    catalog_service_appeared(fixture->catalog, instance, WIRED);
    answer(fixture, host_name, "10.0.0.1");
}

static void hear(Fixture *fixture, const char *text, Channel channel)
{
    AvahiAddress address = address_of(text);
    catalog_address_appeared(fixture->host, &address, channel);
}

static void test_one_resolver_for_a_name(Fixture *fixture, gconstpointer data)
{
    catalog_service_appeared(fixture->catalog, "a", WIRED);
    catalog_service_appeared(fixture->catalog, "a", WIRED_IPV6);
    catalog_service_appeared(fixture->catalog, "a", WIRELESS);
    g_assert_cmpint(fixture->resolvers_started, ==, 1);
}

static void test_own_names_are_ignored(Fixture *fixture, gconstpointer data)
{
    catalog_service_appeared(fixture->catalog, "mine", WIRED);
    catalog_service_appeared(fixture->catalog, "mine-renamed", WIRED);
    g_assert_cmpint(fixture->resolvers_started, ==, 0);
}

static void test_each_address_is_reported_once(Fixture *fixture, gconstpointer data)
{
    add_service(fixture, "a", "h.local");
    hear(fixture, "10.0.0.1", WIRED);
    hear(fixture, "10.0.0.1", WIRELESS);
    hear(fixture, "fd00::1", WIRED);
    hear(fixture, "fe80::1", WIRED);
    hear(fixture, "fe80::1", WIRED_IPV6);
    hear(fixture, "fe80::1", WIRELESS);
    assert_reported(fixture, "a 10.0.0.1/0;a fd00::1/0;a fe80::1/2;a fe80::1/3;");
}

static void test_services_share_their_host(Fixture *fixture, gconstpointer data)
{
    add_service(fixture, "a", "h.local");
    add_service(fixture, "b", "h.local");
    g_assert_cmpint(fixture->live_lookups, ==, 2);
    hear(fixture, "10.0.0.2", WIRED);
    assert_reported(fixture, "a 10.0.0.1/0;b 10.0.0.1/0;a 10.0.0.2/0;b 10.0.0.2/0;");
}

static void test_refresh_repeats_current_addresses(Fixture *fixture, gconstpointer data)
{
    add_service(fixture, "a", "h.local");
    hear(fixture, "10.0.0.2", WIRED);
    AvahiAddress old = address_of("10.0.0.1");
    catalog_address_vanished(fixture->host, &old, WIRED);
    assert_reported(fixture, "a 10.0.0.1/0;a 10.0.0.2/0;");

    catalog_refresh(fixture->catalog);
    assert_reported(fixture, "a 10.0.0.2/0;");
}

static void test_a_renamed_host_is_followed(Fixture *fixture, gconstpointer data)
{
    add_service(fixture, "a", "h.local");
    AvahiAddress old = address_of("10.0.0.1");
    catalog_address_vanished(fixture->host, &old, WIRED);
    g_assert_cmpint(fixture->resolvers_started, ==, 2);
    answer(fixture, "h-2.local", "10.0.0.2");
    assert_reported(fixture, "a 10.0.0.1/0;a 10.0.0.2/0;");
    g_assert_cmpint(fixture->live_lookups, ==, 2);
}

static void test_a_failed_resolver_is_retried(Fixture *fixture, gconstpointer data)
{
    catalog_service_appeared(fixture->catalog, "a", WIRED);
    catalog_service_timed_out(fixture->service);
    g_assert_cmpint(fixture->live_lookups, ==, 0);

    g_main_context_iteration(NULL, TRUE);
    g_assert_cmpint(fixture->resolvers_started, ==, 2);
    answer(fixture, "h.local", "10.0.0.1");
    assert_reported(fixture, "a 10.0.0.1/0;");
}

static void test_lost_only_with_the_last_channel(Fixture *fixture, gconstpointer data)
{
    add_service(fixture, "a", "h.local");
    catalog_service_appeared(fixture->catalog, "a", WIRELESS);
    catalog_service_vanished(fixture->catalog, "a", WIRED);
    catalog_service_vanished(fixture->catalog, "a", WIRED_IPV6);
    assert_reported(fixture, "a 10.0.0.1/0;");

    catalog_service_vanished(fixture->catalog, "a", WIRELESS);
    assert_reported(fixture, "a lost;");
    g_assert_cmpint(fixture->live_lookups, ==, 0);
}

static void test_the_network_cannot_point_at_loopback(Fixture *fixture, gconstpointer data)
{
    static const char *const UNUSABLE[] = {
        "127.0.0.1", "0.0.0.0", "224.0.0.251", "255.255.255.255",
        "::1",       "::",      "ff02::1",     "::ffff:127.0.0.1",
    };
    add_service(fixture, "a", "h.local");
    for (gsize i = 0; i < G_N_ELEMENTS(UNUSABLE); i++)
        hear(fixture, UNUSABLE[i], WIRED);
    assert_reported(fixture, "a 10.0.0.1/0;");

    hear(fixture, "127.0.0.1", LOOPBACK);
    assert_reported(fixture, "a 127.0.0.1/0;");
}

static void test_a_malformed_service_is_not_reported(Fixture *fixture, gconstpointer data)
{
    catalog_service_appeared(fixture->catalog, "a", WIRED);
    AvahiAddress address = address_of("10.0.0.1");
    catalog_service_resolved(fixture->service, &(Resolution){WIRED, "h.local", &address, 7465});
    catalog_refresh(fixture->catalog);
    assert_reported(fixture, "");
}

static void test_a_crowd_stays_within_the_daemons_limit(Fixture *fixture, gconstpointer data)
{
    for (int i = 0; i < 1000; i++) {
        g_autofree char *name = g_strdup_printf("s%d", i);
        int before = fixture->resolvers_started;
        catalog_service_appeared(fixture->catalog, name, WIRED);
        if (fixture->resolvers_started > before)
            answer(fixture, name, "10.0.0.1");
    }
    g_assert_cmpint(fixture->resolvers_started, ==, CATALOG_MAX_SERVICES);
    g_assert_cmpint(fixture->live_lookups, <, CATALOG_MAX_SERVICES);
    catalog_refresh(fixture->catalog);
    g_assert_cmpint(fixture->live_lookups, ==, 2 * CATALOG_MAX_SERVICES);
}

static void test_in_a_crowd_lower_names_wait(Fixture *fixture, gconstpointer data)
{
    enum { COUNT = 14 };
    for (int i = 0; i < COUNT; i++) {
        g_autofree char *name = g_strdup_printf("a%d", i);
        catalog_service_appeared(fixture->catalog, name, WIRED);
        catalog_service_appeared(fixture->catalog, name, WIRED_IPV6);
    }
    g_assert_cmpint(fixture->resolvers_started, ==, 12);
    catalog_service_appeared(fixture->catalog, "z", WIRED);
    g_assert_cmpint(fixture->resolvers_started, ==, 13);
    while (fixture->resolvers_started < COUNT + 1)
        g_main_context_iteration(NULL, TRUE);
}

static void test_a_dead_name_makes_room(Fixture *fixture, gconstpointer data)
{
    catalog_service_appeared(fixture->catalog, "dead", WIRED);
    catalog_service_timed_out(fixture->service);
    for (int i = 1; i < CATALOG_MAX_SERVICES; i++) {
        g_autofree char *name = g_strdup_printf("s%d", i);
        catalog_service_appeared(fixture->catalog, name, WIRED);
    }
    add_service(fixture, "tardy", "h.local");
    assert_reported(fixture, "dead lost;tardy 10.0.0.1/0;");
}

/* Twelve services on one host, each of them resolved and placed. */
static void gather_crowd(Fixture *fixture)
{
    for (int i = 0; i < 12; i++) {
        g_autofree char *name = g_strdup_printf("s%d", i);
        add_service(fixture, name, "h.local");
        placed_set(&fixture->placed, name, TRUE);
    }
    fixture->resolvers_started = 0;
}

static void test_the_placed_are_looked_up_only_once_lost(Fixture *fixture, gconstpointer data)
{
    gather_crowd(fixture);
    placed_set(&fixture->placed, "t123456789abcdef", TRUE);
    catalog_service_appeared(fixture->catalog, "t1234xyz", WIRED);
    g_assert_cmpint(fixture->live_lookups, ==, 2);
    while (fixture->live_lookups > 0)
        g_main_context_iteration(NULL, TRUE);
    g_assert_cmpint(fixture->resolvers_started, ==, 0);

    placed_set(&fixture->placed, "t123456789abcdef", FALSE);
    placed_set(&fixture->placed, "s0", FALSE);
    while (fixture->live_lookups < 3)
        g_main_context_iteration(NULL, TRUE);
    g_assert_cmpint(fixture->resolvers_started, ==, 1);
}

static void test_the_well_informed_look_up_one_at_a_time(Fixture *fixture, gconstpointer data)
{
    gather_crowd(fixture);
    catalog_service_appeared(fixture->catalog, "x", WIRED);
    catalog_service_appeared(fixture->catalog, "y", WIRED);
    g_assert_cmpint(fixture->resolvers_started, ==, 1);
    catalog_service_appeared(fixture->catalog, "z", WIRED);
    while (fixture->resolvers_started == 1)
        g_main_context_iteration(NULL, TRUE);
    g_assert_cmpint(fixture->resolvers_started, ==, 2);
}

static void test_a_protocol_is_counted_and_forgotten(Fixture *fixture, gconstpointer data)
{
    catalog_service_appeared(fixture->catalog, "both", WIRED);
    catalog_service_appeared(fixture->catalog, "both", WIRED_IPV6);
    catalog_service_appeared(fixture->catalog, "six", WIRED_IPV6);
    catalog_service_appeared(fixture->catalog, "here", WIRED);
    catalog_service_appeared(fixture->catalog, "here", LOOPBACK);
    g_assert_cmpuint(catalog_count(fixture->catalog, AVAHI_PROTO_INET), ==, 1);

    catalog_forget_protocol(fixture->catalog, AVAHI_PROTO_INET6);
    assert_reported(fixture, "six lost;");
    catalog_service_vanished(fixture->catalog, "both", WIRED);
    assert_reported(fixture, "both lost;");
}

static void add(const char *path, void (*test)(Fixture *, gconstpointer))
{
    g_test_add(path, Fixture, NULL, set_up, test, tear_down);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add("/catalog/one-resolver-for-a-name", test_one_resolver_for_a_name);
    add("/catalog/in-a-crowd-lower-names-wait", test_in_a_crowd_lower_names_wait);
    add("/catalog/own-names-are-ignored", test_own_names_are_ignored);
    add("/catalog/each-address-is-reported-once", test_each_address_is_reported_once);
    add("/catalog/services-share-their-host", test_services_share_their_host);
    add("/catalog/refresh-repeats-current-addresses", test_refresh_repeats_current_addresses);
    add("/catalog/a-renamed-host-is-followed", test_a_renamed_host_is_followed);
    add("/catalog/a-failed-resolver-is-retried", test_a_failed_resolver_is_retried);
    add("/catalog/lost-only-with-the-last-channel", test_lost_only_with_the_last_channel);
    add("/catalog/the-network-cannot-point-at-loopback", test_the_network_cannot_point_at_loopback);
    add("/catalog/a-malformed-service-is-not-reported", test_a_malformed_service_is_not_reported);
    add("/catalog/a-crowd-stays-within-the-daemons-limit",
        test_a_crowd_stays_within_the_daemons_limit);
    add("/catalog/a-dead-name-makes-room", test_a_dead_name_makes_room);
    add("/catalog/a-protocol-is-counted-and-forgotten", test_a_protocol_is_counted_and_forgotten);
    g_test_add("/catalog/the-placed-are-looked-up-only-once-lost", Fixture, "placed", set_up,
               test_the_placed_are_looked_up_only_once_lost, tear_down);
    g_test_add("/catalog/the-well-informed-look-up-one-at-a-time", Fixture, "placed", set_up,
               test_the_well_informed_look_up_one_at_a_time, tear_down);
    return g_test_run();
}
