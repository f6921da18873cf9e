#include "engine/formats/charset.h"
#include "src/common/encodings.h"

static void test_the_likeliest_comes_first(void)
{
    static const char *const cases[][2] = {
        {"ja_JP", "Windows-31J"}, {"zh_CN", "GB18030"},      {"zh_TW", "Big5"},
        {"ko_KR", "CP949"},       {"uk_UA", "windows-1251"}, {"de_DE", "windows-1252"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *language = g_strndup(cases[i][0], 2);
        const char *names[] = {cases[i][0], language, "C", NULL};
        g_autoptr(GPtrArray) encodings = encodings_by_likelihood(names);
        g_assert_cmpstr(((Encoding *)encodings->pdata[0])->name, ==, cases[i][1]);
        for (guint j = 0; j < encodings->len; j++)
            g_assert_true(charset_is_known(((Encoding *)encodings->pdata[j])->name));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/encodings/the-likeliest-comes-first", test_the_likeliest_comes_first);
    return g_test_run();
}
