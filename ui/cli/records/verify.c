#include "src/common/textfile.h"
#include "src/session/record.h"
#include "ui/cli/records/matches.h"
#include "ui/cli/subcommand.h"

#include <glib/gi18n.h>
#include <stdio.h>

static void print_text(const Match *match)
{
    static const char *const verdicts[] = {
        [STANDING_UNFINISHED] = N_("Every signature and move holds. The game is unfinished."),
        [STANDING_CLAIMED] = N_("Every signature and move holds. The result is claimed, and not "
                                "signed by both players."),
        [STANDING_FINAL] = N_("Every signature and move holds. The result is final."),
    };
    const Header *header = match_header(match);
    g_autofree char *line = matches_describe(match);
    puts(line);
    for (Colour seat = COLOUR_BLACK; seat <= COLOUR_WHITE; seat++) {
        g_autofree char *fingerprint = key_fingerprint(&header->keys[seat]);
        printf(_("The fingerprint of %s: %s"), header->names[seat], fingerprint);
        putchar('\n');
    }
    puts(match_evidence(match)
             ? _("Every signature holds. The last entry proves that its author broke the rules.")
             : _(verdicts[match_outcome(match).standing]));
}

gboolean run_verify(Invocation *invocation, GError **error)
{
    gboolean json = FALSE;
    const GOptionEntry entries[] = {
        {"json", 0, 0, G_OPTION_ARG_NONE, &json, N_("Print JSON"), NULL},
        {NULL},
    };
    if (!subcommand_parse(invocation, entries, 1, error))
        return FALSE;
    g_autofree char *text = textfile_read(invocation->words[1], MAX_RECORD_FILE, error);
    if (!text)
        return FALSE;

    g_autoptr(Match) match = record_read(text, error);
    if (!match) {
        g_prefix_error(error, "%s", _("The record does not hold. "));
        return FALSE;
    }
    if (json) {
        g_autoptr(json_t) summary = record_summary(match);
        print_json_line(summary);
    } else {
        print_text(match);
    }
    return TRUE;
}
