#include "src/common/program.h"

#include "src/common/error.h"
#include "src/common/text.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <signal.h>
#include <sodium.h>
#include <stdio.h>

void program_init(void)
{
    setlocale(LC_ALL, "");
    /* With no locale set, names and chat must still be typed and printed as UTF-8. */
    if (!g_get_charset(NULL))
        setlocale(LC_CTYPE, "C.UTF-8");
    bindtextdomain(GETTEXT_PACKAGE, LOCALEDIR);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);

    /* A file-size quota must show up as a failed write, as a full disk does. */
    signal(SIGXFSZ, SIG_IGN);
    if (sodium_init() < 0)
        g_error("libsodium found no source of random numbers");
}

ExitStatus program_report(const GError *error)
{
    g_autofree char *message = text_clean(error->message);
    fprintf(stderr, "%s: %s\n", g_get_prgname(), message);
    gboolean usage = error->domain == G_OPTION_ERROR ||
                     g_error_matches(error, PARLOUR_ERROR, PARLOUR_ERROR_USAGE);
    return usage ? EXIT_USAGE : EXIT_FAILED;
}
