#include "discovery/txt.h"

#include <string.h>

#define HINT "0123456789abcdef"

static gboolean parse(const char *items, Announcement *announcement)
{
    g_auto(GStrv) words = g_strsplit(items, " ", -1);
    g_autoptr(AvahiStringList) txt = avahi_string_list_new_from_array((const char **)words, -1);
    return txt_parse(txt, announcement);
}

static Announcement round_trip(const Announcement *sent)
{
    g_autoptr(AvahiStringList) txt = txt_encode(sent);
    Announcement received;
    g_assert_true(txt_parse(txt, &received));
    return received;
}

static void test_announcement_survives_the_trip(void)
{
    Announcement received = round_trip(&(Announcement){1, HINT, FALSE});
    g_assert_cmpint(received.version, ==, 1);
    g_assert_cmpstr(received.hint, ==, HINT);
    g_assert_false(received.in_room);
}

static void test_a_name_is_never_passed_on(void)
{
    Announcement received;
    g_assert_true(parse("v=1 k=" HINT " r=1 n=Ada", &received));
    g_autoptr(AvahiStringList) txt = txt_encode(&received);
    g_assert_cmpuint(avahi_string_list_length(txt), ==, 3);
    g_assert_null(avahi_string_list_find(txt, "n"));
    g_assert_true(round_trip(&received).in_room);
}

static void test_later_versions_and_unknown_keys_pass(void)
{
    Announcement received;
    g_assert_true(parse("extra=1 flag = V=7 K=" HINT " r=1 r=0", &received));
    g_assert_cmpint(received.version, ==, 7);
    g_assert_true(received.in_room);
}

static void test_malformed_records_are_refused(void)
{
    static const char *const MALFORMED[] = {
        "",
        "v=1",
        "k=" HINT,
        "v k=" HINT,
        "v=0 k=" HINT,
        "v=-1 k=" HINT,
        "v=1x k=" HINT,
        "v=99999999999 k=" HINT,
        "v=1 k=0123",
        "v=1 k=" HINT "0",
        "v=1 k=0123456789ABCDEF",
    };
    Announcement received;
    for (gsize i = 0; i < G_N_ELEMENTS(MALFORMED); i++)
        g_assert_false(parse(MALFORMED[i], &received));
}

static void test_a_zero_byte_hides_nothing(void)
{
    static const uint8_t hint[] = "k=" HINT "\0more";
    g_autoptr(AvahiStringList) txt =
        avahi_string_list_add_arbitrary(avahi_string_list_new("v=1", NULL), hint, sizeof hint - 1);
    Announcement received;
    g_assert_false(txt_parse(txt, &received));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/txt/announcement-survives-the-trip", test_announcement_survives_the_trip);
    g_test_add_func("/txt/a-name-is-never-passed-on", test_a_name_is_never_passed_on);
    g_test_add_func("/txt/later-versions-and-unknown-keys-pass",
                    test_later_versions_and_unknown_keys_pass);
    g_test_add_func("/txt/malformed-records-are-refused", test_malformed_records_are_refused);
    g_test_add_func("/txt/a-zero-byte-hides-nothing", test_a_zero_byte_hides_nothing);
    return g_test_run();
}
