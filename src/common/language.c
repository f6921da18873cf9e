#include "src/common/language.h"

#include <glib.h>
#include <libintl.h>
#include <locale.h>

void language_use(const char *code)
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
