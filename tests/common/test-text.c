#include "src/common/bucket.h"
#include "src/common/json.h"
#include "src/common/text.h"
#include "src/common/textfile.h"

static void test_cleaning(void)
{
    static const char *const cases[][2] = {
        {"  two \t\r\n words ", "two words"},
        {"\033[31mred\a\x7f\xc2\x9b", "[31mred"},
        {"abc\xe2\x80\xae"
         "fed\xe2\x80\xac\xe2\x81\xa6\xe2\x81\xa9\u200f",
         "abcfed"},
        {"\u200b\ufeff\u3164\u2800\u200d\u0301", ""},
        {"line\u2028break", "line break"},
        {"a\xff", "a\ufffd"},
        {"e\u0301\u0301\u0301\u0301\u0301\u0301", "e\u0301\u0301\u0301\u0301"},
        {"李明 می\u200cخواهم 👩\u200d👧 ❤\ufe0f <b>", "李明 می\u200cخواهم 👩\u200d👧 ❤\ufe0f <b>"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *clean = text_clean(cases[i][0]);
        g_assert_cmpstr(clean, ==, cases[i][1]);
    }
}

static gboolean look_alike(const char *a, const char *b)
{
    g_autofree char *first = text_skeleton(a), *second = text_skeleton(b);
    return g_str_equal(first, second);
}

static void test_lookalikes(void)
{
    static const char *const disguises[] = {"oliver",  "OIiver",       "0l1ver",
                                            "Оlіvеr",  "ΟLIVER",       "Ｏliver",
                                            "Oli ver", "Oliver\u200d", "Oliver#1a2b"};
    for (gsize i = 0; i < G_N_ELEMENTS(disguises); i++)
        g_assert_true(look_alike("Oliver", disguises[i]));
    g_assert_false(look_alike("Oliver", "Olivia"));
    g_assert_false(look_alike("李明", "李朋"));
}

static void test_files_as_people_save_them(void)
{
    static const struct {
        const char *bytes;
        gsize size;
    } files[] = {
        {"é\nb", 4},
        {"\xef\xbb\xbfé\r\nb", 8},
        {"é\rb", 4},
        {"\xff\xfe\xe9\0\r\0\n\0b\0", 10},
        {"\xfe\xff\0\xe9\0\n\0b", 8},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autofree char *text = textfile_decode(files[i].bytes, files[i].size, NULL);
        g_assert_cmpstr(text, ==, "é\nb");
    }
    g_assert_null(textfile_decode("\xe9\nb", 3, NULL));
    g_assert_null(textfile_decode("a\0b", 3, NULL));
}

static gboolean is_read(const char *text)
{
    g_autoptr(json_t) json = json_read_object(text, strlen(text), NULL);
    return json != NULL;
}

static void test_json_limits(void)
{
    g_assert_true(is_read("{\"a\": [[[[[[[1]]]]]]], \"b\": \"\\\"[[[[[[[[[[\"}"));
    g_assert_false(is_read("{\"a\": [[[[[[[[1]]]]]]]]}"));
    g_assert_false(is_read("{\"a\": 1, \"a\": 1}"));
    g_assert_false(is_read("{\"a\": \"\\u0000\"}"));
    g_assert_false(is_read("[]"));
}

static void test_a_bucket_allows_a_burst_and_then_a_rate(void)
{
    Bucket bucket = bucket_full(3, 10, 0);
    g_assert_true(bucket_take(&bucket, 3, 0));
    g_assert_false(bucket_take(&bucket, 1, 99));
    g_assert_true(bucket_take(&bucket, 1, 100));
    g_assert_true(bucket_take(&bucket, -100, 100));
    g_assert_false(bucket_take(&bucket, 4, 100000));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/text/cleaning", test_cleaning);
    g_test_add_func("/text/lookalikes", test_lookalikes);
    g_test_add_func("/textfile/as-people-save-them", test_files_as_people_save_them);
    g_test_add_func("/json/limits", test_json_limits);
    g_test_add_func("/bucket/burst-then-rate", test_a_bucket_allows_a_burst_and_then_a_rate);
    return g_test_run();
}
