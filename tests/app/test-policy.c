#include "src/command/arguments.h"
#include "src/link/room.h"
#include "src/profile/policy.h"

static void test_files_as_people_type_them(void)
{
    static const char *const files[] = {
        "room=year 7\nchat=games\nlocked=room,chat\n",
        "# Lab 2\n\n[Parlour]\n  Room = \"year 7\"  \nCHAT = Games\nLocked = Room; Chat;",
        "; Lab 2\nlocked=room\nlocked=chat\nchat=games\nroom=\tyear  7",
        "[lab] # 2\nroom = 'year 7'\nchat='games'\nlocked='room', 'chat'",
        "room = “year 7” # now\nchat = ‘games’ # only\nlocked = \"room chat\" # both",
        "// Lab 2\nroom = year 7 ; now\nchat = games;only\nlocked = room chat // both",
        "room = year 7 # Ms Li's \"class\"\nchat = games #only\nlocked = room,chat",
        "room = „year 7“;\nchat = « games »\nlocked = room,chat",
        "room = \"year 7”#\"now\"\nchat = games // only\nlocked = room,chat",
    };
    for (gsize i = 0; i < G_N_ELEMENTS(files); i++) {
        g_auto(Policy) policy = {0};
        g_assert_true(policy_parse(&policy, files[i], NULL));
        g_assert_cmpstr(policy.values[SETTING_ROOM], ==, "year 7");
        g_assert_cmpint(setting_choice(SETTING_CHAT, policy.values[SETTING_CHAT]), ==, 1);
        g_assert_true(policy.locked[SETTING_ROOM] && policy.locked[SETTING_CHAT]);
        g_assert_false(policy.locked[SETTING_NAME] || policy.values[SETTING_NAME]);
    }
}

static void test_mistakes_are_named(void)
{
    static const char *const cases[][2] = {
        {"Lab 2\nroom=x", "line 1: A line is a setting"},
        {"room=x\nroom=y", "line 2: “room” is set twice"},
        {"room=year 7 #for now", "not clear where the value ends"},
        {"room=year 7; for now", "not clear where the value ends"},
        {"room=year 7;", "not clear where the value ends"},
        {"room=year 7 chat=off", "not clear where the value ends"},
        {"room==year 7", "not clear where the value ends"},
        {"room='year 7", "quote is not closed"},
        {"room=\"year\" 7", "quote is not closed"},
        {"subnets=10.1.0.0/33", "“10.1.0.0/33” is not a subnet"},
        {"subnets=10.1/16", "is not a subnet"},
        {"locked=rom", "“rom” is not a setting"},
        {"sound=loud", "on or off"},
        {"name=", "visible character"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(Policy) policy = {0};
        g_autoptr(GError) error = NULL;
        g_assert_false(policy_parse(&policy, cases[i][0], &error));
        g_assert_nonnull(strstr(error->message, cases[i][1]));
    }
}

static void test_what_only_looks_like_a_quote_or_a_comment_stays(void)
{
    static const char *const cases[][2] = {
        {"name=\"Room #7\"", "Room #7"},
        {"name=p#ss;word", "p#ss;word"},
        {"name=the boys'", "the boys'"},
        {"name='Ada's' # hers", "Ada's"},
        {"name=\"the boys' #1; yes\"", "the boys' #1; yes"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(Policy) policy = {0};
        g_assert_true(policy_parse(&policy, cases[i][0], NULL));
        g_assert_cmpstr(policy.values[SETTING_NAME], ==, cases[i][1]);
    }
}

static void test_subnets_have_one_spelling(void)
{
    g_auto(Policy) policy = {0};
    g_assert_true(policy_parse(&policy, "Subnets = 10.1.2.3/15;'FD00::1/8' 10.9.9.9 # ours", NULL));
    g_assert_cmpstr(policy.values[SETTING_SUBNETS], ==, "10.0.0.0/15, fd00::/8, 10.9.9.9");
}

static gboolean same_room(const char *first, const char *second)
{
    Room a = room_key(first), b = room_key(second);
    return hash_equal(&a.key, &b.key);
}

static void test_passphrases_that_sound_alike_are_one_room(void)
{
    g_assert_true(same_room("‘Große Straße’", "GROSSE STRASSE"));
    g_assert_true(same_room("kırmızı tilki", "KIRMIZI TİLKİ"));
    g_assert_true(same_room("Ada’s red–fox ７", "ada's red-fox 7"));
    g_assert_false(same_room("red fox", "redfox"));
    g_assert_false(same_room("café", "cafe"));
    g_assert_false(same_room("''", NULL));
}

static void test_a_room_file_with_a_title_is_ambiguous(void)
{
    g_autoptr(GError) error = NULL;
    g_assert_null(room_parse_file("Our passphrase\nyear 7\n", &error));
    g_assert_nonnull(strstr(error->message, "more than one line"));
}

static void test_quoted_arguments(void)
{
    static const char *const cases[][3] = {
        {"Bo it's \"fine", "Bo", "it's \"fine"}, {"\"Bo Peep\" hi", "Bo Peep", "hi"},
        {"'Bo Peep'#1a hi", "Bo Peep#1a", "hi"}, {"“Bo Peep”", "Bo Peep", ""},
        {"O'Brien hi", "O'Brien", "hi"},         {"\"a \\\"b\\\"\" hi", "a \"b\"", "hi"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        const char *rest = cases[i][0];
        g_autofree char *word = arguments_next(&rest, NULL);
        g_assert_cmpstr(word, ==, cases[i][1]);
        g_assert_cmpstr(rest, ==, cases[i][2]);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/policy/files-as-people-type-them", test_files_as_people_type_them);
    g_test_add_func("/policy/mistakes-are-named", test_mistakes_are_named);
    g_test_add_func("/policy/look-alikes-stay",
                    test_what_only_looks_like_a_quote_or_a_comment_stays);
    g_test_add_func("/policy/subnets", test_subnets_have_one_spelling);
    g_test_add_func("/room/sound-alike", test_passphrases_that_sound_alike_are_one_room);
    g_test_add_func("/room-file/a-title-is-ambiguous", test_a_room_file_with_a_title_is_ambiguous);
    g_test_add_func("/arguments/quotes", test_quoted_arguments);
    return g_test_run();
}
