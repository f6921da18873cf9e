#include "src/common/program.h"

#include "src/common/error.h"
#include "src/common/text.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <signal.h>
#include <sodium.h>
#include <stdio.h>
#include <string.h>

/* Where Parlour is installed, going by the folder of one of its programs. */
static char *prefix_of(const char *folder)
{
    static const char helpers[] = PKGLIBEXECDIR;
    const char *within = g_str_has_prefix(helpers, PREFIX) ? &helpers[strlen(PREFIX)] : helpers;
    return g_str_has_suffix(folder, within) ? g_strndup(folder, strlen(folder) - strlen(within))
                                            : g_path_get_dirname(folder);
}

char *program_find(const char *built, const char *installed)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    if (!program)
        return g_strdup(installed);

    g_autofree char *folder = g_path_get_dirname(program);
    g_autofree char *beside = g_build_filename(folder, built, NULL);
    if (g_file_test(beside, G_FILE_TEST_EXISTS))
        return g_steal_pointer(&beside);
    if (g_str_has_prefix(installed, PREFIX)) {
        g_autofree char *prefix = prefix_of(folder);
        g_autofree char *moved = g_build_filename(prefix, &installed[strlen(PREFIX)], NULL);
        if (g_file_test(moved, G_FILE_TEST_EXISTS))
            return g_steal_pointer(&moved);
    }
    return g_strdup(installed);
}

void program_init(void)
{
    setlocale(LC_ALL, "");
    /* With no locale set, names and chat must still be typed and printed as UTF-8. */
    if (!g_get_charset(NULL))
        setlocale(LC_CTYPE, "C.UTF-8");
    g_autofree char *translations = program_find("parlour-locale", LOCALEDIR);
    bindtextdomain(GETTEXT_PACKAGE, translations);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);

    /* Debugging lines must not mix with output that scripts read. */
    g_log_writer_default_set_use_stderr(TRUE);

    /* A file-size quota must show up as a failed write, as a full disk does. */
    signal(SIGXFSZ, SIG_IGN);
    if (sodium_init() < 0)
        g_error("libsodium found no source of random numbers");
}

void program_use_language(const char *code)
{
    /* gettext makes a path of it. */
    gboolean is_code =
        code && g_regex_match_simple("\\A[a-z]{2,3}(_[A-Z]{2})?\\z", code, G_REGEX_RAW, 0);
    g_setenv("LANGUAGE", is_code ? code : "en", TRUE);

    /* LANGUAGE counts for nothing in the locale C, nor since glibc 2.39 in C.UTF-8. This name loads
     * the latter, which every computer has, without being it. */
    setlocale(LC_MESSAGES, "C_ZZ.UTF-8");
    textdomain(GETTEXT_PACKAGE); /* which drops the translations that were cached */
}

ExitStatus program_report(const GError *error)
{
    g_autofree char *message = text_clean(error->message);
    fprintf(stderr, "%s: %s\n", g_get_prgname(), message);
    gboolean usage = error->domain == G_OPTION_ERROR ||
                     g_error_matches(error, PARLOUR_ERROR, PARLOUR_ERROR_USAGE);
    return usage ? EXIT_USAGE : EXIT_FAILED;
}
