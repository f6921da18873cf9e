/* Text that is not UTF-8: whose word counts, and what is said when nobody gives one. */
#include "engine/formats/charset.h"
#include "engine/formats/gamefile.h"

/* In some, the second byte of a character is a backslash, a bracket or a brace. */
static const struct {
    const char *charset, *black, *white;
} names[] = {
    {"Shift_JIS", "表", "ゾマ山田"}, {"Big5", "許", "也功"},
    {"EUC-KR", "김철수", "이영희"},  {"GBK", "乗", "王乚"},
    {"gb2312", "Ann王", "棋手Bo"},   {"windows-1251", "Иван", "Я"},
    {"ISO-8859-1", "José", "Åsa"},   {"windows-1252", "O’Neil", "Šimon"},
};

static GameFile *read_as(const char *text, const char *charset, const char *encoding)
{
    gsize size;
    g_autofree char *bytes = g_convert(text, -1, charset, "UTF-8", NULL, &size, NULL);
    GameFile *file = gamefile_read(bytes, size, &(FileHints){.encoding = encoding}, NULL);
    g_assert_cmpuint(file->left_out, ==, 0);
    return file;
}

static const char *charset_warning(const GameFile *file)
{
    const FileWarning *first = file->warnings->len ? file->warnings->pdata[0] : NULL;
    return first && first->kind == WARNING_CHARSET ? first->message : NULL;
}

static char *sgf_with(const char *declared, gsize i)
{
    return g_strdup_printf("(;GM[4]PB[%s]%sPW[%s];B[hh]C[%s];W[aa]C[%s];B[bb]C[a\\]b])",
                           names[i].black, declared, names[i].white, names[i].black,
                           names[i].white);
}

static void assert_right(const GameFile *file, gsize i)
{
    const SavedGame *game = file->games->pdata[0];
    g_assert_cmpstr(game->facts.names[COLOUR_BLACK], ==, names[i].black);
    g_assert_cmpstr(game->facts.names[COLOUR_WHITE], ==, names[i].white);
    g_assert_cmpuint(game->length, ==, 3);
    g_assert_cmpstr(game_tree_comment(game->tree, game_tree_end(game->tree)), ==, "a]b");
    g_assert_null(charset_warning(file));
}

static void test_a_named_charset_is_used(void)
{
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        const char *charset = names[i].charset;
        g_autofree char *property = g_strdup_printf("CA[%s]", charset);
        g_autofree char *declared = sgf_with(property, i), *wrong = sgf_with("CA[KOI8-R]", i);
        g_autoptr(GameFile) by_file = read_as(declared, charset, NULL);
        g_autoptr(GameFile) by_user = read_as(wrong, charset, charset);
        g_autoptr(GameFile) unicode = read_as(declared, "UTF-8", "KOI8-R");
        g_autoptr(GameFile) marked = read_as(wrong, "UTF-16", NULL);
        g_autoptr(GameFile) unmarked = read_as(wrong, "UTF-16BE", "utf-16be");
        assert_right(by_file, i);
        assert_right(by_user, i);
        assert_right(unicode, i);
        assert_right(marked, i);
        assert_right(unmarked, i);
        g_assert_null(unicode->sample);
    }
}

static void test_moves_are_read_whatever_the_charset(void)
{
    static const char *const claims[][2] = {{"", "does not name its character set"},
                                            {"CA[UTF-8]", "not text in the character set UTF-8"},
                                            {"CA[klingon]", "cannot be read in"},
                                            {"CA[UTF-16]", "cannot be read in"}};
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        for (gsize j = 0; j < G_N_ELEMENTS(claims); j++) {
            g_autofree char *text = sgf_with(claims[j][0], i);
            g_autoptr(GameFile) file = read_as(text, names[i].charset, NULL);
            g_assert_cmpuint(((SavedGame *)file->games->pdata[0])->length, ==, 3);
            g_assert_nonnull(strstr(charset_warning(file), claims[j][1]));
        }
        g_autofree char *text =
            g_strdup_printf("[Black \"%s\"]\nf5 {%s} d6 {x} c3", names[i].black, names[i].white);
        g_autoptr(GameFile) file = read_as(text, names[i].charset, NULL);
        g_assert_cmpuint(((SavedGame *)file->games->pdata[0])->length, ==, 3);

        gsize size;
        const char *sample = g_bytes_get_data(file->sample, &size);
        Decoded preview;
        g_assert_true(charset_decode((Span){sample, sample + size}, names[i].charset, &preview));
        g_assert_true(g_str_has_prefix(preview.converted, names[i].black));
        g_free(preview.converted);
    }
}

static void test_other_formats(void)
{
    g_autoptr(GameFile) contest = read_as("{[C6][东队][西队];B(J,10)}", "GB2312", NULL);
    g_assert_cmpstr(((SavedGame *)contest->games->pdata[0])->facts.names[0], ==, "东队");
    g_autoptr(GameFile) xml = read_as("<?xml version='1.0' encoding='windows-1251'?><database>"
                                      "<player id='1' name='Иван'/><game black='1'/></database>",
                                      "CP1251", NULL);
    g_assert_cmpstr(((SavedGame *)xml->games->pdata[0])->facts.names[0], ==, "Иван");
    g_assert_null(charset_warning(xml));

    /* The first comment is GBK that would pass for UTF-8. */
    static const char book[] = "\x78\x08\xd0\xbb\0\0\x79\x48\xba\xda\0\0";
    g_autoptr(GameFile) unnamed = gamefile_read(book, sizeof book - 1, NULL, NULL);
    g_assert_nonnull(charset_warning(unnamed));
    g_autoptr(GameFile) named =
        gamefile_read(book, sizeof book - 1, &(FileHints){.encoding = "gbk"}, NULL);
    const GameTree *tree = ((SavedGame *)named->games->pdata[0])->tree;
    g_assert_cmpstr(game_tree_comment(tree, game_tree_child(tree, NODE_ROOT)), ==, "谢");
    g_assert_null(charset_warning(named));

    static const char padded[] = "(;GM[2]PB[Zoë])\0\0";
    g_autoptr(GameFile) unicode = gamefile_read(padded, sizeof padded, NULL, NULL);
    g_assert_cmpstr(((SavedGame *)unicode->games->pdata[0])->facts.names[0], ==, "Zoë");

    static const char mixed[] = "(;GM[2]CA[latin1]PB[\xe9])(;GM[2]CA[windows-1251]PB[\xe9])";
    g_autoptr(GameFile) two = gamefile_read(mixed, sizeof mixed - 1, NULL, NULL);
    g_assert_nonnull(strstr(charset_warning(two), "different character sets"));
}

/* Conversion goes a piece at a time, and a character may lie across two. */
static void test_long_text_is_whole(void)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i < 3000; i++)
        g_string_append(text, "a山");
    gsize size;
    g_autofree char *bytes = g_convert(text->str, -1, "Shift_JIS", "UTF-8", NULL, &size, NULL);
    Decoded decoded;
    g_assert_true(charset_decode((Span){bytes, bytes + size}, "Shift_JIS", &decoded));
    g_assert_cmpstr(decoded.converted, ==, text->str);
    g_assert_false(decoded.damaged);
    g_free(decoded.converted);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/charsets/a-named-charset-is-used", test_a_named_charset_is_used);
    g_test_add_func("/charsets/moves-are-read-whatever-the-charset",
                    test_moves_are_read_whatever_the_charset);
    g_test_add_func("/charsets/other-formats", test_other_formats);
    g_test_add_func("/charsets/long-text-is-whole", test_long_text_is_whole);
    return g_test_run();
}
