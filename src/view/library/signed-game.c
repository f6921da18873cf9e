#include "src/view/library/signed-game.h"

#include "src/session/record.h"
#include "src/session/words.h"

#include <glib/gi18n.h>

char *signed_game_line(const Match *match)
{
    const Header *header = match_header(match);
    Outcome outcome = match_outcome(match);
    g_autoptr(GDateTime) local = g_date_time_new_from_unix_local(header->date);
    g_autofree char *date = local ? g_date_time_format(local, "%F %R") : g_strdup("?");
    g_autofree char *terms = terms_describe(&header->terms);
    g_autofree char *headline = outcome_headline(outcome, header, COLOUR_NONE);
    g_autofree char *detail = outcome_detail(outcome, header, match_position(match), COLOUR_NONE);

    GString *text = g_string_new(NULL);
    g_string_printf(text, "%.8s  %s  %s  %s – %s  %s", hash_hex(match_id(match)).text, date, terms,
                    match_name(match, COLOUR_BLACK), match_name(match, COLOUR_WHITE), headline);
    if (outcome.ending != ENDING_NONE)
        g_string_append_printf(text, " · %s", detail);
    if (outcome.standing == STANDING_CLAIMED)
        g_string_append_printf(text, " · %s", _("claimed"));
    return g_string_free(text, FALSE);
}

static void add_host(GString *text, const Header *header, Colour seat)
{
    const Voucher *voucher = &header->vouchers[seat];
    if (!voucher_is_set(voucher))
        return;
    g_autofree char *fingerprint = key_fingerprint(&voucher->host);
    g_string_append_printf(
        text, _("%s was a guest of %s, whose computer signed for them. The host’s fingerprint: %s"),
        header->names[seat], voucher->host_name, fingerprint);
    g_string_append_c(text, '\n');
}

char *signed_game_verdict(const Match *match)
{
    static const char *const verdicts[] = {
        [STANDING_UNFINISHED] = N_("Every signature and move holds. The game is unfinished."),
        [STANDING_CLAIMED] = N_("Every signature and move holds. The result is claimed, and not "
                                "signed by both players."),
        [STANDING_FINAL] = N_("Every signature and move holds. The result is final."),
    };
    const Header *header = match_header(match);
    g_autofree char *line = signed_game_line(match);
    GString *text = g_string_append_c(g_string_new(line), '\n');
    for (Colour seat = COLOUR_BLACK; seat <= COLOUR_WHITE; seat++) {
        g_autofree char *fingerprint = key_fingerprint(&header->keys[seat]);
        g_string_append_printf(text, _("The fingerprint of %s: %s"), header->names[seat],
                               fingerprint);
        g_string_append_c(text, '\n');
        add_host(text, header, seat);
    }
    if (!header_is_rated(header))
        g_string_append_printf(text, "%s\n", _("A host’s game with their own guest is unrated."));
    g_string_append(
        text,
        match_evidence(match)
            ? _("Every signature holds. The last entry proves that its author broke the rules.")
            : _(verdicts[match_outcome(match).standing]));
    return g_string_free(text, FALSE);
}

json_t *signed_game_json(const Match *match)
{
    return record_summary(match);
}
